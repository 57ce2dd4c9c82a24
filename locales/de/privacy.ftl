privacy-nothing-held = Dicebag hat nichts über dich gespeichert.
privacy-all-held =
    Hier ist alles, was Dicebag über dich gespeichert hat: { $games ->
        [one] { $games } Partie
       *[other] { $games } Partien
    }. `/dicebag forget-me` löscht es.
privacy-forget-warning = Das löscht deinen Namen, deine Ergebnisse und Platzierungen auf **allen** Servern und nimmt dich aus deinen laufenden Partien. Die anderen behalten ihre Ergebnisse. Das lässt sich nicht rückgängig machen.
privacy-forget-button = Meine Daten löschen
privacy-forgotten = Erledigt: Dicebag hat nichts mehr über dich gespeichert. Wenn du wieder spielst, fängst du neu an.
privacy-game-erased = Diese Partie ist geschlossen, ihre Daten wurden gelöscht.
