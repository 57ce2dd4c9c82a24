lobby-host = { $name } (host)
lobby-players = **Jogadores ({ $count }):** { $names }
lobby-house-rule = Com regra da casa, a partida não conta para o ranking.
lobby-invite = Toque em **{ lobby-join }** para jogar. Quem é host toca em **{ lobby-begin }** quando todos entrarem.
lobby-invite-or-alone = Toque em **{ lobby-join }** para jogar. Quem é host toca em **{ lobby-begin }** quando todos entrarem, ou para jogar solo.
lobby-invite-or-computers = Toque em **{ lobby-join }** para jogar. Quem é host pode adicionar bots, e toca em **{ lobby-begin }** quando todos entrarem, ou para jogar solo.
lobby-private = Toque em **{ lobby-begin }**.
lobby-private-computers = Adicione bots, se quiser, e toque em **{ lobby-begin }**.
lobby-joined = Você entrou. Quem é host dá a largada.
lobby-joined-rematch = Você está na revanche.
lobby-left = Você saiu da sala.
lobby-closed = A sala de **{ $title }** fechou. `/{ $kind } start` abre outra.
lobby-other = Há outra sala aberta aqui: **{ $title }**, de { $name }.
lobby-other-seated = Você já está nela.
lobby-other-offer = Quer entrar? Se não, a revanche pode esperar ou rolar num tópico.
lobby-join = Entrar
lobby-begin = Começar
lobby-leave = Sair
lobby-join-other = Entrar nessa
lobby-add-easy = + Fácil
lobby-add-normal = + Normal
lobby-add-expert = + Expert
lobby-remove-computer = Tirar um bot
pace-live = Ao vivo: 2 minutos por jogada
pace-slow = Lento: um dia por jogada
pace-untimed = Sem relógio
pace-own = No seu ritmo: mesmos dados, cada um na sua hora
clock-paused = **Em pausa** enquanto todos estão ausentes. Qualquer um da mesa pode retomar.
clock-resume = Retomar
clock-runs-out = O tempo acaba { $when }.
clock-misses = { $name } ({ $misses } de { $allowed })
clock-missed = Jogadas feitas pelo relógio: { $names }.
clock-own-missed = O tempo da sua última jogada acabou, e ela foi feita no automático.
reminder-your-move =
    { $names }: { $count ->
        [1] é sua vez
       *[other] é a vez de vocês
    }, e o tempo acaba { $when }.
reminder-warning =
    { $names }: { $count ->
        [1] sua jogada será feita
       *[other] suas jogadas serão feitas
    } no automático { $when }.
reminder-last-chance =
    Se o tempo estourar de novo, { $names } { $count ->
        [1] perde
       *[other] perdem
    } a vaga.
reminder-play = Jogar agora
table-hints-taken =
    { $names } { $count ->
        [1] pediu
       *[other] pediram
    } dica.
table-hint-cost = A mesa fica sabendo, e seu resultado conta como “com ajuda”.
departure-left = saiu
departure-kicked = expulsão
departure-timed-out = tempo esgotado
departure-stopped = parou com a partida
departure-news-left =
    { $names } { $count ->
        [1] saiu
       *[other] saíram
    }.
departure-news-kicked =
    { $names } { $count ->
        [1] levou
       *[other] levaram
    } cartão vermelho e { $count ->
        [1] está
       *[other] estão
    } fora.
departure-news-timed-out =
    { $names } { $count ->
        [1] perdeu
       *[other] perderam
    } a vaga por tempo.
departure-own-left = Você saiu desta partida.
departure-own-kicked = Tiraram você desta partida.
departure-own-timed-out = Você deixou o pessoal esperando demais e perdeu a vaga.
departure-confirmed = Você saiu da partida.
cost-house-rule = Como tem regra da casa, ela não conta.
cost-last-place = Conta como último lugar, inclusive no seu rating.
cost-abandoned = Conta como partida abandonada e não rende nada.
cost-abandoned-scored = Conta como abandonada: não rende nada e entra na média como { $score }.
cost-nothing = Ela não conta.
cost-nothing-same-dice = Ela não conta. A próxima partida solo começa igual.
replace-offer = Este canal tem uma partida cuja última jogada foi { $when }. Você pode substituí-la, e quem jogava não poderá recuperá-la.
replace-cost = Aí ela conta como desistência de { $names }.
replace-button = Encerrar e abrir a minha
vote-proposes-end =
    { $name } propõe encerrar a partida sem resultado ({ $votes } de { $needed ->
        [one] { $needed } voto
       *[other] { $needed } votos
    }).
vote-proposes-kick =
    { $name } propõe expulsar { $target } ({ $votes } de { $needed ->
        [one] { $needed } voto
       *[other] { $needed } votos
    }).
vote-how-to-refuse = Para dizer não, é só continuar jogando.
vote-controls-on-panel = Seu painel tem todos os controles.
vote-settles-end = Seu voto encerra a partida, sem resultado para ninguém. Não dá para desfazer.
vote-settles-kick = Seu voto expulsa { $target }, que fica em último. Não dá para desfazer.
vote-counted = Seu voto foi contado.
vote-to-end = Votar pelo fim
vote-to-kick = Votar para expulsar { $target }
vote-confirm-end = Encerrar partida
vote-confirm-kick = Expulsar
result-solo = { $name } termina com { $score }!
result-wins = { $name } vence com { $score }!
result-share-win = { $names } dividem a vitória com { $score }!
result-last-at-table = Só sobrou { $name } na mesa.
result-abandoned = { $name } abandonou a partida.
result-nobody = Ninguém jogou até o fim.
result-more = …e mais { $count }
result-provisional =
    Com menos de { $games ->
        [0] { $games } partidas
        [one] { $games } partida
       *[other] { $games } partidas
    }, o rating é provisório (?).
result-assisted =
    { $names } { $count ->
        [1] jogou
       *[other] jogaram
    } com ajuda. Quem pede dica não ganha nada no ranking.
result-walkover = Os outros saíram antes de um quarto da partida, então ficar não rende vitória, rating nem pontuação.
result-stalled = A partida travou, então quem esperava mantém a posição, mas sem pontuação.
result-beat-computers = Só conta como vitória se for contra outra pessoa.
result-see-standings = O ranking está em `/leaderboard`.
result-ended-early = A partida de **{ $title }** foi encerrada antes do fim.
result-rematch = Revanche
result-own-ended-early = Esta partida foi encerrada antes do fim e não conta.
result-own-placed = Fim de jogo. Você ficou em **{ $place }** com **{ $score }**.
result-own-solo = Fim de jogo. Você terminou com **{ $score }**.
result-own-departed = Fim de jogo. Você não jogou até o final.
result-own-rating = Seu rating agora é { $rating }: { $step }.
result-own-rating-provisional = Seu rating agora é { $rating } (provisório): { $step }.
