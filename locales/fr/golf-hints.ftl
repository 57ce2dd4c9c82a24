golf-hint-lay = Pose la tuile { $tile } en { $slot }, tournée comme sur l'image.
golf-hint-green = Place le green en { $hex }.
golf-hint-aim =
    Vise { $direction ->
        [east] l'est
        [north-east] le nord-est
        [north-west] le nord-ouest
        [west] l'ouest
        [south-west] le sud-ouest
       *[south-east] le sud-est
    } avec le { $club }.
golf-hint-fly = Envoie.
golf-hint-roll = Lance une fois.
golf-hint-steer =
    { $side ->
        [left] Vire à gauche.
        [right] Vire à droite.
       *[straight] Va tout droit.
    }
golf-hint-card = Joue { $card }.
golf-hint-power = Utilise le pouvoir de ton golfeur : { $power }.
golf-hint-nudge =
    Décale ta balle vers { $direction ->
        [east] l'est
        [north-east] le nord-est
        [north-west] le nord-ouest
        [west] l'ouest
        [south-west] le sud-ouest
       *[south-east] le sud-est
    }.
golf-hint-nudge-rival =
    Joue { $card } contre { $name }, vers { $direction ->
        [east] l'est
        [north-east] le nord-est
        [north-west] le nord-ouest
        [west] l'ouest
        [south-west] le sud-ouest
       *[south-east] le sud-est
    }.
golf-hint-accept = Accepte le coup.
golf-why-terrain =
    Il y a { $terrain ->
        [trees] des arbres
        [sand] du sable
       *[water] de l'eau
    }, ce qui gêne moins ton golfeur que les autres.
golf-why-onward = Elle prolonge le trou en s'éloignant du départ.
golf-why-green =
    C'est à { $distance ->
        [one] { $distance } case
       *[other] { $distance } cases
    } du départ, et parmi les bons endroits, c'est celui qui t'arrange le plus.
golf-why-fly = T'arrêter entre les lancers ne t'apporterait presque rien.
golf-why-roll = Un lancer à la fois, pour pouvoir jouer une carte au bon moment.
golf-why-roll-for-card = Un lancer à la fois, pour pouvoir jouer { $card } au bon moment.
golf-why-roll-for-power = Un lancer à la fois, pour utiliser ton pouvoir au bon moment.
golf-why-home = Tu es au green.
golf-why-accept = Rien dans ta main ne l'améliore assez pour être joué maintenant.
golf-why-free-drop = Tu rends un cube, et chaque cube vaut un point.
golf-why-mulligan = En moyenne, un nouveau lancer fait mieux que celui-ci.
golf-why-chainsaw = Les arbres pouvaient arrêter ton meilleur coup : plus maintenant.
golf-why-gust = La balle devrait mieux finir par là que tout droit.
golf-why-keep-flying = La balle reste en vol, ce qui devrait valoir mieux qu'atterrir ici.
golf-why-arrives = Ça amène ta balle au green.
golf-why-sinks = Ça envoie { $name } à l'eau, ce qui lui coûte un cube.
golf-why-saves = Ça t'évite un cube.
golf-why-fore = La position des balles t'avantage alors dans la course au green.
golf-why-better-shot =
    Tu as un meilleur coup de là, à { $distance ->
        [one] { $distance } case
       *[other] { $distance } cases
    } du green.
golf-why-better-placed =
    Ça te met en meilleure position, à { $distance ->
        [one] { $distance } case
       *[other] { $distance } cases
    } du green.
