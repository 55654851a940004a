//! What a tournament keeps: its plan, its entrants and its games.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::engine::{ActionContext, Ending, Seat};
use crate::games::connect_four::TimeControl;
use crate::games::podium::seated;
use crate::time::{DAY, HOUR, MINUTE, Timestamp};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Tournament {
    pub(super) plan: Plan,
    pub(super) clock: TimeControl,
    /// By seat. The host has one even if they do not play.
    pub(super) entrants: Vec<Presence>,
    /// Every game so far. Its place here is its number as a child.
    pub(super) games: Vec<Pairing>,
    pub(super) byes: Vec<Seat>,
    /// The Swiss rounds that have begun.
    pub(super) round: u8,
    pub(super) phase: Phase,
    /// When it starts, or next pairs its players.
    pub(super) due: Option<Timestamp>,
    /// When it last began a game, which dates its title.
    pub(super) paired_at: Timestamp,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Arena,
    Swiss,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Plan {
    Arena {
        minutes: u8,
    },
    /// With no number, it has enough rounds for its entry.
    Swiss {
        rounds: Option<u8>,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Start {
    TenMinutes,
    Hour,
    Day,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Presence {
    /// Not entered.
    Out,
    Active,
    Paused,
    Removed,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Pairing {
    /// Red first, as the game's own seats are.
    pub seats: [Seat; 2],
    /// How it ended, and when.
    pub end: Option<(Ending, Timestamp)>,
    /// To its board, while it is being played.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub link: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Phase {
    Lobby,
    Running,
    /// An arena's time is up, and its last games are being played out.
    Closing,
    Over(End),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum End {
    Finished,
    /// A Swiss round could not be paired.
    Exhausted,
    TooFew,
    Lapsed,
    CalledOff,
    Unpostable,
}

impl Default for Plan {
    fn default() -> Self {
        Self::Arena { minutes: 30 }
    }
}

impl Start {
    fn wait(self) -> Duration {
        [MINUTE * 10, HOUR, DAY][self as usize]
    }
}

impl Pairing {
    /// Which of the game's own seats a player has.
    pub fn side_of(&self, seat: Seat) -> Option<Seat> {
        self.seats
            .iter()
            .zip([Seat::HOST, Seat::GUEST])
            .find(|(own, _)| **own == seat)
            .map(|(_, side)| side)
    }

    pub fn opponent_of(&self, seat: Seat) -> Seat {
        self.seats[usize::from(self.seats[0] == seat)]
    }
}

impl Tournament {
    pub fn new(
        plan: Plan,
        clock: TimeControl,
        starts: Option<Start>,
        cx: &mut ActionContext,
    ) -> Self {
        let due = starts.map(|starts| cx.now + starts.wait());
        Self {
            plan,
            clock,
            entrants: vec![Presence::Out],
            games: Vec::new(),
            byes: Vec::new(),
            round: 0,
            phase: Phase::Lobby,
            due,
            paired_at: cx.now,
        }
    }

    pub(super) fn is_over(&self) -> bool {
        matches!(self.phase, Phase::Over(_))
    }

    pub(super) fn presence(&self, seat: Seat) -> Presence {
        self.entrants.get(seat.index()).copied().unwrap_or(Presence::Out)
    }

    /// Those who are in the standings.
    pub(super) fn entered(&self) -> impl Iterator<Item = Seat> {
        seated(&self.entrants)
            .filter(|(_, presence)| matches!(presence, Presence::Active | Presence::Paused))
            .map(|(seat, _)| seat)
    }

    pub(super) fn active(&self) -> impl Iterator<Item = Seat> {
        self.entered().filter(|&seat| self.presence(seat) == Presence::Active)
    }

    /// Oldest first.
    pub(super) fn games_of(&self, seat: Seat) -> impl DoubleEndedIterator<Item = &Pairing> {
        self.games.iter().filter(move |game| game.seats.contains(&seat))
    }

    pub(super) fn open_game_of(&self, seat: Seat) -> Option<&Pairing> {
        self.games_of(seat).next_back().filter(|game| game.end.is_none())
    }

    pub(super) fn open_games(&self) -> usize {
        self.games.iter().filter(|game| game.end.is_none()).count()
    }
}
