score = Счёт: { $score }
personal_best = Личный рекорд: { $score }
record_taken = 👑 Рекорд игрока { $player } побит!
run_erased = Эта игра не попала в таблицу: админ стёр её результат.
run_of_levels =
    { $levels ->
        [one] **{ $levels } уровень**
        [few] **{ $levels } уровня**
       *[other] **{ $levels } уровней**
    }
run_of_levels_in_full =
    { $levels ->
        [one] **{ $levels } уровень**
        [few] **{ $levels } уровня**
       *[other] **{ $levels } уровней**
    } · { $hints ->
        [one] { $hints } подсказка
        [few] { $hints } подсказки
       *[other] { $hints } подсказок
    } · { $time }
tally = { $wins }В { $losses }П { $draws }Н
head_to_head = ⚖️ Победы: { $host } **{ $wins }** – **{ $losses }** { $guest }
head_to_head_with_draws = ⚖️ Победы: { $host } **{ $wins }** – **{ $losses }** { $guest } · Ничьи: { $draws }
wins =
    { $wins ->
        [one] **{ $wins } победа**
        [few] **{ $wins } победы**
       *[other] **{ $wins } побед**
    }
days =
    { $days ->
        [one] **{ $days } день**
        [few] **{ $days } дня**
       *[other] **{ $days } дней**
    }
stars = **{ $stars }** ⭐
stars_earned = ⭐ **+{ $earned }**
stars_unranked = ⭐ **+{ $earned }** · { $total } за неделю
stars_leading = ⭐ **+{ $earned }** · **№1** за неделю
stars_level = ⭐ **+{ $earned }** · неделя: **№{ $rank }** · вровень с №{ $next }
stars_behind = ⭐ **+{ $earned }** · неделя: **№{ $rank }** · до №{ $next } ещё { $gap } ⭐
stars_at_limit = ⭐ Игровые звёзды на сегодня собраны
stars_at_limit_ranked = ⭐ На сегодня собраны · неделя: **№{ $rank }**

daily_streaks = Ежедневные серии
overall = Общий зачёт
period_all_time = За всё время
period_month = Этот месяц
period_week = Эта неделя
period_last_month = Прошлый месяц
period_last_week = Прошлая неделя
period_current = Текущие
leaderboard_title = { $game } · { $period }
leaderboard_empty = Здесь пока никого нет. Как играть, подскажет `/help`.
leaderboard_own = { $player }, ты на **{ $rank }-м месте** · { $score }
leaderboard_absent = { $player }, тебя пока нет в этой таблице.
leaderboard_provisional = *Знаком ? отмечены новички. Они стоят ниже, пока не сыграют больше.*
leaderboard_wins_counted = *Побед над одним соперником засчитывается не больше { $wins } в день.*
leaderboard_stars = *Задача дня: 1 ⭐ за попытку или 3 за решение. Другие игры: 1 ⭐ или 2 за победу. Они дают не больше { $limit } в день.*
leaderboard_other_games = Другие игры
leaderboard_other_periods = Период
leaderboards = Таблицы лидеров
leaderboard_which_game = Какую таблицу показать?
leaderboard_which_period = Какой период показать?

stats_title = Статистика
stats_empty = Здесь пока нет результатов.
stats_week = ⭐ За неделю: **{ $stars }** · всего: { $total }
stats_week_ranked = ⭐ За неделю: **{ $stars }** (№{ $rank }) · всего: { $total }
stats_totals = { $game }: { $totals }
stats_best = { $game }: рекорд { $totals }
stats_level = { $skill }: **уровень { $level }** из { $levels }
stats_streak = 🔥 Ежедневная серия: { $current } · рекорд { $longest }
stats_dailies = ☀️ Решено задач дня: **{ $solved }** из { $played }
stats_titles = { $title } ×{ $count }: { $dates }
stats_against = Против игрока { $player }: { $tally }
stats_chart_alt = График рейтинга после каждой партии, от { $first } до { $last }.
stats_calendar_alt = Календарь, недель в нём: { $weeks }. Дней с решённой задачей: { $solved }.
stats_stars_alt = График звёзд по неделям, от { $first } до { $last }.
stats_form = Последние партии, свежие справа: { $form }
form_win = В
form_loss = П
form_draw = Н
