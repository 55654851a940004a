simon = Simon
simon_flash = Flaş
simon_replay = Tekrar
simon_reverse = Ters
simon_title = Simon · { $mode }
simon_leaderboard = Simon { $mode }

pad_red = Kırmızı
pad_yellow = Sarı
pad_green = Yeşil
pad_purple = Mor

simon_ready = **{ $player }**, ▶️ ile başla.
simon_rule_one_new = Her seviyede yeni bir renk gösterilir.
simon_rule_all = Her seviyede dizi bir renk uzar.
simon_rule_forwards = İlkinden başlayarak hepsini gir.
simon_rule_backwards = En yenisinden başlayarak hepsini gir.
simon_rule_mistake = Yanlış renk oyunu bitirir.
simon_rule_keyboard = Bağlantı yavaşsa seviyeyi ⌨️ ile yaz.

simon_level = **Seviye { $level }** · { $player }
simon_cue = 💡 { $pad } **{ $colour }**
simon_cue_again = 💡 { $pad } **Yine { $colour }** ×{ $times }
simon_progress = { $done }/{ $total }
simon_watch = İzle: { $progress }
simon_watch_again = Yeniden gösteriyorum: { $progress }
simon_enter = Baştan gir: { $progress }
simon_enter_reverse = ⏪ Sondan gir: { $progress }
simon_pressed = ✓ { $pad } { $colour }
simon_cleared = ✓ Seviye { $level } geçildi
simon_locked = Tuşlar son adımdan sonra açılır
simon_your_turn = Sıra sende
simon_dropped = 🐢 Bir dokunuş kayboldu. Oyun sürüyor!
simon_slow_down = Daha yavaş bas ya da ⌨️ kullan.
simon_enter_again = Bu seviyeyi yeniden girmek için ▶️.
simon_type = Yaz
simon_form_forwards = Seviye { $level }, ilk renkten başla
simon_form_backwards = Seviye { $level }, son renkten başla
simon_form_label = 1 🔴, 2 🟡, 3 🟢, 4 🟣 ya da renk adları
simon_form_example = Örneğin 132 ya da { $names }
simon_typed_unknown = “{ $word }” hangi renk, anlayamadım. 1 🔴, 2 🟡, 3 🟢, 4 🟣 ya da rengin tam adını kullan. Oyunun sürüyor.
simon_typed_count = Bu seviyede { $level } renk var, sen { $found } tane yazdın. Tekrar dene.

simon_missed = 💥 Doğrusu { $pad } { $colour } idi.
simon_stopped = 🏳️ **{ $player }** bıraktı.
simon_idled = ⌛ 10 dakika dokunulmadı. Oyun bitti.
simon_unscored = Hiçbir tuşa basılmadı.
