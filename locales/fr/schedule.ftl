### /schedule and its reminders. Keep the names of options, such as `time`, in English.

weekday =
    { $number ->
       *[0] Lundi
        [1] Mardi
        [2] Mercredi
        [3] Jeudi
        [4] Vendredi
        [5] Samedi
        [6] Dimanche
    }
every_day = Tous les jours
schedule_card_title = 📅 Événement régulier : { $event }
schedule_card_weekly = Chaque semaine : **{ $day }** à **{ $time }** ({ $zone })
schedule_card_daily = **Tous les jours** à **{ $time }** ({ $zone })
schedule_card_next = Le prochain commence { $when }, heure locale.
schedule_card_reminder = Appuie sur 🔔 et je te mentionnerai 10 minutes avant, à chaque fois.
schedule_card_reminder_at_start = Chacun dure un jour. Appuie sur 🔔 et je te mentionnerai à l'ouverture.
schedule_card_resting = 💤 Il est en pause. Les admins peuvent le relancer dans `/schedule`.
schedule_card_removed = L'événement annoncé ici a été retiré du programme.
schedule_read_as_morning = J'ai compris { $time } du matin. Si tu pensais au soir, supprime l'événement dans `/schedule` et ajoute-le avec une heure comme `20:30`.
schedule_uses_utc = Ce serveur n'a pas de fuseau horaire, donc j'ai pris `UTC`. Indique un `timezone` dans `/setup` et l'événement passera à ton heure locale.
schedule_needs_day_and_time = Pour ajouter un événement, indique `day` et `time`, par exemple `20:00`.
schedule_unknown_time = Je ne reconnais pas « { $typed } » comme une heure. Essaie `20:00`, `8pm` ou `20h30`.
words_for_noon = midi
words_for_midnight = minuit
schedule_clash = Ce salon a déjà un événement de ce type à cette heure. `/schedule` les affiche tous.
schedule_too_many = Un serveur peut avoir { $events } événements réguliers au maximum. Supprimes-en d'abord un dans `/schedule`.
schedule_is_gone = Cet événement a été supprimé.
schedule_title = Événements réguliers
schedule_line = **{ $event }** · { $day } · { $time } · { $channel }
schedule_lacks = ⚠️ Pour le publier ici, il me faut { $permissions }.
schedule_unpostable = ⚠️ Je n'ai pas pu publier le dernier. Le salon a été supprimé, ou je n'y ai pas **Voir le salon**, **Envoyer des messages** ou **Intégrer des liens**.
schedule_occupied = ⚠️ Le dernier a été annulé, car un jeu de ce type y était déjà en cours.
schedule_waiting = ⏳ Il attend la fin d'une partie du même genre dans ce salon.
schedule_against_rules = 💤 Il est en pause, car `/setup` ne l'autorise pas dans ce salon. Il reprendra quand ça changera.
schedule_resting = 💤 Il est en pause, car il n'a pas eu lieu { $times } fois de suite. Appuie sur ⏰ pour le relancer.
schedule_none = Ce serveur n'a pas encore d'événement régulier.
schedule_zone = Les heures sont celles de { $zone }. 🗑️ supprime un événement.
schedule_how = Pour en ajouter un dans ce salon, utilise `/schedule` avec `day` et `time`.
schedule_try_a_dare = 💡 Peu de gens jouent ici pour le moment. Essaie **Challenge** comme `event` : chacun y joue quand il veut.
schedule_remove = Supprimer
schedule_remove_question = Supprimer cet événement et tous ses rappels ?
reminder_button = Me le rappeler
reminder_stop_button = Ne plus me le rappeler
reminder_on = 🔔 Je te mentionnerai 10 minutes avant cet événement, jusqu'à ce que tu le manques { $times } fois de suite. Appuie de nouveau sur le bouton pour arrêter plus tôt.
reminder_on_at_start = 🔔 Je te mentionnerai à l'ouverture de cet événement, jusqu'à ce que tu le manques { $times } fois de suite. Appuie de nouveau sur le bouton pour arrêter plus tôt.
reminder_on_while_resting = 🔔 Cet événement est en pause. Je te mentionnerai si les admins du serveur le relancent.
reminder_off = 🔕 Je ne te mentionnerai plus pour cet événement.
reminder_full = Je ne peux pas t'ajouter, car je ne peux mentionner que { $people } personnes à la fois. Tu peux quand même participer.
reminder_title = 🔔 Rappel : { $event }
reminder_lobby = Tu m'as demandé de te mentionner pour cet événement. Le voici : { $link }
reminder_unattended = Il n'a pas eu lieu cette fois, faute de participants.
reminder_skipped = J'ai dû annuler cet événement ({ $when }), car une partie du même genre était encore en cours ici.
nudge_title = 🔔 Tu peux encore jouer aujourd'hui
nudge = Tu as demandé un rappel. Une réponse suffit. La journée se termine { $when }.
nudge_on = 🔔 Si tu n'as pas joué, je te mentionnerai 3 heures avant la fin de la journée du serveur. J'arrête après { $times } jours manqués de suite, ou si tu appuies encore sur 🔔.
nudge_off = 🔕 Je ne te rappellerai plus de jouer.
nudge_full = Je ne peux pas t'ajouter, car je ne peux mentionner que { $people } personnes à la fois.
