//! `/schedule` and 🔔. The clock starts at 08:30 UTC on Friday 25 December.

use crate::support::plays::{question, set_up};
use crate::support::*;

const WEEK: std::time::Duration = DAY.saturating_mul(7);

async fn add(manager: &Player, event: &str, day: &str, time: &str) -> Answer {
    manager.as_admin().command("schedule", &[("event", event), ("day", day), ("time", time)]).await
}

async fn list(manager: &Player) -> Message {
    manager.as_admin().command("schedule", &[]).await.private()
}

async fn pass(parlor: &Parlor, time: std::time::Duration) {
    parlor.pass(time).await;
    parlor.outbox_done().await;
}

async fn is_deleted(parlor: &Parlor, lobby: &Message) {
    parlor
        .until("the lobby to go", |world| (!world.messages.contains_key(&lobby.id)).then_some(()))
        .await;
}

#[tokio::test]
async fn a_manager_goes_from_help_to_a_daily_post_in_one_tap_and_to_a_weekly_party_in_one_command()
{
    let mut parlor = Parlor::start().await;
    let [ada, ben, cleo] = parlor.players(["Ada", "Ben", "Cleo"]);
    let admin = ada.as_admin();
    admin.command("setup", &[("hour", "23")]).await;
    assert!(!ben.command("help", &[]).await.private().components.to_string().contains("☀️"));
    admin
        .press(&admin.command("help", &[]).await.private(), "☀️")
        .await
        .redrawn()
        .has("weekly dare");
    parlor.posted("☀️ Daily puzzles · 2026-12-25").await;

    let card = admin.command("schedule", &[("day", "Sunday"), ("time", "8pm")]).await.public();
    for (player, says) in
        [(&cleo, "I'll ping you"), (&cleo, "I won't ping you"), (&ada, "I'll ping you")]
    {
        player.press(card.has("Party").has("20:00"), "🔔").await.says_privately(says);
    }
    pass(&parlor, DAY + HOUR * 15).await;
    ben.press(parlor.posted("2026-12-26").await.has("📅 **Party**"), "📅")
        .await
        .says_privately("I'll ping you");

    pass(&parlor, HOUR * 20 + MINUTE * 19).await;
    assert_eq!(parlor.database.count("matches").await, 0);
    pass(&parlor, MINUTE).await;
    let lobby = parlor.posted("Party · Mix").await;
    let reminder = parlor.posted("🔔 Reminder").await;
    assert_eq!(
        reminder.has(&lobby.id.to_string()).pings,
        [&ada, &ben].map(|player| player.person.id.to_string())
    );
    parlor.restart().await;
    for player in [&ben, &cleo] {
        player.press(&lobby, "✋").await.redrawn();
    }
    assert_eq!(parlor.message(reminder.id).content, reminder.content);
    ben.press(&lobby, "🏳️").await.says_privately("moderator");
    pass(&parlor, MINUTE * 9).await;
    parlor.message(lobby.id).has("Players (2)");
    parlor.pass(MINUTE).await;
    let (round, [right, _]) = question(&parlor, &lobby, "Round 1").await;
    for player in [&ben, &cleo] {
        player.answer(player.tap_now(&round, &right)).await;
    }
    parlor.shows(&lobby, "**2** of 2").await.lacks("`3.`").lacks("former");
}

#[tokio::test]
async fn a_scheduled_tournament_starts_on_time_unless_the_bot_was_away() {
    let mut parlor = Parlor::start().await;
    let [ada, ben] = parlor.players(["Ada", "Ben"]);
    add(&ada, "Swiss", "Every day", "08h45").await.public();
    for is_away in [true, false] {
        pass(&parlor, MINUTE * 5).await;
        let lobby = parlor.posted("Nobody").await;
        assert!(!lobby.components.to_string().contains("▶️") && lobby.pings.is_empty());
        for player in [&ada, &ben] {
            player.press(&lobby, "✋").await.redrawn();
        }
        if is_away {
            parlor.stop().await;
            parlor.pass(MINUTE * 21).await;
            parlor.restart().await;
            parlor.shows(&lobby, "I was offline").await;
            pass(&parlor, DAY - MINUTE * 26).await;
        } else {
            pass(&parlor, MINUTE * 10).await;
            parlor.shows(&lobby, "**Round 1**").await;
        }
    }
}

#[tokio::test]
async fn an_empty_event_is_deleted_rests_after_four_and_can_be_woken_or_removed() {
    let parlor = Parlor::start().await;
    let ada = parlor.player("Ada");
    let card = add(&ada, "Arena", "Friday", "08:40").await.public();
    for _ in 0..4 {
        let lobby = parlor.posted("Nobody").await;
        pass(&parlor, MINUTE * 12).await;
        is_deleted(&parlor, &lobby).await;
        pass(&parlor, MINUTE * 2).await;
        pass(&parlor, WEEK - MINUTE * 14).await;
    }
    assert_eq!(
        (
            parlor.database.count("matches").await,
            parlor.database.count("outbox WHERE task_key NOT LIKE 'season%'").await
        ),
        (4, 0)
    );

    let admin = ada.as_admin();
    let resting = list(&ada).await;
    ada.press(resting.has("paused"), "⏰").await.says_privately("Manage Server");
    let awake = admin.press(&resting, "⏰").await.redrawn();
    parlor.posted("Nobody").await;
    admin
        .press(&admin.press(awake.lacks("paused"), "🗑️").await.redrawn(), "✅")
        .await
        .redrawn()
        .has("no repeating events");
    ada.press(&card, "🔔").await.says_privately("removed");
}

#[tokio::test]
async fn what_is_in_an_events_way_is_tried_once_and_named() {
    let parlor = Parlor::start().await;
    let ada = parlor.player("Ada");
    let elsewhere = ada.in_channel(CHANNEL_ID + 1);
    add(&elsewhere, "Party", "Friday", "09:00").await.public();
    add(&ada, "Swiss", "Friday", "09:00").await.public();
    ada.command("tournament", &[("starts", "In 1 day")]).await.public();
    parlor.sandbox.with(|world| world.channels.remove(&elsewhere.channel));
    for _ in 0..5 {
        pass(&parlor, MINUTE * 10).await;
    }
    list(&ada).await.has("The channel was deleted").has("already running");
    assert_eq!(parlor.requests("POST /channels").len(), 1);

    parlor.channel(|channel| channel.permissions &= !(1 << 11));
    list(&ada).await.has("I need **Send Messages**");
    add(&ada, "Party", "Monday", "20:00").await.says_privately("Send Messages");
}

#[tokio::test]
async fn bad_input_is_explained_and_a_change_of_zone_moves_an_event() {
    let parlor = Parlor::start().await;
    let ada = parlor.player("Ada");
    ada.command("schedule", &[]).await.says_privately("Manage Server");
    ada.as_admin()
        .command("schedule", &[("event", "Arena")])
        .await
        .says_privately("both a `day` and a `time`");
    add(&ada, "Party", "Friday", "**soon**").await.private().has(r"\*\*soon").has("`8pm`");
    let added = add(&ada, "Party", "Friday", "11:30").await;
    ada.follow_up(added.interaction).await.has("in the morning").has("`UTC`");
    add(&ada, "Party", "Every day", "11.30").await.says_privately("already has");
    for hour in 10..19 {
        add(&ada, "Arena", "Monday", &format!("{hour} Uhr")).await.public();
    }
    pass(&parlor, MINUTE).await;
    add(&ada, "Swiss", "Tuesday", "20:00").await.says_privately("10 repeating events");

    pass(&parlor, MINUTE * 49).await;
    assert_eq!(parlor.database.count("matches").await, 0);
    ada.as_admin().command("setup", &[("timezone", "UTC+2")]).await;
    let lobby = parlor.posted("Party · Mix").await;
    // Moving back makes 11:30 come again, but the date has had its event.
    ada.as_admin().command("setup", &[("timezone", "UTC")]).await;
    for _ in 0..5 {
        pass(&parlor, MINUTE * 31).await;
    }
    is_deleted(&parlor, &lobby).await;
    assert_eq!(parlor.database.count("matches").await, 1);
}

#[tokio::test]
async fn reminders_fit_one_message_and_go_with_their_person() {
    let parlor = Parlor::start().await;
    let ada = parlor.player("Ada");
    let card = add(&ada, "Party", "Friday", "09:00").await.public();
    let fans = Vec::from_iter((0..81).map(|number| {
        Player::new(&parlor.sandbox, Person::new(9_000_000_000_000_000_000 + number, "Fan"))
    }));
    for fan in &fans[..80] {
        fan.press(&card, "🔔").await.says_privately("I'll ping you");
    }
    fans[80].press(&card, "🔔").await.says_privately("only 80");
    plays::forget(&fans[0]).await;
    fans[80].press(&card, "🔔").await.says_privately("I'll ping you");
    pass(&parlor, MINUTE * 20).await;
    let pings = parlor.posted("🔔 Reminder").await.pings;
    assert!(pings.len() == 80 && !pings.contains(&fans[0].person.id.to_string()));
}

#[tokio::test]
async fn an_event_waits_for_its_channel_and_says_so_if_it_is_skipped() {
    let parlor = Parlor::start().await;
    let ada = parlor.player("Ada");
    ada.press(&add(&ada, "Swiss", "Every day", "09:00").await.public(), "🔔").await.private();
    let in_the_way = async || ada.command("tournament", &[("starts", "In 1 day")]).await.public();
    let blocker = in_the_way().await;
    pass(&parlor, MINUTE * 21).await;
    list(&ada).await.has("waiting");
    ada.press(&ada.press(&blocker, "🏳️").await.private(), "✅").await.redrawn();
    pass(&parlor, SECOND * 15).await;
    let reminder = parlor.posted("🔔 Reminder").await;
    for _ in 0..2 {
        pass(&parlor, MINUTE * 10).await;
    }
    parlor.shows(&reminder, "too few people").await.has(&reminder.content);

    pass(&parlor, HOUR * 23).await;
    in_the_way().await;
    for _ in 0..5 {
        assert!(parlor.posts("I skipped").is_empty());
        pass(&parlor, MINUTE * 12).await;
    }
    assert_eq!(parlor.posted("I skipped").await.pings, [ada.person.id.to_string()]);
    list(&ada).await.has("already running");
}

#[tokio::test]
async fn a_reminder_ends_by_its_own_button_or_after_three_that_were_ignored() {
    let parlor = Parlor::start().await;
    let [ada, ben, cleo, dev] = parlor.players(["Ada", "Ben", "Cleo", "Dev"]);
    let card = add(&ada, "Party", "Every day", "09:00").await.public();
    for player in [&ada, &ben, &cleo, &dev] {
        player.press(&card, "🔔").await.says_privately("3 times in a row");
    }
    parlor.sandbox.with(|world| world.messages.remove(&card.id));
    let everyone = [&ada, &ben, &cleo, &dev].map(|player| player.person.id.to_string());
    for (day, pinged) in [4, 3, 3, 2].into_iter().enumerate() {
        pass(&parlor, MINUTE * 20).await;
        eventually("the reminder", async || parlor.posts("🔔 Reminder").len() > day).await;
        let (lobby, reminder) =
            (parlor.posted("Party · Mix").await, parlor.posted("🔔 Reminder").await);
        assert_eq!(reminder.pings, everyone[..pinged]);
        // A second 🔕 turns nothing on again. Cleo has left, and Ada and Ben come every other day.
        dev.press(&reminder, "🔕").await.says_privately("won't ping you");
        [&ada, &ben][day % 2].press(&lobby, "✋").await.redrawn();
        for minutes in [10, 2, 24 * 60 - 32] {
            pass(&parlor, MINUTE * minutes).await;
            parlor.settled().await;
        }
    }
}

#[tokio::test]
async fn a_crowd_takes_no_more_reminders_than_can_be_pinged() {
    let parlor = Parlor::start().await;
    let card = add(&parlor.player("Ada"), "Party", "Friday", "09:00").await.public();
    let fans = Vec::from_iter((0..120).map(|_| parlor.player("Fan")));
    for press in Vec::from_iter(fans.iter().map(|fan| fan.tap_now(&card, "🔔"))) {
        fans[0].full_answer(press).await.private();
    }
    assert_eq!(parlor.database.count("reminders").await, 80);
}

#[tokio::test]
async fn the_card_and_the_daily_post_follow_the_event() {
    let parlor = Parlor::start().await;
    let ada = parlor.player("Ada");
    let at = |minutes: u64| format!("<t:{}:", START / 1000 + minutes * 60);
    set_up(&ada, &[("channel", &CHANNEL_ID.to_string())]).await;
    let post = parlor.posted("Daily puzzles").await;
    let card = add(&ada, "Party", "Friday", "noon").await.public();
    card.has("12:00").has(&at(210));
    pass(&parlor, SECOND).await;
    set_up(&ada, &[("timezone", "Berlin")]).await;
    parlor.shows(&card, "Europe/Berlin").await.has(&at(150));
    pass(&parlor, MINUTE).await;
    parlor.shows(&post, &at(150)).await;
    for minutes in [140, 9, 2] {
        pass(&parlor, MINUTE * minutes).await;
    }
    for message in [&card, &post] {
        parlor.shows(message, &at(150 + 7 * 24 * 60)).await;
    }

    let admin = ada.as_admin();
    admin.press(&admin.press(&list(&ada).await, "🗑️").await.redrawn(), "✅").await.redrawn();
    pass(&parlor, MINUTE).await;
    assert!(parlor.shows(&card, "removed").await.rows().is_empty());
    parlor.lacks(&post, "📅").await;

    add(&ada, "Party", "Friday", "24:00").await.public().has("Saturday").has(&at(14 * 60 + 30));
    pass(&parlor, MINUTE).await;
    parlor.shows(&post, "📅").await;
    admin.press(&set_up(&ada, &[]).await, "☀️").await.redrawn();
    parlor.lacks(&post, "📅").await;
}

#[tokio::test]
async fn a_card_from_schema_20_is_kept_true_once_it_has_been_pressed() {
    let parlor = Parlor::start().await;
    let ada = parlor.player("Ada");
    let card = add(&ada, "Party", "Monday", "20:00").await.public();
    eventually("the card", async || {
        parlor.database.count("schedules WHERE card_digest IS NOT NULL").await == 1
    })
    .await;
    parlor.database.query("UPDATE schedules SET card_message_id = NULL, card_digest = NULL").await;
    set_up(&ada, &[("timezone", "Berlin")]).await;
    pass(&parlor, SECOND).await;
    ada.press(&card, "🔔").await.private();
    parlor.shows(&card, "Europe/Berlin").await;
}
