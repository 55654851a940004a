//! Reads a tournament that was stored in format 1, which listed every game in place of totals.

use serde::Deserialize;
use serde_json::{Value, json};

use super::state::{Entrant, Presence, Tournament};
use crate::engine::{Ending, Seat};
use crate::time::Timestamp;

#[derive(Deserialize)]
struct Lists {
    entrants: Vec<Presence>,
    games: Vec<ListedGame>,
    byes: Vec<Seat>,
}

#[derive(Deserialize)]
struct ListedGame {
    seats: [Seat; 2],
    end: Option<(Ending, Timestamp)>,
    link: Option<String>,
}

/// Plays the listed games through again, to reach the totals.
pub fn upgrade(mut state: Value) -> serde_json::Result<Value> {
    let Lists { entrants, games, byes } = Lists::deserialize(&state)?;
    if let Some(fields) = state.as_object_mut() {
        fields.insert(
            "entrants".into(),
            json!(Vec::from_iter(entrants.into_iter().map(Entrant::new))),
        );
        fields.insert("open_games".into(), json!([]));
        fields.insert("games_begun".into(), json!(0));
    }
    let mut tournament = Tournament::deserialize(state)?;
    for (key, ListedGame { seats, end, link }) in games.into_iter().enumerate() {
        tournament.begin_game(seats).link = link;
        if let Some((ending, at)) = end {
            tournament.end_game(key, ending, at);
        }
    }
    for seat in byes {
        tournament.give_bye(seat);
        // Format 1 did not keep a bye's round, and counted it as nothing in the tie-break.
        if let Some(entrant) = tournament.entrants.get_mut(seat.index()) {
            entrant.bye_opponent = None;
        }
    }
    serde_json::to_value(tournament)
}
