setup_title = Configuração do servidor
setup_dailies_posted = ✅ Os problemas do dia agora chegam neste canal. Para uma festa semanal, use `/schedule` com `day` e `time`.
setup_channel = Post diário e resultados da temporada: { $channel }
setup_no_channel = Sem post diário. Informe um `channel` para ativar.
setup_zone = O dia muda à meia-noite em { $zone }. Lá agora são { $time }.
setup_hour = O post diário sai às { $hour }
setup_next_post = A postagem de amanhã chega { $when }.
setup_language = Idioma: { $language }
setup_no_language = Sem `language` definido, cada jogo fala o idioma do servidor ou de quem joga.
setup_champion = O campeão do mês recebe { $role }
setup_no_champion = Sem cargo para o campeão do mês (`champion`).
setup_tidy = `tidy` está ligado: fora do canal da postagem diária, jogos solo e pontuações são privados, e jogos cancelados são apagados.
setup_not_tidy = `tidy` está desligado: tudo fica à vista.
setup_only_in = Jogos públicos só começam em { $channel }
setup_no_only_in = `only_in` limita os jogos públicos a um canal.
setup_only_in_gone = O canal de `only_in` foi apagado, então nenhum jogo público pode começar. Escolha outro ou aperte 🚪.
setup_switched_off = 🎛️ Desligado: { $features }
setup_how = Para mudar algo, use `/setup` com essa opção.
setup_unset = Desligar
setup_make_role = Criar cargo de campeão
setup_warning = ⚠️ { $warning }
setup_zone_refused = ❌ A opção `timezone` não foi salva. { $reason }
setup_champion_refused = ❌ A opção `champion` não foi salva. { $reason }
setup_unknown_zone = Não conheço “{ $typed }”. Nessa opção, digite a hora do seu relógio agora, como `14:30`, e escolha um fuso da lista.
setup_which_zone = Não tenho certeza de qual fuso é “{ $typed }”. Aperte o 🕒 que mostra a sua hora, ou digite a sua hora nessa opção, como `14:30`.
setup_channel_lacks = Não consigo postar nesse canal sem { $permissions }.
setup_channel_gone = Esse canal foi excluído. Escolha outro `channel`.
setup_channel_refused = Meu último post lá foi recusado. Preciso de **Ver canal**, **Enviar mensagens** e **Inserir links**.
setup_champion_left = O campeão saiu do servidor, então ninguém está com o cargo.
setup_role_refused = O Discord recusou minha última mudança nesse cargo, e estou tentando de novo.
role_gone = Esse cargo foi excluído. Escolha outro em `champion`.
role_unchecked = O Discord não me deixou verificar esse cargo. Tente de novo daqui a pouco.
role_ungivable = Ninguém pode dar esse cargo. Crie um novo para o campeão.
role_moderates = Esse cargo pode moderar ou mencionar todos, pelo menos em um canal, então não vou dá-lo como prêmio. Escolha outro ou deixe que eu crie um.
role_above_caller = Você não poderia dar esse cargo. É preciso ter **Gerenciar cargos** e um cargo mais alto.
role_above_bot = Não consigo dar esse cargo. Preciso de **Gerenciar cargos**, e meu cargo deve ficar acima dele.
role_opens = Esse cargo deixa o campeão entrar em canais privados: { $channels }
role_needs_permission = Para criar um cargo, preciso de **Gerenciar cargos**. Conceda com este link e aperte 👑 de novo: <{ $link }>
role_no_room = Este servidor já tem todos os cargos que o Discord permite. Apague um e aperte 👑 de novo.
role_needs_two_factor = Neste servidor, um bot só pode gerenciar cargos se quem o mantém usar autenticação de dois fatores. Peça para essa pessoa ativá-la.

bulletin_title = ☀️ Problemas do dia · { $date }
recap_heading = **Destaques da semana passada**
recap_newcomer = 🌱 Melhor estreia: { $player } · { $score }
bulletin_yesterday = **Quem resolveu ontem**, com as tentativas:
bulletin_more = … e mais { $count }.
bulletin_streak =
    { $days ->
        [0] 🔥 Sequência do servidor: **{ $days } dias**
        [one] 🔥 Sequência do servidor: **{ $days } dia**
       *[other] 🔥 Sequência do servidor: **{ $days } dias**
    }
bulletin_today = Resolveram hoje: **{ $count }**. Toque em um problema para jogar sem ninguém ver.
bulletin_next_event = 📅 Próximo evento: **{ $event }** em { $channel }, { $when }.
bulletin_nobody_today = Ninguém resolveu os de hoje ainda. Saia na frente!
bulletin_table = **Quem resolveu hoje**, com as tentativas:
answers_heading = **As respostas de { $date }**
answers_question = Ver as respostas de ontem? Depois disso, você não poderá jogar os problemas de ontem.
answers_show = Mostrar respostas

season_title = 👑 Temporada { $month }
season_champion = 🏆 **{ $player }** leva o título do mês!
season_best = 🥇 { $game }: { $player }
season_new = Um novo mês começou. Veja `/leaderboard`
champion_title = 👑 Título do mês
