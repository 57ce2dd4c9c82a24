golf-name = Roll In One
golf-pitch = Würfelgolf für 1 bis 5. Schläger wählen, würfeln, bis der Ball landet, und vor den anderen aufs Grün.
golf-tie-break = Bei Gleichstand gewinnt, wer weniger Strafsteine hat.
golf-lobby-holes =
    { $count ->
        [one] { $count } Bahn
       *[other] { $count } Bahnen
    }
golf-lobby-random = Bahnen werden automatisch gebaut
golf-score-points =
    { $count ->
        [one] { $count } Punkt
       *[other] { $count } Punkte
    }
golf-score-level = genau Par
golf-score-over = { $count } über Par
golf-score-under = { $count } unter Par
golf-standings-score = Gegen Par
golf-standings-holes-in-one = Hole-in-ones
golf-standings-favorite-club = Lieblingsschläger
golf-standings-scored-games = Es zählen Ergebnisse aus Solopartien in üblicher Länge mit `course:random`.
golf-entry = { $label }: { $text }
golf-steered =
    { $label } { $side ->
        [left] links
        [right] rechts
       *[straight] geradeaus
    }
golf-club-putter = Putter
golf-club-wedge = Wedge
golf-club-9-iron = Eisen 9
    .aliases = E9, 9er, 9er Eisen, Neuner, Eisen neun
golf-club-6-iron = Eisen 6
    .aliases = E6, 6er, 6er Eisen, Sechser, Eisen sechs
golf-club-4-iron = Eisen 4
    .aliases = E4, 4er, 4er Eisen, Vierer, Eisen vier
golf-club-wood = Holz
golf-face-dots =
    { $count ->
        [one] { $count } Auge
       *[other] { $count } Augen
    }
golf-face-carry = Flug
golf-face-curve = Kurve
golf-direction-east = Ost
    .aliases = Osten
golf-direction-north-east = Nordost
    .aliases = Nordosten
golf-direction-north-west = Nordwest
    .aliases = Nordwesten
golf-direction-west = West
    .aliases = Westen
golf-direction-south-west = Südwest
    .aliases = Südwesten, Suedwest
golf-direction-south-east = Südost
    .aliases = Südosten, Suedost
golf-compass-east = O
golf-compass-north-east = NO
golf-compass-north-west = NW
golf-compass-west = W
golf-compass-south-west = SW
golf-compass-south-east = SO
golf-side-left = Links
golf-side-straight = Geradeaus
    .aliases = gerade
golf-side-right = Rechts
golf-ball-blue = blauer Ball
    .aliases = blau
golf-ball-red = roter Ball
    .aliases = rot
golf-ball-yellow = gelber Ball
    .aliases = gelb
golf-ball-purple = lila Ball
    .aliases = lila, violett
golf-ball-white = weißer Ball
    .aliases = weiß, weiss
golf-ground =
    { $terrain ->
        [fairway] Fairway
        [trees] Bäume
        [sand] Sand
        [water] Wasser
        [tee] Abschlag
        [green] Grün
       *[rough] Rough
    }
golf-tile-avenue = Allee
golf-tile-meadow = Wiese
golf-tile-pond = Teich
golf-tile-lake = See
golf-tile-creek = Bach
golf-tile-island = Insel
golf-tile-beach = Strand
golf-tile-bunker = Bunker
golf-tile-gateway = Pforte
golf-tile-dunes = Dünen
golf-tile-pot-hole = Topfbunker
golf-tile-grove = Hain
golf-tile-forest = Wald
golf-tile-dogleg = Dogleg
golf-tile-elbow = Knick
golf-tile-fork = Gabelung
golf-tile-heath = Heide
golf-tile-willows = Weiden
golf-tile-narrows = Nadelöhr
