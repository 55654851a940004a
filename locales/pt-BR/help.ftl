help_title = Escolha um jogo
help_front = Toque em um jogo para começar. Primeira vez? Tente 🤖, que joga no seu nível.
help_scores = Pontuações: `/leaderboard` `/stats`. Seus jogos: `/games`
help_scores_own = Suas pontuações: `/stats`. Seus jogos: `/games`
help_manager = ⚙️ Você gerencia este servidor. ☀️ publica aqui os problemas do dia. Veja também `/schedule` e `/setup`.
help_policy = Política de privacidade e contato: <{ $link }>
help_pages = Como jogar
help_dailies_button = Problemas de hoje
help_friend_button = Com um amigo
help_all_games = Todos os jogos
help_daily_post_button = Publicar aqui todo dia
welcome_title = 👋 Valeu por me adicionar!
welcome = Eu trago Lig 4, Genius e Detetive Musical. Toque em 🤖 para um primeiro jogo que só você vê. O resto está em `/help`.
welcome_manager = Para a administração: ☀️ publica aqui uma pergunta rápida por dia. Não publico mais nada sem pedirem.
welcome_play = Jogar Lig 4
help_connect_four =
    `/connect4` desafia um amigo, qualquer um daqui ou o computador.
    Depois do jogo, toque em 🔍 para ver qual jogada o decidiu.
help_simon =
    Cada nível acrescenta uma cor.
    Toque todas as cores na ordem, desde a primeira.
    `/simon` tem mais dois modos.
    Replay mostra todas as cores toda vez. No Reverso, você as toca de trás para a frente.
help_tune_sleuth =
    Ouça uma melodia.
    Marque as notas na grade, da esquerda para a direita.
    Notas mais agudas ficam mais acima.
    ✔️ confere suas notas, e 🔊 toca a melodia devagar.
    `/tunesleuth` também tem um modo mais difícil e prática.
help_puzzle = `/puzzle`: ache uma vitória forçada atrás da outra, cada vez mais difícil. Dá para pular uma, e um erro encerra a maratona.
help_party = `/party`: até 50 pessoas respondem à mesma pergunta ao mesmo tempo. Quanto mais rápido o acerto, mais pontos.
help_tournament = `/tournament`: Lig 4 para até 64. Eu faço os pareamentos, posto os tabuleiros e cuido da classificação.
help_tournament_button = Torneio
help_training = `/train` faz dez perguntas rápidas sobre um jogo, só para você. Elas seguem o seu nível, e cada erro é explicado. Comece aqui se um jogo parecer difícil.
help_dare = `/dare` é para quem não fica online na mesma hora. Cada pessoa joga uma vez, sem ninguém ver, a mesma sequência, melodia, quiz ou problemas. Depois de um dia, vence o melhor resultado.
help_compose = Com `/compose` você escreve uma melodia e escolhe o som. Depois publique e veja quem descobre as notas.
help_daily_title = Problemas do dia
help_daily =
    `/daily` traz uma melodia e um problema de Lig 4, iguais para todos. Segunda é o mais fácil e sábado o mais difícil.
    Resolva um dos dois para manter sua 🔥 sequência. Um dia perdido a cada sete é perdoado.
    A ❓ pergunta do dia leva um toque, e vale 1 ⭐ se você acertar.
help_stars_title = Estrelas e sua semana
help_stars =
    Problema do dia: 1 ⭐ por tentar, ou 3 por resolver.
    Outros jogos: 1 ⭐, ou 2 por vitória. Estes dão no máximo 6 por dia.
    `/leaderboard` mostra as estrelas da semana. Quem tiver mais no mês leva o título.
help_every_game_title = Em todos os jogos
help_every_game =
    🏳️ desiste, depois de perguntar, e 🔁 joga de novo. `/games` acha um jogo que se perdeu no chat.
    `/preferences` troca as cores por formas.
help_data_title = Seus dados
help_data = Eu guardo seu ID do Discord e seu nome exibido, além dos seus jogos, resultados, níveis, lembretes e preferências. Não consigo ler suas mensagens.
    `/forget-me` apaga tudo isso. Quem gerencia um servidor pode baixar os resultados dele com `/scores export`.
application_description = Lig 4, Genius e Detetive Musical, com problemas diários e rankings. Digite /help para jogar.
sample_title = Uma mensagem de teste do parlor
sample_picture = Aqui deve aparecer um pódio.
sample_replay = Este tabuleiro deve se mexer.
