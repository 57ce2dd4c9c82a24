america-hint-done = Beide Würfel sind gespielt: Beende deinen Wurf. Das zählt nicht als Tipp.
america-hint-move = **{ $move }.**
america-hint-then = Danach: { $move }.
america-hint-expected = Von hier aus rechnet der Experte mit insgesamt { $crosses } Kreuzen.
america-hint-play = So spielen
america-hint-next-best = Am zweitbesten, um { $crosses } Kreuze schlechter: { $moves }.
america-hint-as-good = Etwa gleich gut: { $moves }.
america-reason-only = Anders lässt sich dieser Würfel nicht spielen.
america-reason-near-tie = Der Unterschied ist winzig.
america-reason-cross = Vor allem sparst du so ein Kreuz.
america-reason-power =
    { $power ->
        [colorChange] Vor allem hebst du dir so einen Farbwechsel auf, bis er mehr bringt.
        [guard] Vor allem hebst du dir so einen Schutz auf, bis er mehr bringt.
       *[dupe] Vor allem hebst du dir so einen Doppler auf, bis er mehr bringt.
    }
america-reason-room = Vor allem bleiben so hier mehr nützliche Zahlen möglich: { $areas }.
america-reason-fills = Vor allem füllst du so, was später schwerer zu füllen wäre: { $areas }.
america-reason-fills-more = Vor allem füllst du so mehr von der Karte: { $areas }.
america-reason-whole-sheet = Kein einzelner Grund gibt den Ausschlag.
america-review-title =
    Deine Partie: { $count ->
        [one] { $count } Kreuz
       *[other] { $count } Kreuze
    }
america-review-against = { $title }, gegen { $names }, { $when } beendet.
america-review-alone = { $title }, solo, { $when } beendet.
america-review-start = Bei leerem Blatt erwartet der Experte { $crosses } Kreuze.
america-review-unlucky = Durch Pech kamen { $luck } dazu, durch deine Züge { $choices }.
america-review-lucky = Glück hat dir { $luck } erspart, durch deine Züge kamen { $choices } dazu.
america-review-expert = Mit denselben Würfeln kam er auf **{ $score }**.
america-review-clock =
    Die Uhr hat { $count ->
        [one] { $count } Wurf
       *[other] { $count } Würfe
    } für dich gespielt, dadurch kamen { $crosses } dazu.
america-review-stopped =
    Durch den Abbruch nach { $count ->
        [one] { $count } Wurf
       *[other] { $count } Würfen
    } kamen { $crosses } dazu.
america-review-flawless = Keiner deiner Züge hat nennenswert etwas gekostet.
america-review-alt =
    Ein Diagramm der erwarteten Kreuze über { $count ->
        [one] { $count } Wurf
       *[other] { $count } Würfe
    }.
america-review-chart = Diagramm
america-review-roll-played = **Dein Zug:** { $moves }
america-review-roll-better = **Besser:** { $moves }
america-review-roll-worth = Das machte etwa { $crosses } Kreuze aus. Die Einträge sind dunkel markiert.
america-review-roll-alt = Zwei Blätter nebeneinander. Dein Zug: { $played }. Besser: { $better }.
america-try-task = Finde etwas Besseres. Wohin mit { $die }?
america-choice-cost = Kreuze durch eigene Züge, Partie für Partie
america-replay-roll = **{ $name }**: { $moves }.
america-replay-nothing = **{ $name }** kann keinen der beiden Würfel eintragen.
america-replay-round = Runde { $round }
