score = Score : { $score }
personal_best = Record personnel : { $score }
record_taken = 👑 Record de { $player } battu !
run_erased = Cette série n'est pas classée, car un responsable a effacé son score.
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

daily_streaks = Séries quotidiennes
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
leaderboard_provisional = *Un Elo suivi de ? demande plus de parties, et passe après les Elo établis.*
leaderboard_wins_counted = *Contre un même adversaire, { $wins } victoires par jour comptent au plus.*
overview_title = Classements · { $period }
overview_more = Précise un `game` dans `/leaderboard` pour voir tout le monde.

stats_title = Statistiques
stats_empty = Pas encore de résultats ici.
stats_totals = { $game } : { $totals }
stats_best = { $game } : record { $totals }
stats_level = { $skill } : **niveau { $level }** sur { $levels }
stats_streak = Série quotidienne : { $current } · record { $longest }
stats_titles = { $title } ×{ $count } : { $dates }
stats_against = Contre { $player } : { $tally }
stats_chart_alt = Une courbe de l'Elo après chaque partie, de { $first } à { $last }.
stats_form = Forme récente, la dernière à droite : { $form }
form_win = V
form_loss = D
form_draw = N
