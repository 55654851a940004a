tune_sleuth = Tondetektiv
tune_sleuth_melody = Tondetektiv (Melodie)
tune_mode_classic = Klassisch
tune_mode_melody = Melodie
tune_choose = Hör eine Melodie und bau sie nach. Wähle einen Modus:
tune_about_melody = 🎵 **Melodie** hat echte Melodien und markiert deine Fehler. Fang hier an.
tune_about_classic = 🎲 **Klassisch** hat zufällige Töne und markiert nichts. Das ist schwerer.

tune_letter =
    { $semitone ->
       *[0] C
        [1] Cis
        [2] D
        [3] Dis
        [4] E
        [5] F
        [6] Fis
        [7] G
        [8] Gis
        [9] A
        [10] Ais
        [11] H
    }
tune_other_letters =
    { $semitone ->
       *[0] C
        [1] C♯ Des D♭
        [2] D
        [3] D♯ Es E♭
        [4] E
        [5] F
        [6] F♯ Ges G♭
        [7] G
        [8] G♯ As A♭
        [9] A
        [10] A♯ B B♭
        [11] H
    }
tune_melody_row =
    { "movable" ->
       *[movable] { $movable }
        [fixed] { $fixed }
    }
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
        [7] so
        [9] la
        [11] ti
    }
tune_word_sharp = Kreuz
tune_word_flat = flat

tune_level = **Level { $level }** von { $levels } · { $player }
tune_level_practice = **Level { $level }** · Übung · { $player }
tune_now_play = 👉 Spiel **tune** ab und tippe die Töne.
tune_now_first_note = 👉 Spiel **tune** ab. Start: Spalte { $column }.
tune_now_note = 👉 Tippe den nächsten Ton.
tune_now_note_or_rest = 👉 Nächster Ton. Pausen bleiben leer.
tune_now_turn_page = 👉 Drück { $arrow } für die anderen Spalten.
tune_now_check = 👉 Drück ✔️, um deine Töne zu prüfen.
tune_now_fix = 👉 Korrigiere die Spalten mit { $wrong }.
tune_now_no_match = 👉 Passt noch nicht. Vergleiche mit 🎧.
tune_now_compare = 👉 Vergleiche **your-notes** mit **tune**.
tune_tools = 🎧 Deine Töne · 🔊 Hilfe
tune_first_note = Der erste Ton steht in Spalte { $column }.
tune_rows = **Tonleiter**: { $names }
tune_too_low = Zu tief? 🔊 spielt es höher.
tune_checked_as_it_changes = Dein Brett wird laufend geprüft.
tune_checks_left =
    { $left ->
        [one] Noch **1 Fehlversuch** bis zum Ende.
       *[other] Noch **{ $left } Fehlversuche** bis zum Ende.
    }
tune_cleared = 🎉 **Level { $level } geschafft!**
tune_was_known = 🎶 Das war **{ $title }**.
tune_cleared_at_once = 🎉 **Level { $level } geschafft!** +1 Versuch
tune_check_unfinished = Die Melodie hat { $notes } Töne, dein Brett hat { $placed }. Es wurde kein Versuch verbraucht.
tune_check_unchanged = Dein Brett ist wie beim letzten Versuch. Es wurde kein Versuch verbraucht.

tune_listen = Langsam anhören
tune_listen_level = Langsam anhören · Level { $level }
tune_listen_files = Die Datei **tune** ist die Melodie, **scale** ist der Ton jeder Reihe. Wenn du nichts hörst, drück 📱.
tune_rules = Links nach rechts. Oben klingt höher. Ein stiller Schlag (eine Pause) ist eine leere Spalte.
tune_rule_checks = ✔️ markiert jede Spalte als richtig oder falsch.
tune_listen_raised =
    { $octaves ->
        [one] Alles klingt eine Oktave höher, für kleine Lautsprecher.
       *[other] Alles klingt { $octaves } Oktaven höher, für kleine Lautsprecher.
    }
tune_voice_message = Sprachnachricht
tune_hint_button = Tipp (noch { $left })
tune_hint_rest = 💡 Spalte { $column } ist eine **Pause**.
tune_hint_row = 💡 Spalte { $column } ist **Reihe { $row }** von unten ({ $name }).
tune_hint_higher = 💡 Spalte { $column } ist **höher**.
tune_hint_lower = 💡 Spalte { $column } ist **tiefer**.
tune_hint_right = 💡 Alle Spalten stimmen. Drück ✔️.
tune_run_is_over = Dieser Lauf ist vorbei. `/tunesleuth` startet einen neuen.

tune_form_title = Alle { $columns } Spalten eintippen
tune_form_label = Reihen 1 bis 5, Punkt für Pause: 13.2
tune_form_example = Zum Beispiel 13.2 oder { $names }
tune_typed_nothing = Du hast nichts eingegeben, dein Brett bleibt also, wie es war.
tune_typed_symbol = „{ $symbol }“ gibt es auf diesem Brett nicht. Nimm 1 bis 5 oder den Namen einer Reihe, und einen Punkt für eine Pause.
tune_typed_count = Du hast { $found } Töne und Punkte eingegeben. Auf dieses Brett passen { $columns }.

tune_won = 🏆 **{ $player }** hat jede Melodie gefunden!
tune_practice_done = 🎉 **{ $player }** hat das letzte Level geschafft!
tune_stopped = 🏳️ **{ $player }** hat bei Level { $level } aufgehört.
tune_idled = ⌛ **{ $player }** hat Level { $level } einen Tag liegen lassen, darum ist der Lauf vorbei.
tune_out_of_checks = 💥 **{ $player }** hat bei Level { $level } keine Versuche mehr.
tune_practice_unranked = Übungen werden nicht gewertet.
tune_own_board = { $rows } dein Brett
tune_answer = { $rows } die Melodie
tune_roll_key = Balken: die Melodie. Punkte: deine Töne.
tune_try_melody = Melodie probieren

daily_tune = Melodie des Tages
daily_tune_checks_left =
    { $left ->
        [one] Noch **1 Versuch**.
       *[other] Noch **{ $left } Versuche**.
    }
daily_tune_solved = 🏆 **{ $player }** hat die Melodie mit { $used } von { $checks } Versuchen gefunden.
daily_tune_failed = Diese Melodie hast du nicht erraten. Viel Glück bei der nächsten!
daily_tune_shared_solved = 🏆 **{ $player }** hat die Melodie mit { $used } von { $checks } Versuchen gelöst.
daily_tune_shared_failed = **{ $player }** hat die Melodie mit { $used } von { $checks } Versuchen nicht gefunden. Und du?
