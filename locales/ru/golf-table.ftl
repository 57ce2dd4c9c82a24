golf-hole = Лунка { $hole }
golf-hole-of = Лунка { $hole } из { $holes }
golf-par = пар { $par }
golf-scorecard = Карточка счёта
golf-tilde = ~ — обычная дальность клюшки в гексах.
golf-is-golfer = { $name } — { $golfer }.
golf-plan-dropped = План удара игрока { $name } отменён.
golf-turn-builds = { $name } строит лунку.
golf-turn-first-tiles = Выложи от двух до четырёх тайлов, затем грин. Нажми на тайл для примерки или на **Удиви меня**.
golf-turn-preview = Выбери место для тайла **{ $tile }**, поверни его и нажми **Положить**.
golf-turn-more-tiles = Выложи ещё тайл или нажми **Поставить грин**.
golf-turn-green = { $name } ставит грин на любой гекс с меткой.
golf-turn-aim =
    Бьёт { $name }, до грина { $distance ->
        [one] { $distance } гекс
        [few] { $distance } гекса
        [many] { $distance } гексов
       *[other] { $distance } гекса
    }.
golf-turn-planned =
    { $name } бьёт по плану, до грина { $distance ->
        [one] { $distance } гекс
        [few] { $distance } гекса
        [many] { $distance } гексов
       *[other] { $distance } гекса
    }.
golf-turn-sand = Песок съедает первый бросок, но не у веджа.
golf-turn-last-shot = **Последний удар на лунке!**
golf-turn-flight = { $name }: мяч в полёте.
golf-turn-any-number = С любым числом мяч летит дальше.
golf-turn-to-beat = Чтобы лететь дальше, нужно число больше **{ $number }**.
golf-turn-curve = { $name }: выпал вираж. Куда свернуть?
golf-turn-outcome = До грина { $distance }. { $name } может **Принять** удар или сыграть карту.
golf-turn-outcome-home = { $name } может **Принять** удар или сыграть карту.
golf-game-over = Партия окончена.
golf-hole-result = **Лунка { $hole }:**
golf-solo-result = { $score }; всего пока { $total }
golf-how-scored = По очку за каждый штраф и за каждого игрока впереди. Меньше очков — победа.
golf-odds = **{ $club }, на { $direction ->
        [east] восток
        [north-east] северо-восток
        [north-west] северо-запад
        [west] запад
        [south-west] юго-запад
       *[south-east] юго-восток
    }:** грин { $green } · вода { $water } · аут { $out }{ $curves ->
        [yes] , если не сворачивать
       *[no] { "" }
    }
golf-odds-tiny = меньше { $percent }
golf-odds-no-green = Лунка ещё строится. Спроси, когда появится грин.
golf-odds-home = Твой мяч уже на грине.
golf-odds-under-way = Твой удар уже начат.
golf-waiting = Ходит { $name }.
golf-waiting-build = Ждём, пока { $name } построит лунку.
golf-waiting-struck = Бьёт { $name }, и удар может сдвинуть твой мяч.
golf-waiting-no-shots = На этой лунке у тебя больше нет ударов.
golf-waiting-plan = А пока спланируй следующий удар:
golf-waiting-planned = В твой ход будет сыграно:
golf-your-plan-dropped =
    Твой план отменён: { $reason ->
        [pushed] твой мяч сдвинули
        [arrival] чей-то мяч уже на грине, а это меняет расклад
        [departure] игроков стало меньше, а это меняет расклад
       *[holeOver] лунка закончилась
    }.
golf-button-fly = Полетели!
golf-button-roll = Бросок
golf-button-accept = Принять
golf-button-cards = Мои карты
golf-button-cancel = Отмена
golf-button-learn = Урок
golf-button-plan = План удара
golf-button-plan-ready = Сыграть в мой ход
golf-button-plan-cancel = Отменить план
golf-button-stop-on = Стоп для карт: да
golf-button-stop-off = Стоп для карт: нет
golf-button-rotate = Повернуть
golf-button-lay = Положить
golf-button-green = Поставить грин
golf-button-take-back = Убрать тайл
golf-button-surprise = Удиви меня
golf-button-play-hint = Так и сыграть
golf-menu-green = Поставить грин: от { $first } до { $last }
golf-menu-green-one = Поставить грин на { $hex }
golf-menu-hex = { $ground }, { $distance } от ти
golf-menu-slots = Перенести на другое место
golf-slot = Место { $letter }
