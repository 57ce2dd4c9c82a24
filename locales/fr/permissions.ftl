in-words-barred = Discord m'empêche de joindre des fichiers ici, alors voici la version texte.
in-words-undrawn = Je n'ai pas pu dessiner l'image, alors voici la version texte.
no-file-barred = Discord m'empêche de joindre des fichiers ici. Redemande-moi en message privé.
no-file-undrawn = Je n'ai pas pu dessiner l'image. Redemande-moi en message privé.
missing-bot-user = Seules mes commandes ont été ajoutées à ce serveur. Tu peux jouer, mais après un temps calme, ce message peut prendre du retard. Un admin peut régler ça avec mon lien d'invitation.
missing-thread-member = Je ne suis pas dans ce fil privé. Tu peux jouer, mais après un temps calme, ce message peut prendre du retard. Mentionne-moi ici pour m'ajouter, ou donne-moi **Gérer les fils**.
missing-permissions =
    Il me manque ici { $count ->
        [1] la permission
       *[other] les permissions
    } { $permissions }. Tu peux jouer, mais ce message peut tarder ou perdre ses images. Un modo peut régler ça dans les paramètres du salon.
permission-view-channel = Voir le salon
permission-connect = Se connecter
permission-send-messages = Envoyer des messages
permission-send-messages-in-threads = Envoyer des messages dans les fils
permission-create-public-threads = Créer des fils publics
permission-embed-links = Intégrer des liens
permission-attach-files = Joindre des fichiers
