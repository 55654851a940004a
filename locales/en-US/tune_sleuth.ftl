### Tune Sleuth.

tune_sleuth = Tune Sleuth
tune_sleuth_help = `/tunesleuth`: hear a two-second tune and rebuild it. Time runs left to right, and higher rows are higher notes. Tap the cells, or type them with ⌨️. 🔊 plays the tune and your board slowly, and has three hints a run. Clear 12 levels to win.

## The board

tune_level = **Level { $level }** of { $levels } · { $player }
tune_level_cleared = **Level { $level }** of { $levels } · { $player } · ✅ { $cleared } cleared
tune_voice =
    { $spacing ->
        [one] { $waveform } · { $meter } · { $hertz } Hz · { $spacing } semitone
       *[other] { $waveform } · { $meter } · { $hertz } Hz · { $spacing } semitones
    }
tune_sine = Sine
tune_triangle = Triangle
tune_square = Square
tune_sawtooth = Sawtooth
tune_how = Play the **tune**, then tap its notes from left to right. The **scale** plays rows 1 to 5.
tune_tools = 🔊 slower, with hints · ⌨️ type it
tune_columns = Columns { $first }–{ $last }
tune_columns_in_view = Buttons: the white columns, **{ $first }–{ $last }**

## 🔊

tune_listen = Listen again
tune_listen_files = The **tune**, your **board** and the **scale**, at half speed.
tune_listen_raised =
    { $octaves ->
        [one] All are raised by { $octaves } octave, for small speakers.
       *[other] All are raised by { $octaves } octaves, for small speakers.
    }
tune_hint_button = Hint ({ $left } left)
tune_hint_rest = 💡 Column { $column } is a **rest**.
tune_hint_note = 💡 Column { $column } has a **note**.
tune_hint_higher = 💡 Column { $column } is **higher**.
tune_hint_lower = 💡 Column { $column } is **lower**.
tune_run_is_over = That run is over. `/tunesleuth` starts another.

## ⌨️. A form's title and label have room for 45 characters.

tune_form_title = Type all { $columns } columns
tune_form_label = 1 to 5 for a row, a dot for a rest
tune_form_example = For example: 13.5
tune_typed = You typed: { $typed }
tune_typed_symbol = “{ $symbol }” isn't a row or a rest. Use 1 to 5 for a row and a dot for a rest.
tune_typed_count = That is { $found } symbols, but this board has { $columns } columns.

## The end

tune_won = 🏆 **{ $player }** found every tune!
tune_stopped = 🏳️ **{ $player }** stopped at level { $level }.
tune_idled = ⌛ **{ $player }** left level { $level } for a day.
tune_answer = The last tune was:

## The daily tune

daily_tune = Daily Tune Sleuth
daily_tune_help = `/daily`: everyone gets the same eight notes each day, and four checks (✔️) to find them.
daily_tune_how =
    { $left ->
        [one] Play the **tune**, tap its eight notes, then press ✔️. A wrong column is marked ⬛. **{ $left } check** left.
       *[other] Play the **tune**, tap its eight notes, then press ✔️. A wrong column is marked ⬛. **{ $left } checks** left.
    }
daily_tune_check = { $marks } check { $number }
daily_tune_solved = 🏆 **{ $player }** found it in { $used } of { $checks } checks.
daily_tune_failed = Not this time. The tune was:
daily_tune_shared_solved = 🏆 **{ $player }** solved it in { $used } of { $checks } checks.
daily_tune_shared_failed = **{ $player }** was stumped after { $used } of { $checks } checks.
