//! Discord's bad days, over HTTP.

use std::time::Duration;

use tokio_util::sync::CancellationToken;

use crate::support::plays::Duel;
use crate::support::*;

async fn under_way() -> (Parlor, Duel) {
    let parlor = Parlor::start().await;
    let duel = Duel::under_way(&parlor.player("Ada"), &parlor.player("Ben")).await;
    parlor.settled().await;
    (parlor, duel)
}

fn statuses(parlor: &Parlor, matching: &str) -> Vec<u16> {
    parlor.requests(matching).iter().map(|each| each.status).collect()
}

#[tokio::test]
async fn a_rate_limit_is_waited_out_as_told() {
    let (parlor, mut duel) = under_way().await;
    let wait = Duration::from_millis(700);
    parlor.inject("callback", 1, Effect::RateLimit { wait, global: false });
    duel.play("3").await;
    let [.., limited, retry] = &parlor.requests("callback")[..] else { unreachable!() };
    assert!(limited.status == 429 && retry.at - limited.at >= wait);

    parlor.expire_tokens();
    parlor.inject("PATCH /channels", 1, Effect::RateLimit { wait, global: true });
    parlor.pass(MINUTE * 5).await;
    parlor.shows(&duel.board, "ran out of time").await;
    let [limited, retry, _result] = &parlor.requests("PATCH /channels")[..] else {
        panic!("two tries to check the board were expected, and then the result")
    };
    assert!(retry.at - limited.at >= wait);
}

#[tokio::test]
async fn a_long_rate_limit_is_stored_rather_than_waited_for() {
    let parlor = Parlor::start().await;
    parlor.player("Ada").command("simon", &[]).await.public();
    parlor.inject("PATCH", 1, Effect::RateLimit { wait: MINUTE * 20, global: false });
    parlor.pass(MINUTE * 11).await;
    parlor.bot().logged("the next try is in 1200s").await;
    assert_eq!(statuses(&parlor, "PATCH"), [429]);
}

#[tokio::test]
async fn passing_faults_are_retried_and_the_move_is_made_once() {
    let (parlor, mut duel) = under_way().await;
    let never = CancellationToken::new();
    for (effect, column) in [
        (Effect::Fail(500, 0), "3"),
        (Effect::Drop, "4"),
        (Effect::Hold(never), "5"),
        (Effect::LoseReply, "6"),
    ] {
        let discs = duel.board.discs();
        parlor.inject("callback", 1, effect);
        assert_eq!(duel.play(column).await.discs(), discs + 1);
    }
    for effect in [Effect::LoseReply, Effect::SlowReply(Duration::from_millis(2500))] {
        parlor.inject("callback", 1, effect);
        let simon = duel.red.command("simon", &[]).await.public();
        eventually("the board's place", async || {
            parlor.database.count(&format!("boards WHERE message_id = {}", simon.id)).await == 1
        })
        .await;
    }
}

#[tokio::test]
async fn after_bounded_retries_the_board_is_redrawn_later_with_back_off() {
    let mut parlor = Parlor::start_on_a_running_clock().await;
    let duel = Duel::under_way(&parlor.player("Ada"), &parlor.player("Ben")).await;
    parlor.may_drop_answers = true;
    parlor.inject("callback", 99, Effect::Fail(502, 0));
    parlor.inject("PATCH", 3, Effect::Fail(503, 0));
    let press = duel.red.tap(&duel.board, "3");
    parlor
        .until("the redraw", |world| (world.messages[&duel.board.id].discs() == 3).then_some(()))
        .await;
    assert_eq!(statuses(&parlor, &format!("/{press}/")), [502; 3]);
    assert_eq!(statuses(&parlor, "PATCH"), [503, 503, 503, 200]);
    let edits = parlor.requests("PATCH");
    assert!(edits[3].at - edits[2].at >= Duration::from_secs(2));
}

#[tokio::test]
async fn a_press_behind_a_slow_draw_is_stored_at_once_and_answered_in_time() {
    let (parlor, duel) = under_way().await;
    let release = CancellationToken::new();
    parlor.inject("PATCH", 1, Effect::Hold(release.clone()));
    // After a jump of the clock, the board is redrawn with a new countdown.
    parlor.bot().tell("jump 600000").await;
    parlor
        .until("the slow draw", |world| {
            world.exchanges.iter().find(|each| each.method == "PATCH").map(drop)
        })
        .await;
    assert_eq!(duel.red.answer(duel.red.tap(&duel.board, "3")).await.callback, 6);
    assert_eq!(parlor.database.states().await[0].1["game"]["moves"], "123");
    release.cancel();
    parlor.settled().await;
    assert_eq!(parlor.message(duel.board.id).discs(), 3);
}

#[tokio::test]
async fn an_expired_token_gives_way_to_the_bots_own() {
    let (parlor, duel) = under_way().await;
    parlor.expire_tokens();
    parlor.pass(MINUTE * 5).await;
    parlor.shows(&duel.board, "ran out of time").await;
    assert_eq!(
        (statuses(&parlor, "PATCH /webhooks"), statuses(&parlor, "PATCH /channels")),
        (vec![401], vec![200, 200])
    );
}

/// Times a game out where its board cannot be edited: it is scored, and Discord is asked only to check the
/// board and to show the result.
async fn refused_redraw(status: u16, obstruct: fn(&mut World)) -> (Parlor, Duel) {
    let (parlor, duel) = under_way().await;
    parlor.expire_tokens();
    parlor.sandbox.with(obstruct);
    parlor.pass(MINUTE * 5).await;
    eventually("the result", async || parlor.database.count(GAME_RESULTS).await == 2).await;
    parlor.settled().await;
    assert_eq!(statuses(&parlor, "PATCH /channels"), [status; 2]);
    (parlor, duel)
}

#[tokio::test]
async fn a_deleted_board_is_posted_again_and_pings_its_players() {
    let (parlor, mut duel) = under_way().await;
    parlor.sandbox.with(|world| world.messages.clear());
    parlor.pass(MINUTE * 5).await;
    duel.board = parlor.posted("to move").await;
    assert_eq!((duel.board.pings.len(), duel.play("3").await.discs()), (2, 3));
}

#[tokio::test]
async fn a_game_in_a_deleted_channel_is_void() {
    let (parlor, _duel) = under_way().await;
    parlor.sandbox.with(|world| world.channels.clear());
    parlor.pass(MINUTE * 5).await;
    eventually("its end", async || {
        parlor.database.count("matches WHERE ended_at IS NULL").await == 0
    })
    .await;
    assert_eq!(parlor.database.count(GAME_RESULTS).await, 0);
}

#[tokio::test]
async fn a_board_in_an_archived_thread_catches_up_at_its_next_press() {
    let (_parlor, duel) =
        refused_redraw(400, |world| world.channels.get_mut(&CHANNEL_ID).unwrap().archived = true)
            .await;

    duel.red.press(&duel.board, "3").await.redrawn().has("ran out of time");
}

#[tokio::test]
async fn a_missing_permission_is_named() {
    let without_viewing_or_files = |world: &mut World| {
        world.channels.get_mut(&CHANNEL_ID).unwrap().permissions &= !(1 << 10 | 1 << 15)
    };
    let (parlor, duel) = refused_redraw(403, without_viewing_or_files).await;
    let ada = &duel.red;
    let press = ada.press(&duel.board, "3").await.interaction;
    ada.follow_up(press).await.has("This game is over").has("**View Channel**");
    ada.command("tunesleuth", &[("mode", "Classic")]).await.says_privately("**Attach Files**");
    ada.follow_up(ada.command("simon", &[]).await.interaction).await.has("**View Channel**");

    // A board that Discord refuses outright is void.
    parlor.inject("callback", 1, Effect::Fail(403, 50013));
    ada.command("connect4", &[])
        .await
        .says_privately("allow me: **View Channel**, **Attach Files**");
    ada.command("games", &[]).await.private().has("Simon").lacks("Connect Four");
}

#[tokio::test]
async fn on_a_slow_uplink_files_follow_an_acknowledgement() {
    let parlor = Parlor::start().await;
    let ada = parlor.player("Ada");
    let board = ada.command("tunesleuth", &[("mode", "Classic")]).await.public();
    parlor.sandbox.with(|world| world.uplink_bits_a_second = Some(2e6));
    assert!(!ada.press(&board, "🔊").await.private().attachments.is_empty());
    assert!(parlor.requests("callback").iter().all(|each| each.files == 0 && each.status < 300));
}

#[tokio::test]
async fn a_crowded_channel_draws_no_rate_limit_and_holds_up_no_other() {
    let mut parlor = Parlor::start_on_a_running_clock().await;
    for _ in 0..20 {
        let start = async |_| parlor.player("Ada").command("simon", &[]).await.public();
        futures_util::future::join_all((0..10).map(start)).await;
    }
    let elsewhere =
        parlor.player("Ben").in_channel(CHANNEL_ID + 1).command("simon", &[]).await.public();
    parlor.settled().await;
    // A new process has no interaction's token, so every edit needs the bot's own.
    parlor.restart().await;
    parlor.pass(MINUTE * 11).await;
    parlor
        .until("a wait to be over", |world| {
            (world.exchanges.iter().filter(|each| each.method == "PATCH").count() > 10)
                .then_some(())
        })
        .await;
    parlor.shows(&elsewhere, "so the run ended").await;
    let edits = statuses(&parlor, "PATCH /channels");
    assert!(edits.len() < 50 && edits.iter().all(|&status| status != 429), "{edits:?}");
}

#[tokio::test]
async fn a_block_by_cloudflare_pauses_that_kind_of_call_and_is_named() {
    for status in [429, 403] {
        let (parlor, mut duel) = under_way().await;
        let wait = Duration::from_secs(1);
        parlor.inject("callback", 1, Effect::Block(status, wait));
        let press = duel.red.tap(&duel.board, "3");
        assert!(parlor.bot().logged("Cloudflare has banned").await.contains(&status.to_string()));
        duel.yellow.command("help", &[]).await.private();
        duel.board = duel.red.answer(press).await.redrawn();
        let [.., blocked, next, _] = &parlor.requests("callback")[..] else { unreachable!() };
        assert!(blocked.status == status && next.at - blocked.at >= wait);
    }
}

#[tokio::test]
async fn an_answer_that_something_else_gave_first_points_to_a_second_process() {
    let mut parlor = Parlor::start().await;
    parlor.may_drop_answers = true;
    parlor.inject("callback", 1, Effect::Fail(400, 40060));
    parlor.player("Ada").send_command("help", &[], &[]);
    parlor.bot().logged("Is a second parlor running with the same DISCORD_TOKEN?").await;
    assert_eq!(parlor.requests("callback").len(), 1);
}
