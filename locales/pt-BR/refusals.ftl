unknown-control = Não conheço esse botão, então nada mudou. Tente `/help`.
unknown-game = Não tenho registro dessa partida aqui, então nada mudou. `/help` explica como abrir uma.
unknown-command = Não conheço esse comando. Tente `/help`.
refusal-no-game = Não há partida aqui. `/{ $kind } start` abre uma.
refusal-channel-has-lobby = Este canal já tem uma partida: entre com `/{ $kind } join`.
refusal-channel-has-game = Este canal já tem uma partida: veja com `/{ $kind } table`.
refusal-server-full =
    Este servidor tem { $limit ->
        [one] { $limit } partida aberta, que é o limite. Termine ou encerre essa antes.
       *[other] { $limit } partidas abertas, que é o limite. Termine ou encerre uma antes.
    }
refusal-hosting-too-many =
    Você é host de { $limit ->
        [one] { $limit } partida aberta, que é o limite. Termine ou saia dela antes.
       *[other] { $limit } partidas abertas, que é o limite. Termine ou saia de uma antes.
    }
refusal-too-many-computers =
    Uma mesa aceita no máximo { $limit ->
        [one] { $limit } bot
       *[other] { $limit } bots
    }.
refusal-no-computers = Este jogo não tem bots.
refusal-no-hints-in-daily = O desafio diário não tem dicas, para ser igual para todo mundo.
refusal-nothing-to-decide = Você não tem nada para decidir agora. Peça de novo na sua vez.
refusal-attempt-used = Você já usou a tentativa de hoje. O próximo desafio abre { $when }.
refusal-spoiler = Isso entregaria os dados. Fica escondido até você terminar o seu `/{ $kind } daily`.
refusal-not-idle = Voltaram a jogar essa partida, então ela fica.
refusal-not-paused = A partida não está pausada.
refusal-game-over = Essa partida acabou, então nada mudou. `/{ $kind } start` abre outra.
refusal-not-begun = A partida não começou. Quem é host toca em **{ lobby-begin }** ou digita `/{ $kind } begin`.
refusal-already-begun = Esta partida já começou.
refusal-already-seated = Você já está nesta partida.
refusal-kicked = Tiraram você desta partida, então não dá para voltar.
refusal-table-full =
    { $seats ->
        [one] A mesa tem { $seats } vaga, já ocupada.
       *[other] As { $seats } vagas estão ocupadas.
    }
refusal-not-seated = Você não está nesta partida, então nada mudou.
refusal-host-only = Só quem é host ou tem a permissão Gerenciar mensagens pode fazer isso.
refusal-target-not-seated = Essa pessoa não está nesta partida.
refusal-kick-self = Para deixar sua própria vaga, use `/{ $kind } leave`.
refusal-too-few-to-kick =
    Expulsar alguém exige maioria, e com duas pessoas não dá. Chame alguém da moderação que não esteja jogando, ou proponha `/{ $kind } end`. Quem trava uma partida sem relógio por { $days ->
        [0] { $days } dias
        [one] { $days } dia
       *[other] { $days } dias
    } pode perder a vaga sem votação.
refusal-last-to-stay = Os outros saíram: jogue até o fim e você fica na frente deles. `/{ $kind } leave` encerra agora, mas aí você divide o último lugar com eles.
refusal-already-voted = Seu voto já foi contado.
refusal-no-motion = Essa votação acabou, então nada mudou.
refusal-button-of = Esse botão é de { $name }, então nada mudou.
refusal-button-of-another = Esse botão é de outra pessoa, então nada mudou.
refusal-stale-button = Esse botão era de uma jogada anterior, então nada mudou.
refusal-rules = As regras não permitem isso agora.
refusal-too-fast =
    Rápido demais, então nada mudou. Aceito { $count ->
        [0] { $count } toques ou comandos
        [one] { $count } toque ou comando
       *[other] { $count } toques ou comandos
    } por segundo de cada pessoa.
refusal-just-begun = A partida acabou de começar. Sair agora conta como último lugar: se quiser mesmo, use `/{ $kind } leave`.
refusal-review-not-ready = Sua análise sai quando os outros terminarem esta partida.
refusal-nothing-to-review = Ainda não há o que analisar. Jogue uma partida até o fim: `/{ $kind } start`.
refusal-review-not-yours = A análise é só para quem jogou essa partida.
refusal-has-left = Você saiu desta partida, então não dá para voltar.
refusal-late-vote = Só vota quem está desde o começo. Você pode sair quando quiser.
refusal-waiting-list-full = Todas as vagas da revanche já estão reservadas.
refusal-still-playing = Só dá para encerrar quando todo mundo terminar. Ainda jogando: { $names }.
refusal-forced-private = Ninguém mais veria isso, porque você não tem **Usar apps externos** aqui. Tente numa mensagem direta com a pessoa.
refusal-already-shared = Você já postou esse resultado aqui.
fault-handling = Deu algo errado do meu lado, então nada mudou. Tente de novo.
fault-showing = Deu certo, mas não consegui mostrar. Nada se perdeu: `table` traz a partida de volta.
fault-locked = Meus registros estão ocupados, então nada mudou. Tente de novo daqui a pouco.
fault-storage = Não consigo salvar nada agora, então nada mudou. Meu disco pode estar cheio, ou meus registros, danificados: avise quem cuida deste bot. Sua partida fica esperando.
fault-rebuilt = Esta partida foi danificada, e eu a refiz com todas as jogadas. Tente de novo.
fault-closed = Desculpe: essa partida foi danificada, e tive que fechá-la. Ela não conta, e você pode abrir outra.
