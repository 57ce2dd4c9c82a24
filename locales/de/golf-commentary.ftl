golf-told-card = Spielt *{ $card }*.
golf-told-power = Nutzt die Fähigkeit als { $golfer }.
golf-told-rolls = { $club }: { $faces }.
golf-told-sand = Der Sand schluckt den ersten Wurf.
golf-told-tree = Das ▲ erwischt einen Baum.
golf-told-fails = Die { $number } schlägt die { $best } nicht.
golf-told-dots = Augen beenden den Schlag.
golf-told-lands =
    Landet { $terrain ->
        [fairway] auf dem Fairway
        [trees] in den Bäumen
        [sand] im Sand
        [water] im Wasser
        [tee] auf dem Abschlag
        [green] auf dem Grün
       *[rough] im Rough
    }.
golf-told-out = Fliegt ins Aus.
golf-told-rolls-on =
    Rollt { $terrain ->
        [fairway] weiter
        [trees] in die Bäume
        [sand] in den Sand
        [water] ins Wasser
        [tee] auf den Abschlag
        [green] aufs Grün
       *[rough] ins Rough
    }.
golf-told-spins =
    Rollt mit Drall { $terrain ->
        [fairway] aufs Fairway
        [trees] in die Bäume
        [sand] in den Sand
        [water] ins Wasser
        [tee] auf den Abschlag
        [green] aufs Grün
       *[rough] ins Rough
    }.
golf-told-moves =
    Kullert { $terrain ->
        [fairway] aufs Fairway
        [trees] in die Bäume
        [sand] in den Sand
        [water] ins Wasser
        [tee] auf den Abschlag
        [green] aufs Grün
       *[rough] ins Rough
    }.
golf-told-pushes =
    Schiebt den Ball von { $name } { $terrain ->
        [fairway] aufs Fairway
        [trees] in die Bäume
        [sand] in den Sand
        [water] ins Wasser
        [tee] auf den Abschlag
        [green] aufs Grün
       *[rough] ins Rough
    }.
golf-told-pushes-again =
    Schiebt ihn weiter, { $terrain ->
        [fairway] aufs Fairway
        [trees] in die Bäume
        [sand] in den Sand
        [water] ins Wasser
        [tee] auf den Abschlag
        [green] aufs Grün
       *[rough] ins Rough
    }.
golf-told-cube = Das kostet einen Strafstein.
golf-told-rival-cube = Das kostet { $name } einen Strafstein.
golf-told-pardon = Den Diplomaten kostet das nichts.
golf-told-finds =
    Findet dort { $count ->
        [one] { $count } Karte
       *[other] { $count } Karten
    }.
golf-told-home = Im Ziel!
golf-told-rival-home = Damit ist { $name } im Ziel.
