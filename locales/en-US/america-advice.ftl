### Rolling America: hints, and the review of a finished game. "The expert" is the best computer player.
###
### $area is an area's name and $areas a list of them. $move is an america-move-…, and $moves
### one or two of them. None of them can take an ending, so build the sentence round that.

## A hint.

america-hint-done = Both dice are played: end your roll. This does not count as a hint.
america-hint-move = **{ $move }.**
america-hint-then = Then: { $move }.
# $crosses always has a decimal, as in "7.4".
america-hint-expected = From here the expert expects { $crosses } crosses in all.
# A button.
america-hint-play = Play it

# $moves is another way to play the die, and $crosses how much worse it is, as in "0.4".
america-hint-next-best = Next best, by { $crosses } crosses: { $moves }.
america-hint-as-good = About as good: { $moves }.

## Why one move is better than another, in a hint or a review. "It" is the better move.

america-reason-only = There is no other way to play this die.
america-reason-near-tie = It is a near tie.
america-reason-cross = Above all, it saves you from crossing out.
america-reason-power =
    { $power ->
        [colorChange] Above all, it keeps a color change for when it is worth more.
        [guard] Above all, it keeps a guard for when it is worth more.
       *[dupe] Above all, it keeps a dupe for when it is worth more.
    }
# $areas is one area or several, here and in the next two.
america-reason-room = Above all, it leaves more useful numbers open for { $areas }.
america-reason-fills = Above all, it fills { $areas }, which would be harder to fill later.
america-reason-fills-more = Above all, it gets more of the map filled: { $areas }.
america-reason-whole-sheet = No one thing decides it.

## A review. $crosses, $luck and $choices are numbers of crosses with a decimal, as in "1.4".
## Fewer is better, so whatever "adds" is bad.

america-review-title =
    { $count ->
        [one] Your game: { $count } cross
       *[other] Your game: { $count } crosses
    }
# $title is the map's, and $when reads as "2 hours ago".
america-review-against = { $title }, against { $names }, ended { $when }.
america-review-alone = { $title }, alone, ended { $when }.
america-review-start = The expert expects { $crosses } from a blank sheet.
america-review-unlucky = Luck added { $luck }, and your choices added { $choices }.
america-review-lucky = Luck took off { $luck }, and your choices added { $choices }.
# "It" is the expert.
america-review-expert = On the same dice, it scored **{ $score }**.
# When the player ran out of time.
america-review-clock =
    { $count ->
        [one] The clock played { $count } roll for you, which added { $crosses }.
       *[other] The clock played { $count } rolls for you, which added { $crosses }.
    }
america-review-stopped =
    { $count ->
        [one] Stopping after { $count } roll added { $crosses }.
       *[other] Stopping after { $count } rolls added { $crosses }.
    }
america-review-flawless = None of your placements cost enough to mention.
america-review-alt =
    { $count ->
        [one] A chart of expected crosses over { $count } roll.
       *[other] A chart of expected crosses over { $count } rolls.
    }
# A button.
america-review-chart = Chart
america-review-roll-played = **You played:** { $moves }
america-review-roll-better = **Better:** { $moves }
america-review-roll-worth = That was worth about { $crosses } crosses. The placements are the dark ones.
# $played and $better are each like $moves.
america-review-roll-alt = Two sheets side by side. You played: { $played }. Better: { $better }.
# In a second try at a roll. $die is a die with its symbol.
america-try-task = Find something better. Next to place: { $die }.
# Heads a chart with a bar for each game, on the stats card.
america-choice-cost = Crosses that choices cost, game by game

## A replay. $name is a player's, of any gender.

america-replay-roll = **{ $name }**: { $moves }.
america-replay-nothing = **{ $name }** has nowhere to put either die.
# In a menu.
america-replay-round = Round { $round }
