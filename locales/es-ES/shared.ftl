language_name = Español
thousands = { $thousands } { $units }
in_seconds =
    { $seconds ->
        [one] en { $seconds } segundo
       *[other] en { $seconds } segundos
    }
at_time = a las { $time }
on_date_at_time = el { $date } a las { $time }
former_player = Alguien que jugó

flag_sure = ¿Seguro?
flag_question = 🏳️ { $player }, ¿te rindes? Confirma.
play_again = Otra vez
start = Empezar
next = Siguiente
cancel = Cancelar

quit_end = Terminar
quit_void_question = ¿Terminar esta partida de **{ $game }**? Quedará anulada, y nadie gana ni pierde.
quit_done = La partida ha terminado.
ended_idle = ⌛ Esta partida caducó porque nadie jugó.
ended_with_dare = ⌛ Tu intento acabó porque el desafío terminó.
ended_cancelled = Esta partida se canceló.
quit_voided = 🏳️ Un moderador canceló esta partida, así que nadie gana ni pierde.
ended_by_restore = Esta partida se canceló porque me restauraron desde una copia de seguridad. Nadie gana ni pierde.

not_your_game = Esta partida no es tuya. `/help` explica cómo empezar una.
not_your_turn = No es tu turno.
game_is_over = Esta partida ya terminó.
shared_already = Ya lo has compartido en este canal.
shared_by_player = **{ $player }** ya lo ha compartido en este canal.
shared_by_someone = Eso ya se ha compartido en este canal.
game_is_gone = Esta partida ya no está guardada. `/help` explica cómo empezar otra.
unknown_button = No conozco ese botón. `/games` muestra tus partidas abiertas.
old_button = Ese botón es demasiado antiguo y ya no puedo leerlo. Usa { $command } para obtener uno nuevo.
you_typed = Escribiste: { $typed }
unknown_command = No conozco ese comando u opción. Recarga Discord para tener los actuales.
servers_only = Eso requiere un servidor que me haya añadido. Un admin puede hacerlo aquí: <{ $link }>
replies_are_private = Aquí Discord hace privadas mis respuestas, así que nadie podría unirse. Un admin puede darte **Usar aplicaciones externas** o añadirme al servidor.
nobody_else_here = Nadie más puede jugar en este mensaje directo. Pruébalo en un servidor o en un chat con amigos.
too_many_open = Tienes { $games } partidas abiertas aquí, que es el máximo. Termina una o abandónala en `/games`.
opponent_has_too_many_open = Tu rival tiene { $games } partidas abiertas aquí, que es el máximo. Inténtalo cuando termine una.
too_many_starts = Puedes empezar { $times } partidas por minuto. Inténtalo en un momento.
too_many_files = Puedes pedir sonidos o imágenes { $times } veces por minuto. Prueba de nuevo en un momento.

busy = Ahora mismo estoy muy ocupado y no se cambió nada. Inténtalo en un momento.
apology = Perdona, algo falló por mi parte. Tu partida está a salvo; inténtalo en un momento.
undelivered = Discord no me dejó mostrar eso. No se perdió nada: `/games` muestra tus partidas abiertas.
uploads_paused = Discord no acepta mis archivos ahora mismo, así que no puedo mostrar eso. Inténtalo más tarde.
voice_refused = Discord no aceptó el mensaje de voz. Reproduce o descarga el archivo **tune**.
form_too_late = Tardó demasiado en abrirse. Pulsa otra vez.

turn_notice = { $player }, te toca en { $game }: { $link }
board_moved = Esta partida pasó a un mensaje más reciente: { $link }
board_stays = Una partida entre personas se queda donde todos sus jugadores la ven: { $link }
board_stays_unposted = Una partida entre personas se queda en su canal, y allí no puedo publicar. Usa `/games` en { $channel }.

permission_view_channel = **Ver canal**
permission_send_messages = **Enviar mensajes**
permission_send_in_threads = **Enviar mensajes en los hilos**
permission_create_threads = **Crear hilos públicos**
permission_embed_links = **Insertar enlaces**
permission_attach_files = **Adjuntar archivos**
permission_send_voice_messages = **Enviar mensajes de voz**
permissions_both = { $first }, { $second }
list_comma = { $first }, { $second }
permission_needed = Para eso necesito { $permissions } en este canal. Un admin puede permitirlo.
permission_for_redraws = En este canal, puede que un tablero solo se actualice al pulsar un botón. Para arreglarlo, un admin puede permitirme: { $permissions }.
permission_for_notices = En este canal no puedo avisar a nadie de su turno. Para arreglarlo, un admin puede permitirme: { $permissions }.
permission_refused = No puedo mostrar eso aquí. Un admin tiene que permitirme: { $permissions }.
permission_unknown = Discord no me deja mostrar eso: me falta un permiso en este canal. Un admin puede dármelo.
not_a_member = No estoy instalado del todo aquí: los tableros pueden tardar en actualizarse y no puedo avisarte. Un admin puede arreglarlo: <{ $link }>
needs_the_bot = Para eso tengo que ser miembro del servidor. Un admin puede añadirme: <{ $link }>
