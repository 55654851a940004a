setup_title = Настройка сервера
setup_dailies_posted = ✅ Задачи дня теперь приходят сюда. Вечеринка раз в неделю: `/schedule` с `day` и `time`.
setup_channel = Ежедневный пост и итоги сезона: { $channel }
setup_no_channel = Ежедневного поста нет. Чтобы включить его, укажи `channel`.
setup_zone = День меняется в полночь по { $zone }. Сейчас там { $time }.
setup_hour = Ежедневный пост выходит в { $hour }
setup_next_post = Завтрашний пост выйдет { $when }.
setup_language = Язык: { $language }
setup_no_language = `language` не задан, поэтому игра идёт на языке сервера или игрока.
setup_champion = Чемпион месяца получает { $role }
setup_no_champion = Роли для чемпиона месяца (`champion`) нет.
setup_tidy = `tidy` включён: вне канала с ежедневным постом одиночные игры и счёт скрыты, а отменённые партии удаляются.
setup_not_tidy = `tidy` выключен: всё остаётся на виду.
setup_how = Чтобы что-то изменить, вызови `/setup` с нужным параметром.
setup_unset = Выкл.
setup_warning = ⚠️ { $warning }
setup_zone_refused = ❌ Параметр `timezone` не сохранён. { $reason }
setup_champion_refused = ❌ Параметр `champion` не сохранён. { $reason }
setup_unknown_zone = Я не знаю «{ $typed }». Введи в этом параметре своё текущее время, например `14:30`, и выбери пояс из списка.
setup_which_zone = Я не уверен, какой пояс означает «{ $typed }». Нажми 🕒 со своим временем или введи своё время в этом параметре, например `14:30`.
setup_channel_lacks = Чтобы писать в тот канал, мне не хватает прав: { $permissions }.
setup_channel_gone = Тот канал удалён. Выбери другой `channel`.
setup_channel_refused = Мой последний пост там отклонён. Мне нужны права **Просмотр канала**, **Отправлять сообщения** и **Встраивать ссылки**.
setup_champion_left = Чемпион покинул сервер, поэтому роли ни у кого нет.
setup_role_refused = Discord отклонил моё последнее изменение этой роли, пробую ещё раз.
role_gone = Та роль удалена. Выбери другую в `champion`.
role_unchecked = Discord не дал мне проверить эту роль. Попробуй ещё раз чуть позже.
role_ungivable = Эту роль нельзя выдать. Создай для чемпиона новую.
role_moderates = У этой роли есть права модератора или упоминания всех, поэтому я не выдам её как приз. Создай для чемпиона новую роль.
role_above_caller = У тебя нет прав выдавать эту роль. Нужны право **Управлять ролями** и роль повыше.
role_above_bot = Я не могу выдать эту роль. Мне нужно право **Управлять ролями**, а моя роль должна стоять выше.

bulletin_title = ☀️ Задачи дня · { $date }
recap_heading = **Лучшие игроки прошлой недели**
recap_newcomer = 🌱 Лучший новичок: { $player } · { $score }
bulletin_yesterday = **Кто решил вчера** и с какой попытки:
bulletin_more = … и ещё { $count }.
bulletin_streak =
    { $days ->
        [one] 🔥 Серия сервера: **{ $days } день**
        [few] 🔥 Серия сервера: **{ $days } дня**
       *[other] 🔥 Серия сервера: **{ $days } дней**
    }
bulletin_today = Сегодня решили: **{ $count }**. Нажми на задачу — её увидишь только ты.
bulletin_next_event = 📅 Следующее событие: **{ $event }** в { $channel }, { $when }.
bulletin_nobody_today = Сегодняшние ещё никто не решил. Опереди всех!
bulletin_table = **Кто решил сегодня** и с какой попытки:
answers_heading = **Ответы за { $date }**
answers_question = Показать вчерашние ответы? После этого решать вчерашние задачи будет нельзя.
answers_show = Показать ответы

season_title = 👑 Сезон { $month }
season_champion = 🏆 **{ $player }** получает титул месяца!
season_best = 🥇 { $game }: { $player }
season_new = Начался новый месяц. Смотри `/leaderboard`
champion_title = 👑 Титул месяца
