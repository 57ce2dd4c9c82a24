america-hint-done = Les deux dés sont joués : valide ton lancer. Ça ne compte pas comme un conseil.
america-hint-move = **{ $move }.**
america-hint-then = Ensuite : { $move }.
america-hint-expected = À partir de là, l'expert prévoit { $crosses } croix en tout.
america-hint-play = Jouer ce coup
america-reason-skip = Sa région est pleine, et tes pouvoirs serviront mieux plus tard.
america-reason-cross-dead = Il ne va nulle part, et la zone { $area } n'accepte de toute façon plus rien sans bouclier.
america-reason-cross = Il ne va nulle part, et sacrifier la zone { $area } est le moindre mal.
america-reason-dupe = Un seul dé remplit deux zones, et il y a trop peu de dés pour gâcher un doublon.
america-reason-guard-only = Seul un bouclier peut encore remplir la zone { $area }.
america-reason-guard-clash = Le bouclier lui permet de côtoyer des chiffres trop éloignés.
america-reason-guard-keeps = Le bouclier laisse plus de choix à côté : { $areas }.
america-reason-guard-spare = Un bouclier inutilisé ne sert qu'à départager.
america-reason-color-change-saves = Il ne va nulle part dans sa région : tu évites ainsi une croix.
america-reason-color-change = Il est plus utile là que n'importe où dans sa région.
america-reason-only-place = C'est le seul endroit qui ne demande aucun pouvoir.
america-reason-tight = La zone { $area } n'accepte qu'un { $numbers } : remplis-la tant que tu peux.
america-reason-harmless = Il n'enlève aucun chiffre à ses voisins.
america-reason-narrows-fewest = Il gêne le moins de voisins possible : seulement { $areas }.
america-reason-narrows = Il gêne un peu ({ $areas }), mais garde les zones faciles pour les dés difficiles.
america-review-button = Mon analyse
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
america-review-better = Mieux : { $moves }
america-review-alt =
    Un graphique des croix prévues sur { $count ->
        [one] { $count } lancer
       *[other] { $count } lancers
    }.
america-review-show = Voir le n° { $rank }
america-review-chart = Graphique
america-review-roll-played = **Tu as joué :** { $moves }
america-review-roll-better = **Mieux :** { $moves }
america-review-roll-worth = L'écart vaut environ { $crosses } croix. Les placements sont en foncé.
america-review-roll-alt = Deux feuilles côte à côte. Tu as joué : { $played }. Mieux : { $better }.
