### Dares, and composing a tune for one.

dare = Челлендж
dare_title = ⚔️ Челлендж · { $game }
dare_record = Челленджи: { $game }
composed_tunes = Сочинённые мелодии
dare_others = Начать челлендж
puzzles = Задачи
dare_open = **{ $host }** предлагает челлендж всем!
dare_direct = **{ $host }** предлагает челлендж игроку **{ $guest }**!
dare_scheduled = Время для челленджа сервера!
dare_in_place_of_event = На мероприятие пришёл один человек, поэтому теперь это челлендж для всех.
dare_was_direct = Челлендж игрока **{ $host }** для игрока **{ $guest }**.
dare_composed = { $notes ->
    [one] 🎹 **{ $host }** загадывает мелодию из { $notes } ноты. Сможешь подобрать?
    [few] 🎹 **{ $host }** загадывает мелодию из { $notes } нот. Сможешь подобрать?
   *[other] 🎹 **{ $host }** загадывает мелодию из { $notes } нот. Сможешь подобрать?
}
dare_rule_simon = У всех одни и те же цвета. Побеждает самый высокий уровень.
dare_rule_tune = Ноты можно проверить 4 раза. Побеждает тот, у кого меньше проверок, затем самый быстрый.
dare_rule_puzzles = У всех одни и те же задачи «Четыре в ряд». Побеждает тот, кто решит больше.
dare_rule_quiz = У всех одни и те же вопросы, их { $questions }. Побеждает тот, у кого больше верных ответов, затем самый быстрый.
dare_how = Нажми ▶️, и игру увидишь только ты. Попытка одна.
dare_play = Играть
dare_nobody_yet = Пока никто не играл.
dare_playing = 🎮 Ещё играют ({ $count }): { $names }
event_more = … и ещё { $count }. 📊 покажет твоё место.
dare_closes = ⏳ Челлендж закончится { $when }.
dare_duel_closes = ⏳ Челлендж закончится, когда сыграют оба, или { $when }.
dare_awaits_host = ⏳ Челлендж закончится { $when }. Если **{ $host }** не сыграет, это поражение.
dare_closing = ⌛ Челлендж закончился. Я собираю последние результаты.
dare_level = **Уровень { $level }**
dare_solved = **решено: { $solved }**
dare_checks = { $checks ->
    [one] **{ $checks } проверка** · { $time }
    [few] **{ $checks } проверки** · { $time }
   *[other] **{ $checks } проверок** · { $time }
}
dare_not_found = не подобрана
dare_right = **{ $right } из { $questions }** · { $time }
dare_right_unfinished = **верных: { $right }** · не до конца
dare_nobody_played = ⌛ Челлендж закончился, но никто не сыграл.
dare_only_one = ⌛ Сыграл только один человек, поэтому победителя нет.
dare_declined = **{ $guest }** отказывается от челленджа.
dare_drawn = 🤝 Ничья!
dare_won = 🏆 Челлендж выигрывает **{ $player }**!
dare_never_played = ⌛ { $player }: время вышло, а попытки не было.
dare_nobody_scored = Было трудно! Никто не набрал очков, поэтому победителя нет.
dare_sequence = Цвета были такие: { $pads }
dare_composer = 🎹 Мелодия игрока **{ $host }**:
dare_last_puzzle = Дальше задачи { $number } никто не прошёл.
dare_listen = Слушать мелодию
dare_so_far = ⏳ Лидеры на данный момент. Челлендж закончится { $when }.
dare_refresh = Обновить таблицу
dare_unfinished = Твоя попытка не закончена. Нажми ▶️ в челлендже, чтобы продолжить.
dare_no_result = У тебя нет результата в этом челлендже.
dare_is_closed = Этот челлендж закончился. Начни новый командой `/dare`.
dare_is_own_tune = Это твоя мелодия, поэтому играть нельзя. 📊 покажет, как дела у остальных.
dare_is_for_two = Этот челлендж между двумя другими игроками. Начни свой командой `/dare`.
dare_is_full = В этом челлендже нет мест, игроков уже { $players }. Начни другой командой `/dare`.
dare_sat_out = Твои данные были стёрты, пока шёл этот челлендж, поэтому сыграть в него нельзя. В любой новый челлендж — можно.
dare_has_begun = В этом челлендже уже играет кто-то ещё, поэтому завершить его может только модератор.
brief_dare = ⚔️ Челлендж **{ $game }** от игрока { $host }, закончится { $when }
brief_dare_without_host = ⚔️ Челлендж **{ $game }**, закончится { $when }
brief_attempt = ⚔️ Твоя попытка в челлендже **{ $game }**
cost_of_attempt = Попытка закончится, а набранный счёт сохранится.
cost_of_calling_off = Челлендж закончится сейчас, без победителя.
cost_of_duel = Это будет поражением, и челлендж выиграет соперник.
cost_of_composition = Твоя мелодия не будет опубликована.
tune_found = 🎉 **{ $player }**: мелодия подобрана с { $used }-й проверки из { $checks }.
tune_not_found = На этот раз подобрать мелодию не вышло. Хорошая попытка!
compose = Сочинить
compose_task = 👉 Нажимай на клетки и сочини мелодию.
compose_now_listen = 👉 Послушай свою мелодию в **your-notes**.
compose_now_post = 👉 Нажми 📣 и начни челлендж.
compose_tools = 🎧 Твои ноты · 🔊 Звуки · 📣 В чат
compose_listen = Послушай мелодию и выбери её звучание.
compose_choice = Лад: **{ $scale }** · Тембр: **{ $instrument }**
scale_major = Мажор
scale_minor = Минор
scale_pentatonic = Пентатоника
scale_typed = Как введено
instrument_chimes = Колокольчики
instrument_flute = Флейта
instrument_arcade = Видеоигра
instrument_trumpet = Труба
compose_edit = Изменить
compose_post = Начать челлендж
compose_another = Новая мелодия
compose_too_short = В мелодии нужно нот не меньше { $notes }. Сначала нажми ещё на несколько клеток.
compose_form_title = Введи ноты, не больше { $columns }
compose_form_label = Ноты или цифры 1–5. Точка — пауза.
compose_form_example = ми ре до . или соль3 до4 ми4 фа#4
compose_typed_symbol = «{ $symbol }» — не нота. Пиши названия вроде до, фа# или соль4, а вместо паузы — точку.
compose_typed_pitches = В этой мелодии { $found } разных нот, а на сетке только 5 рядов. Попробуй отрывок покороче.
compose_typed_span = Между этими нотами больше двух октав. Проверь цифры после их названий.
compose_posted = 📣 Мелодия опубликована! У друзей есть сутки, чтобы её подобрать.
compose_dropped = Эта мелодия закрыта и не опубликована.
