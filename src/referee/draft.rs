//! A match while it is being stepped, and what has to be saved when it has been.

use std::time::Duration;

use super::{Caller, Referee, Response, Result, Ruling};
use crate::engine::{self, ActionContext, Player, Refusal, Score, Seat, Stage, Step};
use crate::ids::ScopeId;
use crate::store::{Match, Revision};
use crate::time::{Span, Timestamp};

/// A board that is not known to be drawn after this long is drawn again.
const REDRAW_AFTER: Duration = Duration::from_secs(3);
/// How often a match that waits for a job is woken, in case the job died with its process.
const JOB_WATCH: Duration = Duration::from_secs(3);

pub(super) struct Draft {
    pub stored: Match,
    /// The seat that the step gave to its actor.
    seated: Option<Seat>,
    // As they were when it was loaded.
    stage: Stage,
    clock: (u32, Option<Span>),
    scores: Vec<Score>,
}

impl Draft {
    pub fn new(stored: Match) -> Self {
        let play = &stored.play;
        Self {
            seated: None,
            stage: play.stage(),
            clock: (play.turn(), play.deadline()),
            scores: play.scores(),
            stored,
        }
    }

    pub fn step(
        &mut self,
        event: engine::Event,
        cx: ActionContext,
    ) -> std::result::Result<Step, Refusal> {
        let mut cx = ActionContext { players: &self.stored.players, ..cx };
        let step = self.stored.play.step(event, &mut cx)?;
        self.seated = cx.seated;
        Ok(step)
    }

    /// Advances the version.
    pub fn revise(&mut self, now: Timestamp) -> Revision {
        let stored = &mut self.stored;
        stored.version += 1;
        if (stored.play.turn(), stored.play.deadline()) != self.clock {
            stored.clock_version = stored.version;
            stored.shown_at = None;
        }
        schedule(stored, now);

        let mut revision = Revision::next(stored, now);
        if stored.play.stage() != self.stage {
            revision.restage(stored);
        } else if let Some(seat) = self.seated {
            revision.seat(stored, seat);
        }
        let mut scores = stored.play.scores();
        scores.retain(|score| !self.scores.contains(score));
        revision.record(scores);
        revision
    }

    /// As [`Self::revise`], for a change that `caller` made.
    pub fn revise_by(&mut self, caller: &Caller, now: Timestamp) -> Revision {
        let stored = &mut self.stored;
        stored.recent.add(caller.interaction);
        if self.seated.is_some() {
            stored.users.push(Some(caller.user));
            stored.players.push(Player { is_present: true, ..Player::default() });
        }
        let player = stored.seat_of(caller.user).map(|seat| &mut stored.players[seat.index()]);
        let renamed = player.filter(|player| player.name != caller.name);
        let is_renamed = renamed.map(|player| player.name = caller.name.clone()).is_some();
        let mut revision = self.revise(now);
        if is_renamed {
            revision.name(caller.scope(), caller.user, &caller.name);
        }
        revision
    }

    /// The ruling, once the revision is saved. A new stage or player brings ratings, bests or
    /// preferences into view, so the match is then read again.
    pub async fn saved(
        self,
        referee: &Referee,
        seen_from: Option<ScopeId>,
        response: Response,
    ) -> Result<Ruling> {
        let stored = if self.stored.play.stage() == self.stage && self.seated.is_none() {
            self.stored
        } else {
            referee.load(self.stored.id, seen_from).await?
        };
        Ok(Ruling { stored, changed: true, response })
    }
}

/// Sets the timers of a match that has just changed.
pub(super) fn schedule(stored: &mut Match, now: Timestamp) {
    let has_board = stored.board.is_some() && stored.successor.is_none();
    stored.redraw_at = has_board.then(|| now + REDRAW_AFTER);
    stored.wake_at = wake_at(stored, now);
}

pub(super) fn wake_at(stored: &Match, now: Timestamp) -> Option<Timestamp> {
    // A clock that has yet to be shown cannot end any sooner than if it were shown now.
    let unshown = stored.play.deadline().map(|set| Span::starting(now, set.length()));
    let clock = stored.clock_window().or(unshown).map(|window| window.until);
    let job = stored.play.job().map(|_| now + JOB_WATCH);
    [clock, stored.play.alarm(), job].into_iter().flatten().min()
}
