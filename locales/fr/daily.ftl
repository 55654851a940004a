daily_title = { $game } · { $date }
daily_streak =
    { $days ->
        [one] 🔥 Série : { $days } jour
       *[other] 🔥 Série : { $days } jours
    }
daily_next = Prochaine énigme { $when }.
daily_new_one_ready = L'énigme du jour est prête : `/daily`
daily_todays = Énigme du jour
daily_share = Publier mon résultat
daily_shared_stopped = **{ $player }** n'a pas terminé cette énigme.
daily_invitation = Essayer
daily_forgiven = un jour manqué a été pardonné
daily_streak_needs_a_solve = Résous une énigme aujourd'hui pour garder ta série.
daily_streak_ends_today = Ta série se termine aujourd'hui. Tu pourras en commencer une autre demain !
daily_no_streak = Résous une énigme du jour pour lancer une 🔥 série.
daily_try_tomorrow = Bien essayé ! Demain, tu pourras commencer une 🔥 série.
cost_of_daily = Elle comptera comme non résolue, et tu ne pourras pas réessayer cette énigme.

daily_status = { $mark } **{ $game }** : { $status }
daily_unplayed = à jouer
daily_begun = en cours
daily_solved = ✅ résolu
daily_missed = non résolu
daily_closed_to_you = fermée pour toi, car tu as effacé tes données
daily_sat_out = Tu as effacé tes données pendant que cette énigme était ouverte, donc tu ne peux pas y jouer. Il y en a de nouvelles chaque jour.
daily_question = Question du jour
daily_question_button = Question du jour
daily_question_right = 🎉 **C'est juste !**
daily_question_tally = 👥 Bonnes réponses ici : **{ $right }** sur { $total }
daily_question_more = Encore ? Essaie les deux énigmes du jour.
daily_question_closed = ⌛ Cette question est close. Voici celle d'aujourd'hui.
daily_question_answered = Tu as une réponse par jour. Voici la tienne.
