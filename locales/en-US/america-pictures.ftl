### Rolling America: the words in its pictures, and its pictures in words.
###
### A Japanese character takes the room of two letters.

## On a sheet.

# Crosses that are counted already, since they cannot be avoided. About 20 letters.
america-picture-to-come = { $count } still to come
# Before the dice that are yet to be drawn. At most 8 letters.
america-picture-bag = In bag
# Before the numbers 1 to 8. At most 8 letters.
america-picture-round = Round
# Under two areas that a line joins across the sea: they are neighbors. About 26 letters.
america-picture-legend = Linked = touching

## The banner on a finished sheet: about 20 letters.

# $place is an ordinal such as "1st". It is on the table too, where about 16 letters fit.
america-picture-place = { $place } place
# The game is over. It is on the table too, where about 16 letters fit.
america-picture-final = Final
# A game that its only player gave up.
america-picture-abandoned = Abandoned
# The sheet of a computer, which stopped when the game did.
america-picture-unfinished = Unfinished
# How the player came to be out of the game.
america-picture-departed =
    { $how ->
        [kicked] Removed
        [timedOut] Timed out
       *[left] Left
    }
# At the end of the lesson.
america-picture-ready = Ready to play

## On the table.

# About 18 letters.
america-picture-round-of = Round { $round } of { $rounds }
# In place of the winner's name: at most 12 letters.
america-picture-tie = A tie
america-picture-no-winner = No winner
# The players for whom the standings have no room. About 18 letters.
america-picture-more = and { $count } more

## Under the examples of the rules, where a number is written beside a 3: about 17 letters.

america-picture-fits = Fits
america-picture-too-far = Too far apart
america-picture-guarded = With a guard

## In a review.

# About 50 letters.
america-chart-title = Crosses to expect, roll by roll
# The key to the two lines: about 16 letters each.
america-chart-own = Your game
america-chart-luck-alone = Luck alone
# The key to the gap between them: about 30 letters.
america-chart-cost = Cost of your choices
# On the axis: about 12 letters.
america-chart-first-round = Round 1
# Over three figures: about 18 letters each.
america-chart-start = At the start
america-chart-luck = Luck
america-chart-choices = Choices
# Over the expert's score with the same dice: about 23 letters.
america-chart-expert = Expert, same dice
# Over two sheets: about 20 letters each.
america-picture-played = You played
america-picture-better = Better

## The alt text of the table.

# $dice is a list of two america-die.
america-table-alt = The dice, { $dice }, and the leading sheets.
america-table-alt-result = The result, and the leading sheets.
# $players is a list of america-table-alt-player.
america-table-alt-standings = Best first: { $players }.
america-table-alt-player =
    { $count ->
        [one] { $name } with { $count } cross
       *[other] { $name } with { $count } crosses
    }

## A sheet as alt text, and for those who play without pictures. $id is an area's letters, such as
## "TX", and $areas is a list of such letters, each with what it holds. Keep these short.

america-words-heading =
    { $count ->
        [one] { $name }'s sheet, { $count } cross.
       *[other] { $name }'s sheet, { $count } crosses.
    }
# $toCome of the crosses are not written yet, but cannot be avoided.
america-words-heading-to-come =
    { $count ->
        [one] { $name }'s sheet, { $count } cross, { $toCome } of them still to come.
       *[other] { $name }'s sheet, { $count } crosses, { $toCome } of them still to come.
    }
america-words-blank = Nothing written yet.
america-words-marks = { $areas }.
america-words-guarded = { $id } { $value } guarded
america-words-key = Letters alone are empty, and take any number.
america-words-region = { $region }, { $color }: { $areas }.
# An empty area, with the numbers that it can still take.
america-words-narrowed =
    { $takes ->
        [none] { $id } (takes none)
        [single] { $id } (takes { $from })
       *[range] { $id } (takes { $from } to { $to })
    }
# An area that can be picked now, by its name, and its neighbors.
america-words-choice =
    { $takes ->
        [any] { $area } takes any, and touches { $areas }.
        [none] { $area } takes none, and touches { $areas }.
        [single] { $area } takes { $from }, and touches { $areas }.
       *[range] { $area } takes { $from } to { $to }, and touches { $areas }.
    }
# The same for an area with no neighbors.
america-words-island = { $area } takes any, and touches nothing.
# $powers is a list of the three below.
america-words-left = Left: { $powers }.
america-words-color-changes =
    { $count ->
        [one] { $count } color change
       *[other] { $count } color changes
    }
america-words-guards =
    { $count ->
        [one] { $count } guard
       *[other] { $count } guards
    }
america-words-dupes =
    { $count ->
        [one] { $count } dupe
       *[other] { $count } dupes
    }
america-words-bag = In the bag: { $colors }.
