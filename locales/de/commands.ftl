games_title = Deine offenen Spiele
games_none = Du hast hier keine offenen Spiele. Starte eins mit `/help`.
games_buttons = Drück 📌, um ein Spielbrett hierher zu holen, oder 🏳️, um das Spiel aufzugeben.
games_not_posted = nicht gepostet
games_private = privat
games_history = Beendete Spiele
games_back = Offene Spiele
history_title = Deine beendeten Partien Vier gewinnt
history_none = Du hast hier noch keine Partie beendet. Starte eine mit `/connect4`.
brief_run = **{ $game }** auf Level { $level }
cost_of_run = Das Spiel endet, und du behältst deine bisherigen Punkte.
give_up = Aufgeben
give_up_question = Dieses Spiel aufgeben?
cost_has_changed = ⚠️ Das Spiel hat sich seit meiner Frage geändert, darum frage ich noch einmal.

preferences_title = Einstellungen
discs_colours = Farben
discs_shapes = Formen
preferences_discs = Steine: **{ $choice }** { $discs }
preferences_note = Ein Brett zeigt Formen, sobald jemand von beiden sie wünscht. Offene Spiele wechseln beim nächsten Zug.
forget = Vergiss mich
forget_question = Offene Spiele aufgeben und deinen Namen, deine Ergebnisse, Wertungen, Level und Serien auf **allen Servern** löschen? Das lässt sich nicht rückgängig machen.
forget_sitting_out = Außerdem kannst du die Challenges und Tagesrätsel, die gerade laufen, nicht mehr spielen.
forgotten_title = Vergessen
forgotten = Dein Name, deine Spiele und Ergebnisse sind gelöscht. 30 Tage lang behalte ich eine codierte ID, damit sie auch nach dem Einspielen einer Sicherung gelöscht werden. Nachrichten in Kanälen bleiben.
forgotten_bars_stay = Hat dich jemand gesperrt oder blockiert, bleibt auch das als codierte ID erhalten.
cancelled_title = Abgebrochen
cancelled = Es wurde nichts geändert.

managers_only = Dafür brauchst du die Berechtigung **Server verwalten**.
export_part = Das ist Datei { $part }. Weitere Dateien folgen.
export_done =
    { $results ->
        [one] { $results } Ergebnis
       *[other] { $results } Ergebnisse
    } in { $files ->
        [one] { $files } Datei.
       *[other] { $files } Dateien.
    }
remove = Person entfernen
remove_whom = Gib entweder `player` an oder `name`, wenn die Person den Server verlassen hat.
remove_nobody = Niemand namens „{ $name }“ hat hier gespielt. `/scores export` listet alle Namen und IDs.
remove_several = Mehrere heißen so. Gib eine dieser IDs als `name` an: { $ids }.
remove_nothing = **{ $player }** hat auf diesem Server keine Ergebnisse. Es gibt nichts zu entfernen.
remove_question = Alle Ergebnisse von **{ $player }** auf diesem Server löschen? Die der Gegner bleiben. Das ist endgültig.
removed_title = Person entfernt
removed = Die Person steht jetzt auf keiner Bestenliste dieses Servers mehr.
removed_may_return = Spielt sie wieder, taucht sie erneut auf. Mit `/moderate` bleibt der Name dauerhaft weg.
reset = Bestenliste zurücksetzen
reset_question = Alle Ergebnisse in **{ $game }** auf diesem Server löschen? Das ist endgültig; `/scores export` sichert eine Kopie.
reset_streaks_return = Eine Serie gehört der Person. Nach ihrer nächsten Lösung hier erscheint sie wieder.
reset_done_title = Bestenliste zurückgesetzt
reset_done = Die Bestenliste von **{ $game }** ist jetzt leer.
