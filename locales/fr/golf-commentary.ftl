golf-told-card = Joue *{ $card }*.
golf-told-power = Use de son pouvoir de { $golfer }.
golf-told-rolls = { $club } : { $faces }.
golf-told-sand = Le sable avale le premier lancer.
golf-told-tree = Le ▲ accroche un arbre.
golf-told-fails = Le { $number } ne bat pas le { $best }.
golf-told-dots = Les points finissent le coup.
golf-told-lands =
    Atterrit { $terrain ->
        [fairway] sur le fairway
        [trees] dans les arbres
        [sand] dans le sable
        [water] dans l'eau
        [tee] sur le départ
        [green] sur le green
       *[rough] dans le rough
    }.
golf-told-out = Sort des limites.
golf-told-rolls-on =
    { $terrain ->
        [fairway] Roule encore.
        [trees] Roule dans les arbres.
        [sand] Roule dans le sable.
        [water] Roule dans l'eau.
        [tee] Roule sur le départ.
        [green] Roule sur le green.
       *[rough] Roule dans le rough.
    }
golf-told-spins =
    L'effet l'emmène { $terrain ->
        [fairway] sur le fairway
        [trees] dans les arbres
        [sand] dans le sable
        [water] dans l'eau
        [tee] sur le départ
        [green] sur le green
       *[rough] dans le rough
    }.
golf-told-moves =
    Passe { $terrain ->
        [fairway] sur le fairway
        [trees] dans les arbres
        [sand] dans le sable
        [water] dans l'eau
        [tee] sur le départ
        [green] sur le green
       *[rough] dans le rough
    }.
golf-told-pushes =
    Pousse la balle de { $name } { $terrain ->
        [fairway] sur le fairway
        [trees] dans les arbres
        [sand] dans le sable
        [water] dans l'eau
        [tee] sur le départ
        [green] sur le green
       *[rough] dans le rough
    }.
golf-told-pushes-again =
    La pousse encore, { $terrain ->
        [fairway] sur le fairway
        [trees] dans les arbres
        [sand] dans le sable
        [water] dans l'eau
        [tee] sur le départ
        [green] sur le green
       *[rough] dans le rough
    }.
golf-told-cube = Ça coûte un cube.
golf-told-rival-cube = Ça coûte un cube à { $name }.
golf-told-pardon = Ça ne coûte rien au Diplomate.
golf-told-finds =
    Y trouve { $count ->
        [one] { $count } carte
       *[other] { $count } cartes
    }.
golf-told-home = Au green !
golf-told-rival-home = Voilà { $name } au green.
