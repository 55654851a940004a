//! Growing past one process and one file.

use std::time::Duration;

use tokio::net::{TcpListener, TcpStream};

use crate::support::plays::{Duel, Simon, beat, score_in_simon};
use crate::support::*;

async fn control_server(action: &str) {
    let script = std::env::var("PARLOR_TEST_POSTGRES_CONTROL")
        .expect("PARLOR_TEST_POSTGRES_CONTROL should name a script");
    assert!(
        tokio::process::Command::new("bash")
            .args([&script, action])
            .status()
            .await
            .unwrap()
            .success()
    );
}

#[tokio::test]
#[ignore = "needs a PostgreSQL server that it may restart, so it must run alone"]
async fn two_processes_share_four_shards_through_a_kill_and_a_database_restart() {
    let mut parlor = Parlor::prepare_on_sqlite().await;
    parlor.database = Database::new_postgres().await;
    parlor.sandbox.with(|world| world.gateway.max_concurrency = 2);
    let spawn = |shards: &str| {
        let mut command = parlor.command(&[]);
        command.env("PARLOR_SHARDS", shards);
        Process::spawn(command)
    };
    let connected = async |shards| soon("the shards", parlor.sandbox.connected(shards)).await;
    let (low, high) = (spawn("0-1/4"), spawn("2-3/4"));
    connected(4).await;

    let [ada, ben] = parlor.players(["Ada", "Ben"]);
    let mut duels = Vec::new();
    for guild in (4..8).map(|shard| shard << 22) {
        duels.push(Duel::under_way(&ada.in_server(guild), &ben.in_server(guild)).await);
    }
    let daily = async |duel: &Duel| {
        duel.red.command("daily", &[("game", "Connect Four")]).await.private().grid()
    };
    assert_eq!(daily(&duels[0]).await, daily(&duels[3]).await);

    // One process dies. The other plays on, and wakes none of the first one's matches.
    let (orphan, own) =
        (Simon::start(&duels[0].red, "Flash").await, Simon::start(&duels[2].red, "Flash").await);
    parlor.settled().await;
    low.kill().await;
    parlor.database.query("UPDATE matches SET wake_at = 1 WHERE game = 'simon'").await;
    let overdue = async |run: &Simon| {
        parlor
            .database
            .count(&format!("matches WHERE wake_at = 1 AND id = {}", run.board.match_id()))
            .await
            == 1
    };
    eventually("the living process's wake-up", async || !overdue(&own).await).await;
    assert_eq!(duels[3].play("1").await.discs(), 3);
    assert!(overdue(&orphan).await);
    let low = spawn("0-1/4");
    connected(4).await;
    assert_eq!(duels[0].play("1").await.discs(), 3);
    eventually("the restarted process's wake-up", async || !overdue(&orphan).await).await;

    control_server("stop").await;
    let apologies = futures_util::future::join_all(
        duels.iter().map(|duel| duel.mover().press(&duel.board, "7")),
    )
    .await;
    control_server("start").await;
    apologies.into_iter().for_each(|answer| answer.says_privately("Sorry"));
    for duel in &mut duels {
        let rest = &"12121"[duel.board.discs() - 2..];
        duel.play(&rest[..rest.len() - 1]).await;
    }

    // Two games of the same players end at once.
    let mut twin = Duel::under_way(&duels[1].red, &duels[1].yellow).await;
    twin.play("1212").await;
    tokio::join!(twin.play("1"), duels[1].play("1"));
    assert_eq!(
        parlor.database.count("standings WHERE period = 'all' AND wins + losses = 2").await,
        2
    );

    // The shard count changes between runs.
    assert_eq!([low.terminate().await.code, high.terminate().await.code], [Some(0); 2]);
    let _only = spawn("0-1/2");
    connected(2).await;
    for index in [0, 2, 3] {
        duels[index].play("1").await.has("🏆");
    }
    parlor.sandbox.with(|world| {
        assert_eq!(world.gateway.refused_identifies, 0);
        for bucket in 0..2 {
            let times: Vec<_> = world
                .gateway
                .identifies
                .iter()
                .filter(|(shard, _)| shard % 2 == bucket)
                .map(|(_, at)| *at)
                .collect();
            assert!(
                times.len() == 4
                    && times.windows(2).all(|pair| pair[1] - pair[0] >= Duration::from_secs(5))
            );
        }
    });
}

#[tokio::test]
#[ignore = "needs a PostgreSQL server"]
async fn copy_to_moves_a_stopped_installation_with_its_open_games() {
    let mut parlor = Parlor::prepare_on_sqlite().await.started().await;
    let [ada, ben] = parlor.players(["Ada", "小明"]);
    beat(&ada, &ben).await;
    score_in_simon(&ben, 3).await;
    let puzzle = ada.command("daily", &[("game", "Connect Four")]).await.private();
    let mut duel = Duel::under_way(&ada, &ben).await;
    let standings = ada.command("leaderboard", &[]).await.public().text();

    let target = Database::new_postgres().await;
    assert!(parlor.spawn(&["copy-to", &target.url()]).failure().await.contains("Stop it first"));
    // Killed, so that the newest moves are still only in SQLite's log.
    parlor.kill().await;
    let source = || {
        ["parlor.db", "parlor.db-wal"]
            .map(|name| std::fs::read(parlor.folder.path().join(name)).unwrap())
    };
    let before = source();
    assert!(
        parlor.spawn(&["copy-to", &target.url()]).success().await.contains("matches: 4 of 4 rows")
    );
    assert!(source() == before);
    assert!(parlor.spawn(&["copy-to", &target.url()]).failure().await.contains("not empty"));

    parlor.database = target;
    parlor.restart().await;
    assert_eq!(ada.command("leaderboard", &[]).await.public().text(), standings);
    assert_eq!(
        ben.command("daily", &[("game", "Connect Four")]).await.private().grid(),
        puzzle.grid()
    );
    duel.play("12121").await.has("🏆");
}

#[tokio::test]
#[ignore = "needs a PostgreSQL server"]
async fn connections_that_go_silent_are_replaced() {
    let mut parlor = Parlor::prepare_on_sqlite().await;
    parlor.database = Database::new_postgres().await;
    let mut url = reqwest::Url::parse(&parlor.database.url()).unwrap();
    let (server, relay) =
        (url.socket_addrs(|| None).unwrap()[0], TcpListener::bind("127.0.0.1:0").await.unwrap());
    url.set_port(Some(relay.local_addr().unwrap().port())).unwrap();
    parlor.settings.push(("DATABASE_URL", url.into()));
    let silence = tokio::sync::watch::Sender::new(());
    let signal = silence.clone();
    tokio::spawn(async move {
        loop {
            let (mut bot, mut silenced) = (relay.accept().await.unwrap().0, signal.subscribe());
            tokio::spawn(async move {
                let mut server = TcpStream::connect(server).await.unwrap();
                tokio::select! {
                    _ = tokio::io::copy_bidirectional(&mut bot, &mut server) => {}
                    _ = silenced.changed() => std::future::pending().await,
                }
            });
        }
    });
    let health = parlor.restart_with_health().await;
    let duel = Duel::under_way(&parlor.player("Ada"), &parlor.player("Ben")).await;
    parlor.settled().await;

    silence.send_replace(());
    parlor.bot().logged("clocks are stopped").await;
    assert_eq!(http_get(&health).await.0, 503);
    parlor.bot().logged("clocks run").await;
    // The outage is given back, and then the clock runs out.
    parlor.pass(MINUTE * 5).await;
    parlor
        .until("a new countdown", |world| {
            (world.messages[&duel.board.id].text() != duel.board.text()).then_some(())
        })
        .await;
    parlor.pass(MINUTE * 5).await;
    parlor.shows(&duel.board, "ran out of time").await;
}

#[tokio::test]
#[ignore = "needs a PostgreSQL server"]
async fn no_table_is_missed_by_copy_to() {
    let mut parlor = Parlor::prepare_on_sqlite().await.started().await;
    crate::players_data::fill_every_table(&parlor).await;
    parlor.stop().await;
    let target = Database::new_postgres().await;
    parlor.spawn(&["copy-to", &target.url()]).success().await;
    let counts = async |database: &Database| {
        Vec::from_iter(database.dump().await.into_iter().map(|(table, rows)| (table, rows.len())))
    };
    assert_eq!(counts(&target).await, counts(&parlor.database).await);
}
