america-name = Rolling America
america-pitch = Todos anotam os mesmos dados, cada um no seu mapa. Vizinhos diferem em até 1, e vence quem tiver menos xis.
america-tie-break = No empate, vence quem gastou menos poderes.
america-crosses = { $count } xis
america-score-name = Xis
america-scored-games = Valem as pontuações de partidas sem regras da casa nem dicas.
america-roll = Rodada { $round } de { $rounds }, rolagem { $roll } de { $rolls }
america-color-orange = laranja
america-color-blue = azul
america-color-green = verde
america-color-yellow = amarelo
    .aliases = amarela
america-color-red = vermelho
    .aliases = vermelha
america-color-purple = roxo
    .aliases = roxa, lilás, violeta
america-color-wild = coringa
    .aliases = curinga
america-die =
    { $value } { $color ->
        [orange] laranja
        [blue] azul
        [green] verde
        [yellow] amarelo
        [red] vermelho
        [purple] roxo
       *[wild] coringa
    }
america-die-label =
    { $value } { $color ->
        [orange] laranja
        [blue] azul
        [green] verde
        [yellow] amarelo
        [red] vermelho
        [purple] roxo
       *[wild] coringa
    }
america-noun-state = estado
    .aliases = estado de, estado do, estado da
america-noun-prefecture = província
    .aliases = província de, prefeitura, prefeitura de
america-noun-country = país
america-power =
    { $power ->
        [colorChange] Troca de cor
        [guard] Escudo
       *[dupe] Clone
    }
america-cost =
    { $power ->
        [colorChange] uma troca de cor
        [guard] um escudo
       *[dupe] um clone
    }
america-cost-two-guards = dois escudos
america-cost-left = { $power } (você tem { $count })
america-move-write = { $die } → { $areas }
america-move-write-with = { $die } → { $areas }, com { $powers }
america-move-guarded = { $area } (com escudo)
america-move-cross = Riscar { $area } pelo { $die }
america-move-skip = Pular o { $die }
america-command-place = Anote um dado na sua folha
america-command-place-state = Onde anotar
america-command-die = Qual dado, se os dois servirem
america-command-guard = Gaste um escudo: o dado ignora os vizinhos
america-command-color-change = Gaste uma troca de cor: vale qualquer região
america-command-dupe = Gaste um clone: onde anotar a segunda cópia
america-command-guard-dupe = Gaste um escudo na segunda cópia
america-command-cross = Marque um xis por um dado que não cabe
america-command-cross-state = Onde marcar o xis
america-command-skip = Pule um dado cuja região está cheia
america-command-undo = Desfaça seu último dado, até a próxima rolagem
america-command-done = Encerre a rolagem, se você pediu para confirmar
america-command-sheet = Veja uma folha
america-command-sheet-player = De quem; por padrão, a sua
america-option-map = O mapa da partida
america-option-powers = Regra da casa: quais poderes valem
america-option-powers-all = Troca de cor, escudo e clone
america-option-powers-color-change = Só troca de cor
america-option-confirm = Encerrar cada rolagem com Pronto, contra toques errados
america-house-rule-all = Regra da casa: com escudos e clones
america-house-rule-color-change = Regra da casa: só trocas de cor
america-confirming = As rolagens terminam com o botão Pronto
america-rules-goal = Todos usam os mesmos dados. **Menos xis vence.**
america-rules-color =
    O dado vai { $noun ->
        [state] num estado vazio
        [prefecture] numa província vazia
        [country] num país vazio
       *[area] numa área vazia
    } da **mesma cor**; { $wild } vai em todas.
america-rules-touching =
    { $noun ->
        [state] Estados vizinhos
        [prefecture] Províncias vizinhas
        [country] Países vizinhos
       *[area] Áreas vizinhas
    } **diferem em até 1**.
america-rules-touching-linked =
    { $noun ->
        [state] Estados vizinhos ou ligados
        [prefecture] Províncias vizinhas ou ligadas
        [country] Países vizinhos ou ligados
       *[area] Áreas vizinhas ou ligadas
    } **diferem em até 1**.
america-rules-cross =
    Se não couber, marque um **xis**. Após { $rounds } rodadas, { $noun ->
        [state] estado vazio
        [prefecture] província vazia
        [country] país vazio
       *[area] área vazia
    } também é xis.
america-rules-powers-all = Três de cada: **troca de cor** (qualquer região), **escudo** (ignora vizinhos), **clone** (anota 2×).
america-rules-powers-color-change = Três vezes, a **troca de cor** libera qualquer região.
america-rules-credit = Adaptação não oficial do jogo de Hisashi Hayashi.
america-rules-alt = Junto a um 3, cabe um 4, mas não um 5.
america-rules-alt-guard = Um 6 com escudo cabe, circulado.
america-lesson-color = O dado vai num estado da cor dele. Onde cabe este 4 verde?
america-lesson-color-wrong = Utah é laranja, então dado verde não vai ali.
america-lesson-touching = Estados vizinhos diferem em no máximo 1. Onde cabe o 6 verde?
america-lesson-touching-wrong = O Kansas toca seu 4 e só aceita de 3 a 5, como dizem os numerozinhos.
america-lesson-mistake = Agora erre: anote o 1 laranja no Arizona e olhe o Novo México.
america-lesson-cross = Este 1 verde não cabe e custa um xis: sacrifique o estado verde listrado, onde nenhum número cabe.
america-lesson-cross-wrong = Até pode, mas o Kansas ainda aceita um número, e o Novo México não.
america-lesson-guard = Três vezes por partida, um **escudo** faz o número ignorar os vizinhos: salve este 2 assim.
america-lesson-guard-button = Escudo: { $area }
america-lesson-closing = A **troca de cor** libera qualquer região, o **clone** anota o dado duas vezes e, após oito rodadas, vence quem tem menos xis e vazios.
america-lesson-player = Seu tutorial
