help_title = ゲームを選ぼう
help_front = ゲームをタップして始めましょう。初めてなら、強さを合わせてくれる 🤖 がおすすめです。
help_scores = 成績：`/leaderboard` `/stats`　あなたのゲーム：`/games`
help_scores_own = あなたの成績：`/stats`　あなたのゲーム：`/games`
help_manager = ⚙️ サーバー管理者の方へ：☀️ で今日のパズルをここに投稿します。`/schedule` と `/setup` もどうぞ。
help_policy = プライバシーポリシーと連絡先：<{ $link }>
help_pages = 遊び方
help_dailies_button = 今日のパズル
help_friend_button = 友だちと対戦
help_all_games = すべてのゲーム
help_daily_post_button = ここに毎日投稿
welcome_title = 👋 追加してくれてありがとう！
welcome = 四目並べ、サイモン、耳コピ探偵で遊べます。🤖 を押すと、自分だけに見える最初のゲームが始まります。ほかのゲームは `/help` へ。
welcome_manager = 管理者の方へ：☀️ を押すと、毎日ここに1問投稿します。頼まれない限り、ほかには何も投稿しません。
welcome_play = 四目並べで遊ぶ
help_connect_four =
    `/connect4` で友だちやここにいる誰か、CPUと対戦できます。
    対局後は 🔍 で勝負を分けた手がわかります。
help_simon =
    レベルごとに色が1つ増えます。
    最初から順にすべての色をタップしましょう。
    `/simon` にはモードがあと2つあります。
    リプレイは毎回すべての色を表示します。リバースでは逆順にタップします。
help_tune_sleuth =
    メロディを聴きましょう。
    左から順にマスをタップします。
    高い音ほど上のマスです。
    ✔️ で答え合わせ、🔊 でゆっくり再生します。
    `/tunesleuth` には難しいモードや練習もあります。
help_puzzle = `/puzzle`：少しずつ難しくなる必勝手を次々に見つけましょう。スキップは1回だけ、間違えたら終了です。
help_party = `/party`：最大50人が同じ問題に一斉に答えます。正解が速いほど高得点です。
help_tournament = `/tournament`：最大64人の四目並べ大会です。組み合わせも盤面の投稿も順位表もおまかせください。
help_tournament_button = 大会
help_training = `/train` では、ひとつのゲームについて短い問題が10問出ます（あなたにだけ表示）。レベルに合わせて出題され、まちがいには解説がつきます。難しいと感じたらここから始めましょう。
help_dare = `/dare` は同じ時間に集まれない友だち向けです。全員が同じサイモン、メロディ、クイズ、パズルに自分だけの画面で1回ずつ挑戦します。1日後、最もよい結果の人が勝ちます。
help_compose = `/compose` でメロディを作り、音色を選べます。投稿して、誰が当てられるか見てみましょう。
help_daily_title = 今日のパズル
help_daily =
    `/daily` では、全員共通のメロディと四目並べのパズルを出題します。月曜が一番やさしく、土曜が最難関です。
    どちらかを解けば 🔥 連続記録が続きます。7日に1日までは休んでもセーフです。
    ❓ 今日の一問は1タップで答えられ、正解なら 1 ⭐ です。
help_stars_title = スターと今週の順位
help_stars =
    今日のパズル：挑戦で 1 ⭐、正解なら 3。
    ほかのゲーム：1 ⭐、勝てば 2。こちらは1日 6 までです。
    `/leaderboard` で今週のスターが見られます。1か月で最も多く集めるとチャンピオンです。
help_every_game_title = 全ゲーム共通
help_every_game =
    🏳️ は確認のあとギブアップ、🔁 はもう一度プレイ。流れてしまったゲームは `/games` で見つかります。
    `/preferences` で色を形に切り替えられます。
help_data_title = あなたのデータ
help_data = DiscordのIDと表示名、ゲーム、結果、レベル、リマインダー、設定を保存します。メッセージは読めません。
    `/forget-me` ですべて消去できます。サーバーの管理者は `/scores export` でそのサーバーの結果をダウンロードできます。
application_description = 四目並べ、サイモン、耳コピ探偵。毎日のパズルとランキングもあります。/help で始めましょう。
sample_title = parlorのテストメッセージ
sample_picture = 表彰台が表示されるはずです。
sample_replay = この盤面は動くはずです。
