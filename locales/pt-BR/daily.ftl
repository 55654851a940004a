daily_title = { $game } · { $date }
daily_streak =
    { $days ->
        [0] 🔥 Sequência: { $days } dias
        [one] 🔥 Sequência: { $days } dia
       *[other] 🔥 Sequência: { $days } dias
    }
daily_next = Próximo desafio { $when }.
daily_new_one_ready = O desafio de hoje já saiu: `/daily`
daily_todays = Desafio de hoje
daily_share = Postar resultado
daily_shared_stopped = **{ $player }** não terminou este desafio.
daily_invitation = Tentar
daily_forgiven = um dia perdido foi perdoado
daily_no_streak = Resolva um dos dois para começar uma 🔥 sequência.
daily_try_tomorrow = Boa tentativa! Amanhã você pode começar uma 🔥 sequência.
cost_of_daily = Vai contar como não resolvido, e você não poderá tentar este desafio de novo.

daily_status = { $mark } **{ $game }**: { $status }
daily_unplayed = ainda não jogado
daily_begun = começado
daily_solved = ✅ resolvido
daily_missed = não resolvido
