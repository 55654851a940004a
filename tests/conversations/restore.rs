//! `parlor restore`.

use crate::support::plays::{Duel, beat, forget, score_in_simon, set_up};
use crate::support::*;

#[tokio::test]
async fn a_restore_after_a_kill_shows_the_backup_less_whoever_was_erased_since() {
    let mut parlor = Parlor::prepare_on_sqlite().await.started().await;
    let [zelda, ben, cleo] = parlor.players(["Zelda", "Ben", "Cleo"]);
    forget(&cleo).await;
    score_in_simon(&cleo, 3).await;
    beat(&ben, &zelda).await;
    let open = Duel::under_way(&zelda, &ben).await.board;
    let elsewhere = tempfile::tempdir().unwrap();
    let backup = elsewhere.path().join("backup.db");
    let backup = backup.to_str().unwrap();
    parlor.spawn(&["backup", backup]).success().await;

    forget(&zelda).await;
    score_in_simon(&ben, 5).await;
    assert!(
        parlor.spawn(&["restore", backup]).failure().await.contains("another parlor is running")
    );
    parlor.kill().await;

    // The second restore knows of the erasure only from the first.
    for number in 1..=2 {
        let said = parlor.spawn(&["restore", backup]).success().await;
        assert!(
            said.contains("erases again") && said.contains(&format!("before-restore-{number}")),
            "{said}"
        );
    }
    let folder = parlor.folder.path().to_owned();
    assert!(folder.join("parlor.db.before-restore-1-wal").exists());

    parlor.restart().await;
    let restored = ["", "-wal"]
        .map(|tail| std::fs::read(folder.join(format!("parlor.db{tail}"))).unwrap_or_default());
    assert!(!restored.concat().windows(5).any(|bytes| bytes == b"Zelda"));
    ben.leaderboard("Simon").await.has("Cleo · **3**").lacks("Ben ·");
    ben.leaderboard("Connect Four").await.has("Ben").lacks("Zelda");
    ben.press(&open, "4").await;
    parlor.shows(&open, "Nobody wins or loses").await;

    // What was set aside is whole too.
    parlor.stop().await;
    parlor.spawn(&["restore", "parlor.db.before-restore-1"]).success().await;
    parlor.restart().await;
    ben.leaderboard("Simon").await.has("Ben · **5**");
}

#[tokio::test]
async fn a_bad_backup_changes_nothing_and_a_bad_database_is_replaced() {
    let mut parlor = Parlor::prepare_on_sqlite().await.started().await;
    score_in_simon(&parlor.player("Ada"), 2).await;
    parlor.spawn(&["backup", "good"]).success().await;
    parlor.stop().await;
    let folder = parlor.folder.path().to_owned();
    let good = std::fs::read(folder.join("good")).unwrap();
    for (name, bytes) in [
        ("empty", &[][..]),
        ("text", b"some notes about the server"),
        ("cut", &good[..good.len() / 2]),
        ("newer", &good),
    ] {
        std::fs::write(folder.join(name), bytes).unwrap();
    }
    Database::Sqlite(folder.join("newer"))
        .query("UPDATE _sqlx_migrations SET version = 999 WHERE version = 1")
        .await;

    let before = std::fs::read(folder.join("parlor.db")).unwrap();
    for (name, cause) in [
        ("missing", "no such file"),
        (".", "not a file"),
        ("parlor.db", "the database itself"),
        ("empty", "not a backup"),
        ("text", "no SQLite database"),
        ("cut", "damaged"),
        ("newer", "newer parlor"),
    ] {
        let said = parlor.spawn(&["restore", name]).failure().await;
        assert!(said.contains(cause) && said.contains("nothing was changed"), "{said}");
        assert!(std::fs::read(folder.join("parlor.db")).unwrap() == before, "{name}");
    }

    std::fs::write(folder.join("parlor.db"), "ruined").unwrap();
    assert!(
        parlor.spawn(&["restore", "good"]).success().await.contains("old database cannot be read")
    );
    parlor.restart().await;
    parlor.player("Ben").leaderboard("Simon").await.has("Ada · **2**");
}

/// Kills the bot, restores the file `backup`, and starts it again after `downtime`.
async fn go_back(parlor: &mut Parlor, downtime: std::time::Duration) {
    parlor.kill().await;
    parlor.spawn(&["restore", "backup"]).success().await;
    parlor.pass(downtime).await;
    parlor.restart().await;
}

#[tokio::test]
async fn a_game_that_was_won_after_the_backup_is_never_lost_on_time() {
    let mut parlor = Parlor::prepare_on_sqlite().await.started().await;
    let [ada, ben, cleo, dev] = parlor.players(["Ada", "Ben", "Cleo", "Dev"]);
    let mut won = Duel::start(&ada, &ben, &[("clock", "30 seconds")]).await;
    won.play("121212").await;
    let mut resumed = Duel::under_way(&cleo, &dev).await;
    let party = ada.command("party", &[]).await.public();
    parlor.settled().await;
    parlor.spawn(&["backup", "backup"]).success().await;
    won.play("1").await.has("🏆");
    parlor.settled().await;

    let requests = parlor.requests("/messages").len();
    go_back(&mut parlor, MINUTE).await;
    parlor.pass(HOUR).await;
    ada.command("party", &[]).await.public();
    assert_eq!(parlor.requests("/messages").len(), requests);
    resumed.play("1212").await;
    resumed.play("1").await.has("🏆");
    ben.press(&party, "✋").await;
    parlor.shows(&party, "restored from a backup").await;

    parlor.pass(DAY * 8).await;
    eventually("the dormant game to end", async || {
        parlor.database.count("matches WHERE ended_at IS NULL").await == 0
    })
    .await;
    parlor.message(won.board.id).has("🏆");
    assert_eq!(parlor.database.count(GAME_RESULTS).await, 2);
}

#[tokio::test]
async fn a_post_that_came_after_the_backup_does_not_come_again() {
    let mut parlor = Parlor::prepare_on_sqlite().await.started().await;
    set_up(&parlor.player("Ada"), &[("channel", &CHANNEL_ID.to_string()), ("hour", "9")]).await;
    parlor.spawn(&["backup", "backup"]).success().await;
    parlor.pass(HOUR).await;
    parlor.posted("Daily puzzles").await;
    parlor.outbox_done().await;
    go_back(&mut parlor, HOUR).await;
    parlor.outbox_done().await;
    assert_eq!(parlor.requests("POST /channels").len(), 1);
    parlor.pass(DAY).await;
    parlor.posted("2026-12-26").await;
}

#[tokio::test]
async fn going_back_keeps_the_old_schema_and_the_next_upgrade_makes_a_fresh_copy() {
    let parlor = Parlor::prepare_on_sqlite().await;
    fixture::install(&parlor, "schema-20").await;
    let mut parlor = parlor.started().await;
    parlor.stop().await;
    let newest = parlor.database.count("_sqlx_migrations").await;
    let copy = parlor.folder.path().join(format!("parlor.db.before-schema-{newest}"));
    parlor.spawn(&["restore", copy.to_str().unwrap()]).success().await;
    assert_eq!(parlor.database.count("_sqlx_migrations").await, 20);

    // As weeks with the older release would.
    parlor.database.query("UPDATE members SET name = 'Later'").await;
    parlor.restart().await;
    let earlier = copy.with_added_extension("1");
    for (file, is_fresh) in [(&copy, true), (&earlier, false)] {
        let renamed = Database::Sqlite(file.clone()).count("members WHERE name = 'Later'").await;
        assert_eq!(renamed > 0, is_fresh, "{}", file.display());
    }

    let copies = [copy, earlier, parlor.folder.path().join("parlor.db.before-restore-1")];
    eventually("the copies to be listed", async || {
        parlor.folder.path().join("parlor.db-copies").exists()
    })
    .await;
    assert!(copies.iter().all(|file| file.exists()));
    parlor.pass_unsettled(DAY * 30).await;
    eventually("the copies to go", async || !copies.iter().any(|file| file.exists())).await;
}

#[tokio::test]
async fn no_backup_outlives_the_record_of_erasures_and_an_older_file_is_warned_of() {
    let mut parlor = Parlor::prepare_on_sqlite().await;
    parlor.settings.push(("PARLOR_BACKUP_DIR", "backups".into()));
    let first = parlor.folder.path().join("backups/parlor-daily-2026-12-25.db");
    for week in 0..6 {
        parlor.restart().await;
        parlor.bot().logged("backed up to").await;
        let recorded = format!("uptime WHERE alive_until > {}", parlor.now() - 60_000);
        eventually("the bot to note that it is up", async || {
            parlor.pass(SECOND).await;
            parlor.database.count(&recorded).await > 0
        })
        .await;
        if week == 0 {
            parlor.spawn(&["backup", "backup"]).success().await;
        }
        parlor.stop().await;
        assert_eq!(first.exists(), week < 5, "in week {week}");
        parlor.pass(DAY * 7).await;
    }
    assert!(parlor.spawn(&["restore", "backup"]).success().await.contains("may come back"));
}

#[tokio::test]
async fn a_restore_names_the_whole_path_and_refuses_a_folder_with_no_database() {
    let mut parlor = Parlor::prepare_on_sqlite().await.started().await;
    parlor.spawn(&["backup", "backup"]).success().await;
    parlor.stop().await;
    let (backup, elsewhere) = (parlor.folder.path().join("backup"), tempfile::tempdir().unwrap());
    let restore = |flags: &[&str]| {
        Process::spawn(binary(
            elsewhere.path(),
            &[&["restore", backup.to_str().unwrap()], flags].concat(),
        ))
    };
    let path = elsewhere.path().canonicalize().unwrap().join("parlor.db").display().to_string();
    assert!(restore(&[]).failure().await.contains(&format!("no database at {path}")));
    assert_eq!(std::fs::read_dir(elsewhere.path()).unwrap().count(), 0);
    assert!(restore(&["--new"]).success().await.contains(&format!("Restored {path}")));
}

#[tokio::test]
#[ignore = "needs root, or sudo with no password"]
async fn a_restore_by_root_leaves_every_file_to_the_bots_user() {
    use std::os::unix::fs::MetadataExt;

    let mut parlor = Parlor::prepare_on_sqlite().await.started().await;
    parlor.spawn(&["backup", "backup"]).success().await;
    parlor.stop().await;
    let folder = parlor.folder.path();
    let own = folder.metadata().unwrap().uid();
    let bots_user = if own == 0 { 54_321 } else { own };
    let script = format!("chown -R {bots_user} . && \"$0\" restore backup");
    let arguments = ["sudo", "-n", "sh", "-c", &script, env!("CARGO_BIN_EXE_parlor")];
    let (program, arguments) = arguments[if own == 0 { 2 } else { 0 }..].split_first().unwrap();
    let mut as_root = tokio::process::Command::new(program);
    as_root.args(arguments).current_dir(folder).env_clear().env("PATH", "/usr/bin:/bin");
    Process::spawn(as_root).success().await;
    for file in std::fs::read_dir(folder).unwrap().map(Result::unwrap) {
        assert_eq!(file.metadata().unwrap().uid(), bots_user, "{file:?}");
    }
}

#[test]
fn git_ignores_every_file_that_parlor_keeps_beside_its_database() {
    let patterns = Vec::from_iter(
        include_str!("../../.gitignore").lines().filter_map(|line| line.strip_prefix('*')),
    );
    for tail in ["", "-wal", "-copies", "-restored", ".before-restore-1", ".before-schema-21.1"] {
        let ending = format!(".db{tail}");
        let covers = |pattern: &&str| {
            pattern.strip_suffix('*').map_or(ending == *pattern, |start| ending.starts_with(start))
        };
        assert!(patterns.iter().any(covers), "parlor{ending}");
    }
}
