### Connect Four. $player is a name, and $disc that player's disc.

connect_four = Connect Four
# Behind 📖 on a board, and in /help.
connect_four_rules = Take turns dropping discs. Line up four across, down or diagonally to win.
connect_four_rules_help = 💡 shows a good column, and ↩️ undoes your move. If you use either, the game isn't in your stats.

level_easy = Easy
level_medium = Medium
level_hard = Hard
level_perfect = Perfect
# The computer that adapts to its player.
level_adaptive = Adaptive
# In /stats, before the player's level.
adaptive_skill = Adaptive computer
# Under a finished game against Adaptive.
adaptive_next = Next game, I play at strength { $strength } of { $strengths }.
# Under a third loss in a row.
adaptive_offer = Too tough? Press 🤖, and I'll match your skill.
computer_player = Computer ({ $level })
computer_record = { $level } computer

colour_red = Red
colour_yellow = Yellow

clock_thirty_seconds = 30 seconds
clock_five_minutes = 5 minutes
clock_hour = 1 hour
clock_day = 1 day

## Challenges

challenge_open = **{ $host }** wants a game. Anyone can accept.
challenge_direct = **{ $host }** challenges **{ $guest }**.
# $clock is a length of time, such as "30 seconds".
challenge_clock = You have { $clock } for each move.
# $when reads like "in 10 minutes".
challenge_lapses = The challenge expires { $when }.
challenge_accept = Accept
challenge_decline = Decline
challenge_withdraw = Withdraw
challenge_computer = Computer
challenge_withdrawn = **{ $host }** withdrew the challenge.
challenge_withdrawn_direct = **{ $host }** withdrew the challenge to **{ $guest }**.
challenge_declined = **{ $guest }** declined the challenge from **{ $host }**.
challenge_lapsed = The challenge from **{ $host }** expired.
challenge_lapsed_direct = The challenge from **{ $host }** to **{ $guest }** expired.
# Under an open challenge that has expired.
challenge_day_offer = Nobody was around. Press ⏳ to keep it open for a day, with a day for each move.
# The label of ⏳.
challenge_wait_a_day = Wait a day
challenge_taken = Someone else accepted that challenge first. Make your own with `/connect4`.
challenge_is_own = You can't accept your own challenge.
challenge_is_for_another = This challenge is for someone else.
challenge_both = Choose an `opponent` or a `computer` level, not both.
clock_does_not_apply = Games against the computer have no `clock`, so take your time.
colour_does_not_apply = The `colour` option works only against the computer. Between people, I pick sides at random.
private_does_not_apply = Only a game against the `computer` can be `private`.
challenge_self = You can't play against yourself. Choose someone else, or leave that option empty.
challenge_bot = Bots can't be your opponent. Choose a person, or play me with 🤖 in `/help`.
challenge_stranger = { $guest } isn't in this server, so they can't accept.
challenge_cannot_see = { $guest } can't see this channel. Try again in a channel that you both can see.
challenge_cannot_act = { $guest } can't take part in this server right now, so they can't accept.
challenge_not_pinged = I didn't ping { $guest }, because your last challenge pinged them less than 10 minutes ago.

## The board

board_players = { $red_disc } **{ $red }** vs { $yellow_disc } **{ $yellow }**
# Under an empty board. It must fit one line of a phone.
board_first_move = Pick a column. Four in a row wins.
# Under the board. It must fit one line of a phone.
board_last_move = { $player } played column { $column }.
# Above a rematch's board. $red and $yellow are the games that each player has won in this run of rematches.
board_rematch_score = 🔁 Games won: { $red_disc } **{ $red }** – **{ $yellow }** { $yellow_disc }
board_to_move = { $disc } **{ $player }** to move
board_thinking = { $disc } **{ $player }** is thinking…
board_time = ⏳ Time runs out { $when }
column_full = Column { $column } is full.
hint_wanted = 💡 Thinking…
# The labels of 💡 and ↩️.
hint = Hint
take_back = Undo
hint_best = 💡 Column **{ $column }** is best.
hint_unsolved = 💡 ❔ Column **{ $column }** is safe for now.
nothing_to_take_back = You have no move to undo.
# Shown once the player has had a hint or taken a move back. It must fit one line of a phone.
coached = *You had help, so it isn't in your stats.*
# On a game that 🎯 has started from a review.
practice = *This is practice, so it isn't in your stats.*
# Reasons go under a hint or a move, which is the "it". $ring marks cells on the board, and $other is the opponent's disc. Each must fit one line of a phone.
reason_wins = It makes four in a row at { $ring }.
reason_blocks = It stops { $other } from winning at { $ring }.
reason_two_threats = It makes two threats at once: { $ring }.
reason_stacked_threats = It threatens one { $ring }, then the one above.
reason_stops_two_threats = It stops { $other } from making two threats at { $ring }.
reason_forces_block = It forces { $other } to block at { $ring }.
reason_only_safe = Anywhere but { $ring }, { $other } wins at once.
reason_threat_for_later = It prepares a later win at { $ring }.
reason_misses_win = It misses four in a row at { $ring }.
reason_misses_block = It lets { $other } win at { $ring }.
reason_lets_win_on_top = It lets { $other } win on top of it, at { $ring }.
reason_allows_two_threats = { $other } can then make two threats at { $ring }.
reason_best_play = I checked every way the game can go.
reason_lasts = No column is safer for the next 6 moves.
reason_forces_win = It wins in { $moves } moves, whatever the reply.
# The trap that a question's right column escapes. $moves is 2 or 3.
reason_trap = { $other } was about to play { $ring } and win in { $moves } moves.
reason_others_lose = Every other column loses within { $moves } moves.

## In /games. $when is like "at 14:30".

brief_open_challenge = **Connect Four**: your open challenge expires { $when }
brief_challenge = **Connect Four**: your challenge to { $opponent } expires { $when }
brief_challenged = **Connect Four**: { $opponent } challenges you. The challenge expires { $when }
brief_your_move = **Connect Four** with { $opponent }: **your move**, due { $when }
brief_your_move_untimed = **Connect Four** with { $opponent }: **your move**
brief_their_move = **Connect Four** with { $opponent }: their move, due { $when }
brief_thinking = **Connect Four** with { $opponent }: it is thinking
brief_won = **Won** against { $opponent } at move { $discs }
brief_lost = **Lost** to { $opponent } at move { $discs }
brief_drew = **Drew** with { $opponent }
# A line in the list of finished games.
brief_void = A canceled game with { $opponent }
# $result is one of the lines above.
brief_helped = { $result }, with help, so it doesn't count
brief_practice = { $result }, in practice, so it doesn't count
brief_uncounted = { $result }, but it doesn't count
brief_streak = **Puzzle streak**: { $solved } solved
# Follows the question whether to give up.
cost_of_nothing = You lose nothing, because this game won't count.
cost_of_record = It counts as a loss to the { $level } computer. Your rating stays as it is.
cost_of_pairing = It counts as a loss in the tournament, and your rating falls.
cost_of_unrated_pairing = It counts as a loss in the tournament. Your rating stays the same.
cost_of_rating = It counts as a loss, and your rating falls.
cost_of_unrated_loss = It counts as a loss in your stats. Games here have no rating.

## The end

end_win = 🏆 { $disc } **{ $player }** wins!
end_draw = 🤝 A draw: the board is full.
end_void = This game was canceled, so nobody wins or loses.
# A tournament game whose loser never moved.
end_walkover = **{ $player }** wins the tournament game. Ratings don't change.
end_early = *This game was too short to count for the week or month.*
end_capped = *Only 3 wins a day over one person count for the week and month.*
end_early_unrated = *This short game isn't rated.*
# Under a finished tournament game.
end_paired = The tournament's message shows the standings and what comes next.
# Under a tournament game in which a player never moved.
end_paused = ⏸️ { $player } didn't move, and is now paused. Press ✋ on the tournament to return.
end_gave_up = 🏳️ { $player } gave up.
end_out_of_time = ⌛ { $player } ran out of time.
end_left = ⌛ Nobody moved for a day, so the game ended.
end_unseen = ⌛ Time ran out before I could show whose turn it was.
end_rating = { $player }: rating { $rating } ({ $change })
rematch = Rematch
rematch_asked = 🔁 { $player } asks for a rematch. The offer expires { $when }.
rematch_expired = ⌛ The offer of a rematch has expired. 🔁 asks again.
rematch_started = The rematch is below.
rematch_with_nobody = Your opponent is no longer playing. `/connect4` starts a new game.

## The review

review = Review
review_title = Connect Four · Review
review_unfinished = Only a finished game can be reviewed.
review_progress = ⏳ I have checked { $done } of { $moves } moves.
review_key = If { $disc } plays there: 👍 win, 🤝 draw, 👎 loss
review_unsolved = ❔ I couldn't check that column in time.
review_decided = **Move { $number } decided the game.**
review_stopped_winning = **{ $player }** could still have forced a win.
review_stopped_drawing = **{ $player }** could still have held a draw.
review_too_deep = No move after move { $number } changed the result. I couldn't check the earlier moves in time.
review_never_turned = { $player } had a sure way to win for the whole game.
review_no_mistakes = { $disc } { $player }: no mistake found
review_mistakes =
    { $count ->
        [one] { $disc } { $player }: a mistake at move { $numbers }
       *[other] { $disc } { $player }: mistakes at moves { $numbers }
    }
review_end = **The final board**
# The line above a review's board. One of the next five goes below it, on one line of a phone.
review_before = **Move { $number }** · { $disc } { $player }
review_move = Column { $column } was played here.
review_lost_win = 💥 Played { $column }, but column **{ $better }** kept the win.
review_lost_draw = 💥 Played { $column }, but column **{ $better }** held the draw.
review_lost_sooner = 💥 Played { $column }, but column **{ $better }** lasted longer.
review_step_back = ⬅️ steps back through the game.
# A reason, after the number of the column that it is about.
review_reason = **{ $column }**: { $reason }
# One of the next two follows a mistake, and then the third. $moves is at least 2. Each must fit one line of a phone.
review_win_allowed = { $disc } can then force a win within { $moves } moves.
review_win_missed = { $disc } could force a win within { $moves } moves.
review_win_starts = That win starts in column **{ $column }**.
review_next_mistake = Next mistake
# Starts a game from the board that the review shows.
review_retry = Play as { $disc }
review_share = Share
replay_title = Connect Four · Move by move
# The short label of 🎞️, which shows a finished game as an animation.
replay_button = Watch
replay_moves = Moves: { $moves }
replay_alt = A Connect Four board, on which the discs fall one by one. Moves: { $moves }.

## Puzzles

puzzle_streak = Puzzle streak
# Behind 📖 on a puzzle.
puzzle_rules = Line up four of your discs within the number of moves shown. Only one column starts that win, and I defend as well as I can.
# $tries is 3.
puzzle_rule_tries = You have { $tries } tries. A wrong move starts the next one.
streak_rules = One mistake ends your run. ⏭️ skips one puzzle.
# Above a puzzle's board. $other is the opponent's disc.
puzzle_reply = { $other } answered in column { $column }.
puzzle_goal =
    { $moves ->
        [one] You are { $disc }. **Win in { $moves } move.**
       *[other] You are { $disc }. **Win in { $moves } moves.**
    }
# The move may still win, but not in the moves that the puzzle allows. One line of a phone.
puzzle_slip = 💥 Move { $number } (column { $column }) misses the fast win.
# These three say why a move fails, on one line of a phone.
puzzle_no_four = That isn't four in a row.
puzzle_loses_to = It lets { $other } win in column { $column }.
puzzle_held_by = { $other } can then defend in column { $column }.
puzzle_solution = The solution: { $moves }
# Under a solution.
puzzle_idea = { $disc }'s move { $number } makes two threats at once.
streak_heading = **{ $player }** · { $solved } solved
# Under the first puzzle of /puzzle. It must fit one line of a phone.
streak_pick = Pick the one column that wins.
# Above the next puzzle. It must fit one line of a phone.
streak_solved = ✅ Solved! Here is the next puzzle.
# Under a solved puzzle, for two seconds.
streak_four = ✅ Four in a row! ⏳ The next is coming.
# Above the next puzzle. It must fit one line of a phone.
streak_skipped = ⏭️ Skipped. Here is another puzzle.
streak_go_on =
    { $moves ->
        [one] Right! { $moves } move left.
       *[other] Right! { $moves } moves left.
    }
streak_making = ⏳ Setting up a puzzle…
streak_skip = Skip
streak_stopped = 🏳️ You ended this run.

## The daily puzzle

daily_connect_four = Daily Connect Four
# $moves is how many moves are left. It must fit one line of a phone.
puzzle_status =
    { $moves ->
        [one] Try { $number } of { $tries } · { $moves } move left
       *[other] Try { $number } of { $tries } · { $moves } moves left
    }
puzzle_solved = 🏆 **{ $player }** found the win on try { $number } of { $tries }.
# The daily Connect Four puzzle, after the last try.
puzzle_failed = Out of tries. Good luck with tomorrow's puzzle!
# On the end screen of a daily puzzle, or of a dare's tune.
puzzle_given_up = 🏳️ You ended this puzzle. Here is the answer.
# $moves counts the player's own moves only.
puzzle_shared_solved = 🏆 **{ $player }** found the { $moves }-move win on try { $number } of { $tries }.
# $moves counts the player's own moves only.
puzzle_shared_failed = **{ $player }** didn't find the { $moves }-move win. Can you?
