stats-description = Deine Statistik auf diesem Server, oder die von jemand anderem
stats-option-player = Wessen Statistik, samt Bilanz gegen dich
stats-option-map = Welche Karte das Diagramm zeigt
stats-needs-server = Die Statistik anderer gehört zu einem Server: Frag dort danach.
stats-record = { $game } gegen { $rival }: { $ahead }× vorn, { $level }× gleichauf, { $behind }× hinten.
stats-record-all-maps = { $game } gegen { $rival }, auf allen Karten: { $ahead }× vorn, { $level }× gleichauf, { $behind }× hinten.
stats-no-record = Noch keine Partie gegen { $rival }.
stats-new = Neu hier
stats-games-in-all =
    { $count ->
        [one] { $count } Partie
       *[other] { $count } Partien
    } insgesamt
stats-games = Partien
stats-wins = Siege
stats-rating = Wertung
stats-provisional = Vorläufig
stats-best = Bestwert
stats-mean = Schnitt
stats-streak = Challenge-Serie
stats-longest-streak = Längste Serie
stats-map-games =
    { $map }: { $count ->
        [one] { $count } Partie
       *[other] { $count } Partien
    }
stats-days =
    { $count ->
        [one] { $count } Tag
       *[other] { $count } Tage
    }
stats-map-best = Bestwert { $score }
stats-first-game = Die erste Partie wartet
stats-none-on-map = Auf dieser Karte noch nichts
stats-ratings-title = Verlauf der Wertung
stats-no-ratings =
    Spiel gegen andere
    für eine Wertung
stats-no-scores =
    Noch kein Ergebnis
    für die Rangliste
stats-tally-level = { $ahead } – { $behind }, { $level } Remis
stats-all-maps = Direkter Vergleich, auf allen Karten
stats-alt = Statistik von { $name }.
stats-alt-game = { $game }: { $facts }.
stats-alt-game-map = { $game } ({ $map }): { $facts }.
stats-alt-no-games = noch keine Partien
stats-alt-fact = { $label } { $value }
stats-alt-fact-none = { $label } ohne Wert
stats-alt-ratings =
    Wertung von { $first } auf { $last } in { $games ->
        [one] { $games } Partie
       *[other] { $games } Partien
    }
stats-alt-scores = Ergebnisse { $bars }
stats-alt-bar = { $games }× ab { $score }
