golf-told-card = Juega *{ $card }*.
golf-told-power = Usa su poder de { $golfer }.
golf-told-rolls = { $club }: { $faces }.
golf-told-sand = La arena se traga la primera tirada.
golf-told-tree = El ▲ da en un árbol.
golf-told-fails = El { $number } no supera al { $best }.
golf-told-dots = Los puntos terminan el golpe.
golf-told-lands =
    Cae { $terrain ->
        [fairway] en la calle
        [trees] entre los árboles
        [sand] en la arena
        [water] en el agua
        [tee] en el tee
        [green] en el green
       *[rough] en el rough
    }.
golf-told-out = Se va fuera de límites.
golf-told-rolls-on =
    { $terrain ->
        [fairway] Sigue rodando.
        [trees] Rueda hasta los árboles.
        [sand] Rueda hasta la arena.
        [water] Rueda hasta el agua.
        [tee] Rueda hasta el tee.
        [green] Rueda hasta el green.
       *[rough] Rueda hasta el rough.
    }
golf-told-spins =
    El efecto la lleva { $terrain ->
        [fairway] a la calle
        [trees] a los árboles
        [sand] a la arena
        [water] al agua
        [tee] al tee
        [green] al green
       *[rough] al rough
    }.
golf-told-moves =
    Pasa { $terrain ->
        [fairway] a la calle
        [trees] a los árboles
        [sand] a la arena
        [water] al agua
        [tee] al tee
        [green] al green
       *[rough] al rough
    }.
golf-told-pushes =
    Empuja la bola de { $name } { $terrain ->
        [fairway] a la calle
        [trees] a los árboles
        [sand] a la arena
        [water] al agua
        [tee] al tee
        [green] al green
       *[rough] al rough
    }.
golf-told-pushes-again =
    La empuja otra vez, { $terrain ->
        [fairway] a la calle
        [trees] a los árboles
        [sand] a la arena
        [water] al agua
        [tee] al tee
        [green] al green
       *[rough] al rough
    }.
golf-told-cube = Eso cuesta un cubo.
golf-told-rival-cube = Eso le cuesta un cubo a { $name }.
golf-told-pardon = Como es Cónsul, le sale gratis.
golf-told-finds =
    Ahí encuentra { $count ->
        [one] { $count } carta
       *[other] { $count } cartas
    }.
golf-told-home = ¡Llegó!
golf-told-rival-home = Con eso, { $name } llega al green.
