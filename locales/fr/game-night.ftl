thread-not-here = Je ne peux pas ouvrir de fil ici. Il me faut un salon textuel ordinaire, sur un serveur qui m'a ajouté.
thread-needs-bot-user = Je ne peux pas ouvrir de fil : seules mes commandes ont été ajoutées à ce serveur. Un admin peut régler ça avec mon lien d'invitation.
thread-needs-permissions =
    Pour ouvrir un fil ici, il me faut { $count ->
        [1] la permission
       *[other] les permissions
    } { $permissions }.
thread-opened-in = La partie a son propre fil, et sa fiche est dans { $channel }.

card-lobby = On attend du monde
card-under-way = En cours
card-own-pace = À ton rythme · feuilles finies : { $done } · clôture { $when }
card-begin-there = L'hôte appuie sur **{ lobby-begin }** dans { $channel }.
card-ended = **{ $title }** : partie close sans résultat.
card-no-thread = Discord ne m'a pas laissé ouvrir de fil pour **{ $title }** : la partie est close.
card-watch = Regarder
card-go = Aller à la table
card-see-result = Voir le résultat
lobby-unseen = Il n'y a que toi qui vois ça. Tes potes peuvent prendre place dans ce salon avec `/{ $kind } join`.

offer-start = Ouvrir une partie
offer-thread = Jouer dans un fil
offer-second-table = Deuxième table
offer-join = Rejoindre
offer-rematch = Jouer la revanche
offer-rematch-taken = Tu as ta place pour la revanche. Je te mentionne dès que cette partie est finie.

late-offer = La partie a commencé, mais tu peux la rejoindre et rattraper ton retard en privé, avec les mêmes dés. Personne ne t'attend tant que tu es à la traîne, et ta cote ne bouge pas.
late-join = Entrer en route
late-catching-up =
    { $names } { $count ->
        [1] rattrape son
       *[other] rattrapent leur
    } retard.
late-own-catching-up = Tu rattrapes ton retard, donc personne ne t'attend. Ta cote ne bouge pas.
late-left-behind = Les autres ont fini avant que tu les rattrapes. Tu peux quand même jouer la suite, pour le plaisir.
late-finish = Jouer la suite
late-note = arrivée tardive, hors cote

own-pace-invite = Tout le monde a les mêmes dés et joue quand ça lui chante. Appuie sur **{ own-pace-play }** pour participer. Les scores restent secrets jusqu'à la clôture, { $when }.
own-pace-play = Jouer
own-pace-close = Clore et révéler
own-pace-close-alone = Personne d'autre n'a encore rejoint la partie, et une fois close, ce sera trop tard.
own-pace-finished = Tu as fini, avec **{ $score }**.
own-pace-result-comes = Le résultat tombe { $when }, ou plus tôt si l'hôte clôt la partie.
own-pace-walkover = Personne d'autre n'a joué un quart de la partie : le score compte, mais sans victoire ni effet sur la cote.
own-pace-hours-only = `hours` ne marche qu'avec `pace:own` : rien n'a été ouvert.

reminder-own-pace =
    { $names } : la partie ferme { $when }, et { $count ->
        [1] tu n'as
       *[other] vous n'avez
    } pas fini.
reminder-result = { $names } : le résultat est tombé.
reminder-rematch =
    { $names } : la partie est finie, et { $count ->
        [1] tu as ta place
       *[other] vous avez vos places
    } pour la revanche.

challenge-call = { $rival } : **{ $name }** te défie à **{ $game }**.
challenge-lapses = Le défi expire { $when }.
challenge-lapsed = Un défi a expiré.
challenge-declined = { $name } a refusé un défi.
challenge-withdrawn = { $name } a retiré un défi.
challenge-gone = Ce défi ne tient plus.
challenge-not-yours = Ce défi s'adresse à quelqu'un d'autre.
challenge-needs-person = Défie une autre personne. Pour jouer contre un bot, ouvre une partie et ajoutes-en un.
challenge-needs-company = Personne d'autre ne voit cette conversation. Lance ton défi sur un serveur, ou dans une conversation en commun.
challenge-already-open = { $name } a déjà un défi de ta part.
challenge-too-many = Tu as atteint la limite de défis en attente ({ $limit }). Attends une réponse, ou retires-en un avec **{ challenge-decline }**.
challenge-accept = Accepter
challenge-decline = Refuser
challenge-other-game = Changer de jeu

games-own = Tes parties
games-none = Tu n'as aucune partie en cours.
games-lobbies = À rejoindre
games-daily = { $title }, défi du jour
games-your-move = À toi de jouer
games-your-move-until = À toi de jouer, fin du chrono { $when }
games-play = { $number }. Jouer
games-go = { $number }. Y aller
games-start = Lancer { $game }
