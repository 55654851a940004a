setup_title = Server-Einrichtung
setup_dailies_posted = ✅ Die Tagesrätsel kommen jetzt in diesen Kanal. Für eine wöchentliche Party gib bei `/schedule` `day` und `time` an.
setup_channel = Tagespost und Saisonergebnisse: { $channel }
setup_no_channel = Kein Tagespost. Gib einen `channel` an, um ihn zu starten.
setup_zone = Der Tag wechselt um Mitternacht in { $zone }. Dort ist es jetzt { $time }.
setup_hour = Der Tagespost kommt um { $hour }
setup_next_post = Der morgige Beitrag kommt { $when }.
setup_language = Sprache: { $language }
setup_no_language = `language` ist nicht gesetzt, also spricht ein Spiel die Sprache des Servers oder der Person, die es startet.
setup_champion = Der Champion des Monats bekommt { $role }
setup_no_champion = Keine Rolle für den `champion` des Monats.
setup_tidy = `tidy` ist an: Außerhalb des Kanals mit dem täglichen Beitrag sind Solospiele und Punkte privat, und abgebrochene Partien werden gelöscht.
setup_not_tidy = `tidy` ist aus: Alles bleibt sichtbar.
setup_only_in = Öffentliche Spiele gibt es nur in { $channel }
setup_no_only_in = `only_in` hält öffentliche Spiele in einem Kanal.
setup_only_in_gone = Der Kanal für `only_in` wurde gelöscht, also kann kein öffentliches Spiel beginnen. Wähl einen anderen oder drück 🚪.
setup_switched_off = 🎛️ Ausgeschaltet: { $features }
setup_how = Zum Ändern führe `/setup` mit der jeweiligen Option aus.
setup_unset = Aus
setup_make_role = Champion-Rolle anlegen
setup_warning = ⚠️ { $warning }
setup_zone_refused = ❌ `timezone` wurde nicht gespeichert. { $reason }
setup_champion_refused = ❌ `champion` wurde nicht gespeichert. { $reason }
setup_unknown_zone = „{ $typed }“ kenne ich nicht. Tippe in diese Option deine aktuelle Uhrzeit, etwa `14:30`, und wähle eine Zone aus der Liste.
setup_which_zone = Ich weiß nicht sicher, welche Zone „{ $typed }“ meint. Drück das 🕒 mit deiner Uhrzeit, oder tippe sie in diese Option, etwa `14:30`.
setup_channel_lacks = Ohne { $permissions } kann ich in dem Kanal nicht posten.
setup_channel_gone = Der Kanal wurde gelöscht. Wähle einen anderen `channel`.
setup_channel_refused = Mein letzter Post dort wurde abgelehnt. Ich brauche dort **Kanal anzeigen**, **Nachrichten senden** und **Links einbetten**.
setup_champion_left = Der Champion hat den Server verlassen, also hat niemand die Rolle.
setup_role_refused = Discord hat meine letzte Änderung an der Rolle abgelehnt. Ich versuche es noch einmal.
role_gone = Die Rolle wurde gelöscht. Wähle eine andere als `champion`.
role_unchecked = Discord hat mich diese Rolle nicht prüfen lassen. Versuch es gleich noch einmal.
role_ungivable = Diese Rolle kann niemand vergeben. Erstelle eine neue für den Champion.
role_moderates = Diese Rolle kann zumindest in einem Kanal moderieren oder alle erwähnen, darum vergebe ich sie nicht als Preis. Wähl eine andere, oder lass mich eine anlegen.
role_above_caller = Diese Rolle könntest du selbst nicht vergeben. Dazu brauchst du **Rollen verwalten** und eine höhere Rolle.
role_above_bot = Ich kann diese Rolle nicht vergeben. Ich brauche **Rollen verwalten**, und meine eigene Rolle muss darüber stehen.
role_opens = Mit dieser Rolle kommt der Champion in private Kanäle: { $channels }
role_needs_permission = Um eine Rolle anzulegen, brauche ich **Rollen verwalten**. Erteile das mit diesem Link, und drück dann noch mal 👑: <{ $link }>
role_no_room = Dieser Server hat so viele Rollen, wie Discord erlaubt. Lösch eine, und drück dann noch mal 👑.
role_needs_two_factor = Auf diesem Server darf ein Bot Rollen nur verwalten, wenn die Person, die ihn betreibt, Zwei-Faktor-Authentifizierung nutzt. Bitte sie, das einzuschalten.

bulletin_title = ☀️ Tagesrätsel · { $date }
recap_heading = **Die Besten der letzten Woche**
recap_newcomer = 🌱 Bester Einstieg: { $player } · { $score }
bulletin_yesterday = **Gestern gelöst von** (Anzahl der Versuche):
bulletin_more = … und { $count } weitere.
bulletin_streak =
    { $days ->
        [one] 🔥 Serie dieses Servers: **{ $days } Tag**
       *[other] 🔥 Serie dieses Servers: **{ $days } Tage**
    }
bulletin_today = Heute gelöst von: **{ $count }**. Tippe ein Rätsel an, um privat zu spielen.
bulletin_next_event = 📅 Nächster Termin: **{ $event }** in { $channel }, { $when }.
bulletin_nobody_today = Die von heute hat noch niemand gelöst. Mach den Anfang!
bulletin_table = **Heute gelöst von** (Anzahl der Versuche):
answers_heading = **Die Lösungen vom { $date }**
answers_question = Die Lösungen von gestern zeigen? Danach kannst du die Rätsel von gestern nicht mehr spielen.
answers_show = Lösungen zeigen

season_title = 👑 Saison { $month }
season_champion = 🏆 **{ $player }** gewinnt den Titel des Monats!
season_best = 🥇 { $game }: { $player }
season_new = Ein neuer Monat hat begonnen. Sieh dir `/leaderboard` an
champion_title = 👑 Monatstitel
