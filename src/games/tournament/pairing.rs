//! Who plays whom next. Both formats take the matching in which scores differ least.

use std::time::Duration;

use mwmatching::{Matching, SENTINEL};

use super::state::{Entrant, Tournament};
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

/// What it costs to pair two players, unless their colours forbid it.
fn cost(one: &Entrant, other: &Entrant) -> Option<i32> {
    let [own, others] = [one, other].map(|player| player.colour_balance);
    let clash = if own.signum() == others.signum() { own.abs().min(others.abs()) } else { 0 };
    let gap = one.points.abs_diff(other.points).min(500).cast_signed();
    (clash < IMBALANCE_MAX).then(|| 4 * gap.pow(2) + clash)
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
    fn free_players(&self) -> Vec<(Seat, Entrant)> {
        let free = self.active().filter(|&seat| self.open_game_of(seat).is_none());
        free.filter_map(|seat| Some((seat, self.entrant(seat)?.clone()))).collect()
    }

    /// Red goes to whoever has had it less, or else less recently.
    fn begin(&mut self, mut pair: [&(Seat, Entrant); 2], now: Timestamp) {
        pair.sort_by_key(|(_, player)| (player.colour_balance, player.was_red));
        self.begin_game(pair.map(|&(seat, _)| seat));
        self.paired_at = now;
    }

    /// Returns false, and pairs nobody, if some would have to meet again or have a second bye.
    pub(super) fn pair_swiss(&mut self, now: Timestamp) -> bool {
        let players = self.free_players();
        // With an odd number, whoever is paired with the one past the end has the bye.
        let count = players.len().next_multiple_of(2);
        let pairs = best_pairs(count, |one, other| match (&players[one], players.get(other)) {
            ((_, one), Some((seat, _))) if one.swiss_results.iter().any(|(met, _)| met == seat) => {
                None
            }
            ((_, one), Some((_, other))) => cost(one, other),
            ((_, one), None) => {
                (!one.had_bye).then_some(10_000 * one.points.min(100).cast_signed())
            }
        });
        if players.len() < 2 || 2 * pairs.len() < count {
            return false;
        }
        for (one, other) in pairs {
            match players.get(other) {
                Some(other) => self.begin([&players[one], other], now),
                None => self.give_bye(players[one].0),
            }
        }
        true
    }

    /// Pairs the players who can be paired, and returns when to try again for the rest.
    pub(super) fn pair_arena(&mut self, now: Timestamp) -> Option<Timestamp> {
        let (mut players, is_duel) = (self.free_players(), self.active().count() == 2);
        let waits = players.iter().flat_map(|(seat, player)| {
            [BREATHER, PATIENCE].map(|wait| (*seat, player.free_since + wait))
        });
        let waits: Vec<(Seat, Timestamp)> = waits.filter(|&(_, until)| until > now).collect();
        players.retain(|(_, player)| player.free_since + BREATHER <= now);

        let waited = |player: &Entrant| now.since(player.free_since).min(PATIENCE).as_secs() as i32;
        let pairs = best_pairs(players.len(), |one, other| {
            let ((one_seat, one), (other_seat, other)) = (&players[one], &players[other]);
            let have_just_met =
                one.last_opponent == Some(*other_seat) || other.last_opponent == Some(*one_seat);
            let is_patient = |player: &Entrant| player.free_since + PATIENCE > now;
            // Of an odd number, it is not the same player who is left out each time.
            let cost = cost(one, other)?.min(100_000) + 1000 * (120 - waited(one) - waited(other));
            if !have_just_met {
                return Some(cost);
            }
            (is_duel || !(is_patient(one) || is_patient(other))).then_some(cost + 1_000_000)
        });
        for (one, other) in pairs {
            self.begin([&players[one], &players[other]], now);
        }
        let waiting = waits.into_iter().filter(|&(seat, _)| self.open_game_of(seat).is_none());
        waiting.map(|(_, until)| until).min()
    }
}
