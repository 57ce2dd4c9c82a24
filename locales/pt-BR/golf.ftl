golf-name = Roll In One
golf-pitch = Golfe com dados, para 1 a 5. Escolha um taco, role até a bola cair e chegue primeiro ao green.
golf-tie-break = No empate, vence quem levou menos cubos.
golf-lobby-holes =
    { $count ->
        [0] { $count } buracos
        [one] { $count } buraco
       *[other] { $count } buracos
    }
golf-lobby-random = Os buracos já vêm montados
golf-score-points =
    { $count ->
        [0] { $count } pontos
        [one] { $count } ponto
       *[other] { $count } pontos
    }
golf-score-level = par exato
golf-score-over = { $count } acima do par
golf-score-under = { $count } abaixo do par
golf-standings-score = Contra o par
golf-standings-holes-in-one = Holes-in-one
golf-standings-favorite-club = Taco favorito
golf-standings-scored-games = Valem as pontuações de partidas solo de duração padrão com `course:random`.
golf-entry = { $label }: { $text }
golf-steered =
    { $label } { $side ->
        [left] à esquerda
        [right] à direita
       *[straight] em frente
    }
golf-club-putter = Putter
    .aliases = putt
golf-club-wedge = Wedge
golf-club-9-iron = Ferro 9
    .aliases = f9, ferro nove
golf-club-6-iron = Ferro 6
    .aliases = f6, ferro seis
golf-club-4-iron = Ferro 4
    .aliases = f4, ferro quatro
golf-club-wood = Madeira
    .aliases = driver
golf-face-dots =
    { $count ->
        [0] { $count } pingos
        [one] { $count } pingo
       *[other] { $count } pingos
    }
golf-face-carry = voo
golf-face-curve = curva
golf-direction-east = Leste
golf-direction-north-east = Nordeste
golf-direction-north-west = Noroeste
golf-direction-west = Oeste
golf-direction-south-west = Sudoeste
golf-direction-south-east = Sudeste
golf-compass-east = L
golf-compass-north-east = NE
golf-compass-north-west = NO
golf-compass-west = O
golf-compass-south-west = SO
golf-compass-south-east = SE
golf-side-left = Esquerda
    .aliases = esq
golf-side-straight = Reto
    .aliases = em frente, frente
golf-side-right = Direita
    .aliases = dir
golf-ball-blue = a bola azul
    .aliases = azul, bola azul
golf-ball-red = a bola vermelha
    .aliases = vermelha, vermelho, bola vermelha
golf-ball-yellow = a bola amarela
    .aliases = amarela, amarelo, bola amarela
golf-ball-purple = a bola roxa
    .aliases = roxa, roxo, bola roxa
golf-ball-white = a bola branca
    .aliases = branca, branco, bola branca
golf-ground =
    { $terrain ->
        [fairway] fairway
        [trees] árvores
        [sand] areia
        [water] água
        [tee] tee
        [green] green
       *[rough] rough
    }
golf-tile-avenue = Alameda
golf-tile-meadow = Campina
golf-tile-pond = Laguinho
golf-tile-lake = Lagoa
golf-tile-creek = Riacho
golf-tile-island = Ilha
golf-tile-beach = Praia
golf-tile-bunker = Banca
golf-tile-gateway = Porteira
golf-tile-dunes = Dunas
golf-tile-pot-hole = Cratera
golf-tile-grove = Bosque
golf-tile-forest = Floresta
golf-tile-dogleg = Esquina
golf-tile-elbow = Cotovelo
golf-tile-fork = Forquilha
golf-tile-heath = Cerrado
golf-tile-willows = Salgueiros
golf-tile-narrows = Gargalo
