### What every game and command may say.

# What this language calls itself.
language_name = English
# As in 12,500.
thousands = { $thousands },{ $units }
# These three are the $when of other messages. Discord words $time and $date for each reader.
in_seconds =
    { $seconds ->
        [one] in { $seconds } second
       *[other] in { $seconds } seconds
    }
at_time = at { $time }
on_date_at_time = on { $date } at { $time }
former_player = A former player

## Buttons

# The label of 🏳️ after its first press. It must suit a player of any gender.
flag_sure = Sure?
# This replaces a line of a board, so with a name of 16 letters it must fit one line of a phone.
flag_question = 🏳️ { $player }, press again to give up.
play_again = Play again
start = Start
# The label of ➡️, which goes on to the next puzzle or question.
next = Next
cancel = Cancel

## Ending a game early

quit_end = End it
quit_void_question = Cancel this game of **{ $game }**? Nobody will win or lose.
# After a moderator has ended a game.
quit_done = The game has ended.
# On the end screen of a game for one, as are the next two.
ended_idle = ⌛ This game expired, because nobody played it.
ended_with_dare = ⌛ Your run ended because the dare closed.
ended_cancelled = This game was canceled.
quit_voided = 🏳️ A moderator canceled this game, so nobody wins or loses.
ended_by_restore = This game was canceled, because I was restored from a backup. Nobody wins or loses.

## Refusals

not_your_game = This isn't your game. `/help` shows how to start your own.
not_your_turn = It's not your turn.
game_is_over = This game is over.
shared_already = You have already shared that in this channel.
shared_by_player = **{ $player }** has already shared that in this channel.
shared_by_someone = That has already been shared in this channel.
game_is_gone = I no longer have this game. Use `/help` to start a new one.
unknown_button = I don't know that button. `/games` lists your open games.
# For a button that an earlier release drew. $command is one such as /leaderboard.
old_button = That button is too old for me to read. Use { $command } to get a new one.
# Follows the reason why a form's text was refused.
you_typed = You typed: { $typed }
unknown_command = I don't know that command or option. Reload Discord to get my current ones.
servers_only = That needs a server that has added me. An admin can do that here: <{ $link }>
replies_are_private = Others can't see my replies to you here, so they can't join. Ask an admin to add me, or to allow **Use External Apps**.
nobody_else_here = Nobody else can play in this DM. Try that in a server, or in a chat with friends.
too_many_open = You already have { $games } games open here, and that is the limit. Finish one, or give one up in `/games`.
opponent_has_too_many_open = Your opponent already has { $games } games open here, and that is the limit. Try again when they have finished one.
too_many_starts = You can start a game { $times } times a minute. Try again in a moment.
too_many_files = You can ask for sounds or pictures { $times } times a minute. Try again in a moment.

## Faults

busy = I'm very busy right now, and nothing was changed. Please try again in a moment.
apology = Sorry, something went wrong on my side. Your game is safe; please try again in a moment.
undelivered = Discord wouldn't let me show that. Nothing is lost: `/games` lists your open games.
uploads_paused = Discord isn't taking files from me right now, so I can't show that. Try again later.
voice_refused = Discord wouldn't take the voice message. Play or download the **tune** file instead.
form_too_late = That took too long to open. Please press it again.

## Boards. $link is the address of a message.

turn_notice = { $player }, it's your move in { $game }: { $link }
board_moved = This game has moved to a newer message: { $link }
board_stays = A game between people stays where everyone in it can see it: { $link }
board_stays_unposted = A game between people stays in its own channel, and I can't post there. Use `/games` in { $channel }.

## Permissions. Name each as Discord's own settings do.

permission_view_channel = **View Channel**
permission_send_messages = **Send Messages**
permission_send_in_threads = **Send Messages in Threads**
permission_create_threads = **Create Public Threads**
permission_embed_links = **Embed Links**
permission_attach_files = **Attach Files**
permission_send_voice_messages = **Send Voice Messages**
# Joins the names of permissions into a list, two at a time.
permissions_both = { $first }, { $second }
# Joins all but the last two items of a list.
list_comma = { $first }, { $second }
permission_needed = For that I need { $permissions } in this channel. An admin can allow it.
# $permissions is one permission's name, or a list of them.
permission_for_redraws = In this channel, a board may update only when someone presses a button. To fix that, an admin can allow me: { $permissions }.
# $permissions is one permission's name, or a list of them.
permission_for_notices = In this channel, I can't ping anyone when it's their turn. To fix that, an admin can allow me: { $permissions }.
# $permissions is one permission's name, or a list of them.
permission_refused = I can't show that here. An admin needs to allow me: { $permissions }.
permission_unknown = Discord won't let me show that: I'm missing a permission in this channel. An admin can allow it.
not_a_member = I'm not fully installed here, so boards may update late and I can't ping you. An admin can fix that: <{ $link }>
needs_the_bot = That works only when I am a member of the server. An admin can add me: <{ $link }>
