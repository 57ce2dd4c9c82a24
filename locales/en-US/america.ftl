### Rolling America: its terms, command, options, rules and lesson.
###
### $noun is what this map calls an area: state, prefecture, country, or any other word.
### $area is an area's name and $areas a list of them, $die is america-die, and $color is an
### america-color-…. None of them can take an ending, so build the sentence round that.

america-name = Rolling America
america-pitch = Everyone writes the same dice on their own map. Neighbors may differ by at most 1, and the fewest crosses wins.
america-tie-break = A tie goes to whoever spent fewer powers.
# A score. A cross is the ✕ that a player must put in an area when a die fits nowhere.
america-crosses =
    { $count ->
        [one] { $count } cross
       *[other] { $count } crosses
    }
# Heads a chart of scores: about 12 letters.
america-score-name = Crosses
america-scored-games = Scores count in games without house rules or hints.
america-roll = Round { $round } of { $rounds }, roll { $roll } of { $rolls }

## The colors of dice and regions, as they stand alone in a list. The wild die goes in any region.
## Players type them: add `.aliases = a, b` for other forms, such as the other genders.

america-color-orange = orange
america-color-blue = blue
america-color-green = green
america-color-yellow = yellow
america-color-red = red
america-color-purple = purple
america-color-wild = wild

## A die, by its color and the number rolled.

# Inside a sentence: "Where does the green 4 go?"
america-die =
    { $color ->
        [orange] orange { $value }
        [blue] blue { $value }
        [green] green { $value }
        [yellow] yellow { $value }
        [red] red { $value }
        [purple] purple { $value }
       *[wild] wild { $value }
    }
# Standing alone, or at the start of a line or button.
america-die-label =
    { $color ->
        [orange] Orange { $value }
        [blue] Blue { $value }
        [green] Green { $value }
        [yellow] Yellow { $value }
        [red] Red { $value }
        [purple] Purple { $value }
       *[wild] Wild { $value }
    }

## Never shown. What a player may type before or after an area's name, as in "Nara Prefecture".
## Add `.aliases = a, b` for other forms, such as "state of".

america-noun-state = state
america-noun-prefecture = prefecture
america-noun-country = country

## The three powers. A color change lets a die go in any region, a guard lets a number ignore its
## neighbors, and a dupe writes a die twice.

# On a button and on the sheet, where about 15 letters fit.
america-power =
    { $power ->
        [colorChange] Color change
        [guard] Guard
       *[dupe] Dupe
    }
# An item of the list $powers, which says what a move spends: "with …", "needs …", "Or use …".
# If these would need different endings, use the bare name.
america-cost =
    { $power ->
        [colorChange] a color change
        [guard] a guard
       *[dupe] a dupe
    }
# The same, for a move that guards both copies of a dupe.
america-cost-two-guards = two guards
# $power is one of the two above, and $count is how many of it the player has.
america-cost-left = { $power } ({ $count } left)

## A move, in a hint or review. It stands alone or after a colon, with no full stop.

# $die is america-die-label.
america-move-write = { $die } in { $areas }
# $die is america-die-label, and $powers a list of america-cost.
america-move-write-with = { $die } in { $areas }, with { $powers }
# One of those $areas.
america-move-guarded = { $area } (guarded)
america-move-cross = Cross out { $area } for the { $die }
america-move-skip = Skip the { $die }

## Descriptions and choices of /america: at most 100 characters. One command serves every map, so
## do not say "state", "prefecture" or "country".

america-command-place = Write a die on your sheet
america-command-place-state = Where to write it
america-command-die = Which die, where both could be meant
america-command-guard = Spend a guard: it ignores its neighbors
america-command-color-change = Spend a color change: it may go in any region
america-command-dupe = Spend a dupe: where to write the second copy
america-command-guard-dupe = Spend a guard on the second copy
america-command-cross = Place a cross, for a die that fits nowhere
america-command-cross-state = Where to put the cross
america-command-skip = Skip a die whose region is full
america-command-undo = Take back your last die, until the next roll
america-command-done = End your roll, if you asked to confirm it
america-command-sheet = Look at a sheet
america-command-sheet-player = Whose; yours if left out
america-option-map = The sheet to play on
america-option-powers = A house rule: which powers are in play
america-option-powers-all = Color change, guard and dupe
america-option-powers-color-change = Color change only
america-option-confirm = End each roll with a Done button, against mis-taps

## The options of a game, in its lobby.

america-house-rule-all = House rule: guards and dupes too
america-house-rule-color-change = House rule: color changes only
america-confirming = Rolls end with a Done button

## The rules.

america-rules-goal = Everyone writes the same dice. **Fewest crosses wins.**
# $wild is the emoji of the wild die.
america-rules-color =
    { $noun ->
        [state] A die goes in an empty state of **its color**; { $wild } goes anywhere.
        [prefecture] A die goes in an empty prefecture of **its color**; { $wild } goes anywhere.
        [country] A die goes in an empty country of **its color**; { $wild } goes anywhere.
       *[area] A die goes in an empty area of **its color**; { $wild } goes anywhere.
    }
america-rules-touching =
    { $noun ->
        [state] Touching states **differ by at most 1**.
        [prefecture] Touching prefectures **differ by at most 1**.
        [country] Touching countries **differ by at most 1**.
       *[area] Touching areas **differ by at most 1**.
    }
# On a map where lines across the sea make neighbors.
america-rules-touching-linked =
    { $noun ->
        [state] Touching states, linked ones too, **differ by at most 1**.
        [prefecture] Touching prefectures, linked ones too, **differ by at most 1**.
        [country] Touching countries, linked ones too, **differ by at most 1**.
       *[area] Touching areas, linked ones too, **differ by at most 1**.
    }
america-rules-cross =
    { $noun ->
        [state] If it fits nowhere, **cross** one out. After { $rounds } rounds, empty states are crosses too.
        [prefecture] If it fits nowhere, **cross** one out. After { $rounds } rounds, empty prefectures are crosses too.
        [country] If it fits nowhere, **cross** one out. After { $rounds } rounds, empty countries are crosses too.
       *[area] If it fits nowhere, **cross** one out. After { $rounds } rounds, empty areas are crosses too.
    }
america-rules-powers-all = Three times each: **color change** (any region), **guard** (ignore neighbors), **dupe** (write twice).
america-rules-powers-color-change = Three times, a **color change** lets a die go in any region.
america-rules-credit = An unofficial adaptation of the game by Hisashi Hayashi.
america-rules-alt = Beside a 3, a 4 fits and a 5 does not.
# Follows america-rules-alt.
america-rules-alt-guard = A guarded 6 does, in a circle.

## The lesson, on the map of the USA. Name the states as america-maps.ftl does.
## A "…-wrong" message answers the wrong button.

america-lesson-color = A die goes in a state of its own color, so where can this green 4 go?
america-lesson-color-wrong = Utah is orange, so a green die cannot go there.
america-lesson-touching = Touching states may differ by at most 1, so where can the green 6 go?
america-lesson-touching-wrong = Kansas touches your 4, so it takes only 3 to 5, as its small numbers say.
america-lesson-mistake = Now make a mistake: write the orange 1 in Arizona, and watch New Mexico.
america-lesson-cross = This green 1 fits nowhere, so it costs a cross: give up the striped green state, which no number fits.
america-lesson-cross-wrong = That is allowed, but Kansas can still take a number, and New Mexico cannot.
america-lesson-guard = Three times a game a **guard** lets a number ignore its neighbors: save this 2 with one.
# A button.
america-lesson-guard-button = Guard in { $area }
america-lesson-closing = A **color change** sends a die to any region, a **dupe** writes it twice, and after eight rounds the fewest crosses and empty states wins.
# In place of a player's name on the sheet: at most 24 characters.
america-lesson-player = Your lesson
