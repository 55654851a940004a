### /schedule and its reminders. Keep the names of options, such as `time`, in English.

weekday =
    { $number ->
       *[0] Понедельник
        [1] Вторник
        [2] Среда
        [3] Четверг
        [4] Пятница
        [5] Суббота
        [6] Воскресенье
    }
every_day = Каждый день
schedule_card_title = 📅 Регулярное событие: { $event }
schedule_card_when = **{ $day }**, **{ $time }** по часовому поясу { $zone }
schedule_card_next = По твоему времени следующий раз начнётся { $when }.
schedule_card_reminder = Нажми 🔔, и я буду упоминать тебя за 10 минут до начала.
schedule_card_resting = 💤 Оно приостановлено. Управляющий может возобновить его в `/schedule`.
schedule_card_removed = Событие, объявленное здесь, удалено из расписания.
schedule_read_as_morning = Я записал время как { $time } утра. Если нужен вечер, удали событие в `/schedule` и добавь снова со временем вроде `20:30`.
schedule_uses_utc = У сервера нет часового пояса, поэтому я взял `UTC`. Укажи `timezone` в `/setup`, и событие перейдёт на местное время.
schedule_needs_day_and_time = Чтобы добавить событие, укажи и `day`, и `time`, например `20:00`.
schedule_unknown_time = Не могу понять «{ $typed }» как время. Попробуй `20:00`, `8pm` или `20h30`.
words_for_noon = полдень
words_for_midnight = полночь
schedule_clash = В этом канале на это время уже назначено такое событие. `/schedule` покажет все.
schedule_too_many = На сервере может быть не больше { $events } регулярных событий. Сначала удали одно в `/schedule`.
schedule_is_gone = Это событие удалено из расписания.
schedule_title = Регулярные события
schedule_line = **{ $event }** · { $day } · { $time } · { $channel }
schedule_lacks = ⚠️ Чтобы опубликовать его здесь, мне нужны права: { $permissions }.
schedule_unpostable = ⚠️ В прошлый раз я не смог его опубликовать. Канал удалён, или там у меня нет права **Просмотр канала**, **Отправлять сообщения** или **Встраивать ссылки**.
schedule_occupied = ⚠️ В прошлый раз оно было пропущено: там уже шла такая игра.
schedule_waiting = ⏳ Оно ждёт, когда там закончится такая же игра.
schedule_resting = 💤 Оно приостановлено, потому что не состоялось { $times } раза подряд. Нажми ⏰, чтобы возобновить.
schedule_none = На этом сервере пока нет регулярных событий.
schedule_zone = Время указано по поясу { $zone }. 🗑️ удаляет событие.
schedule_how = Чтобы добавить событие в этот канал, укажи в `/schedule` `day` и `time`.
schedule_remove = Удалить событие
schedule_remove_question = Удалить это событие и все напоминания о нём?
reminder_button = Напомнить
reminder_stop_button = Не напоминать
reminder_on = 🔔 Я буду упоминать тебя за 10 минут до этого события, пока ты не пропустишь его { $times } раза подряд. Нажми 🔔 ещё раз, чтобы отключить раньше.
reminder_on_while_resting = 🔔 Это событие приостановлено. Я упомяну тебя, если управляющий его возобновит.
reminder_off = 🔕 Я больше не буду напоминать об этом событии.
reminder_full = Не могу тебя добавить: за раз я могу упомянуть только { $people } человек. Участвовать всё равно можно.
reminder_title = 🔔 Напоминание: { $event }
reminder_lobby = Вот событие, о котором нужно было напомнить: { $link }
reminder_unattended = В этот раз оно не состоялось: участников было слишком мало.
reminder_skipped = Событие ({ $when }) пришлось пропустить: здесь ещё шла такая же игра.
