golf-picture-name = ROLL IN ONE
golf-picture-par = Par { $par }
golf-picture-to-play = Vez de { $name }
golf-picture-to-build = { $name } monta
golf-picture-aims = { $name } mira: { $club }
golf-picture-hole-complete = Buraco concluído
golf-picture-stopped = Jogo interrompido
golf-picture-fairway = Fairway
golf-picture-rough = Rough
golf-picture-trees = Árvores
golf-picture-sand = Areia
golf-picture-water = Água
golf-picture-tee = Tee
golf-picture-green = Green
golf-picture-out = Fora
golf-picture-choose-both = Escolha uma direção e um taco
golf-picture-choose-club = Escolha um taco
golf-picture-in-air = No ar
golf-picture-beat = Supere { $number }
golf-picture-left = saiu
golf-picture-to-go =
    { $distance ->
        [0] faltam { $distance }
        [one] falta { $distance }
       *[other] faltam { $distance }
    }
golf-picture-on-tee = no tee
golf-picture-home = chegou { $place }
golf-picture-home-in = chegou em { $shots }
golf-picture-played =
    { $shots ->
        [0] { $shots } tacadas
        [one] { $shots } tacada
       *[other] { $shots } tacadas
    }
golf-picture-scorecard = Placar
golf-picture-final = Final
golf-picture-after = Após { $played } de { $holes }
golf-picture-row-hole = Buraco
golf-picture-row-par = Par
golf-picture-row-shots = Tacadas
golf-picture-score = Pontos
golf-picture-total = Total
golf-picture-scoring-alone = Tacadas + cubos, contra o par
golf-picture-scoring = Rivais à frente + cubos. Menos vence.
golf-picture-first-home = 1º a chegar
golf-picture-cube = Penalidade
golf-picture-clubs = Tacos e campo
golf-picture-die = d{ $sides }
golf-key-number = Número
golf-key-number-effect = Voa 1. Não é o novo maior? Cai.
golf-key-carry = Voo
golf-key-carry-effect = Voa 1. Role de novo.
golf-key-curve = Curva
golf-key-curve-effect = Guie, voe 1 e role de novo.
golf-key-dots = Pingos
golf-key-dots-effect = Voa 1 por pingo e cai.
golf-key-triangle = Triângulo
golf-key-triangle-effect = Sobre árvores, cai na hora.
golf-key-out = Fora de campo
golf-key-out-effect = Fim da tacada. Leve um cubo.
golf-key-fairway-effect = Caiu aqui, corre mais 1.
golf-key-rough-effect = A bola fica onde cai.
golf-key-trees-effect = Um triângulo derruba a bola.
golf-key-sand-effect = Anula a 1ª rolagem, salvo com Wedge.
golf-key-water-effect = Parou aqui, leva um cubo.
golf-key-green-effect = Pare aqui para fechar o buraco.
