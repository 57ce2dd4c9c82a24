dicebag-command = Les paramètres et classements du serveur, et tes données
dicebag-settings-command = Voir ou changer les paramètres du serveur (Gérer le serveur)
dicebag-settings-language-option = La langue des messages publics
dicebag-settings-language-auto = Celle de qui ouvre la partie
dicebag-settings-timezone-option = Quand le jour change ici : une ville, ou un fuseau comme Europe/Paris
dicebag-settings-daily-channel-option = Où publier le défi chaque jour
dicebag-settings-daily-hour-option = À quelle heure, de 0 à 23 ; 9 par défaut
dicebag-settings-daily-post-option = False arrête l'annonce du jour
dicebag-me-timezone-option = Quand ton jour change hors serveur : une ville, ou un fuseau comme Europe/Paris
dicebag-my-data-command = Recevoir en fichier tout ce que Dicebag conserve sur toi
dicebag-forget-me-command = Effacer tout ce que Dicebag conserve sur toi
dicebag-me-command = Voir ou changer tes paramètres
dicebag-me-language-option = La langue de tes messages privés
dicebag-me-language-auto = Celle de ton Discord
dicebag-me-pictures-option = False pour jouer en texte (lecteur d'écran, connexion lente)
dicebag-me-pings-option = Recevoir une mention quand une partie t'attend
settings-need-server = Les paramètres sont propres à un serveur. Ici, donne ses options à `start`.
settings-need-manager = Changer les paramètres demande la permission Gérer le serveur.
settings-heading = Sauf option contraire dans `start`, les parties de ce serveur utilisent :
settings-line = `{ $option }` : { $value }
me-heading = Tes paramètres, sur tous les serveurs :
me-pictures-on = `pictures` : oui.
me-pictures-off = `pictures` : non. Tes messages privés décrivent la partie en texte, et c'est là que tu joues.
me-pings-on = `pings` : oui. Je te mentionne quand une partie chronométrée t'attend.
me-pings-off = `pings` : non. Le chrono tourne quand même.
settings-zone = { $zone }, où on est { $time }.
settings-unknown-zone = Je ne connais ni fuseau ni ville « { $typed } ». Essaie une grande ville proche, en anglais, ou un fuseau comme `Europe/Paris`.
settings-daily-on = `daily-channel` : { $channel }, chaque jour à { $hour } h.
settings-daily-off = `daily-channel` : aucun, donc pas d'annonce du jour.
settings-needs-daily-channel = L'annonce du jour demande aussi un `daily-channel`.
settings-channel-unseen = Choisis un salon que tu peux voir.
settings-unchanged = Rien n'a été changé.
posts-need-permissions =
    { $count ->
        [1] Pour publier dans { $channel }, il m'y faut la permission { $permissions }.
       *[other] Pour publier dans { $channel }, il m'y faut les permissions { $permissions }.
    }
posts-need-bot-user = Je ne peux pas publier de moi-même : seules mes commandes ont été ajoutées à ce serveur. Mon lien d'invitation règle ça.
