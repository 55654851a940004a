### Dares, and composing a tune for one.

dare = Challenge
dare_title = ⚔️ Challenge · { $game }
dare_record = Challenges de { $game }
composed_tunes = Mélodies composées
dare_others = Lancer un challenge
puzzles = Problèmes
dare_open = **{ $host }** lance un challenge à tout le monde !
dare_direct = **{ $host }** lance un challenge à **{ $guest }** !
dare_scheduled = C'est l'heure du challenge du serveur !
dare_in_place_of_event = Une seule personne a rejoint l'événement, il devient donc un challenge pour tous.
dare_was_direct = **{ $host }** a proposé un challenge à **{ $guest }**.
dare_composed = 🎹 **{ $host }** a écrit une mélodie de { $notes } notes. Sauras-tu la retrouver à l'oreille ?
dare_rule_simon = Tout le monde a les mêmes couleurs. Le plus haut niveau gagne.
dare_rule_tune = Tu peux vérifier tes notes 4 fois. Le moins d'essais gagne, puis le meilleur temps.
dare_rule_puzzles = Tout le monde a les mêmes problèmes de Puissance 4. Résous-en le plus pour gagner.
dare_rule_quiz = Tout le monde a les mêmes { $questions } questions. Le plus de bonnes réponses gagne, puis le meilleur temps.
dare_how = Appuie sur ▶️ pour jouer en privé. Tu ne joues qu'une fois.
dare_play = Jouer
dare_nobody_yet = Personne n'a encore joué.
dare_playing = 🎮 Encore en jeu ({ $count }) : { $names }
event_more = … et { $count } de plus. 📊 montre ton rang.
dare_closes = ⏳ Le challenge se termine { $when }.
dare_duel_closes = ⏳ Le challenge se termine quand les deux ont joué, ou { $when }.
dare_awaits_host = ⏳ Le challenge se termine { $when }. Sans essai d'ici là, **{ $host }** perd.
dare_closing = ⌛ Le challenge est terminé. Je récupère les derniers résultats.
dare_level = **Niveau { $level }**
dare_solved = { $solved ->
    [one] **{ $solved } résolu**
   *[other] **{ $solved } résolus**
}
dare_checks = { $checks ->
    [one] **{ $checks } essai** · { $time }
   *[other] **{ $checks } essais** · { $time }
}
dare_not_found = n'a pas trouvé
dare_right = **{ $right } sur { $questions }** · { $time }
dare_right_unfinished = **justes : { $right }** · inachevé
dare_nobody_played = ⌛ Le challenge s'est terminé sans que personne ne joue.
dare_only_one = ⌛ Une seule personne a joué, donc personne ne gagne.
dare_declined = **{ $guest }** a refusé le challenge.
dare_drawn = 🤝 Égalité !
dare_won = 🏆 **{ $player }** gagne le challenge !
dare_never_played = ⌛ { $player } n'a pas joué à temps.
dare_nobody_scored = C'était difficile ! Personne n'a marqué, donc personne ne gagne.
dare_sequence = Les couleurs étaient : { $pads }
dare_composer = 🎹 **{ $host }** a écrit cette mélodie :
dare_last_puzzle = Personne n'a dépassé le problème { $number }.
dare_listen = Écouter la mélodie
dare_so_far = ⏳ Le classement provisoire. Le challenge se termine { $when }.
dare_refresh = Actualiser le classement
dare_unfinished = Tu n'as pas fini. Appuie sur ▶️ dans le challenge pour continuer.
dare_no_result = Tu n'as pas de résultat dans ce challenge.
dare_is_closed = Ce challenge est terminé. Utilise `/dare` pour en lancer un autre.
dare_is_own_tune = Tu as écrit cette mélodie, donc tu ne peux pas jouer. 📊 montre où en sont les autres.
dare_is_for_two = Ce challenge est entre deux autres personnes. Utilise `/dare` pour lancer le tien.
dare_is_full = Ce challenge est complet, avec { $players } personnes. Utilise `/dare` pour en lancer un autre.
dare_sat_out = Tu as effacé tes données pendant ce challenge, donc tu ne peux pas y jouer. Tu peux jouer à tout nouveau challenge.
dare_has_begun = Quelqu'un d'autre a commencé ce challenge, donc seule la modération peut l'arrêter.
brief_dare = ⚔️ Challenge de **{ $game }** de { $host }, se termine { $when }
brief_dare_without_host = ⚔️ Challenge de **{ $game }**, se termine { $when }
brief_attempt = ⚔️ Ta partie dans un challenge de **{ $game }**
cost_of_attempt = Ta partie s'arrête et tu gardes ton score actuel.
cost_of_calling_off = Le challenge s'arrête maintenant et personne ne gagne.
cost_of_duel = Cela compte comme une défaite, et ton adversaire gagne le challenge.
cost_of_composition = Ta mélodie ne sera pas publiée.
tune_found = 🎉 **{ $player }** a trouvé la mélodie à l'essai { $used } sur { $checks }.
tune_not_found = Tu n'as pas trouvé la mélodie cette fois. Bien essayé !
compose = Composer
compose_task = 👉 Touche des cases pour écrire ta mélodie.
compose_now_listen = 👉 Écoute ta mélodie dans **your-notes**.
compose_now_post = 👉 Appuie sur 📣 pour lancer un challenge.
compose_tools = 🎧 Tes notes · 🔊 Sons · 📣 Publier
compose_listen = Écoute ta mélodie et choisis son timbre.
compose_choice = Gamme : **{ $scale }** · Son : **{ $instrument }**
scale_major = Majeure
scale_minor = Mineure
scale_pentatonic = Pentatonique
scale_typed = Celle que tu as saisie
instrument_chimes = Carillon
instrument_flute = Flûte
instrument_arcade = Jeu vidéo
instrument_trumpet = Trompette
compose_edit = Modifier
compose_post = Publier comme challenge
compose_another = Nouvelle mélodie
compose_too_short = Une mélodie doit avoir au moins { $notes } notes. Touche d'abord d'autres cases.
compose_form_title = Saisis jusqu'à { $columns } notes
compose_form_label = Notes, ou 1 à 5. Point = silence.
compose_form_example = mi ré do . ou sol2 do3 mi3 fa#3
compose_typed_symbol = « { $symbol } » n'est pas une note. Utilise des noms comme do, fa# ou sol3, et un point pour un silence.
compose_typed_pitches = Cette mélodie a { $found } notes différentes, mais la grille n'a que 5 lignes. Essaie un extrait plus court.
compose_typed_span = Ces notes sont à plus de deux octaves d'écart. Vérifie les chiffres après leurs noms.
compose_posted = 📣 Ta mélodie est publiée ! Les autres ont un jour pour la trouver.
compose_dropped = Cette mélodie a été fermée sans être publiée.
