simon = Саймон
simon_flash = Вспышка
simon_replay = Повтор
simon_reverse = Наоборот
simon_title = Саймон · { $mode }
simon_leaderboard = Саймон ({ $mode })

pad_red = Красный
pad_yellow = Жёлтый
pad_green = Зелёный
pad_purple = Фиолетовый

simon_ready = **{ $player }**, начни с ▶️.
simon_rule_one_new = На каждом уровне — один новый цвет.
simon_rule_all = Каждый уровень на цвет длиннее.
simon_rule_forwards = Введи все, начиная с первого.
simon_rule_backwards = Введи все, начиная с последнего.
simon_rule_mistake = Неверный цвет завершает игру.
simon_rule_keyboard = Медленная сеть? Введи уровень в ⌨️.

simon_level = **Уровень { $level }** · { $player }
simon_cue = 💡 { $pad } **{ $colour }**
simon_cue_again = 💡 { $pad } **{ $colour } ещё раз** ×{ $times }
simon_progress = { $done } из { $total }
simon_watch = Смотри: { $progress }
simon_watch_again = Покажу ещё раз: { $progress }
simon_enter = Вводи с начала: { $progress }
simon_enter_reverse = ⏪ Вводи с конца: { $progress }
simon_pressed = ✓ { $pad } { $colour }
simon_cleared = ✓ Уровень { $level } пройден
simon_locked = Кнопки включатся после показа
simon_your_turn = Твоя очередь
simon_dropped = 🐢 Нажатие не дошло. Игра идёт дальше!
simon_slow_down = Нажимай медленнее или используй ⌨️.
simon_enter_again = Жми ▶️ и введи уровень заново.
simon_type = Ввод
simon_form_forwards = Уровень { $level }, с начала
simon_form_backwards = Уровень { $level }, с конца
simon_form_label = 1 🔴, 2 🟡, 3 🟢, 4 🟣 или названия
simon_form_example = Например, 132 или { $names }
simon_typed_unknown = Не пойму, какой цвет — «{ $word }». Пиши 1 🔴, 2 🟡, 3 🟢, 4 🟣 или название цвета целиком. Игра продолжается.
simon_typed_count = Цветов на этом уровне: { $level }, а введено: { $found }. Попробуй ещё раз.

simon_missed = 💥 Следующим был { $pad } { $colour }.
simon_stopped = 🏳️ **{ $player }** завершает игру.
simon_idled = ⌛ 10 минут без нажатий. Игра окончена.
simon_unscored = Ни одна кнопка не нажата.
