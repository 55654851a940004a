language_name = 日本語
thousands = { $thousands },{ $units }
in_seconds = { $seconds }秒後
at_time = { $time }
on_date_at_time = { $date } { $time }
former_player = 元プレイヤー

flag_sure = 本当に？
flag_question = 🏳️ { $player } さん、もう一度で終了。
play_again = もう一度
start = スタート
next = 次へ
cancel = キャンセル

quit_end = 終了する
quit_void_question = この **{ $game }** を終了しますか？無効試合になり、勝ち負けは付きません。
quit_done = ゲームを終了しました。
ended_idle = ⌛ 誰もプレイしなかったため、期限切れになりました。
ended_with_dare = ⌛ 挑戦状が締め切られたため、終了しました。
ended_cancelled = このゲームは中止されました。
quit_voided = 🏳️ モデレーターが終了したため、このゲームは無効です。

not_your_game = これはあなたのゲームではありません。始め方は `/help` でどうぞ。
not_your_turn = あなたの番ではありません。
game_is_over = このゲームは終了しています。
shared_already = このチャンネルには投稿済みです。
shared_by_player = **{ $player }** さんがすでにこのチャンネルで共有しています。
shared_by_someone = すでにこのチャンネルで共有されています。
game_is_gone = このゲームの記録はもうありません。新しく始めるには `/help` をどうぞ。
unknown_button = そのボタンはわかりません。進行中のゲームは `/games` で確認できます。
old_button = そのボタンは古いため読み取れません。{ $command } で新しいボタンを表示できます。
you_typed = 入力内容：{ $typed }
unknown_command = そのコマンドやオプションはわかりません。Discordを再読み込みすると最新になります。
servers_only = 私を追加したサーバーでのみ使えます。管理者はこちらから追加できます：<{ $link }>
replies_are_private = ここでは私の返信が非公開になるため、誰も参加できません。管理者に**外部のアプリを使用**の権限をもらうか、私をサーバーに追加してもらってください。
nobody_else_here = このDMではほかの人は遊べません。サーバーか、友だちとのチャットで試してください。
too_many_open = 進行中のゲームが上限の{ $games }件です。どれかを終えるか、`/games` でギブアップしてください。
opponent_has_too_many_open = 相手の進行中のゲームが上限の{ $games }件です。
too_many_starts = ゲームを始められるのは1分に{ $times }回までです。少し待ってからお試しください。
too_many_files = 音声や画像をリクエストできるのは1分に{ $times }回までです。少し待ってからもう一度お試しください。

busy = ただいま混み合っていて、何も変更されていません。少し待ってからお試しください。
apology = すみません、こちらで問題が起きました。ゲームは無事です。少し待ってからお試しください。
undelivered = Discordに表示を拒否されました。データは無事です。進行中のゲームは `/games` で確認できます。
voice_refused = ボイスメッセージを送れませんでした。代わりに **tune** ファイルを再生するかダウンロードしてください。
form_too_late = 開くのに時間がかかりすぎました。もう一度押してください。

turn_notice = { $player } さん、{ $game }であなたの番です：{ $link }
board_moved = このゲームは新しいメッセージに移動しました：{ $link }
board_stays = 対人戦は、参加者全員が見られる場所から動かせません：{ $link }
board_stays_unposted = 対人戦は元のチャンネルから動かせず、私はそこに投稿できません。{ $channel } で `/games` を使ってください。

permission_view_channel = **チャンネルを見る**
permission_send_messages = **メッセージを送信**
permission_send_in_threads = **スレッドでメッセージを送信**
permission_create_threads = **公開スレッドの作成**
permission_embed_links = **埋め込みリンク**
permission_attach_files = **ファイルを添付**
permission_send_voice_messages = **ボイスメッセージを送信**
permissions_both = { $first }、{ $second }
list_comma = { $first }、{ $second }
permission_needed = このチャンネルで{ $permissions }の権限が必要です。管理者が許可できます。
permission_for_redraws = このチャンネルでは、ボタンが押されるまで盤面が更新されないことがあります。管理者が次の権限を許可すると直ります：{ $permissions }
permission_for_notices = このチャンネルでは手番を通知できません。管理者が次の権限を許可すると直ります：{ $permissions }
permission_refused = ここでは表示できません。管理者に次の権限を許可してもらってください：{ $permissions }
permission_unknown = このチャンネルでの権限が足りないため、表示できません。管理者が許可できます。
not_a_member = このサーバーへのインストールが不完全なため、盤面の更新が遅れることがあり、通知も送れません。管理者はこちらで直せます：<{ $link }>
needs_the_bot = この機能を使うには、Botをサーバーに追加する必要があります。管理者はこちらから追加できます：<{ $link }>
