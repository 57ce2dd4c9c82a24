america-hint-done = Ya jugaste los dos dados: termina tu tirada. Esto no cuenta como pista.
america-hint-move = **{ $move }.**
america-hint-then = Después: { $move }.
america-hint-expected = Desde aquí, el experto prevé { $crosses } cruces en total.
america-hint-play = Hacer jugada
america-hint-next-best = La segunda mejor, a { $crosses } cruces: { $moves }.
america-hint-as-good = Casi igual de buena: { $moves }.
america-reason-only = No hay otra forma de jugar este dado.
america-reason-near-tie = Es casi un empate.
america-reason-cross = Sobre todo, te ahorra una cruz.
america-reason-power =
    { $power ->
        [colorChange] Sobre todo, guarda un cambio de color para cuando valga más.
        [guard] Sobre todo, guarda un escudo para cuando valga más.
       *[dupe] Sobre todo, guarda un doble para cuando valga más.
    }
america-reason-room = Sobre todo, deja más números útiles disponibles para { $areas }.
america-reason-fills = Sobre todo, llena lo que después sería más difícil de llenar: { $areas }.
america-reason-fills-more = Sobre todo, llena más parte del mapa: { $areas }.
america-reason-whole-sheet = No hay un único motivo que lo decida.
america-review-title =
    Tu partida: { $count ->
        [one] { $count } cruz
       *[other] { $count } cruces
    }
america-review-against = { $title }, contra { $names }; terminó { $when }.
america-review-alone = { $title }, en solitario; terminó { $when }.
america-review-start = Con la hoja en blanco, el experto prevé { $crosses }.
america-review-unlucky = La suerte sumó { $luck } y tus decisiones sumaron { $choices }.
america-review-lucky = La suerte restó { $luck } y tus decisiones sumaron { $choices }.
america-review-expert = Con los mismos dados, el experto hizo **{ $score }**.
america-review-clock =
    El reloj jugó por ti { $count ->
        [one] { $count } tirada
       *[other] { $count } tiradas
    }, y eso sumó { $crosses }.
america-review-stopped =
    Parar tras { $count ->
        [one] { $count } tirada
       *[other] { $count } tiradas
    } sumó { $crosses }.
america-review-flawless = No cometiste ningún error digno de mención.
america-review-alt =
    Gráfico de las cruces previstas durante { $count ->
        [one] { $count } tirada
       *[other] { $count } tiradas
    }.
america-review-chart = Gráfico
america-review-roll-played = **Jugaste:** { $moves }
america-review-roll-better = **Mejor:** { $moves }
america-review-roll-worth = La diferencia es de unas { $crosses } cruces. Las jugadas son las zonas oscuras.
america-review-roll-alt = Dos hojas, una junto a otra. Jugaste: { $played }. Mejor: { $better }.
america-try-task = Busca algo mejor. ¿Dónde va el { $die }?
america-choice-cost = Cruces que costaron las decisiones, por partida
america-replay-roll = **{ $name }**: { $moves }.
america-replay-nothing = **{ $name }** no tiene dónde poner ninguno de los dos dados.
america-replay-round = Ronda { $round }
