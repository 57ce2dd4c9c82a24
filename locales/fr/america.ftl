america-name = Rolling America
america-pitch = Tout le monde écrit les mêmes dés sur sa carte. 1 d'écart au plus entre voisins : qui a le moins de croix gagne.
america-tie-break = En cas d'égalité, qui a dépensé le moins de pouvoirs gagne.
america-crosses = { $count } croix
america-score-name = Croix
america-scored-games = Les scores comptent dans les parties sans règle maison ni conseil.
america-roll = Manche { $round } sur { $rounds }, lancer { $roll } sur { $rolls }
america-color-orange = orange
america-color-blue = bleu
    .aliases = bleue
america-color-green = vert
    .aliases = verte
america-color-yellow = jaune
america-color-red = rouge
america-color-purple = violet
    .aliases = violette, mauve
america-color-wild = joker
america-die =
    { $value } { $color ->
        [orange] orange
        [blue] bleu
        [green] vert
        [yellow] jaune
        [red] rouge
        [purple] violet
       *[wild] joker
    }
america-die-label =
    { $value } { $color ->
        [orange] orange
        [blue] bleu
        [green] vert
        [yellow] jaune
        [red] rouge
        [purple] violet
       *[wild] joker
    }
america-noun-state = État
    .aliases = État de, État du, État de la
america-noun-prefecture = préfecture
    .aliases = préfecture de
america-noun-country = pays
america-power =
    { $power ->
        [colorChange] Caméléon
        [guard] Bouclier
       *[dupe] Doublon
    }
america-cost =
    { $power ->
        [colorChange] un caméléon
        [guard] un bouclier
       *[dupe] un doublon
    }
america-cost-two-guards = deux boucliers
america-cost-left = { $power } (il en reste { $count })
america-move-write = { $die } → { $areas }
america-move-write-with = { $die } → { $areas }, avec { $powers }
america-move-guarded = { $area } (bouclier)
america-move-cross = Barrer la zone { $area } pour le { $die }
america-move-skip = Passer le { $die }
america-command-place = Écrire un dé sur ta feuille
america-command-place-state = Où l'écrire
america-command-die = Quel dé, si les deux conviennent
america-command-guard = Dépenser un bouclier : le dé ignore ses voisins
america-command-color-change = Dépenser un caméléon : le dé va dans toute région
america-command-dupe = Dépenser un doublon : où écrire la copie
america-command-guard-dupe = Dépenser un bouclier pour la copie
america-command-cross = Mettre une croix, si un dé ne va nulle part
america-command-cross-state = Où mettre la croix
america-command-skip = Passer un dé dont la région est pleine
america-command-undo = Reprendre ton dernier dé, avant le lancer suivant
america-command-done = Valider ton lancer, si la validation est activée
america-command-sheet = Voir une feuille
america-command-sheet-player = Celle de qui ; la tienne par défaut
america-option-map = La carte à jouer
america-option-powers = Règle maison : les pouvoirs en jeu
america-option-powers-all = Caméléon, bouclier et doublon
america-option-powers-color-change = Caméléon seulement
america-option-confirm = Finir chaque lancer par Valider, contre les fausses manips
america-house-rule-all = Règle maison : avec boucliers et doublons
america-house-rule-color-change = Règle maison : caméléons seulement
america-confirming = Chaque lancer finit par Valider
america-rules-goal = Mêmes dés pour tous. **Le moins de croix gagne.**
america-rules-color =
    { $noun ->
        [state] Un dé va dans un État vide de **sa couleur** ; { $wild } va partout.
        [prefecture] Un dé va dans une préfecture vide de **sa couleur** ; { $wild } va partout.
        [country] Un dé va dans un pays vide de **sa couleur** ; { $wild } va partout.
       *[area] Un dé va dans une zone vide de **sa couleur** ; { $wild } va partout.
    }
america-rules-touching =
    { $noun ->
        [state] États voisins : **1 d'écart au plus**.
        [prefecture] Préfectures voisines : **1 d'écart au plus**.
        [country] Pays voisins : **1 d'écart au plus**.
       *[area] Zones voisines : **1 d'écart au plus**.
    }
america-rules-touching-linked =
    { $noun ->
        [state] États voisins ou reliés : **1 d'écart au plus**.
        [prefecture] Préfectures voisines ou reliées : **1 d'écart au plus**.
        [country] Pays voisins ou reliés : **1 d'écart au plus**.
       *[area] Zones voisines ou reliées : **1 d'écart au plus**.
    }
america-rules-cross =
    { $noun ->
        [state] Bloqué ? **Barre** un État. Après { $rounds } manches, chaque vide vaut aussi une croix.
        [prefecture] Bloqué ? **Barre** une préfecture. Après { $rounds } manches, chaque vide vaut aussi une croix.
        [country] Bloqué ? **Barre** un pays. Après { $rounds } manches, chaque vide vaut aussi une croix.
       *[area] Bloqué ? **Barre** une zone. Après { $rounds } manches, chaque vide vaut aussi une croix.
    }
america-rules-powers-all = 3 fois chacun : **caméléon** (toute région), **bouclier** (ignore les voisins), **doublon** (copie).
america-rules-powers-color-change = Trois fois, un **caméléon** envoie un dé dans toute région.
america-rules-credit = Adaptation non officielle du jeu de Hisashi Hayashi.
america-rules-alt = Près d'un 3, un 4 passe, pas un 5.
america-rules-alt-guard = Un 6 protégé, entouré, passe.
america-lesson-color = Un dé va dans un État de sa couleur : où peut aller ce 4 vert ?
america-lesson-color-wrong = L'Utah est orange : pas de dé vert ici.
america-lesson-touching = Entre États voisins, 1 d'écart au plus : où peut aller le 6 vert ?
america-lesson-touching-wrong = Le Kansas touche ton 4 : il prend 3 à 5, disent ses petits chiffres.
america-lesson-mistake = Fais une erreur : 1 orange en Arizona, et regarde le Nouveau-Mexique.
america-lesson-cross = Ce 1 vert ne va nulle part et coûte une croix : sacrifie l'État vert rayé, où plus rien ne va.
america-lesson-cross-wrong = Permis, mais le Kansas peut encore se remplir, pas le Nouveau-Mexique.
america-lesson-guard = Trois fois par partie, un **bouclier** fait ignorer les voisins : sauve ce 2 avec.
america-lesson-guard-button = Bouclier : { $area }
america-lesson-closing = Un **caméléon** envoie un dé dans toute région, un **doublon** le copie. Après 8 manches, qui a le moins de croix et d'États vides gagne.
america-lesson-player = Ta leçon
