america-hint-done = Os dois dados já foram: encerre a rolagem. Isto não conta como dica.
america-hint-move = **{ $move }.**
america-hint-then = Depois: { $move }.
america-hint-expected = Daqui, o expert prevê { $crosses } xis no total.
america-hint-play = Jogar assim
america-hint-next-best = A segunda melhor, por { $crosses } xis: { $moves }.
america-hint-as-good = Quase tão boa: { $moves }.
america-reason-only = Não há outro jeito de jogar este dado.
america-reason-near-tie = É quase um empate.
america-reason-cross = Acima de tudo, você evita um xis.
america-reason-power =
    { $power ->
        [colorChange] Acima de tudo, você guarda uma troca de cor para quando valer mais.
        [guard] Acima de tudo, você guarda um escudo para quando valer mais.
       *[dupe] Acima de tudo, você guarda um clone para quando valer mais.
    }
america-reason-room = Acima de tudo, sobram mais números úteis para { $areas }.
america-reason-fills = Acima de tudo, você preenche o que seria mais difícil preencher depois: { $areas }.
america-reason-fills-more = Acima de tudo, você preenche mais do mapa: { $areas }.
america-reason-whole-sheet = Nenhum motivo decide sozinho.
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
america-review-alt =
    Gráfico dos xis previstos ao longo de { $count ->
        [0] { $count } rolagens
        [one] { $count } rolagem
       *[other] { $count } rolagens
    }.
america-review-chart = Gráfico
america-review-roll-played = **Você jogou:** { $moves }
america-review-roll-better = **Melhor:** { $moves }
america-review-roll-worth = A diferença é de cerca de { $crosses } xis. As jogadas estão em cor escura.
america-review-roll-alt = Duas folhas lado a lado. Você jogou: { $played }. Melhor: { $better }.
america-try-task = Ache algo melhor. Onde vai o { $die }?
america-choice-cost = Xis que as escolhas custaram, partida a partida
america-replay-roll = **{ $name }**: { $moves }.
america-replay-nothing = **{ $name }** não tem onde pôr nenhum dos dois dados.
america-replay-round = Rodada { $round }
