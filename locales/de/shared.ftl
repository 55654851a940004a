language_name = Deutsch
thousands = { $thousands }.{ $units }
in_seconds =
    { $seconds ->
        [one] in { $seconds } Sekunde
       *[other] in { $seconds } Sekunden
    }
at_time = um { $time }
on_date_at_time = am { $date } um { $time }
former_player = Unbekannte Person

flag_sure = Sicher?
flag_question = 🏳️ { $player }, aufgeben? Noch mal.
play_again = Noch mal
start = Start
next = Weiter
cancel = Abbrechen

quit_end = Beenden
quit_void_question = Dieses Spiel (**{ $game }**) abbrechen? Niemand gewinnt oder verliert.
quit_done = Das Spiel ist beendet.
ended_idle = ⌛ Dieses Spiel ist abgelaufen, weil niemand gespielt hat.
ended_with_dare = ⌛ Dein Versuch ist vorbei, weil die Challenge zu Ende ist.
ended_cancelled = Dieses Spiel wurde abgebrochen.
quit_voided = 🏳️ Die Moderation hat dieses Spiel abgebrochen. Niemand gewinnt oder verliert.
ended_by_restore = Dieses Spiel wurde abgebrochen, weil ich aus einer Sicherung wiederhergestellt wurde. Niemand gewinnt oder verliert.

not_your_game = Das ist nicht dein Spiel. `/help` zeigt, wie du ein eigenes startest.
not_your_turn = Du bist nicht dran.
game_is_over = Dieses Spiel ist vorbei.
shared_already = Du hast das in diesem Kanal schon geteilt.
shared_by_player = **{ $player }** hat das in diesem Kanal schon geteilt.
shared_by_someone = Das wurde in diesem Kanal schon geteilt.
game_is_gone = Dieses Spiel ist nicht mehr gespeichert. `/help` zeigt, wie du ein neues startest.
unknown_button = Diesen Knopf kenne ich nicht. `/games` listet deine offenen Spiele.
old_button = Dieser Knopf ist zu alt, ich kann ihn nicht mehr lesen. Mit { $command } bekommst du einen neuen.
you_typed = Deine Eingabe: { $typed }
unknown_command = Diesen Befehl oder diese Option kenne ich nicht. Lade Discord neu, um meine aktuellen zu bekommen.
servers_only = Das geht nur auf einem Server, der mich hinzugefügt hat. Admins können das hier tun: <{ $link }>
replies_are_private = Discord hält meine Antworten an dich hier privat, also könnte niemand mitmachen. Admins können dir **Externe Apps verwenden** geben oder mich zum Server hinzufügen.
nobody_else_here = In dieser DM kann sonst niemand mitspielen. Versuch es auf einem Server oder in einem Chat mit Freunden.
too_many_open = Du hast hier { $games } offene Spiele, mehr geht nicht. Beende eins oder gib in `/games` eins auf.
opponent_has_too_many_open = Dein Gegenüber hat hier { $games } offene Spiele, mehr geht nicht. Versuch es, wenn eins davon beendet ist.
too_many_starts = Du kannst { $times }-mal pro Minute ein Spiel starten. Versuch es gleich noch einmal.
too_many_files = Du kannst { $times }-mal pro Minute Töne oder Bilder anfordern. Versuch es gleich noch mal.

busy = Ich bin gerade sehr beschäftigt, es wurde nichts geändert. Versuch es bitte gleich noch einmal.
apology = Entschuldige, bei mir ist etwas schiefgegangen. Dein Spiel ist sicher; versuch es bitte gleich noch einmal.
undelivered = Discord hat mich das nicht anzeigen lassen. Nichts ist verloren: `/games` listet deine offenen Spiele.
uploads_paused = Discord nimmt gerade keine Dateien von mir an, darum kann ich das nicht zeigen. Versuch es später noch mal.
voice_refused = Discord hat die Sprachnachricht nicht angenommen. Spiel stattdessen die Datei **tune** ab oder lade sie herunter.
form_too_late = Das Öffnen hat zu lange gedauert. Drück bitte noch einmal.

turn_notice = { $player }, du bist bei { $game } dran: { $link }
board_moved = Dieses Spiel steht jetzt in einer neueren Nachricht: { $link }
board_stays = Ein Spiel zwischen Menschen bleibt dort, wo alle Beteiligten es sehen: { $link }
board_stays_unposted = Ein Spiel zwischen Menschen bleibt in seinem Kanal, und dort kann ich nicht posten. Nutze `/games` in { $channel }.

permission_view_channel = **Kanal anzeigen**
permission_send_messages = **Nachrichten senden**
permission_send_in_threads = **Nachrichten in Threads senden**
permission_create_threads = **Öffentliche Threads erstellen**
permission_embed_links = **Links einbetten**
permission_attach_files = **Dateien anhängen**
permission_send_voice_messages = **Sprachnachrichten senden**
permissions_both = { $first }, { $second }
list_comma = { $first }, { $second }
permission_needed = Dafür brauche ich { $permissions } in diesem Kanal. Admins können das erlauben.
permission_for_redraws = In diesem Kanal ändert sich ein Brett vielleicht erst, wenn jemand einen Knopf drückt. Ein Admin kann mir dafür Folgendes erlauben: { $permissions }.
permission_for_notices = In diesem Kanal kann ich niemanden pingen, der am Zug ist. Ein Admin kann mir dafür Folgendes erlauben: { $permissions }.
permission_refused = Das kann ich hier nicht zeigen. Ein Admin muss mir Folgendes erlauben: { $permissions }.
permission_unknown = Discord lässt mich das nicht anzeigen: Mir fehlt eine Berechtigung in diesem Kanal. Admins können sie erteilen.
not_a_member = Ich bin hier nicht vollständig installiert. Bretter können sich verspäten, und ich kann dich nicht pingen. Ein Admin kann das beheben: <{ $link }>
needs_the_bot = Dafür muss ich Mitglied des Servers sein. Admins können mich hinzufügen: <{ $link }>
