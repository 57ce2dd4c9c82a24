golf-card-foot-wedge = Lederwedge
    .aliases = Fußwedge, Fusswedge, Tritt
golf-card-rake = Harke
    .aliases = Rechen
golf-card-chainsaw = Kettensäge
    .aliases = Säge, Kettensaege
golf-card-fore = Fore!
golf-card-mulligan = Mulligan
golf-card-full-send = Volle Kanne
golf-card-gust = Windstoß
    .aliases = Windstoss, Böe
golf-card-second-wind = Zweite Luft
golf-card-dead-stop = Vollbremsung
golf-card-backspin = Backspin
golf-card-topspin = Topspin
golf-card-free-drop = Freier Drop
golf-effect-foot-wedge = Stups deinen Ball ein Feld weit, aber nicht aufs Grün.
golf-effect-rake = Sand bremst diesen Schlag nicht.
golf-effect-chainsaw = Bäume stoppen diesen Schlag nicht.
golf-effect-fore = Stups einen fremden Ball ein Feld weit, aber nicht aufs Grün.
golf-effect-mulligan = Nimm den Wurf zurück und würfle neu.
golf-effect-full-send = Flieg so viele Felder weit und lande.
golf-effect-gust = Lenk nach links oder rechts.
golf-effect-second-wind = Frühere Zahlen verfallen, der Ball fliegt weiter.
golf-effect-dead-stop = Lande genau hier.
golf-effect-backspin = Roll ein Feld zurück, statt auf dem Fairway weiter.
golf-effect-topspin = Roll ein Feld weiter.
golf-effect-free-drop = Gib einen Strafstein dieser Bahn zurück.
golf-draw-new-card = Zieh eine neue Karte.
golf-golfer-diplomat = Diplomat
    .aliases = der Diplomat, Diplomatin
golf-golfer-walker = Wandervogel
    .aliases = der Wandervogel, Wanderer
golf-golfer-ranger = Förster
    .aliases = der Förster, Foerster, Försterin
golf-golfer-beachcomber = Strandläufer
    .aliases = der Strandläufer, Strandlaeufer
golf-golfer-shaper = Kurvenass
    .aliases = das Kurvenass
golf-golfer-greenkeeper = Platzwart
    .aliases = der Platzwart
golf-golfer-bulldozer = Bulldozer
    .aliases = der Bulldozer
golf-golfer-club-pro = Clubprofi
    .aliases = der Clubprofi, Profi
golf-golfer-perfectionist = Perfektionist
    .aliases = der Perfektionist, Perfektionistin
golf-use-walker = Wandern
golf-use-shaper = Anschneiden
golf-use-greenkeeper = Liegen bleiben
golf-use-perfectionist = Neu würfeln
golf-power-diplomat = Redet sich einmal pro Bahn aus dem Strafstein fürs Aus heraus.
golf-power-walker = Darf den Ball einmal pro Bahn ein Feld weit tragen, nach dem Abschlag und mindestens { $distance } Felder vom Grün.
golf-power-ranger = Wird nie von Bäumen gestoppt. Zieht einmal pro Bahn eine Karte, wenn ein Schlag dort endet.
golf-power-beachcomber = Spielt aus Sand wie von Gras. Zieht einmal pro Bahn zwei Karten, wenn ein Schlag in Sand oder Wasser endet.
golf-power-shaper = Darf einmal pro Bahn im Flug lenken, nach dem Abschlag.
golf-power-greenkeeper = Muss auf dem Fairway nicht weiterrollen. Zieht einmal pro Bahn eine Karte, wenn ein Schlag dort endet.
golf-power-bulldozer = Schiebt Bälle zwei Felder weit und wird nie von einem Ball geschoben.
golf-power-club-pro = Zieht zwischen den Bahnen zwei Karten statt einer.
golf-power-perfectionist = Darf einmal pro Bahn neu würfeln.
golf-early-power-diplomat = Redet sich auf jeder Bahn aus dem ersten Strafstein heraus.
golf-early-power-walker = Darf den Ball einmal pro Bahn vor einem Schlag ein Feld weit tragen.
golf-early-power-ranger = Wird nie von Bäumen gestoppt.
golf-early-power-beachcomber = Spielt aus Sand wie von Gras.
golf-early-power-shaper = Darf einmal pro Bahn im Flug lenken.
golf-early-power-greenkeeper = Muss auf dem Fairway nicht weiterrollen.
golf-early-power-bulldozer = Schiebt Bälle zwei Felder weit und wird nie geschoben.
golf-early-power-club-pro = Zieht pro Bahn eine Karte mehr.
golf-starts-with-more =
    Startet mit { $count ->
        [one] { $count } Karte
       *[other] { $count } Karten
    } mehr.
golf-starts-with-fewer =
    Startet mit { $count ->
        [one] { $count } Karte
       *[other] { $count } Karten
    } weniger.
golf-hand-golfer = Du spielst als **{ $golfer }**.
golf-hand-power-used = Auf dieser Bahn hast du die Fähigkeit schon genutzt.
golf-hand-card =
    { $card }, { $when ->
        [before] vor einem Schlag
        [roll] nach einem Wurf
        [number] nach einer Zahl
        [flight] im Flug
        [landing] bei der Landung
       *[turn] in deinem Zug
    }:
golf-hand-empty = Du hast keine Karten. Vor jeder Bahn ziehst du eine.
golf-nudge-whose = Wessen Ball?
golf-nudge-own = Wohin soll dein Ball?
golf-nudge-rival = Wohin soll der Ball von { $name }?
golf-would-give-back = Gibt einen Strafstein zurück.
golf-would-reroll = Würfelt neu.
golf-would-fly-on = Fliegt weiter.
golf-would-go-out = Geht sicher ins Aus.
golf-would-odds = Ziel { $green }, Strafstein { $cube }.
golf-would-tend =
    Endet ohne Aus meist { $distance ->
        [one] { $distance } Feld
       *[other] { $distance } Felder
    } vom Grün.
golf-would-end =
    Endet { $terrain ->
        [fairway] auf dem Fairway
        [trees] in den Bäumen
        [sand] im Sand
        [water] im Wasser
        [tee] auf dem Abschlag
        [green] auf dem Grün
       *[rough] im Rough
    }, { $distance ->
        [one] { $distance } Feld
       *[other] { $distance } Felder
    } vom Grün.
golf-would-arrive = Bringt dich ins Ziel.
golf-would-cost-you = Kostet dich einen Strafstein.
golf-would-save-you = Erspart dir einen Strafstein.
golf-would-cost = Kostet { $name } einen Strafstein.
golf-would-save = Erspart { $name } einen Strafstein.
