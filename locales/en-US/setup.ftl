### /setup, and what it has the bot post. Keep the names of options, such as `channel`, in English.

setup_title = Server setup
# The private answer to ☀️.
first_steps_title = ✅ The daily post is on
first_steps_post = It comes to { $channel } at { $hour } each day.
first_steps_no_dare = Add a weekly dare for Fridays at 18:00. Everyone gets a day to play it.
# These four are labels of buttons. The first two are also titles.
first_steps_channel = Change the channel
first_steps_zone = Set the time zone
first_steps_dare = Add a weekly dare
first_steps_all_settings = All settings
first_steps_which_channel = Which channel should get the daily post? For a private one, use `/setup`.
first_steps_channel_refused = ⚠️ I can't post in { $channel }. Give me **View Channel**, **Send Messages** and **Embed Links** there, or choose another.
# Above 24 buttons, from 0 to 23.
first_steps_which_hour = What hour is it where you are? For 2:40 in the afternoon, press 14.
first_steps_which_city = Which of these cities has the same time as you, all year?
setup_channel = Daily post and monthly results: { $channel }
setup_no_channel = There is no daily post. Choose a `channel` to start it.
setup_zone = Days change at midnight in { $zone }. It is { $time } there now.
setup_hour = The daily post comes at { $hour }
setup_next_post = Tomorrow's post comes { $when }.
# Each figure in brackets is for the 7 days before.
setup_activity = 📈 Last 7 days (and the 7 before): players **{ $players }** ({ $players_before }), games **{ $games }** ({ $games_before })
setup_language = Language: { $language }
setup_no_language = No `language` is set, so each game uses the server's language or its player's.
setup_champion = The month's champion gets { $role }
setup_no_champion = The month's `champion` gets no role.
setup_tidy = `tidy` is on: solo games and scores are private outside the daily post's channel, and canceled games are deleted.
setup_not_tidy = `tidy` is off: games and scores stay visible in every channel.
setup_only_in = Public games begin only in { $channel }
# Under the switches.
setup_no_only_in = `only_in` keeps public games to one channel.
setup_only_in_gone = The channel for `only_in` has been deleted, so no public game can begin. Choose another, or press 🚪.
setup_switched_off = 🎛️ Turned off: { $features }
setup_how = To change a setting, use `/setup` with that option.
setup_unset = Off
setup_make_role = Make a champion's role
setup_warning = ⚠️ { $warning }
# These two open the screen. The other options have been saved.
setup_zone_refused = ❌ The `timezone` wasn't saved. { $reason }
setup_champion_refused = ❌ The `champion` wasn't saved. { $reason }
setup_unknown_zone = I don't know “{ $typed }”. In that option, type the time on your clock now, like `14:30`, and pick a zone from the list.
setup_which_zone = I'm not sure which zone “{ $typed }” means. Press the 🕒 that shows your time, or pick a zone from that option's list.
setup_channel_lacks = I can't post in that channel without { $permissions }.
setup_channel_gone = That channel has been deleted. Choose another `channel`.
setup_channel_refused = My last post there was refused. I need **View Channel**, **Send Messages** and **Embed Links** there.
setup_champion_left = The champion has left the server, so nobody has the role.
setup_role_refused = Discord refused my last change to that role, and I'm trying once more.
role_gone = That role has been deleted. Choose another for the `champion`.
role_unchecked = Discord didn't let me check that role. Try again in a moment.
role_ungivable = Nobody can give that role. Make a new one for the champion.
role_moderates = That role can moderate or mention everyone, at least in one channel, so I won't give it as a prize. Choose another, or let me make one.
role_above_caller = You couldn't give that role yourself. That takes **Manage Roles**, and a higher role.
role_above_bot = I can't give that role. I need **Manage Roles**, and my own role must be above it.
role_opens = That role lets the champion into private channels: { $channels }
role_needs_permission = To make a role, I need **Manage Roles**. Grant it with this link, and then press 👑 again: <{ $link }>
role_no_room = This server has as many roles as Discord allows. Delete one, and then press 👑 again.
role_needs_two_factor = This server lets a bot manage roles only if the person who runs it uses two-factor authentication. Ask them to turn that on.

## The daily post. $date is like 2026-12-25.

bulletin_title = ☀️ Daily puzzles · { $date }
# One of these four goes under the day's question. It counts those who have played it or a daily puzzle.
bulletin_nobody_played = 👥 Nobody has played yet. Be the first!
bulletin_played = 👥 Played today: { $names }
bulletin_played_and_more = 👥 Played today: { $names } and { $count } more
bulletin_played_count = 👥 Players today: **{ $count }**
# The whole server's goal. Each member adds one on each day that they play. $bar is like ▰▰▱▱▱.
goal = 🏁 Weekly goal { $bar } **{ $played }**/{ $target }
goal_reached = 🏁 **Weekly goal reached!** 🎉 { $played }/{ $target }
# Under the count of right answers to the day's question.
goal_rule = 🏁 Each day that you play adds one to this server's weekly goal.
# In the week's first post. $podium is up to three medals, each with a name.
recap_leaders = **Last week:** { $podium }
# The best of those who earned their first star last week.
recap_newcomer = 🌱 Best newcomer: { $player } · { $stars } ⭐
# In its place, whoever gained most stars on the week before.
recap_improved = 📈 Most improved: { $player } · +{ $stars } ⭐
bulletin_more = … and { $count } more.
bulletin_next_event = 📅 **{ $event }** in { $channel } { $when }
# In its place, on one day. $event is Party, Arena, Swiss or Dare.
bulletin_event_resting = 💤 **{ $event }** is paused. Admins can restart it in `/schedule`.
bulletin_nobody_today = Nobody has solved today's puzzles yet. Be the first!
# Each name below is followed by the tries that the player needed.
bulletin_table = **Who solved today's puzzles**, and in how many tries:
answers_heading = **The answers for { $date }**
answers_question = Show yesterday's answers? After that you can't play yesterday's puzzles.
answers_show = Show the answers

## The end of a month. $month is like 2026-12.

season_title = 👑 Results for { $month }
season_champion = 🏆 **{ $player }** is the champion of the month!
# The first on one game's leaderboard.
season_best = 🥇 { $game }: { $player }
season_new = A new month has started. See `/leaderboard`
# A title in a player's own /stats. It must suit a player of any gender.
champion_title = 👑 Champion
