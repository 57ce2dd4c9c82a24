leaderboard-description = Quién gana en este servidor
leaderboard-option-game = Qué juego
leaderboard-option-board = Cómo ordenar
leaderboard-option-period = Qué partidas cuentan
leaderboard-option-map = Qué mapa
leaderboard-board-wins = Victorias
leaderboard-board-rating = Rating
leaderboard-board-best = Récord
leaderboard-board-mean = Promedio
leaderboard-board-daily = Reto diario
leaderboard-period-all = Histórico
leaderboard-period-month = Este mes
leaderboard-period-week = Esta semana
leaderboard-period-day = Hoy
leaderboard-period-last-month = Mes pasado
leaderboard-previous = Anterior
leaderboard-next = Siguiente
leaderboard-another = Otro juego o mapa
leaderboard-players =
    { $count ->
        [one] { $count } participante
       *[other] { $count } participantes
    }
leaderboard-page = página { $page } de { $pages }

leaderboard-games =
    { $count ->
        [one] { $count } partida
       *[other] { $count } partidas
    }
leaderboard-wins-in =
    { $wins ->
        [one] { $wins } victoria
       *[other] { $wins } victorias
    } en { $games ->
        [one] { $games } partida
       *[other] { $games } partidas
    }
leaderboard-best = récord: { $score }
leaderboard-best-in =
    récord: { $score } en { $games ->
        [one] { $games } partida
       *[other] { $games } partidas
    }
leaderboard-mean = promedio { $mean }
leaderboard-mean-in =
    promedio { $mean } en { $games ->
        [one] { $games } partida
       *[other] { $games } partidas
    }
leaderboard-rating = rating { $rating }
leaderboard-unfinished = { $score } (sin terminar)
leaderboard-days =
    { $count ->
        [one] { $count } día completado
       *[other] { $count } días completados
    }
leaderboard-own-rank = Puesto de { $name }: { $rank } de { $players }.
leaderboard-unranked = { $name } aún no está en esta clasificación.
leaderboard-provisional =
    Con menos de { $games ->
        [one] { $games } partida
       *[other] { $games } partidas
    }, el rating es provisional y aparece al final.

leaderboard-empty-wins =
    { $period ->
        [month] Aquí no se ha terminado ninguna partida este mes.
        [week] Aquí no se ha terminado ninguna partida esta semana.
       *[all] Aquí aún no se ha terminado ninguna partida.
    } Abre una con { $command }.
leaderboard-empty-rating =
    { $period ->
        [month] Aquí nadie ha conseguido rating este mes.
        [week] Aquí nadie ha conseguido rating esta semana.
       *[all] Aquí nadie tiene rating aún.
    } Hace falta una partida de dos o más personas: abre una con { $command }.
leaderboard-empty-daily =
    { $period ->
        [month] Aquí nadie ha terminado un reto diario este mes.
        [week] Aquí nadie ha terminado un reto diario esta semana.
        [day] Aquí nadie ha terminado el reto diario hoy.
       *[all] Aquí nadie ha terminado un reto diario.
    } Abre el de hoy con { $command }.
leaderboard-empty-scores =
    { $period ->
        [month] Aquí no hay puntuaciones este mes.
        [week] Aquí no hay puntuaciones esta semana.
       *[all] Aquí aún no hay puntuaciones.
    }
leaderboard-no-daily = { $game } no tiene reto diario.
rating-provisional = { $rating } (provisional)
rating-change = rating { $rating } ({ $step })
