connect_four = Puissance 4
connect_four_rules = Lâchez un jeton chacun votre tour, et alignez-en quatre en ligne, en colonne ou en diagonale.
connect_four_rules_help = 💡 montre une bonne colonne, et ↩️ annule ton coup. Si tu utilises l'un des deux, la partie ne compte pas dans tes stats.

level_easy = Facile
level_medium = Moyen
level_hard = Difficile
level_perfect = Parfait
level_adaptive = Adaptatif
adaptive_skill = Ordinateur adaptatif
adaptive_next = La prochaine fois, je joue à la force { $strength } sur { $strengths }.
adaptive_offer = Trop dur ? Appuie sur 🤖, et je m'adapte à toi.
computer_player = Ordi ({ $level })
computer_record = Ordi ({ $level })

colour_red = Rouge
colour_yellow = Jaune

clock_thirty_seconds = 30 secondes
clock_five_minutes = 5 minutes
clock_hour = 1 heure
clock_day = 1 jour

challenge_open = **{ $host }** cherche une partie. Tout le monde peut accepter.
challenge_direct = **{ $host }** défie **{ $guest }**.
challenge_clock = { $clock } par coup.
challenge_lapses = Le défi expire { $when }.
challenge_accept = Accepter
challenge_decline = Refuser
challenge_withdraw = Annuler
challenge_computer = Ordi
challenge_withdrawn = **{ $host }** a annulé le défi.
challenge_withdrawn_direct = **{ $host }** a annulé le défi lancé à **{ $guest }**.
challenge_declined = **{ $guest }** a refusé le défi de **{ $host }**.
challenge_lapsed = Le défi de **{ $host }** a expiré.
challenge_lapsed_direct = Le défi de **{ $host }** à **{ $guest }** a expiré.
challenge_day_offer = Personne n'était là. Appuie sur ⏳ pour le laisser ouvert un jour, avec un jour par coup.
challenge_wait_a_day = Attendre un jour
challenge_taken = Quelqu'un d'autre a accepté ce défi avant toi. Lance le tien avec `/connect4`.
challenge_is_own = Tu ne peux pas accepter ton propre défi.
challenge_is_for_another = Ce défi est pour quelqu'un d'autre.
challenge_both = Choisis un `opponent` ou un niveau de `computer`, pas les deux.
clock_does_not_apply = Contre l'ordi, il n'y a pas de pendule (`clock`) : prends ton temps.
colour_does_not_apply = `colour` ne vaut que contre l'ordi. Entre joueurs, la couleur est tirée au sort.
private_does_not_apply = `private` ne vaut que pour une partie avec `computer`.
challenge_self = Tu ne peux pas jouer contre toi-même. Choisis quelqu'un d'autre, ou laisse cette option vide.
challenge_bot = Un bot ne peut pas être ton adversaire. Choisis une personne, ou joue contre moi avec 🤖 dans `/help`.
challenge_stranger = { $guest } n'est pas sur ce serveur et ne peut donc pas accepter.
challenge_cannot_see = { $guest } ne voit pas ce salon. Lance le défi dans un salon commun.
challenge_cannot_act = { $guest } ne peut pas participer sur ce serveur pour l'instant, ni donc accepter.
challenge_not_pinged = { $guest } n'a pas reçu de ping, car ton dernier défi en a envoyé un il y a moins de 10 minutes.

board_players = { $red_disc } **{ $red }** vs { $yellow_disc } **{ $yellow }**
board_first_move = Choisis une colonne. Quatre alignés gagnent.
board_last_move = { $player } a joué colonne { $column }.
board_rematch_score = 🔁 Victoires : { $red_disc } **{ $red }** – **{ $yellow }** { $yellow_disc }
board_to_move = { $disc } À **{ $player }** de jouer
board_thinking = { $disc } **{ $player }** réfléchit…
board_time = ⏳ Fin du temps { $when }
column_full = La colonne { $column } est pleine.
hint_wanted = 💡 Je réfléchis…
hint = Indice
take_back = Annuler
hint_best = 💡 La colonne **{ $column }** est la meilleure.
hint_unsolved = 💡 ❔ La colonne **{ $column }** est sûre pour l'instant.
nothing_to_take_back = Tu n'as aucun coup à annuler.
coached = *Avec de l'aide, la partie ne compte pas.*
practice = *C'est un exercice, il ne compte pas.*
reason_wins = Cela aligne quatre jetons en { $ring }.
reason_blocks = Cela empêche { $other } de gagner en { $ring }.
reason_two_threats = Cela crée deux menaces à la fois : { $ring }.
reason_stacked_threats = Cela menace un { $ring }, puis celui du dessus.
reason_stops_two_threats = Cela évite deux menaces de { $other } depuis { $ring }.
reason_forces_block = Cela force { $other } à bloquer en { $ring }.
reason_only_safe = Ailleurs qu'en { $ring }, { $other } gagne aussitôt.
reason_threat_for_later = Cela prépare une victoire en { $ring }.
reason_misses_win = Cela rate la victoire en { $ring }.
reason_misses_block = Cela laisse { $other } gagner en { $ring }.
reason_lets_win_on_top = Cela laisse { $other } gagner dessus, en { $ring }.
reason_allows_two_threats = { $other } crée alors deux menaces depuis { $ring }.
reason_best_play = J'ai vérifié toutes les suites possibles.
reason_lasts = Aucune colonne ne tient mieux 6 coups.
reason_forces_win = Cela gagne en { $moves } coups, quoi qu'il arrive.
reason_trap = { $other } allait jouer { $ring } et gagner en { $moves } coups.
reason_others_lose = Toute autre colonne perd en { $moves } coups.

brief_open_challenge = **Puissance 4** : ton défi ouvert expire { $when }
brief_challenge = **Puissance 4** : ton défi à { $opponent } expire { $when }
brief_challenged = **Puissance 4** : { $opponent } te défie. Le défi expire { $when }
brief_your_move = **Puissance 4** contre { $opponent } : **à toi**, fin du temps { $when }
brief_your_move_untimed = **Puissance 4** contre { $opponent } : **à toi**
brief_their_move = **Puissance 4** : à { $opponent } de jouer, fin du temps { $when }
brief_thinking = **Puissance 4** : { $opponent } réfléchit
brief_won = **Victoire** contre { $opponent } au coup { $discs }
brief_lost = **Défaite** contre { $opponent } au coup { $discs }
brief_drew = **Nul** contre { $opponent }
brief_void = Partie annulée contre { $opponent }
brief_helped = { $result }, avec de l'aide, donc cela ne compte pas
brief_practice = { $result }, en exercice, donc ça ne compte pas
brief_uncounted = { $result }, mais cela ne compte pas
brief_streak =
    { $solved ->
        [one] **Série de problèmes** : { $solved } résolu
       *[other] **Série de problèmes** : { $solved } résolus
    }
cost_of_nothing = Ça ne coûte rien : cette partie ne comptera pas.
cost_of_record = Ça compte comme une défaite contre l'ordi ({ $level }). Ta cote ne change pas.
cost_of_pairing = Cela compte comme une défaite dans le tournoi, et ta cote baisse.
cost_of_unrated_pairing = Cela compte comme une défaite dans le tournoi. Ta cote ne change pas.
cost_of_rating = Ça compte comme une défaite, et ta cote baisse.
cost_of_unrated_loss = Cela compte comme une défaite dans tes statistiques. Ici, les parties n'ont pas de cote.

end_win = 🏆 { $disc } **{ $player }** gagne !
end_draw = 🤝 Match nul : la grille est pleine.
end_void = Cette partie est annulée : personne ne gagne ni ne perd.
end_walkover = **{ $player }** gagne la partie du tournoi. Les cotes ne changent pas.
end_early = *Une partie si courte ne compte ni pour la semaine ni pour le mois.*
end_capped = *Seules 3 victoires par jour contre une même personne comptent pour la semaine et le mois.*
end_early_unrated = *Cette courte partie n'est pas classée.*
end_paired = Le message du tournoi montre le classement et la suite.
end_paused = ⏸️ { $player } n'a pas joué et passe en pause. Pour revenir, appuie sur ✋ dans le tournoi.
end_gave_up = 🏳️ { $player } a abandonné.
end_out_of_time = ⌛ { $player } a dépassé le temps.
end_left = ⌛ Personne n'a joué pendant un jour, la partie est donc finie.
end_unseen = ⌛ Le temps s'est écoulé avant que je puisse montrer à qui c'était le tour.
end_rating = { $player } : cote { $rating } ({ $change })
rematch = Revanche
rematch_asked = 🔁 { $player } demande une revanche. L'offre expire { $when }.
rematch_expired = ⌛ L'offre de revanche a expiré. 🔁 la redemande.
rematch_started = La revanche est plus bas.
rematch_with_nobody = Ton adversaire ne joue plus. `/connect4` lance une nouvelle partie.

review = Analyse
review_title = Puissance 4 · Analyse
review_unfinished = Seule une partie terminée peut être analysée.
review_progress = ⏳ J'ai vérifié { $done } coups sur { $moves }.
review_key = Si { $disc } y joue : 👍 gagne, 🤝 nul, 👎 perd
review_unsolved = ❔ Je n'ai pas pu vérifier cette colonne.
review_decided = **Le coup { $number } a décidé de la partie.**
review_stopped_winning = **{ $player }** pouvait encore forcer la victoire.
review_stopped_drawing = **{ $player }** pouvait encore tenir le nul.
review_too_deep = Après le coup { $number }, aucun coup n'a changé le résultat. Je n'ai pas pu vérifier les précédents à temps.
review_never_turned = { $player } pouvait forcer la victoire du premier au dernier jeton.
review_no_mistakes = { $disc } { $player } : aucune erreur trouvée
review_mistakes =
    { $count ->
        [one] { $disc } { $player } : une erreur au coup { $numbers }
       *[other] { $disc } { $player } : erreurs aux coups { $numbers }
    }
review_end = **La position finale**
review_before = **Coup { $number }** · { $disc } { $player }
review_move = La colonne { $column } a été jouée ici.
review_lost_win = 💥 A joué { $column }, mais la colonne **{ $better }** gagnait.
review_lost_draw = 💥 A joué { $column }, mais la colonne **{ $better }** faisait nul.
review_lost_sooner = 💥 A joué { $column }, mais la **{ $better }** résistait mieux.
review_step_back = ⬅️ remonte la partie.
review_reason = **{ $column }** : { $reason }
review_win_allowed = { $disc } peut alors gagner en { $moves } coups au plus.
review_win_missed = { $disc } pouvait gagner en { $moves } coups au plus.
review_win_starts = Cette victoire commence colonne **{ $column }**.
review_next_mistake = Erreur suivante
review_retry = Jouer avec { $disc }
review_share = Partager
replay_title = Puissance 4 · Coup par coup
replay_button = Revoir
replay_moves = Coups : { $moves }
replay_alt = Une grille de Puissance 4 où les jetons tombent un à un. Coups : { $moves }.

puzzle_streak = Série de problèmes
puzzle_rules = Aligne quatre de tes jetons dans le nombre de coups indiqué. Une seule colonne mène à cette victoire, et je me défends de mon mieux.
puzzle_rule_tries = Tu as { $tries } essais. Après un mauvais coup, le suivant commence.
streak_rules = Une erreur arrête ta série. ⏭️ passe un problème.
puzzle_reply = { $other } a répondu colonne { $column }.
puzzle_goal =
    { $moves ->
        [one] Tu as les { $disc }. **Gagne en { $moves } coup.**
       *[other] Tu as les { $disc }. **Gagne en { $moves } coups.**
    }
puzzle_slip = 💥 Le coup { $number } (colonne { $column }) rate le gain rapide.
puzzle_no_four = Cela n'aligne pas quatre jetons.
puzzle_loses_to = Cela laisse { $other } gagner en colonne { $column }.
puzzle_held_by = { $other } se défend alors en colonne { $column }.
puzzle_solution = La solution : { $moves }
puzzle_idea = Le coup { $number } de { $disc } crée deux menaces à la fois.
streak_heading =
    { $solved ->
        [one] **{ $player }** · { $solved } résolu
       *[other] **{ $player }** · { $solved } résolus
    }
streak_pick = Choisis la seule colonne qui gagne.
streak_solved = ✅ Résolu ! Voici le suivant.
streak_four = ✅ Quatre alignés ! ⏳ La suite arrive.
streak_skipped = ⏭️ Passé. En voici un autre.
streak_go_on =
    { $moves ->
        [one] Bien joué ! Encore { $moves } coup.
       *[other] Bien joué ! Encore { $moves } coups.
    }
streak_making = ⏳ Préparation d'un problème…
streak_skip = Passer
streak_stopped = 🏳️ Tu as arrêté cette série.

daily_connect_four = Puissance 4 du jour
puzzle_status =
    { $moves ->
        [one] Essai { $number } sur { $tries } · encore { $moves } coup
       *[other] Essai { $number } sur { $tries } · encore { $moves } coups
    }
puzzle_solved = 🏆 **{ $player }** a trouvé à l'essai { $number } sur { $tries }.
puzzle_failed = Plus d'essais. Bonne chance pour l'énigme de demain !
puzzle_given_up = 🏳️ Tu as arrêté cette énigme. Voici la solution.
puzzle_shared_solved = 🏆 **{ $player }** l'a résolu à l'essai { $number } sur { $tries } : victoire en { $moves } coups.
puzzle_shared_failed = **{ $player }** n'a pas trouvé le gain en { $moves } coups. Et toi ?
