command-dailies = Os desafios de hoje: solo, com a mesma sorte para todos
daily-numbered = Desafio #{ $number } · { $date }
daily-state-open = falta jogar
daily-state-begun = em andamento
daily-next-opens = Uma tentativa em cada. Os próximos abrem { $when }.
daily-play-game = Jogar { $game }
daily-see-game = Ver { $game }
daily-streak =
    { $count ->
        [one] { $count } dia seguido
       *[other] { $count } dias seguidos
    }
daily-shared-rank = { $place } de { $players } até agora
daily-shared-behind = { $count } atrás do expert
daily-shared-ahead = { $count } à frente do expert
daily-shared-level = empate com o expert
daily-post-invite = Mesma sorte para todos, uma tentativa, no privado.
daily-post-streak =
    { $count ->
        [one] Este servidor joga há { $count } dia seguido.
       *[other] Este servidor joga há { $count } dias seguidos.
    }
daily-post-played = **{ $game }** ({ $count }): { $names }
daily-post-yesterday = Ontem
daily-post-expert = Expert: { $score }
event-alt-place = { $place } { $name }, { $score }
event-alt-podium = Um pódio: { $title }. { $places }.
tournament-alt = A classificação após a etapa { $round }: { $places }.
season-champions = Títulos de { $month }
season-champion =
    { $wins ->
        [one] { $title }: { $names }, com { $wins } vitória
       *[other] { $title }: { $names }, com { $wins } vitórias
    }
season-daily-champion =
    { $days ->
        [one] { $title }, desafio diário: { $names }, com { $days } dia jogado
       *[other] { $title }, desafio diário: { $names }, com { $days } dias jogados
    }
season-see-board = `/leaderboard period:last-month` mostra o ranking completo.
leaderboard-another-month = Outro mês
leaderboard-empty-season = Este ranking ficou vazio nesse mês.
stats-titles = Títulos ganhos
tournament-command = Um torneio de várias etapas
tournament-command-create = Abra as inscrições de um torneio (Gerenciar eventos)
tournament-command-join = Entre no torneio
tournament-command-leave = Saia do torneio
tournament-command-begin = Comece a primeira etapa (Gerenciar eventos)
tournament-command-standings = Veja a classificação
tournament-command-export = Receba a classificação numa planilha
tournament-command-cancel = Cancele o torneio (Gerenciar eventos)
tournament-option-rounds = Quantas etapas; o padrão é 3
tournament-option-name = O nome do torneio
tournament-name = Torneio de { $title }
tournament-rounds =
    { $count ->
        [one] { $count } etapa
       *[other] { $count } etapas
    }
tournament-round-of = Etapa { $round } de { $rounds }
tournament-format-duplicate = Em cada etapa todo mundo joga os mesmos dados, e vence o menor total. Etapa não jogada conta como folha em branco. Se o tópico de uma etapa for excluído, dá empate.
tournament-format-tables = Mesas pequenas jogam os mesmos buracos. Vencer a mesa toda vale { $points } pontos, e vencer parte dela vale o proporcional. Se o tópico de uma mesa for excluído, dá empate.
tournament-rules = Sem dicas. Quem sai de uma partida ou estoura o tempo fica de fora até tocar em { lobby-join } de novo. A última etapa desempata.
tournament-invite = Toque em **{ lobby-join }** para se inscrever. Quem organiza toca em **{ lobby-begin }**, e as etapas seguem sozinhas.
tournament-finished = Este torneio acabou.
tournament-cancelled = Este torneio foi cancelado.
tournament-call = { $names }: a mesa está pronta.
tournament-own-pace = Todo mundo no torneio recebe os mesmos dados. O placar fica em segredo até todos terminarem ou a etapa fechar, { $when }.
tournament-result-comes = O resultado sai quando todos terminarem, no máximo { $when }.
tournament-round-over = A etapa { $round } acabou, e a próxima começa em um minuto.
tournament-rejoin = Ficou de fora? Toque em { lobby-join } para jogar a próxima.
tournament-no-standings = A classificação sai depois da primeira etapa.
tournament-points =
    { $count ->
        [one] { $count } ponto
       *[other] { $count } pontos
    }
tournament-standings = Classificação
tournament-picture-round = E{ $round }
tournament-total = Total
tournament-csv-place = Posição
tournament-csv-name = Nome
tournament-csv-username = Nome de usuário
tournament-csv-round = Etapa { $round }
tournament-joined = Você está dentro. Eu te marco quando sua mesa estiver pronta.
tournament-left = Você saiu do torneio.
tournament-begun = Montando as mesas da primeira etapa.
tournament-exported = Aqui está a classificação até agora. Célula vazia é etapa não jogada.
tournament-ask-leave = Se sair, você perde a vaga nesta etapa. Partida que você não terminou conta como desistência.
tournament-ask-cancel = Isso para todas as mesas, e ninguém vence. Não dá para desfazer.
tournament-confirm-leave = Sair mesmo assim
tournament-confirm-cancel = Cancelar torneio
tournament-none = Não há torneio aqui. Quem tem Gerenciar eventos pode abrir um com `/tournament create`.
tournament-needs-organizer = Isso exige a permissão Gerenciar eventos ou Gerenciar servidor.
tournament-not-for-game = `{ $option }` não vale para { $game }, então nada foi aberto.
tournament-channel-has-one = Este canal já tem um torneio. Use outro canal ou cancele com `/tournament cancel`.
tournament-too-many = Este servidor já tem cinco torneios abertos, que é o limite.
tournament-over = Esse torneio já acabou.
tournament-full = As 128 vagas já foram preenchidas.
tournament-last-round = A última etapa já começou, então não dá mais para entrar.
tournament-already-in = Você já está neste torneio.
tournament-not-in = Você não está neste torneio.
tournament-too-few = Um torneio precisa de pelo menos duas pessoas.
tournament-already-begun = Este torneio já começou.
refusal-in-tournament = Esta mesa é de torneio e fica com as mesmas pessoas até o fim. Use `/tournament join` para entrar na próxima etapa, ou `/tournament leave` para desistir.
refusal-no-hints-in-tournament = Em torneio não tem dica.
