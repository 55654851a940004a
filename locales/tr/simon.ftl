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

simon_ready = **{ $player }**, hazır olunca ▶️ düğmesine bas.
simon_rule_one_new = Her seviyede bir yeni tuş yanar.
simon_rule_all = Her seviyede dizi bir tuş uzar.
simon_rule_forwards = İlkinden başlayarak hepsini gir.
simon_rule_backwards = En yenisinden başlayarak hepsini gir.

simon_level = **Seviye { $level }** · { $player }
simon_cue = 💡 { $pad } **{ $colour }**
simon_cue_again = 💡 { $pad } **Yine { $colour }** ×{ $times }
simon_progress = { $done }/{ $total }
simon_watch = İzle: { $progress }
simon_watch_again = Takıldı, bir daha: { $progress }
simon_enter = Baştan gir: { $progress }
simon_enter_reverse = Sondan gir: { $progress }
simon_pressed = ✓ { $pad } { $colour }
simon_cleared = ✓ Seviye { $level } geçildi
simon_locked = Tuşlar son adımdan sonra açılır
simon_your_turn = Sıra sende

simon_missed = 💥 Doğrusu { $pad } { $colour } idi.
simon_stopped = 🏳️ **{ $player }** bıraktı.
simon_idled = ⌛ On dakika boyunca oynanmadı.
simon_unscored = Hiçbir tuşa basılmadı, skor yok.
