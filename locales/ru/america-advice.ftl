america-hint-done = Оба кубика сыграны: заверши бросок. Это не считается подсказкой.
america-hint-move = **{ $move }.**
america-hint-then = Затем: { $move }.
america-hint-expected = Теперь эксперт ожидает в итоге { $crosses } креста.
america-hint-play = Так и сыграть
america-reason-skip = Регион заполнен, а бонусы больше пригодятся потом.
america-reason-cross-dead = Кубик никуда не подходит, а { $area } без щита всё равно ничего не примет.
america-reason-cross = Кубик никуда не подходит, а { $area } — наименьшая потеря.
america-reason-dupe = Один кубик займёт два места, а кубиков слишком мало, чтобы дубль пропадал.
america-reason-guard-only = { $area }: сюда теперь можно вписать только со щитом.
america-reason-guard-clash = Со щитом число встанет рядом с теми, от которых слишком далеко.
america-reason-guard-keeps = Щит не сужает выбор чисел у соседей: { $areas }.
america-reason-guard-spare = Лишний щит пригодится разве что при ничьей.
america-reason-color-change-saves = В своём регионе кубику нет места, а так ты избежишь креста.
america-reason-color-change = Там от кубика больше пользы, чем в его регионе.
america-reason-only-place = Это единственное место, где не нужен бонус.
america-reason-tight = { $area }: подходит только { $numbers }, так что заполняй, пока можно.
america-reason-harmless = Ни один сосед не теряет вариантов.
america-reason-narrows-fewest = Выбор сузится только здесь: { $areas }. Меньше соседей не задеть.
america-reason-narrows = Выбор сузится здесь: { $areas }. Зато удобные места останутся для трудных кубиков.
america-review-button = Разбор партии
america-review-title =
    Твоя партия: { $count ->
        [one] { $count } крест
        [few] { $count } креста
        [many] { $count } крестов
       *[other] { $count } креста
    }
america-review-against = { $title }, соперники: { $names }. Партия закончилась { $when }.
america-review-alone = { $title }, соло. Партия закончилась { $when }.
america-review-start = С чистого листа эксперт ожидает { $crosses } креста.
america-review-unlucky = Невезение добавило { $luck }, а твои решения — { $choices }.
america-review-lucky = Везение убрало { $luck }, а твои решения добавили { $choices }.
america-review-expert = Его результат с теми же кубиками: **{ $score }**.
america-review-clock =
    Таймер сыграл за тебя { $count ->
        [one] { $count } бросок
        [few] { $count } броска
        [many] { $count } бросков
       *[other] { $count } броска
    }, и это добавило { $crosses }.
america-review-stopped =
    Остановка после { $count ->
        [one] { $count } броска
        [few] { $count } бросков
        [many] { $count } бросков
       *[other] { $count } бросков
    } добавила { $crosses }.
america-review-flawless = Ни одной заметной ошибки.
america-review-better = Лучше: { $moves }
america-review-alt =
    График ожидаемых крестов за { $count ->
        [one] { $count } бросок
        [few] { $count } броска
        [many] { $count } бросков
       *[other] { $count } броска
    }.
america-review-show = Ошибка { $rank }
america-review-chart = График
america-review-roll-played = **Твой ход:** { $moves }
america-review-roll-better = **Лучше:** { $moves }
america-review-roll-worth = Разница — около { $crosses } креста. Ходы выделены тёмным.
america-review-roll-alt = Два листа рядом. Твой ход: { $played }. Лучше: { $better }.
