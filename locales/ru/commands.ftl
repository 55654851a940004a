games_title = Твои текущие игры
games_none = Здесь их нет. Как начать, подскажет `/help`.
games_buttons = 📌 — отправить игру заново. 🏳️ — сдаться.
games_not_posted = не отправлена
games_private = личная
games_history = Сыгранные партии
games_back = Текущие игры
history_title = Твои партии в «Четыре в ряд»
history_none = Здесь их пока нет. Начни с `/connect4`.
brief_run = **{ $game }**, уровень { $level }
cost_of_run = Игра закончится, а набранный счёт сохранится.
give_up = Сдаться
give_up_question = Сдаться в этой игре?
cost_has_changed = ⚠️ После моего вопроса игра изменилась, поэтому спрашиваю ещё раз.

preferences_title = Настройки
discs_colours = Цвета
discs_shapes = Фигуры
preferences_discs = Фишки: **{ $choice }** { $discs }
preferences_note = На доске будут фигуры, если их выбрал хотя бы один игрок. Текущие игры изменятся со следующего хода.
forget = Забыть меня
forget_question = Сдаться в текущих играх и **везде** стереть твоё имя, результаты, рейтинги и серии? Отменить это нельзя.
forgotten_title = Данные стёрты
forgotten = О тебе больше ничего не хранится. Сообщения в каналах останутся на месте.
cancelled_title = Отменено
cancelled = Ничего не изменилось.

managers_only = Для этого нужно право **Управлять сервером**.
export_part = Часть { $part }; будет продолжение.
export_done =
    { $results ->
        [one] { $results } результат
        [few] { $results } результата
       *[other] { $results } результатов
    } в { $files ->
        [one] { $files } файле.
       *[other] { $files } файлах.
    }
remove = Удалить игрока
remove_whom = Укажи либо `player`, либо `name` того, кто покинул сервер.
remove_nobody = Игрока с именем «{ $name }» здесь не было. Все имена и ID покажет `/scores export`.
remove_several = Так зовут нескольких игроков. Укажи в `name` один из ID: { $ids }.
remove_nothing = У игрока **{ $player }** нет результатов на этом сервере, удалять нечего.
remove_question = Стереть все результаты игрока **{ $player }** на этом сервере? У соперников они сохранятся. Отменить это нельзя.
removed_title = Игрок удалён
removed = Его больше нет ни в одной таблице этого сервера.
reset = Сбросить таблицу
reset_question = Стереть все результаты игры **{ $game }** на этом сервере? Отменить это нельзя; копию сохранит `/scores export`.
reset_streaks_return = Серия принадлежит игроку, поэтому она вернётся сюда после его следующего решения здесь.
reset_done_title = Таблица сброшена
reset_done = **{ $game }**: начинаем с чистого листа.
