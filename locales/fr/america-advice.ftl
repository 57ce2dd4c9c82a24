america-hint-done = Les deux dés sont joués : valide ton lancer. Ça ne compte pas comme un conseil.
america-hint-move = **{ $move }.**
america-hint-then = Ensuite : { $move }.
america-hint-expected = À partir de là, l'expert prévoit { $crosses } croix en tout.
america-hint-play = Jouer ce coup
america-hint-next-best = Deuxième choix, à { $crosses } croix près : { $moves }.
america-hint-as-good = À peu près aussi bien : { $moves }.
america-reason-only = Il n'y a pas d'autre façon de jouer ce dé.
america-reason-near-tie = Ça se joue à presque rien.
america-reason-cross = Surtout, ce coup t'évite une croix.
america-reason-power =
    { $power ->
        [colorChange] Surtout, ce coup garde un caméléon pour le moment où il servira mieux.
        [guard] Surtout, ce coup garde un bouclier pour le moment où il servira mieux.
       *[dupe] Surtout, ce coup garde un doublon pour le moment où il servira mieux.
    }
america-reason-room = Surtout, ce coup laisse plus de chiffres utiles possibles ici : { $areas }.
america-reason-fills = Surtout, ce coup remplit ce qui serait plus dur à remplir ensuite : { $areas }.
america-reason-fills-more = Surtout, ce coup remplit davantage la carte : { $areas }.
america-reason-whole-sheet = Aucune raison ne l'emporte à elle seule.
america-review-title = Ta partie : { $count } croix
america-review-against = { $title }, contre { $names }, partie finie { $when }.
america-review-alone = { $title }, en solo, partie finie { $when }.
america-review-start = Sur une feuille vierge, l'expert en prévoit { $crosses }.
america-review-unlucky = Le hasard en a ajouté { $luck }, et tes choix { $choices }.
america-review-lucky = La chance en a retiré { $luck }, et tes choix en ont ajouté { $choices }.
america-review-expert = Avec les mêmes dés, l'expert a fait **{ $score }**.
america-review-clock =
    Le chrono a joué { $count ->
        [one] { $count } lancer
       *[other] { $count } lancers
    } à ta place, ce qui en a ajouté { $crosses }.
america-review-stopped =
    Arrêter après { $count ->
        [one] { $count } lancer
       *[other] { $count } lancers
    } en a ajouté { $crosses }.
america-review-flawless = Aucun de tes placements ne t'a vraiment coûté.
america-review-alt =
    Un graphique des croix prévues sur { $count ->
        [one] { $count } lancer
       *[other] { $count } lancers
    }.
america-review-chart = Graphique
america-review-roll-played = **Tu as joué :** { $moves }
america-review-roll-better = **Mieux :** { $moves }
america-review-roll-worth = L'écart vaut environ { $crosses } croix. Les placements sont en foncé.
america-review-roll-alt = Deux feuilles côte à côte. Tu as joué : { $played }. Mieux : { $better }.
america-try-task = Trouve mieux. Où va le { $die } ?
america-choice-cost = Croix dues aux choix, partie par partie
america-replay-roll = **{ $name }** : { $moves }.
america-replay-nothing = **{ $name }** ne peut placer aucun des deux dés.
america-replay-round = Manche { $round }
