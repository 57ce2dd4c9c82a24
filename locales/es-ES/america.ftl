america-name = Rolling America
america-pitch = Mismos dados, cada cual en su mapa. Entre vecinos, la diferencia máxima es 1. Gana quien tenga menos cruces.
america-tie-break = Si hay empate, gana quien gastó menos poderes.
america-crosses =
    { $count ->
        [one] { $count } cruz
       *[other] { $count } cruces
    }
america-score-name = Cruces
america-scored-games = Puntúan las partidas sin reglas caseras ni pistas.
america-roll = Ronda { $round } de { $rounds }, tirada { $roll } de { $rolls }

america-color-orange = naranja
    .aliases = anaranjado, anaranjada
america-color-blue = azul
america-color-green = verde
america-color-yellow = amarillo
    .aliases = amarilla
america-color-red = rojo
    .aliases = roja
america-color-purple = morado
    .aliases = morada, violeta, púrpura, lila
america-color-wild = comodín
america-die =
    { $color ->
        [orange] { $value } naranja
        [blue] { $value } azul
        [green] { $value } verde
        [yellow] { $value } amarillo
        [red] { $value } rojo
        [purple] { $value } morado
       *[wild] { $value } comodín
    }
america-die-label =
    { $color ->
        [orange] { $value } naranja
        [blue] { $value } azul
        [green] { $value } verde
        [yellow] { $value } amarillo
        [red] { $value } rojo
        [purple] { $value } morado
       *[wild] { $value } comodín
    }
america-noun-state = estado
    .aliases = estado de
america-noun-prefecture = prefectura
    .aliases = prefectura de
america-noun-country = país

america-power =
    { $power ->
        [colorChange] Cambio de color
        [guard] Escudo
       *[dupe] Doble
    }
america-cost =
    { $power ->
        [colorChange] un cambio de color
        [guard] un escudo
       *[dupe] un doble
    }
america-cost-two-guards = dos escudos
america-cost-left = { $power } (tienes { $count })
america-move-write = { $die } en { $areas }
america-move-write-with = { $die } en { $areas }, con { $powers }
america-move-guarded = { $area } (con escudo)
america-move-cross = Tachar { $area } por el { $die }
america-move-skip = Descartar el { $die }

america-command-place = Anota un dado en tu hoja
america-command-place-state = Dónde anotarlo
america-command-die = Qué dado, si sirven los dos
america-command-guard = Gasta un escudo: ignora a sus vecinos
america-command-color-change = Gasta un cambio de color: va en cualquier región
america-command-dupe = Gasta un doble: dónde anotar la segunda copia
america-command-guard-dupe = Gasta un escudo en la segunda copia
america-command-cross = Pon una cruz por un dado que no cabe
america-command-cross-state = Dónde poner la cruz
america-command-skip = Descarta un dado cuya región está llena
america-command-undo = Retira tu último dado, antes de la siguiente tirada
america-command-done = Termina tu tirada, si pediste confirmarla
america-command-sheet = Mira una hoja
america-command-sheet-player = De quién; por defecto, la tuya
america-option-map = En qué mapa jugar
america-option-powers = Regla casera: qué poderes se usan
america-option-powers-all = Cambio de color, escudo y doble
america-option-powers-color-change = Solo cambio de color
america-option-confirm = Termina cada tirada con el botón Listo, por si tocas mal
america-house-rule-all = Regla casera: también escudos y dobles
america-house-rule-color-change = Regla casera: solo cambios de color
america-confirming = Las tiradas terminan con el botón Listo

america-rules-goal = Con los mismos dados, **gana quien tacha menos.**
america-rules-color =
    { $noun ->
        [state] Un dado va en un estado libre de **su color**; { $wild }, en cualquiera.
        [prefecture] Un dado va en una prefectura libre de **su color**; { $wild }, en cualquiera.
        [country] Un dado va en un país libre de **su color**; { $wild }, en cualquiera.
       *[area] Un dado va en una zona libre de **su color**; { $wild }, en cualquiera.
    }
america-rules-touching =
    { $noun ->
        [state] Estados vecinos: **diferencia máx. 1**.
        [prefecture] Prefecturas vecinas: **diferencia máx. 1**.
        [country] Países vecinos: **diferencia máx. 1**.
       *[area] Zonas vecinas: **diferencia máx. 1**.
    }
america-rules-touching-linked =
    { $noun ->
        [state] Entre estados vecinos o unidos, **diferencia máx. 1**.
        [prefecture] Entre prefecturas vecinas o unidas, **diferencia máx. 1**.
        [country] Entre países vecinos o unidos, **diferencia máx. 1**.
       *[area] Entre zonas vecinas o unidas, **diferencia máx. 1**.
    }
america-rules-cross =
    { $noun ->
        [state] Si no cabe, **tacha** uno. Tras { $rounds } rondas, también se tachan los estados libres.
        [prefecture] Si no cabe, **tacha** una. Tras { $rounds } rondas, también se tachan las prefecturas libres.
        [country] Si no cabe, **tacha** uno. Tras { $rounds } rondas, también se tachan los países libres.
       *[area] Si no cabe, **tacha** una. Tras { $rounds } rondas, también se tachan las zonas libres.
    }
america-rules-powers-all = Tres de cada: **cambio de color** (otra región), **escudo** (ignora vecinos), **doble** (dos veces).
america-rules-powers-color-change = Tres **cambios de color** llevan un dado a cualquier región.
america-rules-credit = Adaptación no oficial del juego de Hisashi Hayashi.
america-rules-alt = Junto a un 3 cabe un 4, pero no un 5.
america-rules-alt-guard = Un 6 con escudo (círculo), sí.

america-lesson-color = Un dado va en un estado de su color. ¿Dónde puede ir este 4 verde?
america-lesson-color-wrong = Utah es naranja: ahí no va un dado verde.
america-lesson-touching = Entre vecinos, la diferencia máxima es 1. ¿Dónde cabe el 6 verde?
america-lesson-touching-wrong = Kansas toca tu 4: solo admite del 3 al 5, como dicen sus numeritos.
america-lesson-mistake = Ahora equivócate: anota el 1 naranja en Arizona y mira Nuevo México.
america-lesson-cross = Este 1 verde no cabe, así que cuesta una cruz: tacha el estado verde a rayas, donde ya no cabe nada.
america-lesson-cross-wrong = Se puede, pero en Kansas aún cabe un número, y en Nuevo México no.
america-lesson-guard = Tres veces por partida, un **escudo** deja ignorar a los vecinos: salva este 2 con uno.
america-lesson-guard-button = Escudo en { $area }
america-lesson-closing = Un **cambio de color** lleva un dado a otra región; un **doble** lo repite. Tras 8 rondas gana quien sume menos cruces y estados libres.
america-lesson-player = Tu lección
