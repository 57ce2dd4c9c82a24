### Roll In One: why a move is refused. Commands and options in `code` stay English.

golf-refused-not-playing = You are not playing this game.
golf-refused-not-your-turn = It is not your turn: the table is waiting for { $name }.
golf-refused-not-now = Not now.

## What can be done instead. One follows "Not now.", or a card played at the wrong moment.

golf-now-tiles = The hole is being built: `/golf tile` lays a tile, `/golf green` finishes, and `/golf surprise` does it all.
golf-now-green = The hole needs its green: `/golf green`, or `/golf surprise`.
golf-now-aim = `/golf roll` plays the shot that is aimed, and `/golf shot` changes it.
golf-now-flight = Your ball is in the air, with its club and aim fixed: `/golf roll`.
golf-now-curve = You rolled a curve: `/golf steer` left, right or straight on.
golf-now-outcome = Your shot has ended: `/golf accept` it, or change it with `/golf card`.

## Building a hole.

golf-refused-tile-not-offered = That tile is not on offer. The picture shows those that are.
golf-refused-slot-not-free = A tile goes in one of the lettered slots, touching one already laid.
golf-refused-too-many-tiles = A hole has at most four tiles. Place the green with `/golf green`.
golf-refused-too-few-tiles = Lay at least two tiles before the green.
golf-refused-nothing-laid = No tile has been laid yet.
golf-refused-green-off-course = The green goes on a hex of the course.
# $distance is in hexes.
golf-refused-green-too-close = That hex is { $distance } from the tee, and the green must be at least 6 away.

## Shots.

golf-refused-putter-in-sand = The Putter could never leave the sand, which swallows its only roll. The Wedge ignores sand.
golf-refused-not-aimed = Choose a club and a direction first: `/golf shot`.
golf-refused-nothing-to-plan = You have no shot to plan just now.

## Cards and powers. $card is the name of either.

# $held is a list of cards.
golf-refused-not-held = You hold no { $card }. You have { $held }.
golf-refused-none-held = You hold no { $card }. You have no cards.
golf-refused-wrong-moment =
    { $card } is played { $when ->
        [before] before a shot
        [roll] after any roll
        [number] after a number
        [flight] in flight
        [landing] on landing
        [fairway] on landing on a fairway
       *[turn] on your turn
    }.
golf-refused-power-used = You have used your power on this hole. It comes back on the next.
golf-refused-on-tee = Your power works once your ball has left the tee.
# $distance is 6.
golf-refused-too-near = The Walker walks only from { $distance } or more hexes off the green.
# What the power does follows.
golf-refused-passive = Your power as the { $golfer } works by itself.
golf-refused-needs-target = { $card } needs a `target`: whose ball?
golf-refused-needs-direction = { $card } needs a `direction`, such as north-east.
golf-refused-needs-side = { $card } needs a `direction`: left or right.
golf-refused-bad-target = Fore! needs a rival whose ball is on the course.
golf-refused-bad-target-bulldozer = Fore! needs a rival whose ball is on the course, and the Bulldozer's never moves.
golf-refused-blocked-green = A ball cannot be nudged onto the green.
golf-refused-blocked-edge = A ball cannot be nudged out of bounds.
golf-refused-no-effect = { $card } would change nothing now, so you keep it.
