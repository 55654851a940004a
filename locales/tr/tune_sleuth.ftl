tune_sleuth = Ezgi Dedektifi
tune_sleuth_melody = Ezgi Dedektifi (Melodi)
tune_mode_classic = Klasik
tune_mode_melody = Melodi
tune_choose = Bir ezgi dinle ve yeniden kur. Bir mod seç:
tune_about_melody = 🎵 **Melodi** gerçek ezgiler çalar ve hatalarını işaretler. Buradan başla.
tune_about_classic = 🎲 **Klasik** rastgele notalar çalar ve hiçbir şeyi işaretlemez. Daha zordur.

tune_letter =
    { $semitone ->
       *[0] Do
        [1] Do♯
        [2] Re
        [3] Re♯
        [4] Mi
        [5] Fa
        [6] Fa♯
        [7] Sol
        [8] Sol♯
        [9] La
        [10] La♯
        [11] Si
    }
tune_other_letters =
    { $semitone ->
       *[0] Do
        [1] Re♭
        [2] Re
        [3] Mi♭
        [4] Mi
        [5] Fa
        [6] Sol♭
        [7] Sol
        [8] La♭
        [9] La
        [10] Si♭
        [11] Si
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
       *[0] do
        [2] re
        [4] mi
        [5] fa
        [7] sol
        [9] la
        [11] si
    }
tune_word_sharp = diyez
tune_word_flat = bemol

tune_level = **Seviye { $level }**/{ $levels } · { $player }
tune_level_practice = **Seviye { $level }** · alıştırma · { $player }
tune_now_play = 👉 **tune** dosyasını dinle, notaları işaretle.
tune_now_first_note = 👉 **tune** dosyasını dinle. İlk sütun: { $column }.
tune_now_note = 👉 Sıradaki notayı işaretle.
tune_now_note_or_rest = 👉 Sıradaki nota. Esler boş kalır.
tune_now_turn_page = 👉 Diğer sütunlar için { $arrow } düğmesine bas.
tune_now_check = 👉 Notalarını denemek için ✔️ düğmesine bas.
tune_now_fix = 👉 { $wrong } işaretli sütunları düzelt.
tune_now_no_match = 👉 Henüz tutmadı. 🎧 ile karşılaştır.
tune_now_compare = 👉 **your-notes** ile **tune** seslerini karşılaştır.
tune_tools = 🎧 Notaların · 🔊 Yardım
tune_first_note = İlk nota { $column }. sütunda.
tune_rows = **Gam**: { $names }
tune_too_low = Çok mu kalın? 🔊 daha ince çalar.
tune_checked_as_it_changes = Tahtan her değişimde denetlenir.
tune_checks_left = **{ $left } yanlış** daha oyunu bitirir.
tune_cleared = 🎉 **Seviye { $level } geçildi!**
tune_was_known = 🎶 Bu ezgi: **{ $title }**.
tune_cleared_at_once = 🎉 **Seviye { $level } geçildi!** +1 deneme
tune_check_unfinished = Ezgide { $notes } nota var, tahtanda ise { $placed }. Deneme harcanmadı.
tune_check_unchanged = Tahtan son denemendekiyle aynı. Deneme harcanmadı.

tune_listen = Yavaş dinle
tune_listen_level = Yavaş dinle · Seviye { $level }
tune_listen_files = **tune** dosyası ezgiyi, **scale** her satırın notasını çalar. Dosyalar çalmazsa 📱 düğmesine bas.
tune_rules = Soldan sağa. Üst satır, ince ses. Sessiz vuruş (es) boş bir sütundur.
tune_rule_checks = ✔️ her sütunu doğru ya da yanlış diye işaretler.
tune_listen_raised = Küçük hoparlörler için hepsi { $octaves } oktav inceltildi.
tune_voice_message = Sesli mesaj
tune_hint_button = İpucu ({ $left } kaldı)
tune_hint_rest = 💡 { $column }. sütun bir **es**.
tune_hint_row = 💡 { $column }. sütun alttan **{ $row }. satır** ({ $name }).
tune_hint_higher = 💡 { $column }. sütun **daha ince**.
tune_hint_lower = 💡 { $column }. sütun **daha kalın**.
tune_hint_right = 💡 Bütün sütunlar doğru. ✔️ düğmesine bas.
tune_run_is_over = O oyun bitti. `/tunesleuth` yenisini başlatır.

tune_form_title = { $columns } sütunun hepsini yaz
tune_form_label = Satırlar 1–5, es için nokta: 13.2
tune_form_example = Örneğin 13.2 ya da { $names }
tune_typed_nothing = Hiçbir şey yazılmadı, tahtan olduğu gibi duruyor.
tune_typed_symbol = “{ $symbol }” bu tahtada yok. 1–5 ya da bir satırın adını, es için de nokta kullan.
tune_typed_count = { $found } nota ve nokta yazdın. Bu tahtaya { $columns } tane sığar.

tune_won = 🏆 **{ $player }** bütün ezgileri buldu!
tune_practice_done = 🎉 **{ $player }** son seviyeyi geçti!
tune_stopped = 🏳️ **{ $player }** { $level }. seviyede bıraktı.
tune_idled = ⌛ **{ $player }** { $level }. seviyeye bir gün dokunmadığı için oyun bitti.
tune_out_of_checks = 💥 **{ $player }** { $level }. seviyede denemelerini tüketti.
tune_practice_unranked = Alıştırma sıralamaya girmez.
tune_own_board = { $rows } senin tahtan
tune_answer = { $rows } ezgi
tune_roll_key = Çubuklar ezgi, noktalar senin notaların.
tune_try_melody = Melodi'yi dene

daily_tune = Günün ezgisi
daily_tune_checks_left = **{ $left } deneme** kaldı.
daily_tune_solved = 🏆 **{ $player }** ezgiyi { $used }. denemede buldu ({ $checks } hak).
daily_tune_failed = Bu ezgiyi bulamadın. Bir sonrakinde bol şans!
daily_tune_shared_solved = 🏆 **{ $player }** ezgiyi { $used }. denemede çözdü ({ $checks } hak).
daily_tune_shared_failed = **{ $player }**, { $checks } hakkın { $used } tanesini kullandı ama ezgiyi bulamadı. Sen bulabilir misin?
