daily_title = { $game } · { $date }
daily_streak =
    { $days ->
        [one] 🔥 Серия: { $days } день
        [few] 🔥 Серия: { $days } дня
       *[other] 🔥 Серия: { $days } дней
    }
daily_next = Следующая задача — { $when }.
daily_new_one_ready = Сегодняшняя задача готова: `/daily`
daily_todays = Задача дня
daily_share = Показать результат
daily_shared_stopped = **{ $player }**: эта задача осталась незаконченной.
daily_invitation = Попробовать
daily_forgiven = пропущенный день прощён
daily_streak_needs_a_solve = Реши сегодня задачу, чтобы сохранить серию.
daily_streak_ends_today = Сегодня твоя серия закончится. Завтра можно начать новую!
daily_no_streak = Реши любую задачу дня, чтобы начать 🔥 серию.
daily_try_tomorrow = Хорошая попытка! Завтра можно начать 🔥 серию.
cost_of_daily = Задача останется нерешённой, и попробовать её снова будет нельзя.

daily_status = { $mark } **{ $game }**: { $status }
daily_unplayed = ещё не начато
daily_begun = начато
daily_solved = ✅ решено
daily_missed = не решено
daily_closed_to_you = недоступна, так как твои данные стёрты
daily_sat_out = Твои данные были стёрты, пока эта задача была открыта, поэтому решать её нельзя. Новые задачи появляются каждый день.
daily_question = Вопрос дня
daily_question_button = Вопрос дня
daily_question_right = 🎉 **Верно!**
daily_question_tally = 👥 Верных ответов здесь: **{ $right }** из { $total }
daily_question_more = Хочешь ещё? Попробуй две задачи дня.
daily_question_closed = ⌛ Тот вопрос закрыт. Вот сегодняшний.
daily_question_answered = Отвечать можно раз в день. Вот твой ответ.
