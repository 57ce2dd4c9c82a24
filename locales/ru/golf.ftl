golf-name = Roll In One
golf-pitch = Гольф на кубиках, от 1 до 5 игроков. Выбери клюшку, бросай, пока мяч не упадёт, и обгони всех на пути к грину.
golf-tie-break = При ничьей побеждает тот, у кого меньше штрафов.
golf-lobby-holes =
    { $count ->
        [one] { $count } лунка
        [few] { $count } лунки
        [many] { $count } лунок
       *[other] { $count } лунки
    }
golf-lobby-random = Лунки строятся сами
golf-score-points =
    { $count ->
        [one] { $count } очко
        [few] { $count } очка
        [many] { $count } очков
       *[other] { $count } очка
    }
golf-score-level = ровно пар
golf-score-over = на { $count } выше пара
golf-score-under = на { $count } ниже пара
golf-standings-score = Счёт к пару
golf-standings-holes-in-one = С одного удара
golf-standings-favorite-club = Любимая клюшка
golf-standings-scored-games = В зачёт идут соло-партии обычной длины с `course:random`.
golf-entry = { $label }: { $text }
golf-steered =
    { $label } { $side ->
        [left] влево
        [right] вправо
       *[straight] прямо
    }
golf-club-putter = Паттер
    .aliases = патт
golf-club-wedge = Ведж
    .aliases = вэдж, уэдж
golf-club-9-iron = Айрон 9
    .aliases = 9 айрон, девятка
golf-club-6-iron = Айрон 6
    .aliases = 6 айрон, шестёрка
golf-club-4-iron = Айрон 4
    .aliases = 4 айрон, четвёрка
golf-club-wood = Вуд
    .aliases = драйвер
golf-face-dots =
    { $count ->
        [one] { $count } точка
        [few] { $count } точки
        [many] { $count } точек
       *[other] { $count } точки
    }
golf-face-carry = пролёт
golf-face-curve = вираж
golf-direction-east = Восток
golf-direction-north-east = Северо-восток
golf-direction-north-west = Северо-запад
golf-direction-west = Запад
golf-direction-south-west = Юго-запад
golf-direction-south-east = Юго-восток
golf-compass-east = В
golf-compass-north-east = СВ
golf-compass-north-west = СЗ
golf-compass-west = З
golf-compass-south-west = ЮЗ
golf-compass-south-east = ЮВ
golf-side-left = Влево
    .aliases = налево, лево
golf-side-straight = Прямо
    .aliases = вперёд
golf-side-right = Вправо
    .aliases = направо, право
golf-ball-blue = синий мяч
    .aliases = синий
golf-ball-red = красный мяч
    .aliases = красный
golf-ball-yellow = жёлтый мяч
    .aliases = жёлтый
golf-ball-purple = фиолетовый мяч
    .aliases = фиолетовый
golf-ball-white = белый мяч
    .aliases = белый
golf-ground =
    { $terrain ->
        [fairway] фервей
        [trees] лес
        [sand] песок
        [water] вода
        [tee] ти
        [green] грин
       *[rough] раф
    }
golf-tile-avenue = Аллея
golf-tile-meadow = Луг
golf-tile-pond = Пруд
golf-tile-lake = Озеро
golf-tile-creek = Ручей
golf-tile-island = Остров
golf-tile-beach = Пляж
golf-tile-bunker = Бункер
golf-tile-gateway = Ворота
golf-tile-dunes = Дюны
golf-tile-pot-hole = Яма
golf-tile-grove = Роща
golf-tile-forest = Чаща
golf-tile-dogleg = Кочерга
golf-tile-elbow = Колено
golf-tile-fork = Развилка
golf-tile-heath = Пустошь
golf-tile-willows = Ивы
golf-tile-narrows = Теснина
