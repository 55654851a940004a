score = Puntuación: { $score }
personal_best = Récord personal: { $score }
record_taken = 👑 ¡Récord arrebatado a { $player }!
run_erased = Esta partida no entra en la clasificación porque un admin borró su puntuación.
run_of_levels =
    { $levels ->
        [one] **{ $levels } nivel**
       *[other] **{ $levels } niveles**
    }
run_of_levels_in_full =
    { $levels ->
        [one] **{ $levels } nivel**
       *[other] **{ $levels } niveles**
    } · { $hints ->
        [one] { $hints } pista
       *[other] { $hints } pistas
    } · { $time }
tally = { $wins }V { $losses }D { $draws }E
head_to_head = ⚖️ Victorias: { $host } **{ $wins }** – **{ $losses }** { $guest }
head_to_head_with_draws = ⚖️ Victorias: { $host } **{ $wins }** – **{ $losses }** { $guest } · Empates: { $draws }
wins =
    { $wins ->
        [one] **{ $wins } victoria**
       *[other] **{ $wins } victorias**
    }
days =
    { $days ->
        [one] **{ $days } día**
       *[other] **{ $days } días**
    }
stars = **{ $stars }** ⭐
stars_earned = ⭐ **+{ $earned }**
stars_unranked = ⭐ **+{ $earned }** · { $total } esta semana
stars_leading = ⭐ **+{ $earned }** · **#1** esta semana
stars_level = ⭐ **+{ $earned }** · semana: **#{ $rank }** · igual que #{ $next }
stars_behind = ⭐ **+{ $earned }** · semana: **#{ $rank }** · a { $gap } ⭐ de #{ $next }
stars_at_limit = ⭐ Ya tienes las estrellas de juego de hoy
stars_at_limit_ranked = ⭐ Todas las de hoy · semana: **#{ $rank }**

daily_streaks = Rachas diarias
overall = General
period_all_time = Histórico
period_month = Este mes
period_week = Esta semana
period_last_month = El mes pasado
period_last_week = La semana pasada
period_current = Actuales
leaderboard_title = { $game } · { $period }
leaderboard_empty = Aún no hay nadie. `/help` explica cómo jugar.
leaderboard_own = { $player }, vas en el **puesto { $rank }** · { $score }
leaderboard_absent = { $player }, aún no estás en esta clasificación.
leaderboard_provisional = *Un ? marca a alguien nuevo. Va al final hasta que juegue más.*
leaderboard_wins_counted = *Contra un mismo rival cuentan como mucho { $wins } victorias al día.*
leaderboard_stars = *Problema del día: 1 ⭐ por intentarlo, o 3 por resolverlo. Otros juegos: 1 ⭐, o 2 por ganar. Estos dan como mucho { $limit } al día.*
leaderboard_other_games = Otros juegos
leaderboard_other_periods = Periodo
leaderboards = Clasificaciones
leaderboard_which_game = ¿Qué clasificación quieres ver?
leaderboard_which_period = ¿Qué periodo quieres ver?

stats_title = Estadísticas
stats_empty = Aún no hay resultados aquí.
stats_week = ⭐ Esta semana: **{ $stars }** · en total: { $total }
stats_week_ranked = ⭐ Esta semana: **{ $stars }** (#{ $rank }) · en total: { $total }
stats_totals = { $game }: { $totals }
stats_best = { $game }: récord { $totals }
stats_level = { $skill }: **nivel { $level }** de { $levels }
stats_streak = 🔥 Racha diaria: { $current } · la más larga { $longest }
stats_dailies = ☀️ Problemas del día resueltos: **{ $solved }** de { $played }
stats_titles = { $title } ×{ $count }: { $dates }
stats_against = Contra { $player }: { $tally }
stats_chart_alt = Una línea del rating tras cada partida, de { $first } a { $last }.
stats_calendar_alt = Un calendario de las últimas { $weeks } semanas. Días con un problema resuelto: { $solved }.
stats_stars_alt = Una curva de las estrellas de cada semana, de { $first } a { $last }.
stats_form = Últimos resultados, el más reciente al final: { $form }
form_win = V
form_loss = D
form_draw = E
