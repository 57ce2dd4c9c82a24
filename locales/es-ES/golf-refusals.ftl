golf-refused-not-playing = No estás en esta partida.
golf-refused-not-your-turn = No es tu turno: le toca a { $name }.
golf-refused-not-now = Ahora no.
golf-now-tiles = El hoyo está en construcción: `/golf tile` pone una loseta, `/golf green` lo termina y `/golf surprise` lo hace todo.
golf-now-green = Al hoyo le falta el green: `/golf green` o `/golf surprise`.
golf-now-aim = `/golf roll` juega el golpe preparado y `/golf shot` lo cambia.
golf-now-flight = Tu bola está en el aire, y ya no cambias palo ni dirección: `/golf roll`.
golf-now-curve = Sacaste una curva: elige izquierda, derecha o recto con `/golf steer`.
golf-now-outcome = Tu golpe terminó: acéptalo con `/golf accept` o cámbialo con `/golf card`.

golf-refused-tile-not-offered = Esa loseta no está disponible. La imagen muestra las que hay.
golf-refused-slot-not-free = Cada loseta va en un hueco con letra, junto a otra ya puesta.
golf-refused-too-many-tiles = Un hoyo tiene cuatro losetas como máximo. Pon el green con `/golf green`.
golf-refused-too-few-tiles = Pon al menos dos losetas antes del green.
golf-refused-nothing-laid = Aún no hay ninguna loseta puesta.
golf-refused-green-off-course = El green va en una casilla del campo.
golf-refused-green-too-close = Esa casilla está a { $distance } del tee, y el green debe estar al menos a 6.

golf-refused-putter-in-sand = Con el Putter no saldrías de la arena, que se traga su única tirada. El Wedge ignora la arena.
golf-refused-not-aimed = Elige primero palo y dirección: `/golf shot`.
golf-refused-nothing-to-plan = Ahora mismo no tienes ningún golpe que planear.

golf-refused-not-held = No tienes { $card }. Tienes { $held }.
golf-refused-none-held = No tienes { $card }, ni ninguna otra carta.
golf-refused-wrong-moment =
    { $card } se juega { $when ->
        [before] antes de un golpe
        [roll] tras cualquier tirada
        [number] tras un número
        [flight] en el aire
        [landing] al caer
        [fairway] al caer en la calle
       *[turn] en tu turno
    }.
golf-refused-power-used = Ya usaste tu poder en este hoyo. Lo recuperas en el siguiente.
golf-refused-on-tee = Tu poder solo funciona cuando tu bola ya salió del tee.
golf-refused-too-near = Solo puedes caminar a { $distance } o más casillas del green.
golf-refused-passive = Tu poder de { $golfer } funciona solo.
golf-refused-needs-target = { $card } necesita un `target`: ¿la bola de quién?
golf-refused-needs-direction = { $card } necesita una `direction`, como noreste.
golf-refused-needs-side = { $card } necesita una `direction`: izquierda o derecha.
golf-refused-bad-target = ¡Bola va! necesita una bola rival que esté en el campo.
golf-refused-bad-target-bulldozer = ¡Bola va! necesita una bola rival que esté en el campo, y la de Buldócer nunca se mueve.
golf-refused-blocked-green = No puedes mover una bola al green.
golf-refused-blocked-edge = No puedes mover una bola fuera de límites.
golf-refused-no-effect = { $card } no cambiaría nada ahora, así que no se gasta.
