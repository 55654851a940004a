### Dares, and composing a tune for one.

dare = Desafío
dare_title = ⚔️ Desafío · { $game }
dare_record = Desafíos de { $game }
composed_tunes = Melodías compuestas
dare_others = Desafiar
puzzles = Problemas
dare_open = ¡**{ $host }** desafía a todo el canal!
dare_direct = ¡**{ $host }** desafía a **{ $guest }**!
dare_scheduled = ¡Es la hora del desafío del servidor!
dare_in_place_of_event = Solo una persona se unió al evento, así que ahora es un desafío para todos.
dare_was_direct = **{ $host }** desafió a **{ $guest }**.
dare_composed = 🎹 **{ $host }** ha escrito una melodía de { $notes } notas. ¿Puedes sacarla de oído?
dare_rule_simon = Los colores son iguales para todos. Gana el nivel más alto.
dare_rule_tune = Puedes comprobar tus notas 4 veces. Gana quien use menos intentos, y el tiempo desempata.
dare_rule_puzzles = Los problemas de Cuatro en raya son iguales para todos. Gana quien resuelva más.
dare_rule_quiz = Las { $questions } preguntas son iguales para todos. Gana quien acierte más y, si hay empate, quien tarde menos.
dare_how = Pulsa ▶️ para jugar en privado. Solo juegas una vez.
dare_play = Jugar
dare_nobody_yet = Todavía no ha jugado nadie.
dare_playing = 🎮 Siguen jugando ({ $count }): { $names }
event_more = … y { $count } más. 📊 muestra tu puesto.
dare_closes = ⏳ El desafío termina { $when }.
dare_duel_closes = ⏳ El desafío termina cuando jueguen las dos personas, o { $when }.
dare_awaits_host = ⏳ **{ $host }** pierde si no ha jugado cuando el desafío termine { $when }.
dare_closing = ⌛ El desafío ha terminado. Estoy recogiendo los últimos resultados.
dare_level = **Nivel { $level }**
dare_solved = { $solved ->
    [one] **{ $solved } resuelto**
   *[other] **{ $solved } resueltos**
}
dare_checks = { $checks ->
    [one] **{ $checks } intento** · { $time }
   *[other] **{ $checks } intentos** · { $time }
}
dare_not_found = no la resolvió
dare_right = **{ $right } de { $questions }** · { $time }
dare_right_unfinished = **aciertos: { $right }** · sin terminar
dare_nobody_played = ⌛ El desafío terminó sin que nadie jugara.
dare_only_one = ⌛ Solo jugó una persona, así que no gana nadie.
dare_declined = **{ $guest }** rechazó el desafío.
dare_drawn = 🤝 ¡Empate!
dare_won = 🏆 ¡**{ $player }** gana el desafío!
dare_never_played = ⌛ { $player } no jugó a tiempo.
dare_nobody_scored = ¡Era difícil! Nadie puntuó, así que no gana nadie.
dare_sequence = Los colores eran: { $pads }
dare_composer = 🎹 **{ $host }** escribió esta melodía:
dare_last_puzzle = Nadie pasó del problema { $number }.
dare_listen = Oír la melodía
dare_so_far = ⏳ Así va la clasificación. El desafío termina { $when }.
dare_refresh = Actualizar clasificación
dare_unfinished = No has terminado. Pulsa ▶️ en el desafío para seguir.
dare_no_result = No tienes resultado en este desafío.
dare_is_closed = Este desafío ha terminado. Usa `/dare` para crear otro.
dare_is_own_tune = Escribiste esta melodía, así que no puedes jugarla. 📊 muestra cómo van los demás.
dare_is_for_two = Este desafío es entre otras dos personas. Usa `/dare` para crear el tuyo.
dare_is_full = Este desafío está lleno, con { $players } personas. Usa `/dare` para crear otro.
dare_sat_out = Borraste tus datos mientras este desafío estaba abierto, así que no puedes jugarlo. Puedes jugar cualquier desafío nuevo.
dare_has_begun = Otra persona ya empezó este desafío, así que ahora solo un moderador puede terminarlo.
brief_dare = ⚔️ Desafío de **{ $game }** de { $host }, termina { $when }
brief_dare_without_host = ⚔️ Desafío de **{ $game }**, termina { $when }
brief_attempt = ⚔️ Tu partida en un desafío de **{ $game }**
cost_of_attempt = Tu partida termina y conservas la puntuación que llevas.
cost_of_calling_off = El desafío termina ahora y no gana nadie.
cost_of_duel = Cuenta como derrota, y tu rival gana el desafío.
cost_of_composition = Tu melodía no se publicará.
tune_found = 🎉 **{ $player }** encontró la melodía en el intento { $used } de { $checks }.
tune_not_found = Esta vez no encontraste la melodía. ¡Buen intento!
compose = Componer
compose_task = 👉 Toca casillas para escribir tu melodía.
compose_now_listen = 👉 Escucha tu melodía en **your-notes**.
compose_now_post = 👉 Pulsa 📣 para desafiar a tus amigos.
compose_tools = 🎧 Tus notas · 🔊 Sonidos · 📣 Publicar
compose_listen = Escucha tu melodía y elige cómo suena.
compose_choice = Escala: **{ $scale }** · Sonido: **{ $instrument }**
scale_major = Mayor
scale_minor = Menor
scale_pentatonic = Pentatónica
scale_typed = La que escribiste
instrument_chimes = Campanas
instrument_flute = Flauta
instrument_arcade = Videojuego
instrument_trumpet = Trompeta
compose_edit = Editar
compose_post = Publicar como desafío
compose_another = Nueva melodía
compose_too_short = Una melodía necesita al menos { $notes } notas. Toca antes más casillas.
compose_form_title = Escribe hasta { $columns } notas
compose_form_label = Notas o del 1 al 5. Punto = silencio.
compose_form_example = mi re do . o sol3 do4 mi4 fa#4
compose_typed_symbol = «{ $symbol }» no es una nota. Usa nombres como do, fa# o sol4, y un punto para un silencio.
compose_typed_pitches = Esa melodía tiene { $found } notas distintas, pero el tablero solo tiene 5 filas. Prueba con un trozo más corto.
compose_typed_span = Esas notas están a más de dos octavas de distancia. Revisa los números que van tras sus nombres.
compose_posted = 📣 ¡Tu melodía está publicada! Los demás tienen un día para encontrarla.
compose_dropped = Esta melodía se cerró sin publicarse.
