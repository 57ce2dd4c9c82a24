thread-not-here = Desde aquí no puedo abrir un hilo. Hace falta un canal de texto normal, en un servidor que me haya añadido.
thread-needs-bot-user = No puedo abrir un hilo: en este servidor solo se instalaron mis comandos. Quien lo gestione puede arreglarlo con mi enlace de invitación.
thread-needs-permissions =
    Para abrir un hilo aquí necesito { $count ->
        [1] el permiso
       *[other] los permisos
    } { $permissions }.
thread-opened-in = La partida tiene su propio hilo, y su resumen está en { $channel }.

card-lobby = Esperando a más gente
card-under-way = En juego
card-own-pace = A tu ritmo · hojas completas: { $done } · cierra { $when }
card-begin-there = Quien organiza toca **{ lobby-begin }** en { $channel }.
card-ended = La partida de **{ $title }** se cerró sin resultado.
card-no-thread = Discord no me dejó abrir un hilo para **{ $title }**, así que la partida se cerró.
card-watch = Mirar
card-go = Ir a la mesa
card-see-result = Ver resultado
lobby-unseen = Solo tú ves esto. Tu gente puede unirse en ese canal con `/{ $kind } join`.

offer-start = Abrir partida
offer-thread = Abrir en un hilo
offer-second-table = Segunda mesa
offer-join = Unirme a esta
offer-rematch = Ir a la revancha
offer-rematch-taken = Tienes lugar en la revancha. Te aviso cuando acabe esta partida.

late-offer = La partida ya empezó, pero puedes unirte y ponerte al día en privado, con los mismos dados. Nadie te espera hasta que te pongas al día, y juegas sin rating.
late-join = Unirme ahora
late-catching-up =
    { $names } se { $count ->
        [1] está
       *[other] están
    } poniendo al día.
late-own-catching-up = Te estás poniendo al día, así que nadie te espera. Juegas sin rating.
late-left-behind = La partida acabó antes de que te pusieras al día. Aún puedes jugar lo que falta, por gusto.
late-finish = Jugar el resto
late-note = llegó tarde, sin rating

own-pace-invite = Los mismos dados para todo el mundo, y cada cual juega cuando quiere. Toca **{ own-pace-play }** para participar. Las puntuaciones son secretas hasta que cierre, { $when }.
own-pace-play = Jugar
own-pace-close = Cerrar y revelar
own-pace-close-alone = Aún no se ha unido nadie más, y si la cierras ya nadie podrá.
own-pace-finished = Terminaste con **{ $score }**.
own-pace-result-comes = El resultado sale { $when }, o antes si quien organiza cierra la partida.
own-pace-walkover = Nadie más llegó a jugar un cuarto de la partida: la puntuación cuenta, pero no da victoria ni rating.
own-pace-hours-only = `hours` solo va con `pace:own`, así que no se abrió nada.

reminder-own-pace =
    { $names }: la partida cierra { $when } y { $count ->
        [1] aún no has terminado
       *[other] aún quedan hojas por terminar
    }.
reminder-result = { $names }: ya salió el resultado.
reminder-rematch =
    { $names }: la partida terminó y { $count ->
        [1] tienes lugar
       *[other] ya están reservados los lugares
    } en la revancha.

challenge-call = { $rival }: **{ $name }** te desafía a una partida de **{ $game }**.
challenge-lapses = El desafío caduca { $when }.
challenge-lapsed = Un desafío caducó.
challenge-declined = { $name } rechazó un desafío.
challenge-withdrawn = { $name } retiró un desafío.
challenge-gone = Ese desafío ya no está en pie.
challenge-not-yours = Ese desafío es para otra persona.
challenge-needs-person = Desafía a otra persona. Para jugar contra un bot, abre una partida y añade uno.
challenge-needs-company = Nadie más ve este chat. Desafía a esa persona en un servidor o en un chat en común.
challenge-already-open = { $name } ya tiene un desafío tuyo.
challenge-too-many = Llegaste al límite de desafíos abiertos ({ $limit }). Espera una respuesta o retira uno con **{ challenge-decline }**.
challenge-accept = Aceptar
challenge-decline = Rechazar
challenge-other-game = Cambiar de juego

games-own = Tus partidas
games-none = No tienes partidas abiertas.
games-lobbies = Puedes unirte
games-daily = { $title }, reto diario
games-your-move = Te toca
games-your-move-until = Te toca, y el tiempo se acaba { $when }
games-play = { $number }. Jugar
games-go = { $number }. Ir
games-start = Jugar a { $game }
