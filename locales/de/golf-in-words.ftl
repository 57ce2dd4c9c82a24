golf-words-hole = Bahn { $hole }.
golf-words-leg = { $hexes } { $compass }
golf-words-ball =
    { $name }: { $ground }, { $distance ->
        [one] { $distance } Feld
       *[other] { $distance } Felder
    } vom Grün.
golf-words-ball-flying =
    { $name }: fliegt über { $terrain ->
        [fairway] Fairway
        [trees] Bäumen
        [sand] Sand
        [water] Wasser
        [tee] dem Abschlag
        [green] dem Grün
       *[rough] Rough
    } nach { $direction ->
        [east] Osten
        [north-east] Nordosten
        [north-west] Nordwesten
        [west] Westen
        [south-west] Südwesten
       *[south-east] Südosten
    }, { $distance ->
        [one] { $distance } Feld
       *[other] { $distance } Felder
    } vom Grün.
golf-words-ball-home = { $name }: im Ziel.
golf-words-cubes =
    Hat { $count ->
        [one] { $count } Strafstein
       *[other] { $count } Strafsteine
    }.
golf-words-way = Weg zum Grün: { $first }.
golf-words-way-bends = Weg zum Grün: { $first }, dann { $rest }.
golf-words-over-green = Über dem Grün.
golf-words-ahead =
    { $terrain ->
        [green] Grün
        [water] Wasser
        [sand] Sand
        [trees] Bäume
       *[fairway] Fairway
    } bei { $steps }.
golf-words-out = Aus bei { $distance }.
golf-words-building = Bahn { $hole }, im Bau: Abschlag und { $count } Plättchen.
golf-words-laid = Gelegt: { $tile }, { $place }.
golf-words-offered = { $tile }: { $amounts }.
golf-words-amount =
    { $count }× { $terrain ->
        [water] Wasser
        [sand] Sand
        [trees] Bäume
       *[fairway] Fairway
    }
golf-words-trying = Zur Probe: { $tile }, { $place }. Von der Mitte aus:
golf-words-side = { $compass }: { $near }, dann { $far }.
golf-words-slots = Plätze: { $slots }.
golf-words-scorecard-empty = Die Scorekarte ist noch leer.
golf-words-scorecard =
    Die Scorekarte nach { $count ->
        [one] { $count } Bahn
       *[other] { $count } Bahnen
    }. { $scores }.
