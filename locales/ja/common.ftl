list-more = ほか{ $count }
ordinal = { $place }位

typed-did-you-mean = 「{ $typed }」は、{ $options }のことですか？
typed-unknown = 「{ $typed }」がわかりません。
typed-unknown-try = 「{ $typed }」がわかりません。{ $options }を試してください。
typed-suggestion = { $label } ({ $detail })

computer-name =
    { $level ->
        [easy] 初級CPU
        [expert] 達人CPU
       *[normal] 中級CPU
    }{ $number ->
        [1] { "" }
       *[other] { " " }{ $number }
    }
nameless-player = プレイヤー
how-to-play = 遊び方
learn-by-playing = 遊んで覚える
