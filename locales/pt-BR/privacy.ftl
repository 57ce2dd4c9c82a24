privacy-nothing-held = O Dicebag não guarda nada sobre você.
privacy-all-held =
    Aqui está tudo o que o Dicebag guarda sobre você: { $games ->
        [0] { $games } partidas
        [one] { $games } partida
       *[other] { $games } partidas
    }. `/dicebag forget-me` apaga tudo.
privacy-forget-warning = Isto apaga seu nome, resultados e posições em **todos** os servidores e tira você das partidas em andamento. Os outros mantêm os resultados deles. Não dá para desfazer.
privacy-forget-button = Apagar meus dados
privacy-forgotten = Pronto: o Dicebag não guarda mais nada sobre você. Se jogar de novo, você começa do zero.
privacy-game-erased = Esta partida foi fechada, e o registro dela foi apagado.
