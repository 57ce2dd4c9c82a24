america-hint-done = Ya jugaste los dos dados: termina tu tirada. Esto no cuenta como pista.
america-hint-move = **{ $move }.**
america-hint-then = Después: { $move }.
america-hint-expected = Desde aquí, el experto prevé { $crosses } cruces en total.
america-hint-play = Hacer jugada

america-reason-skip = Su región está llena, y tus poderes valdrán más después.
america-reason-cross-dead = No cabe en ningún lado, y en { $area } ya no entra ningún número sin escudo.
america-reason-cross = No cabe en ningún lado, y { $area } es el mal menor.
america-reason-dupe = Un dado llena dos zonas, y hay muy pocos dados como para desperdiciar un doble.
america-reason-guard-only = Ya solo puedes llenar { $area } con un escudo.
america-reason-guard-clash = Con el escudo puede ir junto a números demasiado distintos.
america-reason-guard-keeps = Con el escudo siguen cabiendo otros números en { $areas }.
america-reason-guard-spare = Un escudo que sobra solo sirve para desempatar.
america-reason-color-change-saves = No cabe en su región, así que te ahorras una cruz.
america-reason-color-change = Ahí sirve más que en cualquier zona de su región.
america-reason-only-place = Es el único lugar donde cabe sin gastar poderes.
america-reason-tight = En { $area } solo cabe un { $numbers }: aprovecha ahora.
america-reason-harmless = No le quita opciones a ningún vecino.
america-reason-narrows-fewest = Solo quita opciones en { $areas }, y ningún otro lugar afecta a menos zonas.
america-reason-narrows = Quita opciones en { $areas }, pero reserva las zonas fáciles para dados más difíciles.

america-review-button = Analizar partida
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
america-review-better = Mejor: { $moves }
america-review-alt =
    Gráfico de las cruces previstas durante { $count ->
        [one] { $count } tirada
       *[other] { $count } tiradas
    }.
america-review-show = Ver { $rank }
america-review-chart = Gráfico
america-review-roll-played = **Jugaste:** { $moves }
america-review-roll-better = **Mejor:** { $moves }
america-review-roll-worth = La diferencia es de unas { $crosses } cruces. Las jugadas son las zonas oscuras.
america-review-roll-alt = Dos hojas, una junto a otra. Jugaste: { $played }. Mejor: { $better }.
