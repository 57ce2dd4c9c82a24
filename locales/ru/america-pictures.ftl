america-picture-to-come = из них впереди: { $count }
america-picture-bag = В мешке
america-picture-round = Раунд
america-picture-legend = Линия = соседи
america-picture-place = { $place } место
america-picture-final = Итог
america-picture-abandoned = Партия брошена
america-picture-unfinished = Не доиграно
america-picture-departed =
    { $how ->
        [kicked] Исключение
        [timedOut] Время вышло
       *[left] Выход из игры
    }
america-picture-ready = Можно играть
america-picture-round-of = Раунд { $round } из { $rounds }
america-picture-tie = Ничья
america-picture-no-winner = Без победы
america-picture-more = и ещё { $count }
america-picture-fits = Подходит
america-picture-too-far = Слишком далеко
america-picture-guarded = Со щитом
america-chart-title = Ожидаемые кресты, бросок за броском
america-chart-own = Твоя партия
america-chart-luck-alone = Только удача
america-chart-cost = Цена твоих решений
america-chart-first-round = Раунд 1
america-chart-start = На старте
america-chart-luck = Удача
america-chart-choices = Решения
america-chart-expert = Эксперт, те же кубики
america-picture-played = Твой ход
america-picture-better = Лучше
america-table-alt = Кубики ({ $dice }) и листы лидеров.
america-table-alt-result = Итог и листы лидеров.
america-table-alt-standings = Начиная с лидера: { $players }.
america-table-alt-player =
    { $name } — { $count ->
        [one] { $count } крест
        [few] { $count } креста
        [many] { $count } крестов
       *[other] { $count } креста
    }
america-words-heading =
    { $name }: лист, { $count ->
        [one] { $count } крест
        [few] { $count } креста
        [many] { $count } крестов
       *[other] { $count } креста
    }.
america-words-heading-to-come =
    { $name }: лист, { $count ->
        [one] { $count } крест
        [few] { $count } креста
        [many] { $count } крестов
       *[other] { $count } креста
    }, из них впереди: { $toCome }.
america-words-blank = Пока ничего не вписано.
america-words-marks = { $areas }.
america-words-guarded = { $id } { $value } со щитом
america-words-key = Где только буквы, там пусто и подходит любое число.
america-words-region = { $region }, { $color }: { $areas }.
america-words-narrowed =
    { $takes ->
        [none] { $id } (ничего нельзя)
        [single] { $id } (можно { $from })
       *[range] { $id } (от { $from } до { $to })
    }
america-words-choice =
    { $area }: { $takes ->
        [any] любое число
        [none] ничего нельзя
        [single] можно { $from }
       *[range] от { $from } до { $to }
    }, соседи: { $areas }.
america-words-island = { $area }: любое число, соседей нет.
america-words-left = В запасе: { $powers }.
america-words-color-changes =
    { $count ->
        [one] { $count } смена
        [few] { $count } смены
        [many] { $count } смен
       *[other] { $count } смены
    } цвета
america-words-guards =
    { $count ->
        [one] { $count } щит
        [few] { $count } щита
        [many] { $count } щитов
       *[other] { $count } щита
    }
america-words-dupes =
    { $count ->
        [one] { $count } дубль
        [few] { $count } дубля
        [many] { $count } дублей
       *[other] { $count } дубля
    }
america-words-bag = В мешке: { $colors }.
