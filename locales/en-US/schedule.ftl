### /schedule and its reminders. Keep the names of options, such as `time`, in English.

# A choice of /schedule, and a label in its list. $number counts from 0.
weekday =
    { $number ->
       *[0] Monday
        [1] Tuesday
        [2] Wednesday
        [3] Thursday
        [4] Friday
        [5] Saturday
        [6] Sunday
    }
every_day = Every day
# The card that announces a new event. $event is Party, Arena or Swiss.
schedule_card_title = 📅 Repeating event: { $event }
# $zone is a time zone, such as Europe/Paris.
schedule_card_weekly = Every **{ $day }** at **{ $time }** ({ $zone })
schedule_card_daily = **Every day** at **{ $time }** ({ $zone })
# $when is like "on 1/5 at 14:30", on the reader's own clock.
schedule_card_next = The next one starts { $when }, your time.
schedule_card_reminder = Press 🔔, and I'll ping you 10 minutes before each one.
# The same, for a dare.
schedule_card_reminder_at_start = Each one is open for a day. Press 🔔, and I'll ping you when it opens.
schedule_card_resting = 💤 It is paused. An admin can start it again in `/schedule`.
schedule_card_removed = The event that was announced here has been removed from the schedule.
# These two are private notes to the manager, after the card.
schedule_read_as_morning = That's { $time } in the morning. For the evening, remove it in `/schedule`, and add it with a time like `20:30`.
schedule_uses_utc = This server has no time zone, so I used `UTC`. Set `timezone` in `/setup`, and the event moves to your local time.
# These five are private refusals.
schedule_needs_day_and_time = To add an event, give both a `day` and a `time`, like `20:00`.
schedule_unknown_time = I can't read “{ $typed }” as a time. Try one like `20:00`, `8pm` or `20h30`.
# What people type for these two times, with commas between the words.
words_for_noon = noon, midday
words_for_midnight = midnight
schedule_clash = This channel already has an event like this at that time. `/schedule` lists them all.
schedule_too_many = A server can have { $events } repeating events at most. Remove one in `/schedule` first.
schedule_is_gone = That event has been removed from the schedule.
# The manager's private list.
schedule_title = Repeating events
schedule_line = **{ $event }** · { $day } · { $time } · { $channel }
# One of these three may go under an event in the list, and then the fourth.
schedule_lacks = ⚠️ To post it here, I need { $permissions }.
schedule_unpostable = ⚠️ I couldn't post the last one. The channel was deleted, or I'm missing **View Channel**, **Send Messages** or **Embed Links** there.
schedule_occupied = ⚠️ The last one was skipped, because a game like it was already running there.
schedule_waiting = ⏳ It is waiting for a game like it to end there.
schedule_against_rules = 💤 It is paused, because `/setup` doesn't allow it in that channel. It starts again when that changes.
schedule_resting = 💤 It is paused, because the last { $times } didn't happen. Press ⏰ to restart it.
schedule_none = This server has no repeating events yet.
schedule_zone = Times are in { $zone }. 🗑️ removes an event.
schedule_how = To add one in this channel, use `/schedule` with a `day` and a `time`.
# For the manager of a server with few players.
schedule_try_a_dare = 💡 This server has few players so far. Try the `event` **Dare**, which everyone can play when it suits them.
# The title of a question, and the label of its ✅.
schedule_remove = Remove event
schedule_remove_question = Remove this event and everyone's reminders for it?
# The label of 🔔.
reminder_button = Remind me
reminder_stop_button = Stop reminding me
# One of these four answers 🔔 privately, above the event's line.
reminder_on = 🔔 I'll ping you 10 minutes before this event, until you miss it { $times } times in a row. Press the button again to stop sooner.
# The same, for a dare.
reminder_on_at_start = 🔔 I'll ping you when this event opens, until you miss it { $times } times in a row. Press the button again to stop sooner.
reminder_on_while_resting = 🔔 This event is paused. I'll ping you for it if an admin starts it again.
reminder_off = 🔕 I won't ping you for this event anymore.
reminder_full = Sorry, I can't add you, because I can ping only { $people } people at once. You can still join this event.
reminder_title = 🔔 Reminder: { $event }
reminder_lobby = You asked me to ping you for this event. Here it is: { $link }
reminder_unattended = It didn't take place this time, because too few people joined.
reminder_skipped = I skipped the one due { $when }, because a game like it was still running here.
# The evening ping, for those who asked for it and have not played that day.
nudge_title = 🔔 There's still time to play today
nudge = You asked me to remind you. One answer is enough. The day ends { $when }.
# One of these three answers the 🔔 of the daily post.
nudge_on = 🔔 If you haven't played, I'll ping you 3 hours before this server's day ends. I stop after { $times } missed days in a row, or when you press 🔔 again.
nudge_off = 🔕 I won't remind you to play anymore.
nudge_full = Sorry, I can't add you, because I can ping only { $people } people at once.
