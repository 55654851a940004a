//! What a tournament keeps: its plan, each entrant's totals and its open games. A game that has
//! ended is added to the totals and dropped, so that the state does not grow as games are played.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::engine::{Context, Opening, Seat};
use crate::games::connect_four::TimeControl;
use crate::games::podium::seated;
use crate::time::{DAY, HOUR, MINUTE, Timestamp};

/// A player who leaves keeps their seat, so there are more seats than entrants.
pub(super) const SEATS_MAX: usize = 200;
/// How long a tournament waits for permission to post its boards.
pub(super) const PAUSE_MAX: Duration = MINUTE.saturating_mul(10);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Tournament {
    pub(super) plan: Plan,
    pub(super) clock: TimeControl,
    /// The entrants, in the order of their seats. The host has a seat even if they do not play.
    pub(super) entrants: Vec<Entrant>,
    pub(super) open_games: Vec<Pairing>,
    pub(super) games_begun: usize,
    /// The Swiss rounds that have begun.
    pub(super) round: u8,
    pub(super) phase: Phase,
    /// When the tournament starts, or next pairs its players.
    pub(super) due: Option<Timestamp>,
    /// A schedule has started the tournament, so the host's seat is empty.
    #[serde(default)]
    pub(super) is_scheduled: bool,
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
    /// With no number of rounds, a Swiss has enough for its entry.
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

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Presence {
    /// Not entered.
    #[default]
    Out,
    Active,
    Paused,
    Removed,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Entrant {
    pub presence: Presence,
    /// A win is 2 and a draw 1, so a Swiss shows half of this.
    pub points: u32,
    pub wins_in_a_row: u32,
    /// The entrant's games as red, less their games as yellow.
    pub colour_balance: i32,
    pub was_red: bool,
    pub last_opponent: Option<Seat>,
    /// When their last game ended.
    pub free_since: Timestamp,
    /// The entrant has finished a game that did not end early.
    pub has_played: bool,
    pub had_bye: bool,
    /// The points of the virtual opponent whom they beat in their bye.
    pub bye_opponent: Option<u32>,
    /// They have removed someone who was doing as well as they were, so they get no title.
    pub has_removed_a_rival: bool,
    /// In a Swiss, each opponent so far and the points taken from them.
    pub swiss_results: Vec<(Seat, u32)>,
}

/// A game that is being played.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Pairing {
    /// The game's key as a child match.
    pub key: usize,
    /// Red first, as the game's own seats are.
    pub seats: [Seat; 2],
    /// The link to the game's board, once that is posted.
    pub link: Option<String>,
    /// Since when the bot has been refused permission to post the board.
    pub refused_since: Option<Timestamp>,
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
    /// Nobody had entered by its start.
    TooFew,
    /// Only one had, so a dare has taken its place.
    BecameDare,
    Lapsed,
    CalledOff,
    Unpostable,
    /// The bot was down when a scheduled tournament should have started.
    Missed,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    Join,
    Leave,
    Start,
    MyGame,
    /// A page of the players who can be removed.
    Manage(usize),
    AskToRemove(Seat),
    Remove(Seat),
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

impl Entrant {
    pub fn new(presence: Presence) -> Self {
        Self { presence, ..Self::default() }
    }
}

impl Pairing {
    pub fn opponent_of(&self, seat: Seat) -> Seat {
        self.seats[usize::from(self.seats[0] == seat)]
    }
}

impl Tournament {
    pub fn new(plan: Plan, clock: TimeControl, starts: Option<Start>, cx: &mut Context) -> Self {
        let due = starts.map(|starts| cx.now + starts.wait());
        Self {
            plan,
            clock,
            entrants: vec![Entrant::default()],
            open_games: Vec::new(),
            games_begun: 0,
            round: 0,
            phase: Phase::Lobby,
            due,
            is_scheduled: false,
        }
    }

    pub fn scheduled(plan: Plan, opening: Opening, cx: &mut Context) -> Self {
        Self {
            due: Some(opening.starts),
            is_scheduled: true,
            ..Self::new(plan, TimeControl::ThirtySeconds, None, cx)
        }
    }

    pub(super) fn awaits_its_time(&self) -> bool {
        self.is_scheduled && self.phase == Phase::Lobby
    }

    pub(super) fn is_over(&self) -> bool {
        matches!(self.phase, Phase::Over(_))
    }

    /// Since when the pairing has been paused, because a board cannot be posted.
    pub(super) fn paused_since(&self) -> Option<Timestamp> {
        self.open_games.iter().filter_map(|game| game.refused_since).min()
    }

    pub(super) fn presence(&self, seat: Seat) -> Presence {
        self.entrant(seat).map_or(Presence::Out, |entrant| entrant.presence)
    }

    pub(super) fn set_presence(&mut self, seat: Seat, presence: Presence) {
        if let Some(entrant) = self.entrants.get_mut(seat.index()) {
            entrant.presence = presence;
        }
    }

    pub(super) fn entrant(&self, seat: Seat) -> Option<&Entrant> {
        self.entrants.get(seat.index())
    }

    /// The players who are in the standings.
    pub(super) fn entered(&self) -> impl Iterator<Item = Seat> {
        seated(&self.entrants)
            .filter(|(_, entrant)| matches!(entrant.presence, Presence::Active | Presence::Paused))
            .map(|(seat, _)| seat)
    }

    pub(super) fn active(&self) -> impl Iterator<Item = Seat> {
        self.entered().filter(|&seat| self.presence(seat) == Presence::Active)
    }

    pub(super) fn open_game_of(&self, seat: Seat) -> Option<&Pairing> {
        self.open_games.iter().find(|game| game.seats.contains(&seat))
    }
}
