golf-hint-lay = Pon la loseta { $tile } en el hueco { $slot }, girada como se ve.
golf-hint-green = Pon el green en { $hex }.
golf-hint-aim =
    Apunta al { $direction ->
        [east] este
        [north-east] noreste
        [north-west] noroeste
        [west] oeste
        [south-west] suroeste
       *[south-east] sureste
    } con tu { $club }.
golf-hint-fly = Déjala volar.
golf-hint-roll = Tira una vez.
golf-hint-steer =
    { $side ->
        [left] Gira a la izquierda.
        [right] Gira a la derecha.
       *[straight] Sigue recto.
    }
golf-hint-card = Juega { $card }.
golf-hint-power = Usa el poder de tu golfista: { $power }.
golf-hint-nudge =
    Mueve tu bola al { $direction ->
        [east] este
        [north-east] noreste
        [north-west] noroeste
        [west] oeste
        [south-west] suroeste
       *[south-east] sureste
    }.
golf-hint-nudge-rival =
    Juega { $card } sobre la bola de { $name }, hacia el { $direction ->
        [east] este
        [north-east] noreste
        [north-west] noroeste
        [west] oeste
        [south-west] suroeste
       *[south-east] sureste
    }.
golf-hint-accept = Acepta el golpe.

golf-why-terrain =
    Tiene { $terrain ->
        [trees] árboles
        [sand] arena
       *[water] agua
    }, algo que a tu golfista le molesta menos que al resto.
golf-why-onward = Alarga el hoyo y lo aleja del tee.
golf-why-green =
    Está a { $distance ->
        [one] { $distance } casilla
       *[other] { $distance } casillas
    } del tee y, de los lugares razonables, es el que más te conviene.

golf-why-fly = Parar entre tiradas no te serviría de casi nada.
golf-why-roll = Tirada a tirada, podrás usar una carta en el momento justo.
golf-why-roll-for-card = Tirada a tirada, podrás usar { $card } en el momento justo.
golf-why-roll-for-power = Tirada a tirada, podrás usar tu poder en el momento justo.
golf-why-home = Ya estás en el green.
golf-why-accept = Nada de lo que tienes lo mejora tanto como para gastarlo ahora.

golf-why-free-drop = Devuelve un cubo, y cada cubo es un punto.
golf-why-mulligan = En promedio, una nueva tirada sale mejor que esta.
golf-why-chainsaw = Los árboles podían detener tu mejor golpe; así ya no.
golf-why-gust = Es probable que la bola acabe mejor por ahí que siguiendo recto.
golf-why-keep-flying = La bola sigue volando, y eso promete más que caer aquí.
golf-why-arrives = Lleva tu bola al green.
golf-why-sinks = Manda al agua la bola de { $name }, y eso le cuesta un cubo.
golf-why-saves = Te ahorra un cubo.
golf-why-fore = Las bolas quedan más a tu favor en la carrera al green.
golf-why-better-shot =
    Desde ahí tienes mejor golpe, a { $distance ->
        [one] { $distance } casilla
       *[other] { $distance } casillas
    } del green.
golf-why-better-placed =
    Te deja en mejor posición, a { $distance ->
        [one] { $distance } casilla
       *[other] { $distance } casillas
    } del green.
