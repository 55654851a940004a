//! A small, neglected host, and what hosting platforms expect.

use std::io::Write;
use std::os::unix::fs::PermissionsExt;
use std::process::Stdio;

use futures_util::future::join_all;
use rustix::fs::{OFlags, fcntl_setfl};
use rustix::process::{Pid, Signal, kill_process};

use crate::support::plays::{Duel, beat};
use crate::support::*;

async fn duel(parlor: &Parlor) -> Duel {
    Duel::under_way(&parlor.player("Ada"), &parlor.player("Ben")).await
}

/// Waits for the bot to serve `PORT`, and returns its address on loopback.
async fn on_port(bot: &Process) -> String {
    format!("http://127.0.0.1:{}", bot.logged("on port").await.rsplit(' ').next().unwrap())
}

#[tokio::test]
async fn a_log_that_nobody_reads_stops_neither_play_nor_a_stop() {
    let parlor = Parlor::prepare_on_sqlite().await;
    let (_reader, mut writer) = std::io::pipe().unwrap();
    fcntl_setfl(&writer, OFlags::NONBLOCK).unwrap();
    while writer.write(b"x").is_ok() {}
    fcntl_setfl(&writer, OFlags::empty()).unwrap();
    let mut command = parlor.command_under("true");
    command.stdin(Stdio::null()).stdout(writer.try_clone().unwrap()).stderr(writer);
    let mut bot = command.kill_on_drop(true).spawn().unwrap();
    soon("the bot", parlor.sandbox.connected(1)).await;

    beat(&parlor.player("Ada"), &parlor.player("Ben")).await;
    kill_process(Pid::from_raw(bot.id().unwrap() as i32).unwrap(), Signal::TERM).unwrap();
    assert_eq!(soon("the stop", bot.wait()).await.unwrap().code(), Some(0));
}

#[tokio::test]
async fn a_database_that_is_taken_away_is_noticed_and_no_move_is_lost_in_it() {
    let mut parlor = Parlor::prepare_on_sqlite().await;
    let health = parlor.restart_with_health().await;
    let mut duel = duel(&parlor).await;
    let [file, away] = ["parlor.db", "away"].map(|name| parlor.folder.path().join(name));
    std::fs::rename(&file, &away).unwrap();
    parlor.passing(MOMENT, parlor.bot().logged("has been deleted, moved or replaced")).await;
    assert_eq!(http_get(&health).await.0, 503);
    duel.mover().press(&duel.board, "7").await.says_privately("Sorry");

    std::fs::rename(&away, &file).unwrap();
    eventually("health", async || {
        parlor.pass_unsettled(SECOND).await;
        http_get(&health).await.0 == 200
    })
    .await;
    duel.play("12121").await.has("🏆");
}

#[tokio::test]
async fn a_closed_terminal_is_a_clean_stop_except_under_nohup() {
    let mut parlor = Parlor::prepare_on_sqlite().await;
    parlor.restart_under("trap '' HUP").await;
    parlor.bot().signal(Signal::HUP);
    beat(&parlor.player("Ada"), &parlor.player("Ben")).await;
    parlor.stop().await;

    // The tests themselves may be running under nohup.
    let mut command = parlor.command(&[]);
    // SAFETY: signal() may be called between fork and exec.
    unsafe {
        command.pre_exec(|| {
            libc::signal(libc::SIGHUP, libc::SIG_DFL);
            Ok(())
        })
    };
    let bot = Process::spawn(command);
    bot.logged(" ready ").await;
    bot.signal(Signal::HUP);
    assert!(bot.success().await.contains("stopping once"));
    assert!(!parlor.folder.path().join("parlor.db-wal").exists());
}

#[tokio::test]
async fn a_low_limit_on_open_files_loses_no_answer() {
    let mut parlor = Parlor::prepare_on_sqlite().await;
    parlor.restart_under("ulimit -S -n 128").await;
    let release = tokio_util::sync::CancellationToken::new();
    parlor.inject("POST callback", u32::MAX, Effect::Hold(release.clone()));
    let players = Vec::from_iter((0..140).map(|_| parlor.player("Ada")));
    let all_at_once = async {
        parlor
            .until("the answers", |world| {
                let paths = world
                    .exchanges
                    .iter()
                    .map(|each| &each.path)
                    .filter(|path| path.contains("callback"));
                (std::collections::HashSet::<_>::from_iter(paths).len() == players.len())
                    .then_some(())
            })
            .await;
        release.cancel();
    };
    let answers = join_all(players.iter().map(|player| player.command("help", &[])));
    for answer in tokio::join!(answers, all_at_once).0 {
        answer.private();
    }
}

#[tokio::test]
async fn in_a_small_address_space_it_plays_or_says_why_not() {
    let mut parlor = Parlor::prepare_on_sqlite().await;
    let starved = Process::spawn(parlor.command_under("ulimit -v 200000"));
    assert!(starved.failure().await.contains("Raise `ulimit -v`"));
    parlor.restart_under("ulimit -v 262144").await;
    let ada = parlor.player("Ada");
    beat(&ada, &parlor.player("Ben")).await;
    ada.command("tunesleuth", &[("mode", "Melody")]).await.public();
}

#[tokio::test]
async fn a_database_that_was_made_beforehand_becomes_private() {
    let mut parlor = Parlor::prepare_on_sqlite().await;
    let file = parlor.folder.path().join("parlor.db");
    std::fs::write(&file, "").unwrap();
    std::fs::set_permissions(&file, PermissionsExt::from_mode(0o644)).unwrap();
    parlor.restart().await;
    for name in ["parlor.db", "parlor.db-wal", "parlor.db-shm"] {
        let mode = parlor.folder.path().join(name).metadata().unwrap().permissions().mode();
        assert_eq!(mode & 0o777, 0o600, "{name}");
    }
}

#[tokio::test]
async fn port_answers_while_discord_says_to_wait_and_never_gives_metrics() {
    let mut parlor = Parlor::prepare().await;
    parlor.settings.extend([("PORT", "0".into()), ("PARLOR_HTTP", "127.0.0.1:0".into())]);
    parlor.inject("GET /gateway/bot", 1, Effect::RateLimit { wait: HOUR * 3, global: false });
    let waiting = parlor.spawn_bot();
    waiting.logged("it starts in 10800 s").await;
    let port = on_port(&waiting).await;
    for (path, status) in [("/", 200), ("/healthz", 503), ("/metrics", 404)] {
        assert_eq!(http_get(&format!("{port}{path}")).await.0, status, "{path}");
    }
    assert_eq!(http_get(&format!("{}/metrics", waiting.address("/metrics on").await)).await.0, 200);
    assert_eq!(waiting.terminate().await.code, Some(0));

    // More than the client itself tries again after.
    parlor.inject("GET /gateway/bot", 4, Effect::RateLimit { wait: MOMENT * 20, global: false });
    parlor.restart().await;
    let health = format!("{}/healthz", on_port(parlor.bot()).await);
    eventually("health", async || {
        parlor.pass_unsettled(SECOND).await;
        http_get(&health).await.0 == 200
    })
    .await;
}

#[tokio::test]
#[cfg(target_os = "linux")]
async fn a_disk_that_will_be_wiped_is_named_first_and_in_the_image_refused() {
    let (mut parlor, memory) =
        (Parlor::prepare_on_sqlite().await, tempfile::tempdir_in("/dev/shm").unwrap());
    let file = memory.path().join("parlor.db");
    parlor.settings.extend([
        ("DATABASE_URL", format!("sqlite://{}", file.display())),
        ("PARLOR_IN_IMAGE", "1".into()),
    ]);
    assert!(parlor.spawn_bot().failure().await.contains("Mount a volume at /dev/shm/"));
    assert!(!file.exists());

    let mut on_root = parlor.command(&["doctor"]);
    on_root.env("DATABASE_URL", "sqlite:///parlor-never-made.db");
    let report = Process::spawn(on_root).ended().await.output;
    assert!(
        report
            .lines()
            .any(|line| line.starts_with("FAIL  disk") && line.contains("Mount a volume at /,")),
        "{report}"
    );

    parlor.settings.pop();
    parlor.restart().await;
    for said in [parlor.bot().output(), parlor.spawn(&["doctor"]).success().await] {
        assert!(said.lines().next().unwrap().contains("is in memory"), "{said}");
    }
}

#[tokio::test]
#[ignore = "needs a PostgreSQL server"]
async fn a_second_copy_on_postgresql_waits_for_the_first_and_then_takes_over() {
    let mut parlor = Parlor::prepare_on_sqlite().await;
    parlor.database = Database::new_postgres().await;
    parlor.settings.push(("PORT", "0".into()));
    parlor.restart().await;
    let mut duel = duel(&parlor).await;
    parlor.pass(MINUTE / 6).await;

    let mut counted_otherwise = parlor.command(&[]);
    counted_otherwise.env("PARLOR_SHARDS", "1/2");
    Process::spawn(counted_otherwise).logged("this one waits").await;
    let second = parlor.spawn_bot();
    second.logged("this one waits").await;
    assert_eq!(http_get(&on_port(&second).await).await.0, 200);
    duel.play("12").await;
    assert_eq!(parlor.sandbox.with(|world| world.gateway.identifies.len()), 1);

    parlor.database.query("DELETE FROM identifies").await;
    parlor.stop().await;
    second.logged(" ready ").await;
    duel.play("121").await.has("🏆");

    // It loses its locks, and a third is quicker to take them.
    let third = parlor.spawn_bot();
    third.logged("this one waits").await;
    second.signal(Signal::STOP);
    let holders = "pg_locks WHERE locktype = 'advisory' AND objid <> 0 AND database = (SELECT oid FROM pg_database WHERE datname = current_database())";
    parlor
        .database
        .query(&format!("SELECT CAST(pg_terminate_backend(pid) AS TEXT) FROM {holders}"))
        .await;
    third.logged("invite").await;
    second.signal(Signal::CONT);
    assert!(second.failure().await.contains("has taken over"));
}
