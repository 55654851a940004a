### The answers to commands that start no game.

## /games

games_title = Your open games
# /games, when the player has nothing open.
games_none = You have no open games here. Use `/help` to start one.
games_buttons = Press 📌 to bring a game here, or 🏳️ to give it up.
games_not_posted = not posted
games_private = private
games_history = Finished games
games_back = Open games
history_title = Your finished games of Connect Four
# The list of finished games, when it is empty.
history_none = You haven't finished a game here yet. Start one with `/connect4`.
brief_run = **{ $game }** at level { $level }
# Follows the question whether to give up a solo game.
cost_of_run = Your run ends, and you keep your score so far.
give_up = Give up
give_up_question = Give up this game?
# Under the question, when it is asked a second time.
cost_has_changed = ⚠️ The game changed after I asked, so I'm asking again.

## /preferences and /forget-me

preferences_title = Preferences
# A choice in /preferences. The other is "Shapes".
discs_colours = Colors
discs_shapes = Shapes
preferences_discs = Discs: **{ $choice }** { $discs }
preferences_note = A board shows shapes if either player chose them. Your open games change at the next move.
forget = Forget me
forget_question = Give up your open games, and erase your name, results, ratings, levels and streaks in **every server**? This can't be undone.
forget_sitting_out = You also can't play the dares and daily puzzles that are open now.
forgotten_title = Forgotten
forgotten = Your name, games and results are erased. For 30 days I keep a coded ID, so that restoring a backup erases you again. Messages in channels stay.
forgotten_bars_stay = If someone has barred or blocked you, that stays too, as a coded ID.
cancelled_title = Canceled
cancelled = Nothing was changed.

## /scores

managers_only = You need the **Manage Server** permission for that.
# Above one of several files of exported results.
export_part = This is file { $part }. More files follow.
export_done =
    { $results ->
        [one] { $results } result
       *[other] { $results } results
    } in { $files ->
        [one] { $files } file.
       *[other] { $files } files.
    }
remove = Remove player
remove_whom = Give either a `player`, or the `name` of one who has left.
remove_nobody = Nobody called “{ $name }” has played here. `/scores export` lists every name and id.
remove_several = Several players have that name. Give one of their ids as the `name`: { $ids }.
remove_nothing = **{ $player }** has no results in this server, so there is nothing to remove.
remove_question = Erase every result of **{ $player }** in this server? Opponents keep theirs. This can't be undone.
removed_title = Player removed
removed = That player is no longer on this server's leaderboards.
removed_may_return = They come back if they play again. To keep their name off for good, use `/moderate`.
reset = Reset leaderboard
reset_question = Erase every **{ $game }** result in this server? This can't be undone. To keep a copy, use `/scores export` first.
# Under the question, for the daily streaks.
reset_streaks_return = A streak belongs to its player, so it shows here again after their next solve here.
reset_done_title = Leaderboard reset
reset_done = The **{ $game }** leaderboard is now empty.
