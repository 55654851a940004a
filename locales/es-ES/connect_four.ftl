connect_four = Cuatro en raya
connect_four_rules = Suelta fichas por turnos y alinea cuatro en fila, columna o diagonal.
connect_four_rules_help = 💡 muestra una buena columna y ↩️ deshace tu jugada. Si usas alguno, la partida no cuenta en tus estadísticas.

level_easy = Fácil
level_medium = Medio
level_hard = Difícil
level_perfect = Perfecto
level_adaptive = Adaptativo
adaptive_skill = Ordenador adaptativo
adaptive_next = En la próxima juego con fuerza { $strength } de { $strengths }.
adaptive_offer = ¿Muy difícil? Pulsa 🤖 y me adaptaré a ti.
computer_player = CPU ({ $level })
computer_record = CPU ({ $level })

colour_red = Rojo
colour_yellow = Amarillo

clock_thirty_seconds = 30 segundos
clock_five_minutes = 5 minutos
clock_hour = 1 hora
clock_day = 1 día

challenge_open = **{ $host }** busca partida. Cualquiera puede aceptar.
challenge_direct = **{ $host }** reta a **{ $guest }**.
challenge_clock = { $clock } por jugada.
challenge_lapses = El reto caduca { $when }.
challenge_accept = Aceptar
challenge_decline = Rechazar
challenge_withdraw = Retirar
challenge_computer = CPU
challenge_withdrawn = **{ $host }** retiró el reto.
challenge_withdrawn_direct = **{ $host }** retiró el reto a **{ $guest }**.
challenge_declined = **{ $guest }** rechazó el reto de **{ $host }**.
challenge_lapsed = El reto de **{ $host }** caducó.
challenge_lapsed_direct = El reto de **{ $host }** a **{ $guest }** caducó.
challenge_day_offer = No había nadie. Pulsa ⏳ para dejarlo abierto un día, con un día por jugada.
challenge_wait_a_day = Esperar un día
challenge_taken = Otra persona aceptó ese reto antes. Lanza el tuyo con `/connect4`.
challenge_is_own = No puedes aceptar tu propio reto.
challenge_is_for_another = Este reto es para otra persona.
challenge_both = Elige un `opponent` o un nivel de `computer`, no ambos.
clock_does_not_apply = Contra la CPU no hay reloj (`clock`), así que tómate tu tiempo.
colour_does_not_apply = `colour` es para jugar contra la CPU. Entre personas, el color se sortea.
private_does_not_apply = `private` solo vale para una partida con `computer`.
challenge_self = No puedes ser tu propio rival. Elige a otra persona o deja esa opción vacía.
challenge_bot = Un bot no puede ser tu rival. Elige a una persona o juega contra mí con 🤖 en `/help`.
challenge_stranger = { $guest } no está en este servidor, así que no puede aceptar.
challenge_cannot_see = { $guest } no ve este canal. Lanza el reto en un canal en común.
challenge_cannot_act = { $guest } no puede participar ahora en este servidor, así que no puede aceptar.
challenge_not_pinged = No mencioné a { $guest }, porque tu último reto ya lo hizo hace menos de 10 minutos.

board_players = { $red_disc } **{ $red }** vs { $yellow_disc } **{ $yellow }**
board_first_move = Elige una columna. Cuatro en línea ganan.
board_last_move = { $player } jugó la columna { $column }.
board_rematch_score = 🔁 Victorias: { $red_disc } **{ $red }** – **{ $yellow }** { $yellow_disc }
board_to_move = { $disc } Le toca a **{ $player }**
board_thinking = { $disc } **{ $player }** está pensando…
board_time = ⏳ El tiempo se acaba { $when }
column_full = La columna { $column } está llena.
hint_wanted = 💡 Pensando…
hint = Pista
take_back = Deshacer
hint_best = 💡 La columna **{ $column }** es la mejor.
hint_unsolved = 💡 ❔ La columna **{ $column }** es segura por ahora.
nothing_to_take_back = No tienes ninguna jugada que deshacer.
coached = *Con ayuda, no cuenta en tus estadísticas.*
practice = *Esto es práctica, así que no cuenta.*
reason_wins = Hace cuatro en línea en { $ring }.
reason_blocks = Impide que { $other } gane en { $ring }.
reason_two_threats = Crea dos amenazas a la vez: { $ring }.
reason_stacked_threats = Amenaza un { $ring } y luego el de encima.
reason_stops_two_threats = Evita dos amenazas de { $other } desde { $ring }.
reason_forces_block = Obliga a { $other } a bloquear en { $ring }.
reason_only_safe = Si no juegas en { $ring }, { $other } gana ya.
reason_threat_for_later = Prepara una victoria futura en { $ring }.
reason_misses_win = Deja pasar la victoria en { $ring }.
reason_misses_block = Deja que { $other } gane en { $ring }.
reason_lets_win_on_top = Deja que { $other } gane encima, en { $ring }.
reason_allows_two_threats = { $other } crea dos amenazas desde { $ring }.
reason_best_play = He comprobado todas las partidas posibles.
reason_lasts = Ninguna columna aguanta mejor 6 jugadas.
reason_forces_win = Gana en { $moves } jugadas, pase lo que pase.
reason_trap = { $other } iba a jugar { $ring } y ganar en { $moves } jugadas.
reason_others_lose = Las demás columnas pierden en { $moves } jugadas.

brief_open_challenge = **Cuatro en raya**: tu reto abierto caduca { $when }
brief_challenge = **Cuatro en raya**: tu reto a { $opponent } caduca { $when }
brief_challenged = **Cuatro en raya**: { $opponent } te reta. Caduca { $when }
brief_your_move = **Cuatro en raya** con { $opponent }: **te toca**, vence { $when }
brief_your_move_untimed = **Cuatro en raya** con { $opponent }: **te toca**
brief_their_move = **Cuatro en raya**: le toca a { $opponent }, vence { $when }
brief_thinking = **Cuatro en raya**: { $opponent } está pensando
brief_won = **Victoria** contra { $opponent } en la jugada { $discs }
brief_lost = **Derrota** contra { $opponent } en la jugada { $discs }
brief_drew = **Empate** con { $opponent }
brief_void = Partida anulada con { $opponent }
brief_helped = { $result }, con ayuda, así que no cuenta
brief_practice = { $result }, de práctica, así que no cuenta
brief_uncounted = { $result }, pero no cuenta
brief_streak =
    { $solved ->
        [one] **Racha de problemas**: { $solved } resuelto
       *[other] **Racha de problemas**: { $solved } resueltos
    }
cost_of_nothing = No pierdes nada: esta partida no cuenta.
cost_of_record = Cuenta como derrota contra la CPU ({ $level }). Tu rating no cambia.
cost_of_pairing = Cuenta como derrota en el torneo y tu rating baja.
cost_of_unrated_pairing = Cuenta como derrota en el torneo. Tu rating no cambia.
cost_of_rating = Cuenta como derrota y tu rating baja.
cost_of_unrated_loss = Cuenta como derrota en tus estadísticas. Aquí las partidas no tienen rating.

end_win = 🏆 { $disc } ¡Gana **{ $player }**!
end_draw = 🤝 Empate: el tablero está lleno.
end_void = Esta partida se anuló, así que nadie gana ni pierde.
end_walkover = **{ $player }** gana la partida del torneo. El rating no cambia.
end_early = *Una partida tan corta no cuenta para la semana ni el mes.*
end_capped = *Solo 3 victorias al día contra una persona cuentan para la semana y el mes.*
end_early_unrated = *Esta partida corta no puntúa.*
end_paired = El mensaje del torneo muestra la clasificación y lo que viene después.
end_paused = ⏸️ { $player } no ha movido y queda en pausa. Para volver, pulsa ✋ en el torneo.
end_gave_up = 🏳️ { $player } se rindió.
end_out_of_time = ⌛ { $player } se quedó sin tiempo.
end_left = ⌛ Nadie movió en un día, así que la partida terminó.
end_unseen = ⌛ El tiempo se acabó antes de que pudiera mostrar a quién le tocaba.
end_rating = { $player }: rating { $rating } ({ $change })
rematch = Revancha
rematch_asked = 🔁 { $player } pide la revancha. La oferta caduca { $when }.
rematch_expired = ⌛ La oferta de revancha ha caducado. 🔁 la pide de nuevo.
rematch_started = La revancha está más abajo.
rematch_with_nobody = Tu rival ya no juega. Empieza otra partida con `/connect4`.

review = Análisis
review_title = Cuatro en raya · Análisis
review_unfinished = Solo se puede analizar una partida terminada.
review_progress = ⏳ He revisado { $done } de { $moves } jugadas.
review_key = Si { $disc } juega ahí: 👍 gana, 🤝 empata, 👎 pierde
review_unsolved = ❔ No pude analizar esa columna a tiempo.
review_decided = **La jugada { $number } decidió la partida.**
review_stopped_winning = **{ $player }** aún podía forzar la victoria.
review_stopped_drawing = **{ $player }** aún podía asegurar el empate.
review_too_deep = Ninguna jugada cambió el resultado después de la { $number }. No pude revisar las anteriores a tiempo.
review_never_turned = { $player } pudo forzar la victoria desde la primera ficha hasta la última.
review_no_mistakes = { $disc } { $player }: no se hallaron errores
review_mistakes =
    { $count ->
        [one] { $disc } { $player }: un error en la jugada { $numbers }
       *[other] { $disc } { $player }: errores en las jugadas { $numbers }
    }
review_end = **La posición final**
review_before = **Jugada { $number }** · { $disc } { $player }
review_move = Aquí se jugó la columna { $column }.
review_lost_win = 💥 Jugó la { $column }, pero la columna **{ $better }** ganaba.
review_lost_draw = 💥 Jugó la { $column }, pero la columna **{ $better }** empataba.
review_lost_sooner = 💥 Jugó la { $column }, pero la **{ $better }** aguantaba más.
review_step_back = ⬅️ recorre la partida hacia atrás.
review_reason = **{ $column }**: { $reason }
review_win_allowed = { $disc } ya puede ganar en { $moves } jugadas o menos.
review_win_missed = { $disc } podía ganar en { $moves } jugadas o menos.
review_win_starts = Esa victoria empieza en la columna **{ $column }**.
review_next_mistake = Siguiente error
review_retry = Jugar con { $disc }
review_share = Compartir
replay_title = Cuatro en raya · Jugada a jugada
replay_button = Ver
replay_moves = Jugadas: { $moves }
replay_alt = Un tablero de Cuatro en raya en el que las fichas caen una a una. Jugadas: { $moves }.

puzzle_streak = Racha de problemas
puzzle_rules = Alinea cuatro fichas tuyas en las jugadas indicadas. Solo una columna inicia esa victoria, y yo me defiendo lo mejor posible.
puzzle_rule_tries = Tienes { $tries } intentos. Tras una jugada errónea empieza el siguiente.
streak_rules = Un fallo acaba tu racha. ⏭️ salta un problema.
puzzle_reply = { $other } respondió en la columna { $column }.
puzzle_goal =
    { $moves ->
        [one] Juegas con { $disc }. **Gana en { $moves } jugada.**
       *[other] Juegas con { $disc }. **Gana en { $moves } jugadas.**
    }
puzzle_slip = 💥 La jugada { $number } (columna { $column }) no gana tan rápido.
puzzle_no_four = No hace cuatro en línea.
puzzle_loses_to = Deja que { $other } gane en la columna { $column }.
puzzle_held_by = { $other } se defiende en la columna { $column }.
puzzle_solution = La solución: { $moves }
puzzle_idea = La jugada { $number } de { $disc } crea dos amenazas a la vez.
streak_heading =
    { $solved ->
        [one] **{ $player }** · { $solved } resuelto
       *[other] **{ $player }** · { $solved } resueltos
    }
streak_pick = Elige la única columna que gana.
streak_solved = ✅ ¡Resuelto! Aquí va el siguiente.
streak_four = ✅ ¡Cuatro en línea! ⏳ Ya viene otro.
streak_skipped = ⏭️ Saltado. Aquí va otro.
streak_go_on =
    { $moves ->
        [one] ¡Bien! Queda { $moves } jugada.
       *[other] ¡Bien! Quedan { $moves } jugadas.
    }
streak_making = ⏳ Preparando un problema…
streak_skip = Saltar
streak_stopped = 🏳️ Terminaste esta racha.

daily_connect_four = Cuatro en raya del día
puzzle_status =
    { $moves ->
        [one] Intento { $number } de { $tries } · queda { $moves } jugada
       *[other] Intento { $number } de { $tries } · quedan { $moves } jugadas
    }
puzzle_solved = 🏆 **{ $player }** encontró la victoria en el intento { $number } de { $tries }.
puzzle_failed = No quedan intentos. ¡Suerte con el problema de mañana!
puzzle_given_up = 🏳️ Has dejado este problema. Aquí tienes la solución.
puzzle_shared_solved = 🏆 **{ $player }** lo resolvió en el intento { $number } de { $tries }: victoria en { $moves } jugadas.
puzzle_shared_failed = **{ $player }** no encontró la victoria en { $moves } jugadas. ¿Puedes tú?
