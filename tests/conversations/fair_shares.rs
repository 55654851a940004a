//! Nothing that one person asks for makes everyone else wait. The load benchmark times these.

use tokio::net::TcpStream;

use crate::support::plays::{Duel, score_in_simon};
use crate::support::*;

/// Gives each of `players` ten results in Simon.
async fn fill(parlor: &Parlor, players: u64) {
    let (each_player, each_result) = (numbers(players), numbers(players * 10));
    let script = format!(
        "{each_result} INSERT INTO results (scope_id, leaderboard, match_id, user_id, recorded_at, points, hints, millis)
            SELECT {GUILD_ID}, 'simon', n, n % {players} + 1, n, 1, 0, 0 FROM numbers;
         {each_player} INSERT INTO standings SELECT n, {GUILD_ID}, 'simon', 'all', 0, n, 1, 0, 0, 0, 0, 0, 1500, 350, 0.06, 0, 0, 0, 0, NULL, 0, 0 FROM numbers"
    );
    parlor.database.query(&script).await;
}

fn holds(bytes: &[u8], name: &str) -> bool {
    bytes.windows(name.len()).any(|window| window == name.as_bytes())
}

async fn forget(player: &Player) {
    let question = player.command("forget-me", &[]).await.private();
    player.press(&question, "✅").await.redrawn().has("are erased");
}

#[tokio::test]
async fn another_server_plays_a_whole_game_during_a_large_reset() {
    let parlor = Parlor::start().await;
    fill(&parlor, 200).await;
    parlor.database.keep_standings_of(1).await;
    let [ada, ben] = parlor.players(["Ada", "Ben"]);
    let mut duel = Duel::under_way(&ada.in_server(77 << 22), &ben.in_server(77 << 22)).await;
    let admin = ada.as_admin();
    let question = admin.command("scores reset", &[("game", "Simon")]).await.private();
    let reset = admin.tap(&question, "✅");
    eventually("the reset to begin", async || parlor.database.count("standings").await < 200).await;
    duel.play("12121").await.has("🏆");
    parlor.message(question.id).lacks("now empty");
    parlor.database.release_standings().await;
    admin.full_answer(reset).await.redrawn().has("is now empty");
    assert_eq!(parlor.database.count(GAME_RESULTS).await, 2);
}

#[tokio::test]
async fn erasures_share_one_rebuild_of_a_large_file_which_a_clean_stop_finishes() {
    let mut parlor = Parlor::prepare_on_sqlite().await.started().await;
    fill(&parlor, 3000).await;
    // A rebuild changes SQLite's count of schema changes.
    let database = parlor.database.clone();
    let rebuilds = async || {
        database.query("SELECT CAST(schema_version AS TEXT) FROM pragma_schema_version").await[0]
            .parse::<u32>()
            .unwrap()
    };
    let before = rebuilds().await;
    for player in parlor.players(["Zelda Quill"; 5]) {
        score_in_simon(&player, 1).await;
        forget(&player).await;
    }
    assert_eq!(rebuilds().await, before);
    parlor.stop().await;
    assert!(rebuilds().await == before + 1 && !holds(&parlor.files(), "Zelda"));
}

#[tokio::test]
async fn a_name_that_a_backup_keeps_in_the_log_is_scrubbed_once_the_reader_goes() {
    let parlor = Parlor::prepare_on_sqlite().await.started().await;
    let zelda = parlor.player("Zelda Quill");
    score_in_simon(&zelda, 1).await;
    let mut reader = parlor.database.sqlite().await;
    sqlx::raw_sql("BEGIN; SELECT * FROM members").execute(&mut reader).await.unwrap();
    forget(&zelda).await;
    assert!(holds(&parlor.files(), "Zelda"));
    drop(reader);
    eventually("the scrub", async || !holds(&parlor.files(), "Zelda")).await;
}

#[tokio::test]
async fn idle_connections_to_the_health_port_use_up_no_descriptors() {
    let mut parlor = Parlor::prepare().await;
    parlor.settings.push(("PARLOR_HTTP", "127.0.0.1:0".into()));
    parlor.restart_under("ulimit -n 128").await;
    let address = parlor.bot().address("serving").await;
    let mut idle = Vec::new();
    for _ in 0..300 {
        idle.push(TcpStream::connect(address.trim_start_matches("http://")).await.unwrap());
    }
    assert_eq!(http_get(&format!("{address}/healthz")).await.0, 200);
    score_in_simon(&parlor.player("Ada"), 2).await.has("Score: **2**");
}
