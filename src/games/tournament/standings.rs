//! Adds each game and bye to its players' totals, and ranks the players by those.

use super::state::{End, Pairing, Phase, Plan, Tournament};
use crate::engine::{Ending, Outcome, Seat};
use crate::games::podium::{self, Ranked};
use crate::text::Text;
use crate::time::Timestamp;

/// A win is a title only if at least this many have played a full game.
pub const PLAYERS_MIN: usize = 4;

#[derive(Clone, Copy, PartialEq)]
pub enum NoTitle {
    Unfinished,
    TooFewPlayed,
    RemovedRival,
}

/// The greater ranks higher.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Tally {
    pub points: u32,
    /// Sonneborn–Berger, in quarters. An arena has none.
    pub tie_break: u32,
}

/// `side` is one of the game's own two seats. A void game has no outcome.
fn outcome_for(side: Seat, ending: Ending) -> Option<Outcome> {
    Some(match ending {
        Ending::Won(winner) | Ending::WonEarly(winner) if winner == side => Outcome::Win,
        Ending::Absent(loser) if loser != side => Outcome::Win,
        Ending::Won(_) | Ending::WonEarly(_) | Ending::Absent(_) => Outcome::Loss,
        Ending::Drawn => Outcome::Draw,
        Ending::Void | Ending::Scored(_) => return None,
    })
}

fn points(outcome: Outcome) -> u32 {
    match outcome {
        Outcome::Win => 2,
        Outcome::Draw => 1,
        Outcome::Loss => 0,
    }
}

impl Tournament {
    /// Opens a game between `seats`, red first.
    pub(super) fn begin_game(&mut self, seats: [Seat; 2]) -> &mut Pairing {
        let game = Pairing { key: self.games_begun, seats, link: None, refused_since: None };
        self.games_begun = self.games_begun.saturating_add(1);
        for (seat, is_red) in seats.into_iter().zip([true, false]) {
            let Some(entrant) = self.entrants.get_mut(seat.index()) else { continue };
            entrant.colour_balance += if is_red { 1 } else { -1 };
            entrant.was_red = is_red;
            entrant.last_opponent = Some(game.opponent_of(seat));
        }
        self.open_games.push_mut(game)
    }

    /// Scores a game and returns it, unless it has been scored before.
    pub(super) fn end_game(
        &mut self,
        key: usize,
        ending: Ending,
        now: Timestamp,
    ) -> Option<Pairing> {
        let game = self.open_games.remove(self.open_games.iter().position(|game| game.key == key)?);
        for (seat, side) in game.seats.into_iter().zip([Seat::HOST, Seat::GUEST]) {
            let Some(entrant) = self.entrants.get_mut(seat.index()) else { continue };
            entrant.free_since = now;
            entrant.has_played |= matches!(ending, Ending::Won(_) | Ending::Drawn);
            match (self.plan, outcome_for(side, ending)) {
                (Plan::Arena { .. }, None) => {}
                (Plan::Arena { .. }, Some(outcome)) => {
                    entrant.points +=
                        points(outcome) * if entrant.wins_in_a_row >= 2 { 2 } else { 1 };
                    entrant.wins_in_a_row =
                        if outcome == Outcome::Win { entrant.wins_in_a_row + 1 } else { 0 };
                }
                // A Swiss game cannot be played again, so a void one is halved.
                (Plan::Swiss { .. }, outcome) => {
                    let taken = points(outcome.unwrap_or(Outcome::Draw));
                    entrant.points += taken;
                    entrant.swiss_results.push((game.opponent_of(seat), taken));
                }
            }
        }
        Some(game)
    }

    /// A bye's virtual opponent starts level with the player, loses to them, and then draws each round.
    pub(super) fn begin_swiss_round(&mut self) {
        self.round = self.round.saturating_add(1);
        for opponent in self.entrants.iter_mut().filter_map(|entrant| entrant.bye_opponent.as_mut())
        {
            *opponent += points(Outcome::Draw);
        }
    }

    pub(super) fn give_bye(&mut self, seat: Seat) {
        if let Some(entrant) = self.entrants.get_mut(seat.index()) {
            entrant.had_bye = true;
            entrant.bye_opponent = Some(entrant.points);
            entrant.points += points(Outcome::Win);
        }
    }

    /// Whether an arena player's next result counts double.
    pub(super) fn is_on_fire(&self, seat: Seat) -> bool {
        self.entrant(seat).is_some_and(|entrant| entrant.wins_in_a_row >= 2)
    }

    pub(super) fn standings(&self) -> Vec<Ranked<Tally>> {
        let points_of = |seat| self.entrant(seat).map_or(0, |entrant| entrant.points);
        let tally = |seat| {
            let entrant = self.entrant(seat)?;
            let games =
                entrant.swiss_results.iter().map(|&(opponent, taken)| taken * points_of(opponent));
            let bye = entrant.bye_opponent.map(|opponent| points(Outcome::Win) * opponent);
            Some((seat, Tally { points: entrant.points, tie_break: games.chain(bye).sum() }))
        };
        podium::rank(self.entered().filter_map(tally))
    }

    /// Who has won a title, or why nobody has.
    pub(super) fn titles(&self) -> Result<Vec<Seat>, NoTitle> {
        if !matches!(self.phase, Phase::Over(End::Finished | End::Exhausted)) {
            return Err(NoTitle::Unfinished);
        }
        // Someone who has been removed since has still played.
        if self.entrants.iter().filter(|entrant| entrant.has_played).count() < PLAYERS_MIN {
            return Err(NoTitle::TooFewPlayed);
        }
        let winners = self.standings().into_iter().filter(|place| place.rank == 1);
        let has_won_fairly =
            |&seat: &Seat| self.entrant(seat).is_some_and(|own| !own.has_removed_a_rival);
        let titles = Vec::from_iter(winners.map(|place| place.seat).filter(has_won_fairly));
        if titles.is_empty() { Err(NoTitle::RemovedRival) } else { Ok(titles) }
    }

    pub(super) fn describe(&self, Tally { points, .. }: Tally) -> Text {
        match self.plan {
            Plan::Arena { .. } => points.into(),
            Plan::Swiss { .. } => in_quarters(2 * points),
        }
    }
}

pub fn in_quarters(quarters: u32) -> Text {
    let whole = (quarters == 0 || quarters >= 4).then(|| (quarters / 4).to_string());
    (whole.unwrap_or_default() + ["", "¼", "½", "¾"][quarters as usize % 4]).into()
}
