golf-hole = Trou { $hole }
golf-hole-of = Trou { $hole } sur { $holes }
golf-par = par { $par }
golf-scorecard = La carte de score
golf-tilde = ~ est la portée moyenne d'un club, en cases.
golf-is-golfer = { $name } incarne le { $golfer }.
golf-plan-dropped = Le coup prévu par { $name } est annulé.
golf-turn-builds = { $name } construit le trou.
golf-turn-first-tiles = Pose deux à quatre tuiles, puis le green. Appuie sur une tuile pour l'essayer, ou sur **Surprends-moi**.
golf-turn-preview = Choisis où va la tuile **{ $tile }**, tourne-la, puis appuie sur **Poser**.
golf-turn-more-tiles = Pose une autre tuile, ou appuie sur **Placer le green**.
golf-turn-green = { $name } place le green, sur une case marquée.
golf-turn-aim =
    À { $name } de jouer, à { $distance ->
        [one] { $distance } case
       *[other] { $distance } cases
    } du green.
golf-turn-planned =
    { $name } joue son coup prévu, à { $distance ->
        [one] { $distance } case
       *[other] { $distance } cases
    } du green.
golf-turn-sand = Le sable avale le premier lancer, sauf au Wedge.
golf-turn-last-shot = **Dernier coup du trou !**
golf-turn-flight = { $name } a sa balle en vol.
golf-turn-any-number = Tout chiffre prolonge le vol.
golf-turn-to-beat = Il faut battre **{ $number }** pour rester en vol.
golf-turn-curve = { $name } a fait un virage. De quel côté ?
golf-turn-outcome = { $name } peut **Accepter**, à { $distance } du green, ou jouer une carte.
golf-turn-outcome-home = { $name } peut **Accepter**, ou jouer une carte.
golf-game-over = La partie est finie.
golf-hole-result = **Trou { $hole } :**
golf-solo-result = { $score } ; au total, { $total }
golf-how-scored = Un point par cube et par joueur devant toi. Le plus bas gagne.
golf-odds = **{ $club }, { $direction ->
        [east] est
        [north-east] nord-est
        [north-west] nord-ouest
        [west] ouest
        [south-west] sud-ouest
       *[south-east] sud-est
    } :** green { $green } · eau { $water } · hors limites { $out }{ $curves ->
        [yes] , sans virer
       *[no] { "" }
    }
golf-odds-tiny = moins de { $percent }
golf-odds-no-green = Le trou est encore en construction. Redemande quand il aura son green.
golf-odds-home = Ta balle est déjà au green.
golf-odds-under-way = Ton coup est déjà parti.
golf-waiting = On attend { $name }.
golf-waiting-build = On attend { $name }, qui construit le trou.
golf-waiting-struck = On attend { $name }, dont le coup peut déplacer ta balle.
golf-waiting-no-shots = Tu n'as plus de coup à jouer sur ce trou.
golf-waiting-plan = En attendant, prévois ton prochain coup :
golf-waiting-planned = Ce coup sera joué dès ton tour :
golf-your-plan-dropped =
    Ton coup prévu est annulé : { $reason ->
        [pushed] ta balle a été déplacée
        [arrival] une balle est au green, ce qui change la course
        [departure] quelqu'un est parti, ce qui change la course
       *[holeOver] le trou est fini
    }.
golf-button-fly = Envoyer
golf-button-roll = Lancer 1 fois
golf-button-accept = Accepter
golf-button-cards = Mes cartes
golf-button-cancel = Annuler
golf-button-learn = Tuto
golf-button-plan = Prévoir un coup
golf-button-plan-ready = Jouer à mon tour
golf-button-plan-cancel = Annuler ce coup
golf-button-stop-on = Pause cartes : oui
golf-button-stop-off = Pause cartes : non
golf-button-rotate = Tourner
golf-button-lay = Poser
golf-button-green = Placer le green
golf-button-take-back = Reprendre
golf-button-surprise = Surprends-moi
golf-button-play-hint = Jouer ce coup
golf-menu-green = Placer le green : { $first } à { $last }
golf-menu-green-one = Placer le green en { $hex }
golf-menu-hex = { $ground }, à { $distance } du départ
golf-menu-slots = Changer d'emplacement
golf-slot = Emplacement { $letter }
