simon = Simon
simon_flash = Flash
simon_replay = Replay
simon_reverse = Inversé
simon_title = Simon · { $mode }
simon_leaderboard = Simon { $mode }

pad_red = Rouge
pad_yellow = Jaune
pad_green = Vert
pad_purple = Violet

simon_ready = **{ $player }**, appuie sur ▶️ quand tu veux.
simon_rule_one_new = Chaque niveau allume une touche.
simon_rule_all = Chaque niveau joue une touche de plus.
simon_rule_forwards = Entre-les toutes, depuis le début.
simon_rule_backwards = Entre-les toutes, depuis la fin.

simon_level = **Niveau { $level }** · { $player }
simon_cue = 💡 { $pad } **{ $colour }**
simon_cue_again = 💡 { $pad } **Encore { $colour }** ×{ $times }
simon_progress = { $done } sur { $total }
simon_watch = Regarde : { $progress }
simon_watch_again = Un raté, on reprend : { $progress }
simon_enter = Depuis le début : { $progress }
simon_enter_reverse = Depuis la fin : { $progress }
simon_pressed = ✓ { $pad } { $colour }
simon_cleared = ✓ Niveau { $level } réussi
simon_locked = Les touches s'activent à la fin
simon_your_turn = À toi

simon_missed = 💥 C'était { $pad } { $colour }.
simon_stopped = 🏳️ **{ $player }** a arrêté.
simon_idled = ⌛ Dix minutes ont passé sans jouer.
simon_unscored = Aucune touche pressée, donc pas de score.
