//! Who plays whom next. Both formats take the matching in which scores differ least.

use std::time::Duration;

use mwmatching::{Matching, SENTINEL};

use super::state::{Pairing, Tournament};
use crate::engine::Seat;
use crate::time::Timestamp;

/// How many more games anyone may have with one colour than with the other.
const IMBALANCE_MAX: i32 = 2;
/// In an arena, for a look at the last board.
pub const BREATHER: Duration = Duration::from_secs(3);
/// How long two who have just met wait for anyone else to come free.
pub const PATIENCE: Duration = Duration::from_secs(60);
/// Greater than the cost of any pair, so that every weight is positive.
const WEIGHT_MAX: i32 = 2_000_000;

struct Candidate {
    seat: Seat,
    points: i32,
    /// Their games as red, less those as yellow.
    balance: i32,
    /// Oldest first.
    opponents: Vec<Seat>,
    was_red: bool,
    free_since: Timestamp,
}

/// What it costs to pair two, unless their colours forbid it.
fn cost(one: &Candidate, other: &Candidate) -> Option<i32> {
    let clash = if one.balance.signum() == other.balance.signum() {
        one.balance.abs().min(other.balance.abs())
    } else {
        0
    };
    (clash < IMBALANCE_MAX).then(|| 4 * (one.points - other.points).abs().min(500).pow(2) + clash)
}

/// As many pairs of `0..count` as can be made, at the least cost.
fn best_pairs(count: usize, cost: impl Fn(usize, usize) -> Option<i32>) -> Vec<(usize, usize)> {
    let pairs = (0..count).flat_map(|one| (one + 1..count).map(move |other| (one, other)));
    let edges: Vec<_> = pairs
        .filter_map(|(one, other)| Some((one, other, WEIGHT_MAX - cost(one, other)?)))
        .collect();
    if edges.is_empty() {
        return Vec::new();
    }
    let mates = Matching::new(edges).max_cardinality().solve();
    mates.into_iter().enumerate().filter(|&(one, other)| other != SENTINEL && one < other).collect()
}

impl Tournament {
    fn candidates(&self) -> Vec<Candidate> {
        let candidate = |seat: Seat| {
            let last = self.games_of(seat).next_back();
            Candidate {
                seat,
                points: self.points(seat) as i32,
                balance: self
                    .games_of(seat)
                    .map(|game| if game.seats[0] == seat { 1 } else { -1 })
                    .sum(),
                opponents: self.games_of(seat).map(|game| game.opponent_of(seat)).collect(),
                was_red: last.is_some_and(|game| game.seats[0] == seat),
                free_since: last.and_then(|game| game.end).map_or(Timestamp(0), |(_, at)| at),
            }
        };
        self.active().filter(|&seat| self.open_game_of(seat).is_none()).map(candidate).collect()
    }

    /// Red goes to whoever has had it less, or else less recently.
    fn begin(&mut self, one: &Candidate, other: &Candidate, now: Timestamp) {
        let mut pair = [one, other];
        pair.sort_by_key(|player| (player.balance, player.was_red));
        self.games.push(Pairing { seats: pair.map(|player| player.seat), end: None, link: None });
        self.paired_at = now;
    }

    /// Returns false, and pairs nobody, if some would have to meet again or have a second bye.
    pub(super) fn pair_swiss(&mut self, now: Timestamp) -> bool {
        let players = self.candidates();
        // With an odd number, whoever is paired with the one past the end has the bye.
        let count = players.len().next_multiple_of(2);
        let pairs = best_pairs(count, |one, other| match (&players[one], players.get(other)) {
            (one, Some(other)) => cost(one, other).filter(|_| !one.opponents.contains(&other.seat)),
            (one, None) => (!self.byes.contains(&one.seat)).then_some(10_000 * one.points.min(100)),
        });
        if players.len() < 2 || 2 * pairs.len() < count {
            return false;
        }
        for (one, other) in pairs {
            match players.get(other) {
                Some(other) => self.begin(&players[one], other, now),
                None => self.byes.push(players[one].seat),
            }
        }
        true
    }

    /// Pairs whom it can, and returns when to try again for the rest.
    pub(super) fn pair_arena(&mut self, now: Timestamp) -> Option<Timestamp> {
        let (mut players, is_duel) = (self.candidates(), self.active().count() == 2);
        let waits = players.iter().flat_map(|player| {
            [BREATHER, PATIENCE].map(|wait| (player.seat, player.free_since + wait))
        });
        let waits: Vec<(Seat, Timestamp)> = waits.filter(|&(_, until)| until > now).collect();
        players.retain(|player| player.free_since + BREATHER <= now);

        let waited =
            |player: &Candidate| now.since(player.free_since).min(PATIENCE).as_secs() as i32;
        let pairs = best_pairs(players.len(), |one, other| {
            let (one, other) = (&players[one], &players[other]);
            let have_just_met = one.opponents.last() == Some(&other.seat)
                || other.opponents.last() == Some(&one.seat);
            let is_patient = |player: &Candidate| player.free_since + PATIENCE > now;
            // Of an odd number, it is not the same player who is left out each time.
            let cost = cost(one, other)?.min(100_000) + 1000 * (120 - waited(one) - waited(other));
            match have_just_met {
                false => Some(cost),
                true => {
                    (is_duel || !(is_patient(one) || is_patient(other))).then_some(cost + 1_000_000)
                }
            }
        });
        for (one, other) in pairs {
            self.begin(&players[one], &players[other], now);
        }
        waits
            .into_iter()
            .filter(|&(seat, _)| self.open_game_of(seat).is_none())
            .map(|(_, until)| until)
            .min()
    }
}
