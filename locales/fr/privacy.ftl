privacy-nothing-held = Dicebag ne conserve rien sur toi.
privacy-all-held =
    Voici tout ce que Dicebag conserve sur toi : { $games ->
        [one] { $games } partie
       *[other] { $games } parties
    }. `/dicebag forget-me` efface tout.
privacy-forget-warning = Ceci efface ton nom, tes résultats et tes classements sur **tous** les serveurs, et te retire de tes parties en cours. Les autres gardent leurs résultats. C'est irréversible.
privacy-forget-button = Effacer mes données
privacy-forgotten = C'est fait : Dicebag ne conserve rien sur toi. Si tu rejoues, tu repars de zéro.
privacy-game-erased = Cette partie est fermée, et ses données ont été effacées.
