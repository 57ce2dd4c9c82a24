golf-hint-lay = Leg das Plättchen { $tile } auf Platz { $slot }, gedreht wie im Bild.
golf-hint-green = Setz das Grün auf { $hex }.
golf-hint-aim =
    Nimm { $club } und ziel nach { $direction ->
        [east] Osten
        [north-east] Nordosten
        [north-west] Nordwesten
        [west] Westen
        [south-west] Südwesten
       *[south-east] Südosten
    }.
golf-hint-fly = Lass fliegen.
golf-hint-roll = Würfle einmal.
golf-hint-steer =
    Lenk { $side ->
        [left] nach links
        [right] nach rechts
       *[straight] geradeaus
    }.
golf-hint-card = Spiel { $card }.
golf-hint-power = Nutze die Fähigkeit deiner Figur: { $power }.
golf-hint-nudge =
    Beweg deinen Ball nach { $direction ->
        [east] Osten
        [north-east] Nordosten
        [north-west] Nordwesten
        [west] Westen
        [south-west] Südwesten
       *[south-east] Südosten
    }.
golf-hint-nudge-rival =
    Spiel { $card } auf den Ball von { $name }, nach { $direction ->
        [east] Osten
        [north-east] Nordosten
        [north-west] Nordwesten
        [west] Westen
        [south-west] Südwesten
       *[south-east] Südosten
    }.
golf-hint-accept = Nimm den Schlag an.
golf-why-terrain =
    Dort gibt es { $terrain ->
        [trees] Bäume
        [sand] Sand
       *[water] Wasser
    }, was deine Figur weniger stört als andere.
golf-why-onward = Es führt die Bahn weiter vom Abschlag weg.
golf-why-green =
    Es liegt { $distance ->
        [one] { $distance } Feld
       *[other] { $distance } Felder
    } vom Abschlag und passt dir von den naheliegenden Stellen am besten.
golf-why-fly = Zwischen den Würfen anzuhalten brächte dir fast nichts.
golf-why-roll = Wenn du einzeln würfelst, kannst du im richtigen Moment eine Karte spielen.
golf-why-roll-for-card = Wenn du einzeln würfelst, kannst du im richtigen Moment { $card } spielen.
golf-why-roll-for-power = Wenn du einzeln würfelst, kannst du im richtigen Moment deine Fähigkeit nutzen.
golf-why-home = Du bist im Ziel.
golf-why-accept = Nichts auf deiner Hand bringt jetzt genug, um es auszuspielen.
golf-why-free-drop = Du wirst einen Strafstein los, und jeder zählt einen Punkt.
golf-why-mulligan = Ein neuer Wurf ist im Schnitt besser als dieser.
golf-why-chainsaw = Bäume könnten deinen besten Schlag stoppen, so aber nicht mehr.
golf-why-gust = In dieser Richtung landet der Ball wohl besser als geradeaus.
golf-why-keep-flying = Der Ball fliegt weiter, und das endet wohl besser als eine Landung hier.
golf-why-arrives = Das bringt deinen Ball ins Ziel.
golf-why-sinks = Das versenkt den Ball von { $name } im Wasser, was einen Strafstein gibt.
golf-why-saves = Das erspart dir einen Strafstein.
golf-why-fore = Im Rennen zum Grün liegen die Bälle dann besser für dich.
golf-why-better-shot =
    Von dort hast du einen besseren Schlag, { $distance ->
        [one] { $distance } Feld
       *[other] { $distance } Felder
    } vom Grün.
golf-why-better-placed =
    Danach liegst du besser, { $distance ->
        [one] { $distance } Feld
       *[other] { $distance } Felder
    } vom Grün.
