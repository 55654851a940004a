simon = Genius
simon_flash = Flash
simon_replay = Replay
simon_reverse = Reverso
simon_title = Genius · { $mode }
simon_leaderboard = Genius { $mode }

pad_red = Vermelho
pad_yellow = Amarelo
pad_green = Verde
pad_purple = Roxo

simon_ready = **{ $player }**, comece com ▶️.
simon_rule_one_new = Cada nível mostra uma cor nova.
simon_rule_all = Cada nível mostra uma cor a mais.
simon_rule_forwards = Toque todas, desde a primeira.
simon_rule_backwards = Toque todas, a partir da última.
simon_rule_mistake = Uma cor errada encerra o jogo.
simon_rule_keyboard = Rede lenta? Digite o nível com ⌨️.

simon_level = **Nível { $level }** · { $player }
simon_cue = 💡 { $pad } **{ $colour }**
simon_cue_again = 💡 { $pad } **{ $colour } de novo** ×{ $times }
simon_progress = { $done } de { $total }
simon_watch = Observe: { $progress }
simon_watch_again = Vou mostrar de novo: { $progress }
simon_enter = Desde o começo: { $progress }
simon_enter_reverse = ⏪ A partir do fim: { $progress }
simon_pressed = ✓ { $pad } { $colour }
simon_cleared = ✓ Nível { $level } concluído
simon_locked = Os botões liberam no final
simon_your_turn = Sua vez
simon_dropped = 🐢 Um toque se perdeu. O jogo continua!
simon_slow_down = Toque mais devagar ou use ⌨️.
simon_enter_again = Toque em ▶️ para refazer este nível.
simon_type = Digitar
simon_form_forwards = Nível { $level }, desde a primeira cor
simon_form_backwards = Nível { $level }, desde a última cor
simon_form_label = 1 🔴, 2 🟡, 3 🟢, 4 🟣 ou os nomes
simon_form_example = Por exemplo, 132 ou { $names }
simon_typed_unknown = Não sei qual cor é “{ $word }”. Use 1 🔴, 2 🟡, 3 🟢, 4 🟣 ou o nome inteiro da cor. Seu jogo continua.
simon_typed_count = Cores deste nível: { $level }. Você digitou { $found }. Tente de novo.

simon_missed = 💥 A próxima cor era { $pad } { $colour }.
simon_stopped = 🏳️ **{ $player }** parou.
simon_idled = ⌛ 10 minutos sem toques. Fim de jogo.
simon_unscored = Nenhum botão foi apertado.
