//! What a party keeps: its guests, its deck and the phase that it is in.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::engine::{Context, Opening, Seat};
use crate::games::podium::seated;
use crate::games::questions::{Choice, Deck, Question, Subject};
use crate::text::{Text, text};
use crate::time::Timestamp;

/// Unless the host chooses.
pub const ROUNDS: u8 = 8;
pub(super) const ROUNDS_MIN: u8 = 3;
pub(super) const PLAYERS_MAX: usize = 50;
/// Whoever leaves keeps their seat, so there are more seats than players.
pub(super) const SEATS_MAX: usize = 200;
/// So many must have answered for a win to count on the leaderboard.
pub(super) const PLAYERS_MIN: usize = 3;
/// The points for an instant right answer, in any round but the last.
const POINTS_MAX: u16 = 1000;
/// Whoever has missed this many rounds in a row is not waited for. If all have, it ends.
const MISSES_MAX: u8 = 2;
/// The difficulty of the first round's question, and of the last round's.
const DIFFICULTIES: [u8; 2] = [2, 7];

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Party {
    #[serde(rename = "menu")]
    pub(super) selection: Selection,
    pub(super) rounds: u8,
    pub(super) has_sound: bool,
    pub(super) made: Timestamp,
    /// Everyone who has joined, in the order of their seats.
    pub(super) guests: Vec<Guest>,
    /// The rounds that have been scored.
    pub(super) played: u8,
    /// Counts the phases, so that a press can say which it was drawn for.
    pub(super) serial: usize,
    pub(super) phase: Phase,
    /// When the phase reached the players.
    pub(super) shown: Option<Timestamp>,
    pub(super) deck: Deck,
    /// Dealt ahead of time, and secret until then.
    pub(super) next: Option<Question>,
    /// A schedule has started the party, so the host's seat is empty.
    #[serde(default)]
    pub(super) is_scheduled: bool,
    /// 🔁 has started the next party.
    #[serde(default)]
    pub(super) has_sequel: bool,
}

/// The games that a party's rounds come from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Selection {
    Mix,
    ConnectFour,
    TuneSleuth,
    Simon,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Guest {
    /// The guest's points in each round that has been scored.
    pub points: Vec<u16>,
    pub missed: u8,
    pub has_answered: bool,
    pub has_left: bool,
    /// The evening's earlier parties that they have won.
    #[serde(default)]
    pub earlier_wins: u8,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Phase {
    Lobby {
        starts: Option<Timestamp>,
    },
    /// Waiting for the question to be dealt.
    Preparing {},
    Round {
        question: Question,
        is_learning: bool,
        answers: Vec<Answer>,
    },
    Reveal {
        question: Question,
        answers: Vec<Answer>,
    },
    Over(End),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Answer {
    pub seat: Seat,
    /// Format 1 did not keep this.
    pub choice: Option<Choice>,
    pub points: u16,
    pub took: Duration,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum End {
    Finished,
    Deserted,
    CalledOff,
    /// Nobody had joined a scheduled party by its start.
    TooFew,
    /// Only one had, so a dare has taken its place.
    BecameDare,
    /// The bot was down when a scheduled party should have started.
    Missed,
}

/// The first number in an action is the serial of the phase for which it was drawn.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    Join,
    Start,
    Answer(usize, Choice),
    Voice(usize),
    Rank,
    Refresh,
}

impl Selection {
    fn subject(self) -> Option<Subject> {
        match self {
            Self::Mix => None,
            Self::ConnectFour => Some(Subject::ConnectFour),
            Self::TuneSleuth => Some(Subject::TuneSleuth),
            Self::Simon => Some(Subject::Simon),
        }
    }

    pub fn name(self) -> Text {
        self.subject().map_or(text!(party_mix), Subject::name)
    }

    pub(super) fn subjects(self, has_sound: bool) -> Vec<Subject> {
        self.subject().map_or(Subject::mix(has_sound), |subject| vec![subject])
    }
}

impl Party {
    pub fn new(selection: Selection, rounds: u8, has_sound: bool, cx: &mut Context) -> Self {
        Self {
            selection,
            rounds: rounds.clamp(ROUNDS_MIN, 20),
            has_sound,
            made: cx.now,
            guests: vec![Guest::default()],
            played: 0,
            serial: 0,
            phase: Phase::Lobby { starts: None },
            shown: None,
            deck: Deck::new(selection.subjects(has_sound), &mut cx.dice),
            next: None,
            is_scheduled: false,
            has_sequel: false,
        }
    }

    pub fn scheduled(Opening { starts, may_attach, .. }: Opening, cx: &mut Context) -> Self {
        Self {
            is_scheduled: true,
            guests: vec![Guest { has_left: true, ..Guest::default() }],
            phase: Phase::Lobby { starts: Some(starts) },
            ..Self::new(Selection::Mix, ROUNDS, may_attach, cx)
        }
    }

    /// Everyone who has joined, apart from those who left without having answered.
    pub(super) fn players(&self) -> impl Iterator<Item = (Seat, &Guest)> {
        seated(&self.guests).filter(|(_, guest)| !guest.has_left || guest.has_answered)
    }

    pub(super) fn awaits_its_time(&self) -> bool {
        self.is_scheduled && matches!(self.phase, Phase::Lobby { .. })
    }

    /// Of the next question, rising evenly from the first round to the last.
    pub(super) fn difficulty(&self) -> u8 {
        let [first, last] = DIFFICULTIES.map(u32::from);
        (first + (last - first) * u32::from(self.played) / u32::from(self.rounds.max(2) - 1)) as u8
    }

    /// Whether the round that has yet to be scored is the last, which scores double.
    pub(super) fn is_last_round(&self) -> bool {
        self.played.saturating_add(1) == self.rounds
    }

    /// For a right answer. The buttons outlast the countdown by a moment, and a press then still counts.
    pub(super) fn points(&self, took: Duration, time: Duration) -> u16 {
        let share = 1.0 - took.div_duration_f64(time).min(1.0) / 2.0;
        (f64::from(POINTS_MAX) * share).round() as u16 * if self.is_last_round() { 2 } else { 1 }
    }

    pub(super) fn awaited(&self) -> impl Iterator<Item = Seat> {
        let active =
            seated(&self.guests).filter(|(_, guest)| !guest.has_left && guest.missed < MISSES_MAX);
        active.map(|(seat, _)| seat)
    }

    /// Whether enough was played, by enough people, for a win to count on the leaderboard.
    pub(super) fn counts(&self) -> bool {
        matches!(self.phase, Phase::Over(End::Finished | End::Deserted))
            && self.played >= ROUNDS_MIN
            && self.guests.iter().filter(|guest| guest.has_answered).count() >= PLAYERS_MIN
    }
}
