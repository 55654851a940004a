//! A game in progress, with the rules that every game shares: its deadline, 🏳️, 🔁 and turn notices.

use std::any::Any;
use std::time::Duration;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::scene::Armed;
use super::{Again, Form, Game, Job, Refusal, Reply, Scene, Score, Screen, Seat, Stage, Step};
use crate::clock::{Span, Timestamp};

/// Whoever gets time back after an outage also needs a moment to see that play has resumed.
const CREDIT_MIN: Duration = Duration::from_secs(15);

/// What a match's button asks for. A game's action is typed when drawn, and plain JSON when pressed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Press<A = Value> {
    /// One of the game's own actions.
    Do(A),
    /// The first press of 🏳️.
    Arm,
    /// The second press of 🏳️, which counts only for the arming that it was drawn for.
    Confirm(Armed),
    Again,
}

pub type Finding = Box<dyn Any + Send>;

pub enum Event {
    Press(Option<Seat>, Press),
    /// Giving up that was confirmed somewhere other than on the board.
    GiveUp(Seat),
    /// A wake-up. Once the deadline has passed, it may bring how long the bot was up since the clock started.
    Wake {
        uptime: Option<Duration>,
    },
    Shown,
    Finding(Finding),
}

/// A [`Reply`] or an [`Again`] that no longer names its game's types.
pub enum Answer {
    Board,
    Aside(Value),
    AsideAgain(Value),
    Announce(Value),
    Form(Form),
    Fresh(Box<dyn Play>),
    Rematch(Box<dyn Play>),
}

#[derive(Debug, thiserror::Error)]
pub enum Unreadable {
    #[error("there is no game called {0:?}")]
    Kind(String),
    #[error("its state is in format {0}, which this parlor does not know")]
    Format(i64),
    #[error("its state is damaged: {0}")]
    State(#[from] serde_json::Error),
}

/// A match of any game.
pub trait Play: Send + Sync {
    fn kind(&self) -> &'static str;
    fn name(&self) -> &'static str;
    fn format(&self) -> i64;
    fn state(&self) -> String;
    fn stage(&self) -> Stage;
    fn step(&mut self, event: Event, step: &mut Step) -> Result<Answer, Refusal>;
    fn view(&self, scene: &Scene) -> Screen;
    fn aside(&self, subject: &Value, scene: &Scene) -> Option<Screen>;
    fn scores(&self) -> Vec<Score>;
    /// The time allowed for the next action.
    fn deadline(&self) -> Option<Span>;
    fn wake_at(&self) -> Option<Timestamp>;
    fn awaits_showing(&self) -> bool;
    fn job(&self) -> Option<Job<Finding>>;
    /// The seat that should have a turn notice now, and a number that differs for each turn.
    fn notice(&self) -> Option<(Seat, u32)>;
}

#[derive(Serialize, Deserialize)]
struct Table<G> {
    game: G,
    deadline: Option<Span>,
    /// Counts the actions that changed the game.
    turn: u32,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    armed: Option<Seat>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    noticed: bool,
}

/// Starts a match of `game`.
pub fn start<G: Game>(game: G, now: Timestamp) -> Box<dyn Play> {
    let mut table = Table { game, deadline: None, turn: 0, armed: None, noticed: false };
    table.begin_turn(now);
    Box::new(table)
}

pub(super) fn read<G: Game>(state: &str) -> serde_json::Result<Box<dyn Play>> {
    Ok(Box::new(serde_json::from_str::<Table<G>>(state)?))
}

fn json(data: &impl Serialize) -> Value {
    serde_json::to_value(data).expect("states and actions are plain data")
}

pub(super) fn text(data: &impl Serialize) -> String {
    serde_json::to_string(data).expect("states and actions are plain data")
}

impl<G: Game> Table<G> {
    fn begin_turn(&mut self, now: Timestamp) {
        self.deadline =
            (self.game.stage() != Stage::Over).then(|| Span::starting(now, self.game.patience()));
        self.turn = self.turn.wrapping_add(1);
        self.armed = None;
        self.noticed = self.notice_at().is_some_and(|at| at <= now);
    }

    /// Counted back from the deadline, so that time given back delays the notice too.
    fn notice_at(&self) -> Option<Timestamp> {
        let (_, wait) = self.game.notice_after()?;
        Some(self.deadline?.until - self.game.patience().saturating_sub(wait))
    }

    fn arming(&self) -> Option<Armed> {
        self.armed.map(|seat| Armed(seat, self.turn))
    }

    fn press(
        &mut self,
        actor: Option<Seat>,
        press: Press,
        step: &mut Step,
    ) -> Result<Answer, Refusal> {
        match press {
            Press::Do(action) => {
                let action = G::Action::deserialize(action).map_err(|_| Refusal::UnknownButton)?;
                let before = text(&self.game);
                let reply = self.game.act(actor, action, step)?;
                if text(&self.game) != before {
                    self.begin_turn(step.now);
                }
                Ok(match reply {
                    Reply::Board => Answer::Board,
                    Reply::Aside(subject) => Answer::Aside(json(&subject)),
                    Reply::AsideAgain(subject) => Answer::AsideAgain(json(&subject)),
                    Reply::Announce(subject) => Answer::Announce(json(&subject)),
                    Reply::Form(form) => Answer::Form(form),
                })
            }
            Press::Confirm(armed) if Some(armed) == self.arming() && actor == Some(armed.0) => {
                self.give_up(armed.0, step.now)
            }
            Press::Arm | Press::Confirm(_) => {
                let seat = actor.ok_or(Refusal::NotYourGame)?;
                match self.game.stage() {
                    Stage::Over => return Err(Refusal::Over),
                    Stage::Playing => self.armed = Some(seat),
                    Stage::Inviting => {}
                }
                Ok(Answer::Board)
            }
            Press::Again if self.game.stage() != Stage::Over => Ok(Answer::Board),
            Press::Again => Ok(match self.game.again(actor, step)? {
                Again::Wait => Answer::Board,
                Again::Fresh(game) => Answer::Fresh(start(game, step.now)),
                Again::Rematch(game) => Answer::Rematch(start(game, step.now)),
            }),
        }
    }

    fn give_up(&mut self, seat: Seat, now: Timestamp) -> Result<Answer, Refusal> {
        if self.game.stage() == Stage::Over {
            return Err(Refusal::Over);
        }
        self.game.give_up(seat);
        self.begin_turn(now);
        Ok(Answer::Board)
    }

    fn wake(&mut self, uptime: Option<Duration>, now: Timestamp) {
        if let (Some(deadline), Some(uptime)) = (self.deadline, uptime)
            && deadline.until <= now
        {
            let owed = deadline.length().saturating_sub(uptime);
            if owed.is_zero() {
                self.game.expire();
                self.begin_turn(now);
            } else {
                self.deadline = Some(Span::starting(now, owed.max(CREDIT_MIN)));
            }
        }
        // Once time is up and only waits to be judged, a notice would come too late.
        let has_time = self.deadline.is_some_and(|deadline| now < deadline.until);
        self.noticed |= has_time && self.notice_at().is_some_and(|at| at <= now);
        if self.game.alarm().is_some_and(|at| at <= now) {
            self.game.on_alarm(now);
        }
    }
}

impl<G: Game> Play for Table<G> {
    fn kind(&self) -> &'static str {
        G::KIND
    }

    fn name(&self) -> &'static str {
        G::NAME
    }

    fn format(&self) -> i64 {
        G::FORMAT
    }

    fn state(&self) -> String {
        text(self)
    }

    fn stage(&self) -> Stage {
        self.game.stage()
    }

    fn step(&mut self, event: Event, step: &mut Step) -> Result<Answer, Refusal> {
        match event {
            Event::Press(actor, press) => return self.press(actor, press, step),
            Event::GiveUp(seat) => return self.give_up(seat, step.now),
            Event::Wake { uptime } => self.wake(uptime, step.now),
            Event::Shown => self.game.on_shown(step.now),
            Event::Finding(finding) => {
                if let Ok(finding) = finding.downcast() {
                    self.game.on_finding(*finding);
                    self.begin_turn(step.now);
                }
            }
        }
        Ok(Answer::Board)
    }

    fn view(&self, scene: &Scene) -> Screen {
        let deadline = self.deadline.map(|deadline| deadline.until);
        self.game.view(&Scene { deadline, armed: self.arming(), ..scene.clone() })
    }

    fn aside(&self, subject: &Value, scene: &Scene) -> Option<Screen> {
        self.game.aside(&G::Action::deserialize(subject).ok()?, scene)
    }

    fn scores(&self) -> Vec<Score> {
        self.game.scores()
    }

    fn deadline(&self) -> Option<Span> {
        self.deadline
    }

    fn wake_at(&self) -> Option<Timestamp> {
        let notice = self.notice_at().filter(|_| !self.noticed);
        [self.deadline.map(|deadline| deadline.until), notice, self.game.alarm()]
            .into_iter()
            .flatten()
            .min()
    }

    fn awaits_showing(&self) -> bool {
        self.game.awaits_showing()
    }

    fn job(&self) -> Option<Job<Finding>> {
        Some(self.game.job()?.map(|finding| Box::new(finding) as Finding))
    }

    fn notice(&self) -> Option<(Seat, u32)> {
        let (seat, _) = self.game.notice_after().filter(|_| self.noticed)?;
        Some((seat, self.turn))
    }
}
