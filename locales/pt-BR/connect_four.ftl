connect_four = Lig 4
connect_four_rules = Na sua vez, solte uma peça. Alinhe quatro na horizontal, na vertical ou na diagonal para vencer.
connect_four_rules_help = 💡 mostra uma boa coluna, e ↩️ desfaz sua jogada. Se usar um deles, o jogo não entra nas suas estatísticas.

level_easy = Fácil
level_medium = Médio
level_hard = Difícil
level_perfect = Perfeito
level_adaptive = Adaptativo
adaptive_skill = Computador adaptativo
adaptive_next = Na próxima, jogo com força { $strength } de { $strengths }.
adaptive_offer = Difícil demais? Toque em 🤖, e eu me adapto a você.
computer_player = Computador ({ $level })
computer_record = Computador ({ $level })

colour_red = Vermelho
colour_yellow = Amarelo

clock_thirty_seconds = 30 segundos
clock_five_minutes = 5 minutos
clock_hour = 1 hora
clock_day = 1 dia

challenge_open = **{ $host }** quer jogar. Qualquer um pode aceitar.
challenge_direct = **{ $host }** desafia **{ $guest }**.
challenge_clock = { $clock } por jogada.
challenge_lapses = O desafio expira { $when }.
challenge_accept = Aceitar
challenge_decline = Recusar
challenge_withdraw = Cancelar
challenge_computer = Computador
challenge_withdrawn = **{ $host }** cancelou o desafio.
challenge_withdrawn_direct = **{ $host }** cancelou o desafio a **{ $guest }**.
challenge_declined = **{ $guest }** recusou o desafio de **{ $host }**.
challenge_lapsed = O desafio de **{ $host }** expirou.
challenge_lapsed_direct = O desafio de **{ $host }** a **{ $guest }** expirou.
challenge_day_offer = Não tinha ninguém por aqui. Toque em ⏳ para deixá-lo aberto por um dia, com um dia por jogada.
challenge_wait_a_day = Esperar um dia
challenge_taken = Outra pessoa aceitou esse desafio primeiro. Faça o seu com `/connect4`.
challenge_is_own = Você não pode aceitar o próprio desafio.
challenge_is_for_another = Este desafio é para outra pessoa.
challenge_both = Escolha um `opponent` ou um nível de `computer`, não os dois.
clock_does_not_apply = Contra o computador não há relógio (`clock`), então jogue com calma.
colour_does_not_apply = `colour` só vale contra o computador. Entre pessoas, a cor é sorteada.
private_does_not_apply = `private` só vale para uma partida com `computer`.
challenge_self = Não dá para jogar contra você. Escolha outra pessoa ou deixe essa opção em branco.
challenge_bot = Bots não podem ser seu adversário. Escolha uma pessoa ou jogue contra mim com 🤖 em `/help`.
challenge_stranger = { $guest } não está neste servidor, então não pode aceitar.
challenge_cannot_see = { $guest } não vê este canal. Faça o desafio em um canal em comum.
challenge_cannot_act = { $guest } não pode participar deste servidor agora, então não pode aceitar.
challenge_not_pinged = Não marquei { $guest }, porque seu último desafio já marcou essa pessoa há menos de 10 minutos.

board_players = { $red_disc } **{ $red }** x { $yellow_disc } **{ $yellow }**
board_first_move = Escolha uma coluna. Quatro em linha vencem.
board_last_move = { $player } jogou na coluna { $column }.
board_rematch_score = 🔁 Vitórias: { $red_disc } **{ $red }** – **{ $yellow }** { $yellow_disc }
board_to_move = { $disc } Vez de **{ $player }**
board_thinking = { $disc } **{ $player }** está pensando…
board_time = ⏳ O tempo acaba { $when }
column_full = A coluna { $column } está cheia.
hint_wanted = 💡 Pensando…
hint = Dica
take_back = Desfazer
hint_best = 💡 A coluna **{ $column }** é a melhor.
hint_unsolved = 💡 ❔ A coluna **{ $column }** é segura por enquanto.
nothing_to_take_back = Você não tem jogada para desfazer.
coached = *Com ajuda, não entra nas suas estatísticas.*
practice = *Isto é treino, então não conta.*
reason_wins = Faz quatro em linha em { $ring }.
reason_blocks = Impede que { $other } vença em { $ring }.
reason_two_threats = Cria duas ameaças de uma vez: { $ring }.
reason_stacked_threats = Ameaça um { $ring } e depois o de cima.
reason_stops_two_threats = Evita duas ameaças de { $other } a partir de { $ring }.
reason_forces_block = Obriga { $other } a bloquear em { $ring }.
reason_only_safe = Fora de { $ring }, { $other } vence na hora.
reason_threat_for_later = Prepara uma vitória futura em { $ring }.
reason_misses_win = Deixa passar a vitória em { $ring }.
reason_misses_block = Deixa { $other } vencer em { $ring }.
reason_lets_win_on_top = Deixa { $other } vencer por cima, em { $ring }.
reason_allows_two_threats = { $other } cria duas ameaças a partir de { $ring }.
reason_best_play = Conferi todos os caminhos da partida.
reason_lasts = Nenhuma coluna aguenta melhor 6 jogadas.
reason_forces_win = Vence em { $moves } jogadas, aconteça o que acontecer.
reason_trap = { $other } ia jogar em { $ring } e vencer em { $moves } jogadas.
reason_others_lose = Toda outra coluna perde em até { $moves } jogadas.

brief_open_challenge = **Lig 4**: seu desafio aberto expira { $when }
brief_challenge = **Lig 4**: seu desafio a { $opponent } expira { $when }
brief_challenged = **Lig 4**: { $opponent } desafia você. Expira { $when }
brief_your_move = **Lig 4** com { $opponent }: **sua vez**, o tempo acaba { $when }
brief_your_move_untimed = **Lig 4** com { $opponent }: **sua vez**
brief_their_move = **Lig 4**: vez de { $opponent }, o tempo acaba { $when }
brief_thinking = **Lig 4**: { $opponent } está pensando
brief_won = **Vitória** contra { $opponent } na jogada { $discs }
brief_lost = **Derrota** para { $opponent } na jogada { $discs }
brief_drew = **Empate** com { $opponent }
brief_void = Partida anulada com { $opponent }
brief_helped = { $result }, com ajuda, então não conta
brief_practice = { $result }, em treino, então não conta
brief_uncounted = { $result }, mas não conta
brief_streak =
    { $solved ->
        [0] **Maratona de problemas**: { $solved } resolvidos
        [one] **Maratona de problemas**: { $solved } resolvido
       *[other] **Maratona de problemas**: { $solved } resolvidos
    }
cost_of_nothing = Não custa nada: esta partida não vai contar.
cost_of_record = Conta como derrota para o computador ({ $level }). Seu rating não muda.
cost_of_pairing = Conta como derrota no torneio, e o seu rating cai.
cost_of_unrated_pairing = Conta como derrota no torneio. O seu rating não muda.
cost_of_rating = Conta como derrota e seu rating cai.
cost_of_unrated_loss = Conta como derrota nas suas estatísticas. Aqui as partidas não valem rating.

end_win = 🏆 { $disc } **{ $player }** venceu!
end_draw = 🤝 Empate: o tabuleiro está cheio.
end_void = Este jogo foi cancelado, então ninguém vence nem perde.
end_walkover = **{ $player }** vence o jogo do torneio. O rating não muda.
end_early = *Uma partida tão curta não conta para a semana nem para o mês.*
end_capped = *Só 3 vitórias por dia sobre a mesma pessoa contam para a semana e o mês.*
end_early_unrated = *Esta partida curta não vale rating.*
end_paired = A mensagem do torneio mostra a classificação e o que vem a seguir.
end_paused = ⏸️ { $player } não jogou e está em pausa. Para voltar, toque em ✋ no torneio.
end_gave_up = 🏳️ { $player } desistiu.
end_out_of_time = ⌛ O tempo de { $player } acabou.
end_left = ⌛ Ninguém jogou por um dia, então o jogo terminou.
end_unseen = ⌛ O tempo acabou antes que eu pudesse mostrar de quem era a vez.
end_rating = { $player }: rating { $rating } ({ $change })
rematch = Revanche
rematch_asked = 🔁 { $player } pede revanche. O convite expira { $when }.
rematch_expired = ⌛ O pedido de revanche expirou. 🔁 pede de novo.
rematch_started = A revanche está logo abaixo.
rematch_with_nobody = Seu adversário não joga mais. Comece outra partida com `/connect4`.

review = Análise
review_title = Lig 4 · Análise
review_unfinished = Só dá para analisar uma partida encerrada.
review_progress = ⏳ Já analisei { $done } de { $moves } jogadas.
review_key = Se { $disc } jogar ali: 👍 vence, 🤝 empata, 👎 perde
review_unsolved = ❔ Não deu tempo de analisar essa coluna.
review_decided = **A jogada { $number } decidiu a partida.**
review_stopped_winning = **{ $player }** ainda podia forçar a vitória.
review_stopped_drawing = **{ $player }** ainda podia segurar o empate.
review_too_deep = Nenhuma jogada mudou o resultado depois da jogada { $number }. Não consegui analisar as anteriores a tempo.
review_never_turned = { $player } podia forçar a vitória da primeira à última peça.
review_no_mistakes = { $disc } { $player }: nenhum erro encontrado
review_mistakes =
    { $count ->
        [one] { $disc } { $player }: um erro na jogada { $numbers }
       *[other] { $disc } { $player }: erros nas jogadas { $numbers }
    }
review_end = **A posição final**
review_before = **Jogada { $number }** · { $disc } { $player }
review_move = Aqui foi jogada a coluna { $column }.
review_lost_win = 💥 Jogou a { $column }, mas a coluna **{ $better }** vencia.
review_lost_draw = 💥 Jogou a { $column }, mas a coluna **{ $better }** empatava.
review_lost_sooner = 💥 Jogou a { $column }, mas a **{ $better }** resistia mais.
review_step_back = ⬅️ volta pela partida.
review_reason = **{ $column }**: { $reason }
review_win_allowed = { $disc } então força a vitória em até { $moves } jogadas.
review_win_missed = { $disc } podia forçar a vitória em até { $moves } jogadas.
review_win_starts = Essa vitória começa na coluna **{ $column }**.
review_next_mistake = Próximo erro
review_retry = Jogar com { $disc }
review_share = Compartilhar
replay_title = Lig 4 · Jogada a jogada
replay_button = Assistir
replay_moves = Jogadas: { $moves }
replay_alt = Um tabuleiro de Lig 4 em que as peças caem uma a uma. Jogadas: { $moves }.

puzzle_streak = Maratona de problemas
puzzle_rules = Alinhe quatro peças suas no número de jogadas indicado. Só uma coluna começa essa vitória, e eu me defendo da melhor forma.
puzzle_rule_tries = Você tem { $tries } tentativas. Uma jogada errada inicia a próxima.
streak_rules = Um erro encerra sua maratona. ⏭️ pula um problema.
puzzle_reply = { $other } respondeu na coluna { $column }.
puzzle_goal =
    { $moves ->
        [one] Você é { $disc }. **Vença em { $moves } jogada.**
       *[other] Você é { $disc }. **Vença em { $moves } jogadas.**
    }
puzzle_slip = 💥 A jogada { $number } (coluna { $column }) perde a vitória rápida.
puzzle_no_four = Não faz quatro em linha.
puzzle_loses_to = Deixa { $other } vencer na coluna { $column }.
puzzle_held_by = { $other } se defende na coluna { $column }.
puzzle_solution = A solução: { $moves }
puzzle_idea = A jogada { $number } de { $disc } cria duas ameaças de uma vez.
streak_heading =
    { $solved ->
        [0] **{ $player }** · { $solved } resolvidos
        [one] **{ $player }** · { $solved } resolvido
       *[other] **{ $player }** · { $solved } resolvidos
    }
streak_pick = Escolha a única coluna que vence.
streak_solved = ✅ Resolvido! Aqui vai o próximo.
streak_four = ✅ Quatro em linha! ⏳ Já vem o próximo.
streak_skipped = ⏭️ Pulou. Aqui vai outro.
streak_go_on =
    { $moves ->
        [one] Isso! Falta { $moves } jogada.
       *[other] Isso! Faltam { $moves } jogadas.
    }
streak_making = ⏳ Preparando um problema…
streak_skip = Pular
streak_stopped = 🏳️ Você encerrou esta maratona.

daily_connect_four = Lig 4 do dia
puzzle_status =
    { $moves ->
        [one] Tentativa { $number } de { $tries } · falta { $moves } jogada
       *[other] Tentativa { $number } de { $tries } · faltam { $moves } jogadas
    }
puzzle_solved = 🏆 **{ $player }** achou na tentativa { $number } de { $tries }.
puzzle_failed = As tentativas acabaram. Boa sorte no problema de amanhã!
puzzle_given_up = 🏳️ Você encerrou este problema. Aqui está a resposta.
puzzle_shared_solved = 🏆 **{ $player }** resolveu na tentativa { $number } de { $tries }: vitória em { $moves } jogadas.
puzzle_shared_failed = **{ $player }** não achou a vitória em { $moves } jogadas. Você consegue?
