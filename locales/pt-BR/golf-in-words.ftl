golf-words-hole = Buraco { $hole }.
golf-words-leg = { $hexes } { $compass }
golf-words-ball =
    { $name }: { $ground }, a { $distance ->
        [0] { $distance } casas
        [one] { $distance } casa
       *[other] { $distance } casas
    } do green.
golf-words-ball-flying =
    { $name }: no ar sobre { $terrain ->
        [fairway] fairway
        [trees] árvores
        [sand] areia
        [water] água
        [tee] tee
        [green] green
       *[rough] rough
    }, rumo { $direction ->
        [east] leste
        [north-east] nordeste
        [north-west] noroeste
        [west] oeste
        [south-west] sudoeste
       *[south-east] sudeste
    }, a { $distance ->
        [0] { $distance } casas
        [one] { $distance } casa
       *[other] { $distance } casas
    } do green.
golf-words-ball-home = { $name }: chegou.
golf-words-cubes =
    Tem { $count ->
        [0] { $count } cubos
        [one] { $count } cubo
       *[other] { $count } cubos
    }.
golf-words-way = Caminho até o green: { $first }.
golf-words-way-bends = Caminho até o green: { $first }, depois { $rest }.
golf-words-over-green = Sobre o green.
golf-words-ahead =
    { $terrain ->
        [green] Green
        [water] Água
        [sand] Areia
        [trees] Árvores
       *[fairway] Fairway
    } a { $steps }.
golf-words-out = Fora a { $distance }.
golf-words-building =
    Buraco { $hole }, em montagem: o tee e { $count ->
        [0] { $count } peças
        [one] { $count } peça
       *[other] { $count } peças
    }.
golf-words-laid = Posta: { $tile }, { $place }.
golf-words-offered = { $tile } tem { $amounts }.
golf-words-amount =
    { $count } de { $terrain ->
        [water] água
        [sand] areia
        [trees] árvores
       *[fairway] fairway
    }
golf-words-trying = Testando: { $tile }, { $place }. A partir do centro:
golf-words-side = { $compass }: { $near }, depois { $far }.
golf-words-slots = Espaços: { $slots }.
golf-words-scorecard-empty = O placar ainda está vazio.
golf-words-scorecard =
    Placar após { $count ->
        [0] { $count } buracos
        [one] { $count } buraco
       *[other] { $count } buracos
    }. { $scores }.
