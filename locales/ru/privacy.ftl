privacy-nothing-held = Dicebag ничего о тебе не хранит.
privacy-all-held =
    Вот всё, что Dicebag о тебе хранит: { $games ->
        [one] { $games } партия
        [few] { $games } партии
        [many] { $games } партий
       *[other] { $games } партии
    }. `/dicebag forget-me` сотрёт это.
privacy-forget-warning = Это сотрёт твоё имя, результаты и места в таблицах на **всех** серверах и выведет тебя из текущих партий. Результаты других игроков останутся. Отменить это нельзя.
privacy-forget-button = Стереть данные
privacy-forgotten = Готово: Dicebag ничего о тебе не хранит. Сыграешь снова — начнёшь с чистого листа.
privacy-game-erased = Партия закрыта, а запись о ней стёрта.
