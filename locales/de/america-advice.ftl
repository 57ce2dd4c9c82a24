america-hint-done = Beide Würfel sind gespielt: Beende deinen Wurf. Das zählt nicht als Tipp.
america-hint-move = **{ $move }.**
america-hint-then = Danach: { $move }.
america-hint-expected = Von hier aus rechnet der Experte mit insgesamt { $crosses } Kreuzen.
america-hint-play = So spielen
america-reason-skip = Die Region ist voll, und deine Fähigkeiten sind später mehr wert.
america-reason-cross-dead = Der Würfel passt nirgends, und ins Gebiet { $area } passt ohne Schutz eh nichts mehr.
america-reason-cross = Der Würfel passt nirgends. Der kleinste Verlust: { $area }.
america-reason-dupe = Ein Würfel füllt zwei Gebiete, und Würfel sind zu knapp, um einen Doppler zu verschenken.
america-reason-guard-only = Das Gebiet { $area } lässt sich nur noch mit Schutz füllen.
america-reason-guard-clash = Mit Schutz darf die Zahl neben Zahlen stehen, von denen sie zu weit abweicht.
america-reason-guard-keeps = Dank Schutz passen hier weiter andere Zahlen: { $areas }.
america-reason-guard-spare = Übriger Schutz nützt nur noch bei Gleichstand.
america-reason-color-change-saves = In der eigenen Region passt der Würfel nirgends, so sparst du ein Kreuz.
america-reason-color-change = Dort bringt der Würfel mehr als in seiner eigenen Region.
america-reason-only-place = Nur dort geht es ohne Fähigkeit.
america-reason-tight = Ins Gebiet { $area } passt nur eine { $numbers }, also füll es, solange es geht.
america-reason-harmless = Das nimmt keinem Nachbarn eine Zahl weg.
america-reason-narrows-fewest = Das schränkt nur { $areas } ein, weniger geht nirgends.
america-reason-narrows = Das schränkt { $areas } ein, hält aber leichte Gebiete für schwierige Würfel frei.
america-review-button = Meine Analyse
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
america-review-better = Besser: { $moves }
america-review-alt =
    Ein Diagramm der erwarteten Kreuze über { $count ->
        [one] { $count } Wurf
       *[other] { $count } Würfe
    }.
america-review-show = Zeig Nr. { $rank }
america-review-chart = Diagramm
america-review-roll-played = **Dein Zug:** { $moves }
america-review-roll-better = **Besser:** { $moves }
america-review-roll-worth = Das machte etwa { $crosses } Kreuze aus. Die Einträge sind dunkel markiert.
america-review-roll-alt = Zwei Blätter nebeneinander. Dein Zug: { $played }. Besser: { $better }.
