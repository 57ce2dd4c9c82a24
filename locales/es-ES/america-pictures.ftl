america-picture-to-come = { $count } por llegar
america-picture-bag = Bolsa
america-picture-round = Ronda
america-picture-legend = Con línea = se tocan
america-picture-place = Puesto { $place }
america-picture-final = Final
america-picture-abandoned = Abandonada
america-picture-unfinished = Sin terminar
america-picture-departed =
    { $how ->
        [kicked] Expulsión
        [timedOut] Tiempo agotado
       *[left] Se fue
    }
america-picture-ready = ¡A jugar!
america-picture-round-of = Ronda { $round } de { $rounds }
america-picture-tie = Empate
america-picture-no-winner = Nadie gana
america-picture-more = y { $count } más
america-picture-fits = Cabe
america-picture-too-far = Muy distintos
america-picture-guarded = Con escudo

america-chart-title = Cruces previstas, tirada a tirada
america-chart-own = Tu partida
america-chart-luck-alone = Solo la suerte
america-chart-cost = Precio de tus decisiones
america-chart-first-round = Ronda 1
america-chart-start = Al empezar
america-chart-luck = Suerte
america-chart-choices = Decisiones
america-chart-expert = Experto, mismos dados
america-picture-played = Jugaste
america-picture-better = Mejor

america-table-alt = Los dados, { $dice }, y las mejores hojas.
america-table-alt-result = El resultado y las mejores hojas.
america-table-alt-standings = De mejor a peor: { $players }.
america-table-alt-player =
    { $name } con { $count ->
        [one] { $count } cruz
       *[other] { $count } cruces
    }

america-words-heading =
    Hoja de { $name }, { $count ->
        [one] { $count } cruz
       *[other] { $count } cruces
    }.
america-words-heading-to-come =
    Hoja de { $name }, { $count ->
        [one] { $count } cruz
       *[other] { $count } cruces
    }, { $toCome } aún por llegar.
america-words-blank = Aún está en blanco.
america-words-marks = { $areas }.
america-words-guarded = { $id } { $value } con escudo
america-words-key = Letras solas: zona vacía, admite todo.
america-words-region = { $region }, { $color }: { $areas }.
america-words-narrowed =
    { $takes ->
        [none] { $id } (nada cabe)
        [single] { $id } (cabe { $from })
       *[range] { $id } (cabe { $from } a { $to })
    }
america-words-choice =
    { $area }: { $takes ->
        [any] cabe todo
        [none] nada cabe
        [single] cabe el { $from }
       *[range] cabe del { $from } al { $to }
    }; linda con { $areas }.
america-words-island = { $area }: cabe todo; sin vecinos.
america-words-left = Quedan: { $powers }.
america-words-color-changes =
    { $count ->
        [one] { $count } cambio de color
       *[other] { $count } cambios de color
    }
america-words-guards =
    { $count ->
        [one] { $count } escudo
       *[other] { $count } escudos
    }
america-words-dupes =
    { $count ->
        [one] { $count } doble
       *[other] { $count } dobles
    }
america-words-bag = En la bolsa: { $colors }.
