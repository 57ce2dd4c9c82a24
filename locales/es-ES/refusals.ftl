unknown-control = No conozco ese botón, así que nada cambió. Prueba `/help`.
unknown-game = Aquí no me consta esa partida, así que nada cambió. `/help` explica cómo abrir una.
unknown-command = No conozco ese comando. Prueba `/help`.

refusal-no-game = Aquí no hay partida. Abre una con `/{ $kind } start`.
refusal-channel-has-lobby = Este canal ya tiene una partida: únete con `/{ $kind } join`.
refusal-channel-has-game = Este canal ya tiene una partida: mírala con `/{ $kind } table`.
refusal-server-full =
    { $limit ->
        [one] Este servidor tiene { $limit } partida abierta, que es el límite. Primero hay que terminarla o cerrarla.
       *[other] Este servidor tiene { $limit } partidas abiertas, que es el límite. Primero hay que terminar o cerrar una.
    }
refusal-hosting-too-many =
    { $limit ->
        [one] Ya organizas { $limit } partida, que es el límite. Termínala o déjala primero.
       *[other] Ya organizas { $limit } partidas, que es el límite. Termina o deja una primero.
    }
refusal-too-many-computers =
    Una mesa admite { $limit ->
        [one] { $limit } bot
       *[other] { $limit } bots
    } como máximo.
refusal-no-computers = Este juego no tiene bots.
refusal-no-hints-in-daily = El reto diario no tiene pistas, para que sea igual para todo el mundo.
refusal-nothing-to-decide = Ahora no tienes nada que decidir. Pregunta cuando te toque.
refusal-attempt-used = Ya usaste tu intento de hoy. El próximo reto se abre { $when }.
refusal-spoiler = Eso te revelaría los dados. Podrás verlo cuando termines tu `/{ $kind } daily`.
refusal-not-idle = Esa partida vuelve a estar en marcha, así que se queda.
refusal-not-paused = La partida no está en pausa.
refusal-game-over = Esa partida ya terminó, así que nada cambió. Abre otra con `/{ $kind } start`.
refusal-not-begun = La partida aún no ha empezado. Quien organiza debe tocar **{ lobby-begin }** o escribir `/{ $kind } begin`.
refusal-already-begun = Esta partida ya empezó.
refusal-already-seated = Ya estás en esta partida.
refusal-kicked = Te expulsaron de esta partida y no puedes volver a unirte.
refusal-table-full =
    { $seats ->
        [one] Solo hay { $seats } lugar y está ocupado.
       *[other] Los { $seats } lugares están ocupados.
    }
refusal-not-seated = No estás en esta partida, así que nada cambió.
refusal-host-only = Eso solo puede hacerlo quien organiza, o alguien con el permiso Gestionar mensajes.
refusal-target-not-seated = Esa persona no está en esta partida.
refusal-kick-self = Para dejar tu lugar, usa `/{ $kind } leave`.
refusal-too-few-to-kick =
    Para expulsar hace falta mayoría, y entre dos no la hay. Pídeselo a un mod que no esté jugando, o propón `/{ $kind } end`. A quien bloquee una partida sin reloj durante { $days ->
        [one] { $days } día
       *[other] { $days } días
    } se le puede expulsar sin votar.
refusal-last-to-stay = Los demás se fueron: si juegas hasta el final, quedas por delante. Con `/{ $kind } leave` paras ya, pero compartes con ellos el último puesto.
refusal-already-voted = Tu voto ya está contado.
refusal-no-motion = Esa votación ya terminó, así que nada cambió.
refusal-button-of = Ese botón es para { $name }, así que nada cambió.
refusal-button-of-another = Ese botón es para otra persona, así que nada cambió.
refusal-stale-button = Ese botón era de una jugada anterior, así que nada cambió.
refusal-rules = Las reglas no permiten eso ahora.
refusal-too-fast =
    Vas muy rápido, así que nada cambió. Acepto { $count ->
        [one] { $count } toque o comando
       *[other] { $count } toques o comandos
    } por segundo de cada persona.
refusal-just-begun = La partida acaba de empezar. Salir ahora cuenta como último puesto: si aun así quieres, usa `/{ $kind } leave`.
refusal-review-not-ready = Tu análisis estará listo cuando el resto termine la partida.
refusal-nothing-to-review = Aún no hay nada que analizar. Juega una partida hasta el final: `/{ $kind } start`.
refusal-review-not-yours = El análisis es solo para quienes jugaron esa partida.
refusal-has-left = Dejaste tu lugar en esta partida y no puedes recuperarlo.
refusal-late-vote = Solo vota quien está desde el principio. Puedes irte cuando quieras.
refusal-waiting-list-full = Ya están reservados todos los lugares de la revancha.
refusal-still-playing = La partida se puede cerrar cuando todo el mundo termine. Aún en juego: { $names }.
refusal-forced-private = Nadie más lo vería, porque aquí no tienes **Usar aplicaciones externas**. Prueba en un mensaje directo con esa persona.
refusal-already-shared = Ya compartiste ese resultado aquí.

fault-handling = Algo falló por mi parte, así que nada cambió. Inténtalo de nuevo.
fault-showing = Funcionó, pero no pude mostrarlo. No se perdió nada: `table` trae de vuelta la partida.
fault-locked = Mi base de datos está ocupada, así que nada cambió. Inténtalo de nuevo en un momento.
fault-storage = Ahora no puedo guardar nada, así que nada cambió. Puede que mi disco esté lleno o mis datos dañados: avisa a quien administre este bot. Tu partida te esperará.
fault-rebuilt = Esta partida se dañó y la reconstruí con todas sus jugadas. Inténtalo de nuevo.
fault-closed = Lo siento: esa partida se dañó y tuve que cerrarla. No cuenta, y puedes abrir otra.
