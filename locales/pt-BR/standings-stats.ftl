stats-description = Um cartão com suas partidas neste servidor, ou as de outra pessoa
stats-option-player = De quem é o cartão, com o retrospecto contra você
stats-option-map = Qual mapa vai no gráfico
stats-needs-server = As estatísticas de outra pessoa são de cada servidor: peça lá.
stats-record =
    { $game } contra { $rival }: { $ahead } à frente, { $level ->
        [0] { $level } empates
        [one] { $level } empate
       *[other] { $level } empates
    }, { $behind } atrás.
stats-record-all-maps =
    { $game } contra { $rival }, em todos os mapas: { $ahead } à frente, { $level ->
        [0] { $level } empates
        [one] { $level } empate
       *[other] { $level } empates
    }, { $behind } atrás.
stats-no-record = Nenhuma partida contra { $rival } ainda.
stats-new = Acabou de chegar
stats-games-in-all =
    { $count ->
        [0] { $count } partidas
        [one] { $count } partida
       *[other] { $count } partidas
    } no total
stats-games = Partidas
stats-wins = Vitórias
stats-rating = Rating
stats-provisional = Provisório
stats-best = Recorde
stats-mean = Média
stats-streak = Dias seguidos
stats-longest-streak = Maior sequência
stats-map-games =
    { $map }: { $count ->
        [0] { $count } partidas
        [one] { $count } partida
       *[other] { $count } partidas
    }
stats-days =
    { $count ->
        [0] { $count } dias
        [one] { $count } dia
       *[other] { $count } dias
    }
stats-map-best = Recorde { $score }
stats-first-game = A primeira partida espera você
stats-none-on-map = Nenhuma partida neste mapa
stats-ratings-title = Evolução do rating
stats-no-ratings =
    Jogue com alguém
    para ter um rating
stats-no-scores =
    Ainda sem pontuação
    para os rankings
stats-tally-level = { $ahead } – { $behind }, { $level } emp.
stats-all-maps = Confronto direto, em todos os mapas
stats-alt = Estatísticas de { $name }.
stats-alt-game = { $game }: { $facts }.
stats-alt-game-map = { $game } ({ $map }): { $facts }.
stats-alt-no-games = nenhuma partida ainda
stats-alt-fact = { $label } { $value }
stats-alt-fact-none = { $label } sem registro
stats-alt-ratings =
    rating de { $first } a { $last } em { $games ->
        [0] { $games } partidas
        [one] { $games } partida
       *[other] { $games } partidas
    }
stats-alt-scores = pontuações { $bars }
stats-alt-bar = { $games } a partir de { $score }
