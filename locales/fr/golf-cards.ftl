golf-card-foot-wedge = Coup de pied
golf-card-rake = Râteau
golf-card-chainsaw = Tronçonneuse
golf-card-fore = Gare devant !
golf-card-mulligan = Mulligan
golf-card-full-send = Plein pot
golf-card-gust = Rafale
golf-card-second-wind = Second souffle
golf-card-dead-stop = Arrêt net
golf-card-backspin = Rétro
golf-card-topspin = Lift
golf-card-free-drop = Drop gratuit
golf-effect-foot-wedge = Décale ta balle d'une case, sauf sur le green.
golf-effect-rake = Le sable ne freine pas ce coup.
golf-effect-chainsaw = Les arbres n'arrêtent pas ce coup.
golf-effect-fore = Décale une balle adverse d'une case, sauf sur le green.
golf-effect-mulligan = Annule ce lancer et relance.
golf-effect-full-send = Vole d'autant de cases, puis atterris.
golf-effect-gust = Vire à gauche ou à droite.
golf-effect-second-wind = Les chiffres d'avant sont oubliés : le vol continue.
golf-effect-dead-stop = Atterris ici même.
golf-effect-backspin = Recule d'une case, sans rouler sur le fairway.
golf-effect-topspin = Roule une case plus loin.
golf-effect-free-drop = Rends un cube pris sur ce trou.
golf-draw-new-card = Pioche une nouvelle carte.
golf-golfer-diplomat = Diplomate
    .aliases = le diplomate, la diplomate
golf-golfer-walker = Marcheur
    .aliases = le marcheur, marcheuse
golf-golfer-ranger = Forestier
    .aliases = le forestier, forestière
golf-golfer-beachcomber = Plagiste
    .aliases = le plagiste, la plagiste
golf-golfer-shaper = Virtuose
    .aliases = le virtuose, la virtuose
golf-golfer-greenkeeper = Jardinier
    .aliases = le jardinier, jardinière
golf-golfer-bulldozer = Bulldozer
    .aliases = le bulldozer
golf-golfer-club-pro = Pro du club
    .aliases = le pro du club, pro
golf-golfer-perfectionist = Perfectionniste
    .aliases = le perfectionniste, la perfectionniste
golf-use-walker = Marcher
golf-use-shaper = Virer
golf-use-greenkeeper = Freiner
golf-use-perfectionist = Relancer
golf-power-diplomat = Négocie pour s'éviter un cube de hors limites par trou.
golf-power-walker = Peut décaler sa balle d'une case une fois par trou, après le départ et à { $distance } cases ou plus du green.
golf-power-ranger = Ignore les arbres. Une fois par trou, pioche une carte en y finissant un coup.
golf-power-beachcomber = Joue du sable comme de l'herbe. Une fois par trou, pioche deux cartes en finissant dans le sable ou l'eau.
golf-power-shaper = Peut virer en vol une fois par trou, après le coup de départ.
golf-power-greenkeeper = Peut refuser de rouler sur le fairway. Une fois par trou, pioche une carte en y finissant un coup.
golf-power-bulldozer = Pousse les balles de deux cases, et aucune ne pousse la sienne.
golf-power-club-pro = Pioche deux cartes au lieu d'une entre les trous.
golf-power-perfectionist = Peut relancer un dé, une fois par trou.
golf-early-power-diplomat = Négocie pour s'éviter le premier cube de chaque trou.
golf-early-power-walker = Peut décaler sa balle d'une case avant un coup, une fois par trou.
golf-early-power-ranger = Ignore les arbres.
golf-early-power-beachcomber = Joue du sable comme de l'herbe.
golf-early-power-shaper = Peut virer en vol, une fois par trou.
golf-early-power-greenkeeper = Peut refuser de rouler sur le fairway.
golf-early-power-bulldozer = Pousse les balles de deux cases, et rien ne pousse la sienne.
golf-early-power-club-pro = Pioche une carte de plus à chaque trou.
golf-starts-with-more =
    Commence avec { $count ->
        [one] { $count } carte
       *[other] { $count } cartes
    } de plus.
golf-starts-with-fewer =
    Commence avec { $count ->
        [one] { $count } carte
       *[other] { $count } cartes
    } de moins.
golf-hand-golfer = Tu incarnes **le { $golfer }**.
golf-hand-power-used = Tu as déjà utilisé ce pouvoir sur ce trou.
golf-hand-card =
    { $card }, { $when ->
        [before] avant un coup
        [roll] après un lancer
        [number] après un chiffre
        [flight] en vol
        [landing] à l'atterrissage
       *[turn] à ton tour
    } :
golf-hand-empty = Tu n'as aucune carte. Tu en pioches une avant chaque trou.
golf-nudge-whose = La balle de qui ?
golf-nudge-own = Où décaler ta balle ?
golf-nudge-rival = Où décaler la balle de { $name } ?
golf-would-give-back = Rend un cube.
golf-would-reroll = Relance le dé.
golf-would-fly-on = Le vol continue.
golf-would-go-out = Hors limites à coup sûr.
golf-would-odds = Green { $green }, cube { $cube }.
golf-would-tend = Sans sortir, finit à environ { $distance } du green.
golf-would-end =
    Finit { $terrain ->
        [fairway] sur le fairway
        [trees] dans les arbres
        [sand] dans le sable
        [water] dans l'eau
        [tee] sur le départ
        [green] sur le green
       *[rough] dans le rough
    }, à { $distance } du green.
golf-would-arrive = T'amène au green.
golf-would-cost-you = Te coûte un cube.
golf-would-save-you = T'évite un cube.
golf-would-cost = Coûte un cube à { $name }.
golf-would-save = Évite un cube à { $name }.
