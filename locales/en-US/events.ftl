### Parties and tournaments. $when is like "in 20 seconds" or "at 14:30".

event_join = Join
event_entrants = **{ $count } in:** { $names }
event_is_full = It is full: { $players } can play.
event_is_running = One is running in this channel already. Join it, or start yours in another channel.
# Opens the results of a party or tournament that its host or a moderator ended.
event_called_off = 🏳️ It was ended early, so nobody wins and it doesn't count.
event_my_rank = My rank
event_rank = You are **#{ $rank }** of { $players }. Your score: **{ $score }**
host_or_moderator_only = Only the host or a moderator can do that.
quit_event_question = End it now, for everyone? Nobody gets a win or a title from it.
cost_of_event = You leave it, and it goes on without you.
podium_winner = 🏆 **{ $player }** · { $score }
# Describes a picture to a screen reader.
podium_alt = A podium with a cup. The scores, from first place down: { $scores }

## Party

party = Party
party_mix = Mix
party_title = Party · { $games } · { $rounds } rounds
party_pitch = One question for everyone. Be right, and be quick!
party_waits = Press ✋ to join. { $host } starts it with ▶️.
party_starts = ⏳ It starts { $when }, or when { $host } presses ▶️. Press ✋ to join.
party_host_starts = Only the host can start it early. With two or more in, it starts by itself.
party_preparing = ⏳ Here comes the next round…
party_round = Round { $round } of { $rounds } · { $game }
# Above the last round's question.
party_double = 🎯 **Last round: double points!**
# $winners is like "Ada 2 · Ben 1".
party_tally = 🎉 Parties won so far: { $winners }
# Under a party's results.
party_stars = 📊 shows your ⭐ and your place this week.
party_time = ⏳ Answers close { $when }
party_nobody_yet = Anyone can answer, but only once.
# A private reply to a second answer in one round.
party_already_answered = You have already answered in this round. Your first answer counts.
party_answered = **{ $count } answered.** Last: { $player }
party_right = Right answers: **{ $right }** of { $answers }
party_over = Party · Results
party_deserted = ⌛ Nobody was playing any more.
# Under a party's results.
party_uncounted = This party doesn't count for the leaderboard. That needs { $players } players and { $rounds } rounds.
# Under a party's results, when the winner has had three wins today.
party_win_capped = This win doesn't count for { $player }, since only 3 party wins count each day.
party_award_quickest = ⚡ Lightning: { $player }, with { $points } in one round
party_award_streak = 🔥 On a roll: { $player }, with { $count } right in a row
party_award_finish = 🚀 Big finish: { $player }, with { $points } in the last { $rounds } rounds
party_not_in = You aren't in this party. Answer a round to join it.
party_behind = You are { $points } behind { $player }.

## Tournament

tournament = Connect Four tournament
tournament_title = 🏆 Tournament winner
tournament_arena = Arena
tournament_swiss = Swiss
starts_in_ten_minutes = In 10 minutes
starts_in_an_hour = In 1 hour
starts_in_a_day = In 1 day
tournament_rounds_are_for_swiss = An Arena runs for `minutes`. Choose the Swiss `format` to play `rounds`.
tournament_minutes_are_for_arena = A Swiss has `rounds`. Choose the Arena `format` to play for `minutes`.
tournament_heading = Connect Four · { $format }
tournament_arena_rules = Play as many games as you can in **{ $minutes } minutes**. A win is 2 and a draw 1, doubled 🔥 after two wins in a row.
tournament_swiss_rules = **Up to { $rounds } rounds**, each against someone near your score. A small group plays fewer. A win is 1 point and a draw is ½.
tournament_swiss_rules_open = A few rounds, each against someone near your score. A win is 1 and a draw ½.
tournament_clock = { $clock } a move. I ping you for each game.
event_nobody_yet = Nobody is in yet.
tournament_waits = Press ✋ to join. { $host } starts it with ▶️.
event_starts = Press ✋ to join. It starts { $when }.
tournament_leave = Leave
tournament_pause = Pause
tournament_my_game = My game
tournament_needs_two = It needs at least two players. Press ✋ if you want to play too.
# A private reply to a host who pressed ▶️ and never ✋.
tournament_started_without_you = The tournament has started, but you aren't playing in it. To get games too, press ✋ on its message.
tournament_arena_running = ⏳ Pairing ends { $when }. Games in play: { $games }
tournament_round = **Round { $round }** of { $rounds }. Games in play: { $games }
tournament_break = ⏳ **Round { $round }** starts { $when }.
tournament_closing = ⌛ Time is up, and the last games are being played out.
tournament_more = … and { $count } more. 🎮 shows your rank.
# Under the standings.
tournament_removed = 🛠️ Removed ({ $count }): { $names }
tournament_tie_break = *In brackets: the Sonneborn–Berger tie-break.*
# Under the final standings.
tournament_no_title = This doesn't count as a title. That needs { $players } people who each played a full game.
# Under the final standings.
tournament_no_title_for_remover = Nobody gets the title, because the player in first place removed a rival.
tournament_exhausted = It ended early, since no more games could be paired.
event_too_few = Fewer than two joined, so it didn't start.
# In place of a scheduled event's lobby.
event_missed = ⌛ I was offline when this event should have started, so it is canceled. Sorry!
tournament_lapsed = ⌛ It wasn't started within an hour.
# Opens the results of a tournament that could not go on.
tournament_unpostable = I couldn't post games for 10 minutes, so the tournament ended and doesn't count. I need **Send Messages** and **Embed Links** here.
# Above the standings, while the bot lacks a permission.
tournament_cannot_post = ⏸️ Pairing is paused, because I can't post games. Give me **Send Messages** and **Embed Links** here, or the tournament ends { $when }.
tournament_is_over = This tournament is over.
tournament_not_in = You aren't in this tournament. While it runs, ✋ joins it.
tournament_was_removed = You were removed from this tournament.
tournament_board = Your game with **{ $opponent }**: { $link }
tournament_board_coming = Your game with **{ $opponent }** is about to be posted. Your clock isn't running yet.
tournament_paused = ⏸️ You are paused. Press ✋ to be paired again.
tournament_between_games = I'll ping you for your next game.
# In a player's private rank.
tournament_no_more_games = You have no more games. The results come when the last game ends.
tournament_bye = That includes a point for a round with no opponent.
tournament_remove = Remove a player
# A private refusal of 🛠️.
tournament_host_is_playing = You are playing in this tournament, so only a moderator can remove a player now.
tournament_remove_question = Remove **{ $player }** from this tournament? They can't join it again.
# Under the question, if that player has at least the remover's points.
tournament_remove_rival = If you do, you can't win this tournament's title yourself.
