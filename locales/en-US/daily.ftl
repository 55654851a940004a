### What the daily puzzles have in common.

daily_title = { $game } · { $date }
daily_streak =
    { $days ->
        [one] 🔥 Streak: { $days } day
       *[other] 🔥 Streak: { $days } days
    }
daily_next = Next puzzle { $when }.
daily_new_one_ready = Today's puzzle is ready: `/daily`
daily_todays = Today's puzzle
daily_share = Post my result
daily_invitation = Try it
daily_forgiven = a missed day was forgiven
daily_no_streak = Solve either one to start a 🔥 streak.

## /daily. $status is one of the four that follow.

daily_status = { $mark } **{ $game }**: { $status }
daily_unplayed = not played yet
daily_begun = begun
daily_solved = ✅ solved
daily_missed = not solved
