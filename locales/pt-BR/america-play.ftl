america-still-to-play = Falta jogar: { $names }
america-in-bag = No saco: { $colors }
america-in-bag-last = No saco: { $colors } (os sete voltam depois desta rolagem)
america-open-sheet = Abrir uma folha
america-open-sheet-further = Abrir uma folha mais abaixo
america-sheet-final = Folha final de { $name }.
america-sheet-hidden = { $name } está jogando no privado, então a folha fica oculta por enquanto.
america-sheet-as-rolled = Folha de { $name }, como estava quando os dados rolaram.
america-key-stripes =
    Listras cinza: não cabe mais nenhum número { $noun ->
        [state] nesse estado
        [prefecture] nessa província
        [country] nesse país
       *[area] nessa área
    }.
america-key-circle = Número circulado tem escudo: os vizinhos o ignoram.
america-button-play = Jogar
america-button-another-region = Outra região
america-button-other-die = Antes o { $die }
america-button-skip = Pular { $die }
america-button-refresh = Atualizar
america-button-done = Pronto
america-button-undo = Desfazer
america-button-confirm-on = Confirmar: sim
america-button-confirm-off = Confirmar: não
america-button-cancel-dupe = Cancelar clone
america-button-sheet = Ver minha folha
america-offer-write-with = { $die } → { $areas } com { $powers }
america-offer-cross = { $area } pelo { $die }
america-fate-skipped = pulado
america-fate-no-place = não sobrou lugar
america-skipped-for-you = Pulei para você, por falta de lugar: { $dice }.
america-where = Onde vai o **{ $die }**?
america-where-first = Onde vai o primeiro **{ $die }**?
america-where-second = Primeira cópia: { $area }. Onde vai o segundo **{ $die }**?
america-pick-region = Escolha antes uma região.
america-fits-nowhere = O **{ $die }** não cabe em lugar nenhum.
america-cross-out =
    Marque um xis em { $noun ->
        [state] um estado { $color } vazio
        [prefecture] uma província vazia do grupo { $color }
        [country] um país { $color } vazio
       *[area] uma área vazia do grupo { $color }
    }.
america-cross-out-any =
    Marque um xis em { $noun ->
        [state] um estado vazio
        [prefecture] uma província vazia
        [country] um país vazio
       *[area] uma área vazia
    }.
america-region-filled =
    Não sobrou { $noun ->
        [state] nenhum estado { $color }
        [prefecture] nenhuma província do grupo { $color }
        [country] nenhum país { $color }
       *[area] nenhuma área do grupo { $color }
    }.
america-map-filled =
    Não sobrou { $noun ->
        [state] nenhum estado vazio
        [prefecture] nenhuma província vazia
        [country] nenhum país vazio
       *[area] nenhuma área vazia
    }.
america-skip-it = Pule o **{ $die }**.
america-rescue =
    Ou anote o dado com { $powers ->
        [guard] um escudo
        [colorChange] uma troca de cor
        [either] um escudo ou uma troca de cor
       *[both] um escudo e uma troca de cor juntos
    }.
america-second-fits-nowhere = O segundo **{ $die }** não cabe em lugar nenhum. Use mais um poder ou cancele o clone.
america-powers-fit-nowhere = Com esses poderes, o **{ $die }** não cabe em lugar nenhum. Use mais um ou desative-os.
america-tip-power =
    { $power ->
        [colorChange] Troca de cor: o dado vai em qualquer região.
        [guard] Escudo: o dado ignora os vizinhos, e eles o ignoram.
       *[dupe] Clone: o dado é anotado duas vezes.
    }
america-tip-touching =
    Entre { $noun ->
        [state] estados vizinhos
        [prefecture] províncias vizinhas
        [country] países vizinhos
       *[area] áreas vizinhas
    }, a diferença máxima é 1.
america-tip-small-numbers =
    Os números pequenos são os que ainda cabem { $noun ->
        [state] no estado
        [prefecture] na província
        [country] no país
       *[area] na área
    }.
america-tap-done = Toque em **Pronto** para encerrar a rolagem, ou em **Desfazer** para mudar.
america-waiting = Pronto! Esperando { $names }.
america-waiting-many = Pronto! Esperando mais de { $count } pessoas.
america-stood = Antes desta rolagem, você estava em **{ $place }** de { $players }, com { $count } xis.
america-stood-joint = Antes desta rolagem, você dividia o **{ $place }** lugar de { $players }, com { $count } xis.
america-not-playing = Você não está nesta partida.
america-die-not-rolled =
    O dado { $color ->
        [orange] laranja
        [blue] azul
        [green] verde
        [yellow] amarelo
        [red] vermelho
        [purple] roxo
       *[wild] coringa
    } não saiu nesta rolagem.
america-die-played = O { $die } já foi jogado.
america-no-such-area = Isso não fica neste mapa.
america-area-crossed = { $area }: já tem um xis ali.
america-area-filled = { $area }: já tem um { $value } ali.
america-out-of-reach =
    { $area } é do grupo { $areaColor }, e o { $die } só vale para { $noun ->
        [state] estados
        [prefecture] províncias
        [country] países
       *[area] áreas
    } do grupo { $color }.
america-clash = { $area } não aceita um { $value }.
america-clash-neighbor = { $area } tem um { $value }.
america-clash-rule = Entre vizinhos, a diferença máxima é 1.
america-same-area-twice =
    O clone pede { $noun ->
        [state] dois estados
        [prefecture] duas províncias
        [country] dois países
       *[area] duas áreas
    } diferentes, e não { $area } duas vezes.
america-already-wild = O coringa já vai em qualquer região, então não usa troca de cor.
america-power-absent =
    Esta partida não tem { $power ->
        [colorChange] trocas de cor
        [guard] escudos
       *[dupe] clones
    }.
america-power-spent =
    Você não tem mais { $power ->
        [colorChange] trocas de cor
        [guard] escudos
       *[dupe] clones
    }.
america-one-guard-left = Você só tem mais um escudo.
america-must-write = Se o dado cabe em algum lugar, tem que ser anotado.
america-must-cross = Só dá para pular um dado quando todos os lugares dele estão preenchidos.
america-nothing-to-undo = Não há o que desfazer. Só dá para voltar um dado até aparecer a próxima rolagem; ative **Confirmar** para ela esperar por você.
america-one-die-left = Ainda falta jogar o { $die }.
america-two-dice-left = Ainda falta jogar o { $first } e o { $second }.
america-roll-finished = Você terminou esta rolagem; a próxima vem quando todo mundo terminar.
america-dice-played = Você já jogou os dois dados: `/america done` encerra a rolagem.
america-fits-in = O { $die } cabe em: { $areas }.
america-cross-instead = O { $die } não cabe em lugar nenhum: `/america cross` { $areas }.
america-skip-instead = Pule o { $die } com `/america skip`.
america-or-use = Ou use { $powers }.
america-no-guards-or-dupes = Esta partida não tem escudos nem clones.
america-guard-dupe-alone =
    `guard-dupe` dá escudo à segunda cópia, então precisa de { $noun ->
        [state] um estado
        [prefecture] uma província
        [country] um país
       *[area] uma área
    } em `dupe`.
america-unknown-die = “{ $typed }” não é um dos dados.
america-unknown-area =
    Não conheço { $noun ->
        [state] o estado
        [prefecture] a província
        [country] o país
       *[area] a área
    } “{ $typed }”. Digite o nome ou a sigla que aparece na sua folha.
america-which-die = Os dois dados servem. Qual deles?
america-needs = gasta { $powers }

america-region-unnamed =
    { $color ->
        [orange] Região laranja
        [blue] Região azul
        [green] Região verde
        [yellow] Região amarela
        [red] Região vermelha
       *[purple] Região roxa
    }
