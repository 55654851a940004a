### House rules: refusals, switches, blocks and /moderate. Keep the names of options in English.

# Private refusals. $feature is one of the switch_ names below.
rules_switched_off = An admin has turned off this feature in this server: **{ $feature }**
rules_barred = A moderator has barred you from public games in this server. You can still play alone.
rules_only_in = In this server, public games and posts belong in { $channel }. Try again there.
# $when is like "in 12 seconds".
rules_flooding = I post at most { $messages } messages a minute for one person. Try again { $when }.
# $when is like "at 14:30".
rules_too_many_pings = I didn't ping { $guest }, because you have pinged { $people } people in 10 minutes. You can ping someone again { $when }.
# The guest has blocked the reader, or takes no invitations at all. Do not say which.
rules_not_invitable = { $guest } isn't taking invitations. Invite someone else, or leave the invitation open to everyone.
# $when is a date and time.
rules_declined_twice = { $guest } has declined you twice in a row. You can invite them again { $when }, or once they invite you.
rules_already_invited = Your last invitation to that person is still open. Wait for their answer, or find it in `/games`.

# The screen behind 🎛️ in /setup, and the label of that button.
switches_title = Features
switches_how = Press a button to turn that feature on or off. Games that have begun can finish.
# $state is switch_on or switch_off, which are also the labels of the buttons.
switch_state = { $feature }: **{ $state }**
switch_on = On
switch_off = Off
switch_invitations = Invitations to one person
switch_parties = Parties
switch_tournaments = Tournaments
switch_composed_tunes = Players' own tunes
switch_shares = Shared results
switch_names_on_post = Names on the daily post
# The evening ping for those who have not played.
switch_nudges = Evening reminders

# The private answer to ❌ on an invitation.
declined_title = Invitation declined
block_offer = To get no more invitations from **{ $player }**, press 🚫.
# The label of 🚫.
block = Block
blocked_title = Blocked
blocked = That person can't invite you now, in any server. I won't tell them why. You can undo this in `/preferences`.
blocks_full = You can block { $people } people at most. Unblock someone in `/preferences`, or turn off all `invitations` there.
# In /preferences. $choice is one of the next two, which are also the choices of its option.
preferences_invitations = Who can invite you: **{ $choice }**
invitations_anyone = Anyone
invitations_nobody = Nobody
preferences_blocks = You have blocked these people. Press a number to unblock that person.

# In place of the name of a member whom a moderator has hidden or barred.
hidden_player = A member
moderators_only = You need the **Manage Messages** permission for that.
# In /help and under the switches.
help_moderator = 🛡️ `/moderate` hides a name or bars a member.
# The card of /moderate about one member, and its buttons.
moderate_title = Moderate a member
moderate_hide = Hide name
moderate_show = Show name
moderate_bar = Bar
moderate_unbar = Lift the bar
moderate_nothing = This member isn't hidden or barred.
moderate_is_hidden = 🙈 Hidden by { $moderator }
moderate_is_barred = ⛔ Barred by { $moderator }
moderate_how = 🙈 hides their name in this server. ⛔ also keeps them out of public games here, and they earn nothing here. Neither erases a score or ends a game.
# The title of the list, and the label of the button that opens it.
moderate_list = Hidden and barred
moderate_list_empty = Nobody is hidden or barred. To change that, use `/moderate` with a `player`.
moderate_list_how = Press a number to open that member's card.
moderate_full = A server can hide or bar { $members } members at most. Lift one in `/moderate` first.
