games_title = Seus jogos em andamento
games_none = Você não tem jogos em andamento aqui. Comece um com `/help`.
games_buttons = Toque em 📌 para trazer o tabuleiro de um jogo para cá, ou em 🏳️ para desistir dele.
games_not_posted = não postado
games_private = privado
games_history = Jogos encerrados
games_back = Jogos em andamento
history_title = Suas partidas encerradas de Lig 4
history_none = Você ainda não terminou nenhum jogo aqui. Comece um com `/connect4`.
brief_run = **{ $game }** no nível { $level }
cost_of_run = O jogo termina, e você fica com os pontos que já fez.
give_up = Desistir
give_up_question = Desistir deste jogo?
cost_has_changed = ⚠️ O jogo mudou depois da minha pergunta, então pergunto de novo.

preferences_title = Preferências
discs_colours = Cores
discs_shapes = Formas
preferences_discs = Peças: **{ $choice }** { $discs }
preferences_note = O tabuleiro usa formas se um dos dois pedir. Os jogos em andamento mudam na próxima jogada.
forget = Apagar meus dados
forget_question = Desistir dos seus jogos em andamento e apagar seu nome, resultados, rating, níveis e sequências em **todos os servidores**? Não dá para desfazer.
forget_sitting_out = Você também não poderá jogar as disputas e os problemas do dia que estão abertos agora.
forgotten_title = Dados apagados
forgotten = Seu nome, seus jogos e seus resultados foram apagados. Por 30 dias guardo um ID codificado, para apagá-los de novo se um backup for restaurado. As mensagens nos canais continuam lá.
forgotten_bars_stay = Se alguém barrou ou bloqueou você, isso também fica, como um ID codificado.
cancelled_title = Cancelado
cancelled = Nada foi alterado.

managers_only = Para isso você precisa da permissão **Gerenciar servidor**.
export_part = Este é o arquivo { $part }. Mais arquivos vêm a seguir.
export_done =
    { $results ->
        [0] { $results } resultados
        [one] { $results } resultado
       *[other] { $results } resultados
    } em { $files ->
        [one] { $files } arquivo.
       *[other] { $files } arquivos.
    }
remove = Remover jogador
remove_whom = Informe um `player` ou o `name` de alguém que saiu.
remove_nobody = Ninguém chamado “{ $name }” jogou aqui. `/scores export` lista todos os nomes e IDs.
remove_several = Vários jogadores têm esse nome. Informe um dos IDs em `name`: { $ids }.
remove_nothing = **{ $player }** não tem resultados neste servidor, então não há nada para remover.
remove_question = Apagar todos os resultados de **{ $player }** neste servidor? Os adversários mantêm os deles. Não dá para desfazer.
removed_title = Jogador removido
removed = Essa pessoa não aparece mais em nenhum ranking deste servidor.
removed_may_return = Ela volta se jogar de novo. Para manter o nome fora de vez, use `/moderate`.
reset = Zerar ranking
reset_question = Apagar todos os resultados de **{ $game }** neste servidor? Não dá para desfazer; `/scores export` guarda uma cópia.
reset_streaks_return = A sequência é de cada jogador, então ela volta a aparecer quando ele resolver outro problema aqui.
reset_done_title = Ranking zerado
reset_done = O ranking de **{ $game }** agora está vazio.
