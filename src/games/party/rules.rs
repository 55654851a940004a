//! A party's rules: its lobby, its rounds, and what an answer scores.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::question::{Question, Selection};
use super::view;
use crate::engine::{
    Actor, Audience, Clock, Context, Effort, Event, Game, Job, Leaderboard, Mark, Outcome, Ranking,
    Refusal, Reply, Score, Screen, Seat, Stage, Status, Summary, ViewContext,
};
use crate::games::connect_four::Column;
use crate::games::simon::Pad;
use crate::text::{Text, text};
use crate::time::{MINUTE, Span, Timestamp};

/// Unless the host chooses.
pub const ROUNDS: u8 = 8;
pub(super) const ROUNDS_MIN: u8 = 3;
const PLAYERS_MAX: usize = 50;
/// So many must have answered for a win to count on the leaderboard.
pub(super) const PLAYERS_MIN: usize = 3;
const LOBBY_TIME: Duration = MINUTE.saturating_mul(2);
/// A party never starts by itself sooner than this after its second player has joined.
const LOBBY_NOTICE: Duration = Duration::from_secs(15);
const REVEAL_TIME: Duration = Duration::from_secs(5);
/// Whoever has missed this many rounds in a row is not waited for. If all have, it ends.
const MISSES_MAX: u8 = 2;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Party {
    #[serde(rename = "menu")]
    pub(super) selection: Selection,
    pub(super) rounds: u8,
    has_sound: bool,
    made: Timestamp,
    /// By seat.
    pub(super) guests: Vec<Guest>,
    /// The rounds that have been scored.
    pub(super) played: u8,
    /// Counts the phases, so that a press can say which it was drawn for.
    pub(super) serial: usize,
    pub(super) phase: Phase,
    /// When the phase reached the players.
    pub(super) shown: Option<Timestamp>,
    /// Made ahead of time, and secret until then.
    next: Option<Question>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Guest {
    /// The guest's points in each round that has been scored.
    pub points: Vec<u16>,
    missed: u8,
    pub has_answered: bool,
    pub has_left: bool,
    /// What they have entered of Simon's sequence.
    pub pads: Vec<Pad>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Phase {
    Lobby {
        starts: Option<Timestamp>,
    },
    /// Waiting for the question to be made.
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
    pub points: u16,
    pub took: Duration,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum End {
    Finished,
    Deserted,
    CalledOff,
}

/// The number in an action is the serial of the phase for which it was drawn.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    Join,
    Start,
    Column(usize, Column),
    Shape(usize, usize),
    Voice(usize),
    OpenPads,
    Pad(usize, Pad),
    Rank,
    Refresh,
}

/// What a button that starts a party asks for.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Launch {
    /// The games, and the number of rounds.
    Party(Selection, u8),
}

/// For a right answer. The buttons outlast the countdown by a moment, and a press then still counts.
fn points(took: Duration, time: Duration) -> u16 {
    (1000.0 - 500.0 * took.div_duration_f64(time).min(1.0)).round() as u16
}

impl Party {
    pub fn new(selection: Selection, rounds: u8, has_sound: bool, cx: &mut Context) -> Self {
        let (rounds, phase) = (rounds.clamp(ROUNDS_MIN, 20), Phase::Lobby { starts: None });
        Self {
            selection,
            rounds,
            has_sound,
            made: cx.now,
            guests: vec![Guest::default()],
            played: 0,
            serial: 0,
            phase,
            shown: None,
            next: None,
        }
    }

    fn enter(&mut self, phase: Phase) {
        self.phase = phase;
        self.shown = None;
        self.serial = self.serial.wrapping_add(1);
    }

    fn join(&mut self, actor: Actor, cx: &mut Context) -> Result<Seat, Refusal> {
        let seat = match actor {
            Some(seat) => seat,
            None if self.guests.len() >= PLAYERS_MAX => {
                return Err(Refusal::Rule(text!(event_is_full, players = PLAYERS_MAX)));
            }
            None => {
                self.guests.push(Guest { points: vec![0; self.played.into()], ..Guest::default() });
                cx.seat_actor()
            }
        };
        self.guests.get_mut(seat.index()).ok_or(Refusal::NotYourGame)?.has_left = false;
        Ok(seat)
    }

    fn leave(&mut self, seat: Seat) {
        if let Some(guest) = self.guests.get_mut(seat.index()) {
            guest.has_left = true;
        }
        if self.guests.iter().all(|guest| guest.has_left) {
            self.enter(Phase::Over(End::Deserted));
        }
    }

    fn ask(&mut self) {
        self.guests.iter_mut().for_each(|guest| guest.pads.clear());
        let phase = self.next.take().map_or(Phase::Preparing {}, |question| Phase::Round {
            is_learning: question.time_to_learn().is_some(),
            question,
            answers: Vec::new(),
        });
        self.enter(phase);
    }

    /// The question, if `serial` is the round that is taking answers.
    fn open_question(&self, serial: usize) -> Option<&Question> {
        match &self.phase {
            Phase::Round { question, is_learning: false, .. } if serial == self.serial => {
                Some(question)
            }
            _ => None,
        }
    }

    fn answer(
        &mut self,
        actor: Actor,
        action: Action,
        serial: usize,
        cx: &mut Context,
    ) -> Result<Reply, Refusal> {
        let Some(question) = self.open_question(serial).cloned() else { return Ok(Reply::Board) };
        let (time, took) = (
            question.time(),
            self.shown.map_or(Duration::ZERO, |shown| cx.pressed_at.since(shown)),
        );
        let seat = self.join(actor, cx)?;
        let Phase::Round { answers, .. } = &mut self.phase else { return Ok(Reply::Board) };
        if answers.iter().any(|answer| answer.seat == seat) {
            return Err(Refusal::Rule(text!(party_already_answered)));
        }
        let is_right = match (action, question) {
            (Action::Column(_, column), Question::ConnectFour(_, key)) => column == key,
            (Action::Shape(_, shape), Question::TuneSleuth(lineup)) => shape == lineup.answer(),
            (Action::Pad(_, pad), Question::Simon(sequence)) => {
                let pads = &mut self.guests[seat.index()].pads;
                pads.push(pad);
                if pads.len() < sequence.len() {
                    return Ok(Reply::Board);
                }
                *pads == sequence
            }
            _ => return Err(Refusal::UnknownButton),
        };
        answers.push(Answer { seat, points: if is_right { points(took, time) } else { 0 }, took });
        Ok(Reply::Board)
    }

    fn awaited(&self) -> impl Iterator<Item = Seat> {
        let active = crate::games::podium::seated(&self.guests)
            .filter(|(_, guest)| !guest.has_left && guest.missed < MISSES_MAX);
        active.map(|(seat, _)| seat)
    }

    fn alarm(&self) -> Option<Timestamp> {
        match &self.phase {
            Phase::Lobby { starts } => *starts,
            Phase::Round { question, is_learning: true, .. } => {
                Some(self.shown? + question.time_to_learn()?)
            }
            // A full round ends by way of a wake-up, which knows of outages.
            Phase::Round { answers, .. } => {
                let has_answered = |seat| answers.iter().any(|answer| answer.seat == seat);
                (!answers.is_empty() && self.awaited().all(has_answered))
                    .then_some(self.shown.unwrap_or(self.made))
            }
            Phase::Reveal { .. } => Some(self.shown? + REVEAL_TIME),
            Phase::Preparing { .. } | Phase::Over(_) => None,
        }
    }

    /// Whether enough was played, by enough people, for a win to count on the leaderboard.
    pub(super) fn counts(&self) -> bool {
        matches!(self.phase, Phase::Over(End::Finished | End::Deserted))
            && self.played >= ROUNDS_MIN
            && self.guests.iter().filter(|guest| guest.has_answered).count() >= PLAYERS_MIN
    }

    fn scores(&self) -> Vec<Score> {
        if !self.counts() {
            return Vec::new();
        }
        let (leaderboard, mark) = (&Self::LEADERBOARDS[0], Mark::Outcome(Outcome::Win));
        let winners =
            self.standings().into_iter().filter(|place| place.rank == 1 && place.score > 0);
        winners.map(|place| Score::new(place.seat, leaderboard, mark)).collect()
    }

    /// Ends the phase, and begins the next.
    fn advance(&mut self, cx: &Context) {
        match self.phase.clone() {
            Phase::Lobby { starts: None } | Phase::Preparing { .. } => {
                self.enter(Phase::Over(End::Deserted))
            }
            Phase::Lobby { .. } => self.ask(),
            Phase::Round { question, is_learning: true, answers } => {
                self.enter(Phase::Round { question, is_learning: false, answers });
            }
            Phase::Round { question, mut answers, .. } => {
                // Time that was lost to an outage costs no points.
                for answer in answers.iter_mut().filter(|answer| answer.points > 0) {
                    let shown = self.shown.unwrap_or(cx.now);
                    answer.took = cx.usable_time(Span::starting(shown, answer.took));
                    answer.points = points(answer.took, question.time());
                }
                for (guest, seat) in self.guests.iter_mut().zip((0..=u8::MAX).map(Seat)) {
                    let answer = answers.iter().find(|answer| answer.seat == seat);
                    guest.points.push(answer.map_or(0, |answer| answer.points));
                    guest.has_answered |= answer.is_some();
                    guest.missed =
                        if answer.is_some() { 0 } else { guest.missed.saturating_add(1) };
                }
                self.played = self.played.saturating_add(1);
                self.enter(Phase::Reveal { question, answers });
            }
            Phase::Reveal { .. } if self.played >= self.rounds => {
                self.enter(Phase::Over(End::Finished))
            }
            Phase::Reveal { .. } if self.awaited().next().is_none() => {
                self.enter(Phase::Over(End::Deserted))
            }
            Phase::Reveal { .. } => self.ask(),
            Phase::Over(_) => {}
        }
    }
}

impl Game for Party {
    const KIND: &'static str = "party";
    const LEADERBOARDS: &'static [Leaderboard] =
        &[Leaderboard { key: Self::KIND, name: Self::name, ranking: Ranking::Wins }];
    const IS_GROUP_GAME: bool = true;

    type Action = Action;
    type Finding = Question;

    fn name() -> Text {
        text!(party)
    }

    fn status(&self) -> Status {
        let length = match &self.phase {
            Phase::Lobby { .. } | Phase::Preparing { .. } => MINUTE * 10,
            Phase::Round { question, is_learning: false, .. } => question.time(),
            // These end by their alarms, unless they can never be shown.
            _ => Duration::from_secs(15),
        };
        let is_over = matches!(self.phase, Phase::Over(_));
        Status {
            stage: Stage::over_if(is_over),
            clock: Some(Clock::for_phase(self.serial, length)),
            alarm: self.alarm(),
            awaits_showing: self.shown.is_none()
                && matches!(self.phase, Phase::Round { .. } | Phase::Reveal { .. }),
            slot: Some(Self::KIND.into()),
            scores: self.scores(),
            is_void: is_over && self.played == 0,
            ..Status::default()
        }
    }

    fn act(&mut self, actor: Actor, action: Action, cx: &mut Context) -> Result<Reply, Refusal> {
        let is_lobby = matches!(self.phase, Phase::Lobby { .. });
        match action {
            Action::Column(serial, _) | Action::Shape(serial, _) | Action::Pad(serial, _) => {
                return self.answer(actor, action, serial, cx);
            }
            Action::Join if is_lobby => {
                self.join(actor, cx)?;
                let starts = (self.made + LOBBY_TIME).max(cx.now + LOBBY_NOTICE);
                if let (Phase::Lobby { starts: unset @ None }, 2..) =
                    (&mut self.phase, self.guests.len())
                {
                    *unset = Some(starts);
                }
            }
            Action::Start if is_lobby && actor != Some(Seat::HOST) => {
                return Err(Refusal::Rule(text!(party_host_starts)));
            }
            Action::Start if is_lobby => self.ask(),
            Action::Voice(serial) => {
                if let Some(Question::TuneSleuth(lineup)) = self.open_question(serial) {
                    return Ok(Reply::Voice(lineup.sequencer.voice_message(view::LABEL)));
                }
            }
            Action::OpenPads
                if matches!(self.open_question(self.serial), Some(Question::Simon(_))) =>
            {
                return Ok(Reply::Open(None));
            }
            Action::Rank => {
                return Ok(Reply::in_place(view::own_rank(self, actor, &cx.for_view())));
            }
            Action::Join | Action::Start | Action::OpenPads | Action::Refresh => {}
        }
        Ok(Reply::Board)
    }

    fn may_follow_quickly(last: &Action, next: &Action) -> bool {
        matches!((last, next), (Action::Pad(..), Action::Pad(..)))
    }

    fn on(&mut self, event: Event<Question>, cx: &mut Context) {
        match event {
            Event::GaveUp(seat) => self.leave(seat),
            Event::Cancelled => self.enter(Phase::Over(End::CalledOff)),
            Event::TimedOut { .. } | Event::Alarm => self.advance(cx),

            Event::Shown => self.shown = self.shown.or(Some(cx.now)),
            Event::Found(question) => {
                self.next = Some(question);
                if let Phase::Preparing {} = self.phase {
                    self.ask();
                }
            }
            Event::Child(..) => {}
        }
    }

    fn view(&self, audience: Audience, cx: &ViewContext) -> Screen {
        match audience {
            Audience::Public => view::public(self, cx),
            Audience::Seat(seat) => view::pads(self, Some(seat), cx),
            Audience::Bystander { .. } => view::pads(self, None, cx),
        }
    }

    fn summary(&self, seat: Seat, _: &ViewContext) -> Summary {
        let is_listed = self.guests.get(seat.index()).is_some_and(|guest| !guest.has_left);
        Summary { cost: Some(text!(cost_of_event)), is_listed, ..Summary::new(Self::name().bold()) }
    }

    fn job(&self) -> Option<Job<Question>> {
        let Self { selection, has_sound, played, rounds, .. } = *self;
        let is_wanted = self.next.is_none()
            && played < rounds
            && !matches!(self.phase, Phase::Round { .. } | Phase::Over(_));
        is_wanted.then(|| {
            Job::new(Effort::Quick, move |workspace| {
                Ok(Question::new(selection, has_sound, played, rounds, &mut workspace.dice))
            })
        })
    }
}
