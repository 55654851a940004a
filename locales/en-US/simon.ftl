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

simon_ready = **{ $player }**, press ▶️ to start.
simon_rule_one_new = Each level shows one new color.
simon_rule_all = Each level plays one more color.
simon_rule_forwards = Tap them all, starting from the first.
simon_rule_backwards = Tap them all, starting from the newest.
simon_rule_mistake = A wrong color ends your run.
simon_rule_keyboard = Slow connection? Type a level with ⌨️.

simon_level = **Level { $level }** · { $player }
simon_cue = 💡 { $pad } **{ $colour }**
simon_cue_again = 💡 { $pad } **{ $colour } again** ×{ $times }
simon_progress = { $done } of { $total }
simon_watch = Watch: { $progress }
# A lamp was shown late, so the sequence starts again. It must fit one line of a phone.
simon_watch_again = I'll show them again: { $progress }
simon_enter = Enter from the start: { $progress }
simon_enter_reverse = ⏪ Enter newest first: { $progress }
simon_pressed = ✓ { $pad } { $colour }
simon_cleared = ✓ Level { $level } cleared
simon_locked = The buttons unlock after the last color
simon_your_turn = Your turn
# These three explain that a tap never reached the bot. Each must fit one line of a phone.
simon_dropped = 🐢 A tap got lost. Your run goes on!
simon_slow_down = Tap more slowly, or use ⌨️.
simon_enter_again = Press ▶️ to enter this level again.
# The label of ⌨️. The title and the label of its form have room for 45 characters.
simon_type = Type
simon_form_forwards = Level { $level }, from the first color
simon_form_backwards = Level { $level }, newest color first
simon_form_label = 1 🔴, 2 🟡, 3 🟢, 4 🟣, or names
simon_form_example = For example 132 or { $names }
simon_typed_unknown = I can't tell which color “{ $word }” is. Use 1 🔴, 2 🟡, 3 🟢, 4 🟣 or a whole color name. Your run is safe.
simon_typed_count =
    { $level ->
        [one] This level has { $level } color, but you typed { $found }. Try again.
       *[other] This level has { $level } colors, but you typed { $found }. Try again.
    }

simon_missed = 💥 The next color was { $pad } { $colour }.
simon_stopped = 🏳️ **{ $player }** stopped.
simon_idled = ⌛ No taps for 10 minutes, so the run ended.
simon_unscored = No color was tapped.
