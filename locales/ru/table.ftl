lobby-host = { $name } (хост)
lobby-players = **Игроки ({ $count }):** { $names }
lobby-house-rule = С домашним правилом партия не идёт в зачёт.
lobby-invite = Нажми **{ lobby-join }**, чтобы занять место. Хост жмёт **{ lobby-begin }**, когда все в сборе.
lobby-invite-or-alone = Нажми **{ lobby-join }**, чтобы занять место. Хост жмёт **{ lobby-begin }**, когда все в сборе или чтобы сыграть соло.
lobby-invite-or-computers = Нажми **{ lobby-join }**, чтобы занять место. Хост может добавить ботов и жмёт **{ lobby-begin }**, когда все в сборе или чтобы сыграть соло.
lobby-private = Нажми **{ lobby-begin }**.
lobby-private-computers = Добавь ботов, если хочешь, и нажми **{ lobby-begin }**.
lobby-joined = Ты в игре. Партию начнёт хост.
lobby-joined-rematch = Ты участвуешь в реванше.
lobby-left = Ты больше не в лобби.
lobby-closed = Лобби **{ $title }** закрылось. `/{ $kind } start` откроет новое.
lobby-other = Здесь открыто другое лобби: **{ $title }**, хост — { $name }.
lobby-other-seated = Ты уже в нём.
lobby-other-offer = Присоединишься? Если нет, реванш можно отложить или начать в ветке.
lobby-join = Я в игре
lobby-begin = Начать
lobby-leave = Выйти
lobby-join-other = Присоединиться
lobby-add-easy = + Новичок
lobby-add-normal = + Любитель
lobby-add-expert = + Эксперт
lobby-remove-computer = Убрать бота
pace-live = Вживую: 2 минуты на ход
pace-slow = Не спеша: сутки на ход
pace-untimed = Без таймера
pace-own = В своём темпе: кубики одни, время у всех своё
clock-paused = **Пауза**, пока никого нет. Продолжить может любой игрок.
clock-resume = Продолжить
clock-runs-out = Время выйдет { $when }.
clock-misses = { $name } ({ $misses } из { $allowed })
clock-missed = Ход доигран таймером: { $names }.
clock-own-missed = Время на прошлый ход вышло, и он доигран за тебя.
reminder-your-move =
    { $names }: { $count ->
        [1] твой
       *[other] ваш
    } ход, время выйдет { $when }.
reminder-warning =
    { $names }: ход доиграют за { $count ->
        [1] тебя
       *[other] вас
    } { $when }.
reminder-last-chance =
    Ещё один пропуск, и { $names } { $count ->
        [1] теряет место
       *[other] теряют места
    }.
reminder-play = Сделать ход
table-hints-taken =
    { $names } { $count ->
        [1] берёт
       *[other] берут
    } подсказку.
table-hint-cost = Стол узнает об этом, а результат получит пометку «с подсказкой».
departure-left = выход
departure-kicked = исключение
departure-timed-out = время вышло
departure-stopped = партия остановлена
departure-news-left =
    { $names } { $count ->
        [1] выходит
       *[other] выходят
    } из партии.
departure-news-kicked =
    { $names } { $count ->
        [1] выбывает
       *[other] выбывают
    }: исключение.
departure-news-timed-out =
    { $names } { $count ->
        [1] выбывает
       *[other] выбывают
    }: время вышло.
departure-own-left = Ты больше не в этой партии.
departure-own-kicked = Тебя исключили из этой партии.
departure-own-timed-out = Тебя ждали слишком долго, и место потеряно.
departure-confirmed = Ты выходишь из партии.
cost-house-rule = С домашним правилом она не в зачёт.
cost-last-place = Засчитано последнее место, в том числе в рейтинге.
cost-abandoned = Партия считается брошенной и победы не даёт.
cost-abandoned-scored = Партия считается брошенной: победы не даёт, а в средний счёт идёт как { $score }.
cost-nothing = Она не в зачёт.
cost-nothing-same-dice = Она не в зачёт. Следующее соло начнётся так же.
replace-offer = В этом канале есть партия, последний ход в ней был { $when }. Её можно заменить, но игроки уже не смогут её вернуть.
replace-cost = Тогда она будет считаться брошенной. Кому это засчитают: { $names }.
replace-button = Заменить моей
vote-proposes-end =
    { $name } предлагает прервать партию без результата ({ $votes } из { $needed ->
        [one] { $needed } голоса
        [few] { $needed } голосов
        [many] { $needed } голосов
       *[other] { $needed } голосов
    }).
vote-proposes-kick =
    { $name } предлагает исключить игрока { $target } ({ $votes } из { $needed ->
        [one] { $needed } голоса
        [few] { $needed } голосов
        [many] { $needed } голосов
       *[other] { $needed } голосов
    }).
vote-how-to-refuse = Если ты против, просто играй дальше.
vote-controls-on-panel = Все кнопки есть на твоей панели.
vote-settles-end = Твой голос прервёт партию, и результата не будет ни у кого. Отменить это нельзя.
vote-settles-kick = С твоим голосом { $target } выбывает и занимает последнее место. Отменить это нельзя.
vote-counted = Твой голос учтён.
vote-to-end = За конец партии
vote-to-kick = За исключение: { $target }
vote-confirm-end = Прервать партию
vote-confirm-kick = Исключить
result-solo = { $name } финиширует: { $score }!
result-wins = { $name } побеждает: { $score }!
result-share-win = { $names } делят победу: { $score }!
result-last-at-table = За столом остаётся только { $name }.
result-abandoned = { $name } бросает партию.
result-nobody = До конца не доиграл никто.
result-more = …и ещё { $count }
result-provisional =
    До { $games ->
        [one] { $games } партии
        [few] { $games } партий
        [many] { $games } партий
       *[other] { $games } партий
    } рейтинг предварительный (?).
result-assisted =
    { $names }: { $count ->
        [1] партия
       *[other] партии
    } с подсказкой. Подсказка лишает любого прироста в таблицах.
result-walkover = Остальные вышли, не сыграв и четверти партии, поэтому победа, рейтинг и счёт не засчитаны.
result-stalled = Партия зависла: те, кто ждал, сохраняют места, но без счёта.
result-beat-computers = В зачёт идёт только победа над человеком.
result-see-standings = Таблица лидеров: `/leaderboard`.
result-ended-early = Партия в **{ $title }** прервана.
result-rematch = Реванш
result-own-ended-early = Партия прервана и в зачёт не идёт.
result-own-placed = Партия окончена. У тебя **{ $place }** место: **{ $score }**.
result-own-solo = Партия окончена. Твой итог: **{ $score }**.
result-own-departed = Партия окончена, но уже без тебя.
result-own-rating = Твой рейтинг теперь { $rating }: { $step }.
result-own-rating-provisional = Твой рейтинг теперь { $rating } (предварительный): { $step }.
