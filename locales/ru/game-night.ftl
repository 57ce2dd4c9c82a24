thread-not-here = Отсюда ветку не открыть. Нужен обычный текстовый канал на сервере, куда меня добавили.
thread-needs-bot-user = Не могу открыть ветку: на сервер добавлены только мои команды. Админ исправит это по моей ссылке-приглашению.
thread-needs-permissions =
    Чтобы открыть здесь ветку, мне { $count ->
        [1] нужно право
       *[other] нужны права
    } { $permissions }.
thread-opened-in = У партии своя ветка, а её карточка — в { $channel }.

card-lobby = Ждём игроков
card-under-way = Партия идёт
card-own-pace = В своём темпе · доиграли: { $done } · закроется { $when }
card-begin-there = Хост жмёт **{ lobby-begin }** в { $channel }.
card-ended = **{ $title }**: партия закрыта без результата.
card-no-thread = **{ $title }**: Discord не дал открыть ветку, так что партия закрыта.
card-watch = Смотреть
card-go = К столу
card-see-result = К итогам
lobby-unseen = Это видишь только ты. Друзья в том канале могут занять место через `/{ $kind } join`.

offer-start = Новая партия
offer-thread = Начать в ветке
offer-second-table = Второй стол
offer-join = Сесть за стол
offer-rematch = Место в реванше
offer-rematch-taken = Место в реванше за тобой. Пингану, когда эта партия закончится.

late-offer = Партия уже идёт, но можно подсесть и догнать остальных на тех же кубиках, втайне от стола. Пока не догонишь, ждать тебя не будут. Играешь ты без рейтинга.
late-join = Подсесть
late-catching-up =
    { $names } { $count ->
        [1] догоняет
       *[other] догоняют
    } остальных.
late-own-catching-up = Ты догоняешь, так что тебя не ждут. Играешь без рейтинга.
late-left-behind = Догнать не вышло: остальные уже закончили. Можешь доиграть просто для удовольствия.
late-finish = Доиграть
late-note = не с начала, без рейтинга

own-pace-invite = Кубики у всех одни, а играет каждый когда удобно. Жми **{ own-pace-play }**, чтобы участвовать. Счёт в секрете, пока партия не закроется { $when }.
own-pace-play = Играть
own-pace-close = Подвести итоги
own-pace-close-alone = Больше пока никого нет, а после закрытия присоединиться будет нельзя.
own-pace-finished = Готово! Твой результат: **{ $score }**.
own-pace-result-comes = Итоги будут { $when } или раньше, если хост закроет партию.
own-pace-walkover = Больше никто не сыграл и четверти партии, так что счёт засчитан, но без победы и рейтинга.
own-pace-hours-only = `hours` работает только с `pace:own`, так что партия не открыта.

reminder-own-pace =
    { $names }: партия закроется { $when }, { $count ->
        [1] успей
       *[other] успейте
    } доиграть.
reminder-result = { $names }: итоги готовы.
reminder-rematch =
    { $names }: партия окончена, { $count ->
        [1] тебя
       *[other] вас
    } ждут в реванше.

challenge-call = { $rival }: **{ $name }** бросает тебе вызов в игре **{ $game }**.
challenge-lapses = Вызов истечёт { $when }.
challenge-lapsed = Срок вызова истёк.
challenge-declined = { $name } отклоняет вызов.
challenge-withdrawn = { $name } отменяет свой вызов.
challenge-gone = Этот вызов уже не в силе.
challenge-not-yours = Этот вызов брошен не тебе.
challenge-needs-person = Вызови другого человека. Чтобы сыграть с ботом, открой партию и добавь его.
challenge-needs-company = Этот чат больше никто не видит. Брось вызов на сервере или в вашем общем чате.
challenge-already-open = { $name } ещё думает над твоим прошлым вызовом.
challenge-too-many = У тебя уже максимум открытых вызовов: { $limit }. Дождись ответа или отмени один кнопкой **{ challenge-decline }**.
challenge-accept = Принять
challenge-decline = Отклонить
challenge-other-game = Выбрать другую игру

games-own = Твои партии
games-none = У тебя нет открытых партий.
games-lobbies = Можно присоединиться
games-daily = { $title }, вызов дня
games-your-move = Твой ход
games-your-move-until = Твой ход, время выйдет { $when }
games-play = { $number }. Играть
games-go = { $number }. Перейти
games-start = Начать: { $game }
