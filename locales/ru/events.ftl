command-dailies = Вызовы дня: соло, удача у всех одна
daily-numbered = Вызов №{ $number } · { $date }
daily-state-open = ещё не сыграно
daily-state-begun = в процессе
daily-next-opens = По одной попытке. Следующие откроются { $when }.
daily-play-game = Играть: { $game }
daily-see-game = Итог: { $game }
daily-streak =
    { $count ->
        [one] { $count } день подряд
        [few] { $count } дня подряд
        [many] { $count } дней подряд
       *[other] { $count } дня подряд
    }
daily-shared-rank = пока { $place } место из { $players }
daily-shared-behind = на { $count } хуже эксперта
daily-shared-ahead = на { $count } лучше эксперта
daily-shared-level = вровень с экспертом
daily-post-invite = Удача у всех одна, попытка одна, без зрителей.
daily-post-streak =
    { $count ->
        [one] Сервер играет { $count } день подряд.
        [few] Сервер играет { $count } дня подряд.
        [many] Сервер играет { $count } дней подряд.
       *[other] Сервер играет { $count } дня подряд.
    }
daily-post-played = **{ $game }** ({ $count }): { $names }
daily-post-yesterday = Вчера
daily-post-expert = Эксперт: { $score }
event-alt-place = { $place } место — { $name }, { $score }
event-alt-podium = Пьедестал: { $title }. { $places }.
tournament-alt = Таблица после тура { $round }: { $places }.
season-champions = Чемпионы: { $month }
season-champion =
    { $wins ->
        [one] { $title }: { $names } — { $wins } победа
        [few] { $title }: { $names } — { $wins } победы
        [many] { $title }: { $names } — { $wins } побед
       *[other] { $title }: { $names } — { $wins } победы
    }
season-daily-champion =
    { $days ->
        [one] { $title }, вызов дня: { $names } — { $days } день в игре
        [few] { $title }, вызов дня: { $names } — { $days } дня в игре
        [many] { $title }, вызов дня: { $names } — { $days } дней в игре
       *[other] { $title }, вызов дня: { $names } — { $days } дня в игре
    }
season-see-board = `/leaderboard period:last-month` покажет все места.
leaderboard-another-month = Другой месяц
leaderboard-empty-season = В том месяце эта таблица пустовала.
stats-titles = Титулы
tournament-command = Турнир из нескольких туров
tournament-command-create = Открыть запись на турнир (право «Управлять событиями»)
tournament-command-join = Записаться на турнир
tournament-command-leave = Выйти из турнира
tournament-command-begin = Начать первый тур (право «Управлять событиями»)
tournament-command-standings = Посмотреть таблицу турнира
tournament-command-export = Получить таблицу турнира файлом
tournament-command-cancel = Отменить турнир (право «Управлять событиями»)
tournament-option-rounds = Сколько туров; по умолчанию 3
tournament-option-name = Название турнира
tournament-name = Турнир: { $title }
tournament-rounds =
    { $count ->
        [one] { $count } тур
        [few] { $count } тура
        [many] { $count } туров
       *[other] { $count } тура
    }
tournament-round-of = Тур { $round } из { $rounds }
tournament-format-duplicate = В каждом туре кубики у всех одни, побеждает наименьшая сумма. Пропущенный тур считается пустым листом. Если ветку тура удалят, в нём ничья.
tournament-format-tables = Небольшие столы играют одни и те же лунки. Обыграешь весь стол — получишь максимум очков ({ $points }), обыграешь часть — такую же долю. Если ветку стола удалят, за ним ничья.
tournament-rules = Без подсказок. Кто выходит из партии или не успевает по таймеру, пропускает туры, пока снова не нажмёт «{ lobby-join }». При равенстве решает последний тур.
tournament-invite = Жми **{ lobby-join }**, чтобы записаться. Организатор жмёт **{ lobby-begin }**, а дальше туры идут сами.
tournament-finished = Этот турнир завершён.
tournament-cancelled = Этот турнир отменён.
tournament-call = { $names }: стол готов.
tournament-own-pace = Кубики у всех в турнире одни. Счёт в секрете, пока все не доиграют или тур не закроется { $when }.
tournament-result-comes = Итоги будут, когда все доиграют, самое позднее — { $when }.
tournament-round-over = Тур { $round } завершён, следующий начнётся через минуту.
tournament-rejoin = Не вышло сыграть? Жми «{ lobby-join }», чтобы попасть в следующий.
tournament-no-standings = Таблица появится после первого тура.
tournament-points =
    { $count ->
        [one] { $count } очко
        [few] { $count } очка
        [many] { $count } очков
       *[other] { $count } очка
    }
tournament-standings = Таблица
tournament-picture-round = Т{ $round }
tournament-total = Итого
tournament-csv-place = Место
tournament-csv-name = Имя
tournament-csv-username = Имя пользователя
tournament-csv-round = Тур { $round }
tournament-joined = Ты в турнире. Пингану, когда твой стол будет готов.
tournament-left = Ты больше не в турнире.
tournament-begun = Идёт рассадка на первый тур.
tournament-exported = Вот таблица на сейчас. Пустая ячейка — пропущенный тур.
tournament-ask-leave = Если выйдешь, потеряешь место в этом туре. Недоигранная партия будет считаться сданной.
tournament-ask-cancel = Все столы остановятся, победителя не будет. Вернуть турнир не получится.
tournament-confirm-leave = Всё равно выйти
tournament-confirm-cancel = Отменить турнир
tournament-none = Здесь нет турнира. С правом «Управлять событиями» его можно открыть через `/tournament create`.
tournament-needs-organizer = Нужно право «Управлять событиями» или «Управлять сервером».
tournament-not-for-game = `{ $option }` не подходит для игры { $game }, так что турнир не открыт.
tournament-channel-has-one = В этом канале уже есть турнир. Выбери другой канал или отмени турнир через `/tournament cancel`.
tournament-too-many = На сервере уже открыто пять турниров, больше нельзя.
tournament-over = Этот турнир уже завершён.
tournament-full = Все 128 мест заняты.
tournament-last-round = Последний тур уже идёт, записываться поздно.
tournament-already-in = Ты уже в этом турнире.
tournament-not-in = Тебя нет в этом турнире.
tournament-too-few = Для турнира нужны хотя бы двое.
tournament-already-begun = Этот турнир уже начался.
refusal-in-tournament = Это турнирный стол, его состав не меняется до конца. `/tournament join` запишет на следующий тур, а `/tournament leave` снимет с турнира.
refusal-no-hints-in-tournament = В турнире подсказок нет.
