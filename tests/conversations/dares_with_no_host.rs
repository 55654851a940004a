//! Scheduled dares, events that become dares, and the Quiz. The clock starts at 08:30 UTC on Friday 25 December.

use crate::support::plays::{answer_all, give_up, post_dailies};
use crate::support::*;

const SCHEDULED: &str = "this server's dare";

async fn pass(parlor: &Parlor, time: std::time::Duration) {
    parlor.pass(time).await;
    parlor.outbox_done().await;
}

async fn schedule(manager: &Player, event: &str, day: &str) -> Answer {
    manager
        .as_admin()
        .command("schedule", &[("event", event), ("day", day), ("time", "09:00")])
        .await
}

#[tokio::test]
async fn a_quiz_gives_everyone_the_same_questions_and_the_most_right_wins_and_then_the_quickest() {
    let mut parlor = Parlor::start().await;
    let [ada, ben, cleo, dev] = parlor.players(["Ada", "Ben", "Cleo", "Dev"]);
    let card = ada.command("dare", &[("game", "Quiz")]).await.public();
    let mut seen = Vec::new();
    for (player, mistakes, wait) in [(&ada, &[1, 2][..], 0), (&ben, &[5], 20), (&cleo, &[8], 10)] {
        let board = player.take_up(&card).await;
        parlor.lacks(&board, "⏳").await;
        eventually("the clock to start", async || {
            parlor.database.count(r#"matches WHERE state LIKE '%"is_unseen":true%'"#).await == 0
        })
        .await;
        parlor.pass(MINUTE * wait).await;
        let (end, questions) = answer_all(&parlor, player, board, 8, mistakes).await;
        end.has(&format!("**{}** of 8 right", 8 - mistakes.len())).has("⭐ **+1**");
        let asked = |question: &Message| {
            let text = question.text();
            (
                text[text.find('❓').unwrap()..].to_owned(),
                question.attachments.first().map(|file| file.bytes.clone()),
            )
        };
        seen.push(Vec::from_iter(questions.iter().map(asked)));
        parlor.restart().await;
    }
    assert!(seen[0] == seen[1] && seen[1] == seen[2]);
    assert!(seen[0].iter().any(|(_, sound)| sound.is_some()));
    give_up(&dev, &parlor.lacks(&dev.take_up(&card).await, "⏳").await)
        .await
        .has("ended this quiz");
    parlor.outbox_done().await;
    parlor.pass(DAY + HOUR).await;
    parlor
        .shows(&card, "🥈")
        .await
        .has("🏆 **Cleo**")
        .has("**7 of 8** · 10:0")
        .has("🥈 Ben")
        .has("🥉 Ada · **6 of 8**")
        .has("unfinished");
}

#[tokio::test]
async fn a_quiz_has_no_sound_where_files_are_forbidden() {
    let parlor = Parlor::start().await;
    let ada = parlor.player("Ada");
    parlor.forbid_files();
    let board = ada.take_up(&ada.command("dare", &[("game", "Quiz")]).await.public()).await;
    answer_all(&parlor, &ada, board, 8, &[]).await.0.has("**8** of 8");
}

#[tokio::test]
async fn a_scheduled_dare_comes_once_its_games_take_turns_and_it_rests_after_four_unplayed() {
    let mut parlor = Parlor::start().await;
    let [ada, ben] = parlor.players(["Ada", "Ben"]);
    post_dailies(&parlor, &ada).await;
    let announcement = schedule(&ada, "Dare", "Every day").await.public();
    ben.press(announcement.has("open for a day"), "🔔")
        .await
        .says_privately("when this event opens");
    pass(&parlor, MINUTE * 29).await;
    assert!(parlor.posts(SCHEDULED).is_empty());

    // The bot is killed before it hears that the card has arrived.
    parlor.inject("POST /channels", 1, Effect::LoseReply);
    parlor.pass_unsettled(MINUTE).await;
    let played = parlor.posted(SCHEDULED).await;
    parlor.restart().await;
    pass(&parlor, MINUTE).await;
    assert_eq!(parlor.posted("🔔 Reminder").await.pings, [ben.person.id.to_string()]);
    assert!(parlor.posts(SCHEDULED).len() == 1 && played.pings.is_empty());
    ben.press(&played, "🏳️").await.says_privately("Manage Messages");
    ben.take_up(&played).await;

    let (mut titles, mut last) = (Vec::new(), played.id);
    for _ in 0..4 {
        parlor.pass(DAY - MINUTE * 30).await;
        let is_next = |world: &World| {
            world
                .messages
                .values()
                .rfind(|each| each.id > last && each.text().contains(SCHEDULED))
                .cloned()
        };
        let card = parlor.passing(MINUTE, parlor.until("the next dare", is_next)).await;
        titles.push(card.embeds[0]["title"].to_string());
        last = card.id;
        parlor.outbox_done().await;
    }
    titles.sort();
    titles.dedup();
    assert_eq!(titles.len(), 4);

    parlor.pass(DAY).await;
    parlor.passing(MINUTE, parlor.shows(&announcement, "paused")).await;
    parlor.outbox_done().await;
    assert!(parlor.posts(SCHEDULED).is_empty());
    parlor.message(played.id).has("Only one person played");
    for _ in 0..3 {
        pass(&parlor, DAY).await;
    }
    assert_eq!(parlor.posts("**Dare** is paused").len(), 1);
}

#[tokio::test]
async fn a_dare_that_an_outage_has_put_off_still_comes() {
    let mut parlor = Parlor::start().await;
    schedule(&parlor.player("Ada"), "Dare", "Friday").await.public();
    parlor.stop().await;
    parlor.pass(HOUR * 6).await;
    parlor.restart().await;
    parlor.posted(SCHEDULED).await;
}

#[tokio::test]
async fn an_event_with_one_player_becomes_a_dare_in_its_own_message() {
    for (event, game) in [("Party", "Quiz"), ("Swiss", "Puzzle")] {
        let mut parlor = Parlor::start().await;
        let [ada, ben] = parlor.players(["Ada", "Ben"]);
        let added = schedule(&ada, event, "Friday").await;
        ada.follow_up(added.interaction).await.has("Try the `event` **Dare**");
        pass(&parlor, MINUTE * 20).await;
        let lobby = parlor.posted("Nobody").await;
        ada.press(&lobby, "✋").await.redrawn();
        parlor.pass(MINUTE * 10).await;
        let card = parlor.shows(&lobby, "now a dare for everyone").await;
        ben.press(&lobby, "✋").await.redrawn().has(game);
        parlor.restart().await;
        ada.take_up(card.has(game)).await;
        pass(&parlor, HOUR * 23).await;
        ben.take_up(&card).await;
        parlor.shows(&card, "Still playing (2)").await;
        ben.command(if event == "Party" { "party" } else { "tournament" }, &[]).await.public();
        pass(&parlor, HOUR * 2).await;
        assert_eq!(parlor.database.count("schedules WHERE empties_in_a_row = 0").await, 1);
    }
}
