lobby-host = { $name } (hôte)
lobby-players = **Joueurs ({ $count }) :** { $names }
lobby-house-rule = Avec une règle maison, la partie ne compte pas au classement.
lobby-invite = Appuie sur **{ lobby-join }** pour prendre place. L'hôte appuie sur **{ lobby-begin }** quand tout le monde est là.
lobby-invite-or-alone = Appuie sur **{ lobby-join }** pour prendre place. L'hôte appuie sur **{ lobby-begin }** quand tout le monde est là, ou pour jouer en solo.
lobby-invite-or-computers = Appuie sur **{ lobby-join }** pour prendre place. L'hôte peut ajouter des bots, et appuie sur **{ lobby-begin }** quand tout le monde est là, ou pour jouer en solo.
lobby-private = Appuie sur **{ lobby-begin }**.
lobby-private-computers = Ajoute des bots si tu veux, et appuie sur **{ lobby-begin }**.
lobby-joined = Tu as ta place. L'hôte lancera la partie.
lobby-joined-rematch = Tu as ta place pour la revanche.
lobby-left = Tu as quitté la salle d'attente.
lobby-closed = La salle d'attente de **{ $title }** a fermé. `/{ $kind } start` en ouvre une autre.
lobby-other = Une autre partie se prépare ici : **{ $title }**, ouverte par { $name }.
lobby-other-seated = Tu y as une place.
lobby-other-offer = Tu veux la rejoindre ? Sinon, la revanche peut attendre, ou se jouer dans un fil.
lobby-join = Rejoindre
lobby-begin = Commencer
lobby-leave = Quitter
lobby-join-other = La rejoindre
lobby-add-easy = + Facile
lobby-add-normal = + Normal
lobby-add-expert = + Expert
lobby-remove-computer = Retirer un bot
pace-live = En direct : 2 minutes par coup
pace-slow = Tranquille : un jour par coup
pace-untimed = Sans chrono
pace-own = À ton rythme : mêmes dés, on joue quand on veut
clock-paused = **En pause** tant que personne n'est là. N'importe qui à la table peut reprendre.
clock-resume = Reprendre
clock-runs-out = Fin du chrono { $when }.
clock-misses = { $name } ({ $misses } sur { $allowed })
clock-missed = Coups terminés par le chrono : { $names }.
clock-own-missed = Temps écoulé : ton dernier coup a été terminé à ta place.
reminder-your-move =
    { $names } : c'est à { $count ->
        [1] toi
       *[other] vous
    }, fin du chrono { $when }.
reminder-warning =
    { $names } : { $count ->
        [1] ton coup sera terminé
       *[other] vos coups seront terminés
    } d'office { $when }.
reminder-last-chance =
    Encore un coup manqué, et { $names } { $count ->
        [1] perd sa place
       *[other] perdent leur place
    }.
reminder-play = Jouer
table-hints-taken =
    { $names } { $count ->
        [1] a
       *[other] ont
    } demandé un conseil.
table-hint-cost = La table est prévenue, et ton résultat est noté « avec aide ».
departure-left = abandon
departure-kicked = exclusion
departure-timed-out = temps écoulé
departure-stopped = arrêté avec la partie
departure-news-left =
    { $names } { $count ->
        [1] a
       *[other] ont
    } quitté la partie.
departure-news-kicked =
    { $names } { $count ->
        [1] s'est fait
       *[other] se sont fait
    } exclure.
departure-news-timed-out =
    { $names } { $count ->
        [1] a trop tardé et perd sa place
       *[other] ont trop tardé et perdent leur place
    }.
departure-own-left = Tu as quitté cette partie.
departure-own-kicked = Tu t'es fait exclure de cette partie.
departure-own-timed-out = Tu as trop fait attendre les autres, et tu as perdu ta place.
departure-confirmed = Tu as quitté la partie.
cost-house-rule = Avec sa règle maison, elle ne compte pas.
cost-last-place = Elle compte comme une dernière place, pour ta cote aussi.
cost-abandoned = Elle compte comme un abandon, et ne rapporte rien.
cost-abandoned-scored = Elle compte comme un abandon : elle ne rapporte rien, et entre dans la moyenne avec { $score }.
cost-nothing = Elle ne compte pas.
cost-nothing-same-dice = Elle ne compte pas. Le prochain solo commencera pareil.
replace-offer = Ce salon a une partie dont le dernier coup a été joué { $when }. Tu peux la remplacer, et ses joueurs ne pourront pas la récupérer.
replace-cost = Elle comptera alors comme un abandon pour { $names }.
replace-button = La remplacer
vote-proposes-end = { $name } propose d'arrêter la partie sans résultat ({ $votes } voix sur { $needed }).
vote-proposes-kick = { $name } propose d'exclure { $target } ({ $votes } voix sur { $needed }).
vote-how-to-refuse = Pour dire non, continue de jouer.
vote-controls-on-panel = Tous les boutons sont sur ton panneau.
vote-settles-end = Ton vote arrête la partie, sans résultat pour personne. C'est irréversible.
vote-settles-kick = Ton vote exclut { $target }, qui prend la dernière place. C'est irréversible.
vote-counted = Ton vote est compté.
vote-to-end = Voter l'arrêt
vote-to-kick = Voter pour exclure { $target }
vote-confirm-end = Arrêter la partie
vote-confirm-kick = Exclure
result-solo = { $name } finit avec { $score } !
result-wins = { $name } gagne avec { $score } !
result-share-win = { $names } se partagent la victoire avec { $score } !
result-last-at-table = Il ne reste plus à la table qu'une personne : { $name }.
result-abandoned = { $name } a abandonné la partie.
result-nobody = Personne n'a joué jusqu'au bout.
result-more = … et { $count } de plus
result-provisional =
    Une cote est provisoire (?) à moins de { $games ->
        [one] { $games } partie
       *[other] { $games } parties
    }.
result-assisted =
    { $names } { $count ->
        [1] a
       *[other] ont
    } joué avec aide. Un conseil annule tout gain au classement.
result-walkover = Les autres sont partis avant le quart de la partie : rester ne rapporte ni victoire, ni cote, ni score.
result-stalled = La partie était bloquée : les personnes qui attendaient gardent leur rang, mais sans score.
result-beat-computers = Une victoire ne compte que contre une vraie personne.
result-see-standings = Le classement est dans `/leaderboard`.
result-ended-early = La partie de **{ $title }** a été arrêtée avant la fin.
result-rematch = Revanche
result-own-ended-early = Cette partie a été arrêtée avant la fin, et ne compte pas.
result-own-placed = Partie terminée. Tu finis à la **{ $place }** place avec **{ $score }**.
result-own-solo = Partie terminée. Tu finis avec **{ $score }**.
result-own-departed = Partie terminée. Tu n'as pas joué jusqu'au bout.
result-own-rating = Ta cote passe à { $rating } : { $step }.
result-own-rating-provisional = Ta cote passe à { $rating } (provisoire) : { $step }.
