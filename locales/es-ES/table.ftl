lobby-host = { $name } (organiza)
lobby-players = **Participantes ({ $count }):** { $names }
lobby-house-rule = Con una regla casera, la partida no cuenta para la clasificación.
lobby-invite = Toca **{ lobby-join }** para jugar. Quien organiza toca **{ lobby-begin }** cuando no falte nadie.
lobby-invite-or-alone = Toca **{ lobby-join }** para jugar. Quien organiza toca **{ lobby-begin }** cuando no falte nadie, o para jugar en solitario.
lobby-invite-or-computers = Toca **{ lobby-join }** para jugar. Quien organiza puede sumar bots, y toca **{ lobby-begin }** cuando no falte nadie, o para jugar en solitario.
lobby-private = Toca **{ lobby-begin }**.
lobby-private-computers = Suma bots si quieres y toca **{ lobby-begin }**.
lobby-joined = Ya estás dentro. Quien organiza empezará la partida.
lobby-joined-rematch = Ya estás en la revancha.
lobby-left = Saliste de la sala.
lobby-closed = La sala de **{ $title }** se cerró. Abre otra con `/{ $kind } start`.
lobby-other = Aquí hay otra sala abierta: **{ $title }**, organizada por { $name }.
lobby-other-seated = Ya estás en ella.
lobby-other-offer = ¿Quieres unirte? Si no, la revancha puede esperar o jugarse en un hilo.

lobby-join = Unirme
lobby-begin = Empezar
lobby-leave = Salir
lobby-join-other = Unirme a esa
lobby-add-easy = + Fácil
lobby-add-normal = + Normal
lobby-add-expert = + Experto
lobby-remove-computer = Quitar un bot

pace-live = En vivo: 2 minutos por jugada
pace-slow = Lento: un día por jugada
pace-untimed = Sin reloj
pace-own = A tu ritmo: mismos dados, cada cual cuando pueda

clock-paused = **En pausa** mientras no haya nadie. Cualquiera de la mesa puede reanudarla.
clock-resume = Reanudar
clock-runs-out = El tiempo se acaba { $when }.
clock-misses = { $name } ({ $misses } de { $allowed })
clock-missed = Jugadas que completó el reloj: { $names }.
clock-own-missed = Se te acabó el tiempo, y el reloj completó tu última jugada.

reminder-your-move =
    { $count ->
        [1] { $names }: te toca, y el tiempo se acaba { $when }.
       *[other] { $names }: es hora de jugar, y el tiempo se acaba { $when }.
    }
reminder-warning =
    { $count ->
        [1] { $names }: el reloj jugará por ti { $when }.
       *[other] { $names }: el reloj completará las jugadas pendientes { $when }.
    }
reminder-last-chance =
    { $count ->
        [1] Una falta más y { $names } pierde su lugar.
       *[other] Una falta más y { $names } pierden su lugar.
    }
reminder-play = Jugar ahora

table-hints-taken =
    { $count ->
        [1] { $names } pidió una pista.
       *[other] { $names } pidieron una pista.
    }
table-hint-cost = La mesa se entera y tu resultado consta como asistido.

departure-left = se fue
departure-kicked = expulsión
departure-timed-out = tiempo agotado
departure-stopped = paró con la partida
departure-news-left =
    { $count ->
        [1] { $names } se fue.
       *[other] { $names } se fueron.
    }
departure-news-kicked =
    { $count ->
        [1] { $names } queda fuera por expulsión.
       *[other] { $names } quedan fuera por expulsión.
    }
departure-news-timed-out =
    { $count ->
        [1] { $names } queda fuera por tiempo.
       *[other] { $names } quedan fuera por tiempo.
    }
departure-own-left = Saliste de esta partida.
departure-own-kicked = Te expulsaron de esta partida.
departure-own-timed-out = Hiciste esperar demasiado al resto y perdiste tu lugar.
departure-confirmed = Saliste de la partida.

cost-house-rule = Al tener una regla casera, no cuenta.
cost-last-place = Cuenta como último puesto, también para tu rating.
cost-abandoned = Cuenta como partida abandonada, y no da ninguna victoria.
cost-abandoned-scored = Cuenta como abandonada: no da ninguna victoria y entra en el promedio como { $score }.
cost-nothing = No cuenta.
cost-nothing-same-dice = No cuenta. La próxima partida en solitario empezará igual.

replace-offer = Este canal tiene una partida que se jugó por última vez { $when }. Puedes reemplazarla, y quienes la jugaban no podrán recuperarla.
replace-cost = En ese caso contará como abandono de { $names }.
replace-button = Cerrarla y abrir la mía

vote-proposes-end =
    { $name } propone terminar la partida sin resultado ({ $votes } de { $needed ->
        [one] { $needed } voto
       *[other] { $needed } votos
    }).
vote-proposes-kick =
    { $name } propone expulsar a { $target } ({ $votes } de { $needed ->
        [one] { $needed } voto
       *[other] { $needed } votos
    }).
vote-how-to-refuse = Para decir que no, sigue jugando.
vote-controls-on-panel = En tu panel tienes todos los controles.
vote-settles-end = Tu voto termina la partida, sin resultado para nadie. No se puede deshacer.
vote-settles-kick = Tu voto expulsa a { $target }, que quedará en último puesto. No se puede deshacer.
vote-counted = Voto registrado.
vote-to-end = Votar por terminar
vote-to-kick = Votar por expulsar a { $target }
vote-confirm-end = Terminar partida
vote-confirm-kick = Expulsar

result-solo = ¡{ $name } termina con { $score }!
result-wins = ¡{ $name } gana con { $score }!
result-share-win = ¡{ $names } comparten la victoria con { $score }!
result-last-at-table = Solo queda { $name } en la mesa.
result-abandoned = { $name } abandonó la partida.
result-nobody = Nadie jugó hasta el final.
result-more = …y { $count } más
result-provisional =
    Con menos de { $games ->
        [one] { $games } partida
       *[other] { $games } partidas
    }, el rating es provisional (?).
result-assisted =
    { $count ->
        [1] { $names } jugó con ayuda.
       *[other] { $names } jugaron con ayuda.
    } Quien pide pistas no gana nada en la clasificación.
result-walkover = Los demás se fueron antes de jugarse un cuarto de la partida, así que quedarse no da victoria, rating ni puntuación.
result-stalled = La partida se había estancado: quienes esperaban conservan su puesto, pero sin puntuación.
result-beat-computers = Solo cuenta como victoria ganarle a otra persona.
result-see-standings = Mira la clasificación con `/leaderboard`.
result-ended-early = La partida de **{ $title }** terminó antes de tiempo.
result-rematch = Revancha

result-own-ended-early = Esta partida terminó antes de tiempo y no cuenta.
result-own-placed = Fin de la partida. Quedaste en el puesto **{ $place }** con **{ $score }**.
result-own-solo = Fin de la partida. Terminaste con **{ $score }**.
result-own-departed = Fin de la partida. No jugaste hasta el final.
result-own-rating = Tu rating ahora es { $rating }: { $step }.
result-own-rating-provisional = Tu rating ahora es { $rating } (provisional): { $step }.
