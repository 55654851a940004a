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
    let (code, mut running) = report(&parlor).await;
    // A machine may keep its temporary folders in memory.
    if running.starts_with("warn disk") {
        running = running.split_once('\n').unwrap().1.into();
    }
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
        world.application["integration_types_config"]["0"]["oauth2_install_params"]["scopes"] =
            serde_json::json!(["applications.commands"]);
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

async fn samples(parlor: &Parlor, channel: &str) -> (i32, String) {
    let ended = parlor.spawn(&["doctor", "--channel", channel]).ended().await;
    assert_eq!(parlor.sandbox.with(|world| world.messages.len()), 0);
    (ended.code.unwrap(), Vec::from_iter(ended.output.split_whitespace()).join(" "))
}

#[tokio::test]
async fn with_a_channel_it_posts_each_kind_of_message_and_deletes_them() {
    let parlor = on_the_real_clock().await.with_own_emoji();
    let link = format!("https://discord.com/channels/{GUILD_ID}/{CHANNEL_ID}");
    let (code, report) = samples(&parlor, &link).await;
    for kind in ["board", "edit", "own emoji", "WAV", "voice", "picture", "GIF", "deletion"] {
        assert!(code == 0 && report.contains(&format!("ok {kind} ")), "{kind}: {report}");
    }
    let shown = parlor.sandbox.with(|world| world.shown.clone());
    let files = Vec::from_iter(shown.iter().flat_map(|message| &message.attachments));
    let endings =
        Vec::from_iter(files.iter().map(|file| file.filename.rsplit('.').next().unwrap()));
    assert_eq!(endings, ["wav", "wav", "ogg", "png", "gif"]);
    assert!(shown.iter().any(|message| message.is_voice));
    assert!(shown.iter().any(|message| message.embeds.to_string().contains("<:hole_")));
}

#[tokio::test]
async fn it_says_which_samples_discord_refused_and_why() {
    let parlor = on_the_real_clock().await;
    parlor.forbid_files();
    let (code, report) = samples(&parlor, &format!("<#{CHANNEL_ID}>")).await;
    for part in ["ok board", "FAIL WAV", "needs Attach Files in", "warn voice", "warn GIF"] {
        assert!(code == 1 && report.contains(part), "{part}: {report}");
    }
    let (code, report) = samples(&parlor, "12345").await;
    assert!(
        code == 1 && report.contains("FAIL board") && report.contains("skip samples"),
        "{report}"
    );
    assert!(samples(&parlor, "general").await.1.contains("Copy Link"));
}

#[tokio::test]
async fn a_reader_that_has_gone_causes_no_panic() {
    let parlor = on_the_real_clock().await;
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let mut command = parlor.command(&["doctor"]);
    let doctor = command.stdout(writer).stderr(std::process::Stdio::piped()).spawn().unwrap();
    let ended = doctor.wait_with_output().await.unwrap();
    assert_eq!((ended.status.code(), &*ended.stderr), (Some(0), &b""[..]));
}
