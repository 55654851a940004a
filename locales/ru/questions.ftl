question_win = ❓ **Какой столбец выигрывает быстрее?**
question_block = ❓ **Какой столбец не даст { $other } выиграть?**
question_you_are = Ты играешь за { $disc }.
question_escape = ❓ **Какой столбец спасёт от ловушки { $other }?**
question_others_lose =
    { $moves ->
        [few] Ты за { $disc }. Другие ходы проигрывают за { $moves } хода.
       *[other] Ты за { $disc }. Другие ходы проигрывают за { $moves } ходов.
    }
question_higher_or_lower = ❓ **Вторая нота выше или ниже?**
question_play_two = Послушай запись. В ней две ноты.
question_higher = Выше
question_lower = Ниже
question_shape = ❓ **Какой рисунок у мелодии?**
question_play_shape = Послушай запись. Чем выше столбик, тем выше нота.
question_changed_note = ❓ **Какая нота изменилась?**
question_play_twice = Послушай запись. Мелодия прозвучит дважды.
question_note = Нота { $number }
question_name_the_tune = ❓ **Угадай мелодию!**
question_play_start = Послушай запись. Так начинается мелодия.
question_remember = 👀 **Запомни цвета по порядку! Их { $count }.**
question_sequence = ❓ **Какой ряд был показан?**
question_backwards = ❓ **Где показанный ряд задом наперёд?** ⏪
question_colour_at = ❓ **Какой цвет был на месте { $number }?**
question_count_from_left = Считай слева направо.
question_column = ✅ Столбец **{ $column }**
question_answer = ✅ { $answer }
why_gap =
    { $semitones ->
        [one] Расстояние — { $semitones } клавиша пианино.
        [few] Расстояние — { $semitones } клавиши пианино.
       *[other] Расстояние — { $semitones } клавиш пианино.
    }
why_tiny_gap = Расстояние меньше одной клавиши пианино.
why_shape = Мелодия движется так: { $arrows }
why_went_up = Во второй раз эта нота была выше.
why_went_down = Во второй раз эта нота была ниже.
why_title = Это её первые ноты. Включи и подпой!
why_sequence = В остальных рядах один или два цвета не те.
why_backwards = Был показан ряд { $pads }.
why_colour_at = Был показан ряд { $pads }.
training = Тренировка
training_of = Тренировка: { $game }
training_pitch = Ответь на десять коротких вопросов. Они усложняются, когда получается, и упрощаются, когда нет. Выбери игру:
training_level_of = { $mark } { $game }: **Уровень { $level }**
training_heading = **Уровень { $level }** · Вопрос { $number } из { $questions }
training_rule = 3 верных ответа подряд повысят уровень.
training_right = ✅ Верно!
training_level_up = ✅ Верно! 🎉 Твой уровень вырос.
training_once_more = Вот ещё один похожий вопрос.
training_dealing = ⏳ Сейчас будет следующий вопрос…
training_ready = Готово
training_wrong = 💥 Не совсем. Твой ответ: { $choice }.
training_easier = Попробуем **уровень { $level }**, он чуть проще.
training_easier_next_time = В следующий раз начнёшь с **уровня { $level }**, он немного легче.
training_stays = У тебя по-прежнему **уровень { $level }**.
training_done = 🎓 Верных ответов: **{ $right }** из { $answers }.
training_stopped = 🏳️ Тренировка остановлена досрочно.
training_rose = 🎉 Был уровень { $first }, а теперь **уровень { $level }**!
training_fell = Уровень { $first } сегодня был трудным. В следующий раз будет **уровень { $level }**.
training_others = Другие игры
cost_of_training = Тренировка закончится, а твой уровень сохранится.
quiz = Викторина
quiz_heading = **Вопрос { $number }** из { $questions }
quiz_rule = Время важно лишь при ничьей.
quiz_stopped = 🏳️ Викторина остановлена досрочно.
