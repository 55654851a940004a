//! Who plays whom next. Both formats take the pairs whose scores differ least, and leave ties to chance.
//!
//! FIDE forbids a third game in a row with one colour. Here that only costs, since a small field
//! would otherwise have to wait, or its leaders would miss each other.

use std::time::Duration;

use rand::seq::SliceRandom;

use super::matching;
use super::state::{Entrant, Tournament};
use crate::engine::{Dice, Seat};
use crate::time::Timestamp;

/// How long an arena waits before it pairs a player again, so that they can look at their last board.
pub const BREATHER: Duration = Duration::from_secs(3);
/// How long two who have just met wait for anyone else to come free.
pub const PATIENCE: Duration = Duration::from_secs(60);
/// In a Swiss, the cost of keeping a leader from the other leaders. It outweighs all other costs.
const LEADER_APART: i32 = 1_000_000;

/// What it costs to pair two players: little if their scores are close and they are due opposite colours.
fn cost(one: &Entrant, other: &Entrant) -> i32 {
    let [own, others] = [one, other].map(|player| player.colour_balance);
    let clash = if own.signum() == others.signum() { own.abs().min(others.abs()) } else { 0 };
    let gap = one.points.abs_diff(other.points).min(150).cast_signed();
    4 * gap.pow(2) + if clash < 2 { clash } else { 50 * clash.min(100) }
}

/// The most rounds that a Swiss of so many can play, with no pair and no bye twice.
pub fn rounds_max(players: usize) -> u8 {
    (players.next_multiple_of(2) - 1).try_into().unwrap_or(u8::MAX)
}

impl Tournament {
    /// The players who wait for a game, in a random order.
    fn free_players(&self, dice: &mut Dice) -> Vec<(Seat, Entrant)> {
        let free = self.active().filter(|&seat| self.open_game_of(seat).is_none());
        let mut free =
            Vec::from_iter(free.filter_map(|seat| Some((seat, self.entrant(seat)?.clone()))));
        free.shuffle(dice);
        free
    }

    /// Red goes to whoever has had it less, or else less recently, or else to the first.
    fn begin(&mut self, mut pair: [&(Seat, Entrant); 2]) {
        pair.sort_by_key(|(_, player)| (player.colour_balance, player.was_red));
        self.begin_game(pair.map(|&(seat, _)| seat));
    }

    /// Returns false, and pairs nobody, if some would have to meet again or have a second bye.
    pub(super) fn pair_swiss(&mut self, later_rounds: u8, dice: &mut Dice) -> bool {
        let players = self.free_players(dice);
        let top = players.iter().map(|(_, player)| player.points).max();
        let leads = |player: &Entrant| Some(player.points) == top;
        // With an odd number, whoever is paired with the one past the end has the bye.
        let mut by_seat = Vec::from_iter(0..players.len().next_multiple_of(2));
        by_seat.sort_by_key(|&number| players.get(number).map(|(seat, _)| *seat));
        let pairs = matching::swiss_round(&by_seat, later_rounds.into(), |one, other| {
            let (_, one) = &players[one];
            let Some((seat, other)) = players.get(other) else {
                let cost =
                    5000 * one.points.min(100).cast_signed() + LEADER_APART * i32::from(leads(one));
                return (!one.had_bye).then_some(cost);
            };
            let have_met = one.swiss_results.iter().any(|(met, _)| met == seat);
            (!have_met)
                .then(|| cost(one, other) + LEADER_APART * i32::from(leads(one) != leads(other)))
        });
        let (Some(pairs), 2..) = (pairs, players.len()) else { return false };

        self.begin_swiss_round();
        for (one, other) in pairs {
            match players.get(other) {
                Some(other) => self.begin([&players[one], other]),
                None => self.give_bye(players[one].0),
            }
        }
        true
    }

    /// Pairs the players who can be paired, and returns when to try again for the rest.
    pub(super) fn pair_arena(&mut self, now: Timestamp, dice: &mut Dice) -> Option<Timestamp> {
        let (mut players, is_duel) = (self.free_players(dice), self.active().count() == 2);
        let waits = players.iter().flat_map(|(seat, player)| {
            [BREATHER, PATIENCE].map(|wait| (*seat, player.free_since + wait))
        });
        let waits: Vec<(Seat, Timestamp)> = waits.filter(|&(_, until)| until > now).collect();
        players.retain(|(_, player)| player.free_since + BREATHER <= now);

        let waited = |player: &Entrant| now.since(player.free_since).min(PATIENCE).as_secs() as i32;
        let pairs = matching::cheapest(players.len(), |one, other| {
            let ((one_seat, one), (other_seat, other)) = (&players[one], &players[other]);
            let have_just_met =
                one.last_opponent == Some(*other_seat) || other.last_opponent == Some(*one_seat);
            let is_patient = |player: &Entrant| player.free_since + PATIENCE > now;
            // Of an odd number, it is not the same player who is left out each time.
            let cost = cost(one, other) + 1000 * (120 - waited(one) - waited(other));
            if !have_just_met {
                return Some(cost);
            }
            (is_duel || !(is_patient(one) || is_patient(other))).then_some(cost + 1_000_000)
        });
        for (one, other) in pairs {
            self.begin([&players[one], &players[other]]);
        }
        let waiting = waits.into_iter().filter(|&(seat, _)| self.open_game_of(seat).is_none());
        waiting.map(|(_, until)| until).min()
    }
}
