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
schedule_card_title = 📅 Fester Termin: { $event }
schedule_card_when = **{ $day }**, **{ $time }** Uhr in der Zeitzone { $zone }
schedule_card_next = Nach deiner Uhr geht es das nächste Mal { $when } los.
schedule_card_reminder = Drück 🔔, dann pinge ich dich jedes Mal 10 Minuten vorher.
schedule_card_reminder_at_start = Jede läuft einen Tag. Drück 🔔, dann pinge ich dich zum Start.
schedule_card_resting = 💤 Er pausiert. Die Serververwaltung kann ihn mit `/schedule` wieder starten.
schedule_card_removed = Der Termin, der hier stand, wurde aus dem Plan entfernt.
schedule_read_as_morning = Ich habe die Zeit als { $time } Uhr morgens verstanden. Wenn du abends meintest, lösch den Termin in `/schedule` und leg ihn mit einer Zeit wie `20:30` neu an.
schedule_uses_utc = Dieser Server hat keine Zeitzone, deshalb gilt `UTC`. Gib bei `/setup` eine `timezone` an, dann gilt für den Termin deine Ortszeit.
schedule_needs_day_and_time = Für einen neuen Termin brauche ich `day` und `time`, zum Beispiel `20:00`.
schedule_unknown_time = Ich kann „{ $typed }“ nicht als Uhrzeit lesen. Versuch es mit `20:00`, `8pm` oder `20h30`.
words_for_noon = Mittag, mittags
words_for_midnight = Mitternacht
schedule_clash = In diesem Kanal gibt es zu dieser Zeit schon einen solchen Termin. `/schedule` zeigt alle.
schedule_too_many = Ein Server kann höchstens { $events } feste Termine haben. Lösch erst einen in `/schedule`.
schedule_is_gone = Dieser Termin wurde gelöscht.
schedule_title = Feste Termine
schedule_line = **{ $event }** · { $day } · { $time } · { $channel }
schedule_lacks = ⚠️ Um ihn hier zu posten, brauche ich { $permissions }.
schedule_unpostable = ⚠️ Den letzten konnte ich nicht posten. Der Kanal wurde gelöscht, oder mir fehlt dort **Kanal anzeigen**, **Nachrichten senden** oder **Links einbetten**.
schedule_occupied = ⚠️ Der letzte fiel aus, weil dort schon ein solches Spiel lief.
schedule_waiting = ⏳ Er wartet, bis ein solches Spiel dort zu Ende ist.
schedule_against_rules = 💤 Es pausiert, weil `/setup` es in dem Kanal nicht erlaubt. Ändert sich das, geht es weiter.
schedule_resting = 💤 Er pausiert, weil er { $times }-mal in Folge ausgefallen ist. Drück ⏰, um ihn wieder zu starten.
schedule_none = Dieser Server hat noch keine festen Termine.
schedule_zone = Die Zeiten gelten für { $zone }. 🗑️ löscht einen Termin.
schedule_how = Für einen neuen in diesem Kanal gib bei `/schedule` `day` und `time` an.
schedule_try_a_dare = 💡 Hier spielen bisher wenige. Probier als `event` **Challenge**: Die spielen alle, wann es ihnen passt.
schedule_remove = Termin löschen
schedule_remove_question = Diesen Termin und alle Erinnerungen daran löschen?
reminder_button = Erinnere mich
reminder_stop_button = Nicht mehr erinnern
reminder_on = 🔔 Ich pinge dich 10 Minuten vor diesem Termin, bis du ihn { $times }-mal in Folge verpasst. Drück den Knopf noch mal, um das früher abzustellen.
reminder_on_at_start = 🔔 Ich pinge dich zum Start dieses Events, bis du es { $times }-mal in Folge verpasst. Drück den Knopf noch mal, um das früher abzustellen.
reminder_on_while_resting = 🔔 Dieser Termin pausiert. Ich pinge dich, wenn die Serververwaltung ihn wieder startet.
reminder_off = 🔕 Für diesen Termin pinge ich dich nicht mehr.
reminder_full = Ich kann dich leider nicht eintragen, weil ich nur { $people } Personen auf einmal pingen kann. Mitspielen kannst du trotzdem.
reminder_title = 🔔 Erinnerung: { $event }
reminder_lobby = Du wolltest für diesen Termin gepingt werden. Hier ist er: { $link }
reminder_unattended = Diesmal fiel er aus, weil zu wenige mitgemacht haben.
reminder_skipped = Der Termin ({ $when }) fiel aus, weil hier noch ein solches Spiel lief.
nudge_title = 🔔 Heute ist noch Zeit zum Spielen
nudge = Du wolltest erinnert werden. Eine Antwort genügt. Der Tag endet { $when }.
nudge_on = 🔔 Wenn du noch nicht gespielt hast, pinge ich dich 3 Stunden vor dem Tagesende des Servers. Ich höre nach { $times } verpassten Tagen in Folge auf, oder wenn du noch mal 🔔 drückst.
nudge_off = 🔕 Ich erinnere dich nicht mehr ans Spielen.
nudge_full = Ich kann dich leider nicht eintragen, weil ich nur { $people } Personen auf einmal pingen kann.
