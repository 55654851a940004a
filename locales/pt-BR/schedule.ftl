### /schedule and its reminders. Keep the names of options, such as `time`, in English.

weekday =
    { $number ->
       *[0] Segunda-feira
        [1] Terça-feira
        [2] Quarta-feira
        [3] Quinta-feira
        [4] Sexta-feira
        [5] Sábado
        [6] Domingo
    }
every_day = Todos os dias
schedule_card_title = 📅 Evento regular: { $event }
schedule_card_weekly = Toda semana: **{ $day }**, às **{ $time }** ({ $zone })
schedule_card_daily = **Todos os dias** às **{ $time }** ({ $zone })
schedule_card_next = No seu horário, o próximo começa { $when }.
schedule_card_reminder = Toque em 🔔 e eu marco você 10 minutos antes, toda vez.
schedule_card_reminder_at_start = Cada uma fica aberta por um dia. Toque em 🔔 e eu aviso quando abrir.
schedule_card_resting = 💤 Está pausado. A administração pode retomá-lo em `/schedule`.
schedule_card_removed = O evento anunciado aqui foi removido da agenda.
schedule_read_as_morning = Entendi { $time } da manhã. Se era à noite, remova o evento em `/schedule` e adicione de novo com um horário como `20:30`.
schedule_uses_utc = Este servidor não tem fuso horário, então usei `UTC`. Informe um `timezone` em `/setup` e o evento passa para o seu horário local.
schedule_needs_day_and_time = Para adicionar um evento, informe `day` e `time`, como `20:00`.
schedule_unknown_time = Não entendi “{ $typed }” como horário. Tente `20:00`, `8pm` ou `20h30`.
words_for_noon = meio-dia
words_for_midnight = meia-noite
schedule_clash = Este canal já tem um evento assim nesse horário. `/schedule` mostra todos.
schedule_too_many = Um servidor pode ter no máximo { $events } eventos regulares. Remova um em `/schedule` antes.
schedule_is_gone = Esse evento foi removido da agenda.
schedule_title = Eventos regulares
schedule_line = **{ $event }** · { $day } · { $time } · { $channel }
schedule_lacks = ⚠️ Para publicá-lo aqui, preciso de { $permissions }.
schedule_unpostable = ⚠️ Não consegui publicar o último. O canal foi excluído, ou lá me falta **Ver canal**, **Enviar mensagens** ou **Inserir links**.
schedule_occupied = ⚠️ O último foi pulado porque já havia um jogo assim rolando lá.
schedule_waiting = ⏳ Está esperando uma partida do mesmo tipo terminar lá.
schedule_against_rules = 💤 Está pausado, porque o `/setup` não permite isso naquele canal. Ele volta quando isso mudar.
schedule_resting = 💤 Está pausado porque não aconteceu { $times } vezes seguidas. Toque em ⏰ para retomar.
schedule_none = Este servidor ainda não tem eventos regulares.
schedule_zone = Os horários são de { $zone }. 🗑️ remove um evento.
schedule_how = Para adicionar um neste canal, use `/schedule` com `day` e `time`.
schedule_try_a_dare = 💡 Pouca gente joga aqui por enquanto. Tente o `event` **Disputa**, que cada um joga quando puder.
schedule_remove = Remover evento
schedule_remove_question = Remover este evento e todos os lembretes dele?
reminder_button = Me lembrar
reminder_stop_button = Parar de me lembrar
reminder_on = 🔔 Vou marcar você 10 minutos antes deste evento, até você faltar { $times } vezes seguidas. Toque no botão de novo para desligar antes.
reminder_on_at_start = 🔔 Vou marcar você quando este evento abrir, até você faltar { $times } vezes seguidas. Toque no botão de novo para desligar antes.
reminder_on_while_resting = 🔔 Este evento está pausado. Vou marcar você se a administração retomá-lo.
reminder_off = 🔕 Não vou mais avisar você sobre este evento.
reminder_full = Não consigo adicionar você, porque só posso marcar { $people } pessoas de uma vez. Você ainda pode participar do evento.
reminder_title = 🔔 Lembrete: { $event }
reminder_lobby = Você pediu um aviso sobre este evento. Aqui está ele: { $link }
reminder_unattended = Desta vez ele não aconteceu, porque pouca gente entrou.
reminder_skipped = Tive que pular o evento ({ $when }), porque uma partida do mesmo tipo ainda estava em andamento aqui.
nudge_title = 🔔 Ainda dá tempo de jogar hoje
nudge = Você pediu um lembrete. Basta uma resposta. O dia termina { $when }.
nudge_on = 🔔 Se você não tiver jogado, eu aviso 3 horas antes de o dia do servidor acabar. Paro após { $times } dias seguidos sem jogar, ou se você tocar em 🔔 de novo.
nudge_off = 🔕 Não vou mais lembrar você de jogar.
nudge_full = Não consigo adicionar você, porque só posso marcar { $people } pessoas de uma vez.
