//! Connect Four's rules: challenges, whose turn it is, who has won, and rematches.

use std::time::Duration;

use rand::RngExt;
use serde::{Deserialize, Serialize};

use super::board::{CELLS, Column};
use super::coaching::{self, Coaching, Hint};
use super::computer::{self, Level};
use super::moves::Moves;
use super::review::{self, Review};
use super::{summary, view};
use crate::engine::{
    ActionContext, Again, Audience, Clock, Ending, Event, Game, Job, Leaderboard, Mark, Outcome,
    Ranking, Refusal, Reply, Score, Screen, Seat, Stage, Status, Summary, ViewContext,
};
use crate::games::shares::Shares;
use crate::text::{Text, text};
use crate::time::{DAY, HOUR, MINUTE, Timestamp};

/// How long a challenge or a request for a rematch stands, at the least.
const OFFER_TIME: Duration = MINUTE.saturating_mul(10);

/// A game that is stopped with fewer has ended early.
const DISCS_MIN: usize = 8;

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
    shared_in: Shares,
    /// A tournament started it, so it has no rematch.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(super) is_paired: bool,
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
    const AT_ONCE: Self = Self::Playing { accepted_late: false, challenger: Seat::HOST };

    fn accepted(challenger: Seat, made: Timestamp, now: Timestamp) -> Self {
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
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Rematch {
    Unasked,
    Asked {
        by: Seat,
        at: Timestamp,
    },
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
    /// The number of discs on the board for which it was drawn, and a column.
    Drop(usize, Column),
    Review,
    /// Shows the review's board after this many moves.
    Seek(i8),
    /// Shows the review's board before the first mistake that comes after this many moves.
    NextMistake(u8),
    Share,
    /// Each of these carries the discs for which it was drawn.
    Hint(usize),
    TakeBack(usize),
}

pub enum Finding {
    Move(Column),
    Hint(Hint),
    Review(Review),
}

impl ConnectFour {
    pub const RATED: &'static Leaderboard = &Self::LEADERBOARDS[0];
    pub const CHAMPIONS: &'static Leaderboard = &Self::LEADERBOARDS[5];

    /// A challenge to whoever holds the guest's seat or, if `open`, to anyone.
    pub fn challenge(open: bool, clock: TimeControl, cx: &mut ActionContext) -> Self {
        Self::new(Rival::Person(clock), lot(cx), Phase::Challenge { open, made: cx.now })
    }

    /// With no `colour`, the player's is drawn by lot.
    pub fn against_computer(level: Level, colour: Option<Colour>, cx: &mut ActionContext) -> Self {
        let red = match colour {
            Some(Colour::Red) => Seat::HOST,
            Some(Colour::Yellow) => Seat::GUEST,
            None => lot(cx),
        };
        let coaching = Coaching { keeps_colour: colour.is_some(), ..Coaching::default() };
        Self { coaching, ..Self::new(Rival::Computer(level), red, Phase::AT_ONCE) }
    }

    /// A game that starts with no Accept. The host is red.
    pub fn paired(clock: TimeControl) -> Self {
        Self { is_paired: true, ..Self::new(Rival::Person(clock), Seat::HOST, Phase::AT_ONCE) }
    }

    /// A game against Perfect, in which the player is to move after `moves`. None if those end it.
    pub fn retry(moves: Moves) -> Option<Self> {
        let red = if moves.count().is_multiple_of(2) { Seat::HOST } else { Seat::GUEST };
        let coaching =
            Coaching { is_used: true, given: moves.count(), keeps_colour: true, hint: None };
        let game = Self::new(Rival::Computer(Level::Perfect), red, Phase::AT_ONCE);
        (!moves.position().is_over()).then_some(Self { moves, coaching, ..game })
    }

    fn new(rival: Rival, red: Seat, phase: Phase) -> Self {
        Self {
            rival,
            red,
            moves: Moves::default(),
            phase,
            review: None,
            coaching: Coaching::default(),
            shared_in: Shares::default(),
            is_paired: false,
        }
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
            End::Unseen => return None,
            End::Connected { winner } => winner,
            End::GaveUp { .. } | End::OutOfTime { .. } if self.moves.count() < 2 => return None,
            End::OutOfTime { .. } if matches!(self.rival, Rival::Computer(_)) => return None,
            End::GaveUp { loser } | End::OutOfTime { loser } => loser.other(),
        };
        Some(if winner == Seat::HOST { Outcome::Win } else { Outcome::Loss })
    }

    fn answer_challenge(
        &mut self,
        actor: Option<Seat>,
        action: Action,
        cx: &mut ActionContext,
    ) -> Result<(), Refusal> {
        let Phase::Challenge { open, made } = self.phase else {
            // An old challenge button: a player sees the board, and anyone else is told why not.
            return match (self.stage(), actor) {
                (Stage::Over, _) => Err(Refusal::Over),
                (_, None) => Err(Refusal::Rule(text!(challenge_taken))),
                (_, Some(_)) => Ok(()),
            };
        };
        match (action, actor) {
            (Action::Accept, Some(Seat::HOST)) => {
                return Err(Refusal::Rule(text!(challenge_is_own)));
            }
            (Action::Accept, None) if !open => {
                return Err(Refusal::Rule(text!(challenge_is_for_another)));
            }
            (Action::Accept, _) => {
                if actor.is_none() {
                    cx.seat_actor();
                }
                self.phase = Phase::accepted(Seat::HOST, made, cx.now);
            }
            (Action::Computer, Some(Seat::HOST)) if open => {
                *self = Self::against_computer(Level::Medium, None, cx)
            }
            (Action::Decline, Some(seat)) => self.give_up(seat),
            _ => return Err(Refusal::NotYourGame),
        }
        Ok(())
    }

    fn drop_disc(
        &mut self,
        actor: Option<Seat>,
        drawn_for: usize,
        column: Column,
    ) -> Result<(), Refusal> {
        let seat = actor.ok_or(Refusal::NotYourGame)?;
        match self.stage() {
            Stage::Over => Err(Refusal::Over),
            Stage::Playing if drawn_for == self.moves.count() && seat == self.to_move() => {
                self.play(column)
            }
            Stage::Playing if drawn_for == self.moves.count() => Err(Refusal::NotYourTurn),
            Stage::Playing | Stage::Inviting => Ok(()),
        }
    }

    fn play(&mut self, column: Column) -> Result<(), Refusal> {
        let mover = self.to_move();
        self.moves.play(column).map_err(|_| column_full(column))?;
        self.coaching.hint = None;
        if self.moves.position().is_won() {
            self.finish(End::Connected { winner: mover });
        } else if self.moves.count() == usize::from(CELLS) {
            self.finish(End::Full);
        }
        Ok(())
    }

    fn finish(&mut self, end: End) {
        self.phase = Phase::Finished {
            end,
            rematch: if self.is_paired { Rematch::Never } else { Rematch::Unasked },
        };
        self.coaching.hint = None;
    }

    /// How long the player to move has before they are pinged.
    fn notice_after(&self) -> Option<Duration> {
        let (Phase::Playing { accepted_late, challenger }, Rival::Person(control)) =
            (self.phase, self.rival)
        else {
            return None;
        };
        let challenger_has_moved = self.moves.count() > usize::from(self.red != challenger);
        match control {
            // The challenger has probably looked away, and may not be the first to move.
            _ if accepted_late && !challenger_has_moved => Some(Duration::ZERO),
            TimeControl::ThirtySeconds => None,
            TimeControl::FiveMinutes => Some(control.duration() / 2),
            TimeControl::Hour | TimeControl::Day => Some(MINUTE),
        }
    }

    fn stage(&self) -> Stage {
        match self.phase {
            Phase::Challenge { .. } => Stage::Inviting,
            Phase::Playing { .. } => Stage::Playing,
            Phase::Unplayed { .. } | Phase::Finished { .. } => Stage::Over,
        }
    }

    fn give_up(&mut self, seat: Seat) {
        match self.phase {
            Phase::Challenge { .. } => self.phase = Phase::Unplayed { by: Some(seat) },
            _ => self.finish(End::GaveUp { loser: seat }),
        }
    }

    fn clock(&self) -> Clock {
        let length = match (self.rival, self.phase) {
            (Rival::Person(control), Phase::Challenge { .. }) => control.duration().max(OFFER_TIME),
            (Rival::Person(control), _) => control.duration(),
            (Rival::Computer(_), _) => DAY,
        };
        let notice = self.notice_after().map(|wait| (self.to_move(), wait));
        Clock { notice, ..Clock::for_phase(self.moves.count(), length) }
    }

    fn scores(&self) -> Vec<Score> {
        let score = |seat, index: usize, outcome| Score {
            seat,
            leaderboard: &Self::LEADERBOARDS[index],
            mark: Mark::Outcome(outcome),
        };
        match (self.outcome(), self.rival) {
            (None, _) => Vec::new(),
            _ if self.coaching.is_used => Vec::new(),
            (Some(outcome), Rival::Person(_)) => {
                vec![score(Seat::HOST, 0, outcome), score(Seat::GUEST, 0, outcome.reversed())]
            }
            (Some(outcome), Rival::Computer(level)) => {
                vec![score(Seat::HOST, 1 + level as usize, outcome)]
            }
        }
    }

    fn play_again(
        &mut self,
        actor: Option<Seat>,
        cx: &mut ActionContext,
    ) -> Result<Again<Self>, Refusal> {
        let swapped = Self::new(self.rival, self.red.other(), Phase::AT_ONCE);
        let Phase::Finished { rematch, .. } = &mut self.phase else { return Err(Refusal::Over) };
        let seat = match (self.rival, actor) {
            (Rival::Computer(_), _) if self.coaching.given > 0 => {
                return Self::retry(self.moves.first(self.coaching.given))
                    .map(Again::Fresh)
                    .ok_or(Refusal::Over);
            }
            (Rival::Computer(level), _) if self.coaching.keeps_colour => {
                let colour = if self.red == Seat::HOST { Colour::Red } else { Colour::Yellow };
                return Ok(Again::Fresh(Self::against_computer(level, Some(colour), cx)));
            }
            (Rival::Computer(_), _) => return Ok(Again::Fresh(swapped)),
            (Rival::Person(clock), None) => {
                return Ok(Again::Fresh(Self::challenge(true, clock, cx)));
            }
            (Rival::Person(_), Some(seat)) => seat,
        };
        match *rematch {
            Rematch::Started | Rematch::Never => {}
            _ if !cx.is_present(seat.other()) => {
                return Err(Refusal::Rule(text!(rematch_with_nobody)));
            }
            Rematch::Asked { by, at } if by != seat && cx.now.since(at) <= OFFER_TIME => {
                *rematch = Rematch::Started;
                return Ok(Again::Rematch(Self {
                    phase: Phase::accepted(by, at, cx.now),
                    ..swapped
                }));
            }
            _ => *rematch = Rematch::Asked { by: seat, at: cx.now },
        }
        Ok(Again::Wait)
    }

    pub(super) fn ended_early(&self) -> bool {
        matches!(
            self.phase,
            Phase::Finished { end: End::GaveUp { .. } | End::OutOfTime { .. }, .. }
        ) && self.moves.count() < DISCS_MIN
    }

    pub(super) fn ending(&self) -> Ending {
        match self.phase {
            Phase::Finished { end: End::Connected { winner }, .. } => Ending::Won(winner),
            Phase::Finished { end: End::Full, .. } => Ending::Drawn,
            Phase::Finished { end: End::GaveUp { loser } | End::OutOfTime { loser }, .. } => {
                let has_moved = self.moves.count() > usize::from(loser != self.red);
                if has_moved { Ending::Won(loser.other()) } else { Ending::Absent(loser) }
            }
            _ => Ending::Void,
        }
    }

    fn seek(&mut self, discs: usize) -> Reply {
        let discs = discs.min(self.moves.count());
        self.review.get_or_insert_default().ask_about(discs);
        Reply::Turn(discs)
    }

    pub(super) fn can_be_reviewed(&self) -> bool {
        matches!(self.phase, Phase::Finished { .. }) && self.moves.count() > 0
    }
}

pub(super) fn column_full(column: Column) -> Refusal {
    Refusal::Rule(text!(column_full, column = column.number()))
}

fn lot(cx: &mut ActionContext) -> Seat {
    if cx.dice.random() { Seat::HOST } else { Seat::GUEST }
}

impl Game for ConnectFour {
    const KIND: &'static str = "connect_four";
    /// 2 added `End::Unseen` and coaching.
    const FORMAT: i64 = 2;
    // The rated one, one for each `Level` in order, and the champions.
    const LEADERBOARDS: &'static [Leaderboard] = &[
        Leaderboard { key: "connect_four", name: Self::name, ranking: Ranking::Rating },
        Leaderboard {
            key: "computer_easy",
            name: || text!(computer_record, level = Level::Easy.name()),
            ranking: Ranking::Unranked,
        },
        Leaderboard {
            key: "computer_medium",
            name: || text!(computer_record, level = Level::Medium.name()),
            ranking: Ranking::Unranked,
        },
        Leaderboard {
            key: "computer_hard",
            name: || text!(computer_record, level = Level::Hard.name()),
            ranking: Ranking::Unranked,
        },
        Leaderboard {
            key: "computer_perfect",
            name: || text!(computer_record, level = Level::Perfect.name()),
            ranking: Ranking::Unranked,
        },
        Leaderboard { key: "champion", name: || text!(champion_title), ranking: Ranking::Crowns },
    ];

    type Action = Action;
    type Finding = Finding;

    fn name() -> Text {
        text!(connect_four)
    }

    fn status(&self) -> Status {
        let mut status = Status {
            stage: self.stage(),
            clock: Some(self.clock()),
            scores: self.scores(),
            ending: self.ending(),
            ended_early: self.ended_early(),
            is_void: self.stage() == Stage::Over && self.outcome().is_none() && !self.is_paired,
            ..Status::default()
        };
        if let (Phase::Challenge { open: true, .. }, Rival::Person(control)) =
            (self.phase, self.rival)
        {
            status.slot = Some(control.slot());
        }
        status
    }

    fn act(
        &mut self,
        actor: Option<Seat>,
        action: Action,
        cx: &mut ActionContext,
    ) -> Result<Reply, Refusal> {
        match action {
            Action::Accept | Action::Decline | Action::Computer => {
                self.answer_challenge(actor, action, cx)?
            }
            Action::Drop(drawn_for, column) => self.drop_disc(actor, drawn_for, column)?,
            Action::Hint(drawn_for) => self.ask_for_hint(actor, drawn_for)?,
            Action::TakeBack(drawn_for) => self.take_back(actor, drawn_for)?,
            _ if !self.can_be_reviewed() => {
                return Err(Refusal::Rule(text!(review_unfinished)));
            }
            Action::Review => {
                self.review.get_or_insert_default();
                return Ok(Reply::Open(Some(review::FRONT)));
            }
            Action::Seek(moves) => return Ok(self.seek(moves.try_into().unwrap_or(0))),
            Action::NextMistake(after) => {
                let next =
                    self.review.get_or_insert_default().mistake_after(&self.moves, after.into());
                return Ok(self.seek(next.unwrap_or(after.into())));
            }
            Action::Share => return self.shared_in.announce(view::REPLAY, cx),
        }
        Ok(Reply::Board)
    }

    fn is_repeatable(action: &Action) -> bool {
        matches!(action, Action::Seek(_) | Action::NextMistake(_))
    }

    fn on(&mut self, event: Event<Finding>, _: &mut ActionContext) {
        let is_challenge = self.stage() == Stage::Inviting;
        match event {
            Event::GaveUp(seat) => self.give_up(seat),
            Event::Cancelled => self.give_up(Seat::HOST),
            Event::TimedOut { .. } if is_challenge => self.phase = Phase::Unplayed { by: None },
            Event::TimedOut { seen: false } if matches!(self.rival, Rival::Person(_)) => {
                self.finish(End::Unseen)
            }
            Event::TimedOut { .. } => self.finish(End::OutOfTime { loser: self.to_move() }),
            Event::Found(Finding::Move(column)) => {
                self.play(column).expect("the computer picks a column with room")
            }
            Event::Found(Finding::Hint(hint)) => self.coaching.hint = Some(hint),
            Event::Found(Finding::Review(review)) => self.review = Some(review),
            _ => {}
        }
    }

    fn view(&self, audience: Audience, cx: &ViewContext) -> Screen {
        match (audience, cx.page, &self.review) {
            (Audience::Public, Some(view::REPLAY), _) => view::replay(self, cx),
            (_, Some(_), Some(review)) => review::screen(self, review, audience, cx),
            _ => view::screen(self, cx),
        }
    }

    fn summary(&self, seat: Seat, cx: &ViewContext) -> Summary {
        summary::summary(self, seat, cx)
    }

    fn again(
        &mut self,
        actor: Option<Seat>,
        cx: &mut ActionContext,
    ) -> Result<Again<Self>, Refusal> {
        self.play_again(actor, cx)
    }

    fn job(&self) -> Option<Job<Finding>> {
        match self.thinker() {
            Some(level) => Some(computer::job(level, self.moves.position()).map(Finding::Move)),
            None if self.coaching.hint == Some(Hint::Wanted) => {
                Some(coaching::hint(self.moves.position()).map(Finding::Hint))
            }
            None => Some(self.review.as_ref()?.job(&self.moves)?.map(Finding::Review)),
        }
    }
}
