score = Pontuação: { $score }
personal_best = Recorde pessoal: { $score }
record_taken = 👑 Recorde de { $player } batido!
run_erased = Esta partida não entra no ranking porque um admin apagou a pontuação dela.
run_of_levels =
    { $levels ->
        [0] **{ $levels } níveis**
        [one] **{ $levels } nível**
       *[other] **{ $levels } níveis**
    }
run_of_levels_in_full =
    { $levels ->
        [0] **{ $levels } níveis**
        [one] **{ $levels } nível**
       *[other] **{ $levels } níveis**
    } · { $hints ->
        [0] { $hints } dicas
        [one] { $hints } dica
       *[other] { $hints } dicas
    } · { $time }
tally = { $wins }V { $losses }D { $draws }E
head_to_head = ⚖️ Vitórias: { $host } **{ $wins }** – **{ $losses }** { $guest }
head_to_head_with_draws = ⚖️ Vitórias: { $host } **{ $wins }** – **{ $losses }** { $guest } · Empates: { $draws }
wins =
    { $wins ->
        [0] **{ $wins } vitórias**
        [one] **{ $wins } vitória**
       *[other] **{ $wins } vitórias**
    }
days =
    { $days ->
        [0] **{ $days } dias**
        [one] **{ $days } dia**
       *[other] **{ $days } dias**
    }
stars = **{ $stars }** ⭐
stars_earned = ⭐ **+{ $earned }**
stars_unranked = ⭐ **+{ $earned }** · { $total } nesta semana
stars_leading = ⭐ **+{ $earned }** · **#1** nesta semana
stars_level = ⭐ **+{ $earned }** · semana: **#{ $rank }** · igual a #{ $next }
stars_behind = ⭐ **+{ $earned }** · semana: **#{ $rank }** · { $gap } ⭐ atrás de #{ $next }
stars_at_limit = ⭐ Você já tem as estrelas de jogo de hoje
stars_at_limit_ranked = ⭐ Todas as de hoje · semana: **#{ $rank }**

daily_streaks = Sequências diárias
overall = Geral
period_all_time = Desde sempre
period_month = Este mês
period_week = Esta semana
period_last_month = Mês passado
period_last_week = Semana passada
period_current = Atuais
leaderboard_title = { $game } · { $period }
leaderboard_empty = Ainda não tem ninguém aqui. `/help` mostra como jogar.
leaderboard_own = { $player }, você está em **{ $rank }º** · { $score }
leaderboard_absent = { $player }, você ainda não está neste ranking.
leaderboard_provisional = *Um ? marca quem é novo. Essa pessoa fica no fim até jogar mais.*
leaderboard_wins_counted = *Contra o mesmo adversário contam no máximo { $wins } vitórias por dia.*
leaderboard_stars = *Problema do dia: 1 ⭐ por tentar, ou 3 por resolver. Outros jogos: 1 ⭐, ou 2 por vitória. Estes dão no máximo { $limit } por dia.*
leaderboard_other_games = Outros jogos
leaderboard_other_periods = Período
leaderboards = Rankings
leaderboard_which_game = Qual ranking você quer ver?
leaderboard_which_period = Qual período você quer ver?

stats_title = Estatísticas
stats_empty = Ainda não há resultados aqui.
stats_week = ⭐ Nesta semana: **{ $stars }** · no total: { $total }
stats_week_ranked = ⭐ Nesta semana: **{ $stars }** (#{ $rank }) · no total: { $total }
stats_totals = { $game }: { $totals }
stats_best = { $game }: recorde { $totals }
stats_level = { $skill }: **nível { $level }** de { $levels }
stats_streak = 🔥 Sequência diária: { $current } · a maior { $longest }
stats_dailies = ☀️ Problemas do dia resolvidos: **{ $solved }** de { $played }
stats_titles = { $title } ×{ $count }: { $dates }
stats_against = Contra { $player }: { $tally }
stats_chart_alt = Uma linha do rating após cada partida, de { $first } a { $last }.
stats_calendar_alt = Um calendário das últimas { $weeks } semanas. Dias com problema resolvido: { $solved }.
stats_stars_alt = Uma curva das estrelas de cada semana, de { $first } a { $last }.
stats_form = Últimos resultados, o mais recente no fim: { $form }
form_win = V
form_loss = D
form_draw = E
