//! Start-up explains itself.

use crate::support::*;

async fn failure_with(name: &'static str, value: &str) -> String {
    let mut parlor = Parlor::prepare_on_sqlite().await;
    parlor.settings.push((name, value.into()));
    parlor.spawn(&[]).failure().await
}

#[tokio::test]
async fn each_obstacle_gets_one_message_with_its_fix() {
    let closed = std::net::TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap();
    let taken = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    for (name, value, expected) in [
        ("DISCORD_TOKEN", "", ["DISCORD_TOKEN is not set", "parlor demo"]),
        ("DISCORD_TOKEN", "two words", ["has a space", "Copy it again"]),
        ("DISCORD_TOKEN", "a-client-secret", ["rejected", "three parts"]),
        ("DISCORD_TOKEN", "an.old.token", ["rejected", "Reset Token"]),
        ("DATABASE_URL", "sqlite://no/such/folder.db", ["no/such/folder.db", "can write there"]),
        (
            "DATABASE_URL",
            &format!("postgres://user:hunter2@{closed}/db"),
            ["PostgreSQL", "is running"],
        ),
        (
            "DISCORD_API_URL",
            &format!("http://{closed}"),
            ["cannot reach Discord", "DISCORD_API_URL"],
        ),
        ("PARLOR_HTTP", &taken.local_addr().unwrap().to_string(), ["cannot listen", "PARLOR_HTTP"]),
    ] {
        let message = failure_with(name, value).await;
        assert!(
            expected.iter().all(|part| message.contains(part)) && !message.contains("hunter2"),
            "{message}"
        );
    }
}

#[tokio::test]
async fn a_gateway_that_cannot_be_reached_is_reported() {
    let parlor = Parlor::prepare().await;
    parlor.sandbox.with(|world| world.gateway.down = true);
    assert!(parlor.spawn(&[]).failure().await.contains("cannot reach Discord's gateway"));
}

#[tokio::test]
async fn a_windows_env_file_with_a_pasted_token_starts_the_bot() {
    let parlor = Parlor::prepare_on_sqlite().await;
    let file = format!(
        "\u{feff}DISCORD_TOKEN = Bot {TOKEN} \r\nDISCORD_API_URL=\"{}\"\r\n",
        parlor.sandbox.origin()
    );
    std::fs::write(parlor.folder.path().join(".env"), file).unwrap();
    let bot = Process::spawn(binary(parlor.folder.path(), &["run"]));
    assert!(bot.logged("invite").await.ends_with("&permissions=309237697536"));
    bot.logged(" ready ").await;
    assert!(parlor.folder.path().join("parlor.db").exists());

    std::fs::write(parlor.folder.path().join(".env"), format!("# token\n{TOKEN}\n")).unwrap();
    assert!(parlor.spawn(&[]).failure().await.contains("line 2 of .env"));
}

#[tokio::test]
async fn a_database_from_a_newer_parlor_is_refused() {
    let mut parlor = Parlor::start().await;
    parlor.stop().await;
    parlor.database.query("UPDATE _sqlx_migrations SET version = version + 1000").await;
    assert!(parlor.spawn(&[]).failure().await.contains("newer parlor"));
}

#[tokio::test]
async fn commands_are_registered_only_when_they_differ_and_an_entry_point_is_kept() {
    let mut parlor = Parlor::prepare().await;
    let launch = serde_json::json!({ "id": "7", "name": "launch", "description": "Launch", "type": 4, "handler": 2 });
    parlor.sandbox.with(|world| world.commands.push(launch));
    parlor.restart().await;
    parlor.restart().await;
    assert_eq!(parlor.requests("PUT commands").len(), 1);

    parlor.sandbox.with(|world| world.commands[0]["description"] = "An old one".into());
    parlor.inject("PUT commands", 1, Effect::RateLimit { wait: MINUTE / 60 * 431, global: false });
    parlor.restart().await;
    parlor.bot().logged("plays on and tries again in 431 s").await;
    parlor.player("Ada").command("simon", &[]).await.public();
    parlor.restart().await;
    let commands = parlor.sandbox.with(|world| world.commands.clone());
    assert!(commands[0]["description"] != "An old one" && commands.last().unwrap()["id"] == "7");
}

#[tokio::test]
async fn an_interactions_endpoint_url_and_a_block_by_cloudflare_are_named() {
    let parlor = Parlor::prepare().await;
    parlor.inject("GET /gateway/bot", 1, Effect::Block(403, MINUTE));
    assert!(parlor.spawn(&[]).failure().await.contains("Cloudflare is blocking"));
    parlor
        .sandbox
        .with(|world| world.interactions_endpoint_url = Some("https://example.org".into()));
    parlor.started().await.bot().logged("Interactions Endpoint URL").await;
}
