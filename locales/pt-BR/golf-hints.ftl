golf-hint-lay = Ponha a peça { $tile } no espaço { $slot }, girada como na imagem.
golf-hint-green = Ponha o green em { $hex }.
golf-hint-aim =
    Mire para { $direction ->
        [east] leste
        [north-east] nordeste
        [north-west] noroeste
        [west] oeste
        [south-west] sudoeste
       *[south-east] sudeste
    } com { $club }.
golf-hint-fly = Manda ver.
golf-hint-roll = Role uma vez.
golf-hint-steer =
    { $side ->
        [left] Guie para a esquerda.
        [right] Guie para a direita.
       *[straight] Siga reto.
    }
golf-hint-card = Jogue { $card }.
golf-hint-power = Use seu poder de golfista: { $power }.
golf-hint-nudge =
    Mova sua bola para { $direction ->
        [east] leste
        [north-east] nordeste
        [north-west] noroeste
        [west] oeste
        [south-west] sudoeste
       *[south-east] sudeste
    }.
golf-hint-nudge-rival =
    Jogue { $card } na bola de { $name }, para { $direction ->
        [east] leste
        [north-east] nordeste
        [north-west] noroeste
        [west] oeste
        [south-west] sudoeste
       *[south-east] sudeste
    }.
golf-hint-accept = Aceite a tacada.
golf-why-terrain =
    Tem { $terrain ->
        [trees] árvores
        [sand] areia
       *[water] água
    }, o que atrapalha menos seu golfista do que os outros.
golf-why-onward = Leva o buraco adiante, para longe do tee.
golf-why-green =
    Fica a { $distance ->
        [0] { $distance } casas
        [one] { $distance } casa
       *[other] { $distance } casas
    } do tee e, dos lugares prováveis, é o melhor para você.
golf-why-fly = Parar entre as rolagens não renderia quase nada.
golf-why-roll = Rolando aos poucos, dá para usar uma carta na hora certa.
golf-why-roll-for-card = Rolando aos poucos, dá para usar { $card } na hora certa.
golf-why-roll-for-power = Rolando aos poucos, dá para usar seu poder de golfista na hora certa.
golf-why-home = Você chegou.
golf-why-accept = Nada do que você tem ajuda o bastante para valer a pena agora.
golf-why-free-drop = Devolve um cubo, e cada cubo é um ponto.
golf-why-mulligan = Na média, uma nova rolagem sai melhor que esta.
golf-why-chainsaw = As árvores poderiam parar sua melhor tacada, e assim não podem.
golf-why-gust = A bola tende a parar melhor por ali do que seguindo reto.
golf-why-keep-flying = Mantém a bola no ar, o que tende a ser melhor do que cair aqui.
golf-why-arrives = Leva sua bola ao green.
golf-why-sinks = Joga na água a bola de { $name }, que leva um cubo.
golf-why-saves = Livra você de um cubo.
golf-why-fore = As bolas ficam melhores para você na corrida até o green.
golf-why-better-shot =
    Dali sua tacada é melhor, a { $distance ->
        [0] { $distance } casas
        [one] { $distance } casa
       *[other] { $distance } casas
    } do green.
golf-why-better-placed =
    Deixa você em posição melhor, a { $distance ->
        [0] { $distance } casas
        [one] { $distance } casa
       *[other] { $distance } casas
    } do green.
