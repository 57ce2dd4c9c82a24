### Rolling America: the table, a player's panel, and what is said when a move is refused.
###
### $noun is what this map calls an area: state, prefecture, country, or any other word.
### $area is an area's name and $areas a list of them, $die is america-die, and $color is an
### america-color-…. None of them can take an ending, so build the sentence round that.

## The public table.

america-still-to-play = Still to play: { $names }
# $colors are those of the dice that are yet to be drawn in this round.
america-in-bag = In the bag: { $colors }
america-in-bag-last = In the bag: { $colors } (all seven go back after this roll)
# Placeholders of menus: at most 150 characters.
america-open-sheet = Open a sheet
america-open-sheet-further = Open a sheet further down
america-sheet-final = { $name }'s final sheet.
america-sheet-hidden = { $name } is playing in private, so their sheet is hidden for now.
america-sheet-as-rolled = { $name }'s sheet, as it stood when the dice were rolled.
america-key-stripes =
    { $noun ->
        [state] Gray stripes: no number fits that state any more.
        [prefecture] Gray stripes: no number fits that prefecture any more.
        [country] Gray stripes: no number fits that country any more.
       *[area] Gray stripes: no number fits that area any more.
    }
america-key-circle = A circled number is guarded: its neighbors ignore it.

## Buttons: best under 18 letters.

america-button-play = Play
america-button-another-region = Another region
# Changes to the other die of the roll.
america-button-other-die = Play { $die } first
america-button-skip = Skip { $die }
america-button-refresh = Refresh
# Ends the player's roll.
america-button-done = Done
america-button-undo = Undo
# Whether each roll must be ended with Done.
america-button-confirm-on = Confirm rolls: on
america-button-confirm-off = Confirm rolls: off
america-button-cancel-dupe = Cancel dupe
america-button-sheet = Show my sheet

## Buttons that make a whole move: at most 80 characters.

# $die is america-die-label, and $powers a list of america-cost.
america-offer-write-with = { $die } in { $areas } with { $powers }
# Follows a ✕.
america-offer-cross = { $area } for { $die }

## A player's panel.

# These two follow a die and an arrow: "Green 4 → skipped".
america-fate-skipped = skipped
america-fate-no-place = no place left for it
# $dice is a list of america-die.
america-skipped-for-you = Skipped for you, with no place left to go: { $dice }.
america-where = Where does the **{ $die }** go?
america-where-first = Where does the first copy of the **{ $die }** go?
america-where-second = The first copy goes in { $area }. Where does the second **{ $die }** go?
america-pick-region = Pick a region first.
america-fits-nowhere = The **{ $die }** fits nowhere.
america-cross-out =
    { $noun ->
        [state] Cross out an empty { $color } state.
        [prefecture] Cross out an empty { $color } prefecture.
        [country] Cross out an empty { $color } country.
       *[area] Cross out an empty { $color } area.
    }
america-cross-out-any =
    { $noun ->
        [state] Cross out an empty state.
        [prefecture] Cross out an empty prefecture.
        [country] Cross out an empty country.
       *[area] Cross out an empty area.
    }
america-region-filled =
    { $noun ->
        [state] Every { $color } state is filled.
        [prefecture] Every { $color } prefecture is filled.
        [country] Every { $color } country is filled.
       *[area] Every { $color } area is filled.
    }
america-map-filled =
    { $noun ->
        [state] Every state is filled.
        [prefecture] Every prefecture is filled.
        [country] Every country is filled.
       *[area] Every area is filled.
    }
america-skip-it = Skip the **{ $die }**.
# Follows "Cross out …" or "Skip …". "It" is the die.
america-rescue =
    { $powers ->
        [guard] Or write it with a guard.
        [colorChange] Or write it with a color change.
        [either] Or write it with a guard or a color change.
       *[both] Or write it with a guard and a color change together.
    }
america-second-fits-nowhere = The second **{ $die }** fits nowhere. Add a power, or cancel the dupe.
america-powers-fit-nowhere = The **{ $die }** fits nowhere with these powers. Add another, or switch them off.
# While a power is switched on. "It" is the die.
america-tip-power =
    { $power ->
        [colorChange] Color change: it may go in any region.
        [guard] Guard: it ignores its neighbors, and they ignore it.
       *[dupe] Dupe: it is written twice.
    }
america-tip-touching =
    { $noun ->
        [state] Numbers in touching states may differ by at most 1.
        [prefecture] Numbers in touching prefectures may differ by at most 1.
        [country] Numbers in touching countries may differ by at most 1.
       *[area] Numbers in touching areas may differ by at most 1.
    }
america-tip-small-numbers =
    { $noun ->
        [state] Small numbers are what a state can still take.
        [prefecture] Small numbers are what a prefecture can still take.
        [country] Small numbers are what a country can still take.
       *[area] Small numbers are what an area can still take.
    }
# Name the buttons as america-button-done and america-button-undo do.
america-tap-done = Tap **Done** to end your roll, or **Undo** to change it.
america-waiting = Done! Waiting for { $names }.
america-waiting-many = Done! Waiting for more than { $count } others.
# $place is an ordinal such as "2nd", and $players is how many are playing.
america-stood =
    { $count ->
        [one] Before this roll you stood **{ $place }** of { $players }, with { $count } cross.
       *[other] Before this roll you stood **{ $place }** of { $players }, with { $count } crosses.
    }
america-stood-joint =
    { $count ->
        [one] Before this roll you stood joint **{ $place }** of { $players }, with { $count } cross.
       *[other] Before this roll you stood joint **{ $place }** of { $players }, with { $count } crosses.
    }

## Why a move is refused. $value is a number from 1 to 6.

america-not-playing = You are not playing this game.
america-die-not-rolled =
    { $color ->
        [orange] The orange die is not in this roll.
        [blue] The blue die is not in this roll.
        [green] The green die is not in this roll.
        [yellow] The yellow die is not in this roll.
        [red] The red die is not in this roll.
        [purple] The purple die is not in this roll.
       *[wild] The wild die is not in this roll.
    }
america-die-played = The { $die } is already played.
america-no-such-area = That is not on this map.
america-area-crossed = { $area } is crossed out.
america-area-filled = { $area } already has a { $value }.
# $areaColor is the area's color, and $color the die's.
america-out-of-reach =
    { $noun ->
        [state] { $area } is { $areaColor }, and the { $die } is for { $color } states.
        [prefecture] { $area } is { $areaColor }, and the { $die } is for { $color } prefectures.
        [country] { $area } is { $areaColor }, and the { $die } is for { $color } countries.
       *[area] { $area } is { $areaColor }, and the { $die } is for { $color } areas.
    }
# These three are said together, the second for each neighbor that is in the way.
america-clash = { $area } can't take a { $value }.
america-clash-neighbor = { $area } has a { $value }.
america-clash-rule = Neighbors may differ by at most 1.
america-same-area-twice =
    { $noun ->
        [state] A dupe needs two different states, not { $area } twice.
        [prefecture] A dupe needs two different prefectures, not { $area } twice.
        [country] A dupe needs two different countries, not { $area } twice.
       *[area] A dupe needs two different areas, not { $area } twice.
    }
america-already-wild = The wild die goes in any region as it is, so it takes no color change.
america-power-absent =
    { $power ->
        [colorChange] This game has no color changes.
        [guard] This game has no guards.
       *[dupe] This game has no dupes.
    }
america-power-spent =
    { $power ->
        [colorChange] You have no color changes left.
        [guard] You have no guards left.
       *[dupe] You have no dupes left.
    }
america-one-guard-left = You have only one guard left.
america-must-write = A die that fits somewhere must be written.
america-must-cross = A die is skipped only when every place for it is filled.
# Name the button as america-button-confirm-on does.
america-nothing-to-undo = There is nothing to undo. A die can be taken back only until the next roll is shown; switch on **Confirm rolls** to hold it back.

## What can be done instead. Commands stay in English.

america-one-die-left = You still have the { $die } to play.
# $first and $second are each an america-die.
america-two-dice-left = You still have the { $first } and the { $second } to play.
america-roll-finished = You have finished this roll; the next comes when everyone has.
america-dice-played = Both your dice are played: `/america done` ends your roll.
america-fits-in = The { $die } fits in { $areas }.
america-cross-instead = The { $die } fits nowhere: `/america cross` { $areas }.
america-skip-instead = `/america skip` the { $die }.
# $powers is a list of america-cost-left.
america-or-use = Or use { $powers }.

## Typed moves. $typed is what the player typed. Option names such as `dupe` stay in English.

america-no-guards-or-dupes = This game has no guards or dupes.
america-guard-dupe-alone =
    { $noun ->
        [state] `guard-dupe` guards a second copy, so it needs a state in `dupe`.
        [prefecture] `guard-dupe` guards a second copy, so it needs a prefecture in `dupe`.
        [country] `guard-dupe` guards a second copy, so it needs a country in `dupe`.
       *[area] `guard-dupe` guards a second copy, so it needs an area in `dupe`.
    }
america-unknown-die = “{ $typed }” is not one of the dice.
america-unknown-area =
    { $noun ->
        [state] I know no state called “{ $typed }”. Type its name, or the letters shown on your sheet.
        [prefecture] I know no prefecture called “{ $typed }”. Type its name, or the letters shown on your sheet.
        [country] I know no country called “{ $typed }”. Type its name, or the letters shown on your sheet.
       *[area] I know no area called “{ $typed }”. Type its name, or the letters shown on your sheet.
    }
america-which-die = Both dice could do that. Which one?
# In brackets after an area in autocomplete. $powers is a list of america-cost.
america-needs = needs { $powers }

# On a server's own map, whose regions have no names. A button.
america-region-unnamed =
    { $color ->
        [orange] Orange region
        [blue] Blue region
        [green] Green region
        [yellow] Yellow region
        [red] Red region
       *[purple] Purple region
    }
