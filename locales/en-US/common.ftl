### Small pieces that Dicebag's own helpers use.

# The last item of a list that was cut short: "Ann, Bob and 7 more".
list-more = { $count } more

# A place in a ranking: "1st", "2nd". It must be short, since pictures show it.
ordinal =
    { NUMBER($place, type: "ordinal") ->
        [one] { $place }st
        [two] { $place }nd
        [few] { $place }rd
       *[other] { $place }th
    }

## When what someone typed is not understood. $typed is their text, and $options a list of names.

typed-did-you-mean = By “{ $typed }”, do you mean { $options }?
typed-unknown = I do not know “{ $typed }”.
typed-unknown-try = I do not know “{ $typed }”. Try { $options }.
# A suggestion of autocomplete. Keep the space and the round brackets, by which it is read back.
typed-suggestion = { $label } ({ $detail })

## Names and buttons that every game has.

# A computer player: at most 24 characters. $number is 1 for the first of its level at a table.
computer-name =
    { $level ->
        [easy] Easy Bot
        [expert] Expert Bot
       *[normal] Normal Bot
    }{ $number ->
        [1] { "" }
       *[other] { " " }{ $number }
    }
# Stands for someone who has had their data erased.
nameless-player = Player
# A button.
how-to-play = How to play
# A button that opens a short lesson.
learn-by-playing = Learn by playing
