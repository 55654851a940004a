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
# The public post for a puzzle that was given up or left.
daily_shared_stopped = **{ $player }** didn't finish this puzzle.
daily_invitation = Try it
daily_forgiven = a missed day was forgiven
# Under a streak that has no forgiven day left, as is the next.
daily_streak_needs_a_solve = Solve a puzzle today to keep your streak.
daily_streak_ends_today = Your streak ends today. You can start a new one tomorrow!
daily_no_streak = Solve one of today's puzzles to start a 🔥 streak.
# When neither of today's puzzles was solved.
daily_try_tomorrow = Good try! You can start a 🔥 streak tomorrow.
# What giving up a daily puzzle costs.
cost_of_daily = It counts as not solved, and you can't try this puzzle again.

## /daily. $status is one of the four that follow.

daily_status = { $mark } **{ $game }**: { $status }
# Follows a puzzle's name and a colon. It must suit a name of any gender.
daily_unplayed = not played yet
# Follows a puzzle's name and a colon. It must suit a name of any gender.
daily_begun = started
# Follows a puzzle's name and a colon. It must suit a name of any gender.
daily_solved = ✅ solved
# Follows a puzzle's name and a colon. It must suit a name of any gender.
daily_missed = not solved
# A puzzle's status in /daily.
daily_closed_to_you = closed to you, since you erased your data
daily_sat_out = You erased your data while this puzzle was open, so you can't play it. New puzzles come every day.
# The one easy question that opens the daily post.
daily_question = Question of the day
# The label of ❓.
daily_question_button = Today's question
# Opens the private reply to a right answer.
daily_question_right = 🎉 **That's right!**
daily_question_tally = 👥 Right answers here: **{ $right }** of { $total }
# Above the buttons of the two daily puzzles.
daily_question_more = Want more? Try today's two puzzles.
# Above today's question, for someone who has pressed an earlier day's post.
daily_question_closed = ⌛ That question has closed. This is today's.
# Above the result, at a second press.
daily_question_answered = You get one answer a day. This was yours.
