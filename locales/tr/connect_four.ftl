connect_four = Hedef 4

level_easy = Kolay
level_medium = Orta
level_hard = Zor
level_perfect = Kusursuz
computer_player = Bilgisayar ({ $level })
computer_record = Bilgisayar ({ $level })

colour_red = Kırmızı
colour_yellow = Sarı

clock_thirty_seconds = 30 saniye
clock_five_minutes = 5 dakika
clock_hour = 1 saat
clock_day = 1 gün

challenge_open = **{ $host }** rakip arıyor. Herkes kabul edebilir.
challenge_direct = **{ $host }**, **{ $guest }** adlı oyuncuya meydan okuyor.
challenge_clock = Hamle başına { $clock }.
challenge_lapses = Davetin süresi { $when } doluyor.
challenge_accept = Kabul et
challenge_decline = Reddet
challenge_withdraw = Geri çek
challenge_computer = Bilgisayar
challenge_withdrawn = **{ $host }** daveti geri çekti.
challenge_declined = **{ $guest }**, **{ $host }** adlı oyuncunun davetini reddetti.
challenge_lapsed = **{ $host }** adlı oyuncunun davetinin süresi doldu.
challenge_taken = Bu davet kabul edildi bile. `/connect4` yenisini açar.
challenge_is_own = Kendi davetini kabul edemezsin.
challenge_is_for_another = Bu davet başkası için.
challenge_both = Ya `opponent` ya da bir `computer` seviyesi seç, ikisini birden değil.
clock_does_not_apply = Bilgisayara karşı süre (`clock`) yok, acele etme.
colour_does_not_apply = `colour` yalnızca bilgisayara karşı geçerli. İki kişi oynarken renk kurayla belirlenir.
private_does_not_apply = `private` yalnızca `computer` ile oynarken geçerli.
challenge_self = Kendine meydan okuyamazsın. Tek başına oynamak için bir `computer` seviyesi seç.
challenge_bot = Diğer botlar oynayamaz. Benimle oynamak için bir `computer` seviyesi seç.
challenge_stranger = { $guest } bu sunucuda olmadığı için kabul edemez.
challenge_cannot_see = { $guest } bu kanalı göremiyor. Ortak bir kanalda davet et.
challenge_cannot_act = { $guest } şu an bu sunucuda etkileşime giremediği için kabul edemez.
challenge_not_pinged = Son davetinin üzerinden 10 dakika geçmediği için { $guest } etiketlenmedi.

board_players = { $red_disc } **{ $red }** – { $yellow_disc } **{ $yellow }**
board_to_move = { $disc } Sıra: **{ $player }**
board_thinking = { $disc } **{ $player }** düşünüyor…
board_time = ⏳ Süre { $when } doluyor
column_full = { $column }. sütun dolu.
hint_wanted = 💡 Düşünüyorum…
hint = İpucu
take_back = Geri al
hint_best = 💡 En iyisi **{ $column }**. sütun.
hint_unsolved = 💡 ❔ **{ $column }**. sütun şimdilik güvenli.
nothing_to_take_back = Geri alacak hamlen yok.
coached = *Yardımlı: istatistiğine sayılmaz.*

brief_open_challenge = **Hedef 4**: açık davetinin süresi { $when } doluyor
brief_challenge = **Hedef 4**: { $opponent } için davetinin süresi { $when } doluyor
brief_challenged = **Hedef 4**: { $opponent } sana meydan okuyor. Süre { $when } doluyor
brief_your_move = { $opponent } ile **Hedef 4**: **sıra sende**, süre { $when } doluyor
brief_your_move_untimed = { $opponent } ile **Hedef 4**: **sıra sende**
brief_their_move = { $opponent } ile **Hedef 4**: sıra onda, süre { $when } doluyor
brief_thinking = **Hedef 4**: { $opponent } düşünüyor
brief_won = { $opponent } karşısında { $discs }. hamlede **galibiyet**
brief_lost = { $opponent } karşısında { $discs }. hamlede **yenilgi**
brief_drew = { $opponent } ile **beraberlik**
brief_void = { $opponent } ile geçersiz oyun
brief_helped = { $result }, yardım alındığı için sayılmıyor
brief_uncounted = { $result }, ama sayılmıyor
brief_streak = **Bulmaca serisi**: { $solved } çözüldü
cost_of_nothing = Bir kaybın olmaz: bu oyun sayılmayacak.
cost_of_record = Bilgisayara ({ $level }) karşı yenilgi sayılır. Puanın değişmez.
cost_of_pairing = Turnuvada yenilgi sayılır ve puanın düşer.
cost_of_unrated_pairing = Turnuvada yenilgi sayılır. Puanın değişmez.
cost_of_rating = Yenilgi sayılır ve puanın düşer.
cost_of_unrated_loss = İstatistiklerinde yenilgi sayılır. Buradaki oyunlar puansızdır.

end_win = 🏆 { $disc } **{ $player }** kazandı!
end_draw = 🤝 Berabere: tahta doldu.
end_void = Bu oyun geçersiz, sayılmıyor.
end_walkover = **{ $player }** hükmen kazandı; puanlar değişmez.
end_early = *Bu kadar kısa bir oyun haftaya ve aya sayılmaz.*
end_capped = *Aynı kişiye karşı günde yalnızca 3 galibiyet hafta ve ay için sayılır.*
end_early_unrated = *Bu kısa oyun puanı etkilemez.*
end_paired = Sıralamayı ve sırada ne olduğunu turnuva mesajında görebilirsin.
end_paused = ⏸️ { $player } hamle yapmadı. Turnuvada ✋ düğmesine basmadan yeni oyun alamaz.
end_gave_up = 🏳️ { $player } pes etti.
end_out_of_time = ⌛ { $player } süreyi aştı.
end_left = ⌛ Bir gün boyunca hamle yapılmadı.
end_unseen = ⌛ Son sıra gösterilemedi.
end_cancelled = Oyun iptal edildi, bu yüzden kimsenin puanı değişmiyor.
end_rating = { $player }: puan { $rating } ({ $change })
rematch = Rövanş
rematch_asked = 🔁 { $player } rövanş istiyor. Teklifin süresi { $when } doluyor.
rematch_started = Rövanş aşağıda.
rematch_with_nobody = Rakibin artık oynamıyor. `/connect4` yeni bir oyun başlatır.

review = Analiz
review_title = Hedef 4 · Analiz
review_unfinished = Yalnızca biten bir oyun analiz edilebilir.
review_progress = ⏳ Sondan geriye inceleniyor: { $moves } hamleden { $done } tanesi bitti.
review_strip = Her hamleden sonra kimin kesin kazancı vardı (🤝 kimsenin):
review_graph_alt = Çubuklar: { $first } kazanabilirken yukarı, { $second } kazanabilirken aşağı.
review_key = { $disc } için: 👍 kazanır, 🤝 berabere, 👎 kaybeder
review_unsolved = ❔ zamanında çözülemedi.
review_decided = **Oyunu { $number }. hamle belirledi.**
review_stopped_winning = **{ $player }** hâlâ kesin kazanabilirdi.
review_stopped_drawing = **{ $player }** hâlâ beraberliği koruyabilirdi.
review_too_deep = { $number }. hamleden sonra bir şey değişmedi; açılış ise çözülemeyecek kadar derindi.
review_never_turned = { $player } ilk puldan sonuncusuna kadar kazanan taraftaydı.
review_no_mistakes = { $disc } { $player }: hata bulunmadı
review_mistakes =
    { $count ->
        [one] { $disc } { $player }: hatalı hamle { $numbers }
       *[other] { $disc } { $player }: hatalı hamleler { $numbers }
    }
review_end = **Son durum**
review_before = **{ $number }. hamle** · { $disc } { $player }
review_move = Burada { $column }. sütun oynandı.
review_lost_win = 💥 { $column } oynandı, oysa **{ $better }**. sütun kazanırdı.
review_lost_draw = 💥 { $column } oynandı, oysa **{ $better }**. sütun berabereydi.
review_lost_sooner = 💥 { $column } oynandı, oysa **{ $better }** daha dayanırdı.
review_step_back = ⬅️ oyunda geriye gider.
review_next_mistake = Sonraki hata
review_retry = { $disc } ile oyna
review_share = Paylaş
replay_title = Hedef 4 · Tekrar
replay_moves = Hamleler: { $moves }
replay_alt = Pulların tek tek düştüğü bir Hedef 4 tahtası. Hamleler: { $moves }.

puzzle_streak = Bulmaca serisi
puzzle_goal = Sen { $disc } ile oynuyorsun. **{ $moves } hamlede kazan.**
puzzle_slip = 💥 { $number }. hamle ({ $column }. sütun) zamanında kazanmaz.
puzzle_solution = Çözüm: { $moves }
streak_heading = **{ $player }** · { $solved } çözüldü
streak_rule = Doğru sütun tek. Bir hata seriyi bitirir.
streak_solved = ✅ Çözüldü! İşte sıradaki.
streak_skipped = ⏭️ Atlandı. İşte bir başkası.
streak_go_on = Doğru! { $moves } hamle kaldı.
streak_making = ⏳ Bulmaca hazırlanıyor…
streak_skip = Atla
streak_stopped = 🏳️ Seri durduruldu.

daily_connect_four = Günün Hedef 4'ü
puzzle_status = Sıra sende: { $moves } hamle kaldı, deneme { $number }/{ $tries }.
puzzle_solved = 🏆 **{ $player }**, { $tries } hakkın { $number }. denemesinde buldu.
puzzle_failed = Bu sefer olmadı.
puzzle_shared_solved = 🏆 **{ $player }**, { $tries } hakkın { $number }. denemesinde çözdü: { $moves } hamlede kazanç.
puzzle_shared_failed = **{ $player }**, { $moves } hamlede kazancı bulamadı.
