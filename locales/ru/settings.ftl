dicebag-command = Настройки и таблицы сервера, твои данные
dicebag-settings-command = Посмотреть или изменить настройки сервера (право «Управлять сервером»)
dicebag-settings-language-option = Язык общих сообщений
dicebag-settings-language-auto = Как у того, кто открывает партию
dicebag-settings-timezone-option = По какому времени здесь меняется день: город или пояс вроде Europe/Paris
dicebag-settings-daily-channel-option = Где публиковать вызов дня
dicebag-settings-daily-hour-option = В котором часу, от 0 до 23; по умолчанию в 9
dicebag-settings-daily-post-option = False отключает пост дня
dicebag-me-timezone-option = По какому времени меняется твой день вне сервера: город или пояс вроде Europe/Paris
dicebag-my-data-command = Получить файл со всем, что Dicebag о тебе хранит
dicebag-forget-me-command = Стереть всё, что Dicebag о тебе хранит
dicebag-me-command = Посмотреть или изменить свои настройки
dicebag-me-language-option = Язык сообщений, видных только тебе
dicebag-me-language-auto = Как в твоём Discord
dicebag-me-pictures-option = False — игра словами, для скринридера или слабой связи
dicebag-me-pings-option = Пинговать ли тебя, когда партия ждёт твоего хода
settings-need-server = Настройки бывают только у сервера. Здесь задай параметры в `start`.
settings-need-manager = Чтобы менять настройки, нужно право «Управлять сервером».
settings-heading = Если в `start` не указано иное, на этом сервере действует:
settings-line = `{ $option }`: { $value }
me-heading = Твои настройки на всех серверах:
me-pictures-on = `pictures`: вкл.
me-pictures-off = `pictures`: выкл. Сообщения, видные только тебе, описывают партию словами, там ты и играешь.
me-pings-on = `pings`: вкл. Придёт пинг, когда партия с таймером ждёт тебя.
me-pings-off = `pings`: выкл. Таймер всё равно идёт.
settings-zone = { $zone }, там сейчас { $time }.
settings-unknown-zone = Не знаю такого часового пояса или города: «{ $typed }». Попробуй крупный город поблизости, по-английски, или пояс вроде `Europe/Paris`.
settings-daily-on = `daily-channel`: { $channel }, каждый день в { $hour }:00.
settings-daily-off = `daily-channel`: не задан, так что поста дня нет.
settings-needs-daily-channel = Для поста дня нужен ещё и `daily-channel`.
settings-channel-unseen = Выбери канал, который тебе виден.
settings-unchanged = Ничего не изменилось.
posts-need-permissions =
    { $count ->
        [1] Чтобы писать в { $channel }, мне там нужно право { $permissions }.
       *[other] Чтобы писать в { $channel }, мне там нужны права { $permissions }.
    }
posts-need-bot-user = Публиковать посты я не могу: на сервер добавлены только мои команды. Это исправит моя ссылка-приглашение.
