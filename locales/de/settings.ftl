dicebag-command = Einstellungen und Ranglisten dieses Servers, und deine Daten
dicebag-settings-command = Vorgaben dieses Servers ansehen oder ändern (Server verwalten)
dicebag-settings-language-option = Die Sprache öffentlicher Nachrichten
dicebag-settings-language-auto = Die der Person, die die Partie eröffnet
dicebag-settings-timezone-option = Wonach hier der Tag wechselt: eine Stadt oder eine Zeitzone wie Europe/Paris
dicebag-settings-daily-channel-option = Wo die Tages-Challenge jeden Tag gepostet wird
dicebag-settings-daily-hour-option = Um wie viel Uhr, von 0 bis 23; ohne Angabe 9
dicebag-settings-daily-post-option = False stellt den Tages-Post ab
dicebag-me-timezone-option = Wonach dein Tag außerhalb von Servern wechselt: eine Stadt oder eine Zeitzone wie Europe/Paris
dicebag-my-data-command = Alles, was Dicebag über dich speichert, als Datei
dicebag-forget-me-command = Alles löschen, was Dicebag über dich speichert
dicebag-me-command = Deine Einstellungen ansehen oder ändern
dicebag-me-language-option = Die Sprache deiner privaten Nachrichten
dicebag-me-language-auto = Wie dein Discord
dicebag-me-pictures-option = Mit False spielst du in Worten, für Screenreader oder langsames Netz
dicebag-me-pings-option = Ob du angepingt wirst, wenn eine Partie auf dich wartet
settings-need-server = Einstellungen gehören zu einem Server. Gib hier die Optionen direkt bei `start` an.
settings-need-manager = Zum Ändern der Einstellungen brauchst du „Server verwalten“.
settings-heading = Wenn `start` nichts anderes sagt, gilt auf diesem Server:
settings-line = `{ $option }`: { $value }
me-heading = Deine Einstellungen, auf allen Servern:
me-pictures-on = `pictures`: an.
me-pictures-off = `pictures`: aus. Deine privaten Nachrichten beschreiben die Partie in Worten, und du spielst dort.
me-pings-on = `pings`: an. Du wirst angepingt, wenn eine Partie mit Zeitlimit auf dich wartet.
me-pings-off = `pings`: aus. Die Uhr läuft trotzdem.
settings-zone = { $zone }, dort ist es { $time }.
settings-unknown-zone = „{ $typed }“ kenne ich weder als Zeitzone noch als Stadt. Versuch eine Großstadt in deiner Nähe, auf Englisch, oder eine Zone wie `Europe/Paris`.
settings-daily-on = `daily-channel`: { $channel }, täglich um { $hour }:00 Uhr.
settings-daily-off = `daily-channel`: keiner, also kein Tages-Post.
settings-needs-daily-channel = Der Tages-Post braucht auch einen `daily-channel`.
settings-channel-unseen = Wähl einen Kanal, den du sehen kannst.
settings-unchanged = Es wurde nichts geändert.
posts-need-permissions =
    { $count ->
        [1] Um in { $channel } zu posten, brauche ich dort die Berechtigung { $permissions }.
       *[other] Um in { $channel } zu posten, brauche ich dort die Berechtigungen { $permissions }.
    }
posts-need-bot-user = Ich kann nicht von selbst posten, weil diesem Server nur meine Befehle hinzugefügt wurden. Mein Einladungslink behebt das.
