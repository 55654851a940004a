//! `parlor restore`.

use crate::support::plays::{Duel, beat, score_in_simon};
use crate::support::*;

async fn forget(player: &Player) {
    player.press(&player.command("forget-me", &[]).await.private(), "✅").await.redrawn();
}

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
            said.contains("erased again: 1.") && said.contains(&format!("before-restore-{number}")),
            "{said}"
        );
    }
    let folder = parlor.folder.path().to_owned();
    assert!(folder.join("parlor.db.before-restore-1-wal").exists());
    let restored = std::fs::read(folder.join("parlor.db")).unwrap();
    assert!(!restored.windows(5).any(|bytes| bytes == b"Zelda"));

    parlor.restart().await;
    ben.leaderboard("Simon").await.has("Cleo · **3**").lacks("Ben ·");
    ben.leaderboard("Connect Four").await.has("Ben").lacks("Zelda");
    parlor.shows(&open, "A former player gave up").await;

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
