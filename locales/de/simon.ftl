simon = Simon
simon_flash = Blitz
simon_replay = Wiederholung
simon_reverse = Rückwärts
simon_title = Simon · { $mode }
simon_leaderboard = Simon { $mode }

pad_red = Rot
pad_yellow = Gelb
pad_green = Grün
pad_purple = Lila

simon_ready = **{ $player }**, starte mit ▶️.
simon_rule_one_new = Jedes Level zeigt eine neue Farbe.
simon_rule_all = Jedes Level spielt eine Farbe mehr.
simon_rule_forwards = Gib alle ein, von der ersten an.
simon_rule_backwards = Gib alle ein, die neueste zuerst.
simon_rule_mistake = Eine falsche Farbe beendet deinen Lauf.
simon_rule_keyboard = Netz langsam? ⌨️ nimmt ein ganzes Level.

simon_level = **Level { $level }** · { $player }
simon_cue = 💡 { $pad } **{ $colour }**
simon_cue_again = 💡 { $pad } **Wieder { $colour }** ×{ $times }
simon_progress = { $done } von { $total }
simon_watch = Schau zu: { $progress }
simon_watch_again = Ich zeige sie noch mal: { $progress }
simon_enter = Von vorn eingeben: { $progress }
simon_enter_reverse = ⏪ Von hinten eingeben: { $progress }
simon_pressed = ✓ { $pad } { $colour }
simon_cleared = ✓ Level { $level } geschafft
simon_locked = Tippen geht nach der letzten Farbe
simon_your_turn = Du bist dran
simon_dropped = 🐢 Ein Tippen ging verloren. Weiter geht's!
simon_slow_down = Tipp langsamer oder nutze ⌨️.
simon_enter_again = Drück ▶️ und gib das Level neu ein.
simon_type = Tippen
simon_form_forwards = Level { $level }, von der ersten Farbe an
simon_form_backwards = Level { $level }, die neueste Farbe zuerst
simon_form_label = 1 🔴, 2 🟡, 3 🟢, 4 🟣 oder Farbnamen
simon_form_example = Zum Beispiel 132 oder { $names }
simon_typed_unknown = Ich weiß nicht, welche Farbe „{ $word }“ ist. Nimm 1 🔴, 2 🟡, 3 🟢, 4 🟣 oder den ganzen Farbnamen. Dein Lauf geht weiter.
simon_typed_count = Farben in diesem Level: { $level }. Eingegeben hast du { $found }. Versuch es noch mal.

simon_missed = 💥 Als Nächstes kam { $pad } { $colour }.
simon_stopped = 🏳️ **{ $player }** hat aufgehört.
simon_idled = ⌛ 10 Minuten ohne Eingabe. Spiel vorbei.
simon_unscored = Keine Farbe wurde angetippt.
