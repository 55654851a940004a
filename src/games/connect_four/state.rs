//! What a game of Connect Four keeps, and what can be read from that: whose turn it is, and who won.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::board::Column;
use super::computer::Level;
use super::moves::Moves;
use super::review::Review;
use crate::engine::{Ending, Outcome, Seat, Stage};
use crate::games::shares::Shares;
use crate::time::{DAY, HOUR, MINUTE, Timestamp};

/// How long a challenge or a request for a rematch stands, at the least.
pub(super) const OFFER_TIME: Duration = MINUTE.saturating_mul(10);

/// A game that is stopped with fewer discs has ended early.
pub(super) const DISCS_MIN: usize = 8;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ConnectFour {
    pub(super) rival: Rival,
    pub(super) red: Seat,
    pub(super) moves: Moves,
    pub(super) phase: Phase,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) review: Option<Review>,
    #[serde(default, skip_serializing_if = "Coaching::is_default")]
    pub(super) coaching: Coaching,
    #[serde(default, skip_serializing_if = "Shares::is_empty")]
    pub(super) shared_in: Shares,
    /// A tournament started the game, so it has no rematch.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(super) is_paired: bool,
    /// The host's and the guest's wins in the run of rematches that led to this game. None for its first.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) earlier_wins: Option<[u32; 2]>,
}

/// Red moves first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Colour {
    Red,
    Yellow,
}

/// Who sits in the guest's seat.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Rival {
    Person(TimeControl),
    Computer(Level),
}

/// The time allowed for each move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum TimeControl {
    ThirtySeconds,
    FiveMinutes,
    Hour,
    Day,
}

/// What a button that starts a game asks for.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Launch {
    /// An open challenge.
    ConnectFour,
    Computer,
    /// A game against Perfect, as whoever is to play after these moves.
    Retry(Moves),
}

impl TimeControl {
    /// Where an open challenge with this clock waits in its channel.
    pub fn slot(self) -> String {
        format!("challenge {}", self.duration().as_secs())
    }

    pub fn duration(self) -> Duration {
        [MINUTE / 2, MINUTE * 5, HOUR, DAY][self as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Phase {
    Challenge {
        open: bool,
        made: Timestamp,
    },
    /// The challenge ended without a game: by a seat's wish, or by lapsing.
    Unplayed {
        by: Option<Seat>,
    },
    Playing {
        accepted_late: bool,
        /// Whoever asked for this game.
        #[serde(default)]
        challenger: Seat,
    },
    Finished {
        end: End,
        rematch: Rematch,
    },
}

impl Phase {
    pub const AT_ONCE: Self = Self::Playing { accepted_late: false, challenger: Seat::HOST };

    pub fn accepted(challenger: Seat, made: Timestamp, now: Timestamp) -> Self {
        Self::Playing { accepted_late: now.since(made) > MINUTE, challenger }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum End {
    Connected {
        winner: Seat,
    },
    Full,
    GaveUp {
        loser: Seat,
    },
    OutOfTime {
        loser: Seat,
    },
    /// Time ran out on a turn that could not be shown.
    Unseen,
    /// The game's tournament has ended, or its board could not be posted.
    Cancelled,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Rematch {
    Unasked,
    Asked {
        by: Seat,
        at: Timestamp,
    },
    /// Nobody took the offer up in time. Either player may ask again.
    Expired,
    Started,
    /// A tournament paired the two.
    Never,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    Accept,
    Decline,
    Computer,
    /// The number of discs on the board for which the button was drawn, and a column.
    Drop(usize, Column),
    Review,
    /// Shows the review's board after this many moves.
    Seek(i8),
    /// Shows the review's board before the first mistake that comes after this many moves.
    NextMistake(u8),
    Rules,
    /// Shows the game as an animation, in private.
    Replay,
    Share,
    /// A hint and a take-back carry the number of discs for which their buttons were drawn.
    Hint(usize),
    TakeBack(usize),
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Coaching {
    /// The player has had help, so the game stays out of their record.
    pub is_used: bool,
    /// The hint for the board as it stands.
    pub hint: Option<Hint>,
    /// The moves that came from a review, which cannot be taken back.
    pub given: usize,
    /// The game came from a review. Before format 4, only `given` said so.
    pub is_from_review: bool,
    /// The player chose their colour, so 🔁 keeps it.
    pub keeps_colour: bool,
    /// Adaptive's strength in this game.
    pub strength: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Hint {
    Wanted,
    Best(Column),
    /// The position was not solved in time. This column is only known not to lose soon.
    Unsolved(Column),
}

impl Coaching {
    pub fn is_practice(&self) -> bool {
        self.is_from_review || self.given > 0
    }

    pub fn is_default(&self) -> bool {
        *self == Self::default()
    }
}

impl ConnectFour {
    pub(super) fn new(rival: Rival, red: Seat, phase: Phase) -> Self {
        Self {
            rival,
            red,
            moves: Moves::default(),
            phase,
            review: None,
            coaching: Coaching::default(),
            shared_in: Shares::default(),
            is_paired: false,
            earlier_wins: None,
        }
    }

    pub(super) fn stage(&self) -> Stage {
        match self.phase {
            Phase::Challenge { .. } => Stage::Inviting,
            Phase::Playing { .. } => Stage::Playing,
            Phase::Unplayed { .. } | Phase::Finished { .. } => Stage::Over,
        }
    }

    /// How the game went for the player, if it was against Adaptive.
    pub(super) fn outcome_against_adaptive(&self) -> Option<Outcome> {
        self.outcome().filter(|_| self.rival == Rival::Computer(Level::Adaptive))
    }

    /// The seat that plays after `discs` moves.
    pub(super) fn mover_after(&self, discs: usize) -> Seat {
        if discs.is_multiple_of(2) { self.red } else { self.red.other() }
    }

    pub(super) fn to_move(&self) -> Seat {
        self.mover_after(self.moves.count())
    }

    /// The computer, if it owes a move.
    pub(super) fn thinker(&self) -> Option<Level> {
        match (self.phase, self.rival, self.to_move()) {
            (Phase::Playing { .. }, Rival::Computer(level), Seat::GUEST) => Some(level),
            _ => None,
        }
    }

    /// How the game went for the host; nothing if it does not count.
    pub(super) fn outcome(&self) -> Option<Outcome> {
        let Phase::Finished { end, .. } = self.phase else { return None };
        let winner = match end {
            End::Full => return Some(Outcome::Draw),
            End::Unseen | End::Cancelled => return None,
            End::Connected { winner } => winner,
            End::GaveUp { .. } | End::OutOfTime { .. } if self.moves.count() < 2 => return None,
            End::OutOfTime { .. } if matches!(self.rival, Rival::Computer(_)) => return None,
            End::GaveUp { loser } | End::OutOfTime { loser } => loser.other(),
        };
        Some(if winner == Seat::HOST { Outcome::Win } else { Outcome::Loss })
    }

    pub(super) fn ending(&self) -> Ending {
        match self.phase {
            Phase::Finished { end: End::Connected { winner }, .. } => Ending::Won(winner),
            Phase::Finished { end: End::Full, .. } => Ending::Drawn,
            Phase::Finished { end: End::GaveUp { loser } | End::OutOfTime { loser }, .. } => {
                let has_moved = self.moves.count() > usize::from(loser != self.red);
                match (has_moved, self.ended_early()) {
                    (false, _) => Ending::Absent(loser),
                    (true, true) => Ending::WonEarly(loser.other()),
                    (true, false) => Ending::Won(loser.other()),
                }
            }
            _ => Ending::Void,
        }
    }

    pub(super) fn ended_early(&self) -> bool {
        matches!(
            self.phase,
            Phase::Finished { end: End::GaveUp { .. } | End::OutOfTime { .. }, .. }
        ) && self.moves.count() < DISCS_MIN
    }

    pub(super) fn can_be_reviewed(&self) -> bool {
        matches!(self.phase, Phase::Finished { .. }) && self.moves.count() > 0
    }
}
