daily_title = { $game } · { $date }
daily_streak =
    { $days ->
        [one] 🔥 Racha: { $days } día
       *[other] 🔥 Racha: { $days } días
    }
daily_next = Próximo problema { $when }.
daily_new_one_ready = El problema del día ya está listo: `/daily`
daily_todays = Problema del día
daily_share = Publicar resultado
daily_shared_stopped = **{ $player }** no terminó este problema.
daily_invitation = Inténtalo
daily_forgiven = se perdonó un día sin jugar
daily_streak_needs_a_solve = Resuelve un problema hoy para mantener tu racha.
daily_streak_ends_today = Tu racha termina hoy. ¡Mañana puedes empezar otra!
daily_no_streak = Resuelve un problema del día para empezar una 🔥 racha.
daily_try_tomorrow = ¡Buen intento! Mañana puedes empezar una 🔥 racha.
cost_of_daily = Contará como no resuelto y no podrás intentar este problema otra vez.

daily_status = { $mark } **{ $game }**: { $status }
daily_unplayed = sin jugar
daily_begun = en curso
daily_solved = ✅ con éxito
daily_missed = sin resolver
daily_closed_to_you = cerrado para ti, porque borraste tus datos
daily_sat_out = Borraste tus datos mientras este problema estaba abierto, así que no puedes jugarlo. Cada día hay problemas nuevos.
daily_question = Pregunta del día
daily_question_button = Pregunta del día
daily_question_right = 🎉 **¡Has acertado!**
daily_question_tally = 👥 Aciertos aquí: **{ $right }** de { $total }
daily_question_more = ¿Quieres más? Prueba los dos problemas del día.
daily_question_closed = ⌛ Esa pregunta ya cerró. Esta es la de hoy.
daily_question_answered = Solo hay una respuesta al día. Esta fue la tuya.
