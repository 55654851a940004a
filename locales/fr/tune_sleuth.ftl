tune_sleuth = Détective musical
tune_sleuth_melody = Détective musical (Mélodie)
tune_mode_classic = Classique
tune_mode_melody = Mélodie
tune_choose = Écoute un air et reconstitue-le. Choisis un mode :
tune_about_melody = 🎵 **Mélodie** a de vrais airs et signale tes erreurs. Commence ici.
tune_about_classic = 🎲 **Classique** a des notes au hasard et ne signale rien. C'est plus dur.

tune_letter =
    { $semitone ->
       *[0] Do
        [1] Do♯
        [2] Ré
        [3] Ré♯
        [4] Mi
        [5] Fa
        [6] Fa♯
        [7] Sol
        [8] Sol♯
        [9] La
        [10] La♯
        [11] Si
    }
tune_other_letters =
    { $semitone ->
       *[0] Do
        [1] Ré♭
        [2] Ré
        [3] Mi♭
        [4] Mi
        [5] Fa
        [6] Sol♭
        [7] Sol
        [8] La♭
        [9] La
        [10] Si♭
        [11] Si
    }
tune_melody_row =
    { "fixed" ->
       *[movable] { $movable }
        [fixed] { $fixed }
    }
tune_octave =
    { "french" ->
       *[scientific] { $scientific }
        [french] { $french }
    }
tune_syllable =
    { $semitone ->
       *[0] do
        [2] ré
        [4] mi
        [5] fa
        [7] sol
        [9] la
        [11] si
    }
tune_word_sharp = dièse
tune_word_flat = bémol

tune_level = **Niveau { $level }** sur { $levels } · { $player }
tune_level_practice = **Niveau { $level }** · entraînement · { $player }
tune_now_play = 👉 Écoute **tune**, puis place ses notes.
tune_now_first_note = 👉 Écoute **tune**. Il commence colonne { $column }.
tune_now_note = 👉 Place la note suivante.
tune_now_note_or_rest = 👉 Note suivante. Un silence reste vide.
tune_now_turn_page = 👉 Appuie sur { $arrow } pour les autres colonnes.
tune_now_check = 👉 Appuie sur ✔️ pour vérifier tes notes.
tune_now_fix = 👉 Corrige les colonnes marquées { $wrong }.
tune_now_no_match = 👉 Pas encore ça. Compare avec 🎧.
tune_now_compare = 👉 Écoute **your-notes** et compare à **tune**.
tune_tools = 🎧 Tes notes · 🔊 Aide
tune_first_note = La première note est en colonne { $column }.
tune_rows = **Gamme** : { $names }
tune_too_low = Trop grave ? 🔊 le joue plus aigu.
tune_checked_as_it_changes = Ta grille est vérifiée en direct.
tune_checks_left =
    { $left ->
        [one] Encore **1 erreur** et c'est fini.
       *[other] Encore **{ $left } erreurs** et c'est fini.
    }
tune_cleared = 🎉 **Niveau { $level } réussi !**
tune_was_known = 🎶 C'était **{ $title }**.
tune_cleared_at_once = 🎉 **Niveau { $level } réussi !** +1 essai
tune_check_unfinished = L'air a { $notes } notes, et ta grille en a { $placed }. Aucun essai n'a été utilisé.
tune_check_unchanged = Ta grille est la même qu'au dernier essai. Aucun essai n'a été utilisé.

tune_listen = Écouter lentement
tune_listen_level = Écouter lentement · Niveau { $level }
tune_listen_files = Le fichier **tune** joue l'air, et **scale** la note de chaque ligne. Si tu n'entends rien, appuie sur 📱.
tune_rules = De gauche à droite. En haut, plus aigu. Un temps sans son (un silence) est une colonne vide.
tune_rule_checks = ✔️ marque chaque colonne comme juste ou fausse.
tune_listen_raised =
    { $octaves ->
        [one] Tout est monté d'une octave, pour les petits haut-parleurs.
       *[other] Tout est monté de { $octaves } octaves, pour les petits haut-parleurs.
    }
tune_voice_message = Message vocal
tune_hint_button = Indice (encore { $left })
tune_hint_rest = 💡 La colonne { $column } est un **silence**.
tune_hint_row = 💡 La colonne { $column } est sur la **ligne { $row }** en partant du bas ({ $name }).
tune_hint_higher = 💡 La colonne { $column } est **plus aiguë**.
tune_hint_lower = 💡 La colonne { $column } est **plus grave**.
tune_hint_right = 💡 Toutes les colonnes sont justes. Appuie sur ✔️.
tune_run_is_over = Cette partie est terminée. `/tunesleuth` en lance une autre.

tune_form_title = Saisis les { $columns } colonnes
tune_form_label = Lignes 1 à 5, point = silence : 13.2
tune_form_example = Par exemple 13.2 ou { $names }
tune_typed_nothing = Rien n'a été saisi, ta grille reste donc telle quelle.
tune_typed_symbol = « { $symbol } » n'est pas sur cette grille. Utilise 1 à 5 ou le nom d'une ligne, et un point pour un silence.
tune_typed_count = Tu as saisi { $found } notes et points. Cette grille en contient { $columns } au plus.

tune_won = 🏆 **{ $player }** a trouvé tous les airs !
tune_practice_done = 🎉 **{ $player }** a réussi le dernier niveau !
tune_stopped = 🏳️ **{ $player }** a arrêté au niveau { $level }.
tune_idled = ⌛ **{ $player }** a laissé le niveau { $level } pendant un jour, la partie est donc finie.
tune_out_of_checks = 💥 **{ $player }** a épuisé ses essais au niveau { $level }.
tune_practice_unranked = L'entraînement n'est pas classé.
tune_own_board = { $rows } ta grille
tune_answer = { $rows } l'air
tune_roll_key = Barres : la mélodie. Points : tes notes.
tune_try_melody = Essayer Mélodie

daily_tune = Air du jour
daily_tune_checks_left =
    { $left ->
        [one] Encore **1 essai**.
       *[other] Encore **{ $left } essais**.
    }
daily_tune_solved = 🏆 **{ $player }** a trouvé l'air à l'essai { $used } sur { $checks }.
daily_tune_failed = Tu n'as pas trouvé cet air. Bonne chance pour le prochain !
daily_tune_shared_solved = 🏆 **{ $player }** a résolu l'air à l'essai { $used } sur { $checks }.
daily_tune_shared_failed = **{ $player }** a utilisé { $used } essais sur { $checks } sans trouver l'air. Et toi ?
