//! A game in progress, with the rules that every game shares: its clock, double taps, 🏳️, 🔁 and
//! turn notices.

use std::any::Any;

use serde::{Deserialize, Serialize};

use super::clock::Judgement;
use super::press::Armed;
use super::quitting::{self, Quit};
use super::{
    ActionContext, Again, Audience, Child, Ending, Evidence, Game, Job, News, Press, Refusal,
    Reply, Score, Screen, Seat, Stage, Summary, Tap, ViewContext,
};
use crate::text::Text;
use crate::time::{Span, Timestamp};

pub type Finding = Box<dyn Any + Send>;

pub enum Event {
    Press(Option<Seat>, Press, Tap),
    /// Giving up that was confirmed somewhere other than on the board.
    GiveUp(Seat),
    /// Something may be due: the end of the clock, a turn notice or the game's alarm.
    Wake(Evidence),
    Shown,
    Finding(Finding),
    Child(usize, News),
}

/// What came of an event.
pub struct Step {
    pub reply: Reply,
    pub changed: bool,
    /// The match that 🔁 has started, if it has.
    pub sequel: Again<Box<dyn Play>>,
}

/// A game of any kind.
pub trait Play: Send + Sync {
    fn kind(&self) -> &'static str;
    fn name(&self) -> Text;
    fn format(&self) -> i64;
    fn state(&self) -> String;
    fn stage(&self) -> Stage;
    fn is_event(&self) -> bool;
    fn children(&self) -> usize;
    fn child(&self, number: usize, now: Timestamp) -> Option<Child>;
    fn ending(&self) -> Ending;
    /// A refusal changes nothing.
    fn step(&mut self, event: Event, cx: &mut ActionContext) -> Result<Step, Refusal>;
    fn view(&self, audience: Audience, cx: &ViewContext) -> Screen;
    fn summary(&self, seat: Seat, cx: &ViewContext) -> Summary;
    fn slot(&self) -> Option<String>;
    fn scores(&self) -> Vec<Score>;
    fn ended_early(&self) -> bool;
    fn is_void(&self) -> bool;
    fn stake(&self) -> Option<Score>;
    /// The clock as it was set. It runs from when it is shown, which is a little later.
    fn deadline(&self) -> Option<Span>;
    /// Counts the restarts of the clock, since two can come in one millisecond.
    fn turn(&self) -> u32;
    /// When something other than the end of the clock is next due.
    fn alarm(&self) -> Option<Timestamp>;
    fn awaits_showing(&self) -> bool;
    fn job(&self) -> Option<Job<Finding>>;
    /// The seat that should have a turn notice now, and a number that differs for each turn.
    fn notice(&self) -> Option<(Seat, u32)>;
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
struct State<G> {
    game: G,
    deadline: Option<Span>,
    /// Counts the restarts of the clock.
    turn: u32,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    armed: Option<Seat>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    noticed: bool,
    /// A moderator has ended it, so the game itself has no more say.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    voided: bool,
}

pub fn start<G: Game>(game: G, now: Timestamp) -> Box<dyn Play> {
    let mut state =
        State { game, deadline: None, turn: 0, armed: None, noticed: false, voided: false };
    state.begin_turn(now);
    Box::new(state)
}

pub(super) fn read<G: Game>(state: &str) -> serde_json::Result<Box<dyn Play>> {
    Ok(Box::new(serde_json::from_str::<State<G>>(state)?))
}

pub(super) fn json(data: &impl Serialize) -> String {
    serde_json::to_string(data).expect("states and actions are plain data")
}

impl Step {
    fn replying(reply: Reply) -> Self {
        Self { reply, changed: false, sequel: Again::Wait }
    }
}

impl<G: Game> State<G> {
    fn begin_turn(&mut self, now: Timestamp) {
        let clock = self.game.clock().filter(|_| self.stage() != Stage::Over);
        self.deadline = clock.map(|clock| Span::starting(now, clock.length));
        self.turn = self.turn.wrapping_add(1);
        self.armed = None;
        self.noticed = self.notice_at().is_some_and(|at| at <= now);
    }

    /// After the game has changed from `before`. The clock runs on unless its phase has ended.
    fn move_on(&mut self, before: &G, now: Timestamp) {
        let phase = |game: &G| Some((game.stage(), game.clock()?.phase?));
        if phase(before).is_some() && phase(before) == phase(&self.game) {
            self.armed = None;
        } else {
            self.begin_turn(now);
        }
    }

    /// Counted back from the deadline, so that time given back delays the notice too.
    fn notice_at(&self) -> Option<Timestamp> {
        let clock = self.game.clock()?;
        let (_, wait) = clock.notice?;
        Some(self.deadline?.until - clock.length.saturating_sub(wait))
    }

    fn arming(&self) -> Option<Armed> {
        self.armed.map(|seat| Armed(seat, self.turn))
    }

    fn apply(&mut self, event: Event, before: &G, cx: &mut ActionContext) -> Result<Step, Refusal> {
        match event {
            Event::Press(..) | Event::GiveUp(_) if self.voided => return Err(Refusal::Over),
            _ if self.voided => {}
            Event::Press(actor, Press::Do(action) | Press::Elsewhere(action), tap) => {
                let action = G::Action::deserialize(action).map_err(|_| Refusal::UnknownButton)?;
                if (tap == Tap::Double && !G::is_repeatable(&action))
                    || (tap != Tap::Single && G::is_confirmation(&action))
                {
                    return Ok(Step::replying(Reply::Ignore));
                }
                let reply = self.game.act(actor, action, cx)?;
                if self.game != *before {
                    self.move_on(before, cx.now);
                }
                return Ok(Step::replying(reply));
            }
            // 🏳️ and 🔁 do too much to be pressed unread, wherever they have appeared.
            Event::Press(_, _, Tap::Quick | Tap::Double) => {
                return Ok(Step::replying(Reply::Ignore));
            }
            Event::Press(actor, Press::Again, _) => return self.again(actor, cx),
            Event::Press(Some(seat), Press::Confirm(armed), _)
                if Some(armed) == self.arming() && armed.0 == seat =>
            {
                self.give_up(seat, before, cx.now)?;
            }
            Event::Press(Some(seat), Press::Arm | Press::Confirm(_), _) => self.arm(seat)?,
            Event::Press(actor, Press::Arm | Press::Confirm(_) | Press::Quit, _) => {
                let question = self.quit_by(actor, cx)?.question(G::name());
                return Ok(Step::replying(Reply::Private(question)));
            }
            Event::Press(actor, Press::End, _) => {
                self.end(self.quit_by(actor, cx)?, cx.now);
                return Ok(Step::replying(Reply::Private(quitting::ended(G::name()))));
            }
            Event::Press(_, Press::Cancel, _) => {
                return Ok(Step::replying(Reply::Private(Screen::cancelled())));
            }
            Event::GiveUp(seat) => self.give_up(seat, before, cx.now)?,
            Event::Wake(evidence) => self.wake(&evidence, cx.now),
            Event::Shown => self.game.on_shown(cx.now),
            Event::Child(number, news) => {
                self.game.on_child(number, news, cx.now);
                if self.game != *before {
                    self.move_on(before, cx.now);
                }
            }
            Event::Finding(finding) => {
                if let Ok(finding) = finding.downcast() {
                    self.game.on_finding(*finding);
                    self.move_on(before, cx.now);
                }
            }
        }
        Ok(Step::replying(Reply::Board))
    }

    fn quit_by(&self, actor: Option<Seat>, cx: &ActionContext) -> Result<Quit, Refusal> {
        let quit = Quit::by(actor, cx.is_moderator, G::IS_EVENT)?;
        if self.stage() == Stage::Over { Err(Refusal::Over) } else { Ok(quit) }
    }

    fn end(&mut self, quit: Quit, now: Timestamp) {
        match quit {
            Quit::GiveUp(seat) => self.game.give_up(seat),
            Quit::Void => self.voided = true,
            Quit::CallOff => self.game.call_off(),
        }
        self.begin_turn(now);
    }

    fn arm(&mut self, seat: Seat) -> Result<(), Refusal> {
        match self.game.stage() {
            Stage::Over => return Err(Refusal::Over),
            Stage::Playing => self.armed = Some(seat),
            Stage::Inviting => {}
        }
        Ok(())
    }

    fn give_up(&mut self, seat: Seat, before: &G, now: Timestamp) -> Result<(), Refusal> {
        if self.game.stage() == Stage::Over {
            return Err(Refusal::Over);
        }
        self.game.give_up(seat);
        self.move_on(before, now);
        Ok(())
    }

    fn again(&mut self, actor: Option<Seat>, cx: &mut ActionContext) -> Result<Step, Refusal> {
        let mut step = Step::replying(Reply::Board);
        if self.game.stage() == Stage::Over {
            step.sequel = match self.game.again(actor, cx)? {
                Again::Wait => Again::Wait,
                Again::Fresh(game) => Again::Fresh(start(game, cx.now)),
                Again::Rematch(game) => Again::Rematch(start(game, cx.now)),
            };
        }
        Ok(step)
    }

    fn wake(&mut self, evidence: &Evidence, now: Timestamp) {
        let mut alarm_is_due = self.game.alarm().is_some_and(|at| at <= now);
        let mut has_time = true;
        if let Some(set) = self.deadline {
            if evidence.has_outage_in(set) && self.game.on_outage() {
                return self.begin_turn(now);
            }
            match evidence.judge(set) {
                // The host's clock has been put back, so no stored moment can be trusted.
                _ if set.from > now => {
                    self.deadline = Some(Span::starting(now, set.length()));
                    alarm_is_due = self.game.alarm().is_some();
                }
                Judgement::Running => {
                    has_time = evidence.showing.window(set).is_none_or(|window| now < window.until)
                }
                Judgement::TimeBack(length) => self.deadline = Some(Span::starting(now, length)),
                Judgement::RanOut => {
                    self.game.on_timeout();
                    return self.begin_turn(now);
                }
                Judgement::RanOutUnseen => {
                    self.game.on_unseen_timeout();
                    return self.begin_turn(now);
                }
            }
        }
        // Once time is up and only waits to be judged, a notice would come too late.
        self.noticed |= has_time && self.notice_at().is_some_and(|at| at <= now);
        if alarm_is_due {
            let before = self.game.clone();
            self.game.on_alarm(now);
            let phase = |game: &G| (game.stage(), game.clock().and_then(|clock| clock.phase));
            if phase(&before) != phase(&self.game) {
                self.begin_turn(now);
            }
        }
    }
}

impl<G: Game> Play for State<G> {
    fn kind(&self) -> &'static str {
        G::KIND
    }

    fn name(&self) -> Text {
        G::name()
    }

    fn format(&self) -> i64 {
        G::FORMAT
    }

    fn state(&self) -> String {
        json(self)
    }

    fn stage(&self) -> Stage {
        if self.voided { Stage::Over } else { self.game.stage() }
    }

    fn is_event(&self) -> bool {
        G::IS_EVENT
    }

    fn children(&self) -> usize {
        self.game.children()
    }

    fn child(&self, number: usize, now: Timestamp) -> Option<Child> {
        self.game.child(number, now)
    }

    fn ending(&self) -> Ending {
        if self.voided { Ending::Void } else { self.game.ending() }
    }

    fn step(&mut self, event: Event, cx: &mut ActionContext) -> Result<Step, Refusal> {
        let mut next = self.clone();
        let step = next.apply(event, &self.game, cx)?;
        let changed = next != *self;
        *self = next;
        Ok(Step { changed, ..step })
    }

    fn view(&self, audience: Audience, cx: &ViewContext) -> Screen {
        if self.voided {
            return quitting::voided(G::name());
        }
        self.game.view(audience, &ViewContext { armed: self.arming(), ..*cx })
    }

    fn summary(&self, seat: Seat, cx: &ViewContext) -> Summary {
        if self.voided { Summary::new(G::name()) } else { self.game.summary(seat, cx) }
    }

    fn slot(&self) -> Option<String> {
        self.game.slot().filter(|_| self.stage() != Stage::Over)
    }

    fn scores(&self) -> Vec<Score> {
        self.game.scores()
    }

    fn ended_early(&self) -> bool {
        self.game.ended_early()
    }

    fn is_void(&self) -> bool {
        self.voided || self.game.is_void()
    }

    fn stake(&self) -> Option<Score> {
        self.game.stake()
    }

    fn deadline(&self) -> Option<Span> {
        self.deadline
    }

    fn turn(&self) -> u32 {
        self.turn
    }

    fn alarm(&self) -> Option<Timestamp> {
        let notice = if self.noticed { None } else { self.notice_at() };
        notice.into_iter().chain(self.game.alarm()).min().filter(|_| !self.voided)
    }

    fn awaits_showing(&self) -> bool {
        !self.voided && self.game.awaits_showing()
    }

    fn job(&self) -> Option<Job<Finding>> {
        Some(self.game.job().filter(|_| !self.voided)?.map(|finding| Box::new(finding) as Finding))
    }

    fn notice(&self) -> Option<(Seat, u32)> {
        let (seat, _) = self.game.clock()?.notice?;
        self.noticed.then_some((seat, self.turn))
    }
}
