### Roll In One: caddie cards, golfers and their powers.

## The cards' names. They are buttons (best under 18 letters), and are typed.

# Golfers' slang for a sly kick to the ball.
golf-card-foot-wedge = Foot Wedge
# The tool that smooths a bunker.
golf-card-rake = Rake
golf-card-chainsaw = Chainsaw
# The golfer's cry of warning.
golf-card-fore = Fore!
golf-card-mulligan = Mulligan
# Slang for hitting with all one's might.
golf-card-full-send = Full Send
golf-card-gust = Gust
golf-card-second-wind = Second Wind
golf-card-dead-stop = Dead Stop
golf-card-backspin = Backspin
golf-card-topspin = Topspin
golf-card-free-drop = Free Drop

## What each does. Autocomplete shows it after the name, in 100 characters together.

golf-effect-foot-wedge = Nudge your ball one hex, but not onto the green.
golf-effect-rake = Sand does not hold this shot back.
golf-effect-chainsaw = Trees cannot stop this shot.
golf-effect-fore = Nudge a rival's ball one hex, but not onto the green.
golf-effect-mulligan = Take that roll back and roll again.
# After a number is rolled.
golf-effect-full-send = Fly that many hexes, and land.
golf-effect-gust = Steer left or right.
golf-effect-second-wind = Earlier numbers are forgotten, so it flies on.
golf-effect-dead-stop = Land right here.
golf-effect-backspin = Roll one hex back, instead of any fairway roll.
golf-effect-topspin = Roll one hex further.
golf-effect-free-drop = Give back a cube taken on this hole.
# Follows the effect of a card that is replaced.
golf-draw-new-card = Draw a new card.

## The golfers, one of which is dealt to each player. They are typed, and have no article here.

golf-golfer-diplomat = Diplomat
    .aliases = the diplomat
golf-golfer-walker = Walker
    .aliases = the walker
golf-golfer-ranger = Ranger
    .aliases = the ranger
golf-golfer-beachcomber = Beachcomber
    .aliases = the beachcomber
golf-golfer-shaper = Shaper
    .aliases = the shaper
golf-golfer-greenkeeper = Greenkeeper
    .aliases = the greenkeeper
golf-golfer-bulldozer = Bulldozer
    .aliases = the bulldozer
golf-golfer-club-pro = Club Pro
    .aliases = the club pro
golf-golfer-perfectionist = Perfectionist
    .aliases = the perfectionist

## The powers that a player chooses to use. Like cards, they are buttons and are typed.

golf-use-walker = Walk
# To bend a shot on purpose.
golf-use-shaper = Shape
# To keep the ball from rolling on along a fairway.
golf-use-greenkeeper = Hold the roll
golf-use-perfectionist = Reroll

## What each golfer can do, as a character's card would say it. It follows "You are the Ranger." or
## "Ann is the Ranger.", so it speaks of the golfer and not to the reader.

golf-power-diplomat = Talks their way out of one cube a hole for going out of bounds.
# $distance is 6.
golf-power-walker = May walk the ball one hex once a hole, after the tee shot and { $distance } or more hexes off the green.
golf-power-ranger = Is never stopped by trees. Once a hole, draws a card for ending a shot among them.
golf-power-beachcomber = Plays from sand as from grass. Once a hole, draws two cards for ending a shot in sand or water.
golf-power-shaper = May steer in flight once a hole, after the tee shot.
golf-power-greenkeeper = May decline the fairway roll. Once a hole, draws a card for ending a shot on a fairway.
golf-power-bulldozer = Pushes balls two hexes, and is never pushed by another ball.
golf-power-club-pro = Draws two cards instead of one between holes.
golf-power-perfectionist = May reroll a die, once a hole.

## The same, in games that began under earlier rules.

golf-early-power-diplomat = Talks their way out of the first cube of each hole.
golf-early-power-walker = May walk the ball one hex before a shot, once a hole.
golf-early-power-ranger = Is never stopped by trees.
golf-early-power-beachcomber = Plays from sand as from grass.
golf-early-power-shaper = May steer in flight, once a hole.
golf-early-power-greenkeeper = May decline the fairway roll.
golf-early-power-bulldozer = Pushes balls two hexes, and is never pushed.
golf-early-power-club-pro = Draws an extra card each hole.
golf-starts-with-more =
    { $count ->
        [one] Starts with { $count } extra card.
       *[other] Starts with { $count } extra cards.
    }
golf-starts-with-fewer =
    { $count ->
        [one] Starts with { $count } card fewer.
       *[other] Starts with { $count } cards fewer.
    }

## A player's own hand.

golf-hand-golfer = You are **the { $golfer }**.
golf-hand-power-used = You have used this power on this hole.
# A card's name and the moment to play it. Its effect follows. "A number" is a face of the die.
golf-hand-card =
    { $card }, { $when ->
        [before] before a shot
        [roll] after any roll
        [number] after a number
        [flight] in flight
        [landing] on landing
       *[turn] on your turn
    }:
golf-hand-empty = You hold no cards. You draw one before each hole.
golf-nudge-whose = Whose ball?
golf-nudge-own = Which way does your ball go?
golf-nudge-rival = Which way does { $name }'s ball go?

## What a card would do to the shot under way. These follow its name and a colon.

golf-would-give-back = Gives back a cube.
golf-would-reroll = Rolls again.
golf-would-fly-on = Flies on.
golf-would-go-out = It is sure to go out of bounds.
# $green and $cube are chances, such as "40%".
golf-would-odds = Home { $green }, a cube { $cube }.
# $distance is in hexes.
golf-would-tend = In bounds it tends to end { $distance } from the green.
golf-would-end =
    Ends { $terrain ->
        [fairway] on the fairway
        [trees] in the trees
        [sand] in the sand
        [water] in the water
        [tee] on the tee
        [green] on the green
       *[rough] in the rough
    }, { $distance } from the green.
golf-would-arrive = Brings you home.
golf-would-cost-you = Costs you a cube.
golf-would-save-you = Saves you a cube.
golf-would-cost = Costs { $name } a cube.
golf-would-save = Saves { $name } a cube.
