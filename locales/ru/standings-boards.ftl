leaderboard-description = Кто побеждает на этом сервере
leaderboard-option-game = Какая игра
leaderboard-option-board = По какому показателю
leaderboard-option-period = За какой период
leaderboard-option-map = Какая карта
leaderboard-board-wins = Победы
leaderboard-board-rating = Рейтинг
leaderboard-board-best = Рекорд
leaderboard-board-mean = Средний счёт
leaderboard-board-daily = Вызов дня
leaderboard-period-all = Всё время
leaderboard-period-month = Этот месяц
leaderboard-period-week = Эта неделя
leaderboard-period-day = Сегодня
leaderboard-period-last-month = Прошлый месяц
leaderboard-previous = Назад
leaderboard-next = Дальше
leaderboard-another = Другая игра или карта
leaderboard-players =
    { $count ->
        [one] { $count } игрок
        [few] { $count } игрока
        [many] { $count } игроков
       *[other] { $count } игрока
    }
leaderboard-page = стр. { $page } из { $pages }
leaderboard-games =
    { $count ->
        [one] { $count } партия
        [few] { $count } партии
        [many] { $count } партий
       *[other] { $count } партии
    }
leaderboard-wins-in =
    { $wins ->
        [one] { $wins } победа
        [few] { $wins } победы
        [many] { $wins } побед
       *[other] { $wins } победы
    } за { $games ->
        [one] { $games } партию
        [few] { $games } партии
        [many] { $games } партий
       *[other] { $games } партии
    }
leaderboard-best = рекорд { $score }
leaderboard-best-in =
    рекорд { $score } за { $games ->
        [one] { $games } партию
        [few] { $games } партии
        [many] { $games } партий
       *[other] { $games } партии
    }
leaderboard-mean = в среднем { $mean }
leaderboard-mean-in =
    в среднем { $mean } за { $games ->
        [one] { $games } партию
        [few] { $games } партии
        [many] { $games } партий
       *[other] { $games } партии
    }
leaderboard-rating = рейтинг { $rating }
leaderboard-unfinished = { $score } (не доиграно)
leaderboard-days =
    { $count ->
        [one] пройден { $count } день
        [few] пройдено { $count } дня
        [many] пройдено { $count } дней
       *[other] пройдено { $count } дня
    }
leaderboard-own-rank = { $name }: место { $rank } из { $players }.
leaderboard-unranked = { $name } пока не в этой таблице.
leaderboard-provisional =
    До { $games ->
        [one] { $games } партии
        [few] { $games } партий
        [many] { $games } партий
       *[other] { $games } партий
    } рейтинг предварительный и стоит в конце списка.
leaderboard-empty-wins =
    { $period ->
        [month] В этом месяце здесь
        [week] На этой неделе здесь
       *[all] Здесь
    } ещё не доиграли ни одной партии. { $command } откроет новую.
leaderboard-empty-rating =
    { $period ->
        [month] В этом месяце здесь
        [week] На этой неделе здесь
       *[all] Здесь
    } ещё никто не получил рейтинг. Нужна партия хотя бы двух человек: { $command } откроет её.
leaderboard-empty-daily =
    { $period ->
        [month] В этом месяце здесь
        [week] На этой неделе здесь
        [day] Сегодня здесь
       *[all] Здесь
    } ещё никто не прошёл вызов дня. { $command } откроет сегодняшний.
leaderboard-empty-scores =
    { $period ->
        [month] В этом месяце здесь
        [week] На этой неделе здесь
       *[all] Здесь
    } пока нет результатов.
leaderboard-no-daily = В { $game } нет вызова дня.
rating-provisional = { $rating } (предварительный)
rating-change = рейтинг { $rating } ({ $step })
