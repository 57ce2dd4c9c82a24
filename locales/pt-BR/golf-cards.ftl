golf-card-foot-wedge = Chutinho
golf-card-rake = Rastelo
    .aliases = ancinho
golf-card-chainsaw = Motosserra
golf-card-fore = Olha a Bola!
golf-card-mulligan = Não Valeu
golf-card-full-send = Com Tudo
golf-card-gust = Rajada
golf-card-second-wind = Novo Fôlego
    .aliases = fôlego
golf-card-dead-stop = Freada Seca
    .aliases = freada
golf-card-backspin = Backspin
golf-card-topspin = Topspin
golf-card-free-drop = Drop Livre
golf-effect-foot-wedge = Mova sua bola uma casa, mas não para o green.
golf-effect-rake = A areia não segura esta tacada.
golf-effect-chainsaw = As árvores não param esta tacada.
golf-effect-fore = Mova a bola de um rival uma casa, mas não para o green.
golf-effect-mulligan = Anule essa rolagem e role de novo.
golf-effect-full-send = A bola voa esse número de casas e cai.
golf-effect-gust = Guie para a esquerda ou a direita.
golf-effect-second-wind = Os números anteriores são esquecidos, e o voo segue.
golf-effect-dead-stop = A bola cai aqui mesmo.
golf-effect-backspin = A bola volta uma casa, em vez de correr no fairway.
golf-effect-topspin = A bola corre mais uma casa.
golf-effect-free-drop = Devolva um cubo levado neste buraco.
golf-draw-new-card = Compre outra carta.
golf-golfer-diplomat = Diplomata
    .aliases = o diplomata, a diplomata
golf-golfer-walker = Caminhante
    .aliases = o caminhante, a caminhante
golf-golfer-ranger = Guarda-Florestal
    .aliases = guarda
golf-golfer-beachcomber = Caiçara
    .aliases = o caiçara, a caiçara
golf-golfer-shaper = Artista
    .aliases = o artista, a artista
golf-golfer-greenkeeper = Paisagista
    .aliases = o paisagista, a paisagista
golf-golfer-bulldozer = Trator
    .aliases = o trator
golf-golfer-club-pro = Profissional
    .aliases = o profissional, a profissional
golf-golfer-perfectionist = Perfeccionista
    .aliases = o perfeccionista, a perfeccionista
golf-use-walker = Caminhar
golf-use-shaper = Dar efeito
golf-use-greenkeeper = Segurar a bola
golf-use-perfectionist = Rerrolar
golf-power-diplomat = Na lábia, escapa de um cubo por buraco ao jogar para fora.
golf-power-walker = Uma vez por buraco, pode andar uma casa com a bola, após sair do tee e a { $distance } ou mais casas do green.
golf-power-ranger = As árvores nunca param sua bola. Uma vez por buraco, compra uma carta ao terminar a tacada entre elas.
golf-power-beachcomber = Joga da areia como da grama. Uma vez por buraco, compra duas cartas ao parar na areia ou na água.
golf-power-shaper = Uma vez por buraco, pode guiar a bola no ar, após a tacada do tee.
golf-power-greenkeeper = Pode segurar a bola no fairway. Uma vez por buraco, compra uma carta ao parar em um.
golf-power-bulldozer = Empurra bolas por duas casas, e nenhuma bola empurra a sua.
golf-power-club-pro = Compra duas cartas entre os buracos, em vez de uma.
golf-power-perfectionist = Uma vez por buraco, pode rerrolar um dado.
golf-early-power-diplomat = Na lábia, escapa do primeiro cubo de cada buraco.
golf-early-power-walker = Uma vez por buraco, pode andar uma casa com a bola antes da tacada.
golf-early-power-ranger = As árvores nunca param sua bola.
golf-early-power-beachcomber = Joga da areia como da grama.
golf-early-power-shaper = Uma vez por buraco, pode guiar a bola no ar.
golf-early-power-greenkeeper = Pode segurar a bola no fairway.
golf-early-power-bulldozer = Empurra bolas por duas casas, e ninguém empurra a sua.
golf-early-power-club-pro = Compra uma carta a mais por buraco.
golf-starts-with-more =
    Começa com { $count ->
        [0] { $count } cartas
        [one] { $count } carta
       *[other] { $count } cartas
    } a mais.
golf-starts-with-fewer =
    Começa com { $count ->
        [0] { $count } cartas
        [one] { $count } carta
       *[other] { $count } cartas
    } a menos.
golf-hand-golfer = Você joga como **{ $golfer }**.
golf-hand-power-used = Você já usou este poder neste buraco.
golf-hand-card =
    { $card }, { $when ->
        [before] antes da tacada
        [roll] após qualquer rolagem
        [number] após um número
        [flight] no ar
        [landing] na queda
       *[turn] na sua vez
    }:
golf-hand-empty = Você está sem cartas. Vai comprar uma antes de cada buraco.
golf-nudge-whose = A bola de quem?
golf-nudge-own = Para onde vai sua bola?
golf-nudge-rival = Para onde vai a bola de { $name }?
golf-would-give-back = Devolve um cubo.
golf-would-reroll = Rola de novo.
golf-would-fly-on = Segue voando.
golf-would-go-out = Vai para fora, com certeza.
golf-would-odds = Green { $green }, cubo { $cube }.
golf-would-tend = Se ficar em campo, tende a parar a { $distance } do green.
golf-would-end =
    Fica { $terrain ->
        [fairway] no fairway
        [trees] nas árvores
        [sand] na areia
        [water] na água
        [tee] no tee
        [green] no green
       *[rough] no rough
    }, a { $distance } do green.
golf-would-arrive = Leva você ao green.
golf-would-cost-you = Você leva um cubo.
golf-would-save-you = Livra você de um cubo.
golf-would-cost = { $name } leva um cubo.
golf-would-save = Livra { $name } de um cubo.
