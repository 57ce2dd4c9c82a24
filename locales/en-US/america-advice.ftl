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

## The reason for a hint. "It" is the die. To narrow an area is to leave it fewer numbers to take.

america-reason-skip = Its region is full, and your powers are worth more later.
# A plain number is one without a guard.
america-reason-cross-dead = It fits nowhere, and { $area } can take no plain number anyway.
america-reason-cross = It fits nowhere, and { $area } is the least loss.
america-reason-dupe = One die fills two places, and there are too few dice to waste a dupe.
america-reason-guard-only = Only a guard can still fill { $area }.
america-reason-guard-clash = The guard lets it stand beside numbers that it is too far from.
america-reason-guard-keeps = The guard keeps { $areas } open to other numbers.
america-reason-guard-spare = A guard left over is worth nothing but the tie-break.
america-reason-color-change-saves = It fits nowhere in its own region, so this spares you a cross.
america-reason-color-change = It does more good there than anywhere in its own region.
america-reason-only-place = It is the only place that needs no power.
# $numbers is "3", or "1 or 2".
america-reason-tight = { $area } can take only a { $numbers }, so fill it while you can.
america-reason-harmless = It takes no number away from any neighbor.
america-reason-narrows-fewest = It narrows only { $areas }, and no other place narrows fewer.
america-reason-narrows = It narrows { $areas }, but keeps the easier places for harder dice.

## A review. $crosses, $luck and $choices are numbers of crosses with a decimal, as in "1.4".
## Fewer is better, so whatever "adds" is bad.

# A button.
america-review-button = Review my game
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
america-review-better = Better: { $moves }
america-review-alt =
    { $count ->
        [one] A chart of expected crosses over { $count } roll.
       *[other] A chart of expected crosses over { $count } rolls.
    }
# Buttons: to the first, second or third costliest roll, and back to the chart.
america-review-show = Show { $rank }
america-review-chart = Chart
america-review-roll-played = **You played:** { $moves }
america-review-roll-better = **Better:** { $moves }
america-review-roll-worth = That was worth about { $crosses } crosses. The placements are the dark ones.
# $played and $better are each like $moves.
america-review-roll-alt = Two sheets side by side. You played: { $played }. Better: { $better }.
