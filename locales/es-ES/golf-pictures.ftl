golf-picture-name = ROLL IN ONE
golf-picture-par = Par { $par }
golf-picture-to-play = Juega { $name }
golf-picture-to-build = Construye { $name }
golf-picture-aims = { $name }: { $club }
golf-picture-hole-complete = Hoyo terminado
golf-picture-stopped = Partida detenida
golf-picture-fairway = Calle
golf-picture-rough = Rough
golf-picture-trees = Árboles
golf-picture-sand = Arena
golf-picture-water = Agua
golf-picture-tee = Tee
golf-picture-green = Green
golf-picture-out = Fuera
golf-picture-choose-both = Elige dirección y palo
golf-picture-choose-club = Elige un palo
golf-picture-in-air = En el aire
golf-picture-beat = Supera { $number }
golf-picture-left = baja
golf-picture-to-go =
    { $distance ->
        [one] falta { $distance }
       *[other] faltan { $distance }
    }
golf-picture-on-tee = en el tee
golf-picture-home = llegó { $place }
golf-picture-home-in = llegó en { $shots }
golf-picture-played =
    { $shots ->
        [one] { $shots } golpe
       *[other] { $shots } golpes
    }

golf-picture-scorecard = Tarjeta
golf-picture-final = Final
golf-picture-after = Tras { $played } de { $holes }
golf-picture-row-hole = Hoyo
golf-picture-row-par = Par
golf-picture-row-shots = Golpes
golf-picture-score = Puntos
golf-picture-total = Total
golf-picture-scoring-alone = Golpes + cubos, contra el par
golf-picture-scoring = Rivales delante + cubos. Menos es mejor.
golf-picture-first-home = Llegó primero
golf-picture-cube = Cubo (castigo)

golf-picture-clubs = Palos y campo
golf-picture-die = d{ $sides }
golf-key-number = Número
golf-key-number-effect = Avanza 1. ¿No es el más alto? Cae.
golf-key-carry = Vuelo
golf-key-carry-effect = Avanza 1 y tira otra vez.
golf-key-curve = Curva
golf-key-curve-effect = Dirige, avanza 1 y tira otra vez.
golf-key-dots = Puntos
golf-key-dots-effect = Avanza 1 por punto y cae.
golf-key-triangle = Triángulo
golf-key-triangle-effect = Sobre árboles, cae ahí mismo.
golf-key-out = Fuera de límites
golf-key-out-effect = Fin del golpe. Recibes un cubo.
golf-key-fairway-effect = Si cae aquí, rueda 1 más.
golf-key-rough-effect = La bola se queda donde cae.
golf-key-trees-effect = Un triángulo derriba la bola.
golf-key-sand-effect = Anula la 1.ª tirada, salvo Wedge.
golf-key-water-effect = Si para aquí, recibes un cubo.
golf-key-green-effect = Si para aquí, terminas el hoyo.
