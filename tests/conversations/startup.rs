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
        ("DATABASE_URL", "sqlite://games.db # scores", ["DATABASE_URL", "# comment"]),
        ("DATABASE_URL", "postgres://user:1234/hunter2@127.0.0.1/db", ["DATABASE_URL", "%2F"]),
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
        "\u{feff}DISCORD_TOKEN = 'Bot {TOKEN}' \r\nDISCORD_API_URL=\"{}\"\r\n",
        parlor.sandbox.origin()
    );
    std::fs::write(parlor.folder.path().join(".env"), file).unwrap();
    let bot = Process::spawn(binary(parlor.folder.path(), &["run"]));
    assert!(bot.logged("invite").await.ends_with("&permissions=70677981940736"));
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
    let waiting = parlor.spawn(&[]);
    waiting.logged("Cloudflare has banned").await;
    waiting.logged("it starts in 60 s").await;
    waiting.kill().await;
    parlor
        .sandbox
        .with(|world| world.interactions_endpoint_url = Some("https://example.org".into()));
    parlor.started().await.bot().logged("Interactions Endpoint URL").await;
}

#[tokio::test]
async fn a_token_that_is_hidden_or_in_the_wrong_file_is_explained() {
    let mut parlor = Parlor::prepare_on_sqlite().await;
    let [misnamed, named] = [".env.txt", ".env"].map(|name| parlor.folder.path().join(name));
    std::fs::write(&misnamed, format!("DISCORD_TOKEN={TOKEN}")).unwrap();
    parlor.settings.push(("DISCORD_TOKEN", String::new()));
    assert!(parlor.spawn(&[]).failure().await.contains("Rename it to .env"));
    std::fs::rename(misnamed, named).unwrap();
    parlor.settings.push(("DISCORD_TOKEN", "an.old.token".into()));
    assert!(parlor.spawn(&[]).failure().await.contains("hides the different one in .env"));
}

#[tokio::test]
async fn the_log_names_the_whole_path_a_new_database_and_a_wrong_clock_whatever_rust_log_says() {
    let mut parlor = Parlor::prepare_on_sqlite().await;
    parlor.settings.extend([("DATABASE_URL", String::new()), ("RUST_LOG", "verbose".into())]);
    parlor.sandbox.with(|world| world.clock_ahead_millis += 600_000);
    parlor.restart().await;
    parlor
        .bot()
        .logged(&parlor.folder.path().canonicalize().unwrap().join("parlor.db").to_string_lossy())
        .await;
    parlor.bot().logged("new, empty database").await;
    parlor.bot().logged("s behind Discord's").await;

    parlor.set_time(parlor.now() + 600_000);
    parlor.restart().await;
    assert!(
        !parlor.bot().output().contains("empty") && !parlor.bot().output().contains("clock is")
    );
    parlor.bot().tell("jump 600000").await;
    parlor.player("Ada").command("help", &[]).await.private();
    parlor.bot().logged("s ahead of Discord's").await;
}

#[tokio::test]
async fn a_second_bot_for_the_same_shards_of_one_sqlite_file_is_refused() {
    let mut parlor = Parlor::prepare_on_sqlite().await;
    let with_shards = |parlor: &Parlor, shards| {
        let mut command = parlor.command(&[]);
        command.env("PARLOR_SHARDS", shards);
        Process::spawn(command)
    };
    for (first, seconds) in [("", ["", "1/2"]), ("0-1/3", ["", "1-2/3"])] {
        parlor.settings.push(("PARLOR_SHARDS", first.into()));
        parlor.restart().await;
        for second in seconds {
            assert!(
                with_shards(&parlor, second).failure().await.contains("another parlor is running")
            );
        }
    }
    let turns = "SELECT CAST(turn_at AS TEXT) FROM identifies";
    parlor.database.query("INSERT INTO identifies VALUES (7, 123)").await;
    with_shards(&parlor, "2/3").logged("invite").await;
    assert!(parlor.database.query(turns).await.contains(&"123".into()));
}
