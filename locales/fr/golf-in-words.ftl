golf-words-hole = Trou { $hole }.
golf-words-leg = { $hexes } { $compass }
golf-words-ball =
    { $name } : { $ground }, à { $distance ->
        [one] { $distance } case
       *[other] { $distance } cases
    } du green.
golf-words-ball-flying =
    { $name } : survole { $terrain ->
        [fairway] le fairway
        [trees] les arbres
        [sand] le sable
        [water] l'eau
        [tee] le départ
        [green] le green
       *[rough] le rough
    } vers { $direction ->
        [east] l'est
        [north-east] le nord-est
        [north-west] le nord-ouest
        [west] l'ouest
        [south-west] le sud-ouest
       *[south-east] le sud-est
    }, à { $distance ->
        [one] { $distance } case
       *[other] { $distance } cases
    } du green.
golf-words-ball-home = { $name } : au green.
golf-words-cubes =
    Avec { $count ->
        [one] { $count } cube
       *[other] { $count } cubes
    }.
golf-words-way = Vers le green : { $first }.
golf-words-way-bends = Vers le green : { $first }, puis { $rest }.
golf-words-over-green = Au-dessus du green.
golf-words-ahead =
    { $terrain ->
        [green] Green
        [water] Eau
        [sand] Sable
        [trees] Arbres
       *[fairway] Fairway
    } à { $steps }.
golf-words-out = Sort à { $distance }.
golf-words-building =
    Trou { $hole }, en construction : le départ et { $count ->
        [one] { $count } tuile
       *[other] { $count } tuiles
    }.
golf-words-laid = Posée : { $tile }, { $place }.
golf-words-offered = { $tile } : { $amounts }.
golf-words-amount =
    { $count } { $terrain ->
        [water] d'eau
        [sand] de sable
        [trees] d'arbres
       *[fairway] de fairway
    }
golf-words-trying = À l'essai : { $tile }, { $place }. Depuis son centre :
golf-words-side = { $compass } : { $near }, puis { $far }.
golf-words-slots = Emplacements : { $slots }.
golf-words-scorecard-empty = La carte de score est encore vide.
golf-words-scorecard =
    Les scores après { $count ->
        [one] { $count } trou
       *[other] { $count } trous
    }. { $scores }.
