daily_title = { $game } · { $date }
daily_streak =
    { $days ->
        [one] 🔥 Racha: { $days } día
       *[other] 🔥 Racha: { $days } días
    }
daily_next = Próximo reto { $when }.
daily_new_one_ready = El reto de hoy ya está listo: `/daily`
daily_todays = Reto de hoy
daily_share = Publicar resultado
daily_shared_stopped = **{ $player }** no terminó este reto.
daily_invitation = Inténtalo
daily_forgiven = se perdonó un día sin jugar
daily_no_streak = Resuelve cualquiera de los dos para empezar una 🔥 racha.
daily_try_tomorrow = ¡Buen intento! Mañana puedes empezar una 🔥 racha.
cost_of_daily = Contará como no resuelto y no podrás intentar este reto otra vez.

daily_status = { $mark } **{ $game }**: { $status }
daily_unplayed = sin jugar
daily_begun = empezado
daily_solved = ✅ resuelto
daily_missed = sin resolver
