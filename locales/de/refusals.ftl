unknown-control = Diesen Button kenne ich nicht, es hat sich nichts geändert. Versuch `/help`.
unknown-game = Diese Partie finde ich hier nicht, es hat sich nichts geändert. `/help` zeigt, wie du eine startest.
unknown-command = Diesen Befehl kenne ich nicht. Versuch `/help`.
refusal-no-game = Hier läuft keine Partie. `/{ $kind } start` eröffnet eine.
refusal-channel-has-lobby = In diesem Kanal gibt es schon eine Partie: Mit `/{ $kind } join` spielst du mit.
refusal-channel-has-game = In diesem Kanal läuft schon eine Partie: `/{ $kind } table` zeigt sie.
refusal-server-full =
    { $limit ->
        [one] Auf diesem Server läuft { $limit } Partie, mehr geht nicht. Spielt sie erst fertig oder beendet sie.
       *[other] Auf diesem Server laufen { $limit } Partien, mehr geht nicht. Spielt erst eine fertig oder beendet eine.
    }
refusal-hosting-too-many =
    { $limit ->
        [one] Du bist Host von { $limit } offenen Partie, mehr geht nicht. Spiel sie erst fertig oder steig aus.
       *[other] Du bist Host von { $limit } offenen Partien, mehr geht nicht. Spiel erst eine fertig oder steig aus einer aus.
    }
refusal-too-many-computers =
    An einen Tisch { $limit ->
        [one] passt höchstens { $limit } Bot
       *[other] passen höchstens { $limit } Bots
    }.
refusal-no-computers = In diesem Spiel gibt es keine Bots.
refusal-no-hints-in-daily = In der Tages-Challenge gibt es keine Tipps, damit sie für alle gleich ist.
refusal-nothing-to-decide = Du hast gerade nichts zu entscheiden. Frag noch mal, wenn du dran bist.
refusal-attempt-used = Deinen Versuch für heute hattest du schon. Die nächste Challenge startet { $when }.
refusal-spoiler = Das würde die Würfel verraten. Es bleibt verdeckt, bis du `/{ $kind } daily` selbst fertig gespielt hast.
refusal-not-idle = Die Partie wird wieder gespielt, also bleibt sie.
refusal-not-paused = Die Partie ist nicht pausiert.
refusal-game-over = Die Partie ist vorbei, es hat sich nichts geändert. `/{ $kind } start` eröffnet eine neue.
refusal-not-begun = Die Partie hat noch nicht begonnen. Der Host tippt auf **{ lobby-begin }** oder schreibt `/{ $kind } begin`.
refusal-already-begun = Diese Partie läuft schon.
refusal-already-seated = Du bist in dieser Partie schon dabei.
refusal-kicked = Du wurdest aus dieser Partie entfernt und kannst nicht wieder einsteigen.
refusal-table-full =
    { $seats ->
        [one] Es gibt nur { $seats } Platz, und der ist besetzt.
       *[other] Alle { $seats } Plätze sind besetzt.
    }
refusal-not-seated = Du spielst hier nicht mit, es hat sich nichts geändert.
refusal-host-only = Das darf nur der Host oder ein Mitglied mit „Nachrichten verwalten“.
refusal-target-not-seated = Diese Person spielt hier nicht mit.
refusal-kick-self = Wenn du selbst aussteigen willst, nimm `/{ $kind } leave`.
refusal-too-few-to-kick =
    Zum Entfernen braucht es eine Mehrheit, und die gibt es zu zweit nicht. Frag einen Mod, der nicht mitspielt, oder schlag `/{ $kind } end` vor. Wer eine Partie ohne Zeitlimit { $days ->
        [one] { $days } Tag
       *[other] { $days } Tage
    } lang aufhält, kann ohne Abstimmung entfernt werden.
refusal-last-to-stay = Die anderen sind weg: Spiel zu Ende, dann liegst du vor ihnen. Mit `/{ $kind } leave` hörst du sofort auf, teilst dir aber den letzten Platz mit ihnen.
refusal-already-voted = Deine Stimme ist schon gezählt.
refusal-no-motion = Die Abstimmung ist vorbei, es hat sich nichts geändert.
refusal-button-of = Dieser Button ist für { $name }, es hat sich nichts geändert.
refusal-button-of-another = Dieser Button ist für jemand anderen, es hat sich nichts geändert.
refusal-stale-button = Dieser Button gehört zu einem früheren Zug, es hat sich nichts geändert.
refusal-rules = Das erlauben die Regeln gerade nicht.
refusal-too-fast =
    Das war zu schnell, es hat sich nichts geändert. Pro Person nehme ich { $count ->
        [one] { $count } Eingabe
       *[other] { $count } Eingaben
    } in der Sekunde an.
refusal-just-begun = Die Partie hat gerade begonnen. Aussteigen zählt jetzt als letzter Platz: Wenn du das willst, nimm `/{ $kind } leave`.
refusal-review-not-ready = Deine Analyse gibt es, sobald die anderen mit der Partie fertig sind.
refusal-nothing-to-review = Es gibt noch nichts zu analysieren. Spiel eine Partie zu Ende: `/{ $kind } start`.
refusal-review-not-yours = Eine Analyse bekommt nur, wer mitgespielt hat.
refusal-has-left = Du hast deinen Platz in dieser Partie aufgegeben und kannst nicht wieder einsteigen.
refusal-late-vote = Abstimmen darf nur, wer von Anfang an dabei war. Aussteigen kannst du jederzeit.
refusal-waiting-list-full = Für die Revanche sind schon alle Plätze vergeben.
refusal-still-playing = Die Partie lässt sich erst schließen, wenn alle fertig sind. Noch am Spielen: { $names }.
refusal-forced-private = Das würde sonst niemand sehen, denn dir fehlt hier **Externe Apps verwenden**. Versuch es per Direktnachricht an die Person.
refusal-already-shared = Dieses Ergebnis hast du hier schon geteilt.
fault-handling = Bei mir ist etwas schiefgelaufen, es hat sich nichts geändert. Versuch es bitte noch mal.
fault-showing = Das hat geklappt, aber ich konnte es nicht anzeigen. Nichts ist verloren: `table` holt die Partie zurück.
fault-locked = Meine Datenbank ist beschäftigt, es hat sich nichts geändert. Versuch es bitte gleich noch mal.
fault-storage = Ich kann gerade nichts speichern, es hat sich nichts geändert. Vielleicht ist meine Festplatte voll oder die Datenbank beschädigt: Sag bitte der Person Bescheid, die diesen Bot betreibt. Deine Partie wartet.
fault-rebuilt = Diese Partie war beschädigt, ich habe sie mit allen Zügen wiederhergestellt. Versuch es bitte noch mal.
fault-closed = Tut mir leid: Die Partie war beschädigt, ich musste sie schließen. Sie zählt nicht, und du kannst eine neue starten.
