golf-words-hole = Hoyo { $hole }.
golf-words-leg = { $hexes } { $compass }
golf-words-ball =
    { $name }: { $ground }, a { $distance ->
        [one] { $distance } casilla
       *[other] { $distance } casillas
    } del green.
golf-words-ball-flying =
    { $name }: volando sobre { $terrain ->
        [fairway] calle
        [trees] árboles
        [sand] arena
        [water] agua
        [tee] tee
        [green] green
       *[rough] rough
    }, al { $direction ->
        [east] este
        [north-east] noreste
        [north-west] noroeste
        [west] oeste
        [south-west] suroeste
       *[south-east] sureste
    }, a { $distance ->
        [one] { $distance } casilla
       *[other] { $distance } casillas
    } del green.
golf-words-ball-home = { $name }: ya llegó.
golf-words-cubes =
    Tiene { $count ->
        [one] { $count } cubo
       *[other] { $count } cubos
    }.
golf-words-way = Camino al green: { $first }.
golf-words-way-bends = Camino al green: { $first }, luego { $rest }.
golf-words-over-green = Sobre el green.
golf-words-ahead =
    { $terrain ->
        [green] Green
        [water] Agua
        [sand] Arena
        [trees] Árboles
       *[fairway] Calle
    } a { $steps }.
golf-words-out = Fuera a { $distance }.
golf-words-building =
    Hoyo { $hole }, en construcción: el tee y { $count ->
        [one] { $count } loseta
       *[other] { $count } losetas
    }.
golf-words-laid = Puesta: { $tile }, { $place }.
golf-words-offered = { $tile }: { $amounts }.
golf-words-amount =
    { $count } de { $terrain ->
        [water] agua
        [sand] arena
        [trees] árboles
       *[fairway] calle
    }
golf-words-trying = Probando: { $tile }, { $place }. Desde su centro:
golf-words-side = { $compass }: { $near }, luego { $far }.
golf-words-slots = Huecos: { $slots }.
golf-words-scorecard-empty = La tarjeta aún está vacía.
golf-words-scorecard =
    La tarjeta tras { $count ->
        [one] { $count } hoyo
       *[other] { $count } hoyos
    }. { $scores }.
