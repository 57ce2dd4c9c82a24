golf-hole = Bahn { $hole }
golf-hole-of = Bahn { $hole } von { $holes }
golf-par = Par { $par }
golf-scorecard = Die Scorekarte
golf-tilde = ~ zeigt, wie viele Felder ein Schläger meist schafft.
golf-is-golfer = { $name } spielt als { $golfer }.
golf-plan-dropped = Der geplante Schlag von { $name } ist verfallen.
golf-turn-builds = { $name } baut die Bahn.
golf-turn-first-tiles = Leg zwei bis vier Plättchen, dann das Grün. Tipp eins zum Ausprobieren an, oder **Überrasch mich**.
golf-turn-preview = **{ $tile }**: Platz wählen, drehen, dann **Legen**.
golf-turn-more-tiles = Noch ein Plättchen legen oder **Grün setzen**.
golf-turn-green = { $name } setzt das Grün auf ein beschriftetes Feld.
golf-turn-aim =
    { $name } ist dran, { $distance ->
        [one] { $distance } Feld
       *[other] { $distance } Felder
    } vom Grün.
golf-turn-planned =
    { $name } spielt einen geplanten Schlag, { $distance ->
        [one] { $distance } Feld
       *[other] { $distance } Felder
    } vom Grün.
golf-turn-sand = Sand schluckt den ersten Wurf, außer beim Wedge.
golf-turn-last-shot = **Letzter Schlag dieser Bahn!**
golf-turn-flight = Der Ball von { $name } fliegt.
golf-turn-any-number = Mit jeder Zahl geht's weiter.
golf-turn-to-beat = Eine Zahl muss die **{ $number }** schlagen, damit es weitergeht.
golf-turn-curve = { $name } hat eine Kurve gewürfelt. Wohin?
golf-turn-outcome =
    { $name } liegt { $distance ->
        [one] { $distance } Feld
       *[other] { $distance } Felder
    } vom Grün: **Annehmen** oder eine Karte spielen.
golf-turn-outcome-home = { $name } hat die Wahl: **Annehmen** oder eine Karte spielen.
golf-game-over = Die Partie ist vorbei.
golf-hole-result = **Bahn { $hole }:**
golf-solo-result = { $score }; bisher { $total }
golf-how-scored = Je ein Punkt pro Strafstein und pro Person vor dir. Die wenigsten Punkte gewinnen.
golf-odds = **{ $club }, nach { $direction ->
        [east] Osten
        [north-east] Nordosten
        [north-west] Nordwesten
        [west] Westen
        [south-west] Südwesten
       *[south-east] Südosten
    }:** Grün { $green } · Wasser { $water } · Aus { $out }{ $curves ->
        [yes] , wenn du keine Kurve lenkst
       *[no] { "" }
    }
golf-odds-tiny = unter { $percent }
golf-odds-no-green = Die Bahn wird noch gebaut. Frag noch mal, wenn das Grün liegt.
golf-odds-home = Dein Ball ist schon im Ziel.
golf-odds-under-way = Dein Schlag läuft schon.
golf-waiting = Wir warten auf { $name }.
golf-waiting-build = Wir warten, bis { $name } die Bahn gebaut hat.
golf-waiting-struck = Wir warten auf { $name }. Der Schlag kann deinen Ball verschieben.
golf-waiting-no-shots = Auf dieser Bahn hast du keinen Schlag mehr.
golf-waiting-plan = Plan solange deinen nächsten Schlag:
golf-waiting-planned = Das wird gespielt, sobald du dran bist:
golf-your-plan-dropped =
    Dein geplanter Schlag ist verfallen: { $reason ->
        [pushed] Dein Ball wurde bewegt.
        [arrival] Ein Ball ist im Ziel, das ändert das Rennen.
        [departure] Jemand ist ausgestiegen, das ändert das Rennen.
       *[holeOver] Die Bahn ist zu Ende.
    }
golf-button-fly = Lass fliegen
golf-button-roll = Würfeln
golf-button-accept = Annehmen
golf-button-cards = Meine Karten
golf-button-cancel = Abbrechen
golf-button-learn = Lernen
golf-button-plan = Vorausplanen
golf-button-plan-ready = Schlag vormerken
golf-button-plan-cancel = Plan verwerfen
golf-button-stop-on = Kartenstopp: an
golf-button-stop-off = Kartenstopp: aus
golf-button-rotate = Drehen
golf-button-lay = Legen
golf-button-green = Grün setzen
golf-button-take-back = Zurücknehmen
golf-button-surprise = Überrasch mich
golf-button-play-hint = So spielen
golf-menu-green = Grün auf { $first } bis { $last } setzen
golf-menu-green-one = Grün auf { $hex } setzen
golf-menu-hex = { $ground }, { $distance } vom Abschlag
golf-menu-slots = Auf einen anderen Platz legen
golf-slot = Platz { $letter }
