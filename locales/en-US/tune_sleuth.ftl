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
# One of the tune_now_ lines says what to do next, on one line of a phone. "tune" and "your-notes" are files' names, and stay in English.
tune_now_play = 👉 Play **tune**, then tap its notes.
tune_now_first_note = 👉 Play **tune**. It starts in column { $column }.
tune_now_note = 👉 Tap the next note.
tune_now_note_or_rest = 👉 Tap the next note. Rests stay empty.
# $arrow is a button's emoji.
tune_now_turn_page = 👉 Press { $arrow } for the other columns.
tune_now_check = 👉 Press ✔️ to check your notes.
# $wrong is the mark of a wrong column.
tune_now_fix = 👉 Fix the columns marked { $wrong }.
tune_now_no_match = 👉 No match yet. Press 🎧 to compare.
tune_now_compare = 👉 Play **your-notes**, and compare with **tune**.
# Names two buttons that have no room for a label. It must be short.
tune_tools = 🎧 Your notes · 🔊 Help
# For a tune that begins with a rest. It must fit one line of a phone.
tune_first_note = The first note is in column { $column }.
# The notes of the board's rows, from the bottom up. It must fit one line of a phone.
tune_rows = **Scale**, low to high: { $names }
# About pitch, not volume. It must fit one line of a phone.
tune_too_low = Too low? 🔊 plays it higher.
tune_checked_as_it_changes = Your board is checked as it changes.
tune_checks_left =
    { $left ->
        [one] **1 check** left. A miss ends your run.
       *[other] **{ $left } checks** left. A miss costs one.
    }
tune_cleared = 🎉 **Level { $level } cleared!**
# Names a well-known melody once its first notes have been found. One line of a phone.
tune_was_known = 🎶 That was **{ $title }**.
tune_cleared_at_once = 🎉 **Level { $level } cleared!** +1 check
tune_check_unfinished = The tune has { $notes } notes, and your board has { $placed }. No check was used.
tune_check_unchanged = Your board is the same as at your last check. No check was used.

## 🔊

tune_listen = Listen slowly
tune_listen_level = Listen slowly · Level { $level }
# The words in bold are files' names, and stay in English.
tune_listen_files = Play **tune** for the tune, and **scale** for each row's note. If the files won't play, press 📱.
# On the 🔊 message.
tune_rules = Go left to right. Higher row, higher note. A silent beat (a rest) is an empty column.
tune_rule_checks = ✔️ marks each column as right or wrong.
tune_listen_raised =
    { $octaves ->
        [one] All are raised by an octave, for small speakers.
       *[other] All are raised by { $octaves } octaves, for small speakers.
    }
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
tune_form_label = Rows 1 to 5, dot for a rest: 13.2
tune_form_example = For example 13.2 or { $names }
tune_typed_nothing = Nothing was typed, so your board is as it was.
tune_typed_symbol = “{ $symbol }” isn't on this board. Use 1 to 5 or a row's name, and a dot for a rest.
tune_typed_count = You typed { $found } notes and dots. This board has room for { $columns }.

## The end. $rows is like 13.5

tune_won = 🏆 **{ $player }** solved every tune!
tune_practice_done = 🎉 **{ $player }** finished the last level!
tune_stopped = 🏳️ **{ $player }** stopped at level { $level }.
tune_idled = ⌛ **{ $player }** didn't play level { $level } for a day, so the run ended.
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
        [one] **1 check** left.
       *[other] **{ $left } checks** left.
    }
daily_tune_solved = 🏆 **{ $player }** found the tune in { $used } of { $checks } checks.
# The daily tune, or a dare's tune, when it ends unsolved.
daily_tune_failed = You didn't get this tune. Good luck with the next one!
daily_tune_shared_solved = 🏆 **{ $player }** solved the tune in { $used } of { $checks } checks.
daily_tune_shared_failed = **{ $player }** used { $used } of { $checks } checks and didn't find the tune. Can you?
