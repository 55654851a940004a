//! `parlor doctor`.

use std::time::SystemTime;

use crate::support::*;

/// The exit code, and the report with single spaces.
async fn report(parlor: &Parlor) -> (i32, String) {
    let ended = parlor.spawn(&["doctor"]).ended().await;
    (
        ended.code.unwrap(),
        ended.output.split(' ').filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" "),
    )
}

async fn finds(parlor: &Parlor, code: i32, parts: &[&str]) {
    let (actual, report) = report(parlor).await;
    assert!(
        actual == code && parts.iter().all(|part| report.contains(part)),
        "{parts:?}: {actual}\n{report}"
    );
}

async fn on_the_real_clock() -> Parlor {
    let parlor = Parlor::prepare().await;
    parlor.set_time(SystemTime::UNIX_EPOCH.elapsed().unwrap().as_millis() as u64);
    parlor
}

#[tokio::test]
async fn it_changes_nothing_before_during_or_after_a_run() {
    let mut parlor = on_the_real_clock().await;
    parlor.settings.push(("PARLOR_BACKUP_DIR", "backups".into()));
    if let Database::Postgres(_) = parlor.database {
        parlor.settings.pop();
    }
    finds(
        &parlor,
        0,
        &["warn database", "new and empty", "warn commands none", "ok token", "ok clock"],
    )
    .await;
    assert_eq!(std::fs::read_dir(parlor.folder.path()).unwrap().count(), 0);
    assert_eq!(parlor.requests("GET").len(), parlor.requests("/").len());
    assert_eq!(parlor.sandbox.with(|world| world.gateway.identifies.len()), 0);

    parlor.restart().await;
    let (code, running) = report(&parlor).await;
    assert!(
        code == 0
            && running.lines().count() == 8
            && running.lines().all(|line| line.starts_with("ok ")),
        "{running}"
    );
    parlor.stop().await;
    let before = parlor.files();
    finds(&parlor, 0, &["is up to date"]).await;
    assert!(parlor.files() == before);

    parlor.database.query("UPDATE _sqlx_migrations SET version = version + 1000").await;
    finds(&parlor, 1, &["FAIL database", "newer parlor"]).await;
}

#[tokio::test]
async fn it_names_what_is_wrong_with_the_application_and_the_clock() {
    let parlor = on_the_real_clock().await;
    parlor.set_time(parlor.now() + 600_000);
    parlor.sandbox.with(|world| {
        world.install_scopes.pop();
        world.commands.push(serde_json::json!({ "id": "7", "name": "old", "description": "Old" }));
    });
    finds(
        &parlor,
        0,
        &[
            "warn installation",
            "bot scope",
            "warn commands Discord has other",
            "warn clock",
            "behind",
        ],
    )
    .await;
    parlor
        .sandbox
        .with(|world| world.interactions_endpoint_url = Some("https://example.org".into()));
    finds(&parlor, 1, &["FAIL endpoint", "Clear it"]).await;
}

#[tokio::test]
async fn one_fault_hides_no_other() {
    let mut parlor = Parlor::prepare_on_sqlite().await;
    std::fs::write(
        parlor.folder.path().join("parlor.db"),
        "a shopping list, and no database at all",
    )
    .unwrap();
    parlor.settings.extend(
        [
            ("DISCORD_TOKEN", "an.old.token"),
            ("PARLOR_SHARDS", "4"),
            ("PARLOR_BACKUP_DIR", "parlor.db/copies"),
        ]
        .map(|(name, value)| (name, value.into())),
    );
    finds(
        &parlor,
        1,
        &[
            "FAIL settings PARLOR_SHARDS",
            "FAIL settings PARLOR_BACKUP_DIR",
            "FAIL database",
            "restore a backup",
            "FAIL token Discord rejected",
            "skip clock",
        ],
    )
    .await;
    parlor.settings.push(("DATABASE_URL", "sqlite://no/such.db".into()));
    finds(&parlor, 1, &["FAIL database", "folder exists"]).await;
}
