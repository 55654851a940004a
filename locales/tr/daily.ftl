daily_title = { $game } · { $date }
daily_streak = 🔥 Seri: { $days } gün
daily_next = Sonraki bulmaca { $when }.
daily_new_one_ready = Bugünün bulmacası hazır: `/daily`
daily_todays = Günün bulmacası
daily_share = Sonucumu paylaş
daily_shared_stopped = **{ $player }** bu bulmacayı bitirmedi.
daily_invitation = Sen de dene
daily_forgiven = kaçırılan bir gün affedildi
daily_no_streak = 🔥 seri başlatmak için ikisinden birini çöz.
daily_try_tomorrow = İyi denemeydi! Yarın bir 🔥 seri başlatabilirsin.
cost_of_daily = Çözülmedi sayılır ve bu bulmacayı yeniden deneyemezsin.

daily_status = { $mark } **{ $game }**: { $status }
daily_unplayed = henüz oynanmadı
daily_begun = başlandı
daily_solved = ✅ çözüldü
daily_missed = çözülemedi
