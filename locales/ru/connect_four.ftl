connect_four = Четыре в ряд
connect_four_rules = Бросайте фишки по очереди и соберите четыре по горизонтали, вертикали или диагонали.
connect_four_rules_help = 💡 покажет хороший столбец, а ↩️ отменит твой ход. С любым из них партия не попадёт в статистику.

level_easy = Лёгкий
level_medium = Средний
level_hard = Сложный
level_perfect = Идеальный
level_adaptive = Гибкий
adaptive_skill = Гибкий компьютер
adaptive_next = В следующей партии моя сила: { $strength } из { $strengths }.
adaptive_offer = Слишком трудно? Нажми 🤖, и я подстроюсь под тебя.
computer_player = Компьютер ({ $level })
computer_record = Компьютер ({ $level })

colour_red = Красный
colour_yellow = Жёлтый

clock_thirty_seconds = 30 секунд
clock_five_minutes = 5 минут
clock_hour = 1 час
clock_day = 1 день

challenge_open = **{ $host }** ищет соперника. Принять вызов может любой.
challenge_direct = **{ $host }** вызывает игрока **{ $guest }**.
challenge_clock = { $clock } на ход.
challenge_lapses = Вызов истечёт { $when }.
challenge_accept = Принять
challenge_decline = Отклонить
challenge_withdraw = Отозвать
challenge_computer = Компьютер
challenge_withdrawn = **{ $host }** отзывает вызов.
challenge_withdrawn_direct = **{ $host }** отзывает вызов игроку **{ $guest }**.
challenge_declined = **{ $guest }** отклоняет вызов игрока **{ $host }**.
challenge_lapsed = Вызов игрока **{ $host }** истёк.
challenge_lapsed_direct = Вызов игрока **{ $host }** игроку **{ $guest }** истёк.
challenge_day_offer = Никого не было рядом. Нажми ⏳, и вызов будет открыт сутки, по суткам на ход.
challenge_wait_a_day = Ждать сутки
challenge_taken = Этот вызов уже принял кто-то другой. Брось свой через `/connect4`.
challenge_is_own = Нельзя принять собственный вызов.
challenge_is_for_another = Этот вызов адресован другому игроку.
challenge_both = Выбери что-то одно: `opponent` или уровень в `computer`.
clock_does_not_apply = В игре с компьютером нет часов (`clock`), так что не спеши.
colour_does_not_apply = `colour` действует только в игре с компьютером. Между людьми цвет решает жребий.
private_does_not_apply = `private` действует только вместе с `computer`.
challenge_self = Нельзя играть против себя. Выбери другого игрока или оставь этот параметр пустым.
challenge_bot = Бот не может быть соперником. Выбери человека или сыграй со мной через 🤖 в `/help`.
challenge_stranger = Игрока { $guest } нет на этом сервере, поэтому вызов принять некому.
challenge_cannot_see = { $guest } не видит этот канал. Брось вызов в общем канале.
challenge_cannot_act = { $guest } сейчас не может участвовать на этом сервере и принять вызов.
challenge_not_pinged = { $guest } не получит пинг: с твоего прошлого вызова не прошло и 10 минут.

board_players = { $red_disc } **{ $red }** — { $yellow_disc } **{ $yellow }**
board_first_move = Выбери столбец. Четыре в ряд — победа.
board_last_move = { $player }: ход в столбец { $column }.
board_rematch_score = 🔁 Победы: { $red_disc } **{ $red }** – **{ $yellow }** { $yellow_disc }
board_to_move = { $disc } Ходит **{ $player }**
board_thinking = { $disc } **{ $player }** думает…
board_time = ⏳ Время выйдет { $when }
column_full = Столбец { $column } заполнен.
hint_wanted = 💡 Думаю…
hint = Совет
take_back = Вернуть
hint_best = 💡 Лучший ход — столбец **{ $column }**.
hint_unsolved = 💡 ❔ Столбец **{ $column }** пока безопасен.
nothing_to_take_back = У тебя нет хода, который можно вернуть.
coached = *Была помощь: партия не идёт в статистику.*
practice = *Это тренировка, она не идёт в счёт.*
reason_wins = Это четыре в ряд на { $ring }.
reason_blocks = Это не даёт { $other } выиграть на { $ring }.
reason_two_threats = Это две угрозы сразу: { $ring }.
reason_stacked_threats = Это угроза на { $ring } и сразу над ней.
reason_stops_two_threats = Это не даёт { $other } сделать вилку с { $ring }.
reason_forces_block = Теперь { $other } придётся закрыть { $ring }.
reason_only_safe = Везде, кроме { $ring }, { $other } сразу выиграет.
reason_threat_for_later = Это готовит победу на { $ring }.
reason_misses_win = Это упускает победу на { $ring }.
reason_misses_block = Теперь { $other } выиграет на { $ring }.
reason_lets_win_on_top = Теперь { $other } выиграет сверху, на { $ring }.
reason_allows_two_threats = Тогда { $other } сделает вилку с { $ring }.
reason_best_play = Я проверил все продолжения.
reason_lasts = На 6 ходов вперёд надёжнее столбца нет.
reason_forces_win = При любом ответе это победа, ходов: { $moves }.
reason_trap = { $other } грозил пойти в { $ring } и выиграть за { $moves } хода.
reason_others_lose = Любой другой столбец проиграет за { $moves } хода.

brief_open_challenge = **Четыре в ряд**: твой открытый вызов истечёт { $when }
brief_challenge = **Четыре в ряд**: твой вызов игроку { $opponent } истечёт { $when }
brief_challenged = **Четыре в ряд**: { $opponent } вызывает тебя. Вызов истечёт { $when }
brief_your_move = **Четыре в ряд**, соперник — { $opponent }: **твой ход**, время выйдет { $when }
brief_your_move_untimed = **Четыре в ряд**, соперник — { $opponent }: **твой ход**
brief_their_move = **Четыре в ряд**: ходит { $opponent }, время выйдет { $when }
brief_thinking = **Четыре в ряд**: { $opponent } думает
brief_won = **Победа** на { $discs }-м ходу, соперник — { $opponent }
brief_lost = **Поражение** на { $discs }-м ходу, соперник — { $opponent }
brief_drew = **Ничья**, соперник — { $opponent }
brief_void = Отменённая партия, соперник — { $opponent }
brief_helped = { $result }, была помощь, поэтому не в счёт
brief_practice = { $result }, тренировка, поэтому не в счёт
brief_uncounted = { $result }, но не в счёт
brief_streak = **Серия задач**: решено { $solved }
cost_of_nothing = Ты ничего не теряешь: эта партия не засчитается.
cost_of_record = Это поражение от компьютера ({ $level }). Рейтинг не изменится.
cost_of_pairing = Это поражение в турнире, и твой рейтинг снизится.
cost_of_unrated_pairing = Это поражение в турнире. Твой рейтинг не изменится.
cost_of_rating = Это поражение, и твой рейтинг снизится.
cost_of_unrated_loss = В твоей статистике это поражение. Здесь партии идут без рейтинга.

end_win = 🏆 { $disc } Побеждает **{ $player }**!
end_draw = 🤝 Ничья: доска заполнена.
end_void = Партия отменена: никто не выиграл и не проиграл.
end_walkover = **{ $player }** получает победу в турнирной партии. Рейтинг не меняется.
end_early = *Такая короткая партия не идёт в зачёт недели и месяца.*
end_capped = *За неделю и месяц считаются только 3 победы в день над одним человеком.*
end_early_unrated = *Эта короткая партия не рейтинговая.*
end_paired = Таблица и дальнейшие шаги есть в сообщении турнира.
end_paused = ⏸️ { $player }: хода не было, включена пауза. Чтобы вернуться, нажми ✋ в турнире.
end_gave_up = 🏳️ { $player } сдаётся.
end_out_of_time = ⌛ У игрока { $player } вышло время.
end_left = ⌛ Целый день не было хода, поэтому партия окончена.
end_unseen = ⌛ Время вышло раньше, чем удалось показать, чей ход.
end_rating = { $player }: рейтинг { $rating } ({ $change })
rematch = Реванш
rematch_asked = 🔁 { $player } предлагает реванш. Предложение истечёт { $when }.
rematch_expired = ⌛ Предложение реванша истекло. 🔁 предложит снова.
rematch_started = Реванш — ниже.
rematch_with_nobody = Твой соперник больше не играет. Новая партия — `/connect4`.

review = Разбор
review_title = Четыре в ряд · Разбор
review_unfinished = Разобрать можно только законченную партию.
review_progress = ⏳ Проверено ходов: { $done } из { $moves }.
review_key = Ход { $disc } туда: 👍 победа, 🤝 ничья, 👎 проигрыш
review_unsolved = ❔ Этот столбец я не успел проверить.
review_decided = **Партию решил { $number }-й ход.**
review_stopped_winning = У игрока **{ $player }** ещё был форсированный выигрыш.
review_stopped_drawing = У игрока **{ $player }** ещё была ничья.
review_too_deep = После хода { $number } исход уже не менялся. Более ранние ходы не удалось просчитать вовремя.
review_never_turned = У игрока { $player } был выигрыш с первой фишки до последней.
review_no_mistakes = { $disc } { $player }: ошибок не найдено
review_mistakes =
    { $count ->
        [1] { $disc } { $player }: ошибка на ходу { $numbers }
       *[other] { $disc } { $player }: ошибки на ходах { $numbers }
    }
review_end = **Финальная позиция**
review_before = **Ход { $number }** · { $disc } { $player }
review_move = Здесь сыгран столбец { $column }.
review_lost_win = 💥 Сыграно { $column }, а столбец **{ $better }** выигрывал.
review_lost_draw = 💥 Сыграно { $column }, а столбец **{ $better }** давал ничью.
review_lost_sooner = 💥 Сыграно { $column }, но **{ $better }** держится дольше.
review_step_back = ⬅️ листает партию назад.
review_reason = **{ $column }**: { $reason }
review_win_allowed =
    { $moves ->
        [one] { $disc } победит за { $moves } ход или раньше.
        [few] { $disc } победит за { $moves } хода или раньше.
       *[other] { $disc } победит за { $moves } ходов или раньше.
    }
review_win_missed =
    { $moves ->
        [one] { $disc } побеждал за { $moves } ход или раньше.
        [few] { $disc } побеждал за { $moves } хода или раньше.
       *[other] { $disc } побеждал за { $moves } ходов или раньше.
    }
review_win_starts = Выигрыш начинается со столбца **{ $column }**.
review_next_mistake = След. ошибка
review_retry = Играть за { $disc }
review_share = Поделиться
replay_title = Четыре в ряд · Ход за ходом
replay_button = Смотреть
replay_moves = Ходы: { $moves }
replay_alt = Доска «Четыре в ряд», на которую одна за другой падают фишки. Ходы: { $moves }.

puzzle_streak = Серия задач
puzzle_rules = Собери четыре свои фишки в ряд за указанное число ходов. К победе ведёт только один столбец, а я защищаюсь как можно лучше.
puzzle_rule_tries = У тебя { $tries } попытки. После неверного хода начинается следующая.
streak_rules = Одна ошибка завершает серию. ⏭️ пропускает одну задачу.
puzzle_reply = Ответ { $other }: столбец { $column }.
puzzle_goal =
    { $moves ->
        [one] Ты играешь за { $disc }. **Выиграй за { $moves } ход.**
        [few] Ты играешь за { $disc }. **Выиграй за { $moves } хода.**
       *[other] Ты играешь за { $disc }. **Выиграй за { $moves } ходов.**
    }
puzzle_slip = 💥 Ход { $number } (столбец { $column }) — не лучший.
puzzle_no_four = Четырёх в ряд не получается.
puzzle_loses_to = Тогда { $other } выиграет в столбце { $column }.
puzzle_held_by = Тогда { $other } защитится в столбце { $column }.
puzzle_solution = Решение: { $moves }
puzzle_idea = Ход { $number } за { $disc } создаёт две угрозы сразу.
streak_heading = **{ $player }** · решено: { $solved }
streak_pick = Выбери единственный верный столбец.
streak_solved = ✅ Решено! Вот следующая.
streak_four = ✅ Четыре в ряд! ⏳ Сейчас будет новая.
streak_skipped = ⏭️ Пропущено. Вот другая.
streak_go_on =
    { $moves ->
        [one] Верно! Остался { $moves } ход.
        [few] Верно! Осталось { $moves } хода.
       *[other] Верно! Осталось { $moves } ходов.
    }
streak_making = ⏳ Готовлю задачу…
streak_skip = Пропустить
streak_stopped = 🏳️ Серия остановлена.

daily_connect_four = Задача дня: «Четыре в ряд»
puzzle_status = Попытка { $number } из { $tries } · осталось ходов: { $moves }
puzzle_solved = 🏆 **{ $player }** находит решение с { $number }-й попытки из { $tries }.
puzzle_failed = Попытки закончились. Удачи с завтрашней задачей!
puzzle_given_up = 🏳️ Задача остановлена. Вот ответ.
puzzle_shared_solved =
    { $moves ->
        [one] 🏆 **{ $player }** решает задачу с { $number }-й попытки из { $tries }: выигрыш в { $moves } ход.
        [few] 🏆 **{ $player }** решает задачу с { $number }-й попытки из { $tries }: выигрыш в { $moves } хода.
       *[other] 🏆 **{ $player }** решает задачу с { $number }-й попытки из { $tries }: выигрыш в { $moves } ходов.
    }
puzzle_shared_failed = **{ $player }**: победа не найдена (нужно ходов: { $moves }). А ты найдёшь?
