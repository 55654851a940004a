language_name = Français
thousands = { $thousands } { $units }
in_seconds =
    { $seconds ->
        [one] dans { $seconds } seconde
       *[other] dans { $seconds } secondes
    }
at_time = à { $time }
on_date_at_time = le { $date } à { $time }
former_player = Une personne inconnue

flag_sure = Vraiment ?
flag_question = 🏳️ { $player }, abandon ? Confirme.
play_again = Rejouer
start = Lancer
next = Suivant
cancel = Annuler

quit_end = Arrêter
quit_void_question = Arrêter cette partie de **{ $game }** ? Elle sera annulée, sans gagnant ni perdant.
quit_done = La partie est terminée.
ended_idle = ⌛ Cette partie a expiré, car personne n'a joué.
ended_with_dare = ⌛ Ton essai est fini, car le challenge est terminé.
ended_cancelled = Cette partie a été annulée.
quit_voided = 🏳️ La modération a annulé cette partie : personne ne gagne ni ne perd.
ended_by_restore = Cette partie a été annulée, car j'ai été restauré depuis une sauvegarde. Personne ne gagne ni ne perd.

not_your_game = Ce n'est pas ta partie. `/help` montre comment lancer la tienne.
not_your_turn = Ce n'est pas ton tour.
game_is_over = Cette partie est terminée.
shared_already = Tu l'as déjà partagé dans ce salon.
shared_by_player = **{ $player }** l'a déjà partagé dans ce salon.
shared_by_someone = Cela a déjà été partagé dans ce salon.
game_is_gone = Cette partie n'est plus enregistrée. `/help` montre comment en lancer une autre.
unknown_button = Je ne connais pas ce bouton. `/games` liste tes parties en cours.
old_button = Ce bouton est trop ancien, je ne peux plus le lire. Utilise { $command } pour en obtenir un nouveau.
you_typed = Tu as saisi : { $typed }
unknown_command = Je ne connais pas cette commande ou cette option. Recharge Discord pour avoir les dernières.
servers_only = Il faut pour ça un serveur qui m'a ajouté. Un admin peut le faire ici : <{ $link }>
replies_are_private = Ici, Discord garde mes réponses privées, donc personne ne pourrait te rejoindre. Un admin peut te donner **Utiliser des applications externes**, ou m'ajouter au serveur.
nobody_else_here = Personne d'autre ne peut jouer dans ce message privé. Essaie sur un serveur, ou dans une discussion avec des amis.
too_many_open = Tu as { $games } parties en cours ici, c'est le maximum. Finis-en une, ou abandonnes-en une dans `/games`.
opponent_has_too_many_open = Ton adversaire a { $games } parties en cours ici, c'est le maximum. Réessaie quand l'une sera finie.
too_many_starts = Tu peux lancer { $times } parties par minute. Réessaie dans un instant.
too_many_files = Tu peux demander des sons ou des images { $times } fois par minute. Réessaie dans un instant.

busy = Je suis débordé en ce moment, et rien n'a été modifié. Réessaie dans un instant.
apology = Désolé, quelque chose a raté de mon côté. Ta partie est intacte ; réessaie dans un instant.
undelivered = Discord ne m'a pas laissé afficher ça. Rien n'est perdu : `/games` liste tes parties en cours.
uploads_paused = Discord n'accepte pas mes fichiers pour le moment, donc je ne peux pas afficher ça. Réessaie plus tard.
voice_refused = Discord a refusé le message vocal. Écoute ou télécharge plutôt le fichier **tune**.
form_too_late = L'ouverture a pris trop de temps. Appuie à nouveau.

turn_notice = { $player }, c'est à toi au { $game } : { $link }
board_moved = Cette partie continue dans un message plus récent : { $link }
board_stays = Une partie entre joueurs reste là où tous peuvent la voir : { $link }
board_stays_unposted = Une partie entre joueurs reste dans son salon, où je ne peux pas publier. Utilise `/games` dans { $channel }.

permission_view_channel = **Voir le salon**
permission_send_messages = **Envoyer des messages**
permission_send_in_threads = **Envoyer des messages dans les fils**
permission_create_threads = **Créer des fils publics**
permission_embed_links = **Intégrer des liens**
permission_attach_files = **Joindre des fichiers**
permission_send_voice_messages = **Envoyer des messages vocaux**
permissions_both = { $first }, { $second }
list_comma = { $first }, { $second }
permission_needed = Pour ça, il me faut { $permissions } dans ce salon. Un admin peut l'autoriser.
permission_for_redraws = Dans ce salon, une grille risque de ne changer que si quelqu'un appuie sur un bouton. Pour y remédier, un admin peut m'autoriser : { $permissions }.
permission_for_notices = Dans ce salon, je ne peux prévenir personne que c'est son tour. Pour y remédier, un admin peut m'autoriser : { $permissions }.
permission_refused = Je ne peux pas afficher ça ici. Un admin doit m'autoriser : { $permissions }.
permission_unknown = Discord ne me laisse pas afficher ça : il me manque une permission dans ce salon. Un admin peut l'accorder.
not_a_member = Je ne suis pas entièrement installé ici : les grilles peuvent être en retard et je ne peux pas te notifier. Un admin peut y remédier : <{ $link }>
needs_the_bot = Pour ça, je dois être membre du serveur. Un admin peut m'ajouter : <{ $link }>
