help_title = Choisis un jeu
help_front = Appuie sur un jeu pour commencer. Tu débutes ? Essaie 🤖, qui joue à ton niveau.
help_scores = Scores : `/leaderboard` `/stats`. Tes parties : `/games`
help_scores_own = Tes scores : `/stats`. Tes parties : `/games`
help_manager = ⚙️ Tu gères ce serveur. ☀️ publie ici les énigmes du jour. Vois aussi `/schedule` et `/setup`.
help_policy = Confidentialité et contact : <{ $link }>
help_pages = Comment jouer
help_dailies_button = Énigmes du jour
help_friend_button = Avec un ami
help_all_games = Tous les jeux
help_daily_post_button = Publier ici chaque jour
welcome_title = 👋 Merci de m'avoir ajouté !
welcome = J'apporte Puissance 4, Simon et Détective musical. Appuie sur 🤖 pour une première partie, visible de toi seulement. Le reste est dans `/help`.
welcome_manager = Pour les admins : ☀️ publie ici une petite question chaque jour. Je ne publie rien d'autre sans qu'on me le demande.
welcome_play = Jouer à Puissance 4
help_connect_four =
    `/connect4` défie un ami, n'importe qui ici ou l'ordi.
    Après la partie, appuie sur 🔍 pour voir quel coup l'a décidée.
help_simon =
    Chaque niveau ajoute une couleur.
    Touche toutes les couleurs dans l'ordre, depuis la première.
    `/simon` a deux autres modes.
    Replay montre toutes les couleurs à chaque fois. En Inversé, tu les touches à l'envers.
help_tune_sleuth =
    Écoute un air.
    Place ses notes sur la grille, de gauche à droite.
    Les notes plus aiguës vont plus haut.
    ✔️ vérifie tes notes, et 🔊 joue l'air lentement.
    `/tunesleuth` a aussi un mode plus dur, et des exercices.
help_puzzle = `/puzzle` : trouve des victoires forcées à la chaîne, de plus en plus dures. Tu peux en passer une, et une erreur arrête la série.
help_party = `/party` : jusqu'à 50 personnes répondent à la même question. Plus une bonne réponse est rapide, plus elle rapporte.
help_tournament = `/tournament` : Puissance 4 jusqu'à 64 joueurs. Je fais les appariements, publie les grilles et tiens le classement.
help_tournament_button = Tournoi
help_training = `/train` te pose en privé dix questions rapides sur un jeu. Elles suivent ton niveau, et chaque erreur est expliquée. Commence ici si un jeu te semble trop dur.
help_dare = `/dare` sert quand on n'est pas en ligne en même temps. Tout le monde joue une fois, en privé, le même Simon, la même mélodie, le même quiz ou les mêmes problèmes. Après un jour, le meilleur résultat gagne.
help_compose = Avec `/compose`, tu écris une mélodie et tu choisis son timbre. Publie-la ensuite, et vois qui trouve ses notes.
help_daily_title = Énigmes du jour
help_daily =
    `/daily` propose un air et un problème de Puissance 4, les mêmes pour tous. Le lundi est le plus facile, le samedi le plus dur.
    Résous l'un des deux pour garder ta 🔥 série. Un jour manqué sur sept est pardonné.
    La ❓ question du jour se joue d'un geste, et rapporte 1 ⭐ si c'est juste.
help_stars_title = Les étoiles et ta semaine
help_stars =
    Énigme du jour : 1 ⭐ pour un essai, ou 3 si tu la résous.
    Autres jeux : 1 ⭐, ou 2 par victoire. Ils en rapportent au plus 6 par jour.
    `/leaderboard` montre les étoiles de la semaine. Qui en a le plus sur un mois remporte le titre.
help_every_game_title = Dans tous les jeux
help_every_game =
    🏳️ abandonne, après confirmation, et 🔁 relance. `/games` retrouve une partie perdue dans le fil.
    `/preferences` remplace les couleurs par des formes.
help_data_title = Tes données
help_data = Je garde ton identifiant Discord et ton nom d'affichage, ainsi que tes parties, résultats, niveaux, rappels et préférences. Je ne peux pas lire tes messages.
    `/forget-me` efface tout cela. Les admins d'un serveur peuvent télécharger ses résultats avec `/scores export`.
application_description = Puissance 4, Simon et Détective musical, avec des énigmes du jour et des classements. Tape /help pour jouer.
sample_title = Un message de test de parlor
sample_picture = Un podium devrait apparaître ici.
sample_replay = Cette grille devrait bouger.
