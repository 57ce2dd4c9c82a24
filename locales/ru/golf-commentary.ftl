golf-told-card = Играет карту *{ $card }*.
golf-told-power = В деле { $golfer }.
golf-told-rolls = { $club }: { $faces }.
golf-told-sand = Песок съедает первый бросок.
golf-told-tree = ▲ — мяч задевает дерево.
golf-told-fails = { $number } не больше, чем { $best }.
golf-told-dots = Точки завершают удар.
golf-told-lands =
    Мяч падает { $terrain ->
        [fairway] на фервей
        [trees] в лес
        [sand] в песок
        [water] в воду
        [tee] на ти
        [green] на грин
       *[rough] в раф
    }.
golf-told-out = Мяч улетает в аут.
golf-told-rolls-on =
    Катится { $terrain ->
        [fairway] дальше
        [trees] в лес
        [sand] в песок
        [water] в воду
        [tee] на ти
        [green] на грин
       *[rough] в раф
    }.
golf-told-spins =
    С подкруткой уходит { $terrain ->
        [fairway] на фервей
        [trees] в лес
        [sand] в песок
        [water] в воду
        [tee] на ти
        [green] на грин
       *[rough] в раф
    }.
golf-told-moves =
    Мяч сдвигается { $terrain ->
        [fairway] на фервей
        [trees] в лес
        [sand] в песок
        [water] в воду
        [tee] на ти
        [green] на грин
       *[rough] в раф
    }.
golf-told-pushes =
    Толкает мяч игрока { $name } { $terrain ->
        [fairway] на фервей
        [trees] в лес
        [sand] в песок
        [water] в воду
        [tee] на ти
        [green] на грин
       *[rough] в раф
    }.
golf-told-pushes-again =
    Толкает его ещё раз, { $terrain ->
        [fairway] на фервей
        [trees] в лес
        [sand] в песок
        [water] в воду
        [tee] на ти
        [green] на грин
       *[rough] в раф
    }.
golf-told-cube = Это штраф.
golf-told-rival-cube = { $name } получает штраф.
golf-told-pardon = Дипломату это сходит с рук.
golf-told-finds =
    Находит там { $count ->
        [one] { $count } карту
        [few] { $count } карты
        [many] { $count } карт
       *[other] { $count } карты
    }.
golf-told-home = Финиш!
golf-told-rival-home = И { $name } финиширует.
