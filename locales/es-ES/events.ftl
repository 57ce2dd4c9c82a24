command-dailies = Los retos de hoy: en solitario, con la misma suerte que el resto
daily-numbered = Reto #{ $number } · { $date }
daily-state-open = sin jugar
daily-state-begun = en curso
daily-next-opens = Un intento por reto. Los siguientes se abren { $when }.
daily-play-game = Jugar a { $game }
daily-see-game = Ver { $game }
daily-streak =
    { $count ->
        [one] { $count } día seguido
       *[other] { $count } días seguidos
    }
daily-shared-rank = { $place } de { $players } por ahora
daily-shared-behind = { $count } por detrás del experto
daily-shared-ahead = { $count } por delante del experto
daily-shared-level = empate con el experto
daily-post-invite = La misma suerte para todos, un solo intento y en privado.
daily-post-streak =
    { $count ->
        [one] Este servidor lleva { $count } día seguido jugando.
       *[other] Este servidor lleva { $count } días seguidos jugando.
    }
daily-post-played = **{ $game }** ({ $count }): { $names }
daily-post-yesterday = Ayer
daily-post-expert = Experto: { $score }
event-alt-place = { $place } { $name }, { $score }
event-alt-podium = Un podio: { $title }. { $places }.
tournament-alt = La clasificación tras la ronda { $round }: { $places }.
season-champions = Títulos de { $month }
season-champion =
    { $wins ->
        [one] { $title }: { $names }, con { $wins } victoria
       *[other] { $title }: { $names }, con { $wins } victorias
    }
season-daily-champion =
    { $days ->
        [one] { $title }, reto diario: { $names }, con { $days } día jugado
       *[other] { $title }, reto diario: { $names }, con { $days } días jugados
    }
season-see-board = `/leaderboard period:last-month` muestra todos los puestos.
leaderboard-another-month = Otro mes
leaderboard-empty-season = Ese mes esta clasificación quedó vacía.
stats-titles = Títulos ganados
tournament-command = Un torneo de varias rondas
tournament-command-create = Abre las inscripciones de un torneo (Gestionar eventos)
tournament-command-join = Inscríbete en el torneo
tournament-command-leave = Retírate del torneo
tournament-command-begin = Empieza la primera ronda (Gestionar eventos)
tournament-command-standings = Mira la clasificación
tournament-command-export = Descarga la clasificación como hoja de cálculo
tournament-command-cancel = Cancela el torneo (Gestionar eventos)
tournament-option-rounds = Cuántas rondas; 3 por defecto
tournament-option-name = Cómo se llama
tournament-name = Torneo de { $title }
tournament-rounds =
    { $count ->
        [one] { $count } ronda
       *[other] { $count } rondas
    }
tournament-round-of = Ronda { $round } de { $rounds }
tournament-format-duplicate = En cada ronda todos juegan los mismos dados, y gana el total más bajo. Una ronda sin jugar cuenta como hoja en blanco. Si se borra el hilo de una ronda, queda en empate.
tournament-format-tables = Mesas pequeñas juegan los mismos hoyos. Ganar a toda tu mesa da { $points } puntos, y ganar a una parte, lo proporcional. Si se borra el hilo de una mesa, queda en empate.
tournament-rules = Sin pistas. Quien deja una partida o agota su tiempo no juega hasta que vuelva a tocar { lobby-join }. Desempata la mejor última ronda.
tournament-invite = Toca **{ lobby-join }** para inscribirte. Quien organiza toca **{ lobby-begin }**, y las rondas avanzan solas.
tournament-finished = Este torneo terminó.
tournament-cancelled = Este torneo se canceló.
tournament-call = { $names }: la mesa está lista.
tournament-own-pace = Los mismos dados para todo el torneo. Las puntuaciones son secretas hasta que todos terminen o cierre la ronda, { $when }.
tournament-result-comes = El resultado sale cuando todos terminen, a más tardar { $when }.
tournament-round-over = Terminó la ronda { $round }, y la siguiente empieza en un minuto.
tournament-rejoin = Si te la perdiste, toca { lobby-join } para jugar la siguiente.
tournament-no-standings = Habrá clasificación tras la primera ronda.
tournament-points =
    { $count ->
        [one] { $count } punto
       *[other] { $count } puntos
    }
tournament-standings = Clasificación
tournament-picture-round = R{ $round }
tournament-total = Total
tournament-csv-place = Puesto
tournament-csv-name = Nombre
tournament-csv-username = Nombre de usuario
tournament-csv-round = Ronda { $round }
tournament-joined = Ya estás dentro. Te aviso cuando tu mesa esté lista.
tournament-left = Saliste del torneo.
tournament-begun = Preparando las mesas de la primera ronda.
tournament-exported = Así va la clasificación. Una celda vacía es una ronda sin jugar.
tournament-ask-leave = Si sales, pierdes tu lugar en esta ronda. Una partida que no hayas terminado cuenta como abandonada.
tournament-ask-cancel = Eso detiene todas las mesas y nadie gana. No se puede deshacer.
tournament-confirm-leave = Salir igualmente
tournament-confirm-cancel = Cancelar torneo
tournament-none = Aquí no hay torneo. Quien tenga Gestionar eventos puede abrir uno con `/tournament create`.
tournament-needs-organizer = Para eso necesitas Gestionar eventos o Gestionar servidor.
tournament-not-for-game = `{ $option }` no sirve para { $game }, así que no se abrió nada.
tournament-channel-has-one = Este canal ya tiene un torneo. Usa otro canal o cancélalo con `/tournament cancel`.
tournament-too-many = Este servidor ya tiene cinco torneos abiertos, que es el máximo.
tournament-over = Ese torneo ya terminó.
tournament-full = Los 128 lugares están ocupados.
tournament-last-round = Ya empezó la última ronda, así que es tarde para entrar.
tournament-already-in = Ya estás en este torneo.
tournament-not-in = No estás en este torneo.
tournament-too-few = Un torneo necesita al menos dos personas.
tournament-already-begun = Este torneo ya empezó.
refusal-in-tournament = Esta mesa es de torneo y no cambia de gente hasta el final. Con `/tournament join` entras en la siguiente ronda, y con `/tournament leave` te retiras.
refusal-no-hints-in-tournament = En un torneo no hay pistas.
