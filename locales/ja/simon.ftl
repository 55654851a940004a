simon = サイモン
simon_flash = フラッシュ
simon_replay = リプレイ
simon_reverse = リバース
simon_title = サイモン · { $mode }
simon_leaderboard = サイモン（{ $mode }）

pad_red = 赤
pad_yellow = 黄
pad_green = 緑
pad_purple = 紫

simon_ready = **{ $player }** さん、▶️ でスタート。
simon_rule_one_new = レベルごとに新しい色が1つ光ります。
simon_rule_all = 毎回、1つ増えて全部光ります。
simon_rule_forwards = 最初から順にすべて入力しよう。
simon_rule_backwards = 新しい順にすべて入力しよう。
simon_rule_mistake = 色を間違えると終了です。
simon_rule_keyboard = 回線が遅いときは ⌨️ でまとめて入力。

simon_level = **レベル{ $level }** · { $player }
simon_cue = 💡 { $pad } **{ $colour }**
simon_cue_again = 💡 { $pad } **もう一度{ $colour }** ×{ $times }
simon_progress = { $done }/{ $total }
simon_watch = よく見て：{ $progress }
simon_watch_again = もう一度表示します：{ $progress }
simon_enter = 最初から入力：{ $progress }
simon_enter_reverse = ⏪ 新しい順に入力：{ $progress }
simon_pressed = ✓ { $pad } { $colour }
simon_cleared = ✓ レベル{ $level }クリア
simon_locked = 最後まで光ったら入力できます
simon_your_turn = あなたの番です
simon_dropped = 🐢 タップが届きませんでした。続行！
simon_slow_down = ゆっくり押すか、⌨️ を使いましょう。
simon_enter_again = ▶️ でこのレベルを入力し直そう。
simon_type = 入力
simon_form_forwards = レベル{ $level }：最初から順に
simon_form_backwards = レベル{ $level }：新しい順に
simon_form_label = 1 🔴、2 🟡、3 🟢、4 🟣、または色の名前
simon_form_example = 例：132 または { $names }
simon_typed_unknown = 「{ $word }」がどの色か分かりません。1 🔴、2 🟡、3 🟢、4 🟣 か色の名前を使ってください。ミスにはなりません。
simon_typed_count = このレベルは{ $level }個ですが、{ $found }個入力されました。もう一度どうぞ。

simon_missed = 💥 正解は { $pad } { $colour }でした。
simon_stopped = 🏳️ **{ $player }** が終了しました。
simon_idled = ⌛ 10分間操作がなく、終了しました。
simon_unscored = ボタンは押されませんでした。
