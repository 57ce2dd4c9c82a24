golf-card-foot-wedge = Пинок
golf-card-rake = Грабли
golf-card-chainsaw = Бензопила
golf-card-fore = Берегись!
golf-card-mulligan = Маллиган
golf-card-full-send = Со всей дури
golf-card-gust = Порыв ветра
golf-card-second-wind = Второе дыхание
golf-card-dead-stop = Стоп-кран
golf-card-backspin = Бэкспин
    .aliases = бекспин
golf-card-topspin = Топспин
golf-card-free-drop = Амнистия
golf-effect-foot-wedge = Сдвинь свой мяч на гекс, но не на грин.
golf-effect-rake = Песок этому удару не помеха.
golf-effect-chainsaw = Лес не остановит этот удар.
golf-effect-fore = Сдвинь мяч соперника на гекс, но не на грин.
golf-effect-mulligan = Отмени бросок и брось заново.
golf-effect-full-send = Мяч летит на столько гексов и падает.
golf-effect-gust = Сверни влево или вправо.
golf-effect-second-wind = Прежние числа забыты, мяч летит дальше.
golf-effect-dead-stop = Мяч падает прямо здесь.
golf-effect-backspin = Откат на гекс назад вместо проката по фервею.
golf-effect-topspin = Мяч катится на гекс дальше.
golf-effect-free-drop = Сними штраф, полученный на этой лунке.
golf-draw-new-card = Возьми новую карту.
golf-golfer-diplomat = Дипломат
golf-golfer-walker = Ходок
golf-golfer-ranger = Лесник
golf-golfer-beachcomber = Пляжник
golf-golfer-shaper = Финтёр
golf-golfer-greenkeeper = Газонщик
    .aliases = гринкипер
golf-golfer-bulldozer = Бульдозер
golf-golfer-club-pro = Профи
golf-golfer-perfectionist = Перфекционист
golf-use-walker = Шаг
golf-use-shaper = Финт
golf-use-greenkeeper = Без проката
golf-use-perfectionist = Переброс
golf-power-diplomat = Раз за лунку отговаривается от штрафа за аут.
golf-power-walker =
    Раз за лунку может перенести мяч на гекс: после удара с ти и если до грина { $distance ->
        [one] { $distance } гекс
        [few] { $distance } гекса
        [many] { $distance } гексов
       *[other] { $distance } гекса
    } или больше.
golf-power-ranger = Лес ему не помеха. Раз за лунку берёт карту, если удар кончился в лесу.
golf-power-beachcomber = Бьёт с песка как с травы. Раз за лунку берёт две карты, если удар кончился в песке или воде.
golf-power-shaper = Раз за лунку может свернуть в полёте, после удара с ти.
golf-power-greenkeeper = Может отменить прокат по фервею. Раз за лунку берёт карту, если удар кончился на фервее.
golf-power-bulldozer = Толкает мячи на два гекса, а его мяч другим не столкнуть.
golf-power-club-pro = Между лунками берёт две карты вместо одной.
golf-power-perfectionist = Раз за лунку может перебросить кубик.
golf-early-power-diplomat = Отговаривается от первого штрафа на каждой лунке.
golf-early-power-walker = Раз за лунку может перед ударом перенести мяч на гекс.
golf-early-power-ranger = Лес ему не помеха.
golf-early-power-beachcomber = Бьёт с песка как с травы.
golf-early-power-shaper = Раз за лунку может свернуть в полёте.
golf-early-power-greenkeeper = Может отменить прокат по фервею.
golf-early-power-bulldozer = Толкает мячи на два гекса, а его мяч не сдвинуть.
golf-early-power-club-pro = На каждой лунке берёт ещё одну карту.
golf-starts-with-more =
    На старте у него на { $count ->
        [one] { $count } карту
        [few] { $count } карты
        [many] { $count } карт
       *[other] { $count } карты
    } больше.
golf-starts-with-fewer =
    На старте у него на { $count ->
        [one] { $count } карту
        [few] { $count } карты
        [many] { $count } карт
       *[other] { $count } карты
    } меньше.
golf-hand-golfer = Твой гольфист — **{ $golfer }**.
golf-hand-power-used = На этой лунке умение уже использовано.
golf-hand-card =
    { $card }, { $when ->
        [before] перед ударом
        [roll] после любого броска
        [number] после числа
        [flight] в полёте
        [landing] при приземлении
       *[turn] в твой ход
    }:
golf-hand-empty = Карт нет. Перед каждой лункой ты берёшь одну.
golf-nudge-whose = Чей мяч?
golf-nudge-own = Куда сдвинуть твой мяч?
golf-nudge-rival = Куда сдвинуть мяч игрока { $name }?
golf-would-give-back = Снимет штраф.
golf-would-reroll = Новый бросок.
golf-would-fly-on = Мяч полетит дальше.
golf-would-go-out = Точно будет аут.
golf-would-odds = Грин { $green }, штраф { $cube }.
golf-would-tend = Если не аут, до грина останется примерно { $distance }.
golf-would-end =
    Мяч окажется { $terrain ->
        [fairway] на фервее
        [trees] в лесу
        [sand] в песке
        [water] в воде
        [tee] на ти
        [green] на грине
       *[rough] в рафе
    }, до грина { $distance }.
golf-would-arrive = Выведет тебя на грин.
golf-would-cost-you = Ты получишь штраф.
golf-would-save-you = Ты избежишь штрафа.
golf-would-cost = { $name } получит штраф.
golf-would-save = { $name } избежит штрафа.
