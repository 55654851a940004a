### Simon. $pad is a pad's emoji, and $colour its name.

simon = Simon
simon_flash = Flash
simon_replay = Replay
simon_reverse = Reverse
simon_title = Simon · { $mode }
simon_leaderboard = Simon { $mode }

pad_red = Red
pad_yellow = Yellow
pad_green = Green
pad_purple = Purple

simon_ready = **{ $player }**, press ▶️ when you're ready.
simon_rule_one_new = Each level lights one new pad.
simon_rule_all = Each level plays one more pad.
simon_rule_forwards = Enter them all, from the first.
simon_rule_backwards = Enter them all, newest first.

simon_level = **Level { $level }** · { $player }
simon_cue = 💡 { $pad } **{ $colour }**
simon_cue_again = 💡 { $pad } **{ $colour } again** ×{ $times }
simon_progress = { $done } of { $total }
simon_watch = Watch: { $progress }
simon_watch_again = A hitch, so once more: { $progress }
simon_enter = Enter from the start: { $progress }
simon_enter_reverse = Enter newest first: { $progress }
simon_pressed = ✓ { $pad } { $colour }
simon_cleared = ✓ Level { $level } cleared
simon_locked = The pads unlock after the last step
simon_your_turn = Your turn

simon_missed = 💥 It was { $pad } { $colour }.
simon_stopped = 🏳️ **{ $player }** stopped.
simon_idled = ⌛ It was left for ten minutes.
simon_unscored = No pad was pressed, so no score.
