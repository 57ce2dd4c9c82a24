golf-hole = Buraco { $hole }
golf-hole-of = Buraco { $hole } de { $holes }
golf-par = par { $par }
golf-scorecard = O placar
golf-tilde = ~ é o alcance típico do taco, em casas.
golf-is-golfer = { $name } joga como { $golfer }.
golf-plan-dropped = A tacada que { $name } tinha planejado foi cancelada.
golf-turn-builds = { $name } monta o buraco.
golf-turn-first-tiles = Ponha de duas a quatro peças, depois o green. Toque numa peça para testar, ou em **Me surpreenda**.
golf-turn-preview = Escolha um espaço para a peça **{ $tile }**, gire e toque em **Encaixar**.
golf-turn-more-tiles = Ponha outra peça ou toque em **Pôr o green**.
golf-turn-green = { $name } põe o green em qualquer casa marcada.
golf-turn-aim =
    Vez de { $name }, a { $distance ->
        [0] { $distance } casas
        [one] { $distance } casa
       *[other] { $distance } casas
    } do green.
golf-turn-planned =
    { $name } dá a tacada planejada, a { $distance ->
        [0] { $distance } casas
        [one] { $distance } casa
       *[other] { $distance } casas
    } do green.
golf-turn-sand = A areia engole a primeira rolagem, menos com o Wedge.
golf-turn-last-shot = **Última tacada do buraco!**
golf-turn-flight = A bola de { $name } está no ar.
golf-turn-any-number = Com qualquer número, o voo segue.
golf-turn-to-beat = O número precisa superar **{ $number }** para o voo seguir.
golf-turn-curve = { $name } tirou uma curva. Para que lado?
golf-turn-outcome = { $name } pode **Aceitar**, a { $distance } do green, ou jogar uma carta.
golf-turn-outcome-home = { $name } pode **Aceitar** ou jogar uma carta.
golf-game-over = A partida acabou.
golf-hole-result = **Buraco { $hole }:**
golf-solo-result = { $score }; { $total } até agora
golf-how-scored = Um ponto por cubo e por rival à sua frente. Vence quem tiver menos.
golf-odds = **{ $club }, { $direction ->
        [east] leste
        [north-east] nordeste
        [north-west] noroeste
        [west] oeste
        [south-west] sudoeste
       *[south-east] sudeste
    }:** green { $green } · água { $water } · fora { $out }{ $curves ->
        [yes] , sem guiar as curvas
       *[no] { "" }
    }
golf-odds-tiny = menos de { $percent }
golf-odds-no-green = O buraco ainda está sendo montado. Pergunte de novo quando ele tiver green.
golf-odds-home = Sua bola já chegou.
golf-odds-under-way = Sua tacada já começou.
golf-waiting = Esperando { $name }.
golf-waiting-build = Esperando { $name } montar o buraco.
golf-waiting-struck = Esperando { $name }, cuja tacada pode mover sua bola.
golf-waiting-no-shots = Você não tem mais tacadas neste buraco.
golf-waiting-plan = Enquanto isso, planeje a próxima tacada:
golf-waiting-planned = Esta será jogada quando chegar sua vez:
golf-your-plan-dropped =
    Sua tacada planejada foi cancelada: { $reason ->
        [pushed] sua bola foi movida
        [arrival] uma bola chegou, e isso muda a corrida
        [departure] alguém saiu, e isso muda a corrida
       *[holeOver] o buraco acabou
    }.
golf-button-fly = Manda ver
golf-button-roll = Rolar
golf-button-accept = Aceitar
golf-button-cards = Minhas cartas
golf-button-cancel = Cancelar
golf-button-learn = Tutorial
golf-button-plan = Planejar
golf-button-plan-ready = Jogar na minha vez
golf-button-plan-cancel = Cancelar plano
golf-button-stop-on = Parar p/ cartas: sim
golf-button-stop-off = Parar p/ cartas: não
golf-button-rotate = Girar
golf-button-lay = Encaixar
golf-button-green = Pôr o green
golf-button-take-back = Retirar peça
golf-button-surprise = Me surpreenda
golf-button-play-hint = Jogar assim
golf-menu-green = Pôr o green: de { $first } a { $last }
golf-menu-green-one = Pôr o green em { $hex }
golf-menu-hex = { $ground }, a { $distance } do tee
golf-menu-slots = Mover para outro espaço
golf-slot = Espaço { $letter }
