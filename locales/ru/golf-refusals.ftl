golf-refused-not-playing = Ты не играешь в этой партии.
golf-refused-not-your-turn = Сейчас не твой ход: ходит { $name }.
golf-refused-not-now = Не сейчас.
golf-now-tiles = Лунка строится: `/golf tile` кладёт тайл, `/golf green` завершает, а `/golf surprise` сделает всё за тебя.
golf-now-green = Лунке нужен грин: `/golf green` или `/golf surprise`.
golf-now-aim = `/golf roll` бьёт по прицелу, а `/golf shot` меняет его.
golf-now-flight = Мяч в полёте, клюшку и прицел уже не сменить: `/golf roll`.
golf-now-curve = Выпал вираж: `/golf steer` влево, вправо или прямо.
golf-now-outcome = Удар окончен: прими его (`/golf accept`) или измени (`/golf card`).
golf-refused-tile-not-offered = Такого тайла сейчас нет. Доступные — на картинке.
golf-refused-slot-not-free = Тайл кладут на место с буквой, вплотную к уже выложенному.
golf-refused-too-many-tiles = В лунке не больше четырёх тайлов. Поставь грин: `/golf green`.
golf-refused-too-few-tiles = Перед грином выложи хотя бы два тайла.
golf-refused-nothing-laid = Пока не выложено ни одного тайла.
golf-refused-green-off-course = Грин ставят на гекс поля.
golf-refused-green-too-close = От ти до этого гекса { $distance }, а до грина должно быть не меньше 6.
golf-refused-putter-in-sand = Паттером из песка не выбраться: песок съест его единственный бросок. Веджу песок не помеха.
golf-refused-not-aimed = Сначала выбери клюшку и направление: `/golf shot`.
golf-refused-nothing-to-plan = Сейчас тебе нечего планировать.
golf-refused-not-held = У тебя нет карты «{ $card }». На руке: { $held }.
golf-refused-none-held = У тебя нет карты «{ $card }», да и других тоже.
golf-refused-wrong-moment =
    «{ $card }» играется { $when ->
        [before] перед ударом
        [roll] после любого броска
        [number] после числа
        [flight] в полёте
        [landing] при приземлении
        [fairway] при приземлении на фервей
       *[turn] в твой ход
    }.
golf-refused-power-used = На этой лунке умение уже использовано. Оно вернётся на следующей.
golf-refused-on-tee = Умение заработает, когда мяч покинет ти.
golf-refused-too-near =
    Ходок шагает, только если до грина { $distance ->
        [one] { $distance } гекс
        [few] { $distance } гекса
        [many] { $distance } гексов
       *[other] { $distance } гекса
    } или больше.
golf-refused-passive = Твой гольфист — { $golfer }, его умение работает само.
golf-refused-needs-target = Для «{ $card }» укажи `target`: чей мяч?
golf-refused-needs-direction = Для «{ $card }» укажи `direction`, например северо-восток.
golf-refused-needs-side = Для «{ $card }» укажи `direction`: влево или вправо.
golf-refused-bad-target = Для «Берегись!» нужен соперник с мячом на поле.
golf-refused-bad-target-bulldozer = Для «Берегись!» нужен соперник с мячом на поле, а мяч Бульдозера не сдвинуть.
golf-refused-blocked-green = Сдвинуть мяч на грин нельзя.
golf-refused-blocked-edge = Сдвинуть мяч в аут нельзя.
golf-refused-no-effect = «{ $card }» сейчас ничего не изменит и остаётся у тебя.
