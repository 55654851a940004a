tune_sleuth = Detective musical
tune_sleuth_melody = Detective musical (Melodía)
tune_mode_classic = Clásico
tune_mode_melody = Melodía
tune_choose = Escucha una melodía y reconstrúyela. Elige un modo:
tune_about_melody = 🎵 **Melodía** tiene tonadas de verdad y marca tus fallos. Empieza aquí.
tune_about_classic = 🎲 **Clásico** tiene notas al azar y no marca nada. Es más difícil.

tune_letter =
    { $semitone ->
       *[0] Do
        [1] Do♯
        [2] Re
        [3] Re♯
        [4] Mi
        [5] Fa
        [6] Fa♯
        [7] Sol
        [8] Sol♯
        [9] La
        [10] La♯
        [11] Si
    }
tune_other_letters =
    { $semitone ->
       *[0] Do
        [1] Re♭
        [2] Re
        [3] Mi♭
        [4] Mi
        [5] Fa
        [6] Sol♭
        [7] Sol
        [8] La♭
        [9] La
        [10] Si♭
        [11] Si
    }
tune_melody_row =
    { "fixed" ->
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
        [7] sol
        [9] la
        [11] si
    }
tune_word_sharp = sostenido
tune_word_flat = bemol

tune_level = **Nivel { $level }** de { $levels } · { $player }
tune_level_practice = **Nivel { $level }** · práctica · { $player }
tune_now_play = 👉 Escucha **tune** y toca sus notas.
tune_now_first_note = 👉 Escucha **tune**. Empieza en la columna { $column }.
tune_now_note = 👉 Toca la siguiente nota.
tune_now_note_or_rest = 👉 Siguiente nota. Los silencios van vacíos.
tune_now_turn_page = 👉 Pulsa { $arrow } para ver otras columnas.
tune_now_check = 👉 Pulsa ✔️ para comprobar tus notas.
tune_now_fix = 👉 Corrige las columnas con { $wrong }.
tune_now_no_match = 👉 Aún no coincide. Compara con 🎧.
tune_now_compare = 👉 Escucha **your-notes** y compara con **tune**.
tune_tools = 🎧 Tus notas · 🔊 Ayuda
tune_first_note = La primera nota va en la columna { $column }.
tune_rows = **Escala**: { $names }
tune_too_low = ¿Muy grave? 🔊 la toca más aguda.
tune_checked_as_it_changes = Tu tablero se comprueba solo.
tune_checks_left =
    { $left ->
        [one] Con **1 fallo** más se acaba.
       *[other] Con **{ $left } fallos** más se acaba.
    }
tune_cleared = 🎉 **¡Nivel { $level } superado!**
tune_was_known = 🎶 Era **{ $title }**.
tune_cleared_at_once = 🎉 **¡Nivel { $level } superado!** +1 intento
tune_check_unfinished = La melodía tiene { $notes } notas y tu tablero { $placed }. No se gastó ningún intento.
tune_check_unchanged = Tu tablero está igual que en el último intento. No se gastó ninguno.

tune_listen = Escuchar despacio
tune_listen_level = Escuchar despacio · Nivel { $level }
tune_listen_files = El audio **tune** es la melodía y **scale** es la nota de cada fila. Si no suenan, pulsa 📱.
tune_rules = De izquierda a derecha. Arriba, más agudo. Un tiempo sin sonido (un silencio) es una columna vacía.
tune_rule_checks = ✔️ marca cada columna como correcta o errónea.
tune_listen_raised =
    { $octaves ->
        [one] Todo suena una octava más alto, para altavoces pequeños.
       *[other] Todo suena { $octaves } octavas más alto, para altavoces pequeños.
    }
tune_voice_message = Mensaje de voz
tune_hint_button = Pista ({ $left })
tune_hint_rest = 💡 La columna { $column } es un **silencio**.
tune_hint_row = 💡 La columna { $column } es la **fila { $row }** desde abajo ({ $name }).
tune_hint_higher = 💡 La columna { $column } es **más aguda**.
tune_hint_lower = 💡 La columna { $column } es **más grave**.
tune_hint_right = 💡 Todas las columnas están bien. Pulsa ✔️.
tune_run_is_over = Esa partida ya terminó. Empieza otra con `/tunesleuth`.

tune_form_title = Escribe las { $columns } columnas
tune_form_label = Filas del 1 al 5, punto = silencio: 13.2
tune_form_example = Por ejemplo, 13.2 o { $names }
tune_typed_nothing = No escribiste nada, así que tu tablero sigue igual.
tune_typed_symbol = «{ $symbol }» no está en este tablero. Usa del 1 al 5 o el nombre de una fila, y un punto para un silencio.
tune_typed_count = Escribiste { $found } notas y puntos. En este tablero caben { $columns }.

tune_won = 🏆 ¡**{ $player }** encontró todas las melodías!
tune_practice_done = 🎉 ¡**{ $player }** superó el último nivel!
tune_stopped = 🏳️ **{ $player }** lo dejó en el nivel { $level }.
tune_idled = ⌛ **{ $player }** dejó el nivel { $level } un día sin tocar, así que la partida terminó.
tune_out_of_checks = 💥 **{ $player }** se quedó sin intentos en el nivel { $level }.
tune_practice_unranked = La práctica no puntúa.
tune_own_board = { $rows } tu tablero
tune_answer = { $rows } la melodía
tune_roll_key = Barras: la melodía. Puntos: tus notas.
tune_try_melody = Probar Melodía

daily_tune = Melodía del día
daily_tune_checks_left =
    { $left ->
        [one] Queda **1 intento**.
       *[other] Quedan **{ $left } intentos**.
    }
daily_tune_solved = 🏆 **{ $player }** encontró la melodía en { $used } de { $checks } intentos.
daily_tune_failed = No sacaste esta melodía. ¡Suerte con la próxima!
daily_tune_shared_solved = 🏆 **{ $player }** resolvió la melodía en { $used } de { $checks } intentos.
daily_tune_shared_failed = **{ $player }** usó { $used } de { $checks } intentos y no encontró la melodía. ¿Puedes tú?
