golf-refused-not-playing = Tu ne joues pas dans cette partie.
golf-refused-not-your-turn = Ce n'est pas ton tour : on attend { $name }.
golf-refused-not-now = Pas maintenant.
golf-now-tiles = Le trou est en construction : `/golf tile` pose une tuile, `/golf green` termine, et `/golf surprise` fait tout.
golf-now-green = Il manque le green : `/golf green`, ou `/golf surprise`.
golf-now-aim = `/golf roll` joue le coup visé, et `/golf shot` le modifie.
golf-now-flight = Ta balle est en vol, club et direction sont fixés : `/golf roll`.
golf-now-curve = Tu as fait un virage : `/golf steer` à gauche, à droite ou tout droit.
golf-now-outcome = Ton coup est fini : accepte-le avec `/golf accept`, ou modifie-le avec `/golf card`.
golf-refused-tile-not-offered = Cette tuile n'est pas proposée. L'image montre celles qui le sont.
golf-refused-slot-not-free = Une tuile va sur un emplacement marqué d'une lettre, contre une tuile déjà posée.
golf-refused-too-many-tiles = Un trou a quatre tuiles au plus. Place le green avec `/golf green`.
golf-refused-too-few-tiles = Pose au moins deux tuiles avant le green.
golf-refused-nothing-laid = Aucune tuile n'est encore posée.
golf-refused-green-off-course = Le green va sur une case du parcours.
golf-refused-green-too-close = Cette case est à { $distance } du départ, et le green doit en être à 6 au moins.
golf-refused-putter-in-sand = Le Putter ne sortirait jamais du sable, qui avale son unique lancer. Le Wedge ignore le sable.
golf-refused-not-aimed = Choisis d'abord un club et une direction : `/golf shot`.
golf-refused-nothing-to-plan = Tu n'as aucun coup à prévoir pour l'instant.
golf-refused-not-held = Tu n'as pas « { $card } ». Tu as { $held }.
golf-refused-none-held = Tu n'as pas « { $card } », ni aucune carte.
golf-refused-wrong-moment =
    { $card } se joue { $when ->
        [before] avant un coup
        [roll] après un lancer
        [number] après un chiffre
        [flight] en vol
        [landing] à l'atterrissage
        [fairway] en atterrissant sur un fairway
       *[turn] à ton tour
    }.
golf-refused-power-used = Tu as déjà utilisé ton pouvoir sur ce trou. Il revient au suivant.
golf-refused-on-tee = Ton pouvoir marche une fois que ta balle a quitté le départ.
golf-refused-too-near = Le Marcheur ne marche qu'à { $distance } cases ou plus du green.
golf-refused-passive = Ton pouvoir de { $golfer } agit tout seul.
golf-refused-needs-target = { $card } demande une cible (`target`) : la balle de qui ?
golf-refused-needs-direction = { $card } demande une `direction`, comme nord-est.
golf-refused-needs-side = { $card } demande une `direction` : gauche ou droite.
golf-refused-bad-target = « Gare devant ! » doit viser une balle adverse sur le parcours.
golf-refused-bad-target-bulldozer = « Gare devant ! » doit viser une balle adverse sur le parcours, et celle du Bulldozer ne bouge jamais.
golf-refused-blocked-green = On ne peut pas décaler une balle sur le green.
golf-refused-blocked-edge = On ne peut pas décaler une balle hors limites.
golf-refused-no-effect = { $card } ne changerait rien ici : garde ça pour plus tard.
