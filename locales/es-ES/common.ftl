list-more = { $count } más
ordinal = { $place }.º
typed-did-you-mean = Con “{ $typed }”, ¿quieres decir { $options }?
typed-unknown = No entiendo “{ $typed }”.
typed-unknown-try = No entiendo “{ $typed }”. Prueba con { $options }.
typed-suggestion = { $label } ({ $detail })
computer-name =
    { $level ->
        [easy] Bot Fácil
        [expert] Bot Experto
       *[normal] Bot Normal
    }{ $number ->
        [1] { "" }
       *[other] { " " }{ $number }
    }
nameless-player = Alguien
how-to-play = Cómo se juega
learn-by-playing = Aprende jugando
