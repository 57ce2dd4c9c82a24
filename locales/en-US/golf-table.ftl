### Roll In One: the public table and a player's private panel. $name is a player.

golf-hole = Hole { $hole }
golf-hole-of = Hole { $hole } of { $holes }
# Follows that, after a dot.
golf-par = par { $par }
golf-scorecard = The scorecard
# Explains buttons such as "Wood ~7".
golf-tilde = ~ is how many hexes a club tends to fly.
# The golfer's power follows.
golf-is-golfer = { $name } is the { $golfer }.
golf-plan-dropped = The shot that { $name } had planned was dropped.

## Whose turn it is. Words in bold are buttons, and must match them.

golf-turn-builds = { $name } builds the hole.
golf-turn-first-tiles = Lay two to four tiles, then the green. Tap a tile to try it, or **Surprise me**.
golf-turn-preview = Choose a slot for the **{ $tile }**, rotate it, and **Lay it**.
golf-turn-more-tiles = Lay another tile, or **Place the green**.
golf-turn-green = { $name } places the green, on any labelled hex.
golf-turn-aim =
    { $name } to play, { $distance ->
        [one] { $distance } hex
       *[other] { $distance } hexes
    } from the green.
golf-turn-planned =
    { $name } plays a planned shot, { $distance ->
        [one] { $distance } hex
       *[other] { $distance } hexes
    } from the green.
golf-turn-sand = Sand swallows the first roll, except with the Wedge.
golf-turn-last-shot = **Last shot of the hole!**
# It is the player's ball that is in the air.
golf-turn-flight = { $name } is in the air.
golf-turn-any-number = Any number flies on.
golf-turn-to-beat = A number must beat **{ $number }** to fly on.
golf-turn-curve = { $name } rolled a curve. Which way?
# "That" is how the shot has ended. $distance is in hexes.
golf-turn-outcome = { $name } may **Accept** that, { $distance } from the green, or play a card.
golf-turn-outcome-home = { $name } may **Accept** that, or play a card.
golf-game-over = The game is over.

## The end of a hole.

# The scores follow.
golf-hole-result = **Hole { $hole }:**
# For someone alone. Each is a score, such as "2 over par".
golf-solo-result = { $score }; { $total } so far
golf-how-scored = A point for each cube, and for each player ahead of you. Fewest wins.

## The odds of a shot.

# $green, $water and $out are chances, such as "40%". $curves is whether the club's die has any.
golf-odds = **{ $club }, { $direction ->
        [east] east
        [north-east] north-east
        [north-west] north-west
        [west] west
        [south-west] south-west
       *[south-east] south-east
    }:** green { $green } · water { $water } · out of bounds { $out }{ $curves ->
        [yes] , if no curve is steered
       *[no] { "" }
    }
# Stands for a chance. $percent is "1%".
golf-odds-tiny = under { $percent }
golf-odds-no-green = The hole is still being built. Ask again once it has its green.
golf-odds-home = Your ball is home already.
golf-odds-under-way = Your shot is already under way.

## The panel of someone who is waiting.

golf-waiting = Waiting for { $name }.
golf-waiting-build = Waiting for { $name } to build the hole.
golf-waiting-struck = Waiting for { $name }, whose shot may move your ball.
golf-waiting-no-shots = You have no more shots on this hole.
golf-waiting-plan = Meanwhile, plan your next shot:
golf-waiting-planned = This is played as your turn comes:
golf-your-plan-dropped =
    { $reason ->
        [pushed] Your planned shot was dropped: your ball was moved.
        [arrival] Your planned shot was dropped: a ball came home, which changes the race.
        [departure] Your planned shot was dropped: a player left, which changes the race.
       *[holeOver] Your planned shot was dropped: the hole ended.
    }

## Buttons: best under 18 letters.

# Rolls again and again, until the ball lands.
golf-button-fly = Let it fly
# Rolls the die once.
golf-button-roll = Roll
golf-button-accept = Accept
golf-button-cards = My cards
golf-button-cancel = Cancel
# Opens the lesson. It shares a row with four others.
golf-button-learn = Learn
golf-button-plan = Plan ahead
golf-button-plan-ready = Play it on my turn
golf-button-plan-cancel = Cancel the plan
# Whether the game pauses when one of the player's cards could help.
golf-button-stop-on = Stop for cards: on
golf-button-stop-off = Stop for cards: off
golf-button-rotate = Rotate
# Puts the tile down.
golf-button-lay = Lay it
golf-button-green = Place the green
# Takes up the last tile.
golf-button-take-back = Take back
# Has the hole built at random.
golf-button-surprise = Surprise me
# Makes the move that a hint suggests.
golf-button-play-hint = Play it

## Menus for building a hole: at most 100 characters. Hexes have labels such as B7.

golf-menu-green = Put the green on { $first } to { $last }
golf-menu-green-one = Put the green on { $hex }
# Follows a hex's label. $ground is a terrain's label, and $distance is in hexes.
golf-menu-hex = { $ground }, { $distance } from the tee
golf-menu-slots = Move it to another slot
# An empty place for a tile. $letter is from A to Z.
golf-slot = Slot { $letter }
