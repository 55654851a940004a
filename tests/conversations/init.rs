//! `parlor init`.

use std::os::unix::fs::PermissionsExt;

use rustix::process::Signal;
use serde_json::{Value, json};

use crate::support::plays::{beat, score_in_simon};
use crate::support::*;

const OLD_FILE: &[u8] =
    b"# caf\xe9\r\nexport DISCORD_TOKEN='an.old.token'\r\nPARLOR_EMOJI=standard";

/// An installation that has only the sandbox's address.
async fn empty_folder() -> Parlor {
    let mut parlor = Parlor::prepare_on_sqlite().await;
    parlor.settings.retain(|(name, _)| *name != "DISCORD_TOKEN");
    parlor
}

fn env_file(parlor: &Parlor) -> Vec<u8> {
    std::fs::read(parlor.folder.path().join(".env")).unwrap()
}

fn application(parlor: &Parlor) -> Value {
    parlor.sandbox.with(|world| world.application.clone())
}

#[tokio::test]
async fn one_paste_gives_a_bot_that_plays_each_game() {
    let mut parlor = empty_folder().await;
    let said = parlor.spawn(&["init", "--yes"]).fed(format!("{TOKEN}\n")).await.success().await;
    assert!(
        said.contains("Reset Token") && said.lines().last().unwrap().contains("oauth2/authorize")
    );
    assert_eq!(
        env_file(&parlor),
        format!("DISCORD_TOKEN={TOKEN}\nPARLOR_BACKUP_DIR=backups\n").as_bytes()
    );

    let installs = &application(&parlor)["integration_types_config"];
    assert_eq!(installs["0"]["oauth2_install_params"]["permissions"], "70677981940736");
    assert_eq!(installs["1"]["oauth2_install_params"]["scopes"], json!(["applications.commands"]));
    assert!(application(&parlor)["icon"].is_string());
    assert!(application(&parlor)["description"].as_str().unwrap().contains("/help"));

    parlor.restart().await;
    let [ada, ben] = parlor.players(["Ada", "Ben"]);
    beat(&ada, &ben).await;
    score_in_simon(&ben, 2).await;
    let board = ada.command("tunesleuth", &[("mode", "Melody")]).await.public();
    let typed = ada.type_in(&board, &ear::typed(&ear::listen(&board, 4))).await.redrawn();
    ada.press(&typed, "✔️").await.redrawn().has("Level 2");
    parlor.bot().logged("backed up").await;
}

#[tokio::test]
async fn it_keeps_other_lines_and_settings_and_asks_before_it_adds_any() {
    let parlor = empty_folder().await;
    let path = parlor.folder.path().join(".env");
    std::fs::write(&path, OLD_FILE).unwrap();
    parlor.sandbox.with(|world| {
        world.application["description"] = "Ours".into();
        let params = json!({ "scopes": ["applications.commands"], "permissions": "2" });
        world.application["integration_types_config"] =
            json!({ "0": { "oauth2_install_params": params } });
    });
    let before = application(&parlor);
    for unwilling in ["", "\n\n", "\nn\n"] {
        let said = parlor.spawn(&["init"]).fed(format!("{TOKEN}{unwilling}")).await.success().await;
        assert!(said.contains("Go ahead?") && application(&parlor) == before);
    }
    let lines =
        format!("\r\nDISCORD_TOKEN={TOKEN}\r\nPARLOR_EMOJI=standard\nPARLOR_BACKUP_DIR=backups\n");
    assert_eq!(env_file(&parlor), [b"# caf\xe9", lines.as_bytes()].concat());
    assert_eq!(path.metadata().unwrap().permissions().mode() & 0o777, 0o600);

    parlor.spawn(&["init"]).fed(format!("{TOKEN}\r\nY\r\n")).await.success().await;
    let after = application(&parlor);
    let params =
        json!({ "scopes": ["applications.commands", "bot"], "permissions": "70677981940738" });
    assert_eq!(after["integration_types_config"]["0"]["oauth2_install_params"], params);
    assert_eq!(after["description"], "Ours");
    assert!(!parlor.spawn(&["init"]).fed(TOKEN).await.success().await.contains("Go ahead?"));
}

#[tokio::test]
async fn a_token_is_taken_as_people_paste_it_and_a_refusal_by_discord_stops_nothing() {
    let mut parlor = empty_folder().await;
    parlor.sandbox.with(|world| world.application["bot_public"] = false.into());
    let utf_16 = |text: String| Vec::from_iter(text.encode_utf16().flat_map(u16::to_le_bytes));
    std::fs::write(
        parlor.folder.path().join(".env"),
        utf_16("\u{feff}DATABASE_URL=postgres://db/é\r\n".into()),
    )
    .unwrap();
    parlor.settings.push(("DATABASE_URL", String::new()));
    for pasted in [
        format!("\n  Bot {TOKEN} \r\n").into_bytes(),
        format!("DISCORD_TOKEN=“{TOKEN}”").into_bytes(),
        utf_16(format!("\u{feff}{TOKEN}\r\n")),
    ] {
        let said = parlor.spawn(&["init", "--yes"]).fed(pasted).await.success().await;
        assert!(said.contains("Could not let servers add it") && said.contains("oauth2/authorize"));
        assert_eq!(
            env_file(&parlor),
            format!("DATABASE_URL=postgres://db/é\r\nDISCORD_TOKEN={TOKEN}\r\n").as_bytes()
        );
    }
    assert!(application(&parlor)["icon"].is_string());
}

#[tokio::test]
async fn each_failure_names_its_cause_and_leaves_the_file_as_it_was() {
    let mut parlor = empty_folder().await;
    std::fs::write(parlor.folder.path().join(".env"), OLD_FILE).unwrap();
    for (pasted, cause) in [
        ("a.wrong.token", "may have been reset"),
        ("AbCdEfGhIjKlMnOpQrStUvWxYz012345", "client secret"),
        ("two words", "has a space"),
        ("\n\n", "no token was given"),
    ] {
        let error = parlor.spawn(&["init", "--yes"]).fed(pasted).await.failure().await;
        assert!(error.contains(cause) && !error.contains(pasted), "{error}");
    }

    let interrupted = parlor.spawn(&["init"]);
    interrupted.logged("Reset Token").await;
    interrupted.signal(Signal::INT);
    assert!(interrupted.failure().await.contains("stopped by Ctrl-C"));

    // Not even root can write there.
    let mut in_proc = parlor.command(&["init", "--yes"]);
    in_proc.current_dir("/proc/self");
    assert!(Process::spawn(in_proc).fed(TOKEN).await.failure().await.contains("cannot write"));

    let closed = std::net::TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap();
    parlor.settings.push(("DISCORD_API_URL", format!("http://{closed}")));
    assert!(
        parlor.spawn(&["init"]).fed(TOKEN).await.failure().await.contains("cannot reach Discord")
    );
    assert!(parlor.files() == OLD_FILE && parlor.requests("PATCH").is_empty());
}
