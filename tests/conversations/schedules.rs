//! `/schedule` and 🔔. The clock starts at 08:30 UTC on Friday 25 December.

use crate::support::plays::question;
use crate::support::*;

const WEEK: std::time::Duration = DAY.saturating_mul(7);

async fn add(manager: &Player, event: &str, day: &str, time: &str) -> Answer {
    manager.as_admin().command("schedule", &[("event", event), ("day", day), ("time", time)]).await
}

async fn list(manager: &Player) -> Message {
    manager.as_admin().command("schedule", &[]).await.private()
}

/// Waits until the outbox has nothing that is due.
async fn done(parlor: &Parlor) {
    eventually("the outbox", async || {
        parlor.database.count(&format!("outbox WHERE due_at <= {}", parlor.now())).await == 0
    })
    .await;
}

async fn pass(parlor: &Parlor, time: std::time::Duration) {
    parlor.pass(time).await;
    done(parlor).await;
}

async fn is_deleted(parlor: &Parlor, lobby: &Message) {
    parlor
        .until("the lobby to go", |world| (!world.messages.contains_key(&lobby.id)).then_some(()))
        .await;
}

#[tokio::test]
async fn a_manager_goes_from_help_to_a_daily_post_in_one_tap_and_to_a_weekly_party_in_one_command()
{
    let mut parlor = Parlor::start_paused().await;
    let [ada, ben, cleo] = parlor.players(["Ada", "Ben", "Cleo"]);
    let admin = ada.as_admin();
    admin.command("setup", &[("hour", "23")]).await;
    assert!(!ben.command("help", &[]).await.private().components.to_string().contains("☀️"));
    admin.press(&admin.command("help", &[]).await.private(), "☀️").await.redrawn().has("schedule");
    parlor.posted("☀️ Daily puzzles · 2026-12-25").await;

    let card = admin.command("schedule", &[("day", "Sunday"), ("time", "8pm")]).await.public();
    for (player, says) in
        [(&cleo, "I'll ping you"), (&cleo, "I won't ping you"), (&ada, "I'll ping you")]
    {
        player.press(card.has("Party").has("20:00"), "🔔").await.says_privately(says);
    }
    pass(&parlor, DAY + HOUR * 15).await;
    ben.press(parlor.posted("2026-12-26").await.has("Next event: **Party**"), "🔔")
        .await
        .says_privately("I'll ping you");

    pass(&parlor, HOUR * 20 + MINUTE * 19).await;
    assert_eq!(parlor.database.count("matches").await, 0);
    pass(&parlor, MINUTE).await;
    let lobby = parlor.posted("Party · Mix").await;
    assert_eq!(lobby.pings, [&ada, &ben].map(|player| player.person.id.to_string()));
    parlor.restart().await;
    for player in [&ben, &cleo] {
        player.press(&lobby, "✋").await.redrawn();
    }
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
    let mut parlor = Parlor::start_paused().await;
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
    let parlor = Parlor::start_paused().await;
    let ada = parlor.player("Ada");
    let card = add(&ada, "Arena", "Friday", "08:40").await.public();
    for _ in 0..4 {
        let lobby = parlor.posted("Nobody").await;
        ada.press(&lobby, "✋").await.redrawn();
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
        .has("no regular events");
    ada.press(&card, "🔔").await.says_privately("removed");
}

#[tokio::test]
async fn what_is_in_an_events_way_is_tried_once_and_named() {
    let parlor = Parlor::start_paused().await;
    let ada = parlor.player("Ada");
    let elsewhere = ada.in_channel(CHANNEL_ID + 1);
    add(&elsewhere, "Party", "Friday", "09:00").await.public();
    add(&ada, "Swiss", "Friday", "09:00").await.public();
    ada.command("tournament", &[("starts", "In 1 day")]).await.public();
    parlor.sandbox.with(|world| world.channels.remove(&elsewhere.channel));
    for _ in 0..4 {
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
    let parlor = Parlor::start_paused().await;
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
    add(&ada, "Swiss", "Tuesday", "20:00").await.says_privately("10 regular events");

    pass(&parlor, MINUTE * 50).await;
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
    let parlor = Parlor::start_paused().await;
    let ada = parlor.player("Ada");
    let card = add(&ada, "Party", "Friday", "09:00").await.public();
    let fans = Vec::from_iter((0..81).map(|number| {
        Player::new(&parlor.sandbox, Person::new(9_000_000_000_000_000_000 + number, "Fan"))
    }));
    for fan in &fans[..80] {
        fan.press(&card, "🔔").await.says_privately("I'll ping you");
    }
    fans[80].press(&card, "🔔").await.says_privately("only 80");
    fans[0].press(&fans[0].command("forget-me", &[]).await.private(), "✅").await.redrawn();
    fans[80].press(&card, "🔔").await.says_privately("I'll ping you");
    pass(&parlor, MINUTE * 20).await;
    let pings = parlor.posted("Party · Mix").await.pings;
    assert!(pings.len() == 80 && !pings.contains(&fans[0].person.id.to_string()));
}
