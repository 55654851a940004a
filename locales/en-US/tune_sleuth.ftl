### Tune Sleuth. Its screens share a phone with two audio players and 25 buttons, so keep lines short.

tune_sleuth = Tune Sleuth
tune_sleuth_melody = Tune Sleuth Melody
tune_mode_classic = Classic
tune_mode_melody = Melody
# Before a game, with a line on each mode.
tune_choose = Hear a tune, and rebuild it. Choose a mode:
tune_about_melody = 🎵 **Melody** has real tunes and marks your mistakes. Start here.
tune_about_classic = 🎲 **Classic** has random notes and marks nothing. It is harder.

## The names of notes, which ⌨️ also reads. $semitone counts from C, or from do.

tune_letter =
    { $semitone ->
       *[0] C
        [1] C♯
        [2] D
        [3] D♯
        [4] E
        [5] F
        [6] F♯
        [7] G
        [8] G♯
        [9] A
        [10] A♯
        [11] B
    }
# Other names that ⌨️ reads for the same notes, with spaces between them.
tune_other_letters =
    { $semitone ->
       *[0] C
        [1] D♭
        [2] D
        [3] E♭
        [4] E
        [5] F
        [6] G♭
        [7] G
        [8] A♭
        [9] A
        [10] B♭
        [11] B
    }
# The name of a row in Melody. Choose "fixed" if do always means C to musicians of this language.
tune_melody_row =
    { "movable" ->
       *[movable] { $movable }
        [fixed] { $fixed }
    }
# The number after a note's name. Choose "french" if middle C is 3 in this language, and not 4.
tune_octave =
    { "scientific" ->
       *[scientific] { $scientific }
        [french] { $french }
    }
tune_syllable =
    { $semitone ->
       *[0] do
        [2] re
        [4] mi
        [5] fa
        [7] sol
        [9] la
        [11] ti
    }
# The words for a raised and a lowered note, which ⌨️ also reads.
tune_word_sharp = sharp
tune_word_flat = flat

## The board

tune_level = **Level { $level }** of { $levels } · { $player }
tune_level_practice = **Level { $level }** · practice · { $player }
# "tune" is a file's name, and stays in English. It must fit one line of a phone.
tune_task_classic = Play the **tune** file, then tap its notes.
# "tune" is a file's name, and stays in English. It must fit one line of a phone.
tune_task_melody = Play the **tune** file. Tap { $notes } notes, then ✔️.
tune_how_notes = Go left to right. Higher row, higher note.
tune_how_rests = For a rest, leave its column empty.
# For a tune that begins with a rest. It must fit one line of a phone.
tune_first_note = The first note is in column { $column }.
# The notes of the board's rows, from the bottom up. It must fit one line of a phone.
tune_rows = **Scale**, low to high: { $names }
# About pitch, not volume. It must fit one line of a phone.
tune_too_low = Notes too low to hear? 🔊 plays them higher.
tune_columns_in_view = ⬅️ ➡️ Columns **{ $first }–{ $last }** of { $columns } · { $placed } filled
tune_one_note_each = Put one note in each column.
# It must fit one line of a phone.
tune_tools_classic = Press 🔊 to find slow sound and 💡 hints.
# It must fit one line of a phone.
tune_tools_melody = Press 🔊 to find slow sound, 💡 hints and 🏳️.
# It must fit one line of a phone.
tune_tools_daily = Press 🔊 to find slow sound and 🏳️. No hints.
tune_checked_as_it_changes = Your board is checked as it changes.
# The player's notes are not the tune's. It must fit one line of a phone.
tune_not_yet = No match yet. Press 🔊 to compare.
tune_checks_left =
    { $left ->
        [one] **1 wrong check** ends the run.
       *[other] **{ $left } wrong checks** end the run.
    }
# It must fit one line of a phone.
tune_checks_after_wrong = { $left ->
    [one] Fix the ⬛ columns. **1 check** left.
   *[other] Fix the ⬛ columns. **{ $left } checks** left.
}
tune_cleared = 🎉 **Level { $level } cleared!** Here is a new tune.
# Names a well-known melody once its first notes have been found. One line of a phone.
tune_was_known = 🎶 That was **{ $title }**.
tune_cleared_at_once = 🎉 **Level { $level } cleared!** You earn a check back.
tune_check_unfinished = The tune has { $notes } notes, and your board has { $placed }. No check was used.
tune_check_unchanged = Your board is the same as at your last check. No check was used.

## 🔊

tune_listen = Listen slowly
tune_listen_level = Listen slowly · Level { $level }
# The three words in bold are files' names, and stay in English.
tune_listen_files = Play **tune** for the tune, **board** for your notes, and **scale** for each row's note. If the files won't play, press 📱.
tune_listen_raised =
    { $octaves ->
        [one] All are raised by an octave, for small speakers.
       *[other] All are raised by { $octaves } octaves, for small speakers.
    }
tune_refresh = Refresh
tune_voice_message = Voice message
tune_hint_button = Hint ({ $left } left)
tune_hint_rest = 💡 Column { $column } is a **rest**.
tune_hint_row = 💡 Column { $column } is **row { $row }** from the bottom ({ $name }).
tune_hint_higher = 💡 Column { $column } is **higher**.
tune_hint_lower = 💡 Column { $column } is **lower**.
tune_hint_right = 💡 Every column is right. Press ✔️.
tune_run_is_over = That run is over. `/tunesleuth` starts another.

## ⌨️. A form's title and label have room for 45 characters.

tune_form_title = Type all { $columns } columns
tune_form_label = 1 to 5; a dot is a rest. Like: 132.
tune_form_example = For example 132. or { $names }
tune_typed_nothing = Nothing was typed, so your board is as it was.
tune_typed_symbol = “{ $symbol }” isn't on this board. Use 1 to 5 or a row's name, and a dot for a rest.
tune_typed_count = That is { $found } notes and rests, but this board has { $columns } columns. Each dot counts, and so does any text that the form opened with.

## The end. $rows is like 13.5

tune_won = 🏆 **{ $player }** solved every tune!
tune_practice_done = 🎉 **{ $player }** finished the last level!
tune_stopped = 🏳️ **{ $player }** stopped at level { $level }.
tune_idled = ⌛ **{ $player }** didn't play level { $level } for a day, so the game ended.
tune_out_of_checks = 💥 **{ $player }** ran out of checks at level { $level }.
tune_practice_unranked = Practice isn't ranked.
tune_own_board = { $rows } your board
tune_answer = { $rows } the tune
# Explains a picture, on one line of a phone, and describes it to a screen reader.
tune_roll_key = The bars are the tune. The dots are yours.
tune_try_melody = Try Melody

## The daily tune

daily_tune = Daily Tune Sleuth
daily_tune_checks_left =
    { $left ->
        [one] **1 check** left. ⬛ marks a wrong column.
       *[other] **{ $left } checks** left. ⬛ marks a wrong column.
    }
daily_tune_solved = 🏆 **{ $player }** found the tune in { $used } of { $checks } checks.
# The daily tune, or a dare's tune, when it ends unsolved.
daily_tune_failed = You didn't get this tune. Good luck with the next one!
daily_tune_shared_solved = 🏆 **{ $player }** solved the tune in { $used } of { $checks } checks.
daily_tune_shared_failed = **{ $player }** used { $used } of { $checks } checks and didn't find the tune. Can you?
