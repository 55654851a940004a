tune_sleuth = Detetive Musical
tune_sleuth_melody = Detetive Musical (Melodia)
tune_mode_classic = Clássico
tune_mode_melody = Melodia
tune_choose = Ouça uma melodia e monte-a de novo. Escolha um modo:
tune_about_melody = 🎵 **Melodia** tem músicas de verdade e marca seus erros. Comece aqui.
tune_about_classic = 🎲 **Clássico** tem notas aleatórias e não marca nada. É mais difícil.

tune_letter =
    { $semitone ->
       *[0] Dó
        [1] Dó♯
        [2] Ré
        [3] Ré♯
        [4] Mi
        [5] Fá
        [6] Fá♯
        [7] Sol
        [8] Sol♯
        [9] Lá
        [10] Lá♯
        [11] Si
    }
tune_other_letters =
    { $semitone ->
       *[0] Dó
        [1] Ré♭
        [2] Ré
        [3] Mi♭
        [4] Mi
        [5] Fá
        [6] Sol♭
        [7] Sol
        [8] Lá♭
        [9] Lá
        [10] Si♭
        [11] Si
    }
tune_melody_row =
    { "fixed" ->
       *[movable] { $movable }
        [fixed] { $fixed }
    }
tune_octave =
    { "scientific" ->
       *[scientific] { $scientific }
        [french] { $french }
    }
tune_syllable =
    { $semitone ->
       *[0] dó
        [2] ré
        [4] mi
        [5] fá
        [7] sol
        [9] lá
        [11] si
    }
tune_word_sharp = sustenido
tune_word_flat = bemol

tune_level = **Nível { $level }** de { $levels } · { $player }
tune_level_practice = **Nível { $level }** · treino · { $player }
tune_now_play = 👉 Ouça **tune** e marque as notas.
tune_now_first_note = 👉 Ouça **tune**. Começa na coluna { $column }.
tune_now_note = 👉 Marque a próxima nota.
tune_now_note_or_rest = 👉 Próxima nota. Pausas ficam vazias.
tune_now_turn_page = 👉 Toque em { $arrow } para as outras colunas.
tune_now_check = 👉 Toque em ✔️ para conferir suas notas.
tune_now_fix = 👉 Corrija as colunas com { $wrong }.
tune_now_no_match = 👉 Ainda não bate. Compare com 🎧.
tune_now_compare = 👉 Ouça **your-notes** e compare com **tune**.
tune_tools = 🎧 Suas notas · 🔊 Ajuda
tune_first_note = A primeira nota fica na coluna { $column }.
tune_rows = **Escala**: { $names }
tune_too_low = Muito grave? 🔊 toca mais agudo.
tune_checked_as_it_changes = Sua grade é conferida a cada toque.
tune_checks_left =
    { $left ->
        [one] Mais **1 erro** e o jogo acaba.
       *[other] Mais **{ $left } erros** e o jogo acaba.
    }
tune_cleared = 🎉 **Nível { $level } concluído!**
tune_was_known = 🎶 Era **{ $title }**.
tune_cleared_at_once = 🎉 **Nível { $level } concluído!** +1 tentativa
tune_check_unfinished = A melodia tem { $notes } notas e sua grade tem { $placed }. Nenhuma tentativa foi gasta.
tune_check_unchanged = Sua grade está igual à da última tentativa. Nenhuma foi gasta.

tune_listen = Ouvir devagar
tune_listen_level = Ouvir devagar · Nível { $level }
tune_listen_files = O arquivo **tune** é a melodia e **scale** é a nota de cada linha. Se não tocarem, toque em 📱.
tune_rules = Da esquerda à direita. Acima, mais agudo. Um tempo sem som (uma pausa) é uma coluna vazia.
tune_rule_checks = ✔️ marca cada coluna como certa ou errada.
tune_listen_raised =
    { $octaves ->
        [one] Tudo está uma oitava acima, para alto-falantes pequenos.
       *[other] Tudo está { $octaves } oitavas acima, para alto-falantes pequenos.
    }
tune_voice_message = Mensagem de voz
tune_hint_button = Dica ({ $left })
tune_hint_rest = 💡 A coluna { $column } é uma **pausa**.
tune_hint_row = 💡 A coluna { $column } é a **linha { $row }** de baixo para cima ({ $name }).
tune_hint_higher = 💡 A coluna { $column } é **mais aguda**.
tune_hint_lower = 💡 A coluna { $column } é **mais grave**.
tune_hint_right = 💡 Todas as colunas estão certas. Toque em ✔️.
tune_run_is_over = Esse jogo já acabou. Comece outro com `/tunesleuth`.

tune_form_title = Digite as { $columns } colunas
tune_form_label = Linhas de 1 a 5, ponto = pausa: 13.2
tune_form_example = Por exemplo, 13.2 ou { $names }
tune_typed_nothing = Nada foi digitado, então sua grade continua igual.
tune_typed_symbol = “{ $symbol }” não está nesta grade. Use de 1 a 5 ou o nome de uma linha, e um ponto para pausa.
tune_typed_count = Você digitou { $found } notas e pontos. Nesta grade cabem { $columns }.

tune_won = 🏆 **{ $player }** achou todas as melodias!
tune_practice_done = 🎉 **{ $player }** concluiu o último nível!
tune_stopped = 🏳️ **{ $player }** parou no nível { $level }.
tune_idled = ⌛ **{ $player }** deixou o nível { $level } parado por um dia, então o jogo terminou.
tune_out_of_checks = 💥 **{ $player }** ficou sem tentativas no nível { $level }.
tune_practice_unranked = Treino não vale ranking.
tune_own_board = { $rows } sua grade
tune_answer = { $rows } a melodia
tune_roll_key = Barras: a melodia. Pontos: suas notas.
tune_try_melody = Testar Melodia

daily_tune = Melodia do dia
daily_tune_checks_left =
    { $left ->
        [one] Resta **1 tentativa**.
       *[other] Restam **{ $left } tentativas**.
    }
daily_tune_solved = 🏆 **{ $player }** achou a melodia em { $used } de { $checks } tentativas.
daily_tune_failed = Você não acertou esta melodia. Boa sorte na próxima!
daily_tune_shared_solved = 🏆 **{ $player }** resolveu a melodia em { $used } de { $checks } tentativas.
daily_tune_shared_failed = **{ $player }** usou { $used } de { $checks } tentativas e não achou a melodia. Você consegue?
