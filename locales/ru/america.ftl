america-name = Rolling America
america-pitch = Все вписывают одни и те же кубики в свои карты. Соседи отличаются максимум на 1. У кого меньше крестов, тот и победил.
america-tie-break = При ничьей побеждает тот, кто потратил меньше бонусов.
america-crosses =
    { $count ->
        [one] { $count } крест
        [few] { $count } креста
        [many] { $count } крестов
       *[other] { $count } креста
    }
america-score-name = Кресты
america-scored-games = В зачёт идут партии без домашних правил и подсказок.
america-roll = Раунд { $round } из { $rounds }, бросок { $roll } из { $rolls }
america-color-orange = оранжевый
    .aliases = оранжевая, оранжевую
america-color-blue = синий
    .aliases = синяя, синюю, голубой, голубая
america-color-green = зелёный
    .aliases = зелёная, зелёную
america-color-yellow = жёлтый
    .aliases = жёлтая, жёлтую
america-color-red = красный
    .aliases = красная, красную
america-color-purple = фиолетовый
    .aliases = фиолетовая, фиолетовую
america-color-wild = джокер
america-die =
    { $color ->
        [orange] оранжевая
        [blue] синяя
        [green] зелёная
        [yellow] жёлтая
        [red] красная
        [purple] фиолетовая
       *[wild] джокер
    } { $value }
america-die-label =
    { $color ->
        [orange] Оранжевая
        [blue] Синяя
        [green] Зелёная
        [yellow] Жёлтая
        [red] Красная
        [purple] Фиолетовая
       *[wild] Джокер
    } { $value }
america-noun-state = штат
america-noun-prefecture = префектура
america-noun-country = страна
america-power =
    { $power ->
        [colorChange] Смена цвета
        [guard] Щит
       *[dupe] Дубль
    }
america-cost =
    { $power ->
        [colorChange] смена цвета
        [guard] щит
       *[dupe] дубль
    }
america-cost-two-guards = два щита
america-cost-left = { $power } (в запасе { $count })
america-move-write = { $die } → { $areas }
america-move-write-with = { $die } → { $areas }, плюс { $powers }
america-move-guarded = { $area } (со щитом)
america-move-cross = Крест → { $area } ({ $die })
america-move-skip = Пропуск ({ $die })
america-command-place = Вписать кубик в свой лист
america-command-place-state = Куда вписать
america-command-die = Какой кубик, если подходят оба
america-command-guard = Потратить щит: соседи не мешают
america-command-color-change = Потратить смену цвета: можно в любой регион
america-command-dupe = Потратить дубль: куда вписать вторую копию
america-command-guard-dupe = Потратить щит на вторую копию
america-command-cross = Поставить крест, если кубик никуда не подходит
america-command-cross-state = Где поставить крест
america-command-skip = Пропустить кубик, чей регион заполнен
america-command-undo = Вернуть последний кубик, пока нет нового броска
america-command-done = Завершить бросок, если включено подтверждение
america-command-sheet = Посмотреть лист
america-command-sheet-player = Чей; по умолчанию твой
america-option-map = На какой карте играть
america-option-powers = Домашнее правило: какие бонусы в игре
america-option-powers-all = Смена цвета, щит и дубль
america-option-powers-color-change = Только смена цвета
america-option-confirm = Завершать бросок кнопкой «Готово», от случайных нажатий
america-house-rule-all = Домашнее правило: ещё щиты и дубли
america-house-rule-color-change = Домашнее правило: только смена цвета
america-confirming = Бросок завершается кнопкой «Готово»
america-rules-goal = Кубики у всех одни. **Меньше крестов — победа.**
america-rules-color =
    Кубик идёт в { $noun ->
        [state] пустой штат
        [prefecture] пустую префектуру
        [country] пустую страну
       *[area] пустую область
    } **своего цвета**, { $wild } — любого.
america-rules-touching =
    Соседние { $noun ->
        [state] штаты
        [prefecture] префектуры
        [country] страны
       *[area] области
    }: **разница не больше 1**.
america-rules-touching-linked =
    Соседние { $noun ->
        [state] штаты
        [prefecture] префектуры
        [country] страны
       *[area] области
    } (и по линиям): **разница не больше 1**.
america-rules-cross =
    Некуда вписать — ставь **крест**. После { $rounds } раундов пустые { $noun ->
        [state] штаты
        [prefecture] префектуры
        [country] страны
       *[area] области
    } — тоже кресты.
america-rules-powers-all = По три раза: **смена цвета** (любой регион), **щит** (соседи не мешают), **дубль** (впиши дважды).
america-rules-powers-color-change = Трижды **смена цвета** пускает кубик в любой регион.
america-rules-credit = Неофициальная адаптация игры Хисаси Хаяси.
america-rules-alt = Рядом с 3 можно 4, но нельзя 5.
america-rules-alt-guard = А 6 со щитом, в кружке, можно.
america-lesson-color = Кубик идёт в штат своего цвета. Куда пойдёт эта зелёная 4?
america-lesson-color-wrong = Юта оранжевая, зелёному кубику туда нельзя.
america-lesson-touching = Соседние штаты отличаются максимум на 1. Куда пойдёт зелёная 6?
america-lesson-touching-wrong = Канзас рядом с твоей 4: туда можно от 3 до 5, смотри на мелкие цифры.
america-lesson-mistake = Теперь ошибись: впиши оранжевую 1 в Аризону и следи за Нью-Мексико.
america-lesson-cross = Зелёную 1 вписать некуда, а это крест: отдай полосатый зелёный штат, куда уже ничего не подходит.
america-lesson-cross-wrong = Так можно, но в Канзас ещё подходит число, а в Нью-Мексико уже нет.
america-lesson-guard = Трижды за партию **щит** позволяет забыть о соседях: спаси им эту 2.
america-lesson-guard-button = Щит: { $area }
america-lesson-closing = **Смена цвета** шлёт кубик в любой регион, **дубль** вписывает его дважды. Меньше всех крестов и пустых штатов за 8 раундов — победа.
america-lesson-player = Твой урок
