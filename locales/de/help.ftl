help_title = Wähle ein Spiel
help_front = Tipp auf ein Spiel, um zu starten. Neu hier? Probier 🤖, das passt sich dir an.
help_scores = Ergebnisse: `/leaderboard` `/stats`. Deine Spiele: `/games`
help_scores_own = Deine Ergebnisse: `/stats`. Deine Spiele: `/games`
help_manager = ⚙️ Du verwaltest diesen Server. ☀️ postet die Tagesrätsel hier. Es gibt auch `/schedule` und `/setup`.
help_policy = Datenschutz und Kontakt: <{ $link }>
help_pages = So geht's
help_dailies_button = Heutige Rätsel
help_friend_button = Zu zweit
help_all_games = Alle Spiele
help_daily_post_button = Tagesrätsel hier posten
welcome_title = 👋 Danke fürs Hinzufügen!
welcome = Ich bringe Vier gewinnt, Simon und Tondetektiv mit. Drück 🤖 für ein erstes Spiel, das nur du siehst. Alles Weitere zeigt `/help`.
welcome_manager = Für Admins: ☀️ postet hier täglich eine kurze Frage. Ungefragt poste ich sonst nichts.
welcome_play = Vier gewinnt spielen
help_connect_four =
    Mit `/connect4` forderst du Freunde, irgendwen hier oder den Computer heraus.
    Nach der Partie zeigt 🔍, welcher Zug sie entschieden hat.
help_simon =
    In jedem Level kommt eine Farbe dazu.
    Tipp alle Farben der Reihe nach an, von der ersten an.
    `/simon` hat zwei weitere Modi.
    Wiederholung zeigt jedes Mal alle Farben. Bei Rückwärts tippst du sie von hinten an.
help_tune_sleuth =
    Hör dir eine Melodie an.
    Tipp ihre Töne ins Raster, von links nach rechts.
    Höhere Töne stehen weiter oben.
    ✔️ prüft deine Töne, und 🔊 spielt die Melodie langsam.
    `/tunesleuth` hat auch einen schwereren Modus und Übungen.
help_puzzle = `/puzzle`: Finde einen erzwungenen Sieg nach dem anderen, jeder etwas schwerer. Einmal darfst du überspringen, ein Fehler beendet den Lauf.
help_party = `/party`: Bis zu 50 Leute beantworten gleichzeitig dieselbe Frage. Je schneller die richtige Antwort, desto mehr Punkte.
help_tournament = `/tournament`: Vier gewinnt für bis zu 64 Leute. Ich erstelle die Paarungen, poste die Bretter und führe die Tabelle.
help_tournament_button = Turnier
help_training = `/train` stellt dir privat zehn kurze Fragen zu einem Spiel. Sie passen zu deiner Stufe, und jeder Fehler wird erklärt. Fang hier an, wenn dir ein Spiel zu schwer ist.
help_dare = `/dare` ist für Leute, die nicht gleichzeitig online sind. Alle spielen einmal privat dasselbe Simon, dieselbe Melodie, dasselbe Quiz oder dieselben Rätsel. Nach einem Tag gewinnt das beste Ergebnis.
help_compose = Mit `/compose` schreibst du eine Melodie und wählst ihren Klang. Dann postest du sie und siehst, wer ihre Töne findet.
help_daily_title = Tagesrätsel
help_daily =
    `/daily` hat eine Melodie und ein Vier-gewinnt-Rätsel, für alle dieselben. Montag ist am leichtesten, Samstag am schwersten.
    Löse eins davon, um deine 🔥 Serie zu halten. Ein verpasster Tag von sieben wird verziehen.
    Die ❓ Frage des Tages geht mit einem Klick und bringt 1 ⭐, wenn du richtig liegst.
help_stars_title = Sterne und deine Woche
help_stars =
    Tagesrätsel: 1 ⭐ fürs Versuchen, 3 fürs Lösen.
    Andere Spiele: 1 ⭐, oder 2 für einen Sieg. Sie bringen höchstens 6 am Tag.
    `/leaderboard` zeigt die Sterne der Woche. Wer im Monat die meisten hat, wird Champion.
help_every_game_title = In jedem Spiel
help_every_game =
    🏳️ gibt nach Rückfrage auf, 🔁 spielt noch einmal. `/games` findet ein Spiel, das weggescrollt ist.
    `/preferences` tauscht Farben gegen Formen.
help_data_title = Deine Daten
help_data = Ich speichere deine Discord-ID und deinen Anzeigenamen sowie deine Spiele, Ergebnisse, Level, Erinnerungen und Einstellungen. Deine Nachrichten kann ich nicht lesen.
    `/forget-me` löscht das alles. Wer einen Server verwaltet, kann dessen Ergebnisse mit `/scores export` herunterladen.
application_description = Vier gewinnt, Simon und Tondetektiv, mit Tagesrätseln und Bestenlisten. Gib /help ein, um zu spielen.
sample_title = Eine Testnachricht von parlor
sample_picture = Hier sollte ein Siegertreppchen zu sehen sein.
sample_replay = Dieses Brett sollte sich bewegen.
