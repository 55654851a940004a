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

simon_ready = **{ $player }**, pulsa ▶️ cuando quieras.
simon_rule_one_new = Cada nivel enciende un color nuevo.
simon_rule_all = Cada nivel muestra un color más.
simon_rule_forwards = Márcalos todos, desde el primero.
simon_rule_backwards = Márcalos todos, desde el último.

simon_level = **Nivel { $level }** · { $player }
simon_cue = 💡 { $pad } **{ $colour }**
simon_cue_again = 💡 { $pad } **{ $colour } otra vez** ×{ $times }
simon_progress = { $done } de { $total }
simon_watch = Mira: { $progress }
simon_watch_again = Hubo un corte, otra vez: { $progress }
simon_enter = Desde el principio: { $progress }
simon_enter_reverse = Desde el final: { $progress }
simon_pressed = ✓ { $pad } { $colour }
simon_cleared = ✓ Nivel { $level } superado
simon_locked = Los botones se activan al final
simon_your_turn = Te toca

simon_missed = 💥 Era { $pad } { $colour }.
simon_stopped = 🏳️ **{ $player }** lo dejó.
simon_idled = ⌛ Pasaron diez minutos sin jugar.
simon_unscored = No se pulsó nada, así que no puntúa.
