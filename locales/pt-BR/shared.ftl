language_name = Português do Brasil
thousands = { $thousands }.{ $units }
in_seconds =
    { $seconds ->
        [one] em { $seconds } segundo
       *[other] em { $seconds } segundos
    }
at_time = às { $time }
on_date_at_time = em { $date } às { $time }
former_player = Alguém que jogou

flag_sure = Certeza?
flag_question = 🏳️ { $player }, desistir? Confirme.
play_again = Jogar de novo
start = Começar
next = Próximo
cancel = Cancelar

quit_end = Encerrar
quit_void_question = Encerrar este jogo de **{ $game }**? Ele será anulado, e ninguém ganha nem perde.
quit_done = O jogo terminou.
ended_idle = ⌛ Este jogo expirou porque ninguém jogou.
ended_with_dare = ⌛ Sua tentativa acabou porque a disputa terminou.
ended_cancelled = Este jogo foi cancelado.
quit_voided = 🏳️ A moderação cancelou este jogo, então ninguém vence nem perde.
ended_by_restore = Este jogo foi cancelado porque fui restaurado de um backup. Ninguém ganha nem perde.

not_your_game = Este jogo não é seu. `/help` mostra como começar o seu.
not_your_turn = Não é sua vez.
game_is_over = Este jogo já acabou.
shared_already = Você já compartilhou isso neste canal.
shared_by_player = **{ $player }** já compartilhou isso neste canal.
shared_by_someone = Isso já foi compartilhado neste canal.
game_is_gone = Este jogo não está mais registrado. `/help` mostra como começar outro.
unknown_button = Não conheço esse botão. `/games` lista seus jogos em andamento.
old_button = Esse botão é antigo demais e não consigo mais lê-lo. Use { $command } para receber um novo.
you_typed = Você digitou: { $typed }
unknown_command = Não conheço esse comando ou opção. Recarregue o Discord para ver os atuais.
servers_only = Isso só funciona em um servidor que me adicionou. Um admin pode fazer isso aqui: <{ $link }>
replies_are_private = Aqui o Discord deixa minhas respostas privadas, então ninguém poderia entrar. Um admin pode dar a você **Usar apps externos** ou me adicionar ao servidor.
nobody_else_here = Ninguém mais pode jogar nesta DM. Tente em um servidor ou em uma conversa com amigos.
too_many_open = Você tem { $games } jogos em andamento aqui, que é o máximo. Termine um ou desista de um em `/games`.
opponent_has_too_many_open = Seu adversário tem { $games } jogos em andamento aqui, que é o máximo. Tente de novo quando um deles terminar.
too_many_starts = Você pode começar { $times } jogos por minuto. Tente de novo daqui a pouco.
too_many_files = Você pode pedir sons ou imagens { $times } vezes por minuto. Tente de novo daqui a pouco.

busy = Estou muito ocupado agora, e nada foi alterado. Tente de novo daqui a pouco.
apology = Desculpe, algo deu errado do meu lado. Seu jogo está a salvo; tente de novo daqui a pouco.
undelivered = O Discord não me deixou mostrar isso. Nada se perdeu: `/games` lista seus jogos em andamento.
uploads_paused = O Discord não está aceitando meus arquivos agora, então não consigo mostrar isso. Tente de novo mais tarde.
voice_refused = O Discord não aceitou a mensagem de voz. Ouça ou baixe o arquivo **tune**.
form_too_late = Demorou demais para abrir. Toque de novo.

turn_notice = { $player }, é sua vez no { $game }: { $link }
board_moved = Este jogo foi para uma mensagem mais recente: { $link }
board_stays = Um jogo entre pessoas fica onde todos os participantes podem ver: { $link }
board_stays_unposted = Um jogo entre pessoas fica no próprio canal, e não consigo postar lá. Use `/games` em { $channel }.

permission_view_channel = **Ver canal**
permission_send_messages = **Enviar mensagens**
permission_send_in_threads = **Enviar mensagens em tópicos**
permission_create_threads = **Criar tópicos públicos**
permission_embed_links = **Inserir links**
permission_attach_files = **Anexar arquivos**
permission_send_voice_messages = **Enviar mensagens de voz**
permissions_both = { $first }, { $second }
list_comma = { $first }, { $second }
permission_needed = Para isso preciso de { $permissions } neste canal. Um admin pode liberar.
permission_for_redraws = Neste canal, o tabuleiro talvez só atualize quando alguém tocar em um botão. Para resolver, um admin pode me permitir: { $permissions }.
permission_for_notices = Neste canal, não consigo avisar ninguém da sua vez. Para resolver, um admin pode me permitir: { $permissions }.
permission_refused = Não consigo mostrar isso aqui. Um admin precisa me permitir: { $permissions }.
permission_unknown = O Discord não me deixa mostrar isso: falta uma permissão neste canal. Um admin pode liberar.
not_a_member = Não estou totalmente instalado aqui, então os tabuleiros podem atrasar e não consigo marcar você. Um admin pode resolver: <{ $link }>
needs_the_bot = Para isso preciso ser membro do servidor. Um admin pode me adicionar: <{ $link }>
