leaderboard-description = Qui gagne sur ce serveur
leaderboard-option-game = Quel jeu
leaderboard-option-board = Le critère du classement
leaderboard-option-period = Quelles parties comptent
leaderboard-option-map = Quelle carte
leaderboard-board-wins = Victoires
leaderboard-board-rating = Cote
leaderboard-board-best = Record
leaderboard-board-mean = Moyenne
leaderboard-board-daily = Défi du jour
leaderboard-period-all = Global
leaderboard-period-month = Ce mois-ci
leaderboard-period-week = Cette semaine
leaderboard-period-day = Aujourd'hui
leaderboard-period-last-month = Mois dernier
leaderboard-previous = Précédent
leaderboard-next = Suivant
leaderboard-another = Autre jeu ou autre carte
leaderboard-players =
    { $count ->
        [one] { $count } joueur
       *[other] { $count } joueurs
    }
leaderboard-page = page { $page } sur { $pages }
leaderboard-games =
    { $count ->
        [one] { $count } partie
       *[other] { $count } parties
    }
leaderboard-wins-in =
    { $wins ->
        [one] { $wins } victoire
       *[other] { $wins } victoires
    } en { $games ->
        [one] { $games } partie
       *[other] { $games } parties
    }
leaderboard-best = record : { $score }
leaderboard-best-in =
    record : { $score } en { $games ->
        [one] { $games } partie
       *[other] { $games } parties
    }
leaderboard-mean = moyenne { $mean }
leaderboard-mean-in =
    moyenne { $mean } en { $games ->
        [one] { $games } partie
       *[other] { $games } parties
    }
leaderboard-rating = cote { $rating }
leaderboard-unfinished = { $score } (inachevé)
leaderboard-days =
    { $count ->
        [one] { $count } défi terminé
       *[other] { $count } défis terminés
    }
leaderboard-own-rank = { $name } : rang { $rank } sur { $players }.
leaderboard-unranked = { $name } n'est pas encore dans ce classement.
leaderboard-provisional =
    À moins de { $games ->
        [one] { $games } partie
       *[other] { $games } parties
    }, une cote est provisoire et figure en fin de liste.
leaderboard-empty-wins =
    Aucune partie terminée ici { $period ->
        [month] ce mois-ci
        [week] cette semaine
       *[all] pour l'instant
    }. { $command } en ouvre une.
leaderboard-empty-rating =
    Personne n'a reçu de cote ici { $period ->
        [month] ce mois-ci
        [week] cette semaine
       *[all] pour l'instant
    }. Il faut une partie à deux personnes ou plus : { $command } en ouvre une.
leaderboard-empty-daily =
    Personne ici n'a fini de défi { $period ->
        [month] ce mois-ci
        [week] cette semaine
        [day] aujourd'hui
       *[all] pour l'instant
    }. { $command } ouvre celui du jour.
leaderboard-empty-scores =
    Aucun score ici { $period ->
        [month] ce mois-ci
        [week] cette semaine
       *[all] pour l'instant
    }.
leaderboard-no-daily = { $game } n'a pas de défi du jour.
rating-provisional = { $rating } (provisoire)
rating-change = cote { $rating } ({ $step })
