in-words-barred = Discord lässt mich hier keine Dateien anhängen, darum in Worten.
in-words-undrawn = Ich konnte das Bild nicht zeichnen, darum in Worten.
no-file-barred = Discord lässt mich hier keine Dateien anhängen. Frag mich noch mal per Direktnachricht.
no-file-undrawn = Ich konnte das Bild nicht zeichnen. Frag mich noch mal per Direktnachricht.
missing-bot-user = Diesem Server wurden nur meine Befehle hinzugefügt. Ihr könnt spielen, aber nach einer Pause hinkt diese Nachricht evtl. hinterher. Ein Admin kann das mit meinem Einladungslink beheben.
missing-thread-member = Ich bin nicht in diesem privaten Thread. Ihr könnt spielen, aber nach einer Pause hinkt diese Nachricht evtl. hinterher. Erwähnt mich hier oder gebt mir **Threads verwalten**.
missing-permissions =
    { $count ->
        [1] Mir fehlt hier das Recht { $permissions }.
       *[other] Mir fehlen hier die Rechte { $permissions }.
    } Spielen geht, aber nach Pausen kann diese Nachricht veralten oder Bilder verlieren. Mods beheben das in den Kanaleinstellungen.
permission-view-channel = Kanal anzeigen
permission-connect = Verbinden
permission-send-messages = Nachrichten senden
permission-send-messages-in-threads = Nachrichten in Threads senden
permission-create-public-threads = Öffentliche Threads erstellen
permission-embed-links = Links einbetten
permission-attach-files = Dateien anhängen
