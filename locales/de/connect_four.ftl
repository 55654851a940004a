connect_four = Vier gewinnt
connect_four_rules = Werft abwechselnd Steine ein und bildet eine Viererreihe: waagerecht, senkrecht oder diagonal.
connect_four_rules_help = 💡 zeigt eine gute Spalte, und ↩️ nimmt deinen Zug zurück. Nutzt du eins davon, zählt die Partie nicht für deine Statistik.

level_easy = Leicht
level_medium = Mittel
level_hard = Schwer
level_perfect = Perfekt
level_adaptive = Adaptiv
adaptive_skill = Adaptiver Computer
adaptive_next = Nächstes Mal spiele ich mit Stärke { $strength } von { $strengths }.
adaptive_offer = Zu schwer? Drück 🤖, dann passe ich mich dir an.
computer_player = Computer ({ $level })
computer_record = Computer ({ $level })

colour_red = Rot
colour_yellow = Gelb

clock_thirty_seconds = 30 Sekunden
clock_five_minutes = 5 Minuten
clock_hour = 1 Stunde
clock_day = 1 Tag

challenge_open = **{ $host }** will spielen. Alle können annehmen.
challenge_direct = **{ $host }** fordert **{ $guest }** heraus.
challenge_clock = { $clock } pro Zug.
challenge_lapses = Die Herausforderung verfällt { $when }.
challenge_accept = Annehmen
challenge_decline = Ablehnen
challenge_withdraw = Zurückziehen
challenge_computer = Computer
challenge_withdrawn = **{ $host }** hat die Herausforderung zurückgezogen.
challenge_withdrawn_direct = **{ $host }** hat die Herausforderung an **{ $guest }** zurückgezogen.
challenge_declined = **{ $guest }** hat die Herausforderung von **{ $host }** abgelehnt.
challenge_lapsed = Die Herausforderung von **{ $host }** ist verfallen.
challenge_lapsed_direct = Die Herausforderung von **{ $host }** an **{ $guest }** ist verfallen.
challenge_day_offer = Es war niemand da. Mit ⏳ bleibt sie einen Tag offen, mit einem Tag pro Zug.
challenge_wait_a_day = Einen Tag warten
challenge_taken = Jemand anderes hat die Herausforderung zuerst angenommen. Starte deine eigene mit `/connect4`.
challenge_is_own = Du kannst deine eigene Herausforderung nicht annehmen.
challenge_is_for_another = Diese Herausforderung gilt jemand anderem.
challenge_both = Wähle `opponent` oder eine Stufe bei `computer`, nicht beides.
clock_does_not_apply = Gegen den Computer gibt es keine Uhr (`clock`), also lass dir Zeit.
colour_does_not_apply = `colour` gilt nur gegen den Computer. Zwischen Menschen wird die Farbe ausgelost.
private_does_not_apply = Nur ein Spiel gegen den `computer` kann `private` sein.
challenge_self = Du kannst nicht gegen dich selbst spielen. Wähle jemand anderen oder lass die Option leer.
challenge_bot = Bots können nicht mitspielen. Wähle eine Person oder spiel mit 🤖 in `/help` gegen mich.
challenge_stranger = { $guest } ist nicht auf diesem Server und kann daher nicht annehmen.
challenge_cannot_see = { $guest } sieht diesen Kanal nicht. Versuch es in einem gemeinsamen.
challenge_cannot_act = { $guest } kann auf diesem Server gerade nicht mitmachen und daher nicht annehmen.
challenge_not_pinged = { $guest } wurde nicht gepingt, weil dein letzter Ping keine 10 Minuten her ist.

board_players = { $red_disc } **{ $red }** vs. { $yellow_disc } **{ $yellow }**
board_first_move = Wähl eine Spalte. Vier in einer Reihe siegen.
board_last_move = { $player }: Spalte { $column }.
board_rematch_score = 🔁 Siege: { $red_disc } **{ $red }** – **{ $yellow }** { $yellow_disc }
board_to_move = { $disc } **{ $player }** ist dran
board_thinking = { $disc } **{ $player }** denkt nach…
board_time = ⏳ Die Zeit endet { $when }
column_full = Spalte { $column } ist voll.
hint_wanted = 💡 Moment…
hint = Tipp
take_back = Zurück
hint_best = 💡 Spalte **{ $column }** ist am besten.
hint_unsolved = 💡 ❔ Spalte **{ $column }** ist vorerst sicher.
nothing_to_take_back = Du hast keinen Zug zum Zurücknehmen.
coached = *Mit Hilfe zählt die Partie nicht zur Statistik.*
practice = *Das ist eine Übung und zählt nicht.*
reason_wins = Das ergibt vier in einer Reihe bei { $ring }.
reason_blocks = Das stoppt den Sieg von { $other } bei { $ring }.
reason_two_threats = Das droht doppelt: bei jedem { $ring }.
reason_stacked_threats = Das droht bei { $ring } und gleich darüber.
reason_stops_two_threats = Das stoppt die Doppeldrohung von { $other } bei { $ring }.
reason_forces_block = Das zwingt { $other } zum Blocken bei { $ring }.
reason_only_safe = Überall außer bei { $ring } siegt { $other } sofort.
reason_threat_for_later = Das bereitet einen Sieg bei { $ring } vor.
reason_misses_win = Das verpasst den Sieg bei { $ring }.
reason_misses_block = Damit siegt { $other } bei { $ring }.
reason_lets_win_on_top = Damit siegt { $other } obendrauf, bei { $ring }.
reason_allows_two_threats = Dann droht { $other } von { $ring } aus doppelt.
reason_best_play = Ich habe jeden Spielverlauf geprüft.
reason_lasts = Keine Spalte hält 6 Züge lang besser.
reason_forces_win = Das siegt in { $moves } Zügen, egal was kommt.
reason_trap = { $other } drohte mit { $ring } und Sieg in { $moves } Zügen.
reason_others_lose = Jede andere Spalte verliert in { $moves } Zügen.

brief_open_challenge = **Vier gewinnt**: Deine offene Herausforderung verfällt { $when }
brief_challenge = **Vier gewinnt**: Deine Herausforderung an { $opponent } verfällt { $when }
brief_challenged = **Vier gewinnt**: { $opponent } fordert dich heraus. Das verfällt { $when }
brief_your_move = **Vier gewinnt** gegen { $opponent }: **du bist dran**, Zeit endet { $when }
brief_your_move_untimed = **Vier gewinnt** gegen { $opponent }: **du bist dran**
brief_their_move = **Vier gewinnt**: { $opponent } ist dran, Zeit endet { $when }
brief_thinking = **Vier gewinnt**: { $opponent } denkt nach
brief_won = **Sieg** gegen { $opponent } in Zug { $discs }
brief_lost = **Niederlage** gegen { $opponent } in Zug { $discs }
brief_drew = **Unentschieden** gegen { $opponent }
brief_void = Abgebrochene Partie gegen { $opponent }
brief_helped = { $result }, mit Hilfe, zählt also nicht
brief_practice = { $result }, als Übung, zählt also nicht
brief_uncounted = { $result }, zählt aber nicht
brief_streak = **Rätselserie**: { $solved } gelöst
cost_of_nothing = Das kostet nichts: Diese Partie zählt nicht.
cost_of_record = Das zählt als Niederlage gegen den Computer ({ $level }). Deine Wertung bleibt gleich.
cost_of_pairing = Es zählt im Turnier als Niederlage, und deine Wertung sinkt.
cost_of_unrated_pairing = Es zählt im Turnier als Niederlage. Deine Wertung bleibt gleich.
cost_of_rating = Das zählt als Niederlage, und deine Wertung sinkt.
cost_of_unrated_loss = Es zählt in deiner Statistik als Niederlage. Partien hier haben keine Wertung.

end_win = 🏆 { $disc } **{ $player }** gewinnt!
end_draw = 🤝 Unentschieden: Das Brett ist voll.
end_void = Diese Partie wurde abgebrochen. Niemand gewinnt oder verliert.
end_walkover = **{ $player }** gewinnt die Turnierpartie. Die Wertungen bleiben gleich.
end_early = *Eine so kurze Partie zählt nicht für Woche und Monat.*
end_capped = *Pro Tag zählen nur 3 Siege gegen dieselbe Person für Woche und Monat.*
end_early_unrated = *Diese kurze Partie wird nicht gewertet.*
end_paired = Die Turniernachricht zeigt den Stand und wie es weitergeht.
end_paused = ⏸️ { $player } hat nicht gezogen und pausiert jetzt. Zurück geht es mit ✋ im Turnier.
end_gave_up = 🏳️ { $player } hat aufgegeben.
end_out_of_time = ⌛ { $player } hat die Zeit überschritten.
end_left = ⌛ Einen Tag lang kam kein Zug, darum ist die Partie vorbei.
end_unseen = ⌛ Die Zeit lief ab, bevor ich zeigen konnte, wer am Zug ist.
end_rating = { $player }: Wertung { $rating } ({ $change })
rematch = Revanche
rematch_asked = 🔁 { $player } möchte eine Revanche. Das Angebot verfällt { $when }.
rematch_expired = ⌛ Das Angebot für eine Revanche ist abgelaufen. 🔁 fragt noch einmal.
rematch_started = Die Revanche steht weiter unten.
rematch_with_nobody = Dein Gegenüber spielt nicht mehr mit. `/connect4` startet eine neue Partie.

review = Analyse
review_title = Vier gewinnt · Analyse
review_unfinished = Nur eine beendete Partie lässt sich analysieren.
review_progress = ⏳ Ich habe { $done } von { $moves } Zügen geprüft.
review_key = Zieht { $disc } dort: 👍 Sieg 🤝 Remis 👎 Verlust
review_unsolved = ❔ Diese Spalte konnte ich nicht prüfen.
review_decided = **Zug { $number } hat die Partie entschieden.**
review_stopped_winning = **{ $player }** hätte den Sieg noch erzwingen können.
review_stopped_drawing = **{ $player }** hätte das Unentschieden noch halten können.
review_too_deep = Nach Zug { $number } hat kein Zug das Ergebnis geändert. Die Züge davor konnte ich nicht rechtzeitig berechnen.
review_never_turned = { $player } konnte vom ersten bis zum letzten Stein den Sieg erzwingen.
review_no_mistakes = { $disc } { $player }: kein Fehler gefunden
review_mistakes =
    { $count ->
        [one] { $disc } { $player }: ein Fehler in Zug { $numbers }
       *[other] { $disc } { $player }: Fehler in den Zügen { $numbers }
    }
review_end = **Die Schlussstellung**
review_before = **Zug { $number }** · { $disc } { $player }
review_move = Hier wurde Spalte { $column } gespielt.
review_lost_win = 💥 { $column } gespielt, aber Spalte **{ $better }** gewinnt.
review_lost_draw = 💥 { $column } gespielt, aber Spalte **{ $better }** hält das Unentschieden.
review_lost_sooner = 💥 { $column } gespielt, aber Spalte **{ $better }** hält länger.
review_step_back = ⬅️ geht die Partie rückwärts durch.
review_reason = **{ $column }**: { $reason }
review_win_allowed = { $disc } siegt dann in höchstens { $moves } Zügen.
review_win_missed = { $disc } konnte in höchstens { $moves } Zügen siegen.
review_win_starts = Dieser Sieg beginnt in Spalte **{ $column }**.
review_next_mistake = Nächster Fehler
review_retry = Als { $disc } spielen
review_share = Teilen
replay_title = Vier gewinnt · Zug für Zug
replay_button = Ansehen
replay_moves = Züge: { $moves }
replay_alt = Ein Vier-gewinnt-Brett, in das die Steine nacheinander fallen. Züge: { $moves }.

puzzle_streak = Rätselserie
puzzle_rules = Bring vier deiner Steine in der angegebenen Zahl von Zügen in eine Reihe. Nur eine Spalte führt zu diesem Sieg, und ich verteidige mich, so gut es geht.
puzzle_rule_tries = Du hast { $tries } Versuche. Nach einem falschen Zug beginnt der nächste.
streak_rules = Ein Fehler beendet deine Serie. ⏭️ überspringt ein Rätsel.
puzzle_reply = { $other } antwortete in Spalte { $column }.
puzzle_goal =
    { $moves ->
        [one] Du bist { $disc }. **Gewinne in { $moves } Zug.**
       *[other] Du bist { $disc }. **Gewinne in { $moves } Zügen.**
    }
puzzle_slip = 💥 Zug { $number } (Spalte { $column }) ist nicht der beste.
puzzle_no_four = Das ergibt keine vier in einer Reihe.
puzzle_loses_to = Damit siegt { $other } in Spalte { $column }.
puzzle_held_by = Dann verteidigt { $other } in Spalte { $column }.
puzzle_solution = Die Lösung: { $moves }
puzzle_idea = Zug { $number } von { $disc } droht doppelt.
streak_heading = **{ $player }** · { $solved } gelöst
streak_pick = Wähl die eine Spalte, die gewinnt.
streak_solved = ✅ Gelöst! Hier ist das nächste.
streak_four = ✅ Vier in einer Reihe! ⏳ Gleich weiter.
streak_skipped = ⏭️ Übersprungen. Hier ist ein anderes.
streak_go_on =
    { $moves ->
        [one] Richtig! Noch { $moves } Zug.
       *[other] Richtig! Noch { $moves } Züge.
    }
streak_making = ⏳ Ein Rätsel wird aufgebaut…
streak_skip = Überspringen
streak_stopped = 🏳️ Du hast diese Serie beendet.

daily_connect_four = Vier gewinnt des Tages
puzzle_status =
    { $moves ->
        [one] Versuch { $number } von { $tries } · noch { $moves } Zug
       *[other] Versuch { $number } von { $tries } · noch { $moves } Züge
    }
puzzle_solved = 🏆 **{ $player }** hat den Sieg in Versuch { $number } von { $tries } gefunden.
puzzle_failed = Keine Versuche mehr. Viel Glück mit dem Rätsel von morgen!
puzzle_given_up = 🏳️ Du hast dieses Rätsel beendet. Hier ist die Lösung.
puzzle_shared_solved = 🏆 **{ $player }** hat den Sieg in { $moves } Zügen in Versuch { $number } von { $tries } gefunden.
puzzle_shared_failed = **{ $player }** hat den Sieg in { $moves } Zügen nicht gefunden. Findest du ihn?
