in-words-barred = Discord no me deja adjuntar archivos aquí, así que va en texto.
in-words-undrawn = No pude dibujar la imagen, así que va en texto.
no-file-barred = Discord no me deja adjuntar archivos aquí. Pídemelo por mensaje directo.
no-file-undrawn = No pude dibujar la imagen. Pídemela por mensaje directo.
missing-bot-user = En este servidor solo se instalaron mis comandos. Puedes jugar, pero tras un rato sin actividad este mensaje puede atrasarse. Quien gestione el servidor puede arreglarlo con mi enlace de invitación.
missing-thread-member = No estoy en este hilo privado. Puedes jugar, pero tras un rato sin actividad este mensaje puede atrasarse. Mencióname aquí para que entre, o dame **Gestionar hilos**.
missing-permissions =
    { $count ->
        [1] Aquí me falta el permiso { $permissions }.
       *[other] Aquí me faltan los permisos { $permissions }.
    } Puedes jugar, pero tras una pausa este mensaje puede atrasarse o perder sus imágenes. Un mod puede arreglarlo en los ajustes del canal.
permission-view-channel = Ver canal
permission-connect = Conectar
permission-send-messages = Enviar mensajes
permission-send-messages-in-threads = Enviar mensajes en hilos
permission-create-public-threads = Crear hilos públicos
permission-embed-links = Insertar enlaces
permission-attach-files = Adjuntar archivos
