america-still-to-play = On attend : { $names }
america-in-bag = Dans le sac : { $colors }
america-in-bag-last = Dans le sac : { $colors } (les sept y retournent après ce lancer)
america-open-sheet = Voir une feuille
america-open-sheet-further = Voir une feuille plus bas
america-sheet-final = { $name } : sa feuille finale.
america-sheet-hidden = { $name } joue en privé : sa feuille reste cachée pour l'instant.
america-sheet-as-rolled = { $name } : sa feuille au moment du lancer.
america-key-stripes =
    { $noun ->
        [state] Rayures grises : plus aucun chiffre ne va dans cet État.
        [prefecture] Rayures grises : plus aucun chiffre ne va dans cette préfecture.
        [country] Rayures grises : plus aucun chiffre ne va dans ce pays.
       *[area] Rayures grises : plus aucun chiffre ne va dans cette zone.
    }
america-key-circle = Un chiffre entouré est protégé : ses voisins l'ignorent.
america-button-play = Jouer
america-button-another-region = Autre région
america-button-other-die = { $die } d'abord
america-button-skip = Passer { $die }
america-button-refresh = Actualiser
america-button-done = Valider
america-button-undo = Annuler
america-button-confirm-on = Validation : oui
america-button-confirm-off = Validation : non
america-button-cancel-dupe = Sans doublon
america-button-sheet = Voir ma feuille
america-offer-write-with = { $die } → { $areas } avec { $powers }
america-offer-cross = { $area } pour { $die }
america-fate-skipped = passé
america-fate-no-place = plus de place
america-skipped-for-you = Passé d'office, faute de place : { $dice }.
america-where = Où va le **{ $die }** ?
america-where-first = Où va le premier **{ $die }** du doublon ?
america-where-second = Pour le premier : { $area }. Où va le second **{ $die }** ?
america-pick-region = Choisis d'abord une région.
america-fits-nowhere = Le **{ $die }** ne va nulle part.
america-cross-out =
    { $noun ->
        [state] Barre un État { $color } vide.
        [prefecture] Barre une préfecture vide colorée en { $color }.
        [country] Barre un pays { $color } vide.
       *[area] Barre une zone vide colorée en { $color }.
    }
america-cross-out-any =
    { $noun ->
        [state] Barre un État vide.
        [prefecture] Barre une préfecture vide.
        [country] Barre un pays vide.
       *[area] Barre une zone vide.
    }
america-region-filled =
    { $noun ->
        [state] Tous les États en { $color } sont remplis.
        [prefecture] Toutes les préfectures en { $color } sont remplies.
        [country] Tous les pays en { $color } sont remplis.
       *[area] Toutes les zones en { $color } sont remplies.
    }
america-map-filled =
    { $noun ->
        [state] Tous les États sont remplis.
        [prefecture] Toutes les préfectures sont remplies.
        [country] Tous les pays sont remplis.
       *[area] Toutes les zones sont remplies.
    }
america-skip-it = Passe le **{ $die }**.
america-rescue =
    { $powers ->
        [guard] Ou écris-le avec un bouclier.
        [colorChange] Ou écris-le avec un caméléon.
        [either] Ou écris-le avec un bouclier ou un caméléon.
       *[both] Ou écris-le en cumulant bouclier et caméléon.
    }
america-second-fits-nowhere = Le second **{ $die }** ne va nulle part. Ajoute un pouvoir, ou renonce au doublon.
america-powers-fit-nowhere = Le **{ $die }** ne va nulle part avec ces pouvoirs. Ajoutes-en un, ou désactive-les.
america-tip-power =
    { $power ->
        [colorChange] Caméléon : il va dans n'importe quelle région.
        [guard] Bouclier : il ignore ses voisins, et inversement.
       *[dupe] Doublon : il s'écrit deux fois.
    }
america-tip-touching =
    { $noun ->
        [state] Entre États voisins, 1 d'écart au plus.
        [prefecture] Entre préfectures voisines, 1 d'écart au plus.
        [country] Entre pays voisins, 1 d'écart au plus.
       *[area] Entre zones voisines, 1 d'écart au plus.
    }
america-tip-small-numbers =
    { $noun ->
        [state] Les petits chiffres disent ce qu'un État accepte encore.
        [prefecture] Les petits chiffres disent ce qu'une préfecture accepte encore.
        [country] Les petits chiffres disent ce qu'un pays accepte encore.
       *[area] Les petits chiffres disent ce qu'une zone accepte encore.
    }
america-tap-done = Appuie sur **Valider** pour finir, ou sur **Annuler** pour corriger.
america-waiting = C'est fait ! On attend { $names }.
america-waiting-many = C'est fait ! On attend plus de { $count } personnes.
america-stood = Avant ce lancer, tu étais à la **{ $place }** place sur { $players }, avec { $count } croix.
america-stood-joint = Avant ce lancer, tu partageais la **{ $place }** place sur { $players }, avec { $count } croix.
america-not-playing = Tu ne joues pas dans cette partie.
america-die-not-rolled =
    Le dé { $color ->
        [orange] orange
        [blue] bleu
        [green] vert
        [yellow] jaune
        [red] rouge
        [purple] violet
       *[wild] joker
    } n'est pas dans ce lancer.
america-die-played = Le { $die } est déjà joué.
america-no-such-area = Ce n'est pas sur cette carte.
america-area-crossed = La zone { $area } est barrée.
america-area-filled = { $area } : il y a déjà un { $value }.
america-out-of-reach =
    { $noun ->
        [state] La zone { $area } est en { $areaColor }, et le { $die } va dans les États en { $color }.
        [prefecture] La zone { $area } est en { $areaColor }, et le { $die } va dans les préfectures en { $color }.
        [country] La zone { $area } est en { $areaColor }, et le { $die } va dans les pays en { $color }.
       *[area] La zone { $area } est en { $areaColor }, et le { $die } va dans les zones en { $color }.
    }
america-clash = { $area } : impossible d'y mettre un { $value }.
america-clash-neighbor = La zone { $area } a un { $value }.
america-clash-rule = Entre voisins, 1 d'écart au plus.
america-same-area-twice =
    { $noun ->
        [state] Un doublon demande deux États différents, pas deux fois { $area }.
        [prefecture] Un doublon demande deux préfectures différentes, pas deux fois { $area }.
        [country] Un doublon demande deux pays différents, pas deux fois { $area }.
       *[area] Un doublon demande deux zones différentes, pas deux fois { $area }.
    }
america-already-wild = Le joker va déjà dans toutes les régions : pas besoin de caméléon.
america-power-absent =
    Cette partie se joue sans { $power ->
        [colorChange] caméléon
        [guard] bouclier
       *[dupe] doublon
    }.
america-power-spent =
    Tu n'as plus de { $power ->
        [colorChange] caméléon
        [guard] bouclier
       *[dupe] doublon
    }.
america-one-guard-left = Il ne te reste qu'un bouclier.
america-must-write = Un dé qui va quelque part doit être écrit.
america-must-cross = On ne passe un dé que si toutes ses zones sont remplies.
america-nothing-to-undo = Rien à annuler. Un dé ne se reprend que jusqu'au lancer suivant ; active **Validation** pour le faire attendre.
america-one-die-left = Il te reste le { $die } à jouer.
america-two-dice-left = Il te reste le { $first } et le { $second } à jouer.
america-roll-finished = Tu as fini ce lancer ; le suivant arrive quand tout le monde a joué.
america-dice-played = Tes deux dés sont joués : `/america done` valide ton lancer.
america-fits-in = Le { $die } peut aller ici : { $areas }.
america-cross-instead = Le { $die } ne va nulle part : `/america cross` { $areas }.
america-skip-instead = Passe le { $die } avec `/america skip`.
america-or-use = Ou utilise { $powers }.
america-no-guards-or-dupes = Cette partie se joue sans bouclier ni doublon.
america-guard-dupe-alone =
    { $noun ->
        [state] `guard-dupe` protège la copie : il faut donc un État dans `dupe`.
        [prefecture] `guard-dupe` protège la copie : il faut donc une préfecture dans `dupe`.
        [country] `guard-dupe` protège la copie : il faut donc un pays dans `dupe`.
       *[area] `guard-dupe` protège la copie : il faut donc une zone dans `dupe`.
    }
america-unknown-die = « { $typed } » n'est pas l'un des dés.
america-unknown-area =
    { $noun ->
        [state] Je ne connais pas l'État « { $typed } ». Tape son nom, ou ses lettres sur ta feuille.
        [prefecture] Je ne connais pas la préfecture « { $typed } ». Tape son nom, ou ses lettres sur ta feuille.
        [country] Je ne connais pas le pays « { $typed } ». Tape son nom, ou ses lettres sur ta feuille.
       *[area] Je ne connais pas la zone « { $typed } ». Tape son nom, ou ses lettres sur ta feuille.
    }
america-which-die = Les deux dés conviennent. Lequel ?
america-needs = demande { $powers }

america-region-unnamed =
    { $color ->
        [orange] Région orange
        [blue] Région bleue
        [green] Région verte
        [yellow] Région jaune
        [red] Région rouge
       *[purple] Région violette
    }
