### Scores, leaderboards and stats.

score = Score: { $score }
personal_best = Personal best: { $score }
# At the end of a run, on one line of a phone. $player held the record until now.
record_taken = 👑 Record taken from { $player }!
# In place of the score at the end of a run.
run_erased = This run isn't ranked, because a manager erased its score.
run_of_levels =
    { $levels ->
        [one] **{ $levels } level**
       *[other] **{ $levels } levels**
    }
run_of_levels_in_full =
    { $levels ->
        [one] **{ $levels } level**
       *[other] **{ $levels } levels**
    } · { $hints ->
        [one] { $hints } hint
       *[other] { $hints } hints
    } · { $time }
tally = { $wins }W { $losses }L { $draws }D
# How often each of two people has beaten the other at one game.
head_to_head = ⚖️ Wins: { $host } **{ $wins }** – **{ $losses }** { $guest }
head_to_head_with_draws = ⚖️ Wins: { $host } **{ $wins }** – **{ $losses }** { $guest } · Draws: { $draws }
wins =
    { $wins ->
        [one] **{ $wins } win**
       *[other] **{ $wins } wins**
    }
days =
    { $days ->
        [one] **{ $days } day**
       *[other] **{ $days } days**
    }

## Leaderboards

daily_streaks = Daily streaks
period_all_time = All time
period_month = This month
period_week = This week
period_last_month = Last month
period_last_week = Last week
period_current = Current
leaderboard_title = { $game } · { $period }
leaderboard_empty = Nobody is here yet. `/help` shows how to play.
leaderboard_own = { $player }, your rank is **#{ $rank }** · { $score }
leaderboard_absent = { $player }, you aren't on this board yet.
leaderboard_provisional = *A rating with ? needs more games, and ranks below the settled ones.*
leaderboard_wins_counted = *At most { $wins } wins a day count over one opponent.*
overview_title = Leaderboards · { $period }
overview_more = Give `/leaderboard` a `game` to see everyone.

## Stats

stats_title = Stats
stats_empty = No results here yet.
stats_totals = { $game }: { $totals }
stats_best = { $game }: best { $totals }
stats_level = { $skill }: **level { $level }** of { $levels }
stats_streak = Daily streak: { $current } · longest { $longest }
stats_titles = { $title } ×{ $count }: { $dates }
stats_against = Against { $player }: { $tally }
stats_chart_alt = A line of the rating after each game, from { $first } to { $last }.
stats_form = Recent form, newest last: { $form }
form_win = W
form_loss = L
form_draw = D
