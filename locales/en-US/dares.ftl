### Dares, and composing a tune for one.

# A game that friends play at different times, each in private. Use another word than for a Connect Four challenge.
dare = Dare
dare_title = ⚔️ Dare · { $game }
# In /stats, before the wins and losses in dares between two people.
dare_record = { $game } dares
# Names a player's results at other people's tunes, in /stats and the export.
composed_tunes = Composed tunes
# The label of ⚔️, at the end of a solo run.
dare_others = Dare others
# A choice of /dare: Connect Four puzzles.
puzzles = Puzzles
# One of these three opens a dare's card.
dare_open = **{ $host }** dares everyone here!
dare_direct = **{ $host }** dares **{ $guest }**!
# One of these two opens the card of a dare that has no host.
dare_scheduled = It's time for this server's dare!
dare_in_place_of_event = Only one person joined the event, so it is now a dare for everyone.
# Opens the card of a dare between two that closed with no result.
dare_was_direct = **{ $host }** dared **{ $guest }**.
# $notes is from 3 to 16.
dare_composed = 🎹 **{ $host }** wrote a tune of { $notes } notes. Can you copy it by ear?
# One of these three is the card's second line.
dare_rule_simon = Everyone gets the same colors. The highest level wins.
dare_rule_tune = You can check your notes 4 times. The fewest checks win, and time breaks ties.
dare_rule_puzzles = Everyone gets the same Connect Four puzzles. Solve the most to win.
dare_rule_quiz = Everyone gets the same { $questions } questions. The most right answers win, then the least time.
dare_how = Press ▶️ to play in private. You can play only once.
# The label of ▶️.
dare_play = Play
dare_nobody_yet = Nobody has played yet.
# Under the results so far.
dare_playing = 🎮 Still playing ({ $count }): { $names }
event_more = … and { $count } more. 📊 shows your rank.
# $when is like "on 1/5 at 14:30".
dare_closes = ⏳ The dare closes { $when }.
dare_duel_closes = ⏳ The dare closes when both have played, or { $when }.
# On a duel's card, once the guest has begun.
dare_awaits_host = ⏳ **{ $host }** loses if they haven't played when the dare closes { $when }.
dare_closing = ⌛ The dare has closed. I'm collecting the last results.
# These four are results, after a player's name.
dare_level = **Level { $level }**
dare_solved = **{ $solved } solved**
dare_checks = { $checks ->
    [one] **{ $checks } check** · { $time }
   *[other] **{ $checks } checks** · { $time }
}
dare_not_found = didn't solve it
# These two are results of a Quiz. The second is for one that was ended early.
dare_right = **{ $right } of { $questions }** · { $time }
dare_right_unfinished = **{ $right } right** · unfinished
# One of these four may open a closed dare's card.
dare_nobody_played = ⌛ The dare closed before anyone played it.
dare_only_one = ⌛ Only one person played, so there is no winner.
dare_declined = **{ $guest }** declined the dare.
dare_drawn = 🤝 It's a draw!
dare_won = 🏆 **{ $player }** wins the dare!
dare_never_played = ⌛ { $player } didn't play in time.
dare_nobody_scored = That was a hard one! Nobody scored, so there is no winner.
# These three give the answer, on a closed dare's card.
dare_sequence = The colors were: { $pads }
dare_composer = 🎹 **{ $host }** wrote this tune:
dare_last_puzzle = Nobody got past puzzle { $number }.
# The label of 🔊, and the title of what it opens.
dare_listen = Hear the tune
# Above the leaders, under a finished attempt.
dare_so_far = ⏳ The leaders so far. The dare closes { $when }.
# The label of 🔄, under a finished attempt.
dare_refresh = Update standings
# These two end the private answer to 📊.
dare_unfinished = You haven't finished. Press ▶️ on the dare to go on.
dare_no_result = You have no result in this dare.
# These five are private refusals.
dare_is_closed = This dare has closed. Use `/dare` to start a new one.
dare_is_own_tune = You wrote this tune, so you can't play it. 📊 shows how the others are doing.
dare_is_for_two = This dare is between two other people. Use `/dare` to start your own.
dare_is_full = This dare is full, with { $players } players. Use `/dare` to start another.
dare_sat_out = You erased your data while this dare was open, so you can't play it. You can play any new dare.
dare_has_begun = Someone else has started this dare, so only a moderator can end it now.
# These two are lines of /games.
brief_dare = ⚔️ **{ $game }** dare from { $host }, which closes { $when }
brief_dare_without_host = ⚔️ **{ $game }** dare, which closes { $when }
brief_attempt = ⚔️ Your run in a **{ $game }** dare
# These four say what giving up costs, in /games.
cost_of_attempt = Your run ends, and you keep your score so far.
cost_of_calling_off = The dare ends now, and nobody wins it.
cost_of_duel = It counts as a loss, and your opponent wins the dare.
cost_of_composition = Your tune won't be posted.
# These two open the end of an attempt at a tune.
tune_found = 🎉 **{ $player }** found the tune with check { $used } of { $checks }.
tune_not_found = You didn't find the tune this time. Good try!
# The name of /compose, as a title and on a button.
compose = Compose
# One of these three says what to do next, on one line of a phone.
compose_task = 👉 Tap squares to write a tune.
# "your-notes" is a file's name, and stays in English.
compose_now_listen = 👉 Play **your-notes** to hear your tune.
compose_now_post = 👉 Press 📣 to dare your friends.
# Names three buttons that have no room for a label. It must fit one line of a phone.
compose_tools = 🎧 Your notes · 🔊 Sounds · 📣 Post
compose_listen = Play your tune, and choose how it sounds.
compose_choice = Scale: **{ $scale }** · Sound: **{ $instrument }**
# The labels of three scales, and then of four sounds.
scale_major = Major
scale_minor = Minor
scale_pentatonic = Pentatonic
# The scale of a tune whose typed notes have chosen the rows.
scale_typed = As typed
instrument_chimes = Chimes
instrument_flute = Flute
instrument_arcade = Arcade
instrument_trumpet = Trumpet
# The labels of ✏️, 📣 and 🔁.
compose_edit = Edit
compose_post = Post as a dare
compose_another = New tune
# A private refusal. $notes is 3.
compose_too_short = A tune needs at least { $notes } notes. Tap more squares first.
# The form behind ⌨️. Its title and its label may have 45 characters each.
compose_form_title = Type up to { $columns } notes
compose_form_label = Notes, or 1 to 5. A dot is a rest.
# Use the names that musicians use in your language. The second example has octaves.
compose_form_example = E D C . or G3 C4 E4 F#4
# Private refusals of what a composer has typed.
compose_typed_symbol = “{ $symbol }” isn't a note. Use names such as C, F# or G4, and a dot for a rest.
# $found is 6 or more.
compose_typed_pitches = That tune has { $found } different notes, but the board has only 5 rows. Try a shorter part of it.
compose_typed_span = Those notes are more than two octaves apart. Check the numbers after their names.
compose_posted = 📣 Your tune is posted! Your friends have a day to find it.
compose_dropped = This tune was closed without being posted.
