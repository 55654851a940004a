### Parties and tournaments. $when is like "in 20 seconds" or "at 14:30".

event_join = Join
# The people in a lobby.
event_entrants = **Players ({ $count }):** { $names }
event_is_full = Sorry, there is no room left. At most { $players } people can play.
# Shown for both a party and a tournament.
event_is_running = This channel already has a game like this running. Join it, or use another channel.
# Opens the results of a party or tournament that its host or a moderator ended.
event_called_off = 🏳️ It was ended early, so nobody wins and it doesn't count.
event_my_rank = My rank
event_rank = You are **#{ $rank }** of { $players }. Your score: { $score }
host_or_moderator_only = Only this game's host, or a moderator, can do that.
quit_event_question = End this game now for everyone? Nobody gets a win or a title from it.
# Follows the question whether to give up a party or a tournament.
cost_of_event = You leave, and the others keep playing.
podium_winner = 🏆 **{ $player }** · { $score }
# Describes a picture to a screen reader.
podium_alt = A podium with a cup. The scores, from first place down: { $scores }

## Party

party = Party
party_mix = Mix
party_title = Party · { $games } · { $rounds } rounds
party_pitch = Everyone gets the same question. Be right, and be quick!
party_waits = Press ✋ to join. { $host } presses ▶️ to start.
party_starts = ⏳ It starts { $when }, or when { $host } presses ▶️. Press ✋ to join.
party_host_starts = Only the host can start early. With 2 or more players, the party starts when its timer ends.
party_preparing = ⏳ Here comes the next round…
party_round = Round { $round } of { $rounds } · { $game }
# Above the last round's question.
party_double = 🎯 **Double points!**
# $winners is like "Ada 2 · Ben 1".
party_tally = 🎉 Parties won so far: { $winners }
# Under a party's results.
party_stars = 📊 shows your ⭐ and your place this week.
party_time = ⏳ Answers close { $when }
party_nobody_yet = Anyone can answer once.
# A private reply to a second answer in one round.
party_already_answered = You have already answered in this round. Your first answer counts.
party_answered = **{ $count } answered.** Latest: { $player }
party_right = Right answers: **{ $right }** of { $answers }
party_over = Party · Results
party_deserted = ⌛ Everyone stopped answering, so the party ended.
party_left = Everyone left, so the party ended.
party_not_started = ⌛ The party didn't start in time, so it expired.
# Under a party's results.
party_uncounted = This party doesn't count for the leaderboard. That needs { $players } players and { $rounds } rounds.
# Under a party's results, when the winner has had three wins today.
party_win_capped = This win doesn't count for { $player }, since only 3 party wins count each day.
# An award for the most points in one round.
party_award_quickest = ⚡ Quick answer: { $player }, with { $points } points in one round
# An award.
party_award_streak = 🔥 On fire: { $player }, with { $count } right answers in a row
# An award for the most points in the last rounds.
party_award_finish = 🚀 Strong finish: { $player }, with { $points } points in the last { $rounds } rounds
party_not_in = You aren't in this party. Answer a round to join it.
party_behind = { $points ->
    [one] You are 1 point behind { $player }.
   *[other] You are { $points } points behind { $player }.
}

## Tournament

tournament = Connect Four tournament
tournament_title = 🏆 Tournament winner
tournament_arena = Arena
# The Swiss system of pairing, not the country or its people.
tournament_swiss = Swiss
starts_in_ten_minutes = In 10 minutes
starts_in_an_hour = In 1 hour
starts_in_a_day = In 1 day
tournament_rounds_are_for_swiss = An Arena has no `rounds`: it lasts for `minutes`. To play rounds, choose the Swiss `format`.
tournament_minutes_are_for_arena = A Swiss tournament has `rounds`, not `minutes`. To play for a set time, choose the Arena `format`.
tournament_heading = Connect Four · { $format }
tournament_arena_rules = Play as many games as you can in **{ $minutes } minutes**. Win: 2 points. Draw: 1 point. Win twice in a row for double points 🔥.
tournament_swiss_rules = **Up to { $rounds } rounds**, each against someone near your score. A small group plays fewer. A win is 1 point and a draw is ½.
tournament_swiss_rules_open = You play a few rounds, each against someone with a score like yours. Win: 1 point. Draw: ½ point.
# $clock is a length of time, such as "30 seconds".
tournament_clock = You have { $clock } for each move. I ping you when each game starts.
event_nobody_yet = Nobody has joined yet.
tournament_waits = Press ✋ to join. { $host } presses ▶️ to start.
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
tournament_closing = ⌛ Time is up. The last games are finishing.
tournament_more = … and { $count } more. 🎮 shows your rank.
# Under the standings.
tournament_removed = 🛠️ Removed ({ $count }): { $names }
tournament_tie_break = *The number in brackets breaks ties. It is higher if you beat stronger players.*
# Under the final standings.
tournament_no_title = This doesn't count as a title. That needs { $players } people who each played a full game.
# Under the final standings.
tournament_no_title_for_remover = Nobody gets the title, because the player in first place removed a rival.
tournament_exhausted = The tournament ended early, because no new pairs of players were left.
# Shown for both a party and a tournament.
event_too_few = Fewer than two people joined, so the game didn't start.
# In place of a scheduled event's lobby.
event_missed = ⌛ I was offline when this event should have started, so it is canceled. Sorry!
tournament_lapsed = ⌛ Nobody started the tournament within an hour, so it was canceled.
# Opens the results of a tournament that could not go on.
tournament_unpostable = I couldn't post games for 10 minutes, so the tournament ended and doesn't count. I need **Send Messages** and **Embed Links** here.
# Above the standings, while the bot lacks a permission.
tournament_cannot_post = ⏸️ Pairing is paused, because I can't post games. Give me **Send Messages** and **Embed Links** here, or the tournament ends { $when }.
tournament_is_over = This tournament is over.
tournament_not_in = You aren't in this tournament. While it runs, ✋ joins it.
tournament_was_removed = You were removed from this tournament.
tournament_board = Your game with **{ $opponent }**: { $link }
tournament_board_coming = Your game with **{ $opponent }** is about to be posted. Your clock isn't running yet.
tournament_paused = ⏸️ You are taking a break. Press ✋ to get games again.
tournament_between_games = I'll ping you for your next game.
# In a player's private rank.
tournament_no_more_games = You have no more games. The results come when the last game ends.
tournament_bye = Your score includes 1 point for a round with no opponent.
tournament_remove = Remove a player
# A private refusal of 🛠️.
tournament_host_is_playing = You are playing in this tournament, so only a moderator can remove a player now.
tournament_remove_question = Remove **{ $player }** from this tournament? They can't join it again.
# Under the question, if that player has at least the remover's points.
tournament_remove_rival = If you do, you can't win this tournament's title yourself.
