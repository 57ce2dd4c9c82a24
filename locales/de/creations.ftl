choice-unknown = Für `{ $option }` kenne ich „{ $typed }“ nicht. Nimm { $names }.
choice-none = Für `{ $option }` hat dieser Server nichts Eigenes.
creation-needs-name = Der Name braucht Buchstaben oder Ziffern.
creation-name-taken = Der Name **{ $name }** ist schon weg. Nimm einen anderen.
creation-remove = Entfernen

map-command = Eigene Karten dieses Servers, als Tabelle gezeichnet
map-command-add = Karte aus einer Tabelle erstellen (Server verwalten)
map-command-list = Alle Karten auflisten
map-command-show = Eine Karte ansehen
map-command-export = Eine Karte als Tabellenvorlage holen
map-command-remove = Eine Karte dieses Servers entfernen (Server verwalten)
map-option-file = Ein Raster mit Gebietsnamen, als .xlsx, .csv oder .tsv
map-option-name = Wie sie heißen soll
map-option-map = Welche Karte
map-option-export = Welche Karte; sonst ein kleines Beispiel
map-needs-manager = Zum Hinzufügen oder Entfernen von Karten brauchst du „Server verwalten“.
map-too-large = Die Datei ist über dem Limit von 1 MB. Speichere nur das Blatt mit dem Raster oder nimm .csv.
map-too-many = Mehr als { $limit } Karten gehen pro Server nicht. `/map remove` schafft Platz.
map-busy = Ich lese noch eine andere Karte für diesen Server. Versuch es in ein paar Sekunden noch mal.
map-not-fetched = Ich konnte die Datei nicht von Discord laden und habe nichts gespeichert. Versuch es noch mal.
map-nothing-saved = Nichts gespeichert. `/map export` gibt dir ein Beispiel als Vorlage.
map-size = { $areas } Gebiete, { $rounds } Runden
map-picture-rounds = { $count } Runden
map-alt = Ein leeres Blatt für { $name }: { $areas }.
map-expert = Der Experte kam hier in { $games } Partien im Schnitt auf **{ $crosses }** Kreuze.
map-ask-save = Willst du sie speichern?
map-ask-replace = Eine Karte mit dem Namen gibt es hier schon. Ersetzen? Partien und Ergebnisse der alten bleiben.
map-save = Speichern
map-discard = Verwerfen
map-saved = **{ $name }** ist gespeichert und steht bei `/america start` zur Wahl.
map-discarded = Nichts gespeichert.
map-gone = Die Karte gibt es nicht mehr, also bleibt alles, wie es ist.
map-ask-remove = **{ $name }** entfernen? Partien und Ergebnisse bleiben. `/map export` sichert eine Kopie.
map-removed = **{ $name }** ist entfernt.
map-retired = { $name } (alt)
map-how-to-add = `/map add` macht aus einer Tabelle eine neue Karte, `/map export` liefert eine Vorlage.
map-exported = Jede Zelle ist ein Kästchen der Karte, leere sind Meer. Zellen mit gleichem Namen bilden ein Gebiet, Gebiete mit gemeinsamer Kante sind Nachbarn. `Name: green` legt die Region eines Gebiets fest. Bearbeite die Datei in einem Tabellenprogramm und gib sie an `/map add`.

golf-course-lakeside = Seeblick
golf-course-lakeside-character = Überall Wasser: Spiel drüber oder nimm den Umweg.
golf-course-pinewood = Kiefernhain
golf-course-pinewood-character = Bäume bewachen die Abkürzungen und holen manchen Ball aus der Luft.
golf-course-dunes = Dünenland
golf-course-dunes-character = Wo ein guter Schlag landen will, liegt Sand.

course-command = Die Golfplätze dieses Servers
course-command-save = Die Bahnen deiner letzten Partie als Golfplatz speichern
course-command-list = Alle Golfplätze mit ihren Rekorden auflisten
course-command-show = Einen Golfplatz Bahn für Bahn ansehen
course-command-remove = Einen von dir gespeicherten Golfplatz entfernen (Mods: jeden)
course-option-course = Welcher Golfplatz
course-save-hole = Bahn speichern
course-hole-name = Eigene Bahn { $number }
course-saved = Gespeichert! Steht jetzt bei `/golf start` zur Wahl.
course-already-kept = Das ist schon gespeichert, als **{ $name }**.
course-too-many = Mehr als { $limit } Golfplätze gehen pro Server nicht. `/course remove` schafft Platz.
course-no-game = Spiel erst eine Partie Golf zu Ende. Die Tages-Challenge lässt sich nicht speichern.
course-size =
    { $count ->
        [one] { $count } Bahn, Par { $par }
       *[other] { $count } Bahnen, Par { $par }
    }
course-record = Platzrekord: { $score }, von { $name }
course-no-record = Noch kein Platzrekord. Spiel alle Bahnen solo und ohne Tipps, um einen aufzustellen.
course-designed-by = Bahn { $hole } hat { $name } gebaut.
course-alt = { $hole }. Die Plättchen sind { $tiles }, vom Abschlag zum Grün sind es { $distance } Felder.
course-look-at = Golfplatz ansehen
course-how-to-add = `/course save` speichert die Bahnen deiner letzten Partie.
course-gone = Den Golfplatz gibt es nicht mehr.
course-not-yours = Den Golfplatz darf nur entfernen, wer ihn gespeichert hat oder das Recht „Nachrichten verwalten“ hat.
course-ask-remove = **{ $name }** samt Rekord entfernen? Laufende Partien gehen weiter.
course-removed = **{ $name }** ist entfernt.
