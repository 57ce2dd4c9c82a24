golf-card-foot-wedge = Patadita
    .aliases = patada
golf-card-rake = Rastrillo
golf-card-chainsaw = Motosierra
    .aliases = sierra
golf-card-fore = ¡Bola va!
    .aliases = bola va, bola
golf-card-mulligan = Mulligan
golf-card-full-send = Cañonazo
golf-card-gust = Ráfaga
    .aliases = viento
golf-card-second-wind = Segundo aire
golf-card-dead-stop = En seco
    .aliases = freno
golf-card-backspin = Backspin
    .aliases = retroceso
golf-card-topspin = Topspin
golf-card-free-drop = Drop gratis
    .aliases = alivio

golf-effect-foot-wedge = Mueve tu bola una casilla, pero no al green.
golf-effect-rake = La arena no frena este golpe.
golf-effect-chainsaw = Los árboles no detienen este golpe.
golf-effect-fore = Mueve una bola rival una casilla, pero no al green.
golf-effect-mulligan = Anula esa tirada y vuelve a tirar.
golf-effect-full-send = Vuela ese número de casillas y cae.
golf-effect-gust = Gira a la izquierda o a la derecha.
golf-effect-second-wind = Olvida los números anteriores y sigue volando.
golf-effect-dead-stop = Cae aquí mismo.
golf-effect-backspin = Retrocede una casilla, en vez de rodar por la calle.
golf-effect-topspin = Rueda una casilla más.
golf-effect-free-drop = Devuelve un cubo recibido en este hoyo.
golf-draw-new-card = Roba otra carta.

golf-golfer-diplomat = Cónsul
golf-golfer-walker = Caminante
golf-golfer-ranger = Guardabosques
    .aliases = guardabosque
golf-golfer-beachcomber = Bañista
golf-golfer-shaper = Artista
golf-golfer-greenkeeper = Paisajista
golf-golfer-bulldozer = Buldócer
golf-golfer-club-pro = Pro del club
    .aliases = pro
golf-golfer-perfectionist = Perfeccionista

golf-use-walker = Caminar
golf-use-shaper = Dar efecto
    .aliases = efecto
golf-use-greenkeeper = No rodar
golf-use-perfectionist = Repetir tirada
    .aliases = repetir

golf-power-diplomat = Con su labia, se libra de un cubo por hoyo al irse fuera de límites.
golf-power-walker = Una vez por hoyo puede mover la bola una casilla, tras el golpe de salida y a { $distance } o más casillas del green.
golf-power-ranger = Los árboles nunca detienen su bola. Una vez por hoyo, roba una carta si acaba un golpe entre ellos.
golf-power-beachcomber = Juega en arena como en césped. Una vez por hoyo, roba dos cartas si acaba un golpe en arena o agua.
golf-power-shaper = Una vez por hoyo puede dirigir la bola en el aire, tras el golpe de salida.
golf-power-greenkeeper = Puede evitar rodar en la calle. Una vez por hoyo, roba una carta si acaba un golpe en la calle.
golf-power-bulldozer = Empuja las bolas dos casillas, y ninguna empuja la suya.
golf-power-club-pro = Roba dos cartas entre hoyos, en vez de una.
golf-power-perfectionist = Puede repetir una tirada por hoyo.

golf-early-power-diplomat = Con su labia, se libra del primer cubo de cada hoyo.
golf-early-power-walker = Una vez por hoyo puede mover la bola una casilla antes de un golpe.
golf-early-power-ranger = Los árboles nunca detienen su bola.
golf-early-power-beachcomber = Juega en arena como en césped.
golf-early-power-shaper = Una vez por hoyo puede dirigir la bola en el aire.
golf-early-power-greenkeeper = Puede evitar rodar en la calle.
golf-early-power-bulldozer = Empuja las bolas dos casillas, y nadie empuja la suya.
golf-early-power-club-pro = Roba una carta extra en cada hoyo.
golf-starts-with-more =
    Empieza con { $count ->
        [one] { $count } carta
       *[other] { $count } cartas
    } más.
golf-starts-with-fewer =
    Empieza con { $count ->
        [one] { $count } carta
       *[other] { $count } cartas
    } menos.

golf-hand-golfer = Eres **{ $golfer }**.
golf-hand-power-used = Ya usaste este poder en este hoyo.
golf-hand-card =
    { $card }, { $when ->
        [before] antes de un golpe
        [roll] tras cualquier tirada
        [number] tras un número
        [flight] en el aire
        [landing] al caer
       *[turn] en tu turno
    }:
golf-hand-empty = No tienes cartas. Robas una antes de cada hoyo.
golf-nudge-whose = ¿La bola de quién?
golf-nudge-own = ¿Hacia dónde va tu bola?
golf-nudge-rival = ¿Hacia dónde va la bola de { $name }?

golf-would-give-back = Devuelve un cubo.
golf-would-reroll = Repite la tirada.
golf-would-fly-on = Sigue volando.
golf-would-go-out = Seguro que se va fuera.
golf-would-odds = Green { $green }, cubo { $cube }.
golf-would-tend = Si no se va fuera, suele quedar a { $distance } del green.
golf-would-end =
    Queda { $terrain ->
        [fairway] en la calle
        [trees] entre los árboles
        [sand] en la arena
        [water] en el agua
        [tee] en el tee
        [green] en el green
       *[rough] en el rough
    }, a { $distance } del green.
golf-would-arrive = Te lleva al green.
golf-would-cost-you = Te cuesta un cubo.
golf-would-save-you = Te ahorra un cubo.
golf-would-cost = Le cuesta un cubo a { $name }.
golf-would-save = Le ahorra un cubo a { $name }.
