list-more = ещё { $count }
ordinal = { $place }-е
typed-did-you-mean = «{ $typed }» — это { $options }?
typed-unknown = Не знаю, что такое «{ $typed }».
typed-unknown-try = Не знаю, что такое «{ $typed }». Попробуй: { $options }.
typed-suggestion = { $label } ({ $detail })
computer-name =
    { $level ->
        [easy] Бот-новичок
        [expert] Бот-эксперт
       *[normal] Бот-любитель
    }{ $number ->
        [1] { "" }
       *[other] { " " }{ $number }
    }
nameless-player = Игрок
how-to-play = Как играть
learn-by-playing = Пройти урок
