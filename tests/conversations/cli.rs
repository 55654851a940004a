//! The commands other than `run`.

use tokio::io::AsyncWriteExt;

use crate::support::plays::{Duel, score_in_simon};
use crate::support::*;

async fn solve(arguments: &[&str], input: String) -> (Option<i32>, String) {
    let folder = tempfile::tempdir().unwrap();
    let mut solver = Process::spawn(binary(folder.path(), arguments));
    let mut stdin = solver.input.get_mut().0.take().unwrap();
    tokio::spawn(async move { stdin.write_all(input.as_bytes()).await });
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
