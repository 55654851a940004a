//! `parlor stats`.

use serde_json::{Value, json};

use crate::support::plays::{beat, score_in_simon};
use crate::support::*;

#[tokio::test]
async fn it_counts_players_and_games_while_the_bot_runs_and_changes_nothing() {
    let mut parlor = Parlor::prepare().await;
    assert!(parlor.spawn(&["stats"]).failure().await.contains("database"));
    assert!(parlor.files().is_empty());

    parlor.restart().await;
    let [ada, ben, cleo, dov] = parlor.players(["Ada", "Ben", "Cleo", "Dov"]);
    beat(&ada, &ben).await;
    parlor.pass(DAY * 10).await;
    score_in_simon(&ben, 1).await;
    parlor.pass(DAY * 2).await;
    score_in_simon(&cleo, 1).await;
    score_in_simon(&cleo, 1).await;
    cleo.challenge(&dov, &[]).await;

    let at = parlor.now().to_string();
    let json = parlor.spawn(&["stats", "--json", "--at", &at]).success().await;
    let usage: Value = serde_json::from_str(&json).unwrap();
    let period = |players, came_back, [games, four]: [u8; 2], [runs, simon]: [u8; 2]| {
        let kinds = json!({ "connect_four": { "games": games, "players": four }, "simon": { "games": runs, "players": simon } });
        json!({ "players": players, "came_back": came_back, "kinds": kinds })
    };
    assert_eq!(usage["today"], period(1, 0, [1, 1], [2, 1]));
    assert_eq!(usage["last_7_days"], period(2, 1, [1, 1], [3, 2]));
    assert_eq!(usage["last_30_days"], period(3, 1, [2, 3], [3, 2]));
    assert!(usage["servers"] == 1 && usage["database_bytes"].as_u64() > Some(100_000));

    parlor.stop().await;
    let before = parlor.files();
    let table = parlor.spawn(&["stats", "--at", &at]).success().await;
    assert!(
        Vec::from_iter(table.split_whitespace()).join(" ").contains("simon 2 / 1 3 / 2 3 / 2"),
        "{table}"
    );
    assert!(parlor.files() == before);
}
