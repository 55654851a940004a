help_title = Bir oyun seç
help_front = Başlamak için bir oyuna dokun. Yeni misin? Senin seviyende oynayan 🤖 ile başla.
help_scores = Skorlar: `/leaderboard` `/stats`. Oyunların: `/games`
help_scores_own = Skorların: `/stats`. Oyunların: `/games`
help_manager = ⚙️ Bu sunucuyu yönetiyorsun. ☀️ günün bulmacalarını burada paylaşır. `/schedule` ve `/setup` komutlarına da bak.
help_policy = Gizlilik politikası ve iletişim: <{ $link }>
help_pages = Nasıl oynanır
help_dailies_button = Bugünün bulmacaları
help_friend_button = Arkadaşla oyna
help_all_games = Tüm oyunlar
help_daily_post_button = Her gün burada paylaş
welcome_title = 👋 Beni eklediğin için teşekkürler!
welcome = Hedef 4, Simon ve Ezgi Dedektifi getirdim. Yalnızca senin göreceğin ilk oyun için 🤖 düğmesine bas. Gerisi `/help` içinde.
welcome_manager = Yöneticiler için: ☀️ her gün buraya kısa bir soru gönderir. İstenmedikçe başka bir şey paylaşmam.
welcome_play = Hedef 4 oyna
help_connect_four =
    `/connect4` ile bir arkadaşına, buradaki herkese ya da bilgisayara meydan oku.
    Oyundan sonra 🔍 hangi hamlenin belirleyici olduğunu gösterir.
help_simon =
    Her seviyede bir renk eklenir.
    İlkinden başlayarak tüm renklere sırayla dokun.
    `/simon` iki mod daha sunar.
    Tekrar her seferinde tüm renkleri gösterir. Ters modunda sondan başa dokunursun.
help_tune_sleuth =
    Bir ezgi dinle.
    Notalarını ızgarada soldan sağa işaretle.
    İnce sesler yukarıdadır.
    ✔️ notalarını denetler, 🔊 ezgiyi yavaş çalar.
    `/tunesleuth` komutunda daha zor bir mod ve alıştırma da var.
help_puzzle = `/puzzle`: gittikçe zorlaşan kesin kazançları art arda bul. Bir atlama hakkın var, bir hata seriyi bitirir.
help_party = `/party`: 50 kişiye kadar herkes aynı soruyu aynı anda cevaplar. Doğru cevap ne kadar hızlıysa o kadar çok puan getirir.
help_tournament = `/tournament`: 64 kişiye kadar Hedef 4. Herkesi ben eşleştirir, tahtaları gönderir ve puan durumunu tutarım.
help_tournament_button = Turnuva
help_training = `/train` sana bir oyun hakkında özel olarak on kısa soru sorar. Sorular seviyene uyar ve her hata açıklanır. Bir oyun zor geliyorsa buradan başla.
help_dare = `/dare`, aynı anda çevrim içi olmayan arkadaşlar içindir. Herkes aynı diziyi, ezgiyi, soruları ya da bulmacaları tek başına bir kez oynar. Bir gün sonra en iyi sonuç kazanır.
help_compose = `/compose` ile bir ezgi yazıp sesini seçersin. Sonra paylaş ve notalarını kimin bulacağını gör.
help_daily_title = Günlük bulmacalar
help_daily =
    `/daily` herkese aynı ezgiyi ve Hedef 4 bulmacasını verir. Pazartesi en kolayı, cumartesi en zorudur.
    🔥 serini sürdürmek için birini çöz. Yedi günde bir kaçırılan gün affedilir.
    ❓ Günün sorusu tek dokunuşluktur, doğru bilirsen 1 ⭐ kazandırır.
help_stars_title = Yıldızlar ve haftan
help_stars =
    Günün bulmacası: denersen 1 ⭐, çözersen 3.
    Diğer oyunlar: 1 ⭐, kazanırsan 2. Bunlar günde en fazla 6 kazandırır.
    `/leaderboard` bu haftanın yıldızlarını gösterir. Ay içinde en çok toplayan şampiyon olur.
help_every_game_title = Her oyunda
help_every_game =
    🏳️ sorduktan sonra pes eder, 🔁 yeniden oynatır. `/games` sohbette kaybolan oyunu bulur.
    `/preferences` renkleri şekillerle değiştirir.
help_data_title = Verilerin
help_data = Discord kullanıcı ID'ni, görünen adını, oyunlarını, sonuçlarını, seviyelerini, hatırlatmalarını ve tercihlerini saklarım. Mesajlarını okuyamam.
    `/forget-me` bunların hepsini siler. Sunucu yöneticileri `/scores export` ile sunucunun sonuçlarını indirebilir.
application_description = Hedef 4, Simon ve Ezgi Dedektifi; günlük bulmacalar ve sıralamalarla. Oynamak için /help yaz.
sample_title = parlor'dan bir deneme mesajı
sample_picture = Burada bir kürsü görünmeli.
sample_replay = Bu tahta hareket etmeli.
