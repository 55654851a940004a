### Scores, leaderboards and stats.

score = Score: { $score }
personal_best = Personal best: { $score }
# At the end of a run, on one line of a phone. $player held the record until now.
record_taken = 👑 Record taken from { $player }!
# In place of the score at the end of a run.
run_erased = This run isn't ranked, because an admin erased its score.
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
stars = **{ $stars }** ⭐
# One of these seven goes on the end screen of a game, on one short line of a phone. This one is for an earlier week.
stars_earned = ⭐ **+{ $earned }**
stars_unranked = ⭐ **+{ $earned }** · { $total } this week
stars_leading = ⭐ **+{ $earned }** · **#1** this week
# The player has as many stars as the one above.
stars_level = ⭐ **+{ $earned }** · **#{ $rank }** this week · tied with #{ $next }
# $gap is a number of stars.
stars_behind = ⭐ **+{ $earned }** · **#{ $rank }** this week · { $gap } ⭐ to #{ $next }
# The player has earned all the stars that a day's games allow.
stars_at_limit = ⭐ You have all of today's game stars
stars_at_limit_ranked = ⭐ All earned for today · **#{ $rank }** this week

## Leaderboards

daily_streaks = Daily streaks
# The leaderboard of stars, from every game.
overall = Overall
period_all_time = All time
period_month = This month
period_week = This week
period_last_month = Last month
period_last_week = Last week
period_current = Current
leaderboard_title = { $game } · { $period }
leaderboard_empty = Nobody is here yet. `/help` shows how to play.
leaderboard_own = { $player }, your rank is **#{ $rank }** · { $score }
leaderboard_absent = { $player }, you aren't on this leaderboard yet.
leaderboard_provisional = *A ? marks a new player. They rank last until they have played more.*
leaderboard_wins_counted = *Against the same opponent, at most { $wins } wins count each day.*
# Under the Overall leaderboard.
leaderboard_stars = *Daily puzzle: 1 ⭐ for trying, or 3 for solving it. Other games: 1 ⭐, or 2 for a win. These give at most { $limit } a day.*
# The labels of 🎮 and 📅, under a leaderboard.
leaderboard_other_games = Other games
leaderboard_other_periods = Other periods
# The title above one of the next two.
leaderboards = Leaderboards
leaderboard_which_game = Which leaderboard do you want to see?
leaderboard_which_period = Which period do you want to see?

## Stats

stats_title = Stats
stats_empty = No results here yet.
# One of these two opens /stats. $total is of all time.
stats_week = ⭐ This week: **{ $stars }** · all time: { $total }
stats_week_ranked = ⭐ This week: **{ $stars }** (#{ $rank }) · all time: { $total }
stats_totals = { $game }: { $totals }
stats_best = { $game }: best { $totals }
stats_level = { $skill }: **level { $level }** of { $levels }
stats_streak = 🔥 Daily streak: { $current } · longest { $longest }
stats_dailies = ☀️ Daily puzzles solved: **{ $solved }** of { $played }
stats_titles = { $title } ×{ $count }: { $dates }
stats_against = Against { $player }: { $tally }
stats_chart_alt = A line of the rating after each game, from { $first } to { $last }.
# These two describe pictures to a screen reader.
stats_calendar_alt = A calendar of the last { $weeks } weeks. Days with a solved puzzle: { $solved }.
stats_stars_alt = A curve of the stars earned each week, from { $first } to { $last }.
stats_form = Recent form, newest last: { $form }
form_win = W
form_loss = L
form_draw = D
