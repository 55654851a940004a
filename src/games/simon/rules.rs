//! Simon's rules: repeat a sequence of pads that grows by one each level.

use std::time::Duration;

use super::pace::{LastTap, last_place_of};
use super::pad::Pad;
use super::state::{Action, Mode, Phase, Simon};
use super::{notation, view};
use crate::engine::{
    Actor, Again, Audience, Clock, Context, Dice, Event, Feat, Game, Leaderboard, Mark, Ranking,
    Refusal, Reply, Run, Score, Screen, Seat, Stage, Status, Summary, ViewContext,
};
use crate::text::{Text, escaped, text};
use crate::time::{MINUTE, Timestamp};

const IDLE_MAX: Duration = MINUTE.saturating_mul(10);
/// Counted from when a frame was shown, which keeps Replay well inside Discord's limit on edits.
pub(super) const FRAME: Duration = Duration::from_secs(1);
/// After a longer hitch the player has lost the thread, so the sequence starts over.
const FRAME_DELAY_MAX: Duration = Duration::from_millis(2500);

impl Simon {
    pub(super) fn leaderboard(&self) -> &'static Leaderboard {
        &Self::LEADERBOARDS[self.mode as usize]
    }

    fn next_level(&mut self, dice: &mut Dice, now: Timestamp) {
        self.sequence.push(Pad::random(dice));
        self.has_score = self.level() > 1;
        self.is_forgiven = false;
        self.phase = match self.mode {
            Mode::Replay => Phase::Showing { step: 0, due: now, shown: None, restarted: false },
            Mode::Flash | Mode::Reverse => Phase::Entering { entered: 0 },
        };
    }

    /// The pads in the order in which they must be entered.
    fn order(&self) -> Vec<Pad> {
        match self.mode {
            Mode::Reverse => self.sequence.iter().rev().copied().collect(),
            Mode::Flash | Mode::Replay => self.sequence.clone(),
        }
    }

    fn enter(&mut self, pad: Pad, entered: usize, cx: &mut Context) {
        let (order, last_tap, at) = (self.order(), self.last_tap.take(), cx.pressed_at);
        let repeated = last_tap.filter(|_| self.pressed == Some(pad));
        self.pressed = Some(pad);
        match order.get(entered) {
            Some(&due)
                if due != pad
                    && entered > 0
                    && repeated.is_some_and(|last| last.excuses_repeat(at)) =>
            {
                self.last_tap = last_tap.map(LastTap::without_bounce);
            }
            Some(&due) if due != pad => {
                let is_lost_tap = !self.is_forgiven
                    && last_tap.is_some_and(|last| last.explains(pad, at, &order, entered));
                self.is_forgiven |= is_lost_tap;
                self.phase = if is_lost_tap { Phase::Paused } else { Phase::Missed { due } };
            }
            _ if entered.saturating_add(1) >= self.level() => {
                self.last_tap = Some(LastTap::new(0, cx));
                self.next_level(&mut cx.dice, cx.now);
            }
            _ => {
                let place = last_tap
                    .and_then(|last| last_place_of(pad, &order, entered, last.furthest_place(at)));
                let mut tap = LastTap::new(place.unwrap_or(entered) + 1, cx);
                tap.may_be_bounce =
                    repeated.is_some_and(|last| last.may_be_bounce || last.is_bounce(at));
                self.last_tap = Some(tap);
                self.phase = Phase::Entering { entered: entered + 1 };
            }
        }
    }

    /// Takes the whole level from a form, whatever has been tapped of it.
    fn enter_typed(&mut self, cx: &mut Context) -> Result<(), Refusal> {
        let refuse = |why| {
            Refusal::Rule(Text::joined(
                [why, text!(you_typed, typed = escaped(cx.typed.text))],
                "\n",
            ))
        };
        let (pads, order) =
            (notation::read(cx.typed.text, cx.typed.language).map_err(refuse)?, self.order());
        if pads.len() != order.len() {
            return Err(refuse(text!(simon_typed_count, level = order.len(), found = pads.len())));
        }
        (self.pressed, self.last_tap) = (pads.last().copied(), None);
        match order.into_iter().zip(pads).find(|(due, pad)| due != pad) {
            Some((due, _)) => self.phase = Phase::Missed { due },
            None => self.next_level(&mut cx.dice, cx.now),
        }
        Ok(())
    }

    fn next_frame(&mut self, now: Timestamp) {
        let Phase::Showing { step, shown: Some(shown), .. } = self.phase else { return };
        self.pressed = None;
        if now.since(shown + FRAME) > FRAME_DELAY_MAX {
            self.start_over(now);
        } else if step.saturating_add(1) < self.level() {
            self.phase = Phase::Showing { step: step + 1, due: now, shown: None, restarted: false };
        } else {
            self.phase = Phase::Entering { entered: 0 };
        }
    }

    fn note_frame_shown(&mut self, now: Timestamp) {
        let Phase::Showing { step, due, shown: shown @ None, .. } = &mut self.phase else { return };
        if *step > 0 && now.since(*due) > FRAME_DELAY_MAX {
            self.start_over(now);
        } else {
            *shown = Some(now);
        }
    }

    fn start_over(&mut self, now: Timestamp) {
        self.phase = Phase::Showing { step: 0, due: now, shown: None, restarted: true };
    }
}

impl Game for Simon {
    const KIND: &'static str = "simon";
    /// 2 added `Phase::Paused`, and 3 `has_score`.
    const FORMAT: i64 = 3;
    // In the order of `Mode`.
    const LEADERBOARDS: &'static [Leaderboard] = &[
        Leaderboard { key: "simon", name: Self::name, ranking: Ranking::Points },
        Leaderboard {
            key: "simon_replay",
            name: || text!(simon_leaderboard, mode = Mode::Replay.name()),
            ranking: Ranking::Points,
        },
        Leaderboard {
            key: "simon_reverse",
            name: || text!(simon_leaderboard, mode = Mode::Reverse.name()),
            ranking: Ranking::Points,
        },
    ];

    type Action = Action;
    type Finding = ();

    fn name() -> Text {
        text!(simon)
    }

    fn status(&self) -> Status {
        let (stage, clock) = (Stage::over_if(self.is_over()), Some(Clock::idle(IDLE_MAX)));
        let mut status = Status { stage, clock, ..Status::default() };
        if let Phase::Showing { shown, .. } = self.phase {
            // Time spent watching is not idle.
            status.clock = Some(Clock::idle(IDLE_MAX + FRAME * self.level() as u32));
            status.alarm = shown.map(|shown| shown + FRAME);
            status.awaits_showing = shown.is_none();
        }
        if self.has_score || (self.is_over() && self.has_pressed()) {
            let mark = Mark::Run(Run { points: self.level() as i64, ..Run::default() });
            status.scores.push(Score::new(Seat::HOST, self.leaderboard(), mark));
            status.feats.extend((self.level() > 1).then_some((Seat::HOST, Feat::Finished)));
        }
        status
    }

    fn act(&mut self, actor: Actor, action: Action, cx: &mut Context) -> Result<Reply, Refusal> {
        if action == Action::Rules {
            return Ok(view::rules(self));
        }
        actor.ok_or(Refusal::NotYourGame)?;
        match (action, self.phase) {
            _ if self.is_over() => return Err(Refusal::Over),
            (Action::Start, Phase::Ready) => self.next_level(&mut cx.dice, cx.now),
            (Action::Start, Phase::Paused) => self.phase = Phase::Entering { entered: 0 },
            (Action::Keyboard, _) if self.takes_typing() => {
                return Ok(Reply::Form(view::form(self)));
            }
            (Action::Typed(level), _) if self.takes_typing() && level == self.level() => {
                self.enter_typed(cx)?
            }
            (Action::Pad(level, pad), Phase::Entering { entered }) if level == self.level() => {
                self.enter(pad, entered, cx);
            }
            _ => {}
        }
        Ok(Reply::Board)
    }

    fn may_follow_quickly(last: &Action, next: &Action) -> bool {
        matches!((last, next), (Action::Pad(last_level, _), Action::Pad(level, _)) if last_level == level)
    }

    fn on(&mut self, event: Event<()>, cx: &mut Context) {
        match event {
            Event::GaveUp(_) | Event::Cancelled => self.phase = Phase::GaveUp,
            Event::TimedOut { .. } => self.phase = Phase::Idled,
            Event::Alarm => self.next_frame(cx.now),
            Event::Shown => self.note_frame_shown(cx.now),
            _ => {}
        }
    }

    fn view(&self, _: Audience, cx: &ViewContext) -> Screen {
        view::screen(self, cx)
    }

    fn summary(&self, _: Seat, _: &ViewContext) -> Summary {
        Summary::of_run((self.leaderboard().name)(), self.level().max(1))
    }

    /// The score is the level reached, so 1 has cleared nothing.
    fn feat_of_old_run(run: Run) -> Option<Feat> {
        (run.points > 1).then_some(Feat::Finished)
    }

    fn again(&mut self, _: Actor, _: &mut Context) -> Result<Again<Self>, Refusal> {
        Ok(Again::Fresh(Self::new(self.mode)))
    }
}
