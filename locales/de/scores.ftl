score = Ergebnis: { $score }
personal_best = Bestleistung: { $score }
record_taken = 👑 Rekord von { $player } geknackt!
run_erased = Dieser Lauf wird nicht gewertet, weil ein Admin sein Ergebnis gelöscht hat.
run_of_levels = **{ $levels } Level**
run_of_levels_in_full =
    { $hints ->
        [one] **{ $levels } Level** · { $hints } Tipp · { $time }
       *[other] **{ $levels } Level** · { $hints } Tipps · { $time }
    }
tally = { $wins }S { $losses }N { $draws }U
head_to_head = ⚖️ Siege: { $host } **{ $wins }** – **{ $losses }** { $guest }
head_to_head_with_draws = ⚖️ Siege: { $host } **{ $wins }** – **{ $losses }** { $guest } · Unentschieden: { $draws }
wins =
    { $wins ->
        [one] **{ $wins } Sieg**
       *[other] **{ $wins } Siege**
    }
days =
    { $days ->
        [one] **{ $days } Tag**
       *[other] **{ $days } Tage**
    }
stars = **{ $stars }** ⭐
stars_earned = ⭐ **+{ $earned }**
stars_unranked = ⭐ **+{ $earned }** · { $total } diese Woche
stars_leading = ⭐ **+{ $earned }** · **Platz 1** diese Woche
stars_level = ⭐ **+{ $earned }** · Woche: **#{ $rank }** · gleichauf mit #{ $next }
stars_behind = ⭐ **+{ $earned }** · Woche: **#{ $rank }** · { $gap } ⭐ hinter #{ $next }
stars_at_limit = ⭐ Alle Spielsterne für heute geholt
stars_at_limit_ranked = ⭐ Heute alle geholt · Woche: **#{ $rank }**

daily_streaks = Tagesserien
overall = Gesamt
period_all_time = Gesamte Zeit
period_month = Dieser Monat
period_week = Diese Woche
period_last_month = Letzter Monat
period_last_week = Letzte Woche
period_current = Aktuell
leaderboard_title = { $game } · { $period }
leaderboard_empty = Hier steht noch niemand. `/help` zeigt, wie man spielt.
leaderboard_own = { $player }, du bist auf **Platz { $rank }** · { $score }
leaderboard_absent = { $player }, du stehst noch nicht auf dieser Liste.
leaderboard_provisional = *Ein ? markiert Neue. Sie stehen hinten, bis sie mehr gespielt haben.*
leaderboard_wins_counted = *Gegen dieselbe Person zählen höchstens { $wins } Siege am Tag.*
leaderboard_stars = *Tagesrätsel: 1 ⭐ fürs Versuchen, 3 fürs Lösen. Andere Spiele: 1 ⭐, oder 2 für einen Sieg. Sie bringen höchstens { $limit } am Tag.*
leaderboard_other_games = Andere Spiele
leaderboard_other_periods = Zeitraum
leaderboards = Bestenlisten
leaderboard_which_game = Welche Bestenliste möchtest du sehen?
leaderboard_which_period = Welchen Zeitraum möchtest du sehen?

stats_title = Statistik
stats_empty = Hier gibt es noch keine Ergebnisse.
stats_week = ⭐ Diese Woche: **{ $stars }** · insgesamt: { $total }
stats_week_ranked = ⭐ Diese Woche: **{ $stars }** (#{ $rank }) · insgesamt: { $total }
stats_totals = { $game }: { $totals }
stats_best = { $game }: Rekord { $totals }
stats_level = { $skill }: **Stufe { $level }** von { $levels }
stats_streak = 🔥 Tagesserie: { $current } · längste { $longest }
stats_dailies = ☀️ Gelöste Tagesrätsel: **{ $solved }** von { $played }
stats_titles = { $title } ×{ $count }: { $dates }
stats_against = Gegen { $player }: { $tally }
stats_chart_alt = Eine Kurve der Wertung nach jeder Partie, von { $first } bis { $last }.
stats_calendar_alt = Ein Kalender der letzten { $weeks } Wochen. Tage mit gelöstem Rätsel: { $solved }.
stats_stars_alt = Eine Kurve der Sterne pro Woche, von { $first } bis { $last }.
stats_form = Aktuelle Form, neueste zuletzt: { $form }
form_win = S
form_loss = N
form_draw = U
