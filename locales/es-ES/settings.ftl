dicebag-command = Ajustes y clasificación de este servidor, y tus datos
dicebag-settings-command = Mira o cambia los ajustes de este servidor (Gestionar servidor)
dicebag-settings-language-option = El idioma de los mensajes públicos
dicebag-settings-language-auto = El de quien abre la partida
dicebag-settings-timezone-option = Cuándo cambia el día aquí: una ciudad o una zona como Europe/Paris
dicebag-settings-daily-channel-option = Dónde publicar el reto cada día
dicebag-settings-daily-hour-option = A qué hora, de 0 a 23; 9 por defecto
dicebag-settings-daily-post-option = False detiene la publicación diaria
dicebag-me-timezone-option = Cuándo cambia tu día fuera de un servidor: una ciudad o una zona como Europe/Paris
dicebag-my-data-command = Descarga todo lo que Dicebag guarda sobre ti
dicebag-forget-me-command = Borra todo lo que Dicebag guarda sobre ti
dicebag-me-command = Mira o cambia tus ajustes
dicebag-me-language-option = El idioma de tus mensajes privados
dicebag-me-language-auto = El de tu Discord
dicebag-me-pictures-option = Con False juegas en texto, para lectores de pantalla o conexiones lentas
dicebag-me-pings-option = Si recibes un aviso cuando una partida te espera

settings-need-server = Los ajustes son de cada servidor. Aquí, usa las opciones de `start`.
settings-need-manager = Para cambiar los ajustes necesitas el permiso Gestionar servidor.
settings-heading = Si `start` no dice otra cosa, las partidas de este servidor usan:
settings-line = `{ $option }`: { $value }
me-heading = Tus ajustes, en todos los servidores:
me-pictures-on = `pictures`: sí.
me-pictures-off = `pictures`: no. Tus mensajes privados describen la partida en texto, y juegas desde ahí.
me-pings-on = `pings`: sí. Te aviso cuando una partida con reloj te espera.
me-pings-off = `pings`: no. El reloj sigue corriendo.
settings-zone = { $zone }, donde es { $time }.
settings-unknown-zone = No conozco ninguna zona horaria ni ciudad llamada “{ $typed }”. Prueba con una gran ciudad cercana, en inglés, o una zona como `Europe/Paris`.
settings-daily-on = `daily-channel`: { $channel }, cada día ({ $hour }:00).
settings-daily-off = `daily-channel`: ninguno, así que no hay publicación diaria.
settings-needs-daily-channel = La publicación diaria también necesita un `daily-channel`.
settings-channel-unseen = Elige un canal que puedas ver.
settings-unchanged = No se cambió nada.
posts-need-permissions =
    { $count ->
        [1] Para publicar en { $channel }, necesito allí el permiso { $permissions }.
       *[other] Para publicar en { $channel }, necesito allí los permisos { $permissions }.
    }
posts-need-bot-user = No puedo publicar por mi cuenta, porque en este servidor solo se instalaron mis comandos. Mi enlace de invitación lo arregla.
