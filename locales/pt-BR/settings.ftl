dicebag-command = Configurações e rankings deste servidor, e seus dados
dicebag-settings-command = Veja ou mude os padrões deste servidor (Gerenciar servidor)
dicebag-settings-language-option = O idioma das mensagens públicas
dicebag-settings-language-auto = O de quem abrir a partida
dicebag-settings-timezone-option = Quando o dia vira aqui: uma cidade ou um fuso como America/Sao_Paulo
dicebag-settings-daily-channel-option = Onde postar o desafio todo dia
dicebag-settings-daily-hour-option = A que horas, de 0 a 23; o padrão é 9
dicebag-settings-daily-post-option = False desliga o post diário
dicebag-me-timezone-option = Quando seu dia vira fora de um servidor: uma cidade ou um fuso como America/Sao_Paulo
dicebag-my-data-command = Receba num arquivo tudo o que o Dicebag guarda sobre você
dicebag-forget-me-command = Apague tudo o que o Dicebag guarda sobre você
dicebag-me-command = Veja ou mude suas configurações
dicebag-me-language-option = O idioma das suas mensagens privadas
dicebag-me-language-auto = O do seu Discord
dicebag-me-pictures-option = Com False, o jogo vem em texto, para leitor de tela ou internet fraca
dicebag-me-pings-option = Se você quer uma menção quando a partida espera por você
settings-need-server = As configurações são de cada servidor. Aqui, use as opções de `start`.
settings-need-manager = Mudar as configurações exige a permissão Gerenciar servidor.
settings-heading = Se `start` não disser outra coisa, as partidas deste servidor usam:
settings-line = `{ $option }`: { $value }
me-heading = Suas configurações, em todos os servidores:
me-pictures-on = `pictures`: ligado.
me-pictures-off = `pictures`: desligado. Suas mensagens privadas descrevem a partida em texto, e você joga por elas.
me-pings-on = `pings`: ligado. Você recebe uma menção quando uma partida com relógio espera por você.
me-pings-off = `pings`: desligado. O relógio continua correndo.
settings-zone = { $zone }, onde agora é { $time }.
settings-unknown-zone = Não conheço fuso nem cidade com o nome “{ $typed }”. Tente uma cidade grande perto de você, em inglês, ou um fuso como `Europe/Paris`.
settings-daily-on = `daily-channel`: { $channel }, todo dia ({ $hour }h).
settings-daily-off = `daily-channel`: nenhum, então não há post diário.
settings-needs-daily-channel = O post diário também precisa de um `daily-channel`.
settings-channel-unseen = Escolha um canal que você consiga ver.
settings-unchanged = Nada foi alterado.
posts-need-permissions =
    { $count ->
        [1] Para postar em { $channel }, preciso da permissão { $permissions } lá.
       *[other] Para postar em { $channel }, preciso das permissões { $permissions } lá.
    }
posts-need-bot-user = Não consigo postar por conta própria, porque só meus comandos foram adicionados a este servidor. Meu link de convite resolve isso.
