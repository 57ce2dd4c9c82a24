golf-hint-lay = Положи тайл «{ $tile }» на место { $slot }, повернув как на картинке.
golf-hint-green = Поставь грин на { $hex }.
golf-hint-aim =
    Целься на { $direction ->
        [east] восток
        [north-east] северо-восток
        [north-west] северо-запад
        [west] запад
        [south-west] юго-запад
       *[south-east] юго-восток
    }, клюшка — { $club }.
golf-hint-fly = Жми «Полетели!»
golf-hint-roll = Брось один раз.
golf-hint-steer =
    { $side ->
        [left] Сверни влево.
        [right] Сверни вправо.
       *[straight] Лети прямо.
    }
golf-hint-card = Сыграй карту «{ $card }».
golf-hint-power = Используй умение гольфиста: { $power }.
golf-hint-nudge =
    Сдвинь свой мяч на { $direction ->
        [east] восток
        [north-east] северо-восток
        [north-west] северо-запад
        [west] запад
        [south-west] юго-запад
       *[south-east] юго-восток
    }.
golf-hint-nudge-rival =
    Сыграй карту «{ $card }» и сдвинь мяч игрока { $name } на { $direction ->
        [east] восток
        [north-east] северо-восток
        [north-west] северо-запад
        [west] запад
        [south-west] юго-запад
       *[south-east] юго-восток
    }.
golf-hint-accept = Прими удар.
golf-why-terrain =
    Там есть { $terrain ->
        [trees] лес
        [sand] песок
       *[water] вода
    }, а твоему гольфисту это мешает меньше, чем другим.
golf-why-onward = Так лунка уходит дальше от ти.
golf-why-green =
    От ти это { $distance ->
        [one] { $distance } гекс
        [few] { $distance } гекса
        [many] { $distance } гексов
       *[other] { $distance } гекса
    }, и из подходящих мест оно для тебя лучшее.
golf-why-fly = Остановки между бросками почти ничего не дадут.
golf-why-roll = Бросая по разу, ты сможешь вовремя сыграть карту.
golf-why-roll-for-card = Бросая по разу, ты сможешь вовремя сыграть карту «{ $card }».
golf-why-roll-for-power = Бросая по разу, ты сможешь вовремя использовать умение.
golf-why-home = Ты на грине.
golf-why-accept = На руке нет ничего, что стоило бы сейчас тратить.
golf-why-free-drop = Это снимет штраф, а каждый штраф — это очко.
golf-why-mulligan = В среднем новый бросок будет лучше этого.
golf-why-chainsaw = Лес мог остановить твой лучший удар, а так не сможет.
golf-why-gust = Так мяч, скорее всего, ляжет лучше, чем если лететь прямо.
golf-why-keep-flying = Мяч полетит дальше, и это, скорее всего, лучше, чем упасть здесь.
golf-why-arrives = Так мяч окажется на грине.
golf-why-sinks = Мяч соперника окажется в воде, и { $name } получит штраф.
golf-why-saves = Так ты избежишь штрафа.
golf-why-fore = Так мячи лягут выгоднее для тебя в гонке к грину.
golf-why-better-shot =
    Оттуда бить удобнее: до грина { $distance ->
        [one] { $distance } гекс
        [few] { $distance } гекса
        [many] { $distance } гексов
       *[other] { $distance } гекса
    }.
golf-why-better-placed =
    Позиция станет лучше: до грина { $distance ->
        [one] { $distance } гекс
        [few] { $distance } гекса
        [many] { $distance } гексов
       *[other] { $distance } гекса
    }.
