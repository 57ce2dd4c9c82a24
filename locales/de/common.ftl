list-more = { $count } weitere
ordinal = { $place }.
typed-did-you-mean = Meinst du mit „{ $typed }“ { $options }?
typed-unknown = „{ $typed }“ kenne ich nicht.
typed-unknown-try = „{ $typed }“ kenne ich nicht. Versuch mal { $options }.
typed-suggestion = { $label } ({ $detail })
computer-name =
    { $level ->
        [easy] Anfänger-Bot
        [expert] Experten-Bot
       *[normal] Normal-Bot
    }{ $number ->
        [1] { "" }
       *[other] { " " }{ $number }
    }
nameless-player = Jemand
how-to-play = Spielregeln
learn-by-playing = Spielend lernen
