leaderboard-description = Quem vence neste servidor
leaderboard-option-game = Qual jogo
leaderboard-option-board = O critério do ranking
leaderboard-option-period = Quais partidas contam
leaderboard-option-map = Qual mapa
leaderboard-board-wins = Vitórias
leaderboard-board-rating = Rating
leaderboard-board-best = Recorde
leaderboard-board-mean = Média
leaderboard-board-daily = Desafio
leaderboard-period-all = Geral
leaderboard-period-month = Este mês
leaderboard-period-week = Esta semana
leaderboard-period-day = Hoje
leaderboard-period-last-month = Mês passado
leaderboard-previous = Anterior
leaderboard-next = Próxima
leaderboard-another = Outro jogo ou mapa
leaderboard-players =
    { $count ->
        [0] { $count } pessoas
        [one] { $count } pessoa
       *[other] { $count } pessoas
    }
leaderboard-page = página { $page } de { $pages }
leaderboard-games =
    { $count ->
        [0] { $count } partidas
        [one] { $count } partida
       *[other] { $count } partidas
    }
leaderboard-wins-in =
    { $wins ->
        [0] { $wins } vitórias
        [one] { $wins } vitória
       *[other] { $wins } vitórias
    } em { $games ->
        [0] { $games } partidas
        [one] { $games } partida
       *[other] { $games } partidas
    }
leaderboard-best = recorde { $score }
leaderboard-best-in =
    recorde { $score } em { $games ->
        [0] { $games } partidas
        [one] { $games } partida
       *[other] { $games } partidas
    }
leaderboard-mean = média { $mean }
leaderboard-mean-in =
    média { $mean } em { $games ->
        [0] { $games } partidas
        [one] { $games } partida
       *[other] { $games } partidas
    }
leaderboard-rating = rating { $rating }
leaderboard-unfinished = { $score } (não terminou)
leaderboard-days =
    { $count ->
        [0] { $count } dias concluídos
        [one] { $count } dia concluído
       *[other] { $count } dias concluídos
    }
leaderboard-own-rank = Posição de { $name }: { $rank } de { $players }.
leaderboard-unranked = { $name } ainda não está neste ranking.
leaderboard-provisional =
    Com menos de { $games ->
        [0] { $games } partidas
        [one] { $games } partida
       *[other] { $games } partidas
    }, o rating é provisório e fica no fim da lista.
leaderboard-empty-wins =
    Nenhuma partida terminou aqui { $period ->
        [month] neste mês
        [week] nesta semana
       *[all] ainda
    }. { $command } abre uma.
leaderboard-empty-rating =
    Ninguém recebeu rating aqui { $period ->
        [month] neste mês
        [week] nesta semana
       *[all] ainda
    }. É preciso uma partida com duas ou mais pessoas: { $command } abre uma.
leaderboard-empty-daily =
    Ninguém daqui terminou um desafio diário { $period ->
        [month] neste mês
        [week] nesta semana
        [day] hoje
       *[all] ainda
    }. { $command } abre o de hoje.
leaderboard-empty-scores =
    Nenhuma pontuação aqui { $period ->
        [month] neste mês
        [week] nesta semana
       *[all] ainda
    }.
leaderboard-no-daily = { $game } não tem desafio diário.
rating-provisional = { $rating } (provisório)
rating-change = rating { $rating } ({ $step })
