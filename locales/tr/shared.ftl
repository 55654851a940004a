language_name = Türkçe
thousands = { $thousands }.{ $units }
in_seconds = { $seconds } saniye sonra
at_time = saat { $time } itibarıyla
on_date_at_time = { $date } saat { $time } itibarıyla
former_player = Eski bir oyuncu

flag_sure = Emin misin?
flag_question = 🏳️ { $player }, pes mi? Tekrar bas.
play_again = Tekrar oyna
start = Başlat
next = Sonraki
cancel = İptal

quit_end = Bitir
quit_void_question = Bu **{ $game }** oyunu bitirilsin mi? Geçersiz sayılır; kimse kazanmaz ya da kaybetmez.
quit_done = Oyun sona erdi.
ended_idle = ⌛ Kimse oynamadığı için bu oyunun süresi doldu.
ended_with_dare = ⌛ İddia kapandığı için denemen bitti.
ended_cancelled = Bu oyun iptal edildi.
quit_voided = 🏳️ Bu oyunu bir moderatör bitirdi, oyun geçersiz.

not_your_game = Bu senin oyunun değil. Kendi oyununu nasıl başlatacağını `/help` gösterir.
not_your_turn = Sıra sende değil.
game_is_over = Bu oyun bitti.
shared_already = Bu kanalda zaten paylaşıldı.
shared_by_player = **{ $player }** bunu bu kanalda zaten paylaştı.
shared_by_someone = Bu, bu kanalda zaten paylaşıldı.
game_is_gone = Bu oyunun kaydı artık yok. Yenisini nasıl başlatacağını `/help` gösterir.
unknown_button = Bu düğmeyi tanımıyorum. `/games` devam eden oyunlarını listeler.
old_button = Bu düğme çok eski, artık okuyamıyorum. Yenisini almak için { $command } komutunu kullan.
you_typed = Yazdığın: { $typed }
unknown_command = Bu komutu ya da seçeneği tanımıyorum. Güncel olanlar için Discord'u yeniden yükle.
servers_only = Bunun için beni eklemiş bir sunucu gerekir. Bir yönetici buradan ekleyebilir: <{ $link }>
replies_are_private = Discord burada yanıtlarımı yalnızca sana gösteriyor, bu yüzden kimse katılamaz. Bir yönetici sana **Harici Uygulamaları Kullan** izni verebilir ya da beni sunucuya ekleyebilir.
nobody_else_here = Bu özel mesajda başka kimse oynayamaz. Bunu bir sunucuda ya da arkadaşlarınla bir sohbette dene.
too_many_open = Burada devam eden { $games } oyunun var; sınır bu. Birini bitir ya da `/games` ile birinden çekil.
opponent_has_too_many_open = Rakibinin burada devam eden { $games } oyunu var; sınır bu.
too_many_starts = Dakikada { $times } oyun başlatabilirsin. Birazdan tekrar dene.
too_many_files = Dakikada { $times } kez ses ya da resim isteyebilirsin. Birazdan tekrar dene.

busy = Şu an çok meşgulüm, hiçbir şey değişmedi. Lütfen birazdan tekrar dene.
apology = Üzgünüm, bende bir sorun çıktı. Oyunun güvende; lütfen birazdan tekrar dene.
undelivered = Discord bunu göstermeme izin vermedi. Hiçbir şey kaybolmadı: `/games` devam eden oyunlarını listeler.
voice_refused = Discord sesli mesajı kabul etmedi. Onun yerine **tune** dosyasını çal ya da indir.
form_too_late = Açılması çok uzun sürdü. Lütfen tekrar bas.

turn_notice = { $player }, { $game } oyununda sıra sende: { $link }
board_moved = Bu oyun daha yeni bir mesaja taşındı: { $link }
board_stays = Kişiler arasındaki oyun, tüm oyuncuların görebildiği yerde kalır: { $link }
board_stays_unposted = Kişiler arasındaki oyun kendi kanalında kalır ve oraya mesaj gönderemiyorum. { $channel } kanalında `/games` kullan.

permission_view_channel = **Kanalı Görüntüle**
permission_send_messages = **Mesaj Gönder**
permission_send_in_threads = **Alt Başlıklarda Mesajlar Gönder**
permission_create_threads = **Herkese Açık Alt Başlıklar Oluştur**
permission_embed_links = **Bağlantı Yerleştir**
permission_attach_files = **Dosya Ekle**
permission_send_voice_messages = **Sesli Mesaj Gönder**
permissions_both = { $first }, { $second }
list_comma = { $first }, { $second }
permission_needed = Bunun için bu kanalda { $permissions } iznim olmalı. Bir yönetici izin verebilir.
permission_for_redraws = Bu kanalda tahta yalnızca bir düğmeye basılınca güncellenebilir. Düzeltmek için bir yönetici bana şu izinleri verebilir: { $permissions }.
permission_for_notices = Bu kanalda sırası gelen kişiyi etiketleyemiyorum. Düzeltmek için bir yönetici bana şu izinleri verebilir: { $permissions }.
permission_refused = Bunu burada gösteremiyorum. Bir yöneticinin bana şu izinleri vermesi gerekiyor: { $permissions }.
permission_unknown = Discord bunu göstermeme izin vermiyor: bu kanalda bir iznim eksik. Bir yönetici izin verebilir.
not_a_member = Buraya tam kurulmadım. Bu yüzden tahtalar geç güncellenebilir ve seni etiketleyemem. Bir yönetici düzeltebilir: <{ $link }>
needs_the_bot = Bunun için sunucunun üyesi olmalıyım. Bir yönetici beni ekleyebilir: <{ $link }>
