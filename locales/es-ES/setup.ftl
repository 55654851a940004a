setup_title = Configuración del servidor
setup_dailies_posted = ✅ Los problemas del día llegan ahora a este canal. Para una fiesta semanal, usa `/schedule` con `day` y `time`.
setup_channel = Publicación diaria y resultados de la temporada: { $channel }
setup_no_channel = No hay publicación diaria. Indica un `channel` para activarla.
setup_zone = El día cambia a medianoche en { $zone }. Allí son las { $time }.
setup_hour = La publicación diaria sale a las { $hour }
setup_next_post = La publicación de mañana llega { $when }.
setup_language = Idioma: { $language }
setup_no_language = No hay `language`, así que cada juego habla el idioma del servidor o de su jugador.
setup_champion = El campeón del mes recibe { $role }
setup_no_champion = No hay rol para el campeón del mes (`champion`).
setup_tidy = `tidy` está activado: fuera del canal de la publicación diaria, los juegos en solitario y las puntuaciones son privados, y las partidas anuladas se borran.
setup_not_tidy = `tidy` está desactivado: todo queda a la vista.
setup_only_in = Los juegos públicos solo empiezan en { $channel }
setup_no_only_in = `only_in` limita los juegos públicos a un canal.
setup_only_in_gone = El canal de `only_in` se borró, así que no puede empezar ningún juego público. Elige otro o pulsa 🚪.
setup_switched_off = 🎛️ Desactivado: { $features }
setup_how = Para cambiar algo, usa `/setup` con esa opción.
setup_unset = Desactivar
setup_make_role = Crear rol de campeón
setup_warning = ⚠️ { $warning }
setup_zone_refused = ❌ No se guardó `timezone`. { $reason }
setup_champion_refused = ❌ No se guardó `champion`. { $reason }
setup_unknown_zone = No conozco «{ $typed }». En esa opción, escribe la hora que marca tu reloj, como `14:30`, y elige una zona de la lista.
setup_which_zone = No sé seguro qué zona es «{ $typed }». Pulsa el 🕒 que muestra tu hora, o escribe tu hora en esa opción, como `14:30`.
setup_channel_lacks = No puedo publicar en ese canal sin { $permissions }.
setup_channel_gone = Ese canal se eliminó. Elige otro `channel`.
setup_channel_refused = Mi última publicación allí fue rechazada. Necesito **Ver canal**, **Enviar mensajes** e **Insertar enlaces**.
setup_champion_left = El campeón se fue del servidor, así que nadie tiene el rol.
setup_role_refused = Discord rechazó mi último cambio de ese rol, y lo estoy intentando otra vez.
role_gone = Ese rol se eliminó. Elige otro en `champion`.
role_unchecked = Discord no me dejó comprobar ese rol. Inténtalo de nuevo en un momento.
role_ungivable = Nadie puede dar ese rol. Crea uno nuevo para el campeón.
role_moderates = Ese rol puede moderar o mencionar a todos, al menos en un canal, así que no lo daré como premio. Elige otro o deja que yo cree uno.
role_above_caller = Tú no podrías dar ese rol. Hace falta **Gestionar roles** y un rol más alto.
role_above_bot = No puedo dar ese rol. Necesito **Gestionar roles**, y mi rol debe estar por encima.
role_opens = Ese rol deja entrar al campeón en canales privados: { $channels }
role_needs_permission = Para crear un rol necesito **Gestionar roles**. Concédelo con este enlace y vuelve a pulsar 👑: <{ $link }>
role_no_room = Este servidor ya tiene todos los roles que permite Discord. Borra uno y vuelve a pulsar 👑.
role_needs_two_factor = En este servidor, un bot solo puede gestionar roles si quien lo administra usa la autenticación en dos pasos. Pídele que la active.

bulletin_title = ☀️ Problemas del día · { $date }
recap_heading = **Lo mejor de la semana pasada**
recap_newcomer = 🌱 Mejor debut: { $player } · { $score }
bulletin_yesterday = **Quiénes acertaron ayer**, con sus intentos:
bulletin_more = … y { $count } más.
bulletin_streak =
    { $days ->
        [one] 🔥 Racha del servidor: **{ $days } día**
       *[other] 🔥 Racha del servidor: **{ $days } días**
    }
bulletin_today = Lo resolvieron hoy: **{ $count }**. Toca un problema para jugar. Solo tú lo verás.
bulletin_next_event = 📅 Próximo evento: **{ $event }** en { $channel }, { $when }.
bulletin_nobody_today = Nadie ha resuelto aún los de hoy. ¡Adelántate!
bulletin_table = **Quiénes acertaron hoy**, con sus intentos:
answers_heading = **Las respuestas del { $date }**
answers_question = ¿Ver las respuestas de ayer? Después ya no podrás jugar los problemas de ayer.
answers_show = Ver las respuestas

season_title = 👑 Temporada { $month }
season_champion = 🏆 ¡**{ $player }** gana el título del mes!
season_best = 🥇 { $game }: { $player }
season_new = Ha empezado un mes nuevo. Mira `/leaderboard`
champion_title = 👑 Título del mes
