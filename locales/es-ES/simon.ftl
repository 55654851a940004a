simon = Simón
simon_flash = Destello
simon_replay = Repetición
simon_reverse = Inverso
simon_title = Simón · { $mode }
simon_leaderboard = Simón { $mode }

pad_red = Rojo
pad_yellow = Amarillo
pad_green = Verde
pad_purple = Morado

simon_ready = **{ $player }**, empieza con ▶️.
simon_rule_one_new = Cada nivel muestra un color nuevo.
simon_rule_all = Cada nivel muestra un color más.
simon_rule_forwards = Márcalos todos, desde el primero.
simon_rule_backwards = Márcalos todos, desde el último.
simon_rule_mistake = Un color equivocado acaba la partida.
simon_rule_keyboard = ¿Va lento? Escribe el nivel con ⌨️.

simon_level = **Nivel { $level }** · { $player }
simon_cue = 💡 { $pad } **{ $colour }**
simon_cue_again = 💡 { $pad } **{ $colour } otra vez** ×{ $times }
simon_progress = { $done } de { $total }
simon_watch = Mira: { $progress }
simon_watch_again = Te los muestro otra vez: { $progress }
simon_enter = Desde el principio: { $progress }
simon_enter_reverse = ⏪ Desde el final: { $progress }
simon_pressed = ✓ { $pad } { $colour }
simon_cleared = ✓ Nivel { $level } superado
simon_locked = Los botones se activan al final
simon_your_turn = Te toca
simon_dropped = 🐢 Se perdió un toque. ¡Sigues en juego!
simon_slow_down = Toca más despacio o usa ⌨️.
simon_enter_again = Pulsa ▶️ para repetir este nivel.
simon_type = Escribir
simon_form_forwards = Nivel { $level }, desde el primer color
simon_form_backwards = Nivel { $level }, desde el último color
simon_form_label = 1 🔴, 2 🟡, 3 🟢, 4 🟣 o sus nombres
simon_form_example = Por ejemplo, 132 o { $names }
simon_typed_unknown = No sé qué color es «{ $word }». Usa 1 🔴, 2 🟡, 3 🟢, 4 🟣 o el nombre entero del color. Sigues en juego.
simon_typed_count = Colores de este nivel: { $level }. Escribiste { $found }. Inténtalo otra vez.

simon_missed = 💥 El siguiente color era { $pad } { $colour }.
simon_stopped = 🏳️ **{ $player }** lo dejó.
simon_idled = ⌛ 10 minutos sin toques. Fin del juego.
simon_unscored = No se pulsó ningún botón.
