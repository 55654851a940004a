games_title = Tes parties en cours
games_none = Tu n'as aucune partie en cours ici. Lances-en une avec `/help`.
games_buttons = Appuie sur 📌 pour ramener une partie ici, ou sur 🏳️ pour l'abandonner.
games_not_posted = non publiée
games_private = privée
games_history = Parties terminées
games_back = Parties en cours
history_title = Tes parties de Puissance 4 terminées
history_none = Tu n'as encore terminé aucune partie ici. Lances-en une avec `/connect4`.
brief_run = **{ $game }** au niveau { $level }
cost_of_run = La partie s'arrête, et tu gardes ton score actuel.
give_up = Abandonner
give_up_question = Abandonner cette partie ?
cost_has_changed = ⚠️ La partie a changé depuis ma question, alors je te la repose.

preferences_title = Préférences
discs_colours = Couleurs
discs_shapes = Formes
preferences_discs = Jetons : **{ $choice }** { $discs }
preferences_note = La grille utilise des formes si l'un des deux les demande. Les parties en cours changent au prochain coup.
forget = M'oublier
forget_question = Abandonner tes parties en cours et effacer ton nom, tes résultats, ta cote, tes niveaux et tes séries sur **tous les serveurs** ? C'est définitif.
forget_sitting_out = Tu ne pourras pas non plus jouer aux challenges et aux énigmes du jour ouverts en ce moment.
forgotten_title = Données effacées
forgotten = Ton nom, tes parties et tes résultats sont effacés. Pendant 30 jours, je garde un identifiant codé, pour les effacer de nouveau si une sauvegarde est restaurée. Les messages restent dans les salons.
forgotten_bars_stay = Si quelqu'un t'a exclu ou bloqué, cela reste aussi, sous forme d'identifiant codé.
cancelled_title = Annulé
cancelled = Rien n'a été modifié.

managers_only = Il te faut la permission **Gérer le serveur** pour ça.
export_part = Voici le fichier { $part }. D'autres fichiers suivent.
export_done =
    { $results ->
        [one] { $results } résultat
       *[other] { $results } résultats
    } dans { $files ->
        [one] { $files } fichier.
       *[other] { $files } fichiers.
    }
remove = Retirer le joueur
remove_whom = Indique un `player`, ou le `name` de quelqu'un qui est parti.
remove_nobody = Personne du nom de « { $name } » n'a joué ici. `/scores export` liste tous les noms et identifiants.
remove_several = Plusieurs joueurs portent ce nom. Mets un de leurs identifiants dans `name` : { $ids }.
remove_nothing = **{ $player }** n'a aucun résultat sur ce serveur : il n'y a rien à retirer.
remove_question = Effacer tous les résultats de **{ $player }** sur ce serveur ? Ses adversaires gardent les leurs. C'est définitif.
removed_title = Joueur retiré
removed = Cette personne ne figure plus dans aucun classement de ce serveur.
removed_may_return = Elle reviendra si elle rejoue. Pour masquer son nom pour de bon, utilise `/moderate`.
reset = Réinitialiser le classement
reset_question = Effacer tous les résultats de **{ $game }** sur ce serveur ? C'est définitif ; `/scores export` en garde une copie.
reset_streaks_return = Une série appartient à son joueur : elle réapparaît ici à sa prochaine réussite ici.
reset_done_title = Classement réinitialisé
reset_done = Le classement de **{ $game }** est maintenant vide.
