golf-words-hole = Лунка { $hole }.
golf-words-leg = { $hexes } на { $compass }
golf-words-ball =
    { $name }: { $ground }, до грина { $distance ->
        [one] { $distance } гекс
        [few] { $distance } гекса
        [many] { $distance } гексов
       *[other] { $distance } гекса
    }.
golf-words-ball-flying =
    { $name }: мяч летит над { $terrain ->
        [fairway] фервеем
        [trees] лесом
        [sand] песком
        [water] водой
        [tee] ти
        [green] грином
       *[rough] рафом
    } на { $direction ->
        [east] восток
        [north-east] северо-восток
        [north-west] северо-запад
        [west] запад
        [south-west] юго-запад
       *[south-east] юго-восток
    }, до грина { $distance ->
        [one] { $distance } гекс
        [few] { $distance } гекса
        [many] { $distance } гексов
       *[other] { $distance } гекса
    }.
golf-words-ball-home = { $name }: на грине.
golf-words-cubes =
    { $count ->
        [one] { $count } штраф
        [few] { $count } штрафа
        [many] { $count } штрафов
       *[other] { $count } штрафа
    }.
golf-words-way = Путь к грину: { $first }.
golf-words-way-bends = Путь к грину: { $first }, затем { $rest }.
golf-words-over-green = Над грином.
golf-words-ahead =
    { $terrain ->
        [green] Грин
        [water] Вода
        [sand] Песок
        [trees] Лес
       *[fairway] Фервей
    } через { $steps }.
golf-words-out = Аут через { $distance }.
golf-words-building =
    Лунка { $hole } строится: ти и { $count ->
        [one] { $count } тайл
        [few] { $count } тайла
        [many] { $count } тайлов
       *[other] { $count } тайла
    }.
golf-words-laid = Выложено: { $tile }, { $place }.
golf-words-offered = { $tile }: { $amounts }.
golf-words-amount =
    { $terrain ->
        [water] вода
        [sand] песок
        [trees] лес
       *[fairway] фервей
    } { $count }
golf-words-trying = Примерка: { $tile }, { $place }. От центра:
golf-words-side = { $compass }: { $near }, затем { $far }.
golf-words-slots = Места: { $slots }.
golf-words-scorecard-empty = Счёт ещё не открыт.
golf-words-scorecard =
    Счёт после { $count ->
        [one] { $count } лунки
        [few] { $count } лунок
        [many] { $count } лунок
       *[other] { $count } лунок
    }. { $scores }.
