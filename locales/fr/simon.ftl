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

simon_ready = **{ $player }**, lance avec ▶️.
simon_rule_one_new = Chaque niveau montre une nouvelle couleur.
simon_rule_all = Chaque niveau joue une couleur de plus.
simon_rule_forwards = Entre-les toutes, depuis le début.
simon_rule_backwards = Entre-les toutes, depuis la fin.
simon_rule_mistake = Une mauvaise couleur met fin à ta partie.
simon_rule_keyboard = Réseau lent ? Saisis le niveau avec ⌨️.

simon_level = **Niveau { $level }** · { $player }
simon_cue = 💡 { $pad } **{ $colour }**
simon_cue_again = 💡 { $pad } **Encore { $colour }** ×{ $times }
simon_progress = { $done } sur { $total }
simon_watch = Regarde : { $progress }
simon_watch_again = Je les remontre : { $progress }
simon_enter = Depuis le début : { $progress }
simon_enter_reverse = ⏪ Depuis la fin : { $progress }
simon_pressed = ✓ { $pad } { $colour }
simon_cleared = ✓ Niveau { $level } réussi
simon_locked = Les touches s'activent à la fin
simon_your_turn = À toi
simon_dropped = 🐢 Un appui s'est perdu. Tu continues !
simon_slow_down = Tape moins vite, ou utilise ⌨️.
simon_enter_again = Appuie sur ▶️ pour refaire ce niveau.
simon_type = Saisir
simon_form_forwards = Niveau { $level }, depuis le début
simon_form_backwards = Niveau { $level }, depuis la fin
simon_form_label = 1 🔴, 2 🟡, 3 🟢, 4 🟣 ou leurs noms
simon_form_example = Par exemple 132 ou { $names }
simon_typed_unknown = Je ne sais pas quelle couleur est « { $word } ». Utilise 1 🔴, 2 🟡, 3 🟢, 4 🟣 ou le nom entier de la couleur. Ta partie continue.
simon_typed_count = Couleurs de ce niveau : { $level }. Tu en as saisi { $found }. Réessaie.

simon_missed = 💥 La couleur suivante était { $pad } { $colour }.
simon_stopped = 🏳️ **{ $player }** a arrêté.
simon_idled = ⌛ 10 minutes sans appui. Partie finie.
simon_unscored = Aucune touche n'a été pressée.
