//! What a manager can rule out, and the limit on flooding.

use crate::support::plays::{
    Duel, all_games, beat, flip, give_up, score_in_simon, set_up, solve_daily,
};
use crate::support::*;

const GAMES_CHANNEL: u64 = CHANNEL_ID + 1;

#[tokio::test]
async fn only_in_keeps_new_games_to_one_channel_and_its_threads_and_lets_old_ones_finish() {
    let mut parlor = Parlor::start().await;
    let [ada, ben] = parlor.players(["Ada", "Ben"]);
    let (inside, thread) = (ada.in_channel(GAMES_CHANNEL), ada.in_channel(CHANNEL_ID + 2));
    parlor.sandbox.with(|world| {
        world.channels.get_mut(&thread.channel).unwrap().parent = Some(GAMES_CHANNEL)
    });
    let mut duel = Duel::under_way(&ada, &ben).await;
    let run = score_in_simon(&ada, 2).await;
    let link = format!("<#{GAMES_CHANNEL}>");
    set_up(&ada, &[("only_in", &GAMES_CHANNEL.to_string())])
        .await
        .has(&link)
        .has("There is no daily post");
    parlor.restart().await;

    let before = parlor.database.count("matches").await;
    ada.as_admin().command("party", &[]).await.says_privately(&link);
    ada.challenge(&ben, &[]).await.says_privately(&link);
    let end = duel.play("12121").await.has("wins").clone();
    ada.press(&end, "🔁").await.says_privately(&link);
    assert_eq!(parlor.database.count("matches").await, before);
    ada.command("leaderboard", &[]).await.private();
    ada.press(&run, "🔁").await.private().has("▶️");
    inside.command("dare", &[]).await.public();
    thread.command("dare", &[]).await.public();
    ada.in_server(77 << 22).command("dare", &[]).await.public();

    parlor.sandbox.with(|world| world.channels.remove(&GAMES_CHANNEL));
    let setup = set_up(&ada, &[]).await;
    ada.as_admin()
        .press(setup.has("`only_in` has been deleted"), "🚪")
        .await
        .redrawn()
        .lacks("deleted,");
    ada.command("party", &[]).await.public();
}

#[tokio::test]
async fn each_switch_turns_off_its_own_feature_and_no_other() {
    let parlor = Parlor::start().await;
    let ada = parlor.player("Ada");
    let features = [("📨", "dare"), ("🎉", "party"), ("🏟️", "tournament"), ("🎹", "compose")];
    for (round, (switch, forbidden)) in (1..).zip(features) {
        let [host, guest] = parlor.players([&format!("Host {round}"), &format!("Guest {round}")]);
        let host = host.in_channel(CHANNEL_ID + round);
        flip(&ada, &[switch]).await.has("**Off**");
        for (_, command) in features {
            let answer = match command {
                "dare" => host.command_on("dare", ("opponent", &guest.person), &[]).await,
                _ => host.command(command, &[]).await,
            };
            match command {
                _ if command == forbidden => answer.says_privately("turned off"),
                "compose" => assert!(!answer.private().rows().is_empty()),
                _ => drop(answer.public()),
            }
        }
        flip(&ada, &[switch]).await.lacks("**Off**");
    }
    let stranger = parlor.player("Ben");
    let switches = flip(&ada, &[]).await;
    ada.press(&switches, "🎉").await.says_privately("Manage Server");
    stranger.command("party", &[]).await.public();
}

#[tokio::test]
async fn what_is_off_is_not_offered_and_an_old_button_says_so() {
    let parlor = Parlor::start().await;
    let [ada, ben] = parlor.players(["Ada", "Ben"]);
    let earlier = solve_daily(&ada).await;
    let offers = |message: &Message, emoji| message.components.to_string().contains(emoji);
    assert!(offers(&all_games(&ada).await, "🎉") && offers(&earlier, "📣"));

    flip(&ada, &["📣", "🎉"]).await;
    assert!(!offers(&all_games(&ada).await, "🎉") && !offers(&solve_daily(&ben).await, "📣"));
    ada.press(&earlier, "📣").await.says_privately("turned off");
    flip(&ada, &["📣"]).await;
    ada.press(&earlier, "📣").await.public();
}

#[tokio::test]
async fn a_regular_event_rests_while_the_rules_forbid_it() {
    let parlor = Parlor::start().await;
    let ada = parlor.player("Ada").as_admin();
    let every_noon = [("day", "Every day"), ("time", "12:00")];
    ada.command("schedule", &every_noon).await.public();
    flip(&ada, &["🎉"]).await;
    ada.command("schedule", &[("day", "Friday"), ("time", "20:00")])
        .await
        .says_privately("turned off");
    let lobbies_in_a_day = async || {
        for _ in 0..48 {
            parlor.pass(MINUTE * 30).await;
            parlor.outbox_done().await;
        }
        parlor.database.count("matches").await
    };
    assert_eq!(lobbies_in_a_day().await, 0);
    ada.command("schedule", &[]).await.says_privately("doesn't allow it");
    flip(&ada, &["🎉"]).await;
    assert_eq!(lobbies_in_a_day().await, 1);
    ada.command("schedule", &[]).await.private().lacks("paused");
}

#[tokio::test]
async fn one_member_gets_ten_public_messages_a_minute_and_three_of_scores() {
    let parlor = Parlor::start().await;
    let [ada, ben] = parlor.players(["Ada", "Ben"]);
    for (number, command) in ["leaderboard", "stats"].repeat(10).into_iter().enumerate() {
        let answer = ada.command(command, &[]).await;
        drop(if number < 3 { answer.public() } else { answer.private() });
    }
    // A refusal uses up nothing.
    for _ in 0..5 {
        ada.challenge(&ada, &[]).await.private();
    }
    for _ in 0..7 {
        ada.command("dare", &[]).await.public();
    }
    ada.command("party", &[])
        .await
        .says_privately("10 messages a minute for one person. Try again in ");
    assert_eq!(parlor.database.count("matches").await, 7);
    ada.command("simon", &[]).await.private().has("▶️");
    ben.command("stats", &[]).await.public();
    ada.in_server(77 << 22).command("stats", &[]).await.public();
    parlor.pass(MINUTE).await;
    ada.command("party", &[]).await.public();
}

#[tokio::test]
async fn an_evening_of_ordinary_play_meets_no_limit() {
    let parlor = Parlor::start().await;
    let players = parlor.players(["Ada", "Ben", "Cleo", "Dev"]);
    let [ada, ben, ..] = &players;
    for (command, options) in [("party", ("rounds", "3")), ("tournament", ("rounds", "2"))] {
        let lobby = ada.command(command, &[options]).await.public();
        for player in &players {
            player.press(&parlor.message(lobby.id), "✋").await;
        }
        ada.press(&parlor.message(lobby.id), "▶️").await.redrawn();
        eventually("the event to end", async || {
            parlor.pass(MINUTE / 4).await;
            parlor.database.count("matches WHERE ended_at IS NULL").await == 0
        })
        .await;
        ada.command("leaderboard", &[]).await.public();
    }
    // No game between two people is over in less than a quarter of a minute.
    let mut end = beat(ada, ben).await;
    for _ in 0..10 {
        ben.press(&end, "🔁").await.redrawn();
        let board = ada.press(&end, "🔁").await.public();
        let (red, yellow) =
            if board.text().contains("🔴 **Ada**") { (ada, ben) } else { (ben, ada) };
        let mut duel = Duel { board, red: red.clone(), yellow: yellow.clone() };
        duel.play("12").await;
        parlor.pass(MINUTE / 4).await;
        end = give_up(ben, &parlor.message(duel.board.id)).await;
    }
    let limits = ["a minute for one person", "didn't ping", "can invite them again", "still open"];
    let is_limit = |message: &Message| limits.iter().any(|limit| message.text().contains(limit));
    assert!(!parlor.sandbox.with(|world| world.shown.iter().any(is_limit)));
}
