//! Asks the bundled SQLite how it would run every statement in `src/store`.

use std::path::Path;

use sqlx::AssertSqlSafe;

use crate::store::sql;
use crate::store::testing::Scratch;

/// Tables that grow with a leaderboard or with the games played, under each name that they go by.
const LARGE: [&str; 16] = [
    "days_played",
    "earlier",
    "reminders",
    "outbox",
    "matches",
    "m",
    "seats",
    "boards",
    "b",
    "match_scopes",
    "results",
    "r",
    "standings",
    "s",
    "members",
    "preferences",
];
/// An index that is entered by one of these finds one match's rows, or one player's.
const NARROW: [&str; 8] = [
    "topic_id=?",
    "task_key=?",
    "rowid=?",
    "match_id=?",
    "user_id=?",
    "opponent_id=?",
    "origin=?",
    "(id=?",
];

/// Statements that must walk a range, and why they hold nobody up.
const WALKS: [(&str, &str); 12] = [
    (
        "SELECT COUNT(*) AS played",
        "at most four weeks of one server's players, on a reader's connection",
    ),
    (
        "SELECT COUNT(DISTINCT user_id) AS players",
        "a week of one server's players, on a reader's connection",
    ),
    ("SELECT total,", "a day of one server's players, on a reader's connection"),
    ("SELECT COUNT(is_right)", "a day of one server's players, on a reader's connection"),
    (
        "SELECT id FROM matches WHERE slot IS NOT NULL",
        "only after a restore, before the bot connects",
    ),
    (
        "SELECT id FROM matches WHERE wake_at IS NOT NULL",
        "only after a restore, before the bot connects",
    ),
    (
        "SELECT results.* FROM results WHERE user_id >",
        "one step of filling Overall, before the bot connects",
    ),
    ("SELECT r.user_id, r.tries", "three days of one server's solves, on a reader's connection"),
    ("SELECT user_id AS alive", "only at a change of zone, on a reader's connection"),
    ("UPDATE outbox SET due_at = due_at -", "only when the host's clock is put back"),
    ("UPDATE matches SET wake_at = wake_at -", "only when the host's clock is put back"),
    ("UPDATE matches SET redraw_at = redraw_at -", "only when the host's clock is put back"),
];

/// Every string in the store's own files that begins as a statement does.
fn statements() -> Vec<String> {
    let code = source_in(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src/store"));
    let verbs = ["SELECT ", "INSERT ", "UPDATE ", "DELETE ", "WITH "];
    let is_statement = |text: &&str| verbs.iter().any(|verb| text.starts_with(verb));
    let statements = code.split('"').filter(is_statement);
    statements
        .filter(|text| !text.contains("pg_advisory") && !text.contains("{table}"))
        .map(with_two_rows)
        .collect()
}

/// The code at `path`, less the tests, `db`, which knows none of parlor's tables, and `usage.rs`, which the
/// bot never runs.
fn source_in(path: &Path) -> String {
    match std::fs::read_dir(path) {
        _ if ["db", "tests", "testing.rs", "usage.rs"].iter().any(|name| path.ends_with(name)) => {
            String::new()
        }
        Ok(folder) => folder.map(|entry| source_in(&entry.unwrap().path())).collect(),
        Err(_) => std::fs::read_to_string(path).unwrap(),
    }
}

fn with_two_rows(statement: &str) -> String {
    let columns = statement.split("AS (VALUES").next().unwrap().matches(',').count() + 1;
    let row = format!("({})", vec!["?"; columns].join(", "));
    statement.replace("{rows}", &format!("{row}, {row}"))
}

/// The steps of a plan whose cost grows with a large table.
fn growing(statement: &str, plan: &[String]) -> Vec<String> {
    // A range that is read in the index's own order stops at its limit.
    let stops_early = statement.contains(" LIMIT ");
    let grows = |(index, step): &(usize, &String)| {
        let words: Vec<&str> = step.split(' ').collect();
        let is_sorted_afterwards =
            plan.get(index + 1).is_some_and(|next| next.contains("TEMP B-TREE"));
        match words[..] {
            ["SCAN", table, ..] => LARGE.contains(&table),
            ["SEARCH", table, ..] if LARGE.contains(&table) => {
                !NARROW.iter().any(|key| step.contains(key))
                    && (!stops_early || is_sorted_afterwards || is_filtered(statement, step))
            }
            _ => step.contains("AUTOMATIC"),
        }
    };
    plan.iter().enumerate().filter(grows).map(|(_, step)| step.clone()).collect()
}

/// Whether it wants one player's rows, but looks for them among everyone's.
fn is_filtered(statement: &str, step: &str) -> bool {
    ["user_id = $", "opponent_id = $"].iter().any(|wish| statement.contains(wish))
        && step.contains("scope_id=?")
}

#[tokio::test]
async fn no_statement_scans_what_grows_with_a_leaderboard() {
    let scratch = Scratch::sqlite();
    let store = scratch.open().await;
    let faults = async |statement: &str| {
        let explain = sql(AssertSqlSafe(format!("EXPLAIN QUERY PLAN {statement}")));
        growing(statement, &explain.column(&mut store.db.scan(), "detail").await.unwrap())
    };
    for slow in [
        "SELECT * FROM results WHERE day = $1",
        "DELETE FROM standings WHERE scope_id = $1 AND leaderboard = $2",
        "SELECT * FROM standings WHERE scope_id = $1 ORDER BY wins LIMIT 10",
    ] {
        assert!(!faults(slow).await.is_empty(), "{slow}");
    }

    let statements = statements();
    assert!(statements.len() > 60);
    let mut found = Vec::new();
    for statement in
        statements.iter().filter(|text| !WALKS.iter().any(|(start, _)| text.starts_with(start)))
    {
        found.extend(
            faults(statement).await.into_iter().map(|step| format!("{step}\n  in {statement}")),
        );
    }
    assert!(found.is_empty(), "{}", found.join("\n"));
}
