america-picture-to-come = { $count } unvermeidbar
america-picture-bag = Beutel
america-picture-round = Runde
america-picture-legend = Verbunden = benachbart
america-picture-place = { $place } Platz
america-picture-final = Endstand
america-picture-abandoned = Aufgegeben
america-picture-unfinished = Nicht beendet
america-picture-departed =
    { $how ->
        [kicked] Entfernt
        [timedOut] Zeit abgelaufen
       *[left] Ausgestiegen
    }
america-picture-ready = Startklar
america-picture-round-of = Runde { $round } von { $rounds }
america-picture-tie = Gleichstand
america-picture-no-winner = Kein Sieg
america-picture-more = und { $count } weitere
america-picture-fits = Passt
america-picture-too-far = Abstand zu groß
america-picture-guarded = Mit Schutz
america-chart-title = Erwartete Kreuze, Wurf für Wurf
america-chart-own = Deine Partie
america-chart-luck-alone = Nur Glück
america-chart-cost = Kosten deiner Züge
america-chart-first-round = Runde 1
america-chart-start = Zu Beginn
america-chart-luck = Glück
america-chart-choices = Deine Züge
america-chart-expert = Experte, gleiche Würfel
america-picture-played = Dein Zug
america-picture-better = Besser
america-table-alt = Die Würfel, { $dice }, und die führenden Blätter.
america-table-alt-result = Das Ergebnis und die führenden Blätter.
america-table-alt-standings = Die Besten zuerst: { $players }.
america-table-alt-player =
    { $name } mit { $count ->
        [one] { $count } Kreuz
       *[other] { $count } Kreuzen
    }
america-words-heading =
    Blatt von { $name }, { $count ->
        [one] { $count } Kreuz
       *[other] { $count } Kreuze
    }.
america-words-heading-to-come =
    Blatt von { $name }, { $count ->
        [one] { $count } Kreuz
       *[other] { $count } Kreuze
    }, davon { $toCome } unvermeidbar.
america-words-blank = Noch nichts eingetragen.
america-words-marks = { $areas }.
america-words-guarded = { $id } { $value } geschützt
america-words-key = Kürzel ohne Zusatz sind leer, dort passt alles.
america-words-region = { $region }, { $color }: { $areas }.
america-words-narrowed =
    { $id } { $takes ->
        [none] (nichts passt)
        [single] (nur { $from })
       *[range] (nur { $from } bis { $to })
    }
america-words-choice =
    { $area }: { $takes ->
        [any] alles passt
        [none] nichts passt
        [single] nur { $from } passt
       *[range] { $from } bis { $to } passt
    }, grenzt an { $areas }.
america-words-island = { $area }: alles passt, keine Nachbarn.
america-words-left = Übrig: { $powers }.
america-words-color-changes = { $count }× Farbwechsel
america-words-guards = { $count }× Schutz
america-words-dupes = { $count }× Doppler
america-words-bag = Im Beutel: { $colors }.
