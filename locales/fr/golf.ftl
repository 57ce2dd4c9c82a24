golf-name = Roll In One
golf-pitch = Du golf aux dés, de 1 à 5. Choisis un club, lance jusqu'à atterrir, et file au green avant les autres.
golf-tie-break = En cas d'égalité, qui a pris le moins de cubes gagne.
golf-lobby-holes =
    { $count ->
        [one] { $count } trou
       *[other] { $count } trous
    }
golf-lobby-random = Trous construits au hasard
golf-score-points =
    { $count ->
        [one] { $count } point
       *[other] { $count } points
    }
golf-score-level = le par
golf-score-over = { $count } au-dessus du par
golf-score-under = { $count } sous le par
golf-standings-score = Écart au par
golf-standings-holes-in-one = Trous en un
golf-standings-favorite-club = Club favori
golf-standings-scored-games = Les scores comptent dans les solos de longueur habituelle avec `course:random`.
golf-entry = { $label } : { $text }
golf-steered =
    { $label } { $side ->
        [left] à gauche
        [right] à droite
       *[straight] tout droit
    }
golf-club-putter = Putter
golf-club-wedge = Wedge
golf-club-9-iron = Fer 9
    .aliases = f9, fer neuf
golf-club-6-iron = Fer 6
    .aliases = f6, fer six
golf-club-4-iron = Fer 4
    .aliases = f4, fer quatre
golf-club-wood = Bois
golf-face-dots =
    { $count ->
        [one] { $count } point
       *[other] { $count } points
    }
golf-face-carry = vol
golf-face-curve = virage
golf-direction-east = Est
golf-direction-north-east = Nord-est
golf-direction-north-west = Nord-ouest
golf-direction-west = Ouest
golf-direction-south-west = Sud-ouest
golf-direction-south-east = Sud-est
golf-compass-east = E
golf-compass-north-east = NE
golf-compass-north-west = NO
golf-compass-west = O
golf-compass-south-west = SO
golf-compass-south-east = SE
golf-side-left = Gauche
    .aliases = à gauche
golf-side-straight = Tout droit
golf-side-right = Droite
    .aliases = à droite
golf-ball-blue = la balle bleue
    .aliases = bleu, bleue, balle bleue
golf-ball-red = la balle rouge
    .aliases = rouge, balle rouge
golf-ball-yellow = la balle jaune
    .aliases = jaune, balle jaune
golf-ball-purple = la balle violette
    .aliases = violet, violette, balle violette
golf-ball-white = la balle blanche
    .aliases = blanc, blanche, balle blanche
golf-ground =
    { $terrain ->
        [fairway] fairway
        [trees] arbres
        [sand] sable
        [water] eau
        [tee] départ
        [green] green
       *[rough] rough
    }
golf-tile-avenue = Allée
golf-tile-meadow = Prairie
golf-tile-pond = Mare
golf-tile-lake = Lac
golf-tile-creek = Ruisseau
golf-tile-island = Île
golf-tile-beach = Plage
golf-tile-bunker = Bunker
golf-tile-gateway = Portail
golf-tile-dunes = Dunes
golf-tile-pot-hole = Marmite
golf-tile-grove = Bosquet
golf-tile-forest = Forêt
golf-tile-dogleg = Dogleg
golf-tile-elbow = Coude
golf-tile-fork = Fourche
golf-tile-heath = Lande
golf-tile-willows = Saules
golf-tile-narrows = Goulet
