leaderboard-description = Wer auf diesem Server gewinnt
leaderboard-option-game = Welches Spiel
leaderboard-option-board = Wonach sortiert wird
leaderboard-option-period = Welche Partien zählen
leaderboard-option-map = Welche Karte
leaderboard-board-wins = Siege
leaderboard-board-rating = Wertung
leaderboard-board-best = Bestwert
leaderboard-board-mean = Schnitt
leaderboard-board-daily = Challenge
leaderboard-period-all = Gesamt
leaderboard-period-month = Dieser Monat
leaderboard-period-week = Diese Woche
leaderboard-period-day = Heute
leaderboard-period-last-month = Letzter Monat
leaderboard-previous = Zurück
leaderboard-next = Weiter
leaderboard-another = Anderes Spiel oder andere Karte
leaderboard-players =
    { $count ->
        [one] { $count } Person
       *[other] { $count } Personen
    }
leaderboard-page = Seite { $page } von { $pages }
leaderboard-games =
    { $count ->
        [one] { $count } Partie
       *[other] { $count } Partien
    }
leaderboard-wins-in =
    { $wins ->
        [one] { $wins } Sieg
       *[other] { $wins } Siege
    } in { $games ->
        [one] { $games } Partie
       *[other] { $games } Partien
    }
leaderboard-best = Bestwert { $score }
leaderboard-best-in =
    Bestwert { $score } in { $games ->
        [one] { $games } Partie
       *[other] { $games } Partien
    }
leaderboard-mean = Schnitt { $mean }
leaderboard-mean-in =
    Schnitt { $mean } in { $games ->
        [one] { $games } Partie
       *[other] { $games } Partien
    }
leaderboard-rating = Wertung { $rating }
leaderboard-unfinished = { $score } (nicht beendet)
leaderboard-days =
    { $count ->
        [one] { $count } Tag
       *[other] { $count } Tage
    } geschafft
leaderboard-own-rank = { $name }: Rang { $rank } von { $players }.
leaderboard-unranked = { $name } steht noch nicht auf dieser Rangliste.
leaderboard-provisional =
    Mit weniger als { $games ->
        [one] { $games } Partie
       *[other] { $games } Partien
    } ist eine Wertung vorläufig und steht am Ende.
leaderboard-empty-wins =
    Hier wurde { $period ->
        [month] diesen Monat noch
        [week] diese Woche noch
       *[all] noch
    } keine Partie zu Ende gespielt. { $command } eröffnet eine.
leaderboard-empty-rating =
    Hier hat { $period ->
        [month] diesen Monat noch
        [week] diese Woche noch
       *[all] noch
    } niemand eine Wertung bekommen. Dafür braucht es eine Partie ab zwei Personen: { $command } eröffnet eine.
leaderboard-empty-daily =
    Hier hat { $period ->
        [month] diesen Monat noch
        [week] diese Woche noch
        [day] heute noch
       *[all] noch
    } niemand eine Tages-Challenge beendet. { $command } öffnet die von heute.
leaderboard-empty-scores =
    Hier gibt es { $period ->
        [month] diesen Monat noch
        [week] diese Woche noch
       *[all] noch
    } keine Ergebnisse.
leaderboard-no-daily = { $game } hat keine Tages-Challenge.
rating-provisional = { $rating } (vorläufig)
rating-change = Wertung { $rating } ({ $step })
