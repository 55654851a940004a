daily_title = { $game } · { $date }
daily_streak =
    { $days ->
        [one] 🔥 Serie: { $days } Tag
       *[other] 🔥 Serie: { $days } Tage
    }
daily_next = Nächstes Rätsel { $when }.
daily_new_one_ready = Das heutige Rätsel ist da: `/daily`
daily_todays = Heutiges Rätsel
daily_share = Ergebnis posten
daily_shared_stopped = **{ $player }** hat dieses Rätsel nicht beendet.
daily_invitation = Probier's aus
daily_forgiven = ein verpasster Tag wurde verziehen
daily_streak_needs_a_solve = Löse heute ein Rätsel, um deine Serie zu behalten.
daily_streak_ends_today = Deine Serie endet heute. Morgen kannst du eine neue beginnen!
daily_no_streak = Löse eins der heutigen Rätsel, um eine 🔥 Serie zu starten.
daily_try_tomorrow = Guter Versuch! Morgen kannst du eine 🔥 Serie starten.
cost_of_daily = Es gilt als nicht gelöst, und du kannst dieses Rätsel nicht noch einmal versuchen.

daily_status = { $mark } **{ $game }**: { $status }
daily_unplayed = noch nicht gespielt
daily_begun = begonnen
daily_solved = ✅ gelöst
daily_missed = nicht gelöst
daily_closed_to_you = für dich gesperrt, weil du deine Daten gelöscht hast
daily_sat_out = Du hast deine Daten gelöscht, während dieses Rätsel lief, deshalb kannst du es nicht spielen. Jeden Tag gibt es neue Rätsel.
daily_question = Frage des Tages
daily_question_button = Frage des Tages
daily_question_right = 🎉 **Das ist richtig!**
daily_question_tally = 👥 Richtige Antworten hier: **{ $right }** von { $total }
daily_question_more = Lust auf mehr? Probier die zwei Tagesrätsel.
daily_question_closed = ⌛ Diese Frage ist vorbei. Hier ist die von heute.
daily_question_answered = Du hast eine Antwort pro Tag. Das war deine.
