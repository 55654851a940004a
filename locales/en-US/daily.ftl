### What the daily puzzles have in common.

daily_title = { $game } · { $date }
daily_streak =
    { $days ->
        [one] 🔥 Streak: { $days } day
       *[other] 🔥 Streak: { $days } days
    }
daily_next = Next puzzle { $countdown }.
daily_share = Post my result
daily_shared_already = That result has been posted. `/daily` lets you post it somewhere else.
daily_invitation = Try it yourself with `/daily`.
