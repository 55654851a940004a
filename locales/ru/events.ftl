event_join = Участвовать
event_entrants = **Участники ({ $count }):** { $names }
event_is_full = Свободных мест нет. Максимум участников: { $players }.
event_is_running = В этом канале уже идёт такая игра. Присоединись к ней или выбери другой канал.
event_called_off = 🏳️ Завершено досрочно: победителя нет, результат не засчитан.
event_my_rank = Моё место
event_rank = Ты на **{ $rank }-м месте** из { $players }. Твой счёт: { $score }
host_or_moderator_only = Это может только организатор или модератор.
quit_event_question = Завершить сейчас для всех? Победу и титул никто не получит.
cost_of_event = Ты выйдешь, а остальные продолжат игру.
podium_winner = 🏆 **{ $player }** · { $score }
podium_alt = Пьедестал с кубком. Результаты, начиная с первого места: { $scores }

party = Вечеринка
party_mix = Микс
party_title =
    { $rounds ->
        [one] Вечеринка · { $games } · { $rounds } раунд
        [few] Вечеринка · { $games } · { $rounds } раунда
       *[other] Вечеринка · { $games } · { $rounds } раундов
    }
party_pitch = Вопрос у всех один. Отвечай верно и быстро!
party_waits = Жми ✋, чтобы участвовать. { $host } запускает игру кнопкой ▶️.
party_starts = ⏳ Начало { $when } или когда { $host } нажмёт ▶️. Жми ✋, чтобы участвовать.
party_host_starts = Начать раньше может только организатор. Если вас двое или больше, игра начнётся, когда выйдет время.
party_preparing = ⏳ Сейчас будет следующий раунд…
party_round = Раунд { $round } из { $rounds } · { $game }
party_double = 🎯 **Двойные очки!**
party_tally = 🎉 Побед на вечеринках: { $winners }
party_stars = 📊 покажет твои ⭐ и место за неделю.
party_time = ⏳ Конец раунда { $when }
party_nobody_yet = Ответить может любой, но только один раз.
party_already_answered = Твой ответ в этом раунде уже принят. Считается первый ответ.
party_answered = **Ответов: { $count }.** Последний: { $player }
party_right = Верных ответов: **{ $right }** из { $answers }
party_over = Вечеринка · Итоги
party_deserted = ⌛ Никто больше не отвечал, поэтому игра окончена.
party_left = Все ушли, поэтому вечеринка закончилась.
party_not_started = ⌛ Вечеринка не началась вовремя и отменена.
party_uncounted = Эта вечеринка не идёт в таблицу лидеров. Нужно не меньше { $players } игроков и { $rounds } раундов.
party_win_capped = { $player }: эта победа не засчитана, в день считаются только 3 победы на вечеринках.
party_award_quickest = ⚡ Быстрый ответ: { $player }, очков за раунд: { $points }
party_award_streak = 🔥 В ударе: { $player }, верных подряд — { $count }
party_award_finish = 🚀 Финишный рывок: { $player }, очков — { $points }, последних раундов — { $rounds }
party_not_in = Тебя нет на этой вечеринке. Ответь в любом раунде, чтобы присоединиться.
party_behind = Впереди { $player }, отрыв в очках — { $points }.

tournament = Турнир «Четыре в ряд»
tournament_title = 🏆 Победа в турнире
tournament_arena = Арена
tournament_swiss = Швейцарская система
starts_in_ten_minutes = Через 10 минут
starts_in_an_hour = Через 1 час
starts_in_a_day = Через 1 день
tournament_rounds_are_for_swiss = У арены нет `rounds`, её длительность задают в `minutes`. Чтобы играть турами, выбери швейцарскую систему в `format`.
tournament_minutes_are_for_arena = Для швейцарской системы задают `rounds`, а не `minutes`. Чтобы играть заданное время, выбери арену в `format`.
tournament_heading = Четыре в ряд · { $format }
tournament_arena_rules =
    { $minutes ->
        [one] Сыграй как можно больше партий за **{ $minutes } минуту**. Победа — 2 очка, ничья — 1, вдвое больше 🔥 после двух побед подряд.
        [few] Сыграй как можно больше партий за **{ $minutes } минуты**. Победа — 2 очка, ничья — 1, вдвое больше 🔥 после двух побед подряд.
       *[other] Сыграй как можно больше партий за **{ $minutes } минут**. Победа — 2 очка, ничья — 1, вдвое больше 🔥 после двух побед подряд.
    }
tournament_swiss_rules = **До { $rounds } туров**, каждый с соперником, близким по очкам. В маленькой группе туров меньше. Победа даёт 1 очко, ничья ½.
tournament_swiss_rules_open = Несколько туров с соперниками, близкими по очкам. Победа — 1 очко, ничья — ½.
tournament_clock = { $clock } на ход. Я позову тебя на каждую партию.
event_nobody_yet = Пока никого нет.
tournament_waits = Жми ✋, чтобы участвовать. { $host } запускает турнир кнопкой ▶️.
event_starts = Жми ✋, чтобы участвовать. Начало { $when }.
tournament_leave = Выйти
tournament_pause = Пауза
tournament_my_game = Моя партия
tournament_needs_two = Нужны хотя бы двое. Жми ✋, если тоже хочешь играть.
tournament_started_without_you = Турнир начался, но ты в нём не играешь. Чтобы тоже играть, нажми ✋ в его сообщении.
tournament_arena_running = ⏳ Подбор пар закончится { $when }. Идёт партий: { $games }
tournament_round = **Тур { $round }** из { $rounds }. Идёт партий: { $games }
tournament_break = ⏳ **Тур { $round }** начнётся { $when }.
tournament_closing = ⌛ Время вышло, доигрываются последние партии.
tournament_more = … и ещё { $count }. Твоё место покажет 🎮.
tournament_removed = 🛠️ Исключены ({ $count }): { $names }
tournament_tie_break = *Число в скобках решает при равенстве очков. Оно выше за победы над сильными соперниками.*
tournament_no_title = Титул не засчитан. Нужно не меньше { $players } игроков, сыгравших полную партию.
tournament_no_title_for_remover = Титул не получает никто: игрок на первом месте исключил соперника.
tournament_exhausted = Турнир закончился раньше: больше нельзя составить пары.
event_too_few = Не набралось и двух участников, поэтому игра не началась.
event_missed = ⌛ Я был не в сети, когда мероприятие должно было начаться, поэтому оно отменено. Извини!
tournament_lapsed = ⌛ Турнир не запустили за час, поэтому он отменён.
tournament_unpostable = Я 10 минут не мог публиковать партии, поэтому турнир завершён и не засчитан. Мне здесь нужны права **Отправлять сообщения** и **Встраивать ссылки**.
tournament_cannot_post = ⏸️ Жеребьёвка на паузе: я не могу публиковать партии. Дай мне здесь права **Отправлять сообщения** и **Встраивать ссылки**, иначе турнир завершится { $when }.
tournament_is_over = Этот турнир окончен.
tournament_not_in = Тебя нет в этом турнире. Пока он идёт, можно вступить кнопкой ✋.
tournament_was_removed = Тебя исключили из этого турнира.
tournament_board = Твой соперник — **{ $opponent }**: { $link }
tournament_board_coming = Твой соперник — **{ $opponent }**, доска сейчас появится. Твои часы ещё не идут.
tournament_paused = ⏸️ У тебя пауза. Жми ✋, чтобы снова получать соперников.
tournament_between_games = Я позову тебя на следующую партию.
tournament_no_more_games = У тебя больше нет партий. Итоги появятся после последней партии.
tournament_bye = В твой счёт входит 1 очко за тур без соперника.
tournament_remove = Исключить игрока
tournament_host_is_playing = Ты играешь в этом турнире, поэтому теперь исключать игроков может только модератор.
tournament_remove_question = Исключить игрока **{ $player }** из турнира? Вернуться будет нельзя.
tournament_remove_rival = После этого тебе нельзя будет получить титул этого турнира.
