//! Three years of play in ten servers, by 100,000 people, as SQL for either database.
//!
//! Three veterans have solved both puzzles every day in all ten servers. In the first they have also played
//! each other, Simon and the computer every day. Everyone else has played four times in one server, the last
//! of them this week, so that 10,000 are ahead of a veteran there.

use jiff::ToSpan;
use jiff::civil::date;
use parlor::sandbox::{CHANNEL_ID, GUILD_ID};

use crate::Result;
use crate::large::IDS;
use crate::support::{START, numbers};

pub const VETERANS: [(u64, &str); 3] = [(IDS - 3, "Ada"), (IDS - 2, "Ben"), (IDS - 1, "Cleo")];
const PLAYERS: u64 = 100_000;
const DAYS: u64 = 3 * 365;
const DAY_MILLIS: u64 = 86_400_000;
/// The tour's date, which is a Friday.
const TODAY: u64 = START / DAY_MILLIS;
/// Ids hold a time, counted from this day.
const ID_EPOCH_DAY: u64 = 16_436;

/// It copies the state of the one finished game of Connect Four that the database must hold.
pub fn script() -> Result<String> {
    Ok([calendar()?, plays(), matches(), results(), standings()].join(";\n")
        + "; DROP TABLE plays; DROP TABLE days")
}

/// Each day, with the names of its periods.
fn calendar() -> Result<String> {
    let mut rows = Vec::new();
    for day in TODAY - DAYS - 1..=TODAY {
        let today = date(1970, 1, 1).checked_add((day as i64).days())?;
        let monday = today.checked_sub(today.weekday().to_monday_zero_offset().days())?;
        let periods = ["all".into(), format!("m{}", today.first_of_month()), format!("w{monday}")];
        rows.extend(periods.map(|period| format!("({day}, '{period}')")));
    }
    Ok(format!(
        "CREATE TABLE days (day BIGINT, period TEXT, PRIMARY KEY (day, period));
         INSERT INTO days VALUES {}",
        rows.join(", ")
    ))
}

/// A row for each player of each match, and for each scope in which it counts.
fn plays() -> String {
    let id = |day: &str, serial: &str| {
        format!("((({day}) - {ID_EPOCH_DAY}) * {DAY_MILLIS} << 22) + {serial}")
    };
    let (each_day, day) = (numbers(DAYS), format!("{TODAY} - 1 - n"));
    let veterans = "(SELECT 1 AS v UNION SELECT 2 UNION SELECT 3) AS veterans";
    let each_of_ten = Vec::from_iter((0..=10).map(|server| format!("SELECT {server} AS s")));
    let (servers, crowd) = (each_of_ten.join(" UNION "), numbers(PLAYERS));
    let crowd_day = format!(
        "CASE k WHEN 0 THEN {TODAY} - 1 - n % 3 ELSE {TODAY} - 7 - (n * 31 + k * 365) % {} END",
        DAYS - 7
    );
    format!(
        "CREATE TABLE plays (id BIGINT, day BIGINT, scope_id BIGINT, leaderboard TEXT, user_id BIGINT, opponent_id BIGINT, seat BIGINT, points BIGINT);
         {each_day} INSERT INTO plays SELECT {}, {day}, CASE s WHEN 10 THEN v - {IDS} ELSE {GUILD_ID} + s END, 'daily', {IDS} - v, NULL, 0, 3
            FROM numbers, {veterans}, ({servers}) AS servers, (SELECT 0 AS p UNION SELECT 1) AS puzzles;
         {each_day} INSERT INTO plays SELECT {}, {day}, {GUILD_ID}, 'connect_four', {IDS} - 1 - (v + seat) % 3, {IDS} - 1 - (v + 1 - seat) % 3, seat, 1
            FROM numbers, {veterans}, (SELECT 0 AS seat UNION SELECT 1) AS both_seats;
         {each_day} INSERT INTO plays SELECT {}, {day}, {GUILD_ID}, leaderboard, {IDS} - v, NULL, 0, 1
            FROM numbers, {veterans}, (SELECT 0 AS g, 'simon' AS leaderboard UNION SELECT 1, 'computer_easy') AS games;
         {crowd} INSERT INTO plays SELECT {}, {crowd_day}, {GUILD_ID} + n % 10,
                CASE WHEN k = 0 AND n % 330 < 10 THEN 'daily' WHEN (n / 10 + k) % 3 = 0 THEN 'simon' WHEN (n / 10 + k) % 3 = 1 THEN 'tune_sleuth' ELSE 'connect_four' END,
                {IDS} + n, NULL, 0, 60 + n % 97
            FROM numbers, (SELECT 0 AS k UNION SELECT 1 UNION SELECT 2 UNION SELECT 3) AS times",
        id(&day, "v * 2 + p"),
        id(&day, "10 + v"),
        id(&day, "20 + v * 2 + g"),
        id(&crowd_day, "100 + n * 4 + k"),
    )
}

fn matches() -> String {
    format!(
        "INSERT INTO matches (id, scope_id, origin, shard_key, game, format, state, version, clock_version, recent, ended_at)
            SELECT played.id, played.scope_id, CAST(played.id AS TEXT), shard_key,
                CASE leaderboard WHEN 'daily' THEN 'daily_tune' WHEN 'computer_easy' THEN game ELSE leaderboard END,
                format, state, 1, 1, '', day * {DAY_MILLIS}
            FROM (SELECT id, MIN(scope_id) AS scope_id, MIN(leaderboard) AS leaderboard, MIN(day) AS day FROM plays GROUP BY id) AS played,
                (SELECT * FROM matches LIMIT 1) AS model;
         INSERT INTO seats SELECT DISTINCT id, seat, user_id, 'over' FROM plays;
         INSERT INTO boards (match_id, audience, channel_id, message_id, language, drawn_version)
            SELECT DISTINCT id, -1, {CHANNEL_ID}, id, 'en-US', 1 FROM plays WHERE leaderboard <> 'daily';
         INSERT INTO match_scopes SELECT id, scope_id FROM plays WHERE leaderboard = 'daily' AND scope_id > 0;
         INSERT INTO members SELECT DISTINCT user_id, scope_id, 'Player ' || user_id % 1000000 FROM plays WHERE TRUE ON CONFLICT DO NOTHING"
    )
}

fn results() -> String {
    let columns = "scope_id, leaderboard, match_id, user_id, recorded_at";
    let values = format!("id, user_id, day * {DAY_MILLIS} + id % 1000000");
    format!(
        "INSERT INTO results ({columns}, day, tries) SELECT scope_id, leaderboard, {values}, day, 2 FROM plays WHERE leaderboard = 'daily';
         INSERT INTO results ({columns}, points, hints, millis) SELECT scope_id, leaderboard, {values}, points % 12 + 1, 0, 0
            FROM plays WHERE leaderboard IN ('simon', 'tune_sleuth');
         INSERT INTO results ({columns}, outcome) SELECT scope_id, leaderboard, {values}, 'win' FROM plays WHERE leaderboard = 'computer_easy';
         INSERT INTO results ({columns}, outcome, opponent_id, ordinal, counted, rating_before, rating_after, opponent_rating, opponent_deviation)
            SELECT scope_id, leaderboard, {values}, CASE seat WHEN 0 THEN 'win' ELSE 'loss' END, opponent_id, day, 1 - seat, 1500, 1490 + day % 20, 1500, 80
            FROM plays WHERE leaderboard = 'connect_four';
         INSERT INTO results ({columns}, points, hints, millis, day, tries)
            SELECT scope_id, 'overall', {values}, CASE leaderboard WHEN 'daily' THEN 3 ELSE 1 END, 0, 0, day, CASE leaderboard WHEN 'daily' THEN 2 END FROM plays"
    )
}

/// Their figures have the right size and order, and are not a recount of the results.
fn standings() -> String {
    let insert = |leaderboard: &str, sort_key: &str, figure: &str, filter: &str| {
        format!(
            "INSERT INTO standings (user_id, scope_id, leaderboard, period, sort_key, reached_at, {figure}, points, hints, millis, wins, draws, losses, rating, deviation, volatility)
             SELECT user_id, scope_id, {leaderboard}, period, {sort_key}, MAX(day * {DAY_MILLIS} + id % 1000000), SUM(points), MAX(points % 12 + 1), 0, 0, 0, 0, 0, 1500, 350, 0.06
             FROM plays JOIN days USING (day) WHERE {filter} GROUP BY 1, 2, 3, 4 ON CONFLICT DO NOTHING"
        )
    };
    [
        insert("'overall'", "-SUM(points) * 16777216", "stars", "TRUE"),
        insert(
            "leaderboard",
            "-MAX(points % 12 + 1) << 42",
            "tries",
            "leaderboard IN ('simon', 'tune_sleuth')",
        ),
        insert(
            "leaderboard",
            "-2000 - MAX(points)",
            "counted_wins",
            "leaderboard = 'connect_four'",
        ),
        insert(
            "leaderboard",
            "-SUM(points)",
            "streak_days",
            "leaderboard = 'daily' AND period = 'all'",
        ),
    ]
    .join(";\n")
}
