golf-hole = Hoyo { $hole }
golf-hole-of = Hoyo { $hole } de { $holes }
golf-par = par { $par }
golf-scorecard = La tarjeta
golf-tilde = ~ indica cuántas casillas suele alcanzar un palo.
golf-is-golfer = { $name } es { $golfer }.
golf-plan-dropped = Se canceló el golpe que había planeado { $name }.

golf-turn-builds = { $name } construye el hoyo.
golf-turn-first-tiles = Pon de dos a cuatro losetas y luego el green. Toca una para probarla, o **Sorpréndeme**.
golf-turn-preview = Elige un hueco para la loseta **{ $tile }**, gírala y toca **Colocar**.
golf-turn-more-tiles = Pon otra loseta o toca **Poner el green**.
golf-turn-green = { $name } pone el green en cualquier casilla con etiqueta.
golf-turn-aim =
    Juega { $name }, a { $distance ->
        [one] { $distance } casilla
       *[other] { $distance } casillas
    } del green.
golf-turn-planned =
    { $name } juega un golpe planeado, a { $distance ->
        [one] { $distance } casilla
       *[other] { $distance } casillas
    } del green.
golf-turn-sand = La arena se traga la primera tirada, salvo con el Wedge.
golf-turn-last-shot = **¡Último golpe del hoyo!**
golf-turn-flight = La bola de { $name } está en el aire.
golf-turn-any-number = Con cualquier número sigue volando.
golf-turn-to-beat = Para seguir volando, un número debe superar al **{ $number }**.
golf-turn-curve = { $name } sacó una curva. ¿Hacia dónde?
golf-turn-outcome = { $name } puede **Aceptar** el golpe, a { $distance } del green, o jugar una carta.
golf-turn-outcome-home = { $name } puede **Aceptar** el golpe o jugar una carta.
golf-game-over = Fin de la partida.

golf-hole-result = **Hoyo { $hole }:**
golf-solo-result = { $score }; en total, { $total }
golf-how-scored = Un punto por cubo y por cada rival delante de ti. Gana quien sume menos.

golf-odds = **{ $club }, { $direction ->
        [east] este
        [north-east] noreste
        [north-west] noroeste
        [west] oeste
        [south-west] suroeste
       *[south-east] sureste
    }:** green { $green } · agua { $water } · fuera { $out }{ $curves ->
        [yes] , sin girar en las curvas
       *[no] { "" }
    }
golf-odds-tiny = menos del { $percent }
golf-odds-no-green = El hoyo sigue en construcción. Pregunta cuando tenga green.
golf-odds-home = Tu bola ya llegó al green.
golf-odds-under-way = Tu golpe ya está en marcha.

golf-waiting = Esperando a { $name }.
golf-waiting-build = Esperando a que { $name } construya el hoyo.
golf-waiting-struck = Esperando a { $name }, cuyo golpe puede mover tu bola.
golf-waiting-no-shots = No te quedan golpes en este hoyo.
golf-waiting-plan = Mientras, planea tu próximo golpe:
golf-waiting-planned = Esto se jugará cuando te toque:
golf-your-plan-dropped =
    Se canceló tu golpe planeado: { $reason ->
        [pushed] movieron tu bola
        [arrival] una bola llegó al green, y eso cambia la carrera
        [departure] alguien se fue, y eso cambia la carrera
       *[holeOver] terminó el hoyo
    }.

golf-button-fly = A volar
golf-button-roll = Tirar
golf-button-accept = Aceptar
golf-button-cards = Mis cartas
golf-button-cancel = Cancelar
golf-button-learn = Aprender
golf-button-plan = Planear golpe
golf-button-plan-ready = Jugar en mi turno
golf-button-plan-cancel = Cancelar plan
golf-button-stop-on = Pausa de carta: sí
golf-button-stop-off = Pausa de carta: no
golf-button-rotate = Girar
golf-button-lay = Colocar
golf-button-green = Poner el green
golf-button-take-back = Retirar
golf-button-surprise = Sorpréndeme
golf-button-play-hint = Hacer jugada

golf-menu-green = Poner el green: de { $first } a { $last }
golf-menu-green-one = Poner el green en { $hex }
golf-menu-hex = { $ground }, a { $distance } del tee
golf-menu-slots = Mover a otro hueco
golf-slot = Hueco { $letter }
