daily_title = { $game } · { $date }
daily_streak = 🔥 { $days }日連続
daily_next = 次のパズルは{ $when }です。
daily_new_one_ready = 今日のパズルが届いています：`/daily`
daily_todays = 今日のパズル
daily_share = 結果を投稿
daily_shared_stopped = **{ $player }**さんはこのパズルを途中でやめました。
daily_invitation = 挑戦する
daily_forgiven = 1日のお休みはセーフでした
daily_no_streak = どちらかを解くと 🔥 連続記録が始まります。
daily_try_tomorrow = ナイストライ！明日また🔥連続記録を始められます。
cost_of_daily = 未解決として記録され、このパズルにはもう挑戦できません。

daily_status = { $mark } **{ $game }**：{ $status }
daily_unplayed = 未挑戦
daily_begun = 挑戦中
daily_solved = ✅ クリア
daily_missed = クリアならず
