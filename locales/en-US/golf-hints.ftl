### Roll In One: a hint is an instruction, shown in bold, and then one reason for it.

## Instructions.

# $slot is a letter.
golf-hint-lay = Lay the { $tile } in slot { $slot }, turned as shown.
# $hex is a label, such as B7.
golf-hint-green = Put the green on { $hex }.
golf-hint-aim =
    Aim { $direction ->
        [east] east
        [north-east] north-east
        [north-west] north-west
        [west] west
        [south-west] south-west
       *[south-east] south-east
    } with the { $club }.
golf-hint-fly = Let it fly.
golf-hint-roll = Roll once.
golf-hint-steer =
    { $side ->
        [left] Steer left.
        [right] Steer right.
       *[straight] Steer straight on.
    }
golf-hint-card = Play { $card }.
# $power is a button, such as Reroll.
golf-hint-power = Use your golfer's power: { $power }.
# Follows one of those two.
golf-hint-nudge =
    Move your ball { $direction ->
        [east] east
        [north-east] north-east
        [north-west] north-west
        [west] west
        [south-west] south-west
       *[south-east] south-east
    }.
# $card is Fore!, and the direction is the way to nudge the ball.
golf-hint-nudge-rival =
    Play { $card } on { $name }'s ball, { $direction ->
        [east] east
        [north-east] north-east
        [north-west] north-west
        [west] west
        [south-west] south-west
       *[south-east] south-east
    }.
golf-hint-accept = Accept the shot.

## Reasons to build. "It" is the tile, or the hex for the green.

golf-why-terrain =
    It has { $terrain ->
        [trees] trees
        [sand] sand
       *[water] water
    }, which your golfer minds less than others do.
golf-why-onward = It leads the hole on, away from the tee.
golf-why-green =
    It is { $distance ->
        [one] { $distance } hex
       *[other] { $distance } hexes
    } from the tee, and of the likely spots it suits you best.

## Reasons to aim. "It" is the shot. $risk is whether it might cost a cube.


## Reasons to roll, steer and accept.

golf-why-fly = Stopping between rolls would gain you next to nothing.
golf-why-roll = One roll at a time keeps your chance to use a card at the right moment.
golf-why-roll-for-card = One roll at a time keeps your chance to use { $card } at the right moment.
golf-why-roll-for-power = One roll at a time keeps your chance to use your golfer's power at the right moment.
golf-why-home = You are home.
golf-why-accept = Nothing that you hold would improve it enough to be worth playing now.

## Reasons to play a card or use a power, which is "it".

golf-why-free-drop = It gives back a cube, and each cube is a point.
golf-why-mulligan = On average, a new roll does better than this one.
golf-why-chainsaw = Trees could stop your best shot, and now they cannot.
golf-why-gust = The ball is likely to end better that way than flying straight on.
golf-why-keep-flying = It keeps the ball flying, which is likely to end better than landing here.
golf-why-arrives = It brings your ball home.
golf-why-sinks = It puts { $name }'s ball in the water, which costs them a cube.
golf-why-saves = It saves you a cube.
golf-why-fore = The balls then lie better for you in the race to the green.
golf-why-better-shot =
    You have a better shot from there, { $distance ->
        [one] { $distance } hex
       *[other] { $distance } hexes
    } from the green.
golf-why-better-placed =
    It leaves you better placed, { $distance ->
        [one] { $distance } hex
       *[other] { $distance } hexes
    } from the green.
