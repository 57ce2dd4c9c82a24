america-still-to-play = Noch dran: { $names }
america-in-bag = Im Beutel: { $colors }
america-in-bag-last = Im Beutel: { $colors } (nach diesem Wurf kommen alle sieben zurück)
america-open-sheet = Ein Blatt ansehen
america-open-sheet-further = Ein Blatt weiter hinten ansehen
america-sheet-final = Das fertige Blatt von { $name }.
america-sheet-hidden = { $name } spielt verdeckt, das Blatt bleibt also vorerst geheim.
america-sheet-as-rolled = Das Blatt von { $name }, wie es beim Würfeln aussah.
america-key-stripes =
    Graue Streifen: In { $noun ->
        [state] diesen Staat
        [prefecture] diese Präfektur
        [country] dieses Land
       *[area] dieses Gebiet
    } passt keine Zahl mehr.
america-key-circle = Eine eingekreiste Zahl ist geschützt: Ihre Nachbarn ignorieren sie.
america-button-play = Spielen
america-button-another-region = Andere Region
america-button-other-die = Erst { $die }
america-button-skip = Ohne { $die } weiter
america-button-refresh = Aktualisieren
america-button-done = Fertig
america-button-undo = Rückgängig
america-button-confirm-on = Bestätigen: an
america-button-confirm-off = Bestätigen: aus
america-button-cancel-dupe = Doch kein Doppler
america-button-sheet = Mein Blatt
america-offer-write-with = { $die } → { $areas } mit { $powers }
america-offer-cross = { $area } für { $die }
america-fate-skipped = ausgelassen
america-fate-no-place = kein Platz mehr
america-skipped-for-you = Für dich ausgelassen, weil kein Platz mehr ist: { $dice }.
america-where = Wohin kommt die **{ $die }**?
america-where-first = Wohin kommt die erste **{ $die }**?
america-where-second = Die erste kommt ins Gebiet { $area }. Wohin kommt die zweite **{ $die }**?
america-pick-region = Wähl zuerst eine Region.
america-fits-nowhere = Die **{ $die }** passt nirgends.
america-cross-out =
    Streich { $noun ->
        [state] einen leeren Staat
        [prefecture] eine leere Präfektur
        [country] ein leeres Land
       *[area] ein leeres Gebiet
    } in { $color }.
america-cross-out-any =
    Streich { $noun ->
        [state] einen leeren Staat
        [prefecture] eine leere Präfektur
        [country] ein leeres Land
       *[area] ein leeres Gebiet
    }.
america-region-filled =
    Alle { $noun ->
        [state] Staaten
        [prefecture] Präfekturen
        [country] Länder
       *[area] Gebiete
    } in { $color } sind voll.
america-map-filled =
    Alle { $noun ->
        [state] Staaten
        [prefecture] Präfekturen
        [country] Länder
       *[area] Gebiete
    } sind voll.
america-skip-it = Lass die **{ $die }** aus.
america-rescue =
    Oder trag die Zahl mit { $powers ->
        [guard] Schutz
        [colorChange] Farbwechsel
        [either] Schutz oder Farbwechsel
       *[both] Schutz und Farbwechsel zusammen
    } ein.
america-second-fits-nowhere = Die zweite **{ $die }** passt nirgends. Nimm eine Fähigkeit dazu oder verzichte auf den Doppler.
america-powers-fit-nowhere = Die **{ $die }** passt mit diesen Fähigkeiten nirgends. Nimm noch eine dazu oder schalte sie aus.
america-tip-power =
    { $power ->
        [colorChange] Farbwechsel: Die Zahl darf in jede Region.
        [guard] Schutz: Die Zahl und ihre Nachbarn ignorieren einander.
       *[dupe] Doppler: Du trägst die Zahl zweimal ein.
    }
america-tip-touching =
    Zahlen in benachbarten { $noun ->
        [state] Staaten
        [prefecture] Präfekturen
        [country] Ländern
       *[area] Gebieten
    } dürfen höchstens um 1 abweichen.
america-tip-small-numbers =
    Kleine Zahlen zeigen, was noch in { $noun ->
        [state] einen Staat
        [prefecture] eine Präfektur
        [country] ein Land
       *[area] ein Gebiet
    } passt.
america-tap-done = Mit **Fertig** beendest du deinen Wurf, mit **Rückgängig** änderst du ihn.
america-waiting = Fertig! Wir warten auf { $names }.
america-waiting-many = Fertig! Wir warten auf mehr als { $count } andere.
america-stood =
    Vor diesem Wurf lagst du mit { $count ->
        [one] { $count } Kreuz
       *[other] { $count } Kreuzen
    } auf dem **{ $place }** Platz von { $players }.
america-stood-joint =
    Vor diesem Wurf lagst du mit { $count ->
        [one] { $count } Kreuz
       *[other] { $count } Kreuzen
    } auf dem geteilten **{ $place }** Platz von { $players }.
america-not-playing = Du spielst in dieser Partie nicht mit.
america-die-not-rolled =
    Der { $color ->
        [orange] orange Würfel
        [blue] blaue Würfel
        [green] grüne Würfel
        [yellow] gelbe Würfel
        [red] rote Würfel
        [purple] lila Würfel
       *[wild] Joker
    } ist in diesem Wurf nicht dabei.
america-die-played = Die { $die } ist schon gespielt.
america-no-such-area = Das gibt es auf dieser Karte nicht.
america-area-crossed = Das Gebiet { $area } ist gestrichen.
america-area-filled = Im Gebiet { $area } steht schon eine { $value }.
america-out-of-reach =
    Das Gebiet { $area } gehört zu { $areaColor }, die { $die } ist aber für { $noun ->
        [state] Staaten
        [prefecture] Präfekturen
        [country] Länder
       *[area] Gebiete
    } in { $color }.
america-clash = Ins Gebiet { $area } passt keine { $value }.
america-clash-neighbor = Nebenan ({ $area }) steht eine { $value }.
america-clash-rule = Nachbarn dürfen höchstens um 1 abweichen.
america-same-area-twice =
    Ein Doppler braucht zwei verschiedene { $noun ->
        [state] Staaten
        [prefecture] Präfekturen
        [country] Länder
       *[area] Gebiete
    }, nicht zweimal { $area }.
america-already-wild = Der Joker darf sowieso in jede Region und braucht keinen Farbwechsel.
america-power-absent =
    In dieser Partie gibt es keinen { $power ->
        [colorChange] Farbwechsel
        [guard] Schutz
       *[dupe] Doppler
    }.
america-power-spent =
    Du hast keinen { $power ->
        [colorChange] Farbwechsel
        [guard] Schutz
       *[dupe] Doppler
    } mehr.
america-one-guard-left = Du hast nur noch einmal Schutz.
america-must-write = Passt ein Würfel irgendwo, musst du ihn eintragen.
america-must-cross = Auslassen darfst du einen Würfel nur, wenn alle seine Gebiete voll sind.
america-nothing-to-undo = Es gibt nichts zurückzunehmen. Das geht nur, bis der nächste Wurf erscheint; mit **Bestätigen: an** wartet er auf dich.
america-one-die-left = Du musst noch die { $die } spielen.
america-two-dice-left = Du musst noch die { $first } und die { $second } spielen.
america-roll-finished = Du bist mit diesem Wurf fertig; der nächste kommt, wenn alle so weit sind.
america-dice-played = Deine beiden Würfel sind gespielt: `/america done` beendet deinen Wurf.
america-fits-in = Die { $die } passt hier: { $areas }.
america-cross-instead = Die { $die } passt nirgends: `/america cross` { $areas }.
america-skip-instead = Lass die { $die } mit `/america skip` aus.
america-or-use = Oder nutze { $powers }.
america-no-guards-or-dupes = In dieser Partie gibt es weder Schutz noch Doppler.
america-guard-dupe-alone =
    `guard-dupe` schützt den zweiten Eintrag und braucht daher { $noun ->
        [state] einen Staat
        [prefecture] eine Präfektur
        [country] ein Land
       *[area] ein Gebiet
    } in `dupe`.
america-unknown-die = „{ $typed }“ ist keiner der Würfel.
america-unknown-area =
    Ich kenne { $noun ->
        [state] keinen Staat
        [prefecture] keine Präfektur
        [country] kein Land
       *[area] kein Gebiet
    } namens „{ $typed }“. Gib den Namen oder das Kürzel von deinem Blatt ein.
america-which-die = Das ginge mit beiden Würfeln. Welcher soll es sein?
america-needs = braucht { $powers }

america-region-unnamed =
    { $color ->
        [orange] Orange Region
        [blue] Blaue Region
        [green] Grüne Region
        [yellow] Gelbe Region
        [red] Rote Region
       *[purple] Lila Region
    }
