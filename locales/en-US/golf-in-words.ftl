### Roll In One: its pictures in words, as alt text and for those who play without them. Be brief: a
### dozen of these lines must fit in 1,024 characters. $ground is a terrain's bare label.

golf-words-hole = Hole { $hole }.
# So many hexes in one direction: "3 NE". Other messages take it as a place or as part of a route.
golf-words-leg = { $hexes } { $compass }

## Each player's ball.

golf-words-ball =
    { $name }: { $ground }, { $distance ->
        [one] { $distance } hex
       *[other] { $distance } hexes
    } from the green.
golf-words-ball-flying =
    { $name }: in the air over { $terrain ->
        [fairway] fairway
        [trees] trees
        [sand] sand
        [water] water
        [tee] tee
        [green] green
       *[rough] rough
    }, heading { $direction ->
        [east] east
        [north-east] north-east
        [north-west] north-west
        [west] west
        [south-west] south-west
       *[south-east] south-east
    }, { $distance ->
        [one] { $distance } hex
       *[other] { $distance } hexes
    } from the green.
golf-words-ball-home = { $name }: home.
# Follows one of those.
golf-words-cubes =
    { $count ->
        [one] Has { $count } cube.
       *[other] Has { $count } cubes.
    }

## The route to the green. $first is a leg, and $rest a list of legs.

golf-words-way = The way to the green is { $first }.
golf-words-way-bends = The way to the green is { $first }, then { $rest }.
golf-words-over-green = Over the green.

## What lies in one direction, after its compass point: "NE: Water at 2, 3. Goes out at 6."

# $steps is a list of distances in hexes.
golf-words-ahead =
    { $terrain ->
        [green] Green at { $steps }.
        [water] Water at { $steps }.
        [sand] Sand at { $steps }.
        [trees] Trees at { $steps }.
       *[fairway] Fairway at { $steps }.
    }
# Out of bounds.
golf-words-out = Goes out at { $distance }.

## A hole being built. $place is a leg from the tee.

golf-words-building =
    Hole { $hole }, being built: the tee and { $count ->
        [one] { $count } tile
       *[other] { $count } tiles
    }.
golf-words-laid = Laid: { $tile }, { $place }.
# $amounts is a list of the next message.
golf-words-offered = { $tile } has { $amounts }.
# So many hexes of a terrain.
golf-words-amount =
    { $count } { $terrain ->
        [water] water
        [sand] sand
        [trees] trees
       *[fairway] fairway
    }
# Six of the next message follow.
golf-words-trying = Trying: { $tile }, { $place }. From its middle:
# $near and $far are terrains' bare labels.
golf-words-side = { $compass }: { $near }, then { $far }.
# $slots is a list of letters, each with its place.
golf-words-slots = Slots: { $slots }.

## The scorecard.

golf-words-scorecard-empty = The scorecard is still empty.
# $scores is a list of names, each with its score.
golf-words-scorecard =
    The scorecard after { $count ->
        [one] { $count } hole
       *[other] { $count } holes
    }. { $scores }.
