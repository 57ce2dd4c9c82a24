choice-unknown = Не знаю варианта «{ $typed }» для `{ $option }`. Выбери { $names }.
choice-none = У этого сервера нет своих вариантов для `{ $option }`.
creation-needs-name = В названии нужны буквы или цифры.
creation-name-taken = Название **{ $name }** занято. Выбери другое.
creation-remove = Удалить

map-command = Свои карты сервера, нарисованные в таблице
map-command-add = Создать карту из таблицы (право «Управлять сервером»)
map-command-list = Список карт
map-command-show = Посмотреть карту
map-command-export = Скачать карту как таблицу-заготовку
map-command-remove = Удалить карту этого сервера (право «Управлять сервером»)
map-option-file = Сетка с названиями областей: .xlsx, .csv или .tsv
map-option-name = Как назвать
map-option-map = Какая карта
map-option-export = Какая карта; по умолчанию — небольшой пример
map-needs-manager = Чтобы добавлять и удалять карты, нужно право «Управлять сервером».
map-too-large = Файл больше 1 МБ, а это предел. Оставь только лист с сеткой или сохрани в .csv.
map-too-many = Карт на сервере уже максимум: { $limit }. Освободи место через `/map remove`.
map-busy = Я ещё читаю другую карту для этого сервера. Попробуй через пару секунд.
map-not-fetched = Не удалось скачать файл из Discord, так что ничего не сохранено. Попробуй ещё раз.
map-nothing-saved = Ничего не сохранено. `/map export` даст пример для начала.
map-size =
    { $areas ->
        [one] { $areas } область
        [few] { $areas } области
        [many] { $areas } областей
       *[other] { $areas } области
    }, { $rounds ->
        [one] { $rounds } раунд
        [few] { $rounds } раунда
        [many] { $rounds } раундов
       *[other] { $rounds } раунда
    }
map-picture-rounds =
    { $count ->
        [one] { $count } раунд
        [few] { $count } раунда
        [many] { $count } раундов
       *[other] { $count } раунда
    }
map-alt = Пустой лист карты «{ $name }»: { $areas }.
map-expert = Крестов у эксперта в среднем: **{ $crosses }** (сыграно партий: { $games }).
map-ask-save = Сохранить её?
map-ask-replace = Карта с таким названием уже есть. Заменить? Партии и результаты на старой останутся.
map-save = Сохранить
map-discard = Не сохранять
map-saved = Карта **{ $name }** сохранена и уже доступна в `/america start`.
map-discarded = Ничего не сохранено.
map-gone = Этой карты уже нет, так что ничего не изменилось.
map-ask-remove = Удалить карту **{ $name }**? Партии и результаты останутся. Копию даст `/map export`.
map-removed = Карта **{ $name }** удалена.
map-retired = { $name } (старая)
map-how-to-add = `/map add` создаст новую из таблицы, а `/map export` даст заготовку.
map-exported = Каждая ячейка — клетка карты, пустая — море. Ячейки с одним названием образуют область, а области с общей стороной — соседи. `Name: green` задаёт регион области. Измени файл в любом редакторе таблиц и отправь через `/map add`.

golf-course-lakeside = Приозерье
golf-course-lakeside-character = Кругом вода: перелетай или иди в обход.
golf-course-pinewood = Сосновый бор
golf-course-pinewood-character = Деревья стерегут короткие пути и могут сбить мяч на лету.
golf-course-dunes = Дюны
golf-course-dunes-character = Песок везде, куда просится хороший удар.

course-command = Поля для гольфа на этом сервере
course-command-save = Сохранить лунки твоей последней партии как поле
course-command-list = Список полей с рекордами
course-command-show = Посмотреть поле, лунку за лункой
course-command-remove = Удалить сохранённое тобой поле (модераторам — любое)
course-option-course = Какое поле
course-save-hole = Сохранить лунку
course-hole-name = Своя лунка { $number }
course-saved = Сохранено и уже доступно в `/golf start`.
course-already-kept = Это уже сохранено под названием **{ $name }**.
course-too-many = Полей на сервере уже максимум: { $limit }. Освободи место через `/course remove`.
course-no-game = Сначала доиграй партию в гольф. Вызов дня сохранить нельзя.
course-size =
    { $count ->
        [one] { $count } лунка, пар { $par }
        [few] { $count } лунки, пар { $par }
        [many] { $count } лунок, пар { $par }
       *[other] { $count } лунки, пар { $par }
    }
course-record = Рекорд поля: { $score } — { $name }
course-no-record = Рекорда пока нет. Пройди всё поле в одиночку и без подсказок, чтобы его поставить.
course-designed-by = Автор лунки { $hole } — { $name }.
course-alt =
    { $hole }. Тайлы: { $tiles }. От ти до грина { $distance } { $distance ->
        [one] гекс
        [few] гекса
        [many] гексов
       *[other] гекса
    }.
course-look-at = Посмотреть поле
course-how-to-add = `/course save` сохранит лунки твоей последней партии.
course-gone = Этого поля уже нет.
course-not-yours = Удалить это поле может только его автор или участник с правом «Управлять сообщениями».
course-ask-remove = Удалить поле **{ $name }** вместе с рекордом? Начатые партии продолжатся.
course-removed = Поле **{ $name }** удалено.
