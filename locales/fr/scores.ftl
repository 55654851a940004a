score = Score : { $score }
personal_best = Record personnel : { $score }
record_taken = 👑 Record de { $player } battu !
run_erased = Cette partie n'est pas classée, car un admin a effacé son score.
run_of_levels =
    { $levels ->
        [one] **{ $levels } niveau**
       *[other] **{ $levels } niveaux**
    }
run_of_levels_in_full =
    { $levels ->
        [one] **{ $levels } niveau**
       *[other] **{ $levels } niveaux**
    } · { $hints ->
        [one] { $hints } indice
       *[other] { $hints } indices
    } · { $time }
tally = { $wins }V { $losses }D { $draws }N
head_to_head = ⚖️ Victoires : { $host } **{ $wins }** – **{ $losses }** { $guest }
head_to_head_with_draws = ⚖️ Victoires : { $host } **{ $wins }** – **{ $losses }** { $guest } · Nuls : { $draws }
wins =
    { $wins ->
        [one] **{ $wins } victoire**
       *[other] **{ $wins } victoires**
    }
days =
    { $days ->
        [one] **{ $days } jour**
       *[other] **{ $days } jours**
    }
stars = **{ $stars }** ⭐
stars_earned = ⭐ **+{ $earned }**
stars_unranked = ⭐ **+{ $earned }** · { $total } cette semaine
stars_leading = ⭐ **+{ $earned }** · **n° 1** cette semaine
stars_level = ⭐ **+{ $earned }** · semaine : **n° { $rank }** · autant que n° { $next }
stars_behind = ⭐ **+{ $earned }** · semaine : **n° { $rank }** · à { $gap } ⭐ du n° { $next }
stars_at_limit = ⭐ Tu as toutes les étoiles de jeu du jour
stars_at_limit_ranked = ⭐ Toutes celles du jour · semaine : **n° { $rank }**

daily_streaks = Séries quotidiennes
overall = Général
period_all_time = Depuis toujours
period_month = Ce mois-ci
period_week = Cette semaine
period_last_month = Le mois dernier
period_last_week = La semaine dernière
period_current = En cours
leaderboard_title = { $game } · { $period }
leaderboard_empty = Il n'y a encore personne. `/help` montre comment jouer.
leaderboard_own = { $player }, tu es **n° { $rank }** · { $score }
leaderboard_absent = { $player }, tu n'es pas encore dans ce classement.
leaderboard_provisional = *Un ? signale une nouvelle personne. Elle reste en bas jusqu'à avoir joué davantage.*
leaderboard_wins_counted = *Au plus { $wins } victoires par jour comptent contre un même adversaire.*
leaderboard_stars = *Énigme du jour : 1 ⭐ pour un essai, ou 3 si tu la résous. Autres jeux : 1 ⭐, ou 2 par victoire. Ils en rapportent au plus { $limit } par jour.*
leaderboard_other_games = Autres jeux
leaderboard_other_periods = Période
leaderboards = Classements
leaderboard_which_game = Quel classement veux-tu voir ?
leaderboard_which_period = Quelle période veux-tu voir ?

stats_title = Statistiques
stats_empty = Pas encore de résultats ici.
stats_week = ⭐ Cette semaine : **{ $stars }** · au total : { $total }
stats_week_ranked = ⭐ Cette semaine : **{ $stars }** (n° { $rank }) · au total : { $total }
stats_totals = { $game } : { $totals }
stats_best = { $game } : record { $totals }
stats_level = { $skill } : **niveau { $level }** sur { $levels }
stats_streak = 🔥 Série quotidienne : { $current } · record { $longest }
stats_dailies = ☀️ Énigmes du jour résolues : **{ $solved }** sur { $played }
stats_titles = { $title } ×{ $count } : { $dates }
stats_against = Contre { $player } : { $tally }
stats_chart_alt = Une courbe de la cote après chaque partie, de { $first } à { $last }.
stats_calendar_alt = Un calendrier des { $weeks } dernières semaines. Jours avec une énigme résolue : { $solved }.
stats_stars_alt = Une courbe des étoiles gagnées chaque semaine, de { $first } à { $last }.
stats_form = Forme récente, la dernière à droite : { $form }
form_win = V
form_loss = D
form_draw = N
