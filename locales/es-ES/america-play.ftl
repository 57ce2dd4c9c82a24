america-still-to-play = Sin jugar aún: { $names }
america-in-bag = En la bolsa: { $colors }
america-in-bag-last = En la bolsa: { $colors } (tras esta tirada vuelven los siete)
america-open-sheet = Abrir una hoja
america-open-sheet-further = Abrir una hoja de más abajo
america-sheet-final = Hoja final de { $name }.
america-sheet-hidden = { $name } juega en privado, así que su hoja está oculta por ahora.
america-sheet-as-rolled = Hoja de { $name }, tal como estaba al tirar los dados.
america-key-stripes =
    { $noun ->
        [state] Rayas grises: en ese estado ya no cabe ningún número.
        [prefecture] Rayas grises: en esa prefectura ya no cabe ningún número.
        [country] Rayas grises: en ese país ya no cabe ningún número.
       *[area] Rayas grises: en esa zona ya no cabe ningún número.
    }
america-key-circle = Un número en un círculo tiene escudo: sus vecinos lo ignoran.

america-button-play = Jugar
america-button-another-region = Otra región
america-button-other-die = Primero { $die }
america-button-skip = Descartar { $die }
america-button-refresh = Actualizar
america-button-done = Listo
america-button-undo = Deshacer
america-button-confirm-on = Confirmar: sí
america-button-confirm-off = Confirmar: no
america-button-cancel-dupe = Cancelar doble
america-button-sheet = Ver mi hoja
america-offer-write-with = { $die } en { $areas } con { $powers }
america-offer-cross = { $area } por el { $die }

america-fate-skipped = descartado
america-fate-no-place = ya no tiene lugar
america-skipped-for-you = Descarte automático por falta de lugar: { $dice }.
america-where = ¿Dónde va el **{ $die }**?
america-where-first = ¿Dónde va la primera copia del **{ $die }**?
america-where-second = La primera copia va en { $area }. ¿Dónde va el segundo **{ $die }**?
america-pick-region = Elige primero una región.
america-fits-nowhere = El **{ $die }** no cabe en ningún lado.
america-cross-out =
    { $noun ->
        [state] Tacha un estado libre de color { $color }.
        [prefecture] Tacha una prefectura libre de color { $color }.
        [country] Tacha un país libre de color { $color }.
       *[area] Tacha una zona libre de color { $color }.
    }
america-cross-out-any =
    { $noun ->
        [state] Tacha un estado libre.
        [prefecture] Tacha una prefectura libre.
        [country] Tacha un país libre.
       *[area] Tacha una zona libre.
    }
america-region-filled =
    { $noun ->
        [state] No quedan estados libres de color { $color }.
        [prefecture] No quedan prefecturas libres de color { $color }.
        [country] No quedan países libres de color { $color }.
       *[area] No quedan zonas libres de color { $color }.
    }
america-map-filled =
    { $noun ->
        [state] No quedan estados libres.
        [prefecture] No quedan prefecturas libres.
        [country] No quedan países libres.
       *[area] No quedan zonas libres.
    }
america-skip-it = Descarta el **{ $die }**.
america-rescue =
    O anótalo con { $powers ->
        [guard] un escudo
        [colorChange] un cambio de color
        [either] un escudo o un cambio de color
       *[both] un escudo y un cambio de color a la vez
    }.
america-second-fits-nowhere = El segundo **{ $die }** no cabe en ningún lado. Usa otro poder o cancela el doble.
america-powers-fit-nowhere = El **{ $die }** no cabe con estos poderes. Activa otro o desactívalos.
america-tip-power =
    { $power ->
        [colorChange] Cambio de color: puede ir en cualquier región.
        [guard] Escudo: ignora a sus vecinos, y ellos lo ignoran.
       *[dupe] Doble: se anota dos veces.
    }
america-tip-touching =
    { $noun ->
        [state] Entre estados vecinos, la diferencia máxima es 1.
        [prefecture] Entre prefecturas vecinas, la diferencia máxima es 1.
        [country] Entre países vecinos, la diferencia máxima es 1.
       *[area] Entre zonas vecinas, la diferencia máxima es 1.
    }
america-tip-small-numbers =
    { $noun ->
        [state] Los números pequeños son los que aún caben en un estado.
        [prefecture] Los números pequeños son los que aún caben en una prefectura.
        [country] Los números pequeños son los que aún caben en un país.
       *[area] Los números pequeños son los que aún caben en una zona.
    }
america-tap-done = Toca **Listo** para terminar tu tirada, o **Deshacer** para cambiarla.
america-waiting = ¡Listo! Esperando a { $names }.
america-waiting-many = ¡Listo! Esperando a más de { $count } personas.
america-stood =
    Antes de esta tirada tenías el puesto **{ $place }** de { $players }, con { $count ->
        [one] { $count } cruz
       *[other] { $count } cruces
    }.
america-stood-joint =
    Antes de esta tirada compartías el puesto **{ $place }** de { $players }, con { $count ->
        [one] { $count } cruz
       *[other] { $count } cruces
    }.

america-not-playing = No estás en esta partida.
america-die-not-rolled =
    El { $color ->
        [orange] dado naranja
        [blue] dado azul
        [green] dado verde
        [yellow] dado amarillo
        [red] dado rojo
        [purple] dado morado
       *[wild] comodín
    } no está en esta tirada.
america-die-played = Ya jugaste el { $die }.
america-no-such-area = Eso no está en este mapa.
america-area-crossed = En { $area } hay una cruz.
america-area-filled = En { $area } ya hay un { $value }.
america-out-of-reach =
    { $noun ->
        [state] { $area } es de color { $areaColor }, y el { $die } va en estados de color { $color }.
        [prefecture] { $area } es de color { $areaColor }, y el { $die } va en prefecturas de color { $color }.
        [country] { $area } es de color { $areaColor }, y el { $die } va en países de color { $color }.
       *[area] { $area } es de color { $areaColor }, y el { $die } va en zonas de color { $color }.
    }
america-clash = En { $area } no cabe un { $value }.
america-clash-neighbor = En { $area } hay un { $value }.
america-clash-rule = Entre vecinos, la diferencia máxima es 1.
america-same-area-twice =
    { $noun ->
        [state] Un doble necesita dos estados diferentes, no { $area } dos veces.
        [prefecture] Un doble necesita dos prefecturas diferentes, no { $area } dos veces.
        [country] Un doble necesita dos países diferentes, no { $area } dos veces.
       *[area] Un doble necesita dos zonas diferentes, no { $area } dos veces.
    }
america-already-wild = El comodín ya va en cualquier región, así que no lleva cambio de color.
america-power-absent =
    En esta partida no hay { $power ->
        [colorChange] cambios de color
        [guard] escudos
       *[dupe] dobles
    }.
america-power-spent =
    No te quedan { $power ->
        [colorChange] cambios de color
        [guard] escudos
       *[dupe] dobles
    }.
america-one-guard-left = Solo te queda un escudo.
america-must-write = Si un dado cabe en algún lado, hay que anotarlo.
america-must-cross = Un dado solo se descarta si todas sus zonas están llenas.
america-nothing-to-undo = No hay nada que deshacer. Solo puedes retirar un dado hasta que sale la siguiente tirada; activa **Confirmar** para que te espere.

america-one-die-left = Te falta jugar el { $die }.
america-two-dice-left = Te falta jugar el { $first } y el { $second }.
america-roll-finished = Ya terminaste esta tirada; la siguiente sale cuando termine el resto.
america-dice-played = Ya jugaste los dos dados: `/america done` termina tu tirada.
america-fits-in = El { $die } cabe en { $areas }.
america-cross-instead = El { $die } no cabe en ningún lado: usa `/america cross` en { $areas }.
america-skip-instead = Descarta el { $die } con `/america skip`.
america-or-use = O usa { $powers }.

america-no-guards-or-dupes = En esta partida no hay escudos ni dobles.
america-guard-dupe-alone =
    { $noun ->
        [state] `guard-dupe` pone un escudo a la segunda copia, así que necesita un estado en `dupe`.
        [prefecture] `guard-dupe` pone un escudo a la segunda copia, así que necesita una prefectura en `dupe`.
        [country] `guard-dupe` pone un escudo a la segunda copia, así que necesita un país en `dupe`.
       *[area] `guard-dupe` pone un escudo a la segunda copia, así que necesita una zona en `dupe`.
    }
america-unknown-die = “{ $typed }” no es ninguno de los dados.
america-unknown-area =
    { $noun ->
        [state] No conozco ningún estado que se llame “{ $typed }”. Escribe su nombre o las letras que ves en tu hoja.
        [prefecture] No conozco ninguna prefectura que se llame “{ $typed }”. Escribe su nombre o las letras que ves en tu hoja.
        [country] No conozco ningún país que se llame “{ $typed }”. Escribe su nombre o las letras que ves en tu hoja.
       *[area] No conozco ninguna zona que se llame “{ $typed }”. Escribe su nombre o las letras que ves en tu hoja.
    }
america-which-die = Sirven los dos dados. ¿Cuál usas?
america-needs = necesita { $powers }

america-region-unnamed =
    { $color ->
        [orange] Región naranja
        [blue] Región azul
        [green] Región verde
        [yellow] Región amarilla
        [red] Región roja
       *[purple] Región morada
    }
