//! Discord's bad days, on the gateway.

use std::time::Duration;

use parlor::sandbox::Disturbance;

use crate::support::plays::{Duel, Simon};
use crate::support::*;

async fn resumed(parlor: &Parlor, times: u32) {
    parlor.until("a resume", |world| (world.gateway.resumes >= times).then_some(())).await;
}

#[tokio::test]
async fn it_resumes_after_any_passing_break_and_gets_the_presses_that_it_missed() {
    let breaks = [
        Disturbance::Cut,
        Disturbance::Close(None),
        Disturbance::Close(Some(4000)),
        Disturbance::Reconnect,
        Disturbance::InvalidSession { resumable: true },
    ];
    for disturbance in breaks {
        let parlor = Parlor::start().await;
        let mut duel = Duel::under_way(&parlor.player("Ada"), &parlor.player("Ben")).await;
        parlor.sandbox.with(|world| world.gateway.disturb(disturbance));
        assert_eq!(duel.play("3").await.discs(), 3);
        parlor.sandbox.with(|world| {
            assert_eq!(
                (world.gateway.resumes, world.gateway.identifies.len()),
                (1, 1),
                "{disturbance:?}"
            )
        });
    }
}

#[tokio::test]
async fn events_that_arrive_twice_act_once() {
    let parlor = Parlor::start().await;
    let mut run = Simon::start(&parlor.player("Ada"), "Flash").await;
    run.clear(2).await;
    let board = run.player.press(&run.board, run.sequence[0]).await.redrawn();
    let calls = parlor.requests("").len();
    parlor.sandbox.with(|world| world.gateway.repeat_interactions());
    run.player.press(&board, run.sequence[1]).await.redrawn().has("●●○");
    assert_eq!(parlor.requests("").len(), calls + 1);
}

#[tokio::test]
async fn a_stale_replay_is_dropped_but_a_wrong_host_clock_drops_nothing_live() {
    let mut parlor = Parlor::prepare().await;
    parlor.sandbox.with(|world| world.clock_ahead_millis -= 3_600_000);
    parlor.restart().await;
    parlor.may_drop_answers = true;
    let ada = parlor.player("Ada");
    let mut duel = Duel::under_way(&ada, &parlor.player("Ben")).await;

    parlor.sandbox.with(|world| {
        world.gateway.down = true;
        world.gateway.disturb(Disturbance::Cut);
    });
    let last = parlor.sandbox.with(|world| *world.interactions.keys().last().unwrap());
    let stale = duel.red.tap_after(last, -6000, &duel.board, "7");
    parlor.sandbox.with(|world| world.gateway.down = false);
    resumed(&parlor, 1).await;
    assert_eq!(String::from_iter(&duel.play("3").await.grid()[5]), "🔴🟡🟥⚪⚪⚪⚪");
    assert!(parlor.requests(&format!("/{stale}/")).is_empty());
}

#[tokio::test]
async fn an_invalid_session_is_replaced() {
    let play_after = async |disturbance| {
        let parlor = Parlor::start_on_a_running_clock().await;
        let mut duel = Duel::under_way(&parlor.player("Ada"), &parlor.player("Ben")).await;
        parlor.sandbox.with(|world| world.gateway.disturb(disturbance));
        let identifies = parlor
            .until("a new session", |world| {
                <[_; 2]>::try_from(world.gateway.identifies.clone()).ok()
            })
            .await;
        assert!(identifies[1].1 - identifies[0].1 >= Duration::from_secs(5));
        assert_eq!(duel.play("3").await.discs(), 3);
    };
    tokio::join!(
        play_after(Disturbance::InvalidSession { resumable: false }),
        play_after(Disturbance::Close(Some(4003))),
        play_after(Disturbance::Close(Some(4009)))
    );
}

#[tokio::test]
async fn a_fatal_close_ends_the_process_with_its_reason() {
    for (code, reason) in [
        (4004, "Reset Token"),
        (4010, "PARLOR_SHARDS"),
        (4011, "more shards"),
        (4012, "version"),
        (4013, "intents"),
        (4014, "intents"),
    ] {
        let mut parlor = Parlor::start().await;
        parlor.sandbox.with(|world| world.gateway.disturb(Disturbance::Close(Some(code))));
        let message = parlor.bot.take().unwrap().failure().await;
        assert!(message.contains(&code.to_string()) && message.contains(reason), "{message}");
    }
}

#[tokio::test]
async fn nobody_forfeits_to_a_gateway_that_has_gone_silent() {
    let parlor = Parlor::prepare().await;
    parlor.sandbox.with(|world| world.gateway.heartbeat_interval = Duration::from_secs(2));
    let parlor = parlor.started().await;
    let mut duel = Duel::under_way(&parlor.player("Ada"), &parlor.player("Ben")).await;
    parlor.settled().await;
    parlor.sandbox.with(|world| world.gateway.silent = true);
    parlor.pass(MINUTE * 5).await;
    parlor
        .bot()
        .logged("clocks are stopped while reconnecting to the gateway: it stopped answering")
        .await;
    parlor.sandbox.with(|world| world.gateway.silent = false);
    resumed(&parlor, 1).await;
    parlor
        .until("a new countdown", |world| {
            (world.messages[&duel.board.id].text() != duel.board.text()).then_some(())
        })
        .await;
    assert_eq!(duel.play("3").await.lacks("🏆").discs(), 3);
}

#[tokio::test]
async fn the_last_of_the_days_identifies_are_rationed() {
    let parlor = Parlor::prepare().await;
    parlor.sandbox.with(|world| world.gateway.identifies_left = 0);
    let bot = parlor.spawn(&[]);
    assert!(bot.logged("only 0 of today's 1000").await.contains("waits 86400 s"));
    assert_eq!(bot.terminate().await.code, Some(0));
    assert!(parlor.sandbox.with(|world| world.gateway.identifies.is_empty()));
}

#[tokio::test]
async fn it_runs_as_many_shards_as_discord_recommends() {
    let parlor = Parlor::prepare().await;
    parlor
        .sandbox
        .with(|world| (world.gateway.recommended_shards, world.gateway.max_concurrency) = (3, 16));
    let parlor = parlor.started().await;
    soon("three shards", parlor.sandbox.connected(3)).await;
    for shard in 0..3 {
        parlor.player("Ada").in_server((3 + shard) << 22).command("simon", &[]).await.public();
    }
}

#[tokio::test]
async fn a_socket_that_brings_events_is_kept_though_its_heartbeats_go_unanswered() {
    let parlor = Parlor::prepare().await;
    parlor.sandbox.with(|world| {
        world.gateway.heartbeat_interval = Duration::from_secs(2);
        world.gateway.skips_acks = true;
    });
    let (parlor, start) = (parlor.started().await, std::time::Instant::now());
    let ada = parlor.player("Ada");
    while start.elapsed() < Duration::from_secs(5) {
        ada.command("help", &[]).await.private();
    }
    assert!(!parlor.bot().output().contains("reconnecting"));
}

#[tokio::test]
#[ignore = "slow: it waits out two silences of 15 s"]
async fn a_silent_address_for_resuming_is_given_up_after_two_tries() {
    let parlor = Parlor::prepare().await;
    parlor.sandbox.with(|world| world.gateway.resumes_into_silence = true);
    let parlor = parlor.started().await;
    // A shard waits a while between one new session and the next.
    parlor.pass(MINUTE).await;
    parlor.sandbox.with(|world| world.gateway.disturb(Disturbance::Cut));
    parlor
        .until("a new session", |world| (world.gateway.identifies.len() == 2).then_some(()))
        .await;
    parlor.player("Ada").command("help", &[]).await.private();
    assert_eq!(parlor.bot().output().matches("it stopped answering").count(), 2);
}
