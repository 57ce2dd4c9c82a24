lobby-host = { $name } (Host)
lobby-players = **Dabei ({ $count }):** { $names }
lobby-house-rule = Mit Hausregel zählt eine Partie nicht für die Rangliste.
lobby-invite = Steig mit **{ lobby-join }** ein. Der Host tippt auf **{ lobby-begin }**, wenn alle da sind.
lobby-invite-or-alone = Steig mit **{ lobby-join }** ein. Der Host tippt auf **{ lobby-begin }**, wenn alle da sind, oder spielt solo.
lobby-invite-or-computers = Steig mit **{ lobby-join }** ein. Der Host kann Bots dazuholen und tippt auf **{ lobby-begin }**, wenn alle da sind, oder spielt solo.
lobby-private = Tipp auf **{ lobby-begin }**.
lobby-private-computers = Hol Bots dazu, wenn du magst, und tipp auf **{ lobby-begin }**.
lobby-joined = Du bist dabei. Der Host startet die Partie.
lobby-joined-rematch = Du bist bei der Revanche dabei.
lobby-left = Du hast die Lobby verlassen.
lobby-closed = Die Lobby für **{ $title }** ist geschlossen. `/{ $kind } start` öffnet eine neue.
lobby-other = Hier ist schon eine andere Lobby offen: **{ $title }**, Host ist { $name }.
lobby-other-seated = Du bist dort dabei.
lobby-other-offer = Willst du dort mitspielen? Sonst kann die Revanche warten oder in einem Thread starten.
lobby-join = Mitspielen
lobby-begin = Starten
lobby-leave = Verlassen
lobby-join-other = Dort mitspielen
lobby-add-easy = + Leicht
lobby-add-normal = + Normal
lobby-add-expert = + Experte
lobby-remove-computer = Bot entfernen
pace-live = Live: 2 Minuten pro Zug
pace-slow = Gemütlich: ein Tag pro Zug
pace-untimed = Ohne Zeitlimit
pace-own = Eigenes Tempo: gleiche Würfel, alle spielen, wann sie wollen
clock-paused = **Pausiert**, solange alle weg sind. Wer mitspielt, kann fortsetzen.
clock-resume = Fortsetzen
clock-runs-out = Die Zeit läuft { $when } ab.
clock-misses = { $name } ({ $misses } von { $allowed })
clock-missed = Von der Uhr beendete Züge: { $names }.
clock-own-missed = Bei deinem letzten Zug lief die Zeit ab, er wurde für dich beendet.
reminder-your-move =
    { $names }: { $count ->
        [1] Du bist
       *[other] Ihr seid
    } dran, die Zeit läuft { $when } ab.
reminder-warning =
    { $names }: { $count ->
        [1] Dein Zug wird { $when } für dich beendet.
       *[other] Euer Zug wird { $when } für euch beendet.
    }
reminder-last-chance =
    Noch ein verpasster Zug, und { $names } { $count ->
        [1] ist
       *[other] sind
    } raus.
reminder-play = Jetzt spielen
table-hints-taken =
    { $names } { $count ->
        [1] hat
       *[other] haben
    } sich einen Tipp geholt.
table-hint-cost = Der Tisch erfährt davon, und dein Ergebnis gilt als „mit Hilfe“.
departure-left = ausgestiegen
departure-kicked = entfernt
departure-timed-out = Zeit abgelaufen
departure-stopped = mit der Partie gestoppt
departure-news-left =
    { $names } { $count ->
        [1] ist
       *[other] sind
    } ausgestiegen.
departure-news-kicked =
    { $names } { $count ->
        [1] wurde
       *[other] wurden
    } entfernt.
departure-news-timed-out =
    { $names } { $count ->
        [1] ist
       *[other] sind
    } raus: Zeit abgelaufen.
departure-own-left = Du bist aus dieser Partie ausgestiegen.
departure-own-kicked = Du wurdest aus dieser Partie entfernt.
departure-own-timed-out = Du hast die anderen zu lange warten lassen und bist raus.
departure-confirmed = Du bist aus der Partie ausgestiegen.
cost-house-rule = Wegen der Hausregel zählt sie nicht.
cost-last-place = Sie zählt als letzter Platz, auch für deine Wertung.
cost-abandoned = Sie zählt als aufgegeben und bringt keinen Sieg.
cost-abandoned-scored = Sie zählt als aufgegeben und bringt keinen Sieg. Für den Schnitt gilt: { $score }.
cost-nothing = Sie zählt nicht.
cost-nothing-same-dice = Sie zählt nicht. Die nächste Solopartie beginnt genauso.
replace-offer = In diesem Kanal gibt es eine Partie, die zuletzt { $when } gespielt wurde. Du darfst sie ersetzen, dann ist sie für alle endgültig weg.
replace-cost = Für { $names } zählt sie dann als aufgegeben.
replace-button = Partie ersetzen
vote-proposes-end =
    { $name } schlägt vor, die Partie ohne Ergebnis zu beenden ({ $votes } von { $needed ->
        [one] { $needed } Stimme
       *[other] { $needed } Stimmen
    }).
vote-proposes-kick =
    { $name } schlägt vor, { $target } zu entfernen ({ $votes } von { $needed ->
        [one] { $needed } Stimme
       *[other] { $needed } Stimmen
    }).
vote-how-to-refuse = Wer dagegen ist, spielt einfach weiter.
vote-controls-on-panel = Alle Buttons findest du in deinem Panel.
vote-settles-end = Deine Stimme beendet die Partie, für alle ohne Ergebnis. Das lässt sich nicht rückgängig machen.
vote-settles-kick = Mit deiner Stimme wird { $target } entfernt und landet auf dem letzten Platz. Das lässt sich nicht rückgängig machen.
vote-counted = Deine Stimme ist gezählt.
vote-to-end = Für Ende stimmen
vote-to-kick = Ja, { $target } entfernen
vote-confirm-end = Partie beenden
vote-confirm-kick = Entfernen
result-solo = { $name } ist fertig: { $score }!
result-wins = { $name } gewinnt: { $score }!
result-share-win = { $names } teilen sich den Sieg: { $score }!
result-last-at-table = Nur { $name } sitzt noch am Tisch.
result-abandoned = { $name } hat die Partie aufgegeben.
result-nobody = Niemand hat bis zum Ende gespielt.
result-more = …und { $count } weitere
result-provisional =
    Mit weniger als { $games ->
        [one] { $games } Partie
       *[other] { $games } Partien
    } ist eine Wertung vorläufig (?).
result-assisted =
    { $names } { $count ->
        [1] hat
       *[other] haben
    } mit Hilfe gespielt. Wer einen Tipp nimmt, gewinnt in der Rangliste nichts dazu.
result-walkover = Die anderen sind im ersten Viertel der Partie ausgestiegen, darum gibt es fürs Bleiben weder Sieg noch Wertung noch Ergebnis.
result-stalled = Die Partie hing fest. Wer gewartet hat, behält die Platzierung, bekommt aber kein Ergebnis.
result-beat-computers = Als Sieg zählt nur einer gegen Menschen.
result-see-standings = `/leaderboard` zeigt die Rangliste.
result-ended-early = Die Partie **{ $title }** wurde vorzeitig beendet.
result-rematch = Revanche
result-own-ended-early = Diese Partie wurde vorzeitig beendet und zählt nicht.
result-own-placed = Partie vorbei. Du bist auf dem **{ $place }** Platz: **{ $score }**.
result-own-solo = Partie vorbei. Dein Ergebnis: **{ $score }**.
result-own-departed = Partie vorbei. Du hast nicht bis zum Ende gespielt.
result-own-rating = Deine Wertung ist jetzt { $rating }: { $step }.
result-own-rating-provisional = Deine Wertung ist jetzt { $rating } (vorläufig): { $step }.
