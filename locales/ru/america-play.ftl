america-still-to-play = Ещё ходят: { $names }
america-in-bag = В мешке: { $colors }
america-in-bag-last = В мешке: { $colors } (после этого броска вернутся все семь)
america-open-sheet = Открыть лист
america-open-sheet-further = Открыть лист ниже по списку
america-sheet-final = { $name }: итоговый лист.
america-sheet-hidden = { $name } играет втайне от стола, так что лист пока скрыт.
america-sheet-as-rolled = { $name }: лист на момент броска.
america-key-stripes =
    Серые полосы: в { $noun ->
        [state] этот штат
        [prefecture] эту префектуру
        [country] эту страну
       *[area] эту область
    } уже не подходит ни одно число.
america-key-circle = Число в кружке под щитом: соседям оно не мешает.
america-button-play = Играть
america-button-another-region = Другой регион
america-button-other-die = Сперва { $die }
america-button-skip = Пропуск: { $die }
america-button-refresh = Обновить
america-button-done = Готово
america-button-undo = Отменить
america-button-confirm-on = Подтверждать: да
america-button-confirm-off = Подтверждать: нет
america-button-cancel-dupe = Без дубля
america-button-sheet = Мой лист
america-offer-write-with = { $die } → { $areas } + { $powers }
america-offer-cross = { $area } ({ $die })
america-fate-skipped = пропуск
america-fate-no-place = места не осталось
america-skipped-for-you = Пропущено за тебя, так как места нет: { $dice }.
america-where = Куда пойдёт **{ $die }**?
america-where-first = Куда пойдёт **{ $die }** в первый раз?
america-where-second = Первая копия: { $area }. Куда пойдёт **{ $die }** во второй раз?
america-pick-region = Сначала выбери регион.
america-fits-nowhere = **{ $die }** никуда не подходит.
america-cross-out =
    Вычеркни { $noun ->
        [state] пустой штат
        [prefecture] пустую префектуру
        [country] пустую страну
       *[area] пустую область
    } ({ $color } регион).
america-cross-out-any =
    Вычеркни { $noun ->
        [state] пустой штат
        [prefecture] пустую префектуру
        [country] пустую страну
       *[area] пустую область
    }.
america-region-filled =
    Все { $noun ->
        [state] штаты
        [prefecture] префектуры
        [country] страны
       *[area] области
    } заполнены ({ $color } регион).
america-map-filled =
    Все { $noun ->
        [state] штаты
        [prefecture] префектуры
        [country] страны
       *[area] области
    } заполнены.
america-skip-it = Пропусти кубик: **{ $die }**.
america-rescue =
    Или впиши число { $powers ->
        [guard] со щитом
        [colorChange] со сменой цвета
        [either] со щитом либо со сменой цвета
       *[both] сразу со щитом и сменой цвета
    }.
america-second-fits-nowhere = Второй раз **{ $die }** никуда не подходит. Добавь бонус или отмени дубль.
america-powers-fit-nowhere = С этими бонусами **{ $die }** никуда не подходит. Добавь ещё один или выключи их.
america-tip-power =
    { $power ->
        [colorChange] Смена цвета: можно в любой регион.
        [guard] Щит: число и соседи не мешают друг другу.
       *[dupe] Дубль: число вписывается дважды.
    }
america-tip-touching =
    Числа в соседних { $noun ->
        [state] штатах
        [prefecture] префектурах
        [country] странах
       *[area] областях
    } отличаются максимум на 1.
america-tip-small-numbers =
    Мелкие цифры — то, что ещё подходит в { $noun ->
        [state] штат
        [prefecture] префектуру
        [country] страну
       *[area] область
    }.
america-tap-done = Нажми **Готово**, чтобы завершить бросок, или **Отменить**, чтобы переиграть.
america-waiting = Готово! Ещё ходят: { $names }.
america-waiting-many = Готово! Ждём остальных, их больше { $count }.
america-stood =
    До этого броска: **{ $place }** место из { $players }, { $count ->
        [one] { $count } крест
        [few] { $count } креста
        [many] { $count } крестов
       *[other] { $count } креста
    }.
america-stood-joint =
    До этого броска: **{ $place }** место (делишь его) из { $players }, { $count ->
        [one] { $count } крест
        [few] { $count } креста
        [many] { $count } крестов
       *[other] { $count } креста
    }.
america-not-playing = Ты не играешь в этой партии.
america-die-not-rolled =
    В этом броске нет { $color ->
        [orange] оранжевого кубика
        [blue] синего кубика
        [green] зелёного кубика
        [yellow] жёлтого кубика
        [red] красного кубика
        [purple] фиолетового кубика
       *[wild] джокера
    }.
america-die-played = Этот кубик уже сыгран: { $die }.
america-no-such-area = На этой карте такого нет.
america-area-crossed = { $area }: здесь уже крест.
america-area-filled = { $area }: здесь уже стоит { $value }.
america-out-of-reach =
    { $area } — это { $areaColor } регион, а { $die } идёт в { $noun ->
        [state] штаты
        [prefecture] префектуры
        [country] страны
       *[area] области
    } своего цвета ({ $color }).
america-clash = { $area }: { $value } сюда не подходит.
america-clash-neighbor = Рядом { $area }, там { $value }.
america-clash-rule = Соседи отличаются максимум на 1.
america-same-area-twice =
    Для дубля нужны { $noun ->
        [state] два разных штата
        [prefecture] две разные префектуры
        [country] две разные страны
       *[area] две разные области
    }, а не { $area } дважды.
america-already-wild = Джокер и так идёт в любой регион: смена цвета ему не нужна.
america-power-absent =
    В этой партии нет { $power ->
        [colorChange] смены цвета
        [guard] щитов
       *[dupe] дублей
    }.
america-power-spent =
    У тебя закончились { $power ->
        [colorChange] смены цвета
        [guard] щиты
       *[dupe] дубли
    }.
america-one-guard-left = У тебя остался только один щит.
america-must-write = Если кубик куда-то подходит, его нужно вписать.
america-must-cross = Пропустить кубик можно, только если все места для него заняты.
america-nothing-to-undo = Отменять нечего. Вернуть кубик можно только до следующего броска; включи **Подтверждать**, и бросок подождёт.
america-one-die-left = У тебя ещё остаётся { $die }.
america-two-dice-left = У тебя ещё остаются { $first } и { $second }.
america-roll-finished = Твой бросок завершён; следующий будет, когда сходят все.
america-dice-played = Оба кубика сыграны: `/america done` завершит бросок.
america-fits-in = Куда подходит { $die }: { $areas }.
america-cross-instead = Никуда не подходит { $die }: `/america cross` { $areas }.
america-skip-instead = Пропусти кубик ({ $die }): `/america skip`.
america-or-use = Или потрать бонусы: { $powers }.
america-no-guards-or-dupes = В этой партии нет ни щитов, ни дублей.
america-guard-dupe-alone =
    `guard-dupe` ставит щит на вторую копию, так что укажи { $noun ->
        [state] штат
        [prefecture] префектуру
        [country] страну
       *[area] область
    } в `dupe`.
america-unknown-die = «{ $typed }» — такого кубика нет.
america-unknown-area =
    Не знаю { $noun ->
        [state] штата
        [prefecture] префектуры
        [country] страны
       *[area] области
    } «{ $typed }». Введи название или буквы со своего листа.
america-which-die = Подходят оба кубика. Какой играем?
america-needs = нужно: { $powers }

america-region-unnamed =
    { $color ->
        [orange] Оранжевый регион
        [blue] Синий регион
        [green] Зелёный регион
        [yellow] Жёлтый регион
        [red] Красный регион
       *[purple] Фиолетовый регион
    }
