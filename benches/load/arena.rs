//! What a tournament's game costs, at the start of an Arena and after thousands of games.

use parlor::sandbox::{GUILD_ID, Message, Person};
use serde_json::{Value, json};

use crate::Result;
use crate::rig::Rig;
use crate::support::numbers;

const PLAYERS: u64 = 64;
const GAMES: usize = 32;

pub async fn run() -> Result<()> {
    for played in [0, 6400] {
        let (mut rig, host) = (Rig::parlor().await?, Person::new(1, "Ada"));
        let options = [("minutes", "120"), ("clock", "1 day")];
        let (lobby, _) = rig.command(&host, "tournament", &options).await?;
        for player in 1..=PLAYERS {
            rig.press(&Person::new(player, "Ada"), &lobby, 0).await?;
        }
        rig.stop().await?;
        rig.load(&history(played)).await;
        rig.start().await?;
        rig.press(&host, &lobby, 2).await?;

        // Each game that ends is followed by a new one, so this covers all that a game costs.
        let first_boards = boards(&rig, GAMES).await;
        let (cpu, written) = (rig.cpu()?, rig.bytes_written()?);
        for mut board in first_boards {
            let players: Vec<u64> = board.pings.iter().filter_map(|id| id.parse().ok()).collect();
            for side in [0, 1, 0, 1, 0, 1, 0] {
                board = rig.press(&Person::new(players[side], "Ada"), &board, side).await?.0;
            }
        }
        boards(&rig, 2 * GAMES).await;
        println!(
            "a game of an Arena that has played {played}: {:.1?} of CPU, {} kB written",
            (rig.cpu()? - cpu) / GAMES as u32,
            (rig.bytes_written()? - written) / 1000 / GAMES as u64
        );
    }
    Ok(())
}

/// Waits until the bot has posted `count` boards.
async fn boards(rig: &Rig, count: usize) -> Vec<Message> {
    let posted = rig.sandbox.until(|world| {
        let boards = || world.messages.values().filter(|message| message.pings.len() == 2);
        (boards().count() >= count).then(|| boards().cloned().collect())
    });
    posted.await
}

/// Gives the lobby a past of drawn games, as format 1 listed them, and their players the results.
fn history(games: u64) -> String {
    let game = |number: u64| {
        let (red, distance) = (number % PLAYERS, 1 + number / PLAYERS % (PLAYERS - 1));
        json!({ "seats": [red, (red + distance) % PLAYERS], "end": ["drawn", 1_700_000_000_000 + number] })
    };
    let tournament = json!({
        "plan": { "arena": { "minutes": 120 } }, "clock": "day", "phase": "lobby", "due": null,
        "entrants": vec!["active"; PLAYERS as usize], "games": (0..games).map(game).collect::<Value>(),
        "byes": [], "round": 0, "paired_at": 0,
    });
    format!(
        "UPDATE matches SET format = 1, state = json_set(state, '$.game', json('{tournament}'));
         {} INSERT INTO results (scope_id, leaderboard, match_id, user_id, recorded_at, outcome, opponent_id)
         SELECT {GUILD_ID}, 'connect_four', n, n % {PLAYERS} + 1, unixepoch() * 1000, 'draw', n / {PLAYERS} % {PLAYERS} + 1
         FROM numbers WHERE {games} > 0; DELETE FROM identifies",
        numbers(2 * games)
    )
}
