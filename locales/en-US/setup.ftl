### /setup, and what it has the bot post. Keep the names of options, such as `channel`, in English.

setup_title = Server setup
# Above the settings, after a manager has pressed ☀️ in /help.
setup_dailies_posted = ✅ The daily puzzles now come to this channel. For a weekly party, give `/schedule` a `day` and a `time`.
setup_channel = Daily post and season results: { $channel }
setup_no_channel = There is no daily post. Choose a `channel` to start it.
setup_zone = Days change at midnight in { $zone }. It is { $time } there now.
setup_hour = The daily post comes at { $hour }
setup_next_post = Tomorrow's post comes { $when }.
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
setup_which_zone = I'm not sure which zone “{ $typed }” means. Press the 🕒 that shows your time, or type your time in that option, like `14:30`.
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
# Opens Monday's post.
recap_heading = **Last week's top players**
# The best of those who earned their first star last week.
recap_newcomer = 🌱 Best newcomer: { $player } · { $score }
# Each name below is followed by the tries that the player needed.
bulletin_yesterday = **Who solved yesterday's puzzles**, and in how many tries:
bulletin_more = … and { $count } more.
bulletin_streak =
    { $days ->
        [one] 🔥 This server's streak: **{ $days } day**
       *[other] 🔥 This server's streak: **{ $days } days**
    }
bulletin_today = Solvers today: **{ $count }**. Tap a puzzle to play. Only you will see it.
bulletin_next_event = 📅 Next event: **{ $event }** in { $channel }, { $when }.
bulletin_nobody_today = Nobody has solved today's puzzles yet. Be the first!
# Each name below is followed by the tries that the player needed.
bulletin_table = **Who solved today's puzzles**, and in how many tries:
answers_heading = **The answers for { $date }**
answers_question = Show yesterday's answers? After that you can't play yesterday's puzzles.
answers_show = Show the answers

## The end of a month. $month is like 2026-12.

season_title = 👑 Season { $month }
season_champion = 🏆 **{ $player }** is the champion of the month!
# The first on one game's leaderboard.
season_best = 🥇 { $game }: { $player }
season_new = A new month has started. See `/leaderboard`
# A title in a player's own /stats. It must suit a player of any gender.
champion_title = 👑 Champion
