### /schedule and its reminders. Keep the names of options, such as `time`, in English.

weekday =
    { $number ->
       *[0] 月曜日
        [1] 火曜日
        [2] 水曜日
        [3] 木曜日
        [4] 金曜日
        [5] 土曜日
        [6] 日曜日
    }
every_day = 毎日
schedule_card_title = 📅 定期イベント：{ $event }
schedule_card_weekly = 毎週**{ $day }** **{ $time }**（{ $zone }）
schedule_card_daily = **毎日** **{ $time }**（{ $zone }）
schedule_card_next = 次回はあなたの時刻で { $when } に始まります。
schedule_card_reminder = 🔔 を押すと、毎回10分前にメンションでお知らせします。
schedule_card_reminder_at_start = 毎回1日のあいだ遊べます。🔔 を押すと、開始時にメンションでお知らせします。
schedule_card_resting = 💤 休止中です。管理者は `/schedule` で再開できます。
schedule_card_removed = ここでお知らせしていたイベントは予定から削除されました。
schedule_read_as_morning = 午前の { $time } として登録しました。午後のつもりなら `/schedule` で削除し、`20:30` のように入力し直してください。
schedule_uses_utc = このサーバーにはタイムゾーンが設定されていないため、`UTC` を使いました。`/setup` で `timezone` を指定すると、現地時間に移ります。
schedule_needs_day_and_time = イベントを追加するには、`day` と `time`（例：`20:00`）の両方を指定してください。
schedule_unknown_time = 「{ $typed }」を時刻として読み取れません。20時30分や、`20:00`、`8pm`、`20h30` のように入力してください。
words_for_noon = 正午
words_for_midnight = 真夜中
schedule_clash = このチャンネルには、同じ時刻に同じ種類のイベントがすでにあります。`/schedule` で一覧が見られます。
schedule_too_many = 定期イベントは1サーバーにつき { $events } 件までです。先に `/schedule` で1件削除してください。
schedule_is_gone = そのイベントは予定から削除されました。
schedule_title = 定期イベント
schedule_line = **{ $event }** · { $day } · { $time } · { $channel }
schedule_lacks = ⚠️ ここに投稿するには { $permissions } の権限が必要です。
schedule_unpostable = ⚠️ 前回は投稿できませんでした。チャンネルが削除されたか、**チャンネルを見る**、**メッセージを送信**、**埋め込みリンク** のいずれかの権限がありません。
schedule_occupied = ⚠️ 同じ種類のゲームが進行中だったため、前回は中止しました。
schedule_waiting = ⏳ 同じ種類のゲームが終わるのを待っています。
schedule_against_rules = 💤 `/setup` の設定によりそのチャンネルでは開催できないため、休止中です。設定が変わると再開します。
schedule_resting = 💤 { $times } 回続けて開催されなかったため、休止中です。⏰ を押すと再開します。
schedule_none = このサーバーにはまだ定期イベントがありません。
schedule_zone = 時刻は { $zone } のものです。🗑️ でイベントを削除します。
schedule_how = このチャンネルに追加するには、`/schedule` に `day` と `time` を指定します。
schedule_try_a_dare = 💡 まだ参加者が少ないようです。`event` に**チャレンジ**を選ぶと、各自が好きな時間に遊べます。
schedule_remove = イベントを削除
schedule_remove_question = このイベントと全員のリマインダーを削除しますか？
reminder_button = リマインド
reminder_stop_button = リマインドを解除
reminder_on = 🔔 このイベントの10分前にお知らせします。{ $times } 回続けて不参加だと自動で止まります。もう一度ボタンを押すと解除できます。
reminder_on_at_start = 🔔 このイベントの開始時にお知らせします。{ $times } 回続けて不参加だと自動で止まります。もう一度ボタンを押すと解除できます。
reminder_on_while_resting = 🔔 このイベントは休止中です。管理者が再開したらお知らせします。
reminder_off = 🔕 このイベントのお知らせを解除しました。
reminder_full = 一度にメンションできるのは { $people } 人までのため、追加できません。イベントには参加できます。
reminder_title = 🔔 リマインド：{ $event }
reminder_lobby = リマインドを設定したイベントです。こちらからどうぞ：{ $link }
reminder_unattended = 参加者が足りなかったため、今回は開催されませんでした。
reminder_skipped = 同じ種類のゲームがまだ進行中だったため、{ $when } の回は中止しました。
nudge_title = 🔔 今日もまだ遊べます
nudge = ご希望のリマインダーです。1問答えるだけで十分です。今日の締め切りは { $when } です。
nudge_on = 🔔 まだ遊んでいない日は、サーバーの1日が終わる3時間前にお知らせします。{ $times }日続けて遊ばないか、もう一度 🔔 を押すと止まります。
nudge_off = 🔕 夜のリマインダーを止めました。
nudge_full = 一度にメンションできるのは { $people } 人までのため、追加できません。
