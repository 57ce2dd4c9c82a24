thread-not-here = Von hier aus kann ich keinen Thread öffnen. Das geht nur in einem normalen Textkanal auf einem Server, der mich hinzugefügt hat.
thread-needs-bot-user = Ich kann keinen Thread öffnen, weil diesem Server nur meine Befehle hinzugefügt wurden. Ein Admin kann das mit meinem Einladungslink beheben.
thread-needs-permissions =
    Für einen Thread brauche ich hier { $count ->
        [1] die Berechtigung
       *[other] die Berechtigungen
    } { $permissions }.
thread-opened-in = Die Partie hat einen eigenen Thread, ihre Übersicht steht in { $channel }.

card-lobby = Wer spielt mit?
card-under-way = Läuft
card-own-pace = Eigenes Tempo · { $done } fertig · endet { $when }
card-begin-there = Der Host tippt in { $channel } auf **{ lobby-begin }**.
card-ended = **{ $title }** wurde ohne Ergebnis beendet.
card-no-thread = Discord hat mich keinen Thread für **{ $title }** öffnen lassen, darum ist die Partie beendet.
card-watch = Zuschauen
card-go = Zum Tisch
card-see-result = Zum Ergebnis
lobby-unseen = Das siehst nur du. Die anderen im Kanal können mit `/{ $kind } join` mitspielen.

offer-start = Neue Partie
offer-thread = Im Thread starten
offer-second-table = Zweiter Tisch
offer-join = Hier mitspielen
offer-rematch = Revanche buchen
offer-rematch-taken = Du bist bei der Revanche dabei. Ich pinge dich, wenn diese Partie vorbei ist.

late-offer = Die Partie läuft schon, aber du kannst einsteigen und mit denselben Würfeln verdeckt aufholen. Bis du aufgeholt hast, wartet niemand auf dich. Du spielst ohne Wertung.
late-join = Noch einsteigen
late-catching-up =
    { $names } { $count ->
        [1] holt
       *[other] holen
    } auf.
late-own-catching-up = Du holst auf, also wartet niemand auf dich. Du spielst ohne Wertung.
late-left-behind = Die anderen waren fertig, bevor du aufgeholt hast. Den Rest kannst du trotzdem spielen, nur zum Spaß.
late-finish = Zu Ende spielen
late-note = später eingestiegen, ohne Wertung

own-pace-invite = Alle bekommen dieselben Würfel und spielen, wann sie wollen. Tippe auf **{ own-pace-play }**, um mitzumachen. Die Ergebnisse bleiben geheim, bis die Partie { $when } endet.
own-pace-play = Spielen
own-pace-close = Jetzt auswerten
own-pace-close-alone = Bisher spielt sonst niemand mit, und nach dem Schließen kann niemand mehr einsteigen.
own-pace-finished = Geschafft! Dein Ergebnis: **{ $score }**.
own-pace-result-comes = Das Ergebnis kommt { $when }, oder früher, wenn der Host die Partie schließt.
own-pace-walkover = Sonst hat niemand ein Viertel der Partie gespielt. Das Ergebnis zählt, bringt aber weder Sieg noch Wertung.
own-pace-hours-only = `hours` geht nur mit `pace:own`, darum wurde nichts eröffnet.

reminder-own-pace =
    { $names }: Die Partie endet { $when }, und { $count ->
        [1] du bist
       *[other] ihr seid
    } noch nicht fertig.
reminder-result = { $names }: Das Ergebnis ist da.
reminder-rematch =
    { $names }: Die Partie ist vorbei, und { $count ->
        [1] du bist
       *[other] ihr seid
    } bei der Revanche dabei.

challenge-call = { $rival }: **{ $name }** fordert dich zu einer Partie **{ $game }** heraus.
challenge-lapses = Die Herausforderung verfällt { $when }.
challenge-lapsed = Eine Herausforderung ist verfallen.
challenge-declined = { $name } hat eine Herausforderung abgelehnt.
challenge-withdrawn = { $name } hat eine Herausforderung zurückgezogen.
challenge-gone = Diese Herausforderung gilt nicht mehr.
challenge-not-yours = Diese Herausforderung gilt jemand anderem.
challenge-needs-person = Fordere eine andere Person heraus. Gegen einen Bot spielst du, indem du eine Partie eröffnest und einen dazusetzt.
challenge-needs-company = Diesen Chat sieht sonst niemand. Fordere die Person auf einem Server oder in einem gemeinsamen Chat heraus.
challenge-already-open = Du hast { $name } schon herausgefordert.
challenge-too-many = Du hast das Limit für offene Herausforderungen erreicht ({ $limit }). Warte auf eine Antwort oder zieh eine mit **{ challenge-decline }** zurück.
challenge-accept = Annehmen
challenge-decline = Ablehnen
challenge-other-game = Lieber ein anderes Spiel

games-own = Deine Partien
games-none = Du hast keine offene Partie.
games-lobbies = Hier kannst du mitspielen
games-daily = { $title }, Tages-Challenge
games-your-move = Du bist dran
games-your-move-until = Du bist dran, die Zeit läuft { $when } ab
games-play = { $number }. Spielen
games-go = { $number }. Zur Partie
games-start = { $game } starten
