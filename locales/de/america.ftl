america-name = Rolling America
america-pitch = Alle tragen dieselben Würfel auf ihrer Karte ein. Nachbarn weichen höchstens um 1 ab, die wenigsten Kreuze gewinnen.
america-tie-break = Bei Gleichstand gewinnt, wer weniger Fähigkeiten verbraucht hat.
america-crosses =
    { $count ->
        [one] { $count } Kreuz
       *[other] { $count } Kreuze
    }
america-score-name = Kreuze
america-scored-games = Es zählen Ergebnisse aus Partien ohne Hausregeln und Tipps.
america-roll = Runde { $round } von { $rounds }, Wurf { $roll } von { $rolls }
america-color-orange = Orange
    .aliases = orangene, oranger, orangener
america-color-blue = Blau
    .aliases = blaue, blauer
america-color-green = Grün
    .aliases = grüne, grüner, gruen, gruene
america-color-yellow = Gelb
    .aliases = gelbe, gelber
america-color-red = Rot
    .aliases = rote, roter
america-color-purple = Lila
    .aliases = violett, violette, violetter
america-color-wild = Joker
america-die =
    { $color ->
        [orange] orange { $value }
        [blue] blaue { $value }
        [green] grüne { $value }
        [yellow] gelbe { $value }
        [red] rote { $value }
        [purple] lila { $value }
       *[wild] Joker-{ $value }
    }
america-die-label =
    { $color ->
        [orange] Orange { $value }
        [blue] Blaue { $value }
        [green] Grüne { $value }
        [yellow] Gelbe { $value }
        [red] Rote { $value }
        [purple] Lila { $value }
       *[wild] Joker-{ $value }
    }
america-noun-state = Staat
    .aliases = Bundesstaat
america-noun-prefecture = Präfektur
    .aliases = Praefektur
america-noun-country = Land
america-power =
    { $power ->
        [colorChange] Farbwechsel
        [guard] Schutz
       *[dupe] Doppler
    }
america-cost =
    { $power ->
        [colorChange] Farbwechsel
        [guard] Schutz
       *[dupe] Doppler
    }
america-cost-two-guards = 2× Schutz
america-cost-left = { $power } (noch { $count })
america-move-write = { $die } → { $areas }
america-move-write-with = { $die } → { $areas }, mit { $powers }
america-move-guarded = { $area } (geschützt)
america-move-cross = { $area } für die { $die } streichen
america-move-skip = Die { $die } auslassen
america-command-place = Einen Würfel auf deinem Blatt eintragen
america-command-place-state = Wohin er kommt
america-command-die = Welcher Würfel, falls beide passen
america-command-guard = Schutz nutzen: ignoriert die Nachbarn
america-command-color-change = Farbwechsel nutzen: darf in jede Region
america-command-dupe = Doppler nutzen: wohin der zweite Eintrag kommt
america-command-guard-dupe = Schutz für den zweiten Eintrag nutzen
america-command-cross = Ein Kreuz setzen, wenn ein Würfel nirgends passt
america-command-cross-state = Wohin das Kreuz kommt
america-command-skip = Einen Würfel auslassen, dessen Region voll ist
america-command-undo = Letzten Würfel zurücknehmen, bis zum nächsten Wurf
america-command-done = Deinen Wurf beenden, wenn Bestätigen an ist
america-command-sheet = Ein Blatt ansehen
america-command-sheet-player = Wessen; ohne Angabe deins
america-option-map = Die Karte, auf der ihr spielt
america-option-powers = Hausregel: welche Fähigkeiten es gibt
america-option-powers-all = Farbwechsel, Schutz und Doppler
america-option-powers-color-change = Nur Farbwechsel
america-option-confirm = Jeden Wurf mit „Fertig“ beenden, gegen Vertipper
america-house-rule-all = Hausregel: auch Schutz und Doppler
america-house-rule-color-change = Hausregel: nur Farbwechsel
america-confirming = Würfe enden mit „Fertig“
america-rules-goal = Gleiche Würfel für alle. **Wenigste Kreuze siegen.**
america-rules-color =
    Würfel kommen in leere { $noun ->
        [state] Staaten
        [prefecture] Präfekturen
        [country] Länder
       *[area] Gebiete
    } **ihrer Farbe**, { $wild } überallhin.
america-rules-touching =
    { $noun ->
        [state] Nachbarstaaten
        [prefecture] Nachbarpräfekturen
        [country] Nachbarländer
       *[area] Nachbargebiete
    }: **höchstens 1 Abstand**.
america-rules-touching-linked =
    { $noun ->
        [state] Nachbarstaaten
        [prefecture] Nachbarpräfekturen
        [country] Nachbarländer
       *[area] Nachbargebiete
    }, auch per Linie: **höchstens 1 Abstand**.
america-rules-cross =
    Passt nichts, setz ein **Kreuz**. Nach Runde { $rounds } zählen auch leere { $noun ->
        [state] Staaten
        [prefecture] Präfekturen
        [country] Länder
       *[area] Gebiete
    } als Kreuz.
america-rules-powers-all = Je 3×: **Farbwechsel** (jede Region), **Schutz** (Nachbarn egal), **Doppler** (zweimal eintragen).
america-rules-powers-color-change = Dreimal darf ein Würfel per **Farbwechsel** in jede Region.
america-rules-credit = Inoffizielle Umsetzung des Spiels von Hisashi Hayashi.
america-rules-alt = Neben eine 3 passt eine 4, keine 5.
america-rules-alt-guard = Eine 6 im Schutzkreis schon.
america-lesson-color = Würfel kommen in Staaten ihrer Farbe. Wohin darf diese grüne 4?
america-lesson-color-wrong = Utah ist orange, da darf Grün nicht hin.
america-lesson-touching = Nachbarn dürfen höchstens um 1 abweichen. Wohin darf die grüne 6?
america-lesson-touching-wrong = Kansas grenzt an deine 4, da passt nur 3 bis 5: siehe die kleinen Zahlen.
america-lesson-mistake = Mach mal einen Fehler: Orange 1 nach Arizona, und achte auf New Mexico.
america-lesson-cross = Die grüne 1 passt nirgends und kostet ein Kreuz: Opfere den grünen Streifen-Staat, da passt eh nichts.
america-lesson-cross-wrong = Erlaubt, aber in Kansas passt noch eine Zahl, in New Mexico nicht.
america-lesson-guard = Dreimal pro Partie lässt **Schutz** eine Zahl Nachbarn ignorieren: Rette so diese 2.
america-lesson-guard-button = Schutz: { $area }
america-lesson-closing = **Farbwechsel** erlaubt jede Region, **Doppler** zwei Einträge. Nach acht Runden siegt, wer die wenigsten Kreuze und leeren Staaten hat.
america-lesson-player = Deine Lektion
