privacy-nothing-held = Dicebag no guarda nada sobre ti.
privacy-all-held =
    Esto es todo lo que Dicebag guarda sobre ti: { $games ->
        [one] { $games } partida
       *[other] { $games } partidas
    }. `/dicebag forget-me` lo borra.
privacy-forget-warning = Esto borra tu nombre, tus resultados y tus puestos en **todos** los servidores, y te saca de las partidas en las que estés. Los demás conservan sus resultados. No se puede deshacer.
privacy-forget-button = Borrar mis datos
privacy-forgotten = Listo: Dicebag ya no guarda nada sobre ti. Si vuelves a jugar, empiezas de cero.
privacy-game-erased = Esta partida está cerrada y su registro se borró.
