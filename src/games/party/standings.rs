//! Who leads a party, and the awards that give the rest something to play for.

use super::state::{End, Guest, Party, Phase, ROUNDS_MIN};
use crate::engine::{Feat, Seat};
use crate::games::podium::{self, Ranked};

/// The last rounds, which have an award of their own.
pub const FINISH_ROUNDS: usize = 3;

fn sum(points: &[u16]) -> u32 {
    points.iter().copied().map(u32::from).sum()
}

impl Guest {
    /// The guest's right answers in a row, up to the last round.
    pub fn streak(&self) -> usize {
        self.points.iter().rev().take_while(|&&points| points > 0).count()
    }

    pub fn longest_streak(&self) -> u32 {
        self.points.split(|&points| points == 0).map(<[u16]>::len).max().unwrap_or(0) as u32
    }

    /// The last of the party's `rounds` is left out, because it scores double.
    pub fn best_round(&self, rounds: u8) -> u32 {
        let single = self.points.iter().take(rounds.saturating_sub(1).into());
        single.copied().max().unwrap_or(0).into()
    }

    pub fn finish(&self) -> u32 {
        sum(&self.points[self.points.len().saturating_sub(FINISH_ROUNDS)..])
    }
}

impl Party {
    pub(super) fn standings(&self) -> Vec<Ranked<u32>> {
        podium::rank(self.players().map(|(seat, guest)| (seat, sum(&guest.points))))
    }

    /// Nobody, unless the party has been played to an end.
    pub(super) fn winners(&self) -> Vec<Seat> {
        if !matches!(self.phase, Phase::Over(End::Finished | End::Deserted)) {
            return Vec::new();
        }
        let first = self.standings().into_iter().filter(|place| place.rank == 1 && place.score > 0);
        first.map(|place| place.seat).collect()
    }

    /// Whoever has answered in a party of at least three rounds has finished it.
    pub(super) fn feats(&self) -> Vec<(Seat, Feat)> {
        if !matches!(self.phase, Phase::Over(End::Finished | End::Deserted))
            || self.played < ROUNDS_MIN
        {
            return Vec::new();
        }
        let winners = if self.counts() { self.winners() } else { Vec::new() };
        let finishers = self.players().filter(|(_, guest)| guest.has_answered);
        finishers.map(|(seat, _)| (seat, Feat::won_if(winners.contains(&seat)))).collect()
    }

    /// The parties of the evening that a seat has won, this one included.
    pub(super) fn wins(&self, seat: Seat) -> u8 {
        let earlier = self.guests.get(seat.index()).map_or(0, |guest| guest.earlier_wins);
        earlier.saturating_add(self.winners().contains(&seat).into())
    }

    /// Who does best by `measure`, apart from the winners.
    pub(super) fn award(&self, measure: impl Fn(&Guest) -> u32) -> Option<(Seat, u32)> {
        let others = self.standings().into_iter().filter(|place| place.rank > 1);
        others
            .map(|place| (place.seat, measure(&self.guests[place.seat.index()])))
            .filter(|&(_, feat)| feat > 1)
            .max_by_key(|&(_, feat)| feat)
    }
}
