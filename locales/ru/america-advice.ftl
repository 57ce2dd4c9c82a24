america-hint-done = Оба кубика сыграны: заверши бросок. Это не считается подсказкой.
america-hint-move = **{ $move }.**
america-hint-then = Затем: { $move }.
america-hint-expected = Теперь эксперт ожидает в итоге { $crosses } креста.
america-hint-play = Так и сыграть
america-hint-next-best = Следующий вариант хуже на { $crosses } креста: { $moves }.
america-hint-as-good = Примерно так же хорошо: { $moves }.
america-reason-only = Иначе этот кубик не сыграть.
america-reason-near-tie = Разницы почти нет.
america-reason-cross = Главное, так ты избежишь креста.
america-reason-power =
    { $power ->
        [colorChange] Главное, так ты сбережёшь смену цвета для более выгодного момента.
        [guard] Главное, так ты сбережёшь щит для более выгодного момента.
       *[dupe] Главное, так ты сбережёшь дубль для более выгодного момента.
    }
america-reason-room = Главное, так останется больше полезных чисел вот здесь: { $areas }.
america-reason-fills = Главное, так ты заполнишь то, что потом заполнить труднее: { $areas }.
america-reason-fills-more = Главное, так ты заполнишь больше областей на карте: { $areas }.
america-reason-whole-sheet = Одной решающей причины тут нет.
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
america-review-alt =
    График ожидаемых крестов за { $count ->
        [one] { $count } бросок
        [few] { $count } броска
        [many] { $count } бросков
       *[other] { $count } броска
    }.
america-review-chart = График
america-review-roll-played = **Твой ход:** { $moves }
america-review-roll-better = **Лучше:** { $moves }
america-review-roll-worth = Разница — около { $crosses } креста. Ходы выделены тёмным.
america-review-roll-alt = Два листа рядом. Твой ход: { $played }. Лучше: { $better }.
america-try-task = Найди ход получше. Куда пойдёт { $die }?
america-choice-cost = Кресты из-за решений, по партиям
america-replay-roll = **{ $name }**: { $moves }.
america-replay-nothing = **{ $name }** не может вписать ни один из кубиков.
america-replay-round = Раунд { $round }
