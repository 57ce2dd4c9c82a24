thread-not-here = Daqui não consigo abrir um tópico. Precisa ser um canal de texto comum, num servidor que me adicionou.
thread-needs-bot-user = Não consigo abrir um tópico: só meus comandos foram adicionados a este servidor. Quem gerencia o servidor resolve isso com meu link de convite.
thread-needs-permissions =
    Para abrir um tópico aqui, preciso { $count ->
        [1] da permissão
       *[other] das permissões
    } { $permissions }.
thread-opened-in = A partida ganhou um tópico só dela, e o resumo está em { $channel }.

card-lobby = Esperando a galera
card-under-way = Em andamento
card-own-pace = No seu ritmo · folhas completas: { $done } · fecha { $when }
card-begin-there = Quem é host toca em **{ lobby-begin }** em { $channel }.
card-ended = A partida de **{ $title }** foi encerrada sem resultado.
card-no-thread = O Discord não me deixou abrir um tópico para **{ $title }**, então a partida foi encerrada.
card-watch = Assistir
card-go = Ir para a mesa
card-see-result = Ver resultado
lobby-unseen = Só você vê isto. A galera do canal pode entrar com `/{ $kind } join`.

offer-start = Abrir partida
offer-thread = Abrir num tópico
offer-second-table = Segunda mesa
offer-join = Entrar nesta
offer-rematch = Vaga na revanche
offer-rematch-taken = Sua vaga na revanche está garantida. Eu te marco quando esta partida acabar.

late-offer = A partida já começou, mas dá para entrar e correr atrás no privado, com os mesmos dados. Ninguém espera por você até você alcançar a mesa, e você joga sem valer rating.
late-join = Entrar agora
late-catching-up =
    { $names } { $count ->
        [1] está
       *[other] estão
    } correndo atrás.
late-own-catching-up = Você está correndo atrás, então ninguém te espera. Para você, não vale rating.
late-left-behind = O pessoal terminou antes de você alcançar. Ainda dá para jogar o resto, só por diversão.
late-finish = Jogar o resto
late-note = entrou depois, sem rating

own-pace-invite = Todo mundo recebe os mesmos dados e joga quando quiser. Toque em **{ own-pace-play }** para participar. O placar fica em segredo até a partida fechar, { $when }.
own-pace-play = Jogar
own-pace-close = Fechar e revelar
own-pace-close-alone = Ninguém mais entrou ainda, e depois de fechar não dá mais para entrar.
own-pace-finished = Você terminou com **{ $score }**.
own-pace-result-comes = O resultado sai { $when }, ou antes, se quem é host fechar a partida.
own-pace-walkover = Ninguém mais chegou a jogar um quarto da partida: a pontuação conta, mas não vale vitória nem rating.
own-pace-hours-only = `hours` só funciona com `pace:own`, então nada foi aberto.

reminder-own-pace =
    { $names }: a partida fecha { $when }, e { $count ->
        [1] você ainda não terminou
       *[other] vocês ainda não terminaram
    }.
reminder-result = { $names }: saiu o resultado.
reminder-rematch =
    { $names }: a partida acabou, e { $count ->
        [1] você tem
       *[other] vocês têm
    } vaga na revanche.

challenge-call = { $rival }: **{ $name }** te desafia para uma partida de **{ $game }**.
challenge-lapses = O desafio expira { $when }.
challenge-lapsed = Um desafio expirou.
challenge-declined = { $name } recusou um desafio.
challenge-withdrawn = { $name } retirou um desafio.
challenge-gone = Esse desafio não está mais de pé.
challenge-not-yours = Esse desafio é para outra pessoa.
challenge-needs-person = Desafie outra pessoa. Para jogar contra um bot, abra uma partida e adicione um.
challenge-needs-company = Ninguém mais vê este chat. Desafie a pessoa num servidor ou num chat em comum.
challenge-already-open = { $name } já tem um desafio seu.
challenge-too-many = Você chegou ao limite de desafios abertos ({ $limit }). Espere uma resposta ou retire um com **{ challenge-decline }**.
challenge-accept = Aceitar
challenge-decline = Recusar
challenge-other-game = Trocar de jogo

games-own = Suas partidas
games-none = Você não tem partidas abertas.
games-lobbies = Dá para entrar
games-daily = { $title }, desafio diário
games-your-move = Sua vez
games-your-move-until = Sua vez, e o tempo acaba { $when }
games-play = { $number }. Jogar
games-go = { $number }. Ir para lá
games-start = Jogar { $game }
