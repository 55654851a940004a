setup_title = Réglages du serveur
setup_dailies_posted = ✅ Les énigmes du jour arrivent maintenant dans ce salon. Pour une soirée quiz chaque semaine, utilise `/schedule` avec `day` et `time`.
setup_channel = Message du jour et résultats de la saison : { $channel }
setup_no_channel = Pas de message du jour. Indique un `channel` pour l'activer.
setup_zone = Le jour change à minuit en { $zone }. Il y est { $time }.
setup_hour = Le message du jour arrive à { $hour }
setup_next_post = Le message de demain arrive { $when }.
setup_language = Langue : { $language }
setup_no_language = `language` n'est pas réglé : un jeu parle la langue du serveur ou de son joueur.
setup_champion = Le champion du mois reçoit { $role }
setup_no_champion = Pas de rôle pour le `champion` du mois.
setup_tidy = `tidy` est activé : hors du salon du message du jour, les jeux solo et les scores sont privés, et les parties annulées sont supprimées.
setup_not_tidy = `tidy` est désactivé : tout reste visible.
setup_only_in = Les parties publiques ne commencent que dans { $channel }
setup_no_only_in = `only_in` limite les parties publiques à un salon.
setup_only_in_gone = Le salon de `only_in` a été supprimé : aucune partie publique ne peut commencer. Choisis-en un autre, ou appuie sur 🚪.
setup_switched_off = 🎛️ Désactivé : { $features }
setup_how = Pour changer un réglage, lance `/setup` avec cette option.
setup_unset = Désactiver
setup_make_role = Créer un rôle de champion
setup_warning = ⚠️ { $warning }
setup_zone_refused = ❌ L'option `timezone` n'a pas été enregistrée. { $reason }
setup_champion_refused = ❌ L'option `champion` n'a pas été enregistrée. { $reason }
setup_unknown_zone = Je ne connais pas « { $typed } ». Dans cette option, tape l'heure qu'il est chez toi, comme `14:30`, et choisis un fuseau dans la liste.
setup_which_zone = Je ne sais pas quel fuseau désigne « { $typed } ». Appuie sur le 🕒 qui montre ton heure, ou tape ton heure dans cette option, comme `14:30`.
setup_channel_lacks = Je ne peux pas publier dans ce salon sans { $permissions }.
setup_channel_gone = Ce salon a été supprimé. Choisis un autre `channel`.
setup_channel_refused = Mon dernier message y a été refusé. Il m'y faut **Voir le salon**, **Envoyer des messages** et **Intégrer des liens**.
setup_champion_left = Le champion a quitté le serveur, donc personne n'a le rôle.
setup_role_refused = Discord a refusé mon dernier changement sur ce rôle, et je réessaie.
role_gone = Ce rôle a été supprimé. Choisis-en un autre pour le `champion`.
role_unchecked = Discord ne m'a pas laissé vérifier ce rôle. Réessaie dans un instant.
role_ungivable = Personne ne peut attribuer ce rôle. Crées-en un nouveau pour le champion.
role_moderates = Ce rôle peut modérer ou mentionner tout le monde, au moins dans un salon, donc je ne l'offrirai pas en prix. Choisis-en un autre, ou laisse-moi en créer un.
role_above_caller = Tu ne pourrais pas attribuer ce rôle toi-même. Il faut **Gérer les rôles** et un rôle plus élevé.
role_above_bot = Je ne peux pas attribuer ce rôle. Il me faut **Gérer les rôles**, et mon rôle doit être au-dessus.
role_opens = Ce rôle ouvre des salons privés au champion : { $channels }
role_needs_permission = Pour créer un rôle, il me faut **Gérer les rôles**. Accorde-le avec ce lien, puis appuie de nouveau sur 👑 : <{ $link }>
role_no_room = Ce serveur a déjà autant de rôles que Discord le permet. Supprimes-en un, puis appuie de nouveau sur 👑.
role_needs_two_factor = Sur ce serveur, un bot ne peut gérer les rôles que si la personne qui l'héberge utilise l'authentification à deux facteurs. Demande-lui de l'activer.

bulletin_title = ☀️ Énigmes du jour · { $date }
recap_heading = **Le podium de la semaine dernière**
recap_newcomer = 🌱 Meilleurs débuts : { $player } · { $score }
bulletin_yesterday = **Qui a trouvé hier**, et en combien d'essais :
bulletin_more = … et { $count } de plus.
bulletin_streak =
    { $days ->
        [one] 🔥 Série du serveur : **{ $days } jour**
       *[other] 🔥 Série du serveur : **{ $days } jours**
    }
bulletin_today = Ont trouvé aujourd'hui : **{ $count }**. Touche une énigme pour jouer en privé.
bulletin_next_event = 📅 Prochain rendez-vous : **{ $event }** dans { $channel }, { $when }.
bulletin_nobody_today = Personne n'a encore résolu celles du jour. À toi d'ouvrir le bal !
bulletin_table = **Qui a trouvé aujourd'hui**, et en combien d'essais :
answers_heading = **Les réponses du { $date }**
answers_question = Voir les réponses d'hier ? Ensuite, tu ne pourras plus jouer les énigmes d'hier.
answers_show = Voir les réponses

season_title = 👑 Saison { $month }
season_champion = 🏆 **{ $player }** remporte le titre du mois !
season_best = 🥇 { $game } : { $player }
season_new = Un nouveau mois commence. Vois `/leaderboard`
champion_title = 👑 Titre du mois
