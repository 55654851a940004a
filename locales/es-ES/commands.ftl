games_title = Tus partidas abiertas
games_none = No tienes partidas abiertas aquí. Empieza una con `/help`.
games_buttons = Pulsa 📌 para traer aquí el tablero de una partida, o 🏳️ para abandonarla.
games_not_posted = sin publicar
games_private = privada
games_history = Partidas terminadas
games_back = Partidas abiertas
history_title = Tus partidas terminadas de Cuatro en raya
history_none = Aún no has terminado ninguna partida aquí. Empieza una con `/connect4`.
brief_run = **{ $game }** en el nivel { $level }
cost_of_run = La partida termina y conservas los puntos que llevas.
give_up = Rendirse
give_up_question = ¿Abandonar esta partida?
cost_has_changed = ⚠️ La partida cambió después de mi pregunta, así que te pregunto otra vez.

preferences_title = Preferencias
discs_colours = Colores
discs_shapes = Formas
preferences_discs = Fichas: **{ $choice }** { $discs }
preferences_note = El tablero usa formas si cualquiera de los dos las pide. Las partidas abiertas cambian en la próxima jugada.
forget = Olvídame
forget_question = ¿Abandonar tus partidas abiertas y borrar tu nombre, resultados, rating, niveles y rachas en **todos los servidores**? No se puede deshacer.
forget_sitting_out = Además, no podrás jugar los desafíos ni los problemas del día que están abiertos ahora.
forgotten_title = Datos borrados
forgotten = Tu nombre, tus partidas y tus resultados se han borrado. Durante 30 días guardo un ID codificado, para borrarlos de nuevo si se restaura una copia de seguridad. Los mensajes de los canales se quedan.
forgotten_bars_stay = Si alguien te ha vetado o bloqueado, eso también se conserva como un ID codificado.
cancelled_title = Cancelado
cancelled = No se ha cambiado nada.

managers_only = Para eso necesitas el permiso **Gestionar servidor**.
export_part = Este es el archivo { $part }. Siguen más archivos.
export_done =
    { $results ->
        [one] { $results } resultado
       *[other] { $results } resultados
    } en { $files ->
        [one] { $files } archivo.
       *[other] { $files } archivos.
    }
remove = Quitar jugador
remove_whom = Indica un `player`, o el `name` de alguien que se haya ido.
remove_nobody = Nadie llamado «{ $name }» ha jugado aquí. `/scores export` da todos los nombres e ID.
remove_several = Varios jugadores se llaman así. Pon uno de sus ID en `name`: { $ids }.
remove_nothing = **{ $player }** no tiene resultados en este servidor, así que no hay nada que quitar.
remove_question = ¿Borrar todos los resultados de **{ $player }** en este servidor? Sus rivales conservan los suyos. No se puede deshacer.
removed_title = Jugador eliminado
removed = Ya no aparece en ninguna clasificación de este servidor.
removed_may_return = Volverá si juega otra vez. Para que su nombre no vuelva, usa `/moderate`.
reset = Reiniciar clasificación
reset_question = ¿Borrar todos los resultados de **{ $game }** en este servidor? No se puede deshacer; `/scores export` guarda una copia.
reset_streaks_return = La racha es de cada jugador, así que vuelve a aparecer cuando resuelva otro problema aquí.
reset_done_title = Clasificación reiniciada
reset_done = La clasificación de **{ $game }** ya está vacía.
