//! A large installation, and one a tenth of its size.

use parlor::sandbox::{CHANNEL_ID, GUILD_ID, Person};

use crate::rig::{Rig, text};
use crate::support::numbers;
use crate::times::Times;
use crate::{Result, moves};

/// Ids and times are as long as real ones, since SQLite stores a small number in fewer bytes.
pub const IDS: u64 = 500_000_000_000_000_000;
const TIMES: u64 = 1_700_000_000_000;

pub async fn run(new_rig: impl AsyncFn() -> Result<Rig>) -> Result<()> {
    for players in [10_000, 100_000] {
        let mut rig = new_rig().await?;
        moves::open_tables(&rig, 1, 1).await?;
        rig.stop().await?;
        // The last identify is forgotten, or a quick restart would wait out Discord's 5 s gap.
        rig.load(&format!("{}; {}; DELETE FROM identifies", matches(players), scores(players)))
            .await;
        println!(
            "{} matches and results, {players} players: ready in {:.0?}",
            players * 10,
            rig.start().await?
        );
        moves::steady(&rig, &format!("parlor, {players} games open")).await?;
        leaderboard(&rig, players).await?;
    }
    Ok(())
}

/// Copies the one real match until there are `players` open ones and nine times as many finished.
fn matches(players: u64) -> String {
    let each_match = numbers(players * 10);
    format!(
        "{each_match} INSERT INTO matches (id, scope_id, origin, shard_key, game, format, state, version, clock_version, recent, wake_at)
            SELECT {IDS} + n, scope_id, CAST({IDS} + n AS TEXT), shard_key, game, format, state, 1, 1, '',
                CASE WHEN n % 10 = 0 THEN wake_at + 86400000 + n END
            FROM numbers, (SELECT * FROM matches LIMIT 1) AS model;
         {each_match} INSERT INTO seats
            SELECT {IDS} + n, seat, {IDS} + (n + seat) % {players} + 1, CASE WHEN n % 10 = 0 THEN 'playing' ELSE 'over' END
            FROM numbers, (SELECT 0 AS seat UNION SELECT 1) AS both_seats;
         {each_match} INSERT INTO boards (match_id, audience, channel_id, message_id, language, drawn_version)
            SELECT {IDS} + n, -1, {CHANNEL_ID}, {IDS} + n, 'en-US', 1 FROM numbers"
    )
}

/// Puts `players` on Simon's leaderboard, with ten results each.
pub fn scores(players: u64) -> String {
    let (each_player, each_match) = (numbers(players), numbers(players * 10));
    format!(
        "{each_match} INSERT INTO results (scope_id, leaderboard, match_id, user_id, recorded_at, points, hints, millis)
            SELECT {GUILD_ID}, 'simon', {IDS} + n, {IDS} + n % {players} + 1, {TIMES} + n, n % 30 + 1, 0, 0 FROM numbers;
         {each_player} INSERT INTO members SELECT {IDS} + n, {GUILD_ID}, 'Player ' || n FROM numbers;
         {each_player} INSERT INTO standings
            SELECT {IDS} + n, {GUILD_ID}, 'simon', 'all', -(30 - n * 29 / {players}) << 42, {TIMES} + n,
                30 - n * 29 / {players}, 0, 0, 0, 0, 0, 1500, 350, 0.06, 0, 0, 0, 0, NULL, 0, 0 FROM numbers"
    )
}

/// Pages from the first to the last, asked for by the player whose rank is slowest to count.
async fn leaderboard(rig: &Rig, players: u64) -> Result<()> {
    let last = Person::new(IDS + players, "Last");
    let (board, _) = rig.command(&last, "leaderboard", &[("game", "Simon")]).await?;
    let mut times = Times::default();
    for page in (0..=100).map(|percent| (players / 10 - 1) * percent / 100) {
        let id = format!(r#"1:-:{{"page_in":["en-US","simon","all_time",{page}]}}"#);
        let (shown, time) = rig.ask(|world| world.press(&last, &board, &id)).await?;
        assert!(
            text(&shown).contains(&format!("`{}.`", page * 10 + 1))
                && text(&shown).contains(&format!("#{players}"))
        );
        times.0.push(time);
    }
    println!("  a leaderboard page with the last player's rank: {times}");
    for command in ["leaderboard", "stats"] {
        let mut times = Times::default();
        for _ in 0..100 {
            times.0.push(rig.command(&last, command, &[]).await?.1);
        }
        println!("  /{command}: {times}");
    }
    Ok(())
}
