### /help. Keep each command between its backticks, as it is: it becomes a link.

help_title = Pick a game
help_front = Tap a game to start. New here? Try 🤖, which plays at your level.
help_scores = Scores: `/leaderboard` `/stats`. Your games: `/games`
# In place of the line above, where there is no leaderboard.
help_scores_own = Your scores: `/stats`. Your games: `/games`
help_manager = ⚙️ You manage this server. ☀️ posts the daily puzzles here. See `/schedule` and `/setup` too.
help_policy = Privacy policy and contact: <{ $link }>
help_pages = How to play
# The labels of the buttons on the front page.
help_dailies_button = Today's puzzles
help_friend_button = Play a friend
help_all_games = All games
help_daily_post_button = Post daily puzzles here
# The one card that the bot posts when it is added to a server.
welcome_title = 👋 Thanks for adding me!
welcome = I bring Connect Four, Simon and Tune Sleuth. Press 🤖 for a first game that only you can see. `/help` has the rest.
welcome_manager = Admins: ☀️ posts one quick question here each day. I post nothing else unless you ask.
# The label of 🤖.
welcome_play = Play Connect Four
help_connect_four =
    `/connect4` challenges a friend, anyone here, or the computer.
    After a game, press 🔍 to see which move decided it.
help_simon =
    Each level adds one color.
    Tap all the colors in order, from the first.
    `/simon` has two more modes.
    Replay shows all the colors each time. In Reverse, you tap them backwards.
help_tune_sleuth =
    Listen to a tune.
    Tap its notes on the grid, from left to right.
    Higher notes go higher up.
    ✔️ checks your notes, and 🔊 plays the tune slowly.
    `/tunesleuth` also has a harder mode, and practice.
help_puzzle = `/puzzle`: find the winning move in one puzzle after another, each a little harder. You can skip once. One mistake ends your run.
help_party = `/party`: up to 50 people answer the same question at once. The quicker a right answer, the more it scores.
help_tournament = `/tournament`: Connect Four for up to 64 people. I choose the opponents, post the boards and keep the score.
help_tournament_button = Tournament
help_training = `/train` asks ten quick questions about one game, in private. They match your level, and each mistake is explained. Start here if a game feels too hard.
help_dare = `/dare` is for friends who aren't online together. Everyone plays the same Simon, tune, quiz or puzzles in private, once. After a day, the best result wins.
help_compose = `/compose` lets you write a tune and choose its sound. Then post it, and see who can find its notes.
help_daily_title = Daily puzzles
help_daily =
    `/daily` has a tune and a Connect Four puzzle, the same for everyone. Monday is easiest, and Saturday hardest.
    Solve either to keep up your 🔥 streak. One missed day in seven is forgiven.
    The ❓ question of the day takes one tap, and earns 1 ⭐ if you're right.
help_stars_title = Stars and your week
help_stars =
    Daily puzzle: 1 ⭐ for trying, or 3 for solving it.
    Other games: 1 ⭐, or 2 for a win. These give at most 6 a day.
    `/leaderboard` shows this week's stars. The most in a month makes you the champion.
help_every_game_title = In every game
help_every_game =
    🏳️ gives up, after asking, and 🔁 plays again. `/games` finds a game that has scrolled away.
    `/preferences` swaps colors for shapes.
help_data_title = Your data
help_data = I store your Discord ID and display name, and your games, results, levels, reminders and preferences. I can't read your messages.
    `/forget-me` erases all of this. A server's admins can download its results with `/scores export`.
# `parlor init` puts this on the bot's profile. It may have 400 characters.
application_description = Connect Four, Simon and Tune Sleuth, with daily puzzles and leaderboards. Type /help to play.
# `parlor doctor --channel` posts these, and then deletes them.
sample_title = A test message from parlor
sample_picture = This should show a podium.
sample_replay = This board should move.
