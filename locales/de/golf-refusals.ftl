golf-refused-not-playing = Du spielst in dieser Partie nicht mit.
golf-refused-not-your-turn = Du bist nicht dran: Der Tisch wartet auf { $name }.
golf-refused-not-now = Das geht gerade nicht.
golf-now-tiles = Die Bahn wird gebaut: `/golf tile` legt ein Plättchen, `/golf green` schließt ab, `/golf surprise` erledigt alles.
golf-now-green = Der Bahn fehlt das Grün: `/golf green` oder `/golf surprise`.
golf-now-aim = `/golf roll` spielt den Schlag wie gezielt, `/golf shot` ändert ihn.
golf-now-flight = Dein Ball fliegt, Schläger und Richtung stehen fest: `/golf roll`.
golf-now-curve = Du hast eine Kurve gewürfelt: Lenk mit `/golf steer` links, rechts oder geradeaus.
golf-now-outcome = Dein Schlag ist zu Ende: Nimm ihn mit `/golf accept` an oder ändere ihn mit `/golf card`.
golf-refused-tile-not-offered = Dieses Plättchen liegt nicht aus. Das Bild zeigt die Auslage.
golf-refused-slot-not-free = Ein Plättchen kommt auf einen Platz mit Buchstaben, neben ein schon gelegtes.
golf-refused-too-many-tiles = Eine Bahn hat höchstens vier Plättchen. Setz das Grün mit `/golf green`.
golf-refused-too-few-tiles = Leg vor dem Grün mindestens zwei Plättchen.
golf-refused-nothing-laid = Es liegt noch kein Plättchen.
golf-refused-green-off-course = Das Grün kommt auf ein Feld der Bahn.
golf-refused-green-too-close =
    Das ist nur { $distance ->
        [one] { $distance } Feld
       *[other] { $distance } Felder
    } vom Abschlag, das Grün muss mindestens 6 entfernt sein.
golf-refused-putter-in-sand = Mit dem Putter kommst du nie aus dem Sand, der schluckt seinen einzigen Wurf. Das Wedge ignoriert Sand.
golf-refused-not-aimed = Wähl erst Schläger und Richtung: `/golf shot`.
golf-refused-nothing-to-plan = Du hast gerade keinen Schlag zu planen.
golf-refused-not-held = { $card } hast du nicht auf der Hand. Du hast { $held }.
golf-refused-none-held = { $card } hast du nicht auf der Hand. Du hast gar keine Karten.
golf-refused-wrong-moment =
    { $card } spielst du { $when ->
        [before] vor einem Schlag
        [roll] nach einem Wurf
        [number] nach einer Zahl
        [flight] im Flug
        [landing] bei der Landung
        [fairway] bei der Landung auf dem Fairway
       *[turn] in deinem Zug
    }.
golf-refused-power-used = Auf dieser Bahn hast du deine Fähigkeit schon genutzt. Auf der nächsten geht sie wieder.
golf-refused-on-tee = Deine Fähigkeit wirkt erst, wenn dein Ball den Abschlag verlassen hat.
golf-refused-too-near = Der Wandervogel wandert nur, wenn das Grün mindestens { $distance } Felder entfernt ist.
golf-refused-passive = Deine Fähigkeit als { $golfer } wirkt von selbst.
golf-refused-needs-target = { $card } braucht ein `target`: wessen Ball?
golf-refused-needs-direction = { $card } braucht eine `direction`, etwa Nordost.
golf-refused-needs-side = { $card } braucht eine `direction`: links oder rechts.
golf-refused-bad-target = Fore! braucht einen fremden Ball, der auf der Bahn liegt.
golf-refused-bad-target-bulldozer = Fore! braucht einen fremden Ball, der auf der Bahn liegt, und der des Bulldozers rührt sich nie.
golf-refused-blocked-green = Ein Ball lässt sich nicht aufs Grün stupsen.
golf-refused-blocked-edge = Ein Ball lässt sich nicht ins Aus stupsen.
golf-refused-no-effect = { $card } würde jetzt nichts ändern und bleibt dir erhalten.
