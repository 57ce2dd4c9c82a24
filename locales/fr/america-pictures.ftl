america-picture-to-come = dont { $count } à venir
america-picture-bag = Sac
america-picture-round = Manche
america-picture-legend = Reliés = voisins
america-picture-place = { $place } place
america-picture-final = Terminé
america-picture-abandoned = Abandon
america-picture-unfinished = Inachevée
america-picture-departed =
    { $how ->
        [kicked] Exclusion
        [timedOut] Temps écoulé
       *[left] Abandon
    }
america-picture-ready = À toi de jouer
america-picture-round-of = Manche { $round } sur { $rounds }
america-picture-tie = Égalité
america-picture-no-winner = Personne
america-picture-more = et { $count } de plus
america-picture-fits = Ça passe
america-picture-too-far = Trop d'écart
america-picture-guarded = Avec un bouclier
america-chart-title = Croix prévues, lancer après lancer
america-chart-own = Ta partie
america-chart-luck-alone = Hasard seul
america-chart-cost = Coût de tes choix
america-chart-first-round = Manche 1
america-chart-start = Au départ
america-chart-luck = Hasard
america-chart-choices = Choix
america-chart-expert = Expert, mêmes dés
america-picture-played = Tu as joué
america-picture-better = Mieux
america-table-alt = Les dés, { $dice }, et les feuilles de tête.
america-table-alt-result = Le résultat et les feuilles de tête.
america-table-alt-standings = Dans l'ordre : { $players }.
america-table-alt-player = { $name } avec { $count } croix
america-words-heading = { $name }, sa feuille : { $count } croix.
america-words-heading-to-come = { $name }, sa feuille : { $count } croix, dont { $toCome } à venir.
america-words-blank = Rien d'écrit pour l'instant.
america-words-marks = { $areas }.
america-words-guarded = { $id } { $value } protégé
america-words-key = Lettres seules : zone vide, qui accepte tout.
america-words-region = { $region }, { $color } : { $areas }.
america-words-narrowed =
    { $takes ->
        [none] { $id } (rien ne va)
        [single] { $id } (prend { $from })
       *[range] { $id } (prend { $from } à { $to })
    }
america-words-choice =
    { $takes ->
        [any] { $area } : prend tout, touche { $areas }.
        [none] { $area } : ne prend rien, touche { $areas }.
        [single] { $area } : prend { $from }, touche { $areas }.
       *[range] { $area } : prend { $from } à { $to }, touche { $areas }.
    }
america-words-island = { $area } : prend tout, ne touche rien.
america-words-left = Il reste : { $powers }.
america-words-color-changes =
    { $count ->
        [one] { $count } caméléon
       *[other] { $count } caméléons
    }
america-words-guards =
    { $count ->
        [one] { $count } bouclier
       *[other] { $count } boucliers
    }
america-words-dupes =
    { $count ->
        [one] { $count } doublon
       *[other] { $count } doublons
    }
america-words-bag = Dans le sac : { $colors }.
