score = Счёт: { $score }
personal_best = Личный рекорд: { $score }
record_taken = 👑 Рекорд { $player } побит!
run_erased = Этот забег не попал в таблицу: администратор стёр его результат.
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

daily_streaks = Ежедневные серии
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
leaderboard_provisional = *Рейтингу со знаком ? не хватает партий, он стоит ниже устоявшихся.*
leaderboard_wins_counted = *Побед над одним соперником засчитывается не больше { $wins } в день.*
overview_title = Таблицы лидеров · { $period }
overview_more = Чтобы увидеть всех, укажи `game` в `/leaderboard`.

stats_title = Статистика
stats_empty = Здесь пока нет результатов.
stats_totals = { $game }: { $totals }
stats_best = { $game }: рекорд { $totals }
stats_level = { $skill }: **уровень { $level }** из { $levels }
stats_streak = Ежедневная серия: { $current } · рекорд { $longest }
stats_titles = { $title } ×{ $count }: { $dates }
stats_against = Против игрока { $player }: { $tally }
stats_chart_alt = График рейтинга после каждой партии, от { $first } до { $last }.
stats_form = Последние партии, свежие справа: { $form }
form_win = В
form_loss = П
form_draw = Н
