golf-told-card = Joga *{ $card }*.
golf-told-power = Usa o poder de { $golfer }.
golf-told-rolls = { $club }: { $faces }.
golf-told-sand = A areia engole a primeira rolagem.
golf-told-tree = O ▲ pega numa árvore.
golf-told-fails = O { $number } não supera o { $best }.
golf-told-dots = Os pingos encerram a tacada.
golf-told-lands =
    Cai { $terrain ->
        [fairway] no fairway
        [trees] nas árvores
        [sand] na areia
        [water] na água
        [tee] no tee
        [green] no green
       *[rough] no rough
    }.
golf-told-out = Voa para fora de campo.
golf-told-rolls-on =
    { $terrain ->
        [fairway] Segue correndo.
        [trees] Corre para as árvores.
        [sand] Corre para a areia.
        [water] Corre para a água.
        [tee] Corre para o tee.
        [green] Corre para o green.
       *[rough] Corre para o rough.
    }
golf-told-spins =
    Com o efeito, vai { $terrain ->
        [fairway] para o fairway
        [trees] para as árvores
        [sand] para a areia
        [water] para a água
        [tee] para o tee
        [green] para o green
       *[rough] para o rough
    }.
golf-told-moves =
    Vai { $terrain ->
        [fairway] para o fairway
        [trees] para as árvores
        [sand] para a areia
        [water] para a água
        [tee] para o tee
        [green] para o green
       *[rough] para o rough
    }.
golf-told-pushes =
    Empurra a bola de { $name } { $terrain ->
        [fairway] para o fairway
        [trees] para as árvores
        [sand] para a areia
        [water] para a água
        [tee] para o tee
        [green] para o green
       *[rough] para o rough
    }.
golf-told-pushes-again =
    Empurra de novo, { $terrain ->
        [fairway] para o fairway
        [trees] para as árvores
        [sand] para a areia
        [water] para a água
        [tee] para o tee
        [green] para o green
       *[rough] para o rough
    }.
golf-told-cube = Isso custa um cubo.
golf-told-rival-cube = { $name } leva um cubo.
golf-told-pardon = Para Diplomata, sai de graça.
golf-told-finds =
    Acha { $count ->
        [0] { $count } cartas
        [one] { $count } carta
       *[other] { $count } cartas
    } por ali.
golf-told-home = Chegou!
golf-told-rival-home = Com isso, { $name } chega ao green.
