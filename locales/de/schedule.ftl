### /schedule and its reminders. Keep the names of options, such as `time`, in English.

weekday =
    { $number ->
       *[0] Montag
        [1] Dienstag
        [2] Mittwoch
        [3] Donnerstag
        [4] Freitag
        [5] Samstag
        [6] Sonntag
    }
every_day = Jeden Tag
schedule_card_title = 📅 Regelmäßiges Event: { $event }
schedule_card_weekly = Jeden **{ $day }** um **{ $time }** Uhr ({ $zone })
schedule_card_daily = **Jeden Tag** um **{ $time }** Uhr ({ $zone })
schedule_card_next = Das nächste beginnt { $when }, nach deiner Uhr.
schedule_card_reminder = Drück 🔔, dann pinge ich dich jedes Mal 10 Minuten vorher.
schedule_card_reminder_at_start = Jede läuft einen Tag. Drück 🔔, dann pinge ich dich zum Start.
schedule_card_resting = 💤 Es pausiert. Admins können es mit `/schedule` wieder starten.
schedule_card_removed = Das Event, das hier stand, wurde aus dem Plan entfernt.
schedule_read_as_morning = Ich habe die Zeit als { $time } Uhr morgens verstanden. Wenn du abends meintest, lösch das Event in `/schedule` und leg es mit einer Zeit wie `20:30` neu an.
schedule_uses_utc = Dieser Server hat keine Zeitzone, deshalb gilt `UTC`. Gib bei `/setup` eine `timezone` an, dann gilt für das Event deine Ortszeit.
schedule_needs_day_and_time = Für ein neues Event brauche ich `day` und `time`, zum Beispiel `20:00`.
schedule_unknown_time = Ich kann „{ $typed }“ nicht als Uhrzeit lesen. Versuch es mit `20:00`, `8pm` oder `20h30`.
words_for_noon = Mittag, mittags
words_for_midnight = Mitternacht
schedule_clash = In diesem Kanal gibt es zu dieser Zeit schon ein solches Event. `/schedule` zeigt alle.
schedule_too_many = Ein Server kann höchstens { $events } regelmäßige Events haben. Lösch erst eins in `/schedule`.
schedule_is_gone = Dieses Event wurde gelöscht.
schedule_title = Regelmäßige Events
schedule_line = **{ $event }** · { $day } · { $time } · { $channel }
schedule_lacks = ⚠️ Um es hier zu posten, brauche ich { $permissions }.
schedule_unpostable = ⚠️ Das letzte konnte ich nicht posten. Der Kanal wurde gelöscht, oder mir fehlt dort **Kanal anzeigen**, **Nachrichten senden** oder **Links einbetten**.
schedule_occupied = ⚠️ Das letzte fiel aus, weil dort schon ein solches Spiel lief.
schedule_waiting = ⏳ Es wartet, bis ein solches Spiel dort zu Ende ist.
schedule_against_rules = 💤 Es pausiert, weil `/setup` es in dem Kanal nicht erlaubt. Ändert sich das, geht es weiter.
schedule_resting = 💤 Es pausiert, weil es { $times }-mal in Folge ausgefallen ist. Drück ⏰, um es wieder zu starten.
schedule_none = Dieser Server hat noch keine regelmäßigen Events.
schedule_zone = Die Zeiten gelten für { $zone }. 🗑️ löscht ein Event.
schedule_how = Für ein neues in diesem Kanal gib bei `/schedule` `day` und `time` an.
schedule_try_a_dare = 💡 Hier spielen bisher wenige. Probier als `event` **Challenge**: Die spielen alle, wann es ihnen passt.
schedule_remove = Event löschen
schedule_remove_question = Dieses Event und alle Erinnerungen daran löschen?
reminder_button = Erinnere mich
reminder_stop_button = Nicht mehr erinnern
reminder_on = 🔔 Ich pinge dich 10 Minuten vor diesem Event, bis du es { $times }-mal in Folge verpasst. Drück den Knopf noch mal, um das früher abzustellen.
reminder_on_at_start = 🔔 Ich pinge dich zum Start dieses Events, bis du es { $times }-mal in Folge verpasst. Drück den Knopf noch mal, um das früher abzustellen.
reminder_on_while_resting = 🔔 Dieses Event pausiert. Ich pinge dich, wenn ein Admin es wieder startet.
reminder_off = 🔕 Für dieses Event pinge ich dich nicht mehr.
reminder_full = Ich kann dich leider nicht eintragen, weil ich nur { $people } Personen auf einmal pingen kann. Mitspielen kannst du trotzdem.
reminder_title = 🔔 Erinnerung: { $event }
reminder_lobby = Du wolltest für dieses Event gepingt werden. Hier ist es: { $link }
reminder_unattended = Diesmal fiel es aus, weil zu wenige mitgemacht haben.
reminder_skipped = Das Event ({ $when }) fiel aus, weil hier noch ein solches Spiel lief.
nudge_title = 🔔 Heute ist noch Zeit zum Spielen
nudge = Du wolltest erinnert werden. Eine Antwort genügt. Der Tag endet { $when }.
nudge_on = 🔔 Wenn du noch nicht gespielt hast, pinge ich dich 3 Stunden vor dem Tagesende des Servers. Ich höre nach { $times } verpassten Tagen in Folge auf, oder wenn du noch mal 🔔 drückst.
nudge_off = 🔕 Ich erinnere dich nicht mehr ans Spielen.
nudge_full = Ich kann dich leider nicht eintragen, weil ich nur { $people } Personen auf einmal pingen kann.
