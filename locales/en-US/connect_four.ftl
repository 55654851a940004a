### Connect Four. $player is a name, and $disc that player's disc.

connect_four = Connect Four
connect_four_help = `/connect4`: take turns to drop discs, and line up four in a row, column or diagonal. Name an `opponent`, pick a `computer` level, or give neither to challenge the channel. Games between people are rated. Afterwards, 🔍 shows where the game was decided.

level_easy = Easy
level_medium = Medium
level_hard = Hard
level_perfect = Perfect
computer_player = Computer ({ $level })
computer_record = { $level } computer

clock_thirty_seconds = 30 seconds
clock_five_minutes = 5 minutes
clock_hour = 1 hour
clock_day = 1 day

## Challenges

challenge_open = **{ $host }** wants a game. Anyone can accept.
challenge_direct = **{ $host }** challenges **{ $guest }**.
challenge_clock = { $clock } a move.
challenge_lapses = The challenge lapses { $countdown }.
challenge_accept = Accept
challenge_decline = Decline
challenge_withdraw = Withdraw
challenge_computer = Computer
challenge_withdrawn = **{ $host }** withdrew the challenge.
challenge_declined = **{ $guest }** declined the challenge from **{ $host }**.
challenge_lapsed = The challenge from **{ $host }** lapsed.
challenge_taken = That challenge has been taken. `/connect4` makes a new one.
challenge_is_own = You can't accept your own challenge.
challenge_is_for_another = This challenge is for someone else.
challenge_both = Choose an `opponent` or a `computer` level, not both.
challenge_self = You can't challenge yourself. Choose a `computer` level to play alone.
challenge_bot = Other bots can't play. Choose a `computer` level to play me.
challenge_stranger = { $guest } isn't in this server, so they can't accept.
challenge_cannot_see = { $guest } can't see this channel. Challenge them in one that you share.
challenge_cannot_act = { $guest } can't take part in this server right now, so they can't accept.
challenge_not_pinged = { $guest } wasn't pinged, because your last challenge pinged them less than 10 minutes ago.

## The board

board_players = { $red_disc } **{ $red }** vs { $yellow_disc } **{ $yellow }**
board_to_move = { $disc } **{ $player }** to move
board_thinking = { $disc } **{ $player }** is thinking…
board_time = ⏳ Time runs out { $countdown }
column_full = Column { $column } is full.

## The end

end_win = 🏆 { $disc } **{ $player }** wins!
end_draw = 🤝 A draw: the board is full.
end_void = This game is void, and doesn't count.
end_gave_up = 🏳️ { $player } gave up.
end_out_of_time = ⌛ { $player } ran out of time.
end_left = ⌛ It was left for a day.
end_unseen = ⌛ The last turn could not be shown.
end_rating = { $player }: rating { $rating } ({ $change })
rematch = Rematch
rematch_asked = 🔁 { $player } asked for a rematch { $countdown }. The offer stands for 10 minutes.
rematch_started = The rematch is below.
rematch_with_nobody = Your opponent is no longer playing. `/connect4` starts a new game.

## The review

review = Review
review_title = Connect Four · Review
review_unfinished = Only a finished game can be reviewed.
review_progress = ⏳ Working back from the end: { $done } of { $moves } moves done.
review_strip = Who could force a win after each move (➖ nobody):
review_unsolved = `?` was too early to solve in time.
review_decided_win = **Move { $number } decided the game.** { $disc } **{ $player }** played column { $column }, but column **{ $better }** kept the win.
review_decided_draw = **Move { $number } decided the game.** { $disc } **{ $player }** played column { $column }, but column **{ $better }** held the draw.
review_too_deep = Nothing changed after move { $number }, and the opening was too deep to solve.
review_never_turned = No move turned the game: { $player } was winning from the first disc.
review_start = **The start**
review_move = **Move { $number }** of { $moves }: { $player } played column { $column }.
review_move_lost_win = **Move { $number }** of { $moves }: { $player } played column { $column }, but column **{ $better }** kept the win.
review_move_lost_draw = **Move { $number }** of { $moves }: { $player } played column { $column }, but column **{ $better }** held the draw.

## The daily puzzle

daily_connect_four = Daily Connect Four
daily_connect_four_help = `/daily`: find the forced win, in three tries. Solve either puzzle each day to build a streak; 📣 posts your result without spoilers.
puzzle_goal = You are { $disc }. **Win in { $moves } moves.**
puzzle_slip = ↩️ Column { $column } let the win in { $moves } slip.
puzzle_status =
    { $moves ->
        [one] Your move: { $moves } move left, try { $number } of { $tries }.
       *[other] Your move: { $moves } moves left, try { $number } of { $tries }.
    }
puzzle_solved = 🏆 **{ $player }** found it on try { $number } of { $tries }.
puzzle_failed = Not this time. The win starts in column **{ $column }**.
puzzle_shared_solved = 🏆 **{ $player }** solved it on try { $number } of { $tries }: a win in { $moves }.
puzzle_shared_failed = **{ $player }** was stumped by a win in { $moves }.
