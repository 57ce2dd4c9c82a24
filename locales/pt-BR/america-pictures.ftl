america-picture-to-come = { $count } ainda por vir
america-picture-bag = No saco
america-picture-round = Rodada
america-picture-legend = Ligados = vizinhos
america-picture-place = { $place } lugar
america-picture-final = Fim de jogo
america-picture-abandoned = Abandonada
america-picture-unfinished = Incompleta
america-picture-departed =
    { $how ->
        [kicked] Expulsão
        [timedOut] Tempo esgotado
       *[left] Saiu
    }
america-picture-ready = Agora é jogar
america-picture-round-of = Rodada { $round } de { $rounds }
america-picture-tie = Empate
america-picture-no-winner = Sem vencedor
america-picture-more = e mais { $count }
america-picture-fits = Cabe
america-picture-too-far = Longe demais
america-picture-guarded = Com escudo
america-chart-title = Xis previstos, rolagem a rolagem
america-chart-own = Sua partida
america-chart-luck-alone = Só a sorte
america-chart-cost = Custo das suas escolhas
america-chart-first-round = Rodada 1
america-chart-start = No início
america-chart-luck = Sorte
america-chart-choices = Escolhas
america-chart-expert = Expert, mesmos dados
america-picture-played = Você jogou
america-picture-better = Melhor
america-table-alt = Os dados, { $dice }, e as folhas de quem lidera.
america-table-alt-result = O resultado e as melhores folhas.
america-table-alt-standings = Classificação: { $players }.
america-table-alt-player = { $name } com { $count } xis
america-words-heading = Folha de { $name }, { $count } xis.
america-words-heading-to-come = Folha de { $name }, { $count } xis, { $toCome } ainda por vir.
america-words-blank = Nada anotado ainda.
america-words-marks = { $areas }.
america-words-guarded = { $id } { $value } com escudo
america-words-key = Sigla sozinha: vazio, cabe qualquer número.
america-words-region = { $region }, { $color }: { $areas }.
america-words-narrowed =
    { $id } ({ $takes ->
        [none] nada cabe
        [single] cabe { $from }
       *[range] cabe { $from } a { $to }
    })
america-words-choice =
    { $area }: { $takes ->
        [any] cabe tudo
        [none] nada cabe
        [single] cabe { $from }
       *[range] cabe { $from } a { $to }
    }. Vizinhos: { $areas }.
america-words-island = { $area }: cabe tudo. Sem vizinhos.
america-words-left = Você tem: { $powers }.
america-words-color-changes =
    { $count ->
        [0] { $count } trocas de cor
        [one] { $count } troca de cor
       *[other] { $count } trocas de cor
    }
america-words-guards =
    { $count ->
        [0] { $count } escudos
        [one] { $count } escudo
       *[other] { $count } escudos
    }
america-words-dupes =
    { $count ->
        [0] { $count } clones
        [one] { $count } clone
       *[other] { $count } clones
    }
america-words-bag = No saco: { $colors }.
