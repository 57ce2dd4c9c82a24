list-more = { $count } de plus
ordinal =
    { NUMBER($place, type: "ordinal") ->
        [one] { $place }re
       *[other] { $place }e
    }
typed-did-you-mean = Par « { $typed } », tu veux dire { $options } ?
typed-unknown = Je ne connais pas « { $typed } ».
typed-unknown-try = Je ne connais pas « { $typed } ». Essaie { $options }.
typed-suggestion = { $label } ({ $detail })
computer-name =
    { $level ->
        [easy] Bot facile
        [expert] Bot expert
       *[normal] Bot normal
    }{ $number ->
        [1] { "" }
       *[other] { " " }{ $number }
    }
nameless-player = Anonyme
how-to-play = Comment jouer
learn-by-playing = Tutoriel
