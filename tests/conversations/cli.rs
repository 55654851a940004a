//! The commands other than `run`.

use std::collections::BTreeSet;

use tokio::io::AsyncWriteExt;

use crate::support::plays::{Duel, score_in_simon};
use crate::support::*;

async fn solve(arguments: &[&str], input: impl Into<Vec<u8>>) -> (Option<i32>, String) {
    let folder = tempfile::tempdir().unwrap();
    let mut solver = Process::spawn(binary(folder.path(), arguments));
    let mut stdin = solver.input.get_mut().0.take().unwrap();
    let input = input.into();
    tokio::spawn(async move { stdin.write_all(&input).await });
    solver.child.wait().await.unwrap();
    let ended = solver.ended().await;
    (ended.code, ended.output)
}

#[tokio::test]
async fn solve_names_each_bad_line_and_scores_the_rest() {
    let (code, output) = solve(
        &["solve"],
        "\u{feff}4\r\n\r\n448\n1111111\n1212121\n 4455 \n".to_owned()
            + &"4".repeat(30_000_000)
            + "\n121212",
    )
    .await;
    assert_eq!(code, Some(1));
    for line in [
        "4 -1",
        "4455 18",
        "121212 18",
        "line 3: move 3 is '8', but columns are 1 to 7",
        "line 4: move 7 is in column 1, which is full",
        "line 5: the game is over after move 7",
        "line 7: it is over 1024 bytes long, but a game has at most 42 moves",
    ] {
        assert!(output.lines().any(|printed| printed == line), "{line}:\n{output}");
    }
}

#[tokio::test]
async fn solve_reads_utf16_and_takes_only_a_possible_score_for_one() {
    let input: Vec<u8> =
        "\u{feff}4455 18\r\n44 53\r\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
    let (code, output) = solve(&["solve"], input).await;
    assert!(
        code == Some(1) && output.contains("4455 18\n") && output.contains("line 2: move 3 is ' '"),
        "{output}"
    );
}

#[tokio::test]
async fn a_daily_backup_keeps_the_last_seven_and_touches_nothing_else() {
    let mut parlor = Parlor::prepare_on_sqlite().await;
    let folder = parlor.folder.path().join("copies");
    let others = [
        "notes.txt",
        "other-daily-2026-01-01.db",
        "parlor-2026-01-01.db",
        "parlor-daily-2026-01-01.db.gz",
        "parlor-daily-2030-01-01.db",
    ];
    let daily = |day| format!("parlor-daily-2026-12-{day}.db");
    std::fs::create_dir(&folder).unwrap();
    for name in (10..20)
        .map(daily)
        .chain([daily(20) + ".partial", daily(25) + ".partial"])
        .chain(others.map(String::from))
    {
        std::fs::write(folder.join(name), "old").unwrap();
    }
    parlor.settings.push(("PARLOR_BACKUP_DIR", "copies".into()));
    parlor.restart().await;
    parlor.bot().logged(&daily(25)).await;
    score_in_simon(&parlor.player("Ada"), 3).await;
    parlor.pass(DAY).await;
    parlor.bot().logged(&daily(26)).await;

    let left: BTreeSet<String> = std::fs::read_dir(&folder)
        .unwrap()
        .map(|file| file.unwrap().file_name().into_string().unwrap())
        .collect();
    assert_eq!(left, (15..20).chain(25..27).map(daily).chain(others.map(String::from)).collect());
    for (day, results) in [(25, 0), (26, 1)] {
        assert_eq!(Database::Sqlite(folder.join(daily(day))).count(GAME_RESULTS).await, results);
    }
}

#[tokio::test]
#[ignore = "needs ../shared/connect4"]
async fn solve_scores_the_published_positions() {
    for set in ["end-easy", "middle-easy", "begin-easy", "middle-medium", "begin-medium"] {
        let known = shared_file(&format!("connect4/{set}.txt"));
        let moves: String =
            known.lines().map(|line| format!("{}\n", line.split(' ').next().unwrap())).collect();
        let (code, output) = solve(&["solve", "--no-book"], moves).await;
        assert!(
            code == Some(0) && known.lines().count() == 1000 && output.lines().eq(known.lines()),
            "{set}"
        );
    }
}

#[tokio::test]
async fn a_backup_of_a_running_bot_can_be_restored_and_played_on() {
    let mut parlor = Parlor::prepare_on_sqlite().await;
    assert!(parlor.spawn(&["backup", "early.db"]).failure().await.contains("no database at"));
    parlor.restart().await;
    let [ada, ben] = parlor.players(["Ada", "Ben"]);
    score_in_simon(&ada, 3).await;
    let mut duel = Duel::under_way(&ada, &ben).await;
    parlor.spawn(&["backup", "Ada's copy.db"]).success().await;
    assert!(
        parlor.spawn(&["backup", "Ada's copy.db"]).failure().await.contains("never overwrites")
    );
    score_in_simon(&ben, 1).await;

    // The steps in docs/operating.md.
    parlor.kill().await;
    let folder = parlor.folder.path();
    for file in ["parlor.db", "parlor.db-wal", "parlor.db-shm"] {
        std::fs::remove_file(folder.join(file)).unwrap();
    }
    std::fs::copy(folder.join("Ada's copy.db"), folder.join("parlor.db")).unwrap();
    parlor.restart().await;
    duel.play("12121").await.has("🏆");
    ada.leaderboard("Simon").await.has("Ada · **3**").lacks("Ben");
}

#[tokio::test]
async fn health_follows_the_gateway_and_metrics_count_presses() {
    let mut parlor = Parlor::prepare().await;
    assert!(parlor.spawn(&["health"]).failure().await.contains("PARLOR_HTTP is not set"));
    parlor.settings.push(("PARLOR_HTTP", "127.0.0.1:0".into()));
    parlor.restart().await;
    let address = parlor.bot().address("serving").await;
    parlor.settings.push(("PARLOR_HTTP", address.clone()));
    assert_eq!(parlor.spawn(&["health"]).success().await, "gateway: ok, database: ok\n");

    score_in_simon(&parlor.player("Ada"), 1).await;
    eventually("the count", async || {
        http_get(&format!("{address}/metrics"))
            .await
            .1
            .contains("parlor_interactions_total{outcome=\"done\"} 3")
    })
    .await;

    parlor.sandbox.with(|world| {
        world.gateway.down = true;
        world.gateway.disturb(parlor::sandbox::Disturbance::Cut);
    });
    parlor.bot().logged("reconnecting").await;
    assert!(parlor.spawn(&["health"]).failure().await.contains("gateway: down"));
    parlor.stop().await;
    assert!(parlor.spawn(&["health"]).failure().await.contains("nothing answers"));
}

#[tokio::test]
async fn the_demo_touches_nothing_real_and_refuses_other_sites() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join(".env"), "not even readable").unwrap();
    let mut command = binary(folder.path(), &["demo"]);
    command.env("DATABASE_URL", "sqlite://real.db").env("TMPDIR", folder.path());
    let demo = Process::spawn(command);
    let address = demo.address("Open").await;
    assert!(http_get(&address).await.1.contains("<title>parlor demo</title>"));

    let client = reqwest::Client::builder().no_proxy().build().unwrap();
    for (header, value) in [
        ("host", "example.org"),
        ("origin", "http://example.org"),
        ("origin", "http://127.0.0.1:1"),
        ("origin", "null"),
    ] {
        assert_eq!(
            client
                .get(format!("{address}/live"))
                .header(header, value)
                .send()
                .await
                .unwrap()
                .status(),
            403
        );
    }
    let port = address.rsplit(':').next().unwrap();
    let clash = Process::spawn(binary(folder.path(), &["demo", "--port", port])).failure().await;
    assert!(clash.contains(port) && clash.contains("--port"), "{clash}");

    assert_eq!(demo.terminate().await.code, Some(0));
    assert_eq!(std::fs::read_dir(folder.path()).unwrap().count(), 1);
}
