america-hint-done = Os dois dados já foram: encerre a rolagem. Isto não conta como dica.
america-hint-move = **{ $move }.**
america-hint-then = Depois: { $move }.
america-hint-expected = Daqui, o expert prevê { $crosses } xis no total.
america-hint-play = Jogar assim
america-reason-skip = A região dele está cheia, e seus poderes valem mais depois.
america-reason-cross-dead = Ele não cabe em lugar nenhum, e já não há número sem escudo para { $area }.
america-reason-cross = Ele não cabe em lugar nenhum, e a menor perda é { $area }.
america-reason-dupe = Um dado preenche dois lugares, e há poucos dados para desperdiçar um clone.
america-reason-guard-only = Só um escudo ainda preenche { $area }.
america-reason-guard-clash = Com o escudo, ele pode ficar ao lado de números distantes demais.
america-reason-guard-keeps = O escudo deixa mais números possíveis para { $areas }.
america-reason-guard-spare = Escudo que sobra só serve para desempate.
america-reason-color-change-saves = Ele não cabe na própria região, e assim você evita um xis.
america-reason-color-change = Ele rende mais ali do que em qualquer lugar da própria região.
america-reason-only-place = É o único lugar que não gasta poder.
america-reason-tight = { $area }: ali só cabe { $numbers }, então preencha enquanto dá.
america-reason-harmless = Não tira nenhuma opção dos vizinhos.
america-reason-narrows-fewest = Só limita { $areas }, e nenhum outro lugar limita menos.
america-reason-narrows = Limita { $areas }, mas guarda os lugares fáceis para dados mais difíceis.
america-review-button = Analisar partida
america-review-title = Sua partida: { $count } xis
america-review-against = { $title }, contra { $names }, terminou { $when }.
america-review-alone = { $title }, solo, terminou { $when }.
america-review-start = Com a folha em branco, o expert prevê { $crosses }.
america-review-unlucky = O azar somou { $luck }, e suas escolhas somaram { $choices }.
america-review-lucky = A sorte tirou { $luck }, e suas escolhas somaram { $choices }.
america-review-expert = Com os mesmos dados, ele fez **{ $score }**.
america-review-clock =
    O relógio jogou { $count ->
        [0] { $count } rolagens
        [one] { $count } rolagem
       *[other] { $count } rolagens
    } por você, o que somou { $crosses }.
america-review-stopped =
    Parar depois de { $count ->
        [0] { $count } rolagens
        [one] { $count } rolagem
       *[other] { $count } rolagens
    } somou { $crosses }.
america-review-flawless = Nenhuma jogada sua custou algo digno de nota.
america-review-better = Melhor: { $moves }
america-review-alt =
    Gráfico dos xis previstos ao longo de { $count ->
        [0] { $count } rolagens
        [one] { $count } rolagem
       *[other] { $count } rolagens
    }.
america-review-show = Ver { $rank }
america-review-chart = Gráfico
america-review-roll-played = **Você jogou:** { $moves }
america-review-roll-better = **Melhor:** { $moves }
america-review-roll-worth = A diferença é de cerca de { $crosses } xis. As jogadas estão em cor escura.
america-review-roll-alt = Duas folhas lado a lado. Você jogou: { $played }. Melhor: { $better }.
