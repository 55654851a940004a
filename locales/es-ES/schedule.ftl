### /schedule and its reminders. Keep the names of options, such as `time`, in English.

weekday =
    { $number ->
       *[0] Lunes
        [1] Martes
        [2] Miércoles
        [3] Jueves
        [4] Viernes
        [5] Sábado
        [6] Domingo
    }
every_day = Todos los días
schedule_card_title = 📅 Evento periódico: { $event }
schedule_card_weekly = Cada semana: **{ $day }**, a las **{ $time }** ({ $zone })
schedule_card_daily = **Todos los días** a las **{ $time }** ({ $zone })
schedule_card_next = El próximo empieza { $when }, en tu hora local.
schedule_card_reminder = Pulsa 🔔 y te avisaré 10 minutos antes cada vez.
schedule_card_reminder_at_start = Cada uno dura un día. Pulsa 🔔 y te avisaré cuando se abra.
schedule_card_resting = 💤 Está en pausa. Quien gestiona el servidor puede reanudarlo en `/schedule`.
schedule_card_removed = El evento que se anunciaba aquí se ha quitado del calendario.
schedule_read_as_morning = Entendí las { $time } de la mañana. Si querías decir por la tarde, quita el evento en `/schedule` y añádelo con una hora como `20:30`.
schedule_uses_utc = Este servidor no tiene zona horaria, así que usé `UTC`. Indica una `timezone` en `/setup` y el evento pasará a tu hora local.
schedule_needs_day_and_time = Para añadir un evento, indica `day` y `time`, por ejemplo `20:00`.
schedule_unknown_time = No entiendo «{ $typed }» como una hora. Prueba con `20:00`, `8pm` o `20h30`.
words_for_noon = mediodía
words_for_midnight = medianoche
schedule_clash = Este canal ya tiene un evento así a esa hora. `/schedule` los muestra todos.
schedule_too_many = Un servidor puede tener { $events } eventos periódicos como máximo. Quita antes uno en `/schedule`.
schedule_is_gone = Ese evento ya no está en el calendario.
schedule_title = Eventos periódicos
schedule_line = **{ $event }** · { $day } · { $time } · { $channel }
schedule_lacks = ⚠️ Para publicarlo aquí necesito { $permissions }.
schedule_unpostable = ⚠️ No pude publicar el último. El canal se eliminó, o allí me falta **Ver canal**, **Enviar mensajes** o **Insertar enlaces**.
schedule_occupied = ⚠️ El último no se hizo porque allí ya había un juego así en marcha.
schedule_waiting = ⏳ Está esperando a que termine allí una partida del mismo tipo.
schedule_against_rules = 💤 Está en pausa porque `/setup` no lo permite en ese canal. Se reanuda cuando eso cambie.
schedule_resting = 💤 Está en pausa porque no se celebró { $times } veces seguidas. Pulsa ⏰ para reanudarlo.
schedule_none = Este servidor aún no tiene eventos periódicos.
schedule_zone = Las horas son de { $zone }. 🗑️ quita un evento.
schedule_how = Para añadir uno en este canal, usa `/schedule` con `day` y `time`.
schedule_try_a_dare = 💡 Aquí aún juega poca gente. Prueba el `event` **Desafío**, que cada cual juega cuando quiere.
schedule_remove = Quitar evento
schedule_remove_question = ¿Quitar este evento y todos sus recordatorios?
reminder_button = Avísame
reminder_stop_button = No avisarme más
reminder_on = 🔔 Te avisaré 10 minutos antes de este evento, hasta que faltes { $times } veces seguidas. Pulsa el botón otra vez para desactivarlo antes.
reminder_on_at_start = 🔔 Te avisaré cuando se abra este evento, hasta que faltes { $times } veces seguidas. Pulsa el botón otra vez para desactivarlo antes.
reminder_on_while_resting = 🔔 Este evento está en pausa. Te avisaré si quien gestiona el servidor lo reanuda.
reminder_off = 🔕 Ya no te avisaré de este evento.
reminder_full = Lo siento, no puedo añadirte: solo puedo avisar a { $people } personas a la vez. Aun así puedes unirte al evento.
reminder_title = 🔔 Recordatorio: { $event }
reminder_lobby = Me pediste que te avisara de este evento. Aquí está: { $link }
reminder_unattended = Esta vez no se celebró, porque se unió muy poca gente.
reminder_skipped = Tuve que saltarme el evento ({ $when }), porque aquí seguía en curso una partida del mismo tipo.
nudge_title = 🔔 Aún puedes jugar hoy
nudge = Me pediste un aviso. Basta con una respuesta. El día termina { $when }.
nudge_on = 🔔 Si no has jugado, te avisaré 3 horas antes de que acabe el día del servidor. Paro tras { $times } días seguidos sin jugar, o si pulsas 🔔 otra vez.
nudge_off = 🔕 Ya no te recordaré que juegues.
nudge_full = Lo siento, no puedo añadirte: solo puedo avisar a { $people } personas a la vez.
