### Roll In One: what happened in a turn. The player's name heads the line, and these short sentences
### follow one another like a commentator's: "Wood: 3, carry, 5, 2. The 2 fails to beat the 5. Lands on
### the fairway. Rolls on." $name is always another player.

golf-told-card = Plays *{ $card }*.
# The player uses their golfer's power.
golf-told-power = Plays as the { $golfer }.
# $faces is a list of what was rolled.
golf-told-rolls = { $club }: { $faces }.
golf-told-sand = The sand swallows the first roll.

## Why the ball came down.

golf-told-tree = The ▲ catches a tree.
golf-told-fails = The { $number } fails to beat the { $best }.
golf-told-dots = Dots end the shot.

## What the player's ball does.

golf-told-lands =
    Lands { $terrain ->
        [fairway] on the fairway
        [trees] in the trees
        [sand] in the sand
        [water] in the water
        [tee] on the tee
        [green] on the green
       *[rough] in the rough
    }.
golf-told-out = Flies out of bounds.
# After landing on a fairway.
golf-told-rolls-on =
    { $terrain ->
        [fairway] Rolls on.
        [trees] Rolls into the trees.
        [sand] Rolls into the sand.
        [water] Rolls into the water.
        [tee] Rolls onto the tee.
        [green] Rolls onto the green.
       *[rough] Rolls into the rough.
    }
# By Backspin or Topspin.
golf-told-spins =
    Spins { $terrain ->
        [fairway] onto the fairway
        [trees] into the trees
        [sand] into the sand
        [water] into the water
        [tee] onto the tee
        [green] onto the green
       *[rough] into the rough
    }.
# By a nudge, or by a push.
golf-told-moves =
    Moves { $terrain ->
        [fairway] onto the fairway
        [trees] into the trees
        [sand] into the sand
        [water] into the water
        [tee] onto the tee
        [green] onto the green
       *[rough] into the rough
    }.
golf-told-pushes =
    Pushes { $name }'s ball { $terrain ->
        [fairway] onto the fairway
        [trees] into the trees
        [sand] into the sand
        [water] into the water
        [tee] onto the tee
        [green] onto the green
       *[rough] into the rough
    }.
# "It" is the ball that was just pushed.
golf-told-pushes-again =
    Pushes it again, { $terrain ->
        [fairway] onto the fairway
        [trees] into the trees
        [sand] into the sand
        [water] into the water
        [tee] onto the tee
        [green] onto the green
       *[rough] into the rough
    }.

## What comes of it.

golf-told-cube = That costs a cube.
golf-told-rival-cube = That costs { $name } a cube.
golf-told-pardon = That costs the Diplomat nothing.
golf-told-finds =
    { $count ->
        [one] Finds { $count } card there.
       *[other] Finds { $count } cards there.
    }
golf-told-home = Home!
golf-told-rival-home = That brings { $name } home.
