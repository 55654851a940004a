//! DMs, groups, and servers that parlor visits through a member's own install. The sandbox fails any
//! test in which the bot's token is used there.

use crate::support::ear::{listen, typed};
use crate::support::eye::{other_column, winning_column};
use crate::support::plays::{Duel, Simon, give_up, score_in_simon, solve_daily};
use crate::support::*;

const DM: u64 = 500_000_000_000_000_001;

async fn every_game_is_finished(kind: Kind) {
    let mut parlor = Parlor::start().await;
    let [ada, ben] = parlor.players(["Ada", "Ben"]).map(|player| player.in_place(DM, kind));
    let mut simon = Simon::start(&ada, "Flash").await;
    let tune = ada.command("tunesleuth", &[("mode", "Melody"), ("level", "12")]).await.public();
    let puzzle = parlor.lacks(&ada.command("puzzle", &[]).await.public(), "⏳").await;
    let computer =
        ada.command("connect4", &[("computer", "Easy"), ("colour", "Red")]).await.public();
    let party = ada.command("party", &[("game", "Connect Four"), ("rounds", "3")]).await.public();
    let duels = match kind {
        Kind::BotDm => {
            ada.challenge(&ben, &[]).await.says_privately("can't see");
            None
        }
        _ => Some((Duel::under_way(&ada, &ben).await, Duel::under_way(&ada, &ben).await)),
    };
    parlor.settled().await;
    parlor.restart().await;
    parlor.expire_tokens();

    simon.clear(2).await;
    simon.miss().await.has("Personal best: **3**");
    ada.press(&ada.type_in(&tune, &typed(&listen(&tune, 16))).await.redrawn(), "✔️")
        .await
        .redrawn()
        .has("last level");
    ada.press(&puzzle, &other_column(&puzzle, &winning_column(&puzzle, 1)))
        .await
        .redrawn()
        .has("💥");
    ada.press(&computer, "4").await.redrawn();
    ada.press(&give_up(&ada, &parlor.shows(&computer, "to move").await).await, "🔍")
        .await
        .private();
    ada.press(solve_daily(&ada).await.has("Streak: 1 day"), "📣").await.public();
    ada.press(&party, "▶️").await.redrawn();
    for round in 1..=3 {
        let (board, [right, _]) =
            plays::question(&parlor, &party, &format!("Round {round} of 3")).await;
        ada.press(&board, &right).await.redrawn();
        parlor.shows(&party, "✅").await;
        parlor.pass(MINUTE / 8).await;
    }
    parlor.shows(&party, "🏆 **Ada**").await;
    ada.command("stats", &[])
        .await
        .public()
        .has("Simon: best **3**")
        .has("Daily streak: **1 day**");

    let Some((mut won, interrupted)) = duels else { return };
    let left = Duel::under_way(&ada, &ben).await;
    let is_group = kind == Kind::Group;
    assert_eq!(won.play("12121").await.has("🏆").text().contains("rating"), is_group);
    parlor.expire_tokens();
    parlor.pass(HOUR * 23).await;
    eventually("both games' turn notices to fall due", async || {
        parlor.database.count("matches WHERE state LIKE '%noticed%'").await == 2
    })
    .await;
    ada.command("games", &[]).await.says_privately(if kind == Kind::Group {
        "/@me/"
    } else {
        "/channels/500000000004194305/"
    });
    parlor.pass(HOUR).await;
    eventually("the clock", async || {
        parlor
            .database
            .count("results WHERE leaderboard = 'connect_four' AND scope_id = -user_id")
            .await
            == 4
    })
    .await;
    parlor.settled().await;
    left.red.press(&left.board, "3").await.redrawn().has("ran out of time");
    // The restart gave time back, which no board could show, so nobody loses this one.
    parlor.pass(MINUTE).await;
    eventually("the void game", async || {
        parlor.database.count("matches WHERE wake_at IS NOT NULL").await == 0
    })
    .await;
    parlor.settled().await;
    interrupted.red.press(&interrupted.board, "3").await.redrawn().has("canceled");
    let stats = ben.command_on("stats", ("player", &ada.person), &[]).await.public();
    assert_eq!(stats.has("Against Ben: ").text().contains("Simon"), is_group);
    assert_eq!(stats.attachments.is_empty(), !is_group);
}

#[tokio::test]
async fn every_game_is_finished_in_the_bots_dm() {
    every_game_is_finished(Kind::BotDm).await;
}

#[tokio::test]
async fn every_game_is_finished_in_a_group() {
    every_game_is_finished(Kind::Group).await;
}

#[tokio::test]
async fn every_game_is_finished_in_a_server_without_the_bot() {
    every_game_is_finished(Kind::Visited { allows_apps: true }).await;
}

#[tokio::test]
async fn a_game_in_one_dm_is_invisible_from_another_and_goes_with_its_last_player() {
    let parlor = Parlor::start().await;
    let ada = parlor.player("Ada");
    let [here, there] = [DM, DM + 1].map(|channel| ada.in_place(channel, Kind::Group));
    score_in_simon(&here, 2).await;
    let run = Simon::start(&here, "Flash").await;
    for player in [&there, &ada] {
        let list = player.command("games", &[]).await.private();
        player
            .answer(player.tap_id(list.has("You have no open games"), &run.board.button("🔴")))
            .await
            .says_privately("no longer have this game");
    }
    score_in_simon(&there, 1).await.has("Personal best: **2**");
    ada.leaderboard("Simon").await.has("Nobody is here yet");

    plays::forget(&here).await;
    parlor.settled().await;
    let dump = format!("{:?}", parlor.database.dump().await);
    assert!(
        !dump.contains(&DM.to_string()) && !dump.contains(&ada.person.id.to_string()),
        "{dump}"
    );
}

#[tokio::test]
async fn where_replies_are_forced_to_be_private_only_solo_games_start() {
    let parlor = Parlor::start().await;
    let ada = parlor.player("Ada").in_place(DM, Kind::Visited { allows_apps: false });
    for command in ["connect4", "party"] {
        ada.command(command, &[]).await.says_privately("Use External Apps");
    }
    ada.press(&ada.command("simon", &[]).await.private(), "▶️").await.redrawn().has("Level 1");
}

#[tokio::test]
async fn commands_are_offered_only_where_they_work_and_to_the_installs_that_are_enabled() {
    let mut parlor = Parlor::start().await;
    let is_offered = |parlor: &Parlor, command, kind| {
        let ada = parlor.player("Ada").in_place(DM, kind);
        parlor.sandbox.with(|world| world.command(&ada.person, DM, command, &[], &[])).is_ok()
    };
    parlor.may_drop_answers = true;
    assert!(["tournament", "scores export", "setup"].into_iter().all(|command| !is_offered(
        &parlor,
        command,
        Kind::Visited { allows_apps: true }
    )));
    assert!(
        is_offered(&parlor, "leaderboard", Kind::Group)
            && !is_offered(&parlor, "leaderboard", Kind::BotDm)
    );
    parlor.sandbox.with(|world| {
        world.application["integration_types_config"] = serde_json::json!({ "0": {} })
    });
    parlor.restart().await;
    assert!(is_offered(&parlor, "help", Kind::BotDm) && !is_offered(&parlor, "help", Kind::Group));
}

#[tokio::test]
async fn the_process_that_hears_of_a_visited_server_runs_its_timers() {
    let mut parlor = Parlor::prepare().await;
    parlor.settings.push(("PARLOR_SHARDS", "0/2".into()));
    let parlor = parlor.started().await;
    // By Discord's formula this server is on shard 1.
    let ada = parlor.player("Ada").in_place(2 << 22, Kind::Visited { allows_apps: true });
    let run = Simon::start(&ada, "Flash").await;
    parlor.pass(MINUTE * 10).await;
    parlor.shows(&run.board, "No taps for 10 minutes").await;
}
