//! Hiding a member's name, barring a member, and taking a name off what is on show.

use crate::support::plays::{Duel, beat, forget, give_up, moderate, score_in_simon, solve_daily};
use crate::support::*;

const BARRED: &str = "A moderator has barred you";

/// A day on which the daily post, a board and a dare all name Rude.
async fn name_on_show() -> (Parlor, [Player; 2], [Message; 3]) {
    let parlor = Parlor::start().await;
    let [ada, rude] = parlor.players(["Ada", "Rude"]);
    let post = plays::post_dailies(&parlor, &ada).await;
    plays::answer_question(&rude, &post, true).await;
    let post = parlor.passing(SECOND, parlor.shows(&post, "Rude")).await;
    let messages =
        [post, Duel::under_way(&ada, &rude).await.board, rude.command("dare", &[]).await.public()];
    assert!(messages.iter().all(|message| message.text().contains("Rude")));
    (parlor, [ada, rude], messages)
}

async fn wait_until_gone(parlor: &Parlor, messages: &[Message]) {
    for message in messages {
        let is_gone = |world: &World| {
            world
                .messages
                .get(&message.id)
                .is_none_or(|now| !now.text().contains("Rude"))
                .then_some(())
        };
        parlor.passing(SECOND / 4, parlor.until("the name to go", is_gone)).await;
    }
}

#[tokio::test]
async fn a_hidden_name_leaves_what_is_on_show_and_stays_off_until_it_is_shown_again() {
    let (mut parlor, [ada, rude], messages) = name_on_show().await;
    moderate(&ada, &rude, "🙈").await.has("Hidden by");
    wait_until_gone(&parlor, &messages).await;
    parlor.restart().await;
    let hidden_at = parlor.sandbox.with(|world| world.shown.len());

    give_up(&ada, &parlor.message(messages[1].id)).await.has("A member");
    let renamed =
        Player { person: Person { name: "Ruder".into(), ..rude.person.clone() }, ..rude.clone() };
    renamed.press(&solve_daily(&renamed).await, "📣").await.public();
    score_in_simon(&renamed, 3).await;
    renamed.command("leaderboard", &[("game", "Simon")]).await.public().has("A member");
    renamed.command("stats", &[]).await.public();
    ada.command_on("stats", ("player", &renamed.person), &[]).await.public();
    ada.challenge(&renamed, &[]).await.public();
    renamed.command("party", &[]).await.public();
    parlor.sandbox.with(|world| {
        for message in
            world.shown[hidden_at..].iter().filter(|message| message.private_to.is_none())
        {
            message.lacks("Rude");
        }
    });
    renamed.in_server(77 << 22).command("dare", &[]).await.public().has("Ruder");

    ada.as_moderator()
        .command("moderate", &[])
        .await
        .private()
        .has("Ruder")
        .has(&format!("<@{}>", ada.person.id));
    moderate(&ada, &renamed, "🙈").await.has("isn't hidden");
    ada.leaderboard("Simon").await.has("Ruder");
    parlor.shows(&messages[2], "Ruder").await;
}

#[tokio::test]
async fn a_name_leaves_what_is_on_show_when_its_scores_are_removed() {
    let (parlor, [ada, rude], messages) = name_on_show().await;
    let admin = ada.as_admin();
    let question = admin.command_on("scores remove", ("player", &rude.person), &[]).await.private();
    admin.press(&question, "✅").await.redrawn().has("/moderate");
    wait_until_gone(&parlor, &messages).await;
}

#[tokio::test]
async fn a_name_leaves_what_is_on_show_when_its_owner_is_forgotten() {
    let (parlor, [_, rude], messages) = name_on_show().await;
    forget(&rude).await;
    wait_until_gone(&parlor, &messages).await;
}

#[tokio::test]
async fn a_barred_member_finishes_their_games_but_joins_none_and_earns_nothing() {
    let parlor = Parlor::start().await;
    let [ada, ben, rude] = parlor.players(["Ada", "Ben", "Rude"]);
    score_in_simon(&rude, 3).await;
    let mut duel = Duel::start(&ada, &rude, &[]).await;
    duel.play("12312312").await;
    let waiting = ben.challenge(&rude, &[]).await.public();
    let results_of = async |player: &Player| {
        parlor
            .database
            .count(&format!(
                "results WHERE user_id = {} AND scope_id = {GUILD_ID}",
                player.person.id
            ))
            .await
    };
    let earned = results_of(&rude).await;
    moderate(&ben, &rude, "⛔").await.has("Barred by");

    give_up(&rude, &parlor.shows(&duel.board, "A member").await).await.has("Ada");
    ada.leaderboard("Connect Four").await.has("Ada").lacks("A member");
    rude.press(&waiting, "✅").await.says_privately(BARRED);
    for (command, face) in
        [("party", "✋"), ("tournament", "✋"), ("dare", "▶️"), ("connect4", "✅")]
    {
        rude.press(&ada.command(command, &[]).await.public(), face).await.says_privately(BARRED);
    }
    rude.command("connect4", &[]).await.says_privately(BARRED);
    ada.challenge(&rude, &[]).await.says_privately("isn't taking invitations");
    solve_daily(&rude).await;
    rude.command("simon", &[]).await.private().has("▶️");
    assert_eq!(results_of(&rude).await, earned);
    ada.leaderboard("Simon").await.has("A member");

    moderate(&ben, &rude, "⛔").await;
    beat(&rude, &ada).await.has("Rude");
    assert!(results_of(&rude).await > earned);
}

#[tokio::test]
async fn a_bar_outlasts_erasure_as_a_digest_that_a_moderator_can_lift() {
    let parlor = Parlor::start().await;
    let [ada, ben, rude] = parlor.players(["Ada", "Ben", "Rude"]);
    beat(&rude, &ben).await;
    moderate(&ada, &rude, "⛔").await;
    forget(&rude).await;
    forget(&ada).await;
    let stored = format!("{:?}", parlor.database.dump().await);
    for trace in ["Rude".into(), rude.person.id.to_string(), ada.person.id.to_string()] {
        assert!(!stored.contains(&trace), "{trace}");
    }
    rude.command("party", &[]).await.says_privately(BARRED);

    let moderator = ben.as_moderator();
    let list = moderator.command("moderate", &[]).await.private();
    let card = moderator.press(list.has("A former player").lacks("Rude"), "1").await.redrawn();
    ben.press(&card, "⛔").await.says_privately("Manage Messages");
    ben.command("moderate", &[]).await.says_privately("Manage Messages");
    moderator.press(&card, "⛔").await.redrawn();
    rude.command("party", &[]).await.public();
}

#[tokio::test]
async fn a_full_list_of_sanctions_says_so_and_can_still_be_changed() {
    let parlor = Parlor::start().await;
    let [ada, ben, rude] = parlor.players(["Ada", "Ben", "Rude"]);
    moderate(&ada, &rude, "🙈").await;
    let fill = format!(
        "{} INSERT INTO sanctions SELECT {GUILD_ID}, n, n, 'Someone', 1, 0, 1, n FROM numbers",
        numbers(4999)
    );
    parlor.database.query(&fill).await;
    let moderator = ada.as_moderator();
    let card = moderator.command_on("moderate", ("player", &ben.person), &[]).await.private();
    moderator.press(&card, "🙈").await.says_privately("members at most");
    moderate(&ada, &rude, "⛔").await.has("Barred");
    let list = moderator.command("moderate", &[]).await.private();
    let turn = moderator.press(&list, "➡️").await;
    let quick_turn = moderator.tap_after(turn.interaction, 150, turn.redrawn().has("10."), "➡️");
    moderator.answer(quick_turn).await.redrawn().has("15.");
}
