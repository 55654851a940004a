//! Connect Four's rules: challenges, whose turn it is, who has won, and rematches.

use std::time::Duration;

use rand::RngExt;
use serde::{Deserialize, Serialize};

use super::board::{CELLS, Column};
use super::computer::{self, Level};
use super::moves::Moves;
use super::review::{self, Review};
use super::view;
use crate::clock::{DAY, HOUR, MINUTE, Timestamp};
use crate::games::{
    Again, Game, Job, Leaderboard, Mark, Outcome, Ranking, Refusal, Reply, Scene, Score, Screen,
    Seat, Stage, Step,
};

/// How long a challenge or a request for a rematch stands, at the least.
const OFFER_TIME: Duration = MINUTE.saturating_mul(10);

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct ConnectFour {
    pub(super) rival: Rival,
    pub(super) red: Seat,
    pub(super) moves: Moves,
    pub(super) phase: Phase,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) review: Option<Review>,
}

/// Who sits in the guest's seat.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Rival {
    Person(Clock),
    Computer(Level),
}

/// The time allowed for each move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Clock {
    ThirtySeconds,
    #[default]
    FiveMinutes,
    Hour,
    Day,
}

impl Clock {
    pub fn name(self) -> &'static str {
        ["30 seconds", "5 minutes", "1 hour", "1 day"][self as usize]
    }

    fn duration(self) -> Duration {
        [MINUTE / 2, MINUTE * 5, HOUR, DAY][self as usize]
    }
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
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
    },
    Finished {
        end: End,
        rematch: Rematch,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum End {
    Connected { winner: Seat },
    Full,
    GaveUp { loser: Seat },
    OutOfTime { loser: Seat },
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Rematch {
    Unasked,
    Asked { by: Seat, at: Timestamp },
    Started,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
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
}

pub enum Finding {
    Move(Column),
    Review(Review),
}

impl ConnectFour {
    /// A challenge to whoever holds the guest's seat or, if `open`, to anyone.
    pub fn challenge(open: bool, clock: Clock, step: &mut Step) -> Self {
        Self::new(Rival::Person(clock), lot(step), Phase::Challenge { open, made: step.now })
    }

    pub fn against_computer(level: Level, step: &mut Step) -> Self {
        Self::new(Rival::Computer(level), lot(step), Phase::Playing { accepted_late: false })
    }

    fn new(rival: Rival, red: Seat, phase: Phase) -> Self {
        Self { rival, red, moves: Moves::default(), phase, review: None }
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
            (Phase::Playing { .. }, Rival::Computer(level), Seat::Guest) => Some(level),
            _ => None,
        }
    }

    /// How the game went for the host; nothing if it does not count.
    pub(super) fn outcome(&self) -> Option<Outcome> {
        let Phase::Finished { end, .. } = self.phase else { return None };
        let winner = match end {
            End::Full => return Some(Outcome::Draw),
            End::Connected { winner } => winner,
            End::GaveUp { .. } | End::OutOfTime { .. } if self.moves.count() < 2 => return None,
            End::OutOfTime { .. } if matches!(self.rival, Rival::Computer(_)) => return None,
            End::GaveUp { loser } | End::OutOfTime { loser } => loser.other(),
        };
        Some(if winner == Seat::Host { Outcome::Win } else { Outcome::Loss })
    }

    fn answer_challenge(
        &mut self,
        actor: Option<Seat>,
        action: Action,
        step: &mut Step,
    ) -> Result<(), Refusal> {
        let Phase::Challenge { open, made } = self.phase else {
            // An old challenge button: a player sees the board, and anyone else is told why not.
            return match (self.stage(), actor) {
                (Stage::Over, _) => Err(Refusal::Over),
                (_, None) => Err(Refusal::rule(
                    "That challenge has been taken. `/connect4` makes a new one.",
                )),
                (_, Some(_)) => Ok(()),
            };
        };
        match (action, actor) {
            (Action::Accept, Some(Seat::Host)) => {
                return Err(Refusal::rule("You can't accept your own challenge."));
            }
            (Action::Accept, None) if !open => {
                return Err(Refusal::rule("This challenge is for someone else."));
            }
            (Action::Accept, _) => {
                self.phase = Phase::Playing { accepted_late: step.now.since(made) > MINUTE }
            }
            (Action::Computer, Some(Seat::Host)) if open => {
                *self = Self::against_computer(Level::Medium, step)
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
        if self.moves.position().is_won() {
            self.finish(End::Connected { winner: mover });
        } else if self.moves.count() == usize::from(CELLS) {
            self.finish(End::Full);
        }
        Ok(())
    }

    fn finish(&mut self, end: End) {
        self.phase = Phase::Finished { end, rematch: Rematch::Unasked };
    }

    pub(super) fn can_be_reviewed(&self) -> bool {
        matches!(self.phase, Phase::Finished { .. }) && self.moves.count() > 0
    }
}

pub(super) fn column_full(column: Column) -> Refusal {
    Refusal::Rule(format!("Column {column} is full."))
}

fn lot(step: &mut Step) -> Seat {
    if step.dice.random() { Seat::Host } else { Seat::Guest }
}

impl Game for ConnectFour {
    const KIND: &'static str = "connect_four";
    const NAME: &'static str = "Connect Four";
    const HELP: &'static str = "`/connect4`: take turns to drop discs, and line up four in a row, column or diagonal. \
        Name an `opponent`, pick a `computer` level, or give neither to challenge the channel. Games between people \
        are rated. Afterwards, 🔍 shows where the game was decided.";
    // The rated one, then one for each `Level`, in order.
    const LEADERBOARDS: &'static [Leaderboard] = &[
        Leaderboard { key: "connect_four", name: "Connect Four", ranking: Ranking::Rating },
        Leaderboard { key: "computer_easy", name: "Easy computer", ranking: Ranking::Unranked },
        Leaderboard { key: "computer_medium", name: "Medium computer", ranking: Ranking::Unranked },
        Leaderboard { key: "computer_hard", name: "Hard computer", ranking: Ranking::Unranked },
        Leaderboard {
            key: "computer_perfect",
            name: "Perfect computer",
            ranking: Ranking::Unranked,
        },
    ];

    type Action = Action;
    type Finding = Finding;

    fn stage(&self) -> Stage {
        match self.phase {
            Phase::Challenge { .. } => Stage::Inviting,
            Phase::Playing { .. } => Stage::Playing,
            Phase::Unplayed { .. } | Phase::Finished { .. } => Stage::Over,
        }
    }

    fn act(
        &mut self,
        actor: Option<Seat>,
        action: Action,
        step: &mut Step,
    ) -> Result<Reply<Action>, Refusal> {
        match action {
            Action::Accept | Action::Decline | Action::Computer => {
                self.answer_challenge(actor, action, step)?
            }
            Action::Drop(drawn_for, column) => self.drop_disc(actor, drawn_for, column)?,
            _ if !self.can_be_reviewed() => {
                return Err(Refusal::rule("Only a finished game can be reviewed."));
            }
            Action::Review => {
                self.review.get_or_insert_default();
                return Ok(Reply::Aside(action));
            }
            Action::Seek(_) => return Ok(Reply::AsideAgain(action)),
        }
        Ok(Reply::Board)
    }

    fn give_up(&mut self, seat: Seat) {
        match self.phase {
            Phase::Challenge { .. } => self.phase = Phase::Unplayed { by: Some(seat) },
            _ => self.finish(End::GaveUp { loser: seat }),
        }
    }

    fn patience(&self) -> Duration {
        match (self.rival, self.phase) {
            (Rival::Person(clock), Phase::Challenge { .. }) => clock.duration().max(OFFER_TIME),
            (Rival::Person(clock), _) => clock.duration(),
            (Rival::Computer(_), _) => DAY,
        }
    }

    fn expire(&mut self) {
        match self.phase {
            Phase::Challenge { .. } => self.phase = Phase::Unplayed { by: None },
            _ => self.finish(End::OutOfTime { loser: self.to_move() }),
        }
    }

    fn view(&self, scene: &Scene) -> Screen {
        view::screen(self, scene)
    }

    fn aside(&self, subject: &Action, scene: &Scene) -> Option<Screen> {
        let cursor = match subject {
            Action::Seek(moves) => usize::try_from(*moves).ok(),
            _ => None,
        };
        Some(review::screen(self, self.review.as_ref()?, cursor, scene))
    }

    fn scores(&self) -> Vec<Score> {
        let Some(outcome) = self.outcome() else { return Vec::new() };
        let score = |seat, index: usize, outcome| Score {
            seat,
            leaderboard: &Self::LEADERBOARDS[index],
            mark: Mark::Outcome(outcome),
        };
        match self.rival {
            Rival::Person(_) => {
                vec![score(Seat::Host, 0, outcome), score(Seat::Guest, 0, outcome.reversed())]
            }
            Rival::Computer(level) => vec![score(Seat::Host, 1 + level as usize, outcome)],
        }
    }

    fn again(&mut self, actor: Option<Seat>, step: &mut Step) -> Result<Again<Self>, Refusal> {
        let swapped =
            Self::new(self.rival, self.red.other(), Phase::Playing { accepted_late: false });
        let Phase::Finished { rematch, .. } = &mut self.phase else { return Err(Refusal::Over) };
        let seat = match (self.rival, actor) {
            (Rival::Computer(_), _) => return Ok(Again::Fresh(swapped)),
            (Rival::Person(clock), None) => {
                return Ok(Again::Fresh(Self::challenge(true, clock, step)));
            }
            (Rival::Person(_), Some(seat)) => seat,
        };
        match *rematch {
            Rematch::Started => {}
            Rematch::Asked { by, at } if by != seat && step.now.since(at) <= OFFER_TIME => {
                *rematch = Rematch::Started;
                return Ok(Again::Rematch(swapped));
            }
            _ => *rematch = Rematch::Asked { by: seat, at: step.now },
        }
        Ok(Again::Wait)
    }

    fn notice_after(&self) -> Option<(Seat, Duration)> {
        let (Phase::Playing { accepted_late }, Rival::Person(clock)) = (self.phase, self.rival)
        else {
            return None;
        };
        let host_has_moved = self.moves.count() > usize::from(self.red == Seat::Guest);
        let wait = match clock {
            // The challenger has probably looked away, and may not be the first to move.
            _ if accepted_late && !host_has_moved => Duration::ZERO,
            Clock::ThirtySeconds => return None,
            Clock::FiveMinutes => clock.duration() / 2,
            Clock::Hour | Clock::Day => MINUTE,
        };
        Some((self.to_move(), wait))
    }

    fn job(&self) -> Option<Job<Finding>> {
        match self.thinker() {
            Some(level) => Some(computer::job(level, self.moves.position()).map(Finding::Move)),
            None => Some(self.review.as_ref()?.job(&self.moves)?.map(Finding::Review)),
        }
    }

    fn on_finding(&mut self, finding: Finding) {
        match finding {
            Finding::Move(column) => {
                self.play(column).expect("the computer picks a column with room")
            }
            Finding::Review(review) => self.review = Some(review),
        }
    }
}
