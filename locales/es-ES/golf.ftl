golf-name = Roll In One
golf-pitch = Golf con dados, de 1 a 5. Elige un palo, tira hasta que caiga la bola y llega al green antes que nadie.
golf-tie-break = Si hay empate, gana quien recibió menos cubos.
golf-lobby-holes =
    { $count ->
        [one] { $count } hoyo
       *[other] { $count } hoyos
    }
golf-lobby-random = Hoyos al azar
golf-score-points =
    { $count ->
        [one] { $count } punto
       *[other] { $count } puntos
    }
golf-score-level = par
golf-score-over = { $count } sobre par
golf-score-under = { $count } bajo par
golf-standings-score = Respecto al par
golf-standings-holes-in-one = Hoyos en uno
golf-standings-favorite-club = Palo favorito
golf-standings-scored-games = Puntúan las partidas en solitario de duración normal con `course:random`.
golf-entry = { $label }: { $text }
golf-steered =
    { $label } { $side ->
        [left] a la izquierda
        [right] a la derecha
       *[straight] en línea recta
    }

golf-club-putter = Putter
golf-club-wedge = Wedge
    .aliases = cuña
golf-club-9-iron = Hierro 9
    .aliases = h9, hierro nueve
golf-club-6-iron = Hierro 6
    .aliases = h6, hierro seis
golf-club-4-iron = Hierro 4
    .aliases = h4, hierro cuatro
golf-club-wood = Madera
golf-face-dots =
    { $count ->
        [one] { $count } punto
       *[other] { $count } puntos
    }
golf-face-carry = vuelo
golf-face-curve = curva

golf-direction-east = Este
golf-direction-north-east = Noreste
    .aliases = nordeste
golf-direction-north-west = Noroeste
golf-direction-west = Oeste
golf-direction-south-west = Suroeste
    .aliases = sudoeste
golf-direction-south-east = Sureste
    .aliases = sudeste
golf-compass-east = E
golf-compass-north-east = NE
golf-compass-north-west = NO
golf-compass-west = O
golf-compass-south-west = SO
golf-compass-south-east = SE
golf-side-left = Izquierda
    .aliases = izq
golf-side-straight = Recto
    .aliases = de frente
golf-side-right = Derecha
    .aliases = der, dcha

golf-ball-blue = la bola azul
    .aliases = azul
golf-ball-red = la bola roja
    .aliases = roja, rojo
golf-ball-yellow = la bola amarilla
    .aliases = amarilla, amarillo
golf-ball-purple = la bola morada
    .aliases = morada, morado, violeta
golf-ball-white = la bola blanca
    .aliases = blanca, blanco
golf-ground =
    { $terrain ->
        [fairway] calle
        [trees] árboles
        [sand] arena
        [water] agua
        [tee] tee
        [green] green
       *[rough] rough
    }

golf-tile-avenue = Alameda
golf-tile-meadow = Pradera
golf-tile-pond = Estanque
golf-tile-lake = Lago
golf-tile-creek = Arroyo
golf-tile-island = Isla
golf-tile-beach = Playa
golf-tile-bunker = Búnker
golf-tile-gateway = Portal
golf-tile-dunes = Dunas
golf-tile-pot-hole = Pozo
golf-tile-grove = Arboleda
golf-tile-forest = Bosque
golf-tile-dogleg = Recodo
golf-tile-elbow = Codo
golf-tile-fork = Horquilla
golf-tile-heath = Matorral
golf-tile-willows = Sauces
golf-tile-narrows = Estrecho
