list-more = mais { $count }
ordinal = { $place }º
typed-did-you-mean = Com “{ $typed }”, você quis dizer { $options }?
typed-unknown = Não conheço “{ $typed }”.
typed-unknown-try = Não conheço “{ $typed }”. Tente { $options }.
typed-suggestion = { $label } ({ $detail })
computer-name =
    { $level ->
        [easy] Bot Fácil
        [expert] Bot Expert
       *[normal] Bot Normal
    }{ $number ->
        [1] { "" }
       *[other] { " " }{ $number }
    }
nameless-player = Alguém
how-to-play = Como jogar
learn-by-playing = Aprenda jogando
