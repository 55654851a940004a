### /help. Keep each command between its backticks, as it is: it becomes a link.

help_title = Pick a game
help_front = Tap a game to start. There are new puzzles each day: `/daily`
help_scores = Scores: `/leaderboard` `/stats`. Your games: `/games`
# In place of the line above, where there is no leaderboard.
help_scores_own = Your scores: `/stats`. Your games: `/games`
help_manager = ⚙️ You manage this server. ☀️ posts the daily puzzles here. See `/schedule` and `/setup` too.
help_policy = Privacy policy and contact: <{ $link }>
help_pages = How to play
# Short labels, three to a row.
help_dailies_button = Dailies
help_daily_post_button = Post dailies here
help_connect_four =
    Take turns to drop discs, and line up four in a row, column or diagonal.
    `/connect4` challenges a friend or anyone here, or plays the computer. Afterwards, 🔍 shows where the game was won.
help_simon =
    Each level lights one more pad. Enter them all, from the first.
    `/simon` has two more modes: one plays the whole sequence again, and one wants it backwards.
help_tune_sleuth =
    Hear a tune, and tap its notes on the grid: left to right, and higher for a higher note. ✔️ marks each column, and 🔊 plays it slowly.
    `/tunesleuth` also has a harder mode, and practice at any level.
help_puzzle = `/puzzle`: find one forced win after another, each a little harder. You have one skip, and a slip ends the run.
help_party = `/party`: up to 50 people answer the same question at once. The quicker a right answer, the more it scores.
help_tournament = `/tournament`: Connect Four for up to 64. I pair everyone, post the boards and keep the standings.
help_tournament_button = Tournament
help_training = `/train` asks ten quick questions about one game, in private. They match your level, and each mistake is explained. Start here if a game feels too hard.
help_dare = `/dare` is for friends who aren't online together. Everyone plays the same Simon, tune or puzzles in private, once. After a day, the best result wins.
help_compose = `/compose` lets you write a tune and choose its sound. Then post it, and see who can find its notes.
help_daily_title = Daily puzzles
help_daily =
    `/daily` has a tune and a Connect Four puzzle, the same for everyone. Monday is easiest, and Saturday hardest.
    Solve either to keep up your 🔥 streak. One missed day in seven is forgiven.
help_stars_title = Stars and your week
help_stars = A daily puzzle earns 1 ⭐, or 3 if you solve it. Other games earn 1, or 2 for a win, up to 6 a day.
    `/leaderboard` shows who has the most this week. The most in a month makes you the champion.
help_every_game_title = In every game
help_every_game =
    🏳️ gives up, after asking, and 🔁 plays again. `/games` finds a game that has scrolled away.
    `/preferences` swaps colours for shapes.
help_data_title = Your data
help_data =
    I store your id, your display name, your games and results, and your preference. I can't read your messages.
    `/forget-me` erases all of it. A server's managers can download its results with `/scores export`.
