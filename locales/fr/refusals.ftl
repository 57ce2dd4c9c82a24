unknown-control = Je ne connais pas ce bouton : rien n'a changé. Essaie `/help`.
unknown-game = Je n'ai aucune trace de cette partie ici : rien n'a changé. `/help` explique comment en lancer une.
unknown-command = Je ne connais pas cette commande. Essaie `/help`.
refusal-no-game = Il n'y a pas de partie ici. `/{ $kind } start` en ouvre une.
refusal-channel-has-lobby = Ce salon a déjà une partie : rejoins-la avec `/{ $kind } join`.
refusal-channel-has-game = Ce salon a déjà une partie : `/{ $kind } table` l'affiche.
refusal-server-full =
    { $limit ->
        [one] Ce serveur a { $limit } partie ouverte, c'est le maximum. Il faut d'abord la finir ou l'arrêter.
       *[other] Ce serveur a { $limit } parties ouvertes, c'est le maximum. Il faut d'abord en finir ou en arrêter une.
    }
refusal-hosting-too-many =
    { $limit ->
        [one] Tu es l'hôte de { $limit } partie ouverte, c'est le maximum. Finis-la ou quitte-la d'abord.
       *[other] Tu es l'hôte de { $limit } parties ouvertes, c'est le maximum. Il faut d'abord en finir ou en quitter une.
    }
refusal-too-many-computers =
    Une table accepte { $limit ->
        [one] { $limit } bot
       *[other] { $limit } bots
    } au plus.
refusal-no-computers = Ce jeu n'a pas de bots.
refusal-no-hints-in-daily = Pas de conseils dans le défi du jour : il doit être le même pour tout le monde.
refusal-nothing-to-decide = Tu n'as rien à décider pour l'instant. Redemande quand ce sera à toi.
refusal-attempt-used = Tu as déjà joué ton essai du jour. Le prochain défi ouvre { $when }.
refusal-spoiler = Ça dévoilerait les dés. Ça reste caché tant que tu n'as pas fini `/{ $kind } daily` toi aussi.
refusal-not-idle = Cette partie a repris, donc elle reste.
refusal-not-paused = La partie n'est pas en pause.
refusal-game-over = Cette partie est finie : rien n'a changé. `/{ $kind } start` en ouvre une autre.
refusal-not-begun = La partie n'a pas commencé. L'hôte appuie sur **{ lobby-begin }**, ou tape `/{ $kind } begin`.
refusal-already-begun = Cette partie a déjà commencé.
refusal-already-seated = Tu as déjà une place dans cette partie.
refusal-kicked = On t'a retiré ta place dans cette partie : impossible d'y revenir.
refusal-table-full =
    { $seats ->
        [one] Il n'y a que { $seats } place, et elle est prise.
       *[other] Les { $seats } places sont prises.
    }
refusal-not-seated = Tu n'es pas dans cette partie : rien n'a changé.
refusal-host-only = C'est réservé à l'hôte et aux membres qui ont la permission Gérer les messages.
refusal-target-not-seated = Cette personne n'est pas dans la partie.
refusal-kick-self = Pour quitter ta propre place, utilise `/{ $kind } leave`.
refusal-too-few-to-kick =
    Exclure quelqu'un demande une majorité, impossible à deux. Demande à un modo qui ne joue pas, ou propose `/{ $kind } end`. Qui bloque une partie sans chrono pendant { $days ->
        [one] { $days } jour
       *[other] { $days } jours
    } peut se faire exclure sans vote.
refusal-last-to-stay = Les autres sont partis : va au bout, et tu finis devant. `/{ $kind } leave` arrête tout de suite, mais tu partages alors la dernière place avec eux.
refusal-already-voted = Ton vote est déjà compté.
refusal-no-motion = Ce vote est clos : rien n'a changé.
refusal-button-of = Ce bouton est pour { $name } : rien n'a changé.
refusal-button-of-another = Ce bouton est pour quelqu'un d'autre : rien n'a changé.
refusal-stale-button = Ce bouton date d'un coup précédent : rien n'a changé.
refusal-rules = Les règles ne le permettent pas pour l'instant.
refusal-too-fast =
    Trop vite : rien n'a changé. J'accepte { $count ->
        [one] { $count } appui ou commande
       *[other] { $count } appuis ou commandes
    } par seconde et par personne.
refusal-just-begun = La partie vient de commencer. Partir maintenant vaut la dernière place : si tu y tiens, utilise `/{ $kind } leave`.
refusal-review-not-ready = Ton analyse sera prête quand les autres auront fini cette partie.
refusal-nothing-to-review = Rien à analyser pour l'instant. Joue une partie jusqu'au bout : `/{ $kind } start`.
refusal-review-not-yours = L'analyse est réservée aux personnes qui ont joué cette partie.
refusal-has-left = Tu as quitté cette partie : impossible de reprendre ta place.
refusal-late-vote = Pour voter, il faut être là depuis le début. Tu peux partir quand tu veux.
refusal-waiting-list-full = Toutes les places de la revanche sont déjà réservées.
refusal-still-playing = On pourra clore la partie quand tout le monde aura fini. Encore en jeu : { $names }.
refusal-forced-private = Personne d'autre ne le verrait : il te manque **Utiliser des applications externes** ici. Essaie en message privé avec cette personne.
refusal-already-shared = Tu as déjà partagé ce résultat ici.
fault-handling = J'ai eu un souci de mon côté : rien n'a changé. Réessaie.
fault-showing = C'est passé, mais je n'ai pas pu l'afficher. Rien n'est perdu : `table` ramène la partie.
fault-locked = Ma base de données est occupée : rien n'a changé. Réessaie dans un instant.
fault-storage = Je ne peux rien enregistrer pour l'instant : rien n'a changé. Mon disque est peut-être plein, ou mes données abîmées : préviens la personne qui gère ce bot. Ta partie attendra.
fault-rebuilt = Cette partie était abîmée, et je l'ai reconstruite avec tous ses coups. Réessaie.
fault-closed = Désolé : cette partie était abîmée, et j'ai dû la fermer. Elle ne compte pas, et tu peux en lancer une autre.
