tune_sleuth = 耳コピ探偵
tune_sleuth_melody = 耳コピ探偵（メロディ）
tune_mode_classic = スタンダード
tune_mode_melody = メロディ
tune_choose = メロディを聴いて再現しよう。モードを選んでください：
tune_about_melody = 🎵 **メロディ**は曲らしい問題で、間違いも表示します。まずはこちら。
tune_about_classic = 🎲 **スタンダード**は音がランダムで、間違いは表示されません。難しめです。

tune_letter =
    { $semitone ->
       *[0] ド
        [1] ド♯
        [2] レ
        [3] レ♯
        [4] ミ
        [5] ファ
        [6] ファ♯
        [7] ソ
        [8] ソ♯
        [9] ラ
        [10] ラ♯
        [11] シ
    }
tune_other_letters =
    { $semitone ->
       *[0] ド
        [1] レ♭
        [2] レ
        [3] ミ♭
        [4] ミ
        [5] ファ
        [6] ソ♭
        [7] ソ
        [8] ラ♭
        [9] ラ
        [10] シ♭
        [11] シ
    }
tune_melody_row =
    { "fixed" ->
       *[movable] { $movable }
        [fixed] { $fixed }
    }
tune_octave =
    { "scientific" ->
       *[scientific] { $scientific }
        [french] { $french }
    }
tune_syllable =
    { $semitone ->
       *[0] ド
        [2] レ
        [4] ミ
        [5] ファ
        [7] ソ
        [9] ラ
        [11] シ
    }
tune_word_sharp = シャープ
tune_word_flat = フラット

tune_level = **レベル{ $level }**／{ $levels } · { $player }
tune_level_practice = **レベル{ $level }** · 練習 · { $player }
tune_now_play = 👉 **tune** を聴いて、音をタップ。
tune_now_first_note = 👉 **tune** を聴こう。{ $column }列目から始まります。
tune_now_note = 👉 次の音をタップしましょう。
tune_now_note_or_rest = 👉 次の音をタップ。休符は空のまま。
tune_now_turn_page = 👉 { $arrow } でほかの列へ進みましょう。
tune_now_check = 👉 ✔️ で答え合わせしましょう。
tune_now_fix = 👉 { $wrong } の列を直しましょう。
tune_now_no_match = 👉 まだ違います。🎧 で聴き比べましょう。
tune_now_compare = 👉 **your-notes** と **tune** を聴き比べよう。
tune_tools = 🎧 自分の音 · 🔊 ヘルプ
tune_first_note = 最初の音は{ $column }列目です。
tune_rows = **音階**（低い順）：{ $names }
tune_too_low = 低すぎるときは 🔊 で高く再生。
tune_checked_as_it_changes = 入力するたびに自動で判定します。
tune_checks_left = あと**{ $left }回ミス**すると終了です。
tune_cleared = 🎉 **レベル{ $level }クリア！**
tune_was_known = 🎶 今のは**{ $title }**でした。
tune_cleared_at_once = 🎉 **レベル{ $level }クリア！** ミス1回分回復
tune_check_unfinished = 曲は{ $notes }音ですが、入力は{ $placed }音です。チャンスは減っていません。
tune_check_unchanged = 前回の答え合わせから変わっていません。チャンスは減っていません。

tune_listen = ゆっくり聴く
tune_listen_level = ゆっくり聴く · レベル{ $level }
tune_listen_files = **tune** はお題の曲、**scale** は各段の音です。再生できないときは 📱 を押してください。
tune_rules = 左から右へ。上の段ほど高い音です。音のない拍（休符）の列は空のままにします。
tune_rule_checks = ✔️ で列ごとの正誤がわかります。
tune_listen_raised = 小さなスピーカー向けに、すべて{ $octaves }オクターブ上げています。
tune_voice_message = ボイスメッセージ
tune_hint_button = ヒント（残り{ $left }）
tune_hint_rest = 💡 { $column }列目は**休符**です。
tune_hint_row = 💡 { $column }列目は下から**{ $row }段目**（{ $name }）です。
tune_hint_higher = 💡 { $column }列目は**もっと高い音**です。
tune_hint_lower = 💡 { $column }列目は**もっと低い音**です。
tune_hint_right = 💡 すべての列が合っています。✔️ を押そう。
tune_run_is_over = そのゲームは終了しています。`/tunesleuth` でまた遊べます。

tune_form_title = { $columns }列すべてを入力
tune_form_label = 段は1〜5、休符はピリオド：13.2
tune_form_example = 例：13.2 または { $names }
tune_typed_nothing = 何も入力されなかったため、盤面はそのままです。
tune_typed_symbol = 「{ $symbol }」はこの盤面にありません。1〜5か段の音名、休符にはピリオドを使ってください。
tune_typed_count = 音とピリオドが{ $found }個あります。この盤面に入るのは{ $columns }個までです。

tune_won = 🏆 **{ $player }** が全曲クリアしました！
tune_practice_done = 🎉 **{ $player }** が最終レベルをクリアしました！
tune_stopped = 🏳️ **{ $player }** はレベル{ $level }で終了しました。
tune_idled = ⌛ **{ $player }** さんがレベル{ $level }で1日操作しなかったため、終了しました。
tune_out_of_checks = 💥 **{ $player }** はレベル{ $level }でチャンスを使い切りました。
tune_practice_unranked = 練習はランキング対象外です。
tune_own_board = { $rows } あなたの入力
tune_answer = { $rows } 正解
tune_roll_key = 棒が正解、丸があなたの音です。
tune_try_melody = メロディに挑戦

daily_tune = 今日の耳コピ
daily_tune_checks_left = 残り**{ $left }回**。
daily_tune_solved = 🏆 **{ $player }** が{ $checks }回中{ $used }回目で正解しました。
daily_tune_failed = 今回の曲は解けませんでした。次の曲もがんばってください！
daily_tune_shared_solved = 🏆 **{ $player }** が{ $checks }回中{ $used }回目で解きました。
daily_tune_shared_failed = **{ $player }** さんは{ $checks }回中{ $used }回挑戦しましたが、解けませんでした。あなたは解けますか？
