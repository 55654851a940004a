//! All that the rest of parlor knows of a game's state.

use serde::{Deserialize, Serialize};

use super::{Clock, Feat, Leaderboard, Score, Seat};
use crate::time::{Day, Timestamp};

/// A game sets the fields that it needs, and leaves the rest to [`Status::default`].
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Status {
    pub stage: Stage,
    /// How long an open game waits for its players; for ever, if there is none.
    pub clock: Option<Clock>,
    /// When the game next moves on by itself.
    pub alarm: Option<Timestamp>,
    /// The game waits to hear that its view has reached the players.
    pub awaits_showing: bool,
    /// A press depends on the presser's levels, so the context must hold them.
    pub needs_levels: bool,
    /// A name by which the match is found in its channel. It may change only with the stage.
    pub slot: Option<String>,
    /// The results so far. One that changes replaces the one recorded before.
    pub scores: Vec<Score>,
    /// What has earned ⭐ so far. Each is paid once, when it first appears here.
    pub feats: Vec<(Seat, Feat)>,
    /// The date of a daily puzzle, whose screens show the player's streak from the start.
    pub puzzle_day: Option<Day>,
    /// The leaderboard on which the view wants the head-to-head of its two players.
    pub rivalry: Option<&'static Leaderboard>,
    /// What the match's parent is told once the match is over.
    pub ending: Ending,

    /// The game is over with nothing to show, so a tidy server deletes its board.
    pub is_void: bool,
    /// The game is void because nobody came to it, so its board is deleted at once, in any server.
    pub is_unattended: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Stage {
    /// Only the host has agreed to play.
    Inviting,
    #[default]
    Playing,
    Over,
}

/// Why a match is over. The engine notes it, so that no end screen has to guess.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum EndReason {
    /// The game's own rules ended it.
    Finished,
    GaveUp,
    /// The clock of a turn or a round ran out.
    TimedOut,
    /// Nobody played for too long.
    Expired,
    ClosedByParent,
    /// Its host or a moderator ended it, or its board could not be posted.
    Cancelled,
    /// It was open in a backup that was restored, and was not taken up again.
    Restored,
}

/// How a match ended, in its own seats.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Ending {
    Won(Seat),
    /// The loser stopped so soon that the result could have been farmed.
    WonEarly(Seat),
    Drawn,
    /// This seat never moved.
    Absent(Seat),
    /// A game for one has ended.
    Scored(Performance),
    #[default]
    Void,
}

/// How someone did at a game for one. More points are better, then fewer tries, then less time.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Performance {
    pub points: u32,
    pub tries: u8,
    pub seconds: u32,
}

/// What a parent hears of a child. It may hear the same twice.
#[derive(Clone, Debug, PartialEq)]
pub enum News {
    /// The child's board is at this link.
    Posted(String),
    /// There is nowhere that the bot may post the child's board. It keeps trying.
    Unpostable,
    Ended(Ending),
}

impl Status {
    pub fn is_over(&self) -> bool {
        self.stage == Stage::Over
    }

    /// Whether the game was stopped so soon that its result could have been farmed.
    pub fn ended_early(&self) -> bool {
        matches!(self.ending, Ending::WonEarly(_) | Ending::Absent(_))
    }

    /// Whether someone would lose if the clock ran out.
    pub fn forfeits(&self) -> bool {
        self.clock.is_some_and(|clock| clock.forfeits)
    }
}

impl Stage {
    pub fn over_if(has_ended: bool) -> Self {
        if has_ended { Self::Over } else { Self::Playing }
    }
}
