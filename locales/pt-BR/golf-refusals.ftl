golf-refused-not-playing = Você não está nesta partida.
golf-refused-not-your-turn = Não é sua vez: a mesa está esperando { $name }.
golf-refused-not-now = Agora não.
golf-now-tiles = O buraco está sendo montado: `/golf tile` põe uma peça, `/golf green` conclui e `/golf surprise` faz tudo.
golf-now-green = Falta o green do buraco: `/golf green` ou `/golf surprise`.
golf-now-aim = `/golf roll` dá a tacada que está na mira, e `/golf shot` troca por outra.
golf-now-flight = Sua bola está no ar, com taco e mira definidos: `/golf roll`.
golf-now-curve = Você tirou uma curva: `/golf steer` para a esquerda, a direita ou reto.
golf-now-outcome = Sua tacada acabou: aceite com `/golf accept` ou mude com `/golf card`.
golf-refused-tile-not-offered = Essa peça não está disponível. A imagem mostra quais estão.
golf-refused-slot-not-free = A peça vai num dos espaços com letra, encostada em outra já posta.
golf-refused-too-many-tiles = Um buraco tem no máximo quatro peças. Ponha o green com `/golf green`.
golf-refused-too-few-tiles = Ponha pelo menos duas peças antes do green.
golf-refused-nothing-laid = Nenhuma peça foi posta ainda.
golf-refused-green-off-course = O green vai numa casa do campo.
golf-refused-green-too-close = Essa casa fica a { $distance } do tee, e o green precisa ficar a pelo menos 6.
golf-refused-putter-in-sand = O Putter nunca sairia da areia, que engole a única rolagem dele. O Wedge ignora a areia.
golf-refused-not-aimed = Escolha antes um taco e uma direção: `/golf shot`.
golf-refused-nothing-to-plan = Você não tem tacada para planejar agora.
golf-refused-not-held = Você não tem { $card }. Você tem { $held }.
golf-refused-none-held = Você não tem { $card }. Sua mão está vazia.
golf-refused-wrong-moment =
    { $card } se usa { $when ->
        [before] antes da tacada
        [roll] após qualquer rolagem
        [number] após um número
        [flight] com a bola no ar
        [landing] quando a bola cai
        [fairway] quando a bola cai no fairway
       *[turn] na sua vez
    }.
golf-refused-power-used = Você já usou seu poder neste buraco. Ele volta no próximo.
golf-refused-on-tee = Seu poder só funciona depois que a bola sai do tee.
golf-refused-too-near = Caminhante só anda a { $distance } ou mais casas do green.
golf-refused-passive = Seu poder de { $golfer } funciona sozinho.
golf-refused-needs-target = { $card } precisa de `target`: a bola de quem?
golf-refused-needs-direction = { $card } precisa de `direction`, como nordeste.
golf-refused-needs-side = { $card } precisa de `direction`: esquerda ou direita.
golf-refused-bad-target = Olha a Bola! precisa de um rival com a bola em campo.
golf-refused-bad-target-bulldozer = Olha a Bola! precisa de um rival com a bola em campo, e a do Trator nunca se mexe.
golf-refused-blocked-green = Não dá para mover uma bola para o green assim.
golf-refused-blocked-edge = Não dá para mover uma bola para fora de campo.
golf-refused-no-effect = { $card } não mudaria nada agora, então continua com você.
