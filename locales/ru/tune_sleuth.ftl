tune_sleuth = Музыкальный сыщик
tune_sleuth_melody = Музыкальный сыщик (Мелодия)
tune_mode_classic = Классика
tune_mode_melody = Мелодия
tune_choose = Послушай мелодию и собери её. Выбери режим:
tune_about_melody = 🎵 **Мелодия**: настоящие мотивы, и ошибки видны. Начни с неё.
tune_about_classic = 🎲 **Классика**: случайные ноты, и ошибки не видны. Она труднее.

tune_letter =
    { $semitone ->
       *[0] До
        [1] До♯
        [2] Ре
        [3] Ре♯
        [4] Ми
        [5] Фа
        [6] Фа♯
        [7] Соль
        [8] Соль♯
        [9] Ля
        [10] Ля♯
        [11] Си
    }
tune_other_letters =
    { $semitone ->
       *[0] До
        [1] Ре♭
        [2] Ре
        [3] Ми♭
        [4] Ми
        [5] Фа
        [6] Соль♭
        [7] Соль
        [8] Ля♭
        [9] Ля
        [10] Си♭
        [11] Си
    }
tune_melody_row =
    { "fixed" ->
       *[movable] { $movable }
        [fixed] { $fixed }
    }
tune_octave =
    { "scientific" ->
       *[scientific] { $scientific }
        [french] { $french }
    }
tune_syllable =
    { $semitone ->
       *[0] до
        [2] ре
        [4] ми
        [5] фа
        [7] соль
        [9] ля
        [11] си
    }
tune_word_sharp = диез
tune_word_flat = бемоль

tune_level = **Уровень { $level }** из { $levels } · { $player }
tune_level_practice = **Уровень { $level }** · тренировка · { $player }
tune_now_play = 👉 Послушай **tune** и отметь ноты.
tune_now_first_note = 👉 Послушай **tune**. Начало — столбец { $column }.
tune_now_note = 👉 Отметь следующую ноту.
tune_now_note_or_rest = 👉 Дальше ноту. Паузу оставь пустой.
tune_now_turn_page = 👉 Нажми { $arrow }, там другие столбцы.
tune_now_check = 👉 Нажми ✔️, чтобы проверить ноты.
tune_now_fix = 👉 Исправь столбцы с { $wrong }.
tune_now_no_match = 👉 Пока не совпало. Сравни через 🎧.
tune_now_compare = 👉 Сравни на слух **your-notes** и **tune**.
tune_tools = 🎧 Твои ноты · 🔊 Помощь
tune_first_note = Первая нота — в столбце { $column }.
tune_rows = **Гамма**: { $names }
tune_too_low = Слишком низко? 🔊 сыграет выше.
tune_checked_as_it_changes = Сетка проверяется сама.
tune_checks_left =
    { $left ->
        [one] Ещё **{ $left } ошибка** — и конец игры.
        [few] Ещё **{ $left } ошибки** — и конец игры.
       *[other] Ещё **{ $left } ошибок** — и конец игры.
    }
tune_cleared = 🎉 **Уровень { $level } пройден!**
tune_was_known = 🎶 Это было: **{ $title }**.
tune_cleared_at_once = 🎉 **Уровень { $level } пройден!** +1 попытка
tune_check_unfinished = Нот в мелодии — { $notes }, а на твоей сетке — { $placed }. Попытка не потрачена.
tune_check_unchanged = Сетка не изменилась с прошлой проверки. Попытка не потрачена.

tune_listen = Послушать медленно
tune_listen_level = Послушать медленно · Уровень { $level }
tune_listen_files = Файл **tune** — мелодия, **scale** — нота каждого ряда. Если файлы не играют, нажми 📱.
tune_rules = Слева направо. Выше ряд — выше нота. Доля без звука (пауза) — это пустой столбец.
tune_rule_checks = ✔️ отмечает каждый столбец как верный или неверный.
tune_listen_raised =
    { $octaves ->
        [one] Всё поднято на { $octaves } октаву для маленьких динамиков.
        [few] Всё поднято на { $octaves } октавы для маленьких динамиков.
       *[other] Всё поднято на { $octaves } октав для маленьких динамиков.
    }
tune_voice_message = Голосовое
tune_hint_button = Подсказка (ещё { $left })
tune_hint_rest = 💡 В столбце { $column } — **пауза**.
tune_hint_row = 💡 В столбце { $column } — **ряд { $row }** снизу ({ $name }).
tune_hint_higher = 💡 В столбце { $column } нота **выше**.
tune_hint_lower = 💡 В столбце { $column } нота **ниже**.
tune_hint_right = 💡 Все столбцы верны. Жми ✔️.
tune_run_is_over = Та игра окончена. Новая — `/tunesleuth`.

tune_form_title = Введи все столбцы ({ $columns })
tune_form_label = Ряды от 1 до 5, точка — пауза: 13.2
tune_form_example = Например, 13.2 или { $names }
tune_typed_nothing = Ничего не введено, сетка осталась прежней.
tune_typed_symbol = «{ $symbol }» на этой сетке нет. Пиши цифры от 1 до 5 или названия нот, а вместо паузы — точку.
tune_typed_count = Введено нот и точек: { $found }. На этой сетке помещается { $columns }.

tune_won = 🏆 **{ $player }**: все мелодии подобраны!
tune_practice_done = 🎉 **{ $player }**: последний уровень пройден!
tune_stopped = 🏳️ **{ $player }** останавливается на уровне { $level }.
tune_idled = ⌛ **{ $player }** целый день не возвращается к уровню { $level }, поэтому игра окончена.
tune_out_of_checks = 💥 У игрока **{ $player }** кончились попытки на уровне { $level }.
tune_practice_unranked = Тренировка не идёт в зачёт.
tune_own_board = { $rows } твоя сетка
tune_answer = { $rows } мелодия
tune_roll_key = Полосы — мелодия. Точки — твои ноты.
tune_try_melody = Режим «Мелодия»

daily_tune = Мелодия дня
daily_tune_checks_left =
    { $left ->
        [one] Ещё **{ $left } попытка**.
        [few] Ещё **{ $left } попытки**.
       *[other] Ещё **{ $left } попыток**.
    }
daily_tune_solved = 🏆 **{ $player }** подбирает мелодию с { $used }-й попытки из { $checks }.
daily_tune_failed = Эту мелодию подобрать не удалось. Удачи со следующей!
daily_tune_shared_solved = 🏆 **{ $player }** справляется с { $used }-й попытки из { $checks }.
daily_tune_shared_failed = Игроку **{ $player }** мелодия не далась. Попыток: { $used } из { $checks }. А тебе?
