stats-description = Карточка партий на этом сервере: твоя или другого игрока
stats-option-player = Чья карточка, со счётом ваших встреч
stats-option-map = По какой карте строить график
stats-needs-server = Чужая статистика есть только на сервере: запроси её там.
stats-record = { $game }, против игрока { $rival }: впереди { $ahead }, вровень { $level }, позади { $behind }.
stats-record-all-maps = { $game }, против игрока { $rival }, на всех картах: впереди { $ahead }, вровень { $level }, позади { $behind }.
stats-no-record = Партий против игрока { $rival } пока нет.
stats-new = Новичок
stats-games-in-all =
    Всего { $count ->
        [one] { $count } партия
        [few] { $count } партии
        [many] { $count } партий
       *[other] { $count } партии
    }
stats-games = Партии
stats-wins = Победы
stats-rating = Рейтинг
stats-provisional = Предв. рейтинг
stats-best = Рекорд
stats-mean = Средний счёт
stats-streak = Серия вызовов дня
stats-longest-streak = Лучшая серия
stats-map-games =
    { $map }: { $count ->
        [one] { $count } партия
        [few] { $count } партии
        [many] { $count } партий
       *[other] { $count } партии
    }
stats-days =
    { $count ->
        [one] { $count } день
        [few] { $count } дня
        [many] { $count } дней
       *[other] { $count } дня
    }
stats-map-best = Рекорд { $score }
stats-first-game = Первая партия ждёт
stats-none-on-map = На этой карте партий нет
stats-ratings-title = История рейтинга
stats-no-ratings =
    Сыграй с друзьями,
    чтобы получить рейтинг
stats-no-scores =
    Результатов для
    таблиц пока нет
stats-tally-level = { $ahead } – { $behind }, ничьих { $level }
stats-all-maps = Личные встречи, на всех картах
stats-alt = Статистика: { $name }.
stats-alt-game = { $game }: { $facts }.
stats-alt-game-map = { $game } ({ $map }): { $facts }.
stats-alt-no-games = партий пока нет
stats-alt-fact = { $label } { $value }
stats-alt-fact-none = { $label }: нет
stats-alt-ratings =
    рейтинг с { $first } до { $last } за { $games ->
        [one] { $games } партию
        [few] { $games } партии
        [many] { $games } партий
       *[other] { $games } партии
    }
stats-alt-scores = результаты: { $bars }
stats-alt-bar = { $games } со счётом от { $score }
