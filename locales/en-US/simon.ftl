### Simon. $pad is a pad's emoji, and $colour its name.

simon = Simon
simon_help = `/simon`: each level lights one more pad, and you enter the whole sequence from the start. `Flash` lights only the new pad, `Replay` shows them all again, and `Reverse` wants the newest first.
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
simon_rule_flash = Each level lights one new pad. Remember them all, and enter them from the first.
simon_rule_replay = Each level plays the sequence with one more pad. Watch it, then enter it.
simon_rule_reverse = Each level lights one new pad. Remember them all, and enter them newest first.
simon_start = Start

simon_level = **Level { $level }** · { $player }
simon_cue = 💡 { $pad } **{ $colour }**
simon_progress = { $done } of { $total }
simon_watch = Watch: { $progress }
simon_watch_again = There was a hitch, so once more: { $progress }
simon_enter = Enter from the start: { $progress }
simon_enter_reverse = Enter newest first: { $progress }
simon_pressed = ✓ { $pad } { $colour }
simon_pressed_last = ✓ { $pad } { $colour } ended the last level
simon_locked = The pads unlock after the last step
simon_your_turn = Your turn

simon_missed = 💥 **{ $player }** pressed { $pressed }, but { $pad } { $colour } was due.
simon_stopped = 🏳️ **{ $player }** stopped.
simon_idled = ⌛ **{ $player }** was away for ten minutes.
simon_unscored = The run never started, so it isn't scored.
