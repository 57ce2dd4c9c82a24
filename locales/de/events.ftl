command-dailies = Die Challenges von heute: solo, gleiches Glück für alle
daily-numbered = Challenge #{ $number } · { $date }
daily-state-open = noch nicht gespielt
daily-state-begun = läuft
daily-next-opens = Je ein Versuch. Die nächsten starten { $when }.
daily-play-game = { $game } spielen
daily-see-game = { $game } ansehen
daily-streak =
    { $count ->
        [one] { $count } Tag in Folge
       *[other] { $count } Tage in Folge
    }
daily-shared-rank = bisher { $place } von { $players }
daily-shared-behind = { $count } hinter dem Experten
daily-shared-ahead = { $count } vor dem Experten
daily-shared-level = gleichauf mit dem Experten
daily-post-invite = Gleiches Glück für alle, ein Versuch, ganz privat.
daily-post-streak =
    { $count ->
        [one] Dieser Server spielt seit { $count } Tag ohne Pause.
       *[other] Dieser Server spielt seit { $count } Tagen ohne Pause.
    }
daily-post-played = **{ $game }** ({ $count }): { $names }
daily-post-yesterday = Gestern
daily-post-expert = Experte: { $score }
event-alt-place = { $place } { $name }, { $score }
event-alt-podium = Ein Siegertreppchen: { $title }. { $places }.
tournament-alt = Der Stand nach Runde { $round }: { $places }.
season-champions = Champions: { $month }
season-champion =
    { $wins ->
        [one] { $title }: { $names }, mit { $wins } Sieg
       *[other] { $title }: { $names }, mit { $wins } Siegen
    }
season-daily-champion =
    { $days ->
        [one] { $title }, Tages-Challenge: { $names }, an { $days } Tag dabei
       *[other] { $title }, Tages-Challenge: { $names }, an { $days } Tagen dabei
    }
season-see-board = `/leaderboard period:last-month` zeigt alle Plätze.
leaderboard-another-month = Anderer Monat
leaderboard-empty-season = In dem Monat blieb diese Rangliste leer.
stats-titles = Gewonnene Titel
tournament-command = Ein Turnier über mehrere Runden
tournament-command-create = Ein Turnier zur Anmeldung öffnen (Events verwalten)
tournament-command-join = Beim Turnier mitspielen
tournament-command-leave = Aus dem Turnier aussteigen
tournament-command-begin = Die erste Runde starten (Events verwalten)
tournament-command-standings = Den Turnierstand ansehen
tournament-command-export = Den Turnierstand als Tabelle herunterladen
tournament-command-cancel = Das Turnier absagen (Events verwalten)
tournament-option-rounds = Wie viele Runden; ohne Angabe 3
tournament-option-name = Wie es heißen soll
tournament-name = Turnier: { $title }
tournament-rounds =
    { $count ->
        [one] { $count } Runde
       *[other] { $count } Runden
    }
tournament-round-of = Runde { $round } von { $rounds }
tournament-format-duplicate = Pro Runde spielen alle dieselben Würfel, die niedrigste Summe gewinnt. Eine verpasste Runde zählt als leeres Blatt. Wird der Thread einer Runde gelöscht, endet sie unentschieden.
tournament-format-tables = Kleine Tische spielen dieselben Bahnen. Schlägst du deinen ganzen Tisch, gibt es { $points } Punkte, sonst anteilig. Wird der Thread eines Tisches gelöscht, endet er unentschieden.
tournament-rules = Keine Tipps. Wer eine Partie verlässt oder die Zeit überzieht, setzt aus, bis zum nächsten Tippen auf { lobby-join }. Bei Gleichstand zählt die bessere letzte Runde.
tournament-invite = Tippe auf **{ lobby-join }**, um dabei zu sein. Die Turnierleitung tippt auf **{ lobby-begin }**, dann laufen die Runden von selbst.
tournament-finished = Dieses Turnier ist vorbei.
tournament-cancelled = Dieses Turnier wurde abgesagt.
tournament-call = { $names }: Der Tisch ist bereit.
tournament-own-pace = Alle im Turnier bekommen dieselben Würfel. Die Ergebnisse bleiben geheim, bis alle fertig sind oder die Runde { $when } endet.
tournament-result-comes = Das Ergebnis kommt, wenn alle fertig sind, spätestens { $when }.
tournament-round-over = Runde { $round } ist vorbei, die nächste startet in einer Minute.
tournament-rejoin = Verpasst? Tippe auf { lobby-join }, um bei der nächsten dabei zu sein.
tournament-no-standings = Einen Stand gibt es nach der ersten Runde.
tournament-points =
    { $count ->
        [one] { $count } Punkt
       *[other] { $count } Punkte
    }
tournament-standings = Turnierstand
tournament-picture-round = R{ $round }
tournament-total = Gesamt
tournament-csv-place = Platz
tournament-csv-name = Name
tournament-csv-username = Benutzername
tournament-csv-round = Runde { $round }
tournament-joined = Du bist dabei. Ich pinge dich, wenn dein Tisch bereit ist.
tournament-left = Du hast das Turnier verlassen.
tournament-begun = Die Tische für die erste Runde werden verteilt.
tournament-exported = Hier ist der bisherige Stand. Eine leere Zelle ist eine ausgesetzte Runde.
tournament-ask-leave = Wenn du gehst, gibst du deinen Platz in dieser Runde ab. Eine Partie, die du nicht beendet hast, gilt als aufgegeben.
tournament-ask-cancel = Das stoppt alle Tische, und niemand gewinnt. Es lässt sich nicht rückgängig machen.
tournament-confirm-leave = Trotzdem gehen
tournament-confirm-cancel = Turnier absagen
tournament-none = Hier gibt es kein Turnier. Wer „Events verwalten“ hat, kann mit `/tournament create` eins eröffnen.
tournament-needs-organizer = Dafür brauchst du „Events verwalten“ oder „Server verwalten“.
tournament-not-for-game = `{ $option }` passt nicht zu { $game }, darum wurde nichts eröffnet.
tournament-channel-has-one = In diesem Kanal gibt es schon ein Turnier. Nimm einen anderen Kanal oder sag es mit `/tournament cancel` ab.
tournament-too-many = Auf diesem Server sind schon fünf Turniere offen, mehr geht nicht.
tournament-over = Das Turnier ist vorbei.
tournament-full = Alle 128 Plätze sind vergeben.
tournament-last-round = Die letzte Runde läuft schon, zum Einsteigen ist es zu spät.
tournament-already-in = Du bist bei diesem Turnier schon dabei.
tournament-not-in = Du bist bei diesem Turnier nicht dabei.
tournament-too-few = Für ein Turnier müsst ihr mindestens zu zweit sein.
tournament-already-begun = Dieses Turnier läuft schon.
refusal-in-tournament = An einem Turniertisch bleibt die Besetzung bis zum Ende gleich. Mit `/tournament join` spielst du ab der nächsten Runde mit, mit `/tournament leave` steigst du aus.
refusal-no-hints-in-tournament = Im Turnier gibt es keine Tipps.
