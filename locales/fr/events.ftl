command-dailies = Les défis du jour : en solo, même tirage pour tous
daily-numbered = Défi n° { $number } · { $date }
daily-state-open = pas encore joué
daily-state-begun = en cours
daily-next-opens = Un essai par défi. Les suivants ouvrent { $when }.
daily-play-game = Jouer à { $game }
daily-see-game = Voir { $game }
daily-streak =
    { $count ->
        [one] { $count } jour d'affilée
       *[other] { $count } jours d'affilée
    }
daily-shared-rank = { $place } place sur { $players } pour l'instant
daily-shared-behind = { $count } de retard sur l'expert
daily-shared-ahead = { $count } d'avance sur l'expert
daily-shared-level = à égalité avec l'expert
daily-post-invite = Même tirage pour tous, un seul essai, en privé.
daily-post-streak =
    { $count ->
        [one] Ce serveur a joué { $count } jour d'affilée.
       *[other] Ce serveur a joué { $count } jours d'affilée.
    }
daily-post-played = **{ $game }** ({ $count }) : { $names }
daily-post-yesterday = Hier
daily-post-expert = Expert : { $score }
event-alt-place = { $place } place { $name }, { $score }
event-alt-podium = Un podium : { $title }. { $places }.
tournament-alt = Le classement après la ronde { $round } : { $places }.
season-champions = Palmarès : { $month }
season-champion =
    { $wins ->
        [one] { $title } : { $names }, avec { $wins } victoire
       *[other] { $title } : { $names }, avec { $wins } victoires
    }
season-daily-champion =
    { $days ->
        [one] { $title }, défi du jour : { $names }, avec { $days } jour joué
       *[other] { $title }, défi du jour : { $names }, avec { $days } jours joués
    }
season-see-board = `/leaderboard period:last-month` donne tout le classement.
leaderboard-another-month = Autre mois
leaderboard-empty-season = Ce classement est resté vide ce mois-là.
stats-titles = Titres remportés
tournament-command = Un tournoi en plusieurs rondes
tournament-command-create = Ouvrir les inscriptions d'un tournoi (Gérer les événements)
tournament-command-join = S'inscrire au tournoi
tournament-command-leave = Quitter le tournoi
tournament-command-begin = Lancer la première ronde (Gérer les événements)
tournament-command-standings = Voir le classement
tournament-command-export = Recevoir le classement pour un tableur
tournament-command-cancel = Annuler le tournoi (Gérer les événements)
tournament-option-rounds = Combien de rondes ; 3 par défaut
tournament-option-name = Le nom du tournoi
tournament-name = Tournoi { $title }
tournament-rounds =
    { $count ->
        [one] { $count } ronde
       *[other] { $count } rondes
    }
tournament-round-of = Ronde { $round } sur { $rounds }
tournament-format-duplicate = À chaque ronde, tout le monde a les mêmes dés, et le plus petit total gagne. Une ronde manquée compte comme une feuille blanche. Si le fil d'une ronde est supprimé, c'est match nul.
tournament-format-tables = De petites tables jouent les mêmes trous. Battre toute ta table rapporte { $points } points, sinon c'est au prorata. Si le fil d'une table est supprimé, c'est match nul.
tournament-rules = Pas de conseils. Si tu quittes une partie ou dépasses le temps, tu restes sur la touche jusqu'à ce que tu rappuies sur { lobby-join }. La dernière ronde départage les ex æquo.
tournament-invite = Appuie sur **{ lobby-join }** pour t'inscrire. L'orga appuie sur **{ lobby-begin }**, puis les rondes s'enchaînent toutes seules.
tournament-finished = Ce tournoi est fini.
tournament-cancelled = Ce tournoi a été annulé.
tournament-call = { $names } : la table est prête.
tournament-own-pace = Mêmes dés pour tout le tournoi. Les scores restent secrets jusqu'à ce que tout le monde ait fini, ou jusqu'à la clôture de la ronde, { $when }.
tournament-result-comes = Le résultat tombe quand tout le monde a fini, au plus tard { $when }.
tournament-round-over = La ronde { $round } est finie, la suivante commence dans une minute.
tournament-rejoin = Tu l'as manquée ? Appuie sur { lobby-join } pour jouer la suivante.
tournament-no-standings = Le classement arrive après la première ronde.
tournament-points =
    { $count ->
        [one] { $count } point
       *[other] { $count } points
    }
tournament-standings = Classement
tournament-picture-round = R{ $round }
tournament-total = Total
tournament-csv-place = Place
tournament-csv-name = Nom
tournament-csv-username = Nom d'utilisateur
tournament-csv-round = Ronde { $round }
tournament-joined = Tu en es ! Je te mentionne dès que ta table est prête.
tournament-left = Tu as quitté le tournoi.
tournament-begun = Les tables de la première ronde se mettent en place.
tournament-exported = Voici le classement actuel. Une cellule vide, c'est une ronde non jouée.
tournament-ask-leave = Si tu pars, tu perds ta place dans cette ronde. Une partie que tu n'as pas finie compte comme un abandon.
tournament-ask-cancel = Toutes les tables s'arrêtent, et personne ne gagne. C'est définitif.
tournament-confirm-leave = Partir quand même
tournament-confirm-cancel = Tout annuler
tournament-none = Pas de tournoi ici. Avec la permission Gérer les événements, on peut en ouvrir un : `/tournament create`.
tournament-needs-organizer = Il faut la permission Gérer les événements ou Gérer le serveur.
tournament-not-for-game = `{ $option }` ne va pas avec { $game }, donc rien n'a été ouvert.
tournament-channel-has-one = Ce salon a déjà un tournoi. Change de salon, ou annule le tournoi avec `/tournament cancel`.
tournament-too-many = Ce serveur a déjà cinq tournois ouverts, c'est le maximum.
tournament-over = Ce tournoi est déjà fini.
tournament-full = Les 128 places sont prises.
tournament-last-round = La dernière ronde a commencé, trop tard pour s'inscrire.
tournament-already-in = Tu participes déjà à ce tournoi.
tournament-not-in = Tu ne participes pas à ce tournoi.
tournament-too-few = Il faut être au moins deux pour un tournoi.
tournament-already-begun = Ce tournoi a déjà commencé.
refusal-in-tournament = C'est une table de tournoi : elle reste la même jusqu'au bout. `/tournament join` t'inscrit à la ronde suivante, et `/tournament leave` te retire du tournoi.
refusal-no-hints-in-tournament = Pas de conseils en tournoi.
