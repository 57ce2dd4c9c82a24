choice-unknown = Je ne connais pas « { $typed } » pour `{ $option }`. Choisis { $names }.
choice-none = Ce serveur n'a aucune création pour `{ $option }`.
creation-needs-name = Il faut un nom avec des lettres ou des chiffres.
creation-name-taken = Le nom **{ $name }** est déjà pris. Choisis-en un autre.
creation-remove = Supprimer

map-command = Les cartes de ce serveur, dessinées dans un tableur
map-command-add = Créer une carte à partir d'un tableau (Gérer le serveur)
map-command-list = Lister les cartes
map-command-show = Voir une carte
map-command-export = Récupérer une carte comme modèle pour ton tableur
map-command-remove = Supprimer une carte de ce serveur (Gérer le serveur)
map-option-file = Une grille de noms de zones, en .xlsx, .csv ou .tsv
map-option-name = Le nom à lui donner
map-option-map = Quelle carte
map-option-export = Quelle carte ; par défaut, un petit exemple
map-needs-manager = Ajouter ou supprimer une carte demande la permission Gérer le serveur.
map-too-large = Ce fichier dépasse la limite de 1 Mo. Ne garde que la feuille de la grille, ou enregistre-le en .csv.
map-too-many = Ce serveur a atteint la limite de { $limit } cartes. Fais de la place avec `/map remove`.
map-busy = Je lis encore une autre carte pour ce serveur. Réessaie dans quelques secondes.
map-not-fetched = Je n'ai pas pu récupérer ce fichier sur Discord, donc rien n'est enregistré. Réessaie.
map-nothing-saved = Rien n'a été enregistré. `/map export` te donne un exemple pour démarrer.
map-size = { $areas } zones, { $rounds } manches
map-picture-rounds = { $count } manches
map-alt = Une feuille vierge de la carte { $name } : { $areas }.
map-expert = L'expert y a fait **{ $crosses }** croix en moyenne, sur { $games } parties.
map-ask-save = Tu veux l'enregistrer ?
map-ask-replace = Ce serveur a déjà une carte de ce nom. On la remplace ? Les parties et les résultats de l'ancienne restent.
map-save = Enregistrer
map-discard = Annuler
map-saved = La carte **{ $name }** est enregistrée, et proposée dans `/america start`.
map-discarded = Rien n'a été enregistré.
map-gone = Cette carte n'existe plus, donc rien n'a changé.
map-ask-remove = Supprimer **{ $name }** ? Ses parties et ses résultats restent. `/map export` t'en donne une copie.
map-removed = La carte **{ $name }** est supprimée.
map-retired = { $name } (ancienne)
map-how-to-add = `/map add` en crée une à partir d'un tableau, et `/map export` te donne un modèle.
map-exported = Chaque cellule est une case de la carte ; vide, c'est la mer. Les cellules de même nom forment une zone, et les zones qui ont un côté commun sont voisines. `Name: green` fixe la région d'une zone. Modifie le fichier dans un tableur, puis envoie-le avec `/map add`.

golf-course-lakeside = Les Étangs
golf-course-lakeside-character = De l'eau partout : passe par-dessus, ou fais le grand tour.
golf-course-pinewood = La Pinède
golf-course-pinewood-character = Les arbres gardent les raccourcis, et peuvent stopper une balle en plein vol.
golf-course-dunes = Les Dunes
golf-course-dunes-character = Du sable partout où un bon coup voudrait atterrir.

course-command = Les parcours de golf de ce serveur
course-command-save = Garder les trous de ta dernière partie comme parcours
course-command-list = Lister les parcours et leurs records
course-command-show = Voir un parcours, trou par trou
course-command-remove = Supprimer un parcours que tu as enregistré (modos : n'importe lequel)
course-option-course = Quel parcours
course-save-hole = Garder ce trou
course-hole-name = Trou maison { $number }
course-saved = C'est enregistré, et proposé dans `/golf start`.
course-already-kept = C'est déjà enregistré sous le nom **{ $name }**.
course-too-many = Ce serveur a atteint la limite de { $limit } parcours. Fais de la place avec `/course remove`.
course-no-game = Termine d'abord une partie de golf. Le défi du jour ne s'enregistre pas.
course-size =
    { $count ->
        [one] { $count } trou, par { $par }
       *[other] { $count } trous, par { $par }
    }
course-record = Record du parcours : { $score }, signé { $name }
course-no-record = Pas encore de record. Joue tout le parcours en solo, sans conseils, pour en établir un.
course-designed-by = Le trou { $hole } est signé { $name }.
course-alt = { $hole }. Ses tuiles sont { $tiles }, et le green est à { $distance } cases du départ.
course-look-at = Voir un parcours
course-how-to-add = `/course save` garde les trous de ta dernière partie.
course-gone = Ce parcours n'existe plus.
course-not-yours = Pour supprimer ce parcours, il faut l'avoir enregistré ou avoir la permission Gérer les messages.
course-ask-remove = Supprimer **{ $name }** et son record ? Les parties en cours continuent.
course-removed = Le parcours **{ $name }** est supprimé.
