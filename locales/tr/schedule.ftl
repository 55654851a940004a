### /schedule and its reminders. Keep the names of options, such as `time`, in English.

weekday =
    { $number ->
       *[0] Pazartesi
        [1] Salı
        [2] Çarşamba
        [3] Perşembe
        [4] Cuma
        [5] Cumartesi
        [6] Pazar
    }
every_day = Her gün
schedule_card_title = 📅 Düzenli etkinlik: { $event }
schedule_card_weekly = Her **{ $day }**, saat **{ $time }** ({ $zone })
schedule_card_daily = **Her gün** saat **{ $time }** ({ $zone })
schedule_card_next = Senin saatinle bir sonraki şu zamanda başlıyor: { $when }.
schedule_card_reminder = 🔔 düğmesine bas, her seferinde 10 dakika önce sana haber vereyim.
schedule_card_reminder_at_start = Her biri bir gün açık kalır. 🔔 düğmesine bas, açılınca haber vereyim.
schedule_card_resting = 💤 Duraklatıldı. Bir yönetici `/schedule` ile yeniden başlatabilir.
schedule_card_removed = Burada duyurulan etkinlik takvimden kaldırıldı.
schedule_read_as_morning = Saati sabah { $time } olarak aldım. Akşamı kastettiysen etkinliği `/schedule` içinde kaldır ve `20:30` gibi bir saatle yeniden ekle.
schedule_uses_utc = Bu sunucunun saat dilimi olmadığı için `UTC` kullandım. `/setup` komutuna bir `timezone` verirsen etkinlik yerel saatine taşınır.
schedule_needs_day_and_time = Etkinlik eklemek için hem `day` hem de `20:00` gibi bir `time` gir.
schedule_unknown_time = “{ $typed }” ifadesini saat olarak okuyamadım. `20:00`, `8pm` ya da `20h30` gibi yaz.
words_for_noon = öğle, öğlen
words_for_midnight = gece yarısı
schedule_clash = Bu kanalda o saatte zaten böyle bir etkinlik var. `/schedule` hepsini listeler.
schedule_too_many = Bir sunucuda en fazla { $events } düzenli etkinlik olabilir. Önce `/schedule` içinde birini kaldır.
schedule_is_gone = O etkinlik takvimden kaldırıldı.
schedule_title = Düzenli etkinlikler
schedule_line = **{ $event }** · { $day } · { $time } · { $channel }
schedule_lacks = ⚠️ Burada paylaşmak için { $permissions } iznine ihtiyacım var.
schedule_unpostable = ⚠️ Sonuncusunu paylaşamadım. Kanal silinmiş ya da orada **Kanalı Görüntüle**, **Mesaj Gönder** veya **Bağlantı Yerleştir** iznim yok.
schedule_occupied = ⚠️ Orada zaten böyle bir oyun sürdüğü için sonuncusu atlandı.
schedule_waiting = ⏳ Orada aynı türden bir oyunun bitmesini bekliyor.
schedule_against_rules = 💤 `/setup` o kanalda buna izin vermediği için duraklatıldı. Ayar değişince yeniden başlar.
schedule_resting = 💤 Üst üste { $times } kez yapılamadığı için duraklatıldı. Yeniden başlatmak için ⏰ düğmesine bas.
schedule_none = Bu sunucuda henüz düzenli etkinlik yok.
schedule_zone = Saatler { $zone } dilimine göredir. 🗑️ etkinliği kaldırır.
schedule_how = Bu kanala eklemek için `/schedule` komutuna `day` ve `time` ver.
schedule_try_a_dare = 💡 Burada şimdilik az oyuncu var. `event` olarak **Kapışma** dene: herkes uygun olduğunda oynar.
schedule_remove = Etkinliği kaldır
schedule_remove_question = Bu etkinlik ve herkesin hatırlatıcısı kaldırılsın mı?
reminder_button = Bana hatırlat
reminder_stop_button = Artık hatırlatma
reminder_on = 🔔 Üst üste { $times } kez kaçırana dek bu etkinlikten 10 dakika önce sana haber vereceğim. Daha erken kapatmak için düğmeye yeniden bas.
reminder_on_at_start = 🔔 Üst üste { $times } kez kaçırana dek bu etkinlik açılınca sana haber vereceğim. Daha erken kapatmak için düğmeye yeniden bas.
reminder_on_while_resting = 🔔 Bu etkinlik duraklatıldı. Bir yönetici yeniden başlatırsa sana haber veririm.
reminder_off = 🔕 Bu etkinlik için artık sana haber vermeyeceğim.
reminder_full = Aynı anda yalnızca { $people } kişiyi etiketleyebildiğim için seni ekleyemiyorum. Etkinliğe yine de katılabilirsin.
reminder_title = 🔔 Hatırlatma: { $event }
reminder_lobby = Bu etkinlik için sana haber vermemi istemiştin. İşte burada: { $link }
reminder_unattended = Yeterince kişi katılmadığı için bu kez yapılmadı.
reminder_skipped = Burada aynı türden bir oyun hâlâ sürdüğü için etkinliği ({ $when }) atlamak zorunda kaldım.
nudge_title = 🔔 Bugün oynamak için hâlâ vakit var
nudge = Hatırlatmamı istemiştin. Tek yanıt yeter. Gün { $when } bitiyor.
nudge_on = 🔔 Oynamadıysan sunucunun günü bitmeden 3 saat önce sana haber veririm. Üst üste { $times } gün kaçırırsan ya da yine 🔔 düğmesine basarsan dururum.
nudge_off = 🔕 Artık oynamanı hatırlatmayacağım.
nudge_full = Aynı anda yalnızca { $people } kişiyi etiketleyebildiğim için seni ekleyemiyorum.
