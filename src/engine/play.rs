//! A game in progress, with the rules that every game shares: its clock, double taps, 🏳️, 🔁 and
//! turn notices.

use std::any::Any;
use std::ops::Not;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::clock::Judgement;
use super::quitting::{self, Quit};
use super::screen::json;
use super::{
    Actor, Again, Ask, Audience, Confirmed, Context, Effects, EndReason, Ending, Event, Evidence,
    Game, Job, Listing, Mark, Outcome, Placement, Press, QuitQuestion, Refusal, Reply, Screen,
    Seat, Stage, Status, Summary, Tap, Versioned, ViewContext,
};
use crate::text::Text;
use crate::time::{Span, Timestamp};

pub type AnyFinding = Box<dyn Any + Send>;

/// A game of any kind.
pub trait Play: Send + Sync {
    fn listing(&self) -> Listing;
    /// The state as it is stored.
    fn state(&self) -> String;
    fn status(&self) -> &Status;
    fn turn(&self) -> Turn;
    /// What follows from the step is left in `cx.effects`. A refusal changes nothing.
    fn step(&mut self, step: Step, cx: &mut Context) -> Result<Reply, Refusal>;
    fn view(&self, audience: Audience, cx: &ViewContext) -> Screen;
    fn summary(&self, seat: Seat, cx: &ViewContext) -> Summary;
    fn lines_for_child(&self, key: usize, ending: Ending, cx: &ViewContext) -> Vec<Text>;
    fn job(&self) -> Option<Job<AnyFinding>>;
}

pub enum Step {
    Press(Actor, Press, Tap),
    /// Something may be due: the end of the clock, a turn notice or the game's alarm.
    Wake(Evidence),
    /// The board of a clock that forfeits has been deleted, and will be posted again.
    BoardLost,
    /// Somebody has come back to a match that was open in a restored backup.
    Resume,
    /// Such a match ends with no result. A run keeps what it had scored.
    CancelRestored,
    /// The match's parent ends it.
    Close,
    Event(Event<AnyFinding>),
}

/// One run of the game's clock.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Turn {
    /// Tells turns apart, since two can begin in one millisecond.
    pub number: u32,
    /// The clock as it was set. It runs from when it is shown, which is a little later.
    pub deadline: Option<Span>,
    /// When a turn notice is due, until that time has come.
    pub notice_at: Option<Timestamp>,
    /// The seat that should have a turn notice now.
    pub notified: Option<Seat>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
struct State<G> {
    game: G,
    deadline: Option<Span>,
    turn: u32,
    /// The seat that the board asks whether to give up.
    #[serde(rename = "armed", default, skip_serializing_if = "Option::is_none")]
    asked: Option<Seat>,
    #[serde(default, skip_serializing_if = "Not::not")]
    noticed: bool,
    /// The board has been lost once in this turn.
    #[serde(default, skip_serializing_if = "Not::not")]
    reposted: bool,
    /// The seats that have not pressed since a restore. They may believe that the match is over, so they
    /// lose it only by a press.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    absent: Vec<Seat>,
    /// A moderator or a restore has ended the match, so the game itself has no more say.
    #[serde(default, skip_serializing_if = "Not::not")]
    voided: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    end_reason: Option<EndReason>,
    /// False for a match that was last saved by a release which paid no ⭐ until the end. Its feats
    /// appear, and so are paid, at its next change.
    #[serde(default)]
    pays_at_once: bool,
    /// Worked out again after each change.
    #[serde(skip)]
    status: Status,
}

pub fn start<G: Game>(game: G, now: Timestamp) -> Box<dyn Play> {
    let status = Status::default();
    let mut state = State {
        game,
        deadline: None,
        turn: 0,
        asked: None,
        noticed: false,
        reposted: false,
        absent: Vec::new(),
        voided: false,
        end_reason: None,
        pays_at_once: true,
        status,
    };
    state.begin_turn(now);
    Box::new(state)
}

pub(super) fn read<G: Game>(format: i64, stored: &str) -> serde_json::Result<Box<dyn Play>> {
    if format < G::FORMAT {
        let mut old: Value = serde_json::from_str(stored)?;
        if let Some(game) = old.get_mut("game") {
            *game = serde_json::to_value(Versioned::<G>::read(format, game.take())?)?;
        }
        return read::<G>(G::FORMAT, &old.to_string());
    }
    let mut state: State<G> = serde_json::from_str(stored)?;
    state.update_status();
    Ok(Box::new(state))
}

impl<G: Game> State<G> {
    fn update_status(&mut self) {
        self.status = self.game.status();
        if self.voided {
            let mut void = Status { stage: Stage::Over, is_void: true, ..Status::default() };
            if self.end_reason == Some(EndReason::Restored) {
                void.scores = std::mem::take(&mut self.status.scores);
                void.feats = std::mem::take(&mut self.status.feats);
            }
            self.status = void;
        }
        if self.status.is_over() {
            self.status.clock = None;
            self.status.slot = None;
        } else if !self.pays_at_once {
            self.status.feats.clear();
        }
    }

    fn begin_turn(&mut self, now: Timestamp) {
        self.update_status();
        self.deadline = self.status.clock.map(|clock| Span::starting(now, clock.length));
        self.turn = self.turn.wrapping_add(1);
        self.asked = None;
        self.reposted = false;
        self.noticed = self.notice_at().is_some_and(|at| at <= now);
    }

    fn phase(&self) -> (Stage, Option<usize>) {
        (self.status.stage, self.status.clock.and_then(|clock| clock.phase))
    }

    /// Tells the game of something that may end it, and notes the `reason` if it does.
    fn tell(&mut self, event: Event<G::Finding>, reason: EndReason, cx: &mut Context) {
        self.game.on(event, cx);
        if !self.status.is_over() && self.game.status().is_over() {
            self.end_reason = Some(reason);
        }
    }

    /// Follows a change to the game. The clock restarts, unless it has a phase that goes on.
    fn move_on(&mut self, now: Timestamp) {
        let before @ (_, phase) = self.phase();
        self.update_status();
        self.asked = None;
        if phase.is_none() || before != self.phase() {
            self.begin_turn(now);
        }
    }

    /// Counted back from the deadline, so that time given back delays the notice too.
    fn notice_at(&self) -> Option<Timestamp> {
        let clock = self.status.clock?;
        let (_, wait) = clock.notice?;
        Some(self.deadline?.until - clock.length.saturating_sub(wait))
    }

    fn quit_question(&self) -> Option<QuitQuestion> {
        self.asked.map(|seat| QuitQuestion(seat, self.turn))
    }

    fn may_follow_quickly(last: &Press, next: &Press) -> bool {
        let (Press::Do(last), Press::Do(next)) = (last, next) else { return false };
        let (Ok(last), Ok(next)) = (G::Action::deserialize(last), G::Action::deserialize(next))
        else {
            return false;
        };
        G::may_follow_quickly(&last, &next)
    }

    fn press(&mut self, actor: Actor, press: Press, cx: &mut Context) -> Result<Reply, Refusal> {
        match press {
            Press::Unreadable => Ok(Reply::Board),
            _ if self.voided => Err(Refusal::Over),
            Press::Do(action) | Press::Confirm(Confirmed::Do(action)) => {
                self.act(actor, action, cx).unwrap_or(Ok(Reply::Board))
            }
            Press::Elsewhere(action) => {
                self.act(actor, action, cx).unwrap_or(Ok(Reply::Open(None)))
            }
            Press::Again => self.again(actor, cx),
            Press::Quit(ask) => Ok(self.ask(self.quit_by(actor, cx)?, ask, cx)),
            Press::Confirm(Confirmed::Quit(question)) => self.quit(actor, question, cx),
            Press::Cancel => Ok(Reply::in_place(Screen::cancelled())),
        }
    }

    /// Returns None if this release cannot read the action.
    fn act(
        &mut self,
        actor: Actor,
        action: Value,
        cx: &mut Context,
    ) -> Option<Result<Reply, Refusal>> {
        let action = G::Action::deserialize(action).ok()?;
        let before = self.game.clone();
        let reply = self.game.act(actor, action, cx);
        if self.game != before {
            self.move_on(cx.now);
        }
        Some(reply)
    }

    fn quit_by(&self, actor: Actor, cx: &Context) -> Result<Quit, Refusal> {
        let quit = Quit::by(actor, cx.is_moderator, G::IS_GROUP_GAME.then(|| self.game.host()))?;
        if self.status.is_over() { Err(Refusal::Over) } else { Ok(quit) }
    }

    fn ask(&mut self, quit: Quit, ask: Ask, cx: &Context) -> Reply {
        let cost = match (quit, ask) {
            (Quit::GiveUp(seat), Ask::OnBoard) => {
                self.asked = Some(seat);
                return Reply::Board;
            }
            (Quit::GiveUp(seat), Ask::Privately) => self.game.summary(seat, &cx.for_view()).cost,
            (Quit::Void | Quit::Cancel, _) => None,
        };
        Reply::Static(quit.question(G::name()).lines(cost), Placement::Below)
    }

    /// `question` is the one that the board showed, unless the actor was asked privately.
    fn quit(
        &mut self,
        actor: Actor,
        question: Option<QuitQuestion>,
        cx: &mut Context,
    ) -> Result<Reply, Refusal> {
        let quit = self.quit_by(actor, cx)?;
        if question.is_some() && (question != self.quit_question() || actor != self.asked) {
            return Ok(self.ask(quit, Ask::OnBoard, cx));
        }
        match quit {
            Quit::GiveUp(seat) => self.tell(Event::GaveUp(seat), EndReason::GaveUp, cx),
            Quit::Cancel => self.tell(Event::Cancelled, EndReason::Cancelled, cx),
            Quit::Void => (self.voided, self.end_reason) = (true, Some(EndReason::Cancelled)),
        }
        self.move_on(cx.now);
        let ended = || Reply::in_place(quitting::ended(G::name()));
        Ok(if question.is_some() { Reply::Board } else { ended() })
    }

    fn again(&mut self, actor: Actor, cx: &mut Context) -> Result<Reply, Refusal> {
        if self.status.is_over() {
            cx.effects.again = match self.game.again(actor, cx)? {
                Again::Wait => Again::Wait,
                Again::Fresh(game) => Again::Fresh(start(game, cx.now)),
                Again::Rematch(game) => Again::Rematch(start(game, cx.now)),
                Again::Regroup(game, guests) => Again::Regroup(start(game, cx.now), guests),
            };
            self.update_status();
        }
        Ok(Reply::Board)
    }

    fn on(
        &mut self,
        event: Event<AnyFinding>,
        reason: EndReason,
        cx: &mut Context,
    ) -> Result<(), Refusal> {
        let event = match event {
            Event::GaveUp(_) | Event::Cancelled if self.status.is_over() => {
                return Err(Refusal::Over);
            }
            _ if self.voided => return Ok(()),
            Event::GaveUp(seat) => Event::GaveUp(seat),
            Event::Cancelled => Event::Cancelled,
            Event::Child(key, news) => Event::Child(key, news),
            Event::Found(finding) => match finding.downcast() {
                Ok(finding) => Event::Found(*finding),
                Err(_) => return Ok(()),
            },
            // Being shown starts a clock, so it must not also set a new one.
            Event::Shown => {
                self.game.on(Event::Shown, cx);
                self.update_status();
                return Ok(());
            }
            // Only a wake-up has the evidence for these.
            Event::TimedOut { .. } | Event::Alarm => return Ok(()),
        };
        let before = self.game.clone();
        self.tell(event, reason, cx);
        if self.game != before {
            self.move_on(cx.now);
        }
        Ok(())
    }

    fn cancel_restored(&mut self, now: Timestamp) {
        if !self.status.is_over() {
            (self.voided, self.end_reason) = (true, Some(EndReason::Restored));
            self.begin_turn(now);
        }
    }

    fn has_absent_loser(&self) -> bool {
        let mut losses =
            self.status.scores.iter().filter(|score| score.mark == Mark::Outcome(Outcome::Loss));
        losses.any(|loss| self.absent.contains(&loss.seat))
    }

    /// The player gets a full turn on the new board. If that is deleted too, someone does not want
    /// the game there, and it ends as one that could not be shown.
    fn lose_board(&mut self, cx: &mut Context) {
        if self.reposted {
            self.tell(Event::TimedOut { seen: false }, EndReason::Cancelled, cx);
        }
        self.begin_turn(cx.now);
        self.reposted = true;
    }

    fn wake(&mut self, evidence: Evidence, cx: &mut Context) {
        cx.uptime = evidence.uptime.clone();
        let now = cx.now;
        let mut alarm_is_due = self.status.alarm.is_some_and(|at| at <= now);
        let mut has_time = true;
        if let Some(set) = self.deadline {
            match evidence.judge(set) {
                // The host's clock has been put back, so no stored moment can be trusted.
                _ if set.from > now => {
                    self.deadline = Some(Span::starting(now, set.length()));
                    alarm_is_due = self.status.alarm.is_some();
                }
                Judgement::Running => {
                    has_time = evidence.showing.window(set).is_none_or(|window| now < window.until)
                }
                Judgement::TimeBack(length) => self.deadline = Some(Span::starting(now, length)),
                Judgement::RanOut { seen: true }
                    if self.status.forfeits() && !evidence.is_board_checked =>
                {
                    has_time = false
                }
                Judgement::RanOut { seen } => {
                    let is_idle = self.status.clock.is_some_and(|clock| clock.phase.is_none());
                    let reason = if is_idle { EndReason::Expired } else { EndReason::TimedOut };
                    self.tell(Event::TimedOut { seen }, reason, cx);
                    return self.begin_turn(now);
                }
            }
        }
        // Once time is up and only waits to be judged, a notice would come too late.
        self.noticed |= has_time && self.notice_at().is_some_and(|at| at <= now);
        if alarm_is_due {
            let before = self.phase();
            self.game.on(Event::Alarm, cx);
            self.update_status();
            if before != self.phase() {
                self.begin_turn(now);
            }
        }
    }
}

impl<G: Game> Play for State<G> {
    fn listing(&self) -> Listing {
        Listing::of::<G>()
    }

    fn state(&self) -> String {
        json(self)
    }

    fn status(&self) -> &Status {
        &self.status
    }

    fn turn(&self) -> Turn {
        let turn =
            Turn { number: self.turn, deadline: self.deadline, notice_at: None, notified: None };
        match self.status.clock.and_then(|clock| clock.notice) {
            Some((seat, _)) if self.noticed => Turn { notified: Some(seat), ..turn },
            _ => Turn { notice_at: self.notice_at(), ..turn },
        }
    }

    fn step(&mut self, step: Step, cx: &mut Context) -> Result<Reply, Refusal> {
        let mut next = self.clone();
        let mut reply = Reply::Board;
        let is_unprompted = matches!(step, Step::Wake(_) | Step::Event(Event::Child(..)));
        match step {
            Step::Press(_, press, tap)
                if tap.is_ignored(|last| Self::may_follow_quickly(last, &press)) =>
            {
                reply = Reply::Ignore
            }
            Step::Press(actor, press, _) => {
                next.absent.retain(|&seat| Some(seat) != actor);
                reply = next.press(actor, press, cx)?;
            }
            Step::Wake(evidence) => next.wake(evidence, cx),
            Step::Resume => {
                next.absent = (0..=u8::MAX).map(Seat).take(cx.players.len()).collect();
                next.begin_turn(cx.now);
            }
            Step::CancelRestored => next.cancel_restored(cx.now),
            Step::BoardLost => next.lose_board(cx),
            Step::Close => next.on(Event::Cancelled, EndReason::ClosedByParent, cx)?,
            Step::Event(event) => {
                let reason = match event {
                    Event::GaveUp(_) => EndReason::GaveUp,
                    Event::Cancelled => EndReason::Cancelled,
                    _ => EndReason::Finished,
                };
                next.on(event, reason, cx)?
            }
        }
        if is_unprompted && next.has_absent_loser() && !self.status.is_over() {
            (next, cx.effects) = (self.clone(), Effects::default());
            next.cancel_restored(cx.now);
        }
        if next.status.is_over() && !self.status.is_over() {
            next.end_reason.get_or_insert(EndReason::Finished);
        }
        cx.effects.has_changed = next != *self;
        if cx.effects.has_changed && !std::mem::replace(&mut next.pays_at_once, true) {
            next.update_status();
        }
        *self = next;
        Ok(reply)
    }

    fn view(&self, audience: Audience, cx: &ViewContext) -> Screen {
        if self.voided {
            return quitting::voided(G::name(), self.end_reason);
        }
        let (question, end_reason) = (self.quit_question(), self.end_reason);
        self.game.view(audience, &ViewContext { question, end_reason, ..*cx })
    }

    fn summary(&self, seat: Seat, cx: &ViewContext) -> Summary {
        if self.voided { Summary::new(G::name()) } else { self.game.summary(seat, cx) }
    }

    fn lines_for_child(&self, key: usize, ending: Ending, cx: &ViewContext) -> Vec<Text> {
        if self.voided {
            self.view(Audience::Public, cx).lines
        } else {
            self.game.lines_for_child(key, ending, cx)
        }
    }

    fn job(&self) -> Option<Job<AnyFinding>> {
        if self.voided {
            return None;
        }
        Some(self.game.job()?.map(|finding| Box::new(finding) as AnyFinding))
    }
}
