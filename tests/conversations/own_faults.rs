//! When the fault is ours: the database, a damaged match, or too much at once.

use crate::support::plays::{Duel, Simon};
use crate::support::*;

#[tokio::test]
async fn a_locked_database_gets_an_apology_stops_the_clocks_and_says_so() {
    let mut parlor = Parlor::start_on_a_running_clock().await;
    let health = parlor.restart_with_health().await;
    let mut duel =
        Duel::start(&parlor.player("Ada"), &parlor.player("Ben"), &[("clock", "30 seconds")]).await;
    duel.play("12").await;
    parlor.settled().await;

    let lock = parlor.database.lock().await;
    parlor.pass(MINUTE / 60 * 33).await;
    duel.red.press(&duel.board, "3").await.says_privately("Sorry");
    parlor.bot().logged(&format!("match_id={}", duel.board.match_id())).await;
    parlor.bot().logged("clocks are stopped until the database takes writes").await;
    assert_eq!(http_get(&health).await, (503, "gateway: ok, database: down\n".into()));

    drop(lock);
    eventually("good health", async || http_get(&health).await.0 == 200).await;
    let has_changed = |world: &World| {
        Some(world.messages[&duel.board.id].clone()).filter(|now| now.text() != duel.board.text())
    };
    let board = parlor.until("a new countdown", has_changed).await;
    board.has("to move");
    assert_eq!(duel.play("4").await.discs(), 3);
}

#[tokio::test]
async fn an_apology_arrives_though_the_work_fails_while_its_acknowledgement_is_in_flight() {
    let parlor = Parlor::prepare_on_sqlite().await.started().await;
    let duel = Duel::under_way(&parlor.player("Ada"), &parlor.player("Ben")).await;
    parlor.settled().await;
    let _lock = parlor.database.lock().await;
    // The second press waits behind the first, so it is acknowledged after 2 s and fails later.
    let presses = ["3", "4"].map(|column| duel.red.click(&duel.board, column));
    parlor.inject(&format!("/{}/ callback", presses[1]), 1, Effect::SlowReply(MINUTE / 50));
    assert_eq!(duel.red.answer(presses[1]).await.callback, 6);
    for press in presses {
        duel.red.full_answer(press).await.says_privately("Sorry");
    }
}

#[tokio::test]
async fn a_full_disk_gets_an_apology_and_loses_nothing() {
    let mut parlor = Parlor::prepare_on_sqlite().await.started().await;
    let mut duel = Duel::under_way(&parlor.player("Ada"), &parlor.player("Ben")).await;
    parlor.stop().await;

    // No file may grow past 100 kB, so the log soon cannot take another commit.
    parlor.restart_under("trap '' XFSZ; ulimit -f 200").await;
    let mut columns = "343443435656656577777".chars();
    loop {
        let answer = duel
            .mover()
            .press(&duel.board, &columns.next().expect("the disk never filled").to_string())
            .await;
        if answer.callback == 4 {
            break answer.says_privately("Sorry");
        }
        duel.board = answer.redrawn();
    }
    parlor.bot().logged(&format!("match_id={}", duel.board.match_id())).await;
    parlor.restart().await;
    let discs = duel.board.discs();
    assert_eq!(duel.play("1").await.discs(), discs + 1);
}

#[tokio::test]
async fn a_winning_move_whose_result_cannot_be_stored_is_not_stored_at_all() {
    let parlor = Parlor::start().await;
    let mut duel = Duel::under_way(&parlor.player("Ada"), &parlor.player("Ben")).await;
    duel.play("1212").await;
    parlor.database.query("ALTER TABLE results RENAME TO hidden").await;
    duel.red.press(&duel.board, "1").await.says_privately("Sorry");
    assert_eq!(parlor.database.states().await[0].1["game"]["moves"], "121212");
    assert_eq!(parlor.database.count("standings").await, 0);
    parlor.database.query("ALTER TABLE hidden RENAME TO results").await;
    duel.play("1").await.has("🏆");
}

#[tokio::test]
#[cfg(debug_assertions)]
async fn a_panic_in_one_press_gets_an_apology_and_other_games_go_on() {
    let parlor = Parlor::start().await;
    let [ada, ben] = parlor.players(["Ada", "Ben"]);
    let (cursed, mut sound) =
        (Duel::under_way(&ada, &ben).await, Duel::under_way(&ada, &ben).await);
    let id = cursed.board.match_id();
    // The next version overflows, which is a panic in a debug build.
    parlor
        .database
        .query(&format!("UPDATE matches SET version = {} WHERE id = {id}", i64::MAX))
        .await;
    for _ in 0..2 {
        cursed.red.press(&cursed.board, "3").await.says_privately("Sorry");
    }
    assert!(parlor.bot().logged("it panicked").await.contains(&format!("match_id={id}")));
    assert_eq!(sound.play("3").await.discs(), 3);
}

#[tokio::test]
async fn an_unreadable_match_stalls_no_other() {
    let parlor = Parlor::start().await;
    let ada = parlor.player("Ada");
    let (damaged, sound) = (Simon::start(&ada, "Flash").await, Simon::start(&ada, "Flash").await);
    let id = damaged.board.match_id();
    parlor
        .database
        .query(&format!("UPDATE matches SET state = '{{}}', wake_at = 1 WHERE id = {id}"))
        .await;
    assert!(parlor.bot().logged("set aside").await.contains(&id.to_string()));
    ada.press(&damaged.board, "🔴").await.says_privately("Sorry");
    assert_eq!(ada.command("games", &[]).await.private().text().matches("Simon").count(), 1);
    parlor.pass(MINUTE * 10).await;
    parlor.shows(&sound.board, "No taps for 10 minutes").await;
    assert_eq!(parlor.bot().output().matches("set aside").count(), 1);
}

#[tokio::test]
async fn past_a_bound_the_answer_is_busy() {
    let parlor = Parlor::prepare_on_sqlite().await.started().await;
    let duel = Duel::under_way(&parlor.player("Ada"), &parlor.player("Ben")).await;
    parlor.settled().await;
    let intruder = parlor.database.lock().await;
    let presses: Vec<u64> = (0..129).map(|_| duel.red.click(&duel.board, "3")).collect();
    duel.red.answer(presses[128]).await.says_privately("busy");
    drop(intruder);
    for press in presses {
        duel.red.answer(press).await;
    }
    assert_eq!(parlor.database.states().await[0].1["game"]["moves"], "123");
}

#[tokio::test]
async fn a_correction_for_the_hosts_clock_that_cannot_be_saved_is_tried_again() {
    let parlor = Parlor::start().await;
    parlor.player("Ada").command("simon", &[]).await.public();
    parlor.settled().await;
    let wake_at = async || parlor.database.query("SELECT CAST(wake_at AS TEXT) FROM matches").await;
    let before = wake_at().await;
    parlor.database.refuse_updates("NEW.id > 0").await;
    parlor.bot().tell("jump -3600000").await;
    parlor.bot().logged("refuse").await;
    parlor.database.allow_updates().await;
    eventually("the timer to move", async || wake_at().await != before).await;
}
