daily_title = { $game } · { $date }
daily_streak =
    { $days ->
        [0] 🔥 Sequência: { $days } dias
        [one] 🔥 Sequência: { $days } dia
       *[other] 🔥 Sequência: { $days } dias
    }
daily_next = Próximo problema { $when }.
daily_new_one_ready = O problema do dia já saiu: `/daily`
daily_todays = Problema do dia
daily_share = Postar resultado
daily_shared_stopped = **{ $player }** não terminou este problema.
daily_invitation = Tentar
daily_forgiven = um dia perdido foi perdoado
daily_streak_needs_a_solve = Resolva um problema hoje para manter sua sequência.
daily_streak_ends_today = Sua sequência termina hoje. Amanhã você pode começar outra!
daily_no_streak = Resolva um problema do dia para começar uma 🔥 sequência.
daily_try_tomorrow = Boa tentativa! Amanhã você pode começar uma 🔥 sequência.
cost_of_daily = Vai contar como não resolvido, e você não poderá tentar este problema de novo.

daily_status = { $mark } **{ $game }**: { $status }
daily_unplayed = ainda não jogado
daily_begun = em andamento
daily_solved = ✅ você resolveu
daily_missed = não resolvido
daily_closed_to_you = fechado para você, porque você apagou seus dados
daily_sat_out = Você apagou seus dados enquanto este problema estava aberto, então não pode jogá-lo. Todo dia há problemas novos.
daily_question = Pergunta do dia
daily_question_button = Pergunta do dia
daily_question_right = 🎉 **Você acertou!**
daily_question_tally = 👥 Acertos aqui: **{ $right }** de { $total }
daily_question_more = Quer mais? Tente os dois problemas do dia.
daily_question_closed = ⌛ Aquela pergunta já fechou. Esta é a de hoje.
daily_question_answered = Você tem uma resposta por dia. Esta foi a sua.
