//! Everything that can happen to a match that exists.

use std::sync::Arc;

use super::draft::{Draft, wake_at};
use super::{Caller, Referee, Request, Response, Result, Ruling};
use crate::engine::{
    Again, AnyFinding, Event, Evidence, News, Refusal, Reply, Seat, Step, UptimeRecord,
};
use crate::ids::{MatchId, Place, UserId};
use crate::store::{Match, Task};
use crate::time::{Span, Timestamp};

pub enum Input {
    /// Nothing happens; the match is only read.
    Look,
    /// With the record of uptime and the host's time, both as they were when it arrived.
    Press(Caller, Request, UptimeRecord, Timestamp),
    /// A player opens a match of their own scope in a server or a group DM, where it counts from then on.
    Enter(Caller),
    /// A player gives up, and has confirmed it away from the board.
    GiveUp(UserId),
    /// As `GiveUp`, but only if the match is still at the version whose cost the player was told.
    GiveUpAt(UserId, i64),
    /// A player gives up and leaves their seat at once, so that no later drawing names them.
    Withdraw(UserId),
    /// The board could not be posted, so the match ends with no result.
    Abandon,
    /// The match's parent has ended it.
    Cancel,
    /// The match was open in a restored backup, and ends with no result.
    CancelRestored,
    /// A player has come back to a match that is dormant.
    Resume,
    /// A player's name is no longer what the boards show.
    Redraw,
    /// The board that was at this place has been deleted.
    BoardLost(Place),
    /// A timer has fired. `uptime` is asked for only once the presses before it have been dealt with.
    Wake {
        known_until: Timestamp,
        uptime: Box<dyn Fn() -> Vec<Span> + Send + Sync>,
        /// The `clock_version` for which the board has been checked.
        checked: Option<i64>,
    },
    /// A version has reached the players.
    Shown { version: i64 },
    /// News of the child with this number.
    Child(usize, News),
    /// What a job found, for the version that asked. It is taken out when it is applied.
    Found { version: i64, finding: Option<AnyFinding> },
}

const REDRAW: Response = Response::Reply(Reply::Board);

impl Referee {
    pub(super) async fn attempt(
        &self,
        id: MatchId,
        input: &mut Input,
        now: Timestamp,
    ) -> Result<Ruling> {
        let seen_from = match input {
            Input::Press(caller, ..) | Input::Enter(caller) => Some(caller.scope),
            _ => None,
        };
        let mut stored = self.load(id, seen_from).await?;
        if stored.is_dormant {
            match input {
                Input::Wake { .. } if stored.wake_at <= Some(now) => {
                    return Box::pin(self.step(stored, Step::CancelRestored, now)).await;
                }
                Input::Look
                | Input::Redraw
                | Input::Wake { .. }
                | Input::Shown { .. }
                | Input::BoardLost(_) => {
                    return Ok(Ruling::unchanged(stored, REDRAW));
                }
                // Giving up was confirmed for the version that was dormant.
                Input::GiveUpAt(_, version) if *version == stored.version => *version += 1,
                _ => {}
            }
            stored = Box::pin(self.resume(stored, now)).await?;
        }
        let seat_of = |user: UserId| stored.seat_of(user).ok_or(Refusal::NotYourGame);
        let event = match input {
            Input::Press(caller, request, uptime, arrived) => {
                return self.press(stored, caller, request, (uptime, *arrived), now).await;
            }
            Input::Enter(caller) => return Box::pin(self.enter(stored, caller, now)).await,
            Input::Redraw => return Box::pin(self.redraw(stored, now)).await,
            Input::Withdraw(user) => {
                let seat = seat_of(*user)?;
                return Box::pin(self.withdraw(stored, seat, now)).await;
            }
            Input::BoardLost(place)
                if stored.place() == Some(*place) && stored.status().forfeits() =>
            {
                return Box::pin(self.lose_board(stored, now)).await;
            }
            Input::Wake { known_until, uptime, checked } => {
                let evidence = Evidence {
                    showing: stored.showing(),
                    uptime: UptimeRecord { spans: uptime(), known_until: *known_until },
                    is_board_checked: *checked == Some(stored.clock_version),
                };
                return Box::pin(self.wake(stored, evidence, now)).await;
            }
            Input::GiveUp(user) => Some(Event::GaveUp(seat_of(*user)?)),
            Input::GiveUpAt(user, version) => {
                (*version == stored.version).then_some(Event::GaveUp(seat_of(*user)?))
            }
            Input::Child(key, news) => Some(Event::Child(*key, news.clone())),
            Input::Cancel => return Box::pin(self.step(stored, Step::Close, now)).await,
            Input::CancelRestored => {
                return Box::pin(self.step(stored, Step::CancelRestored, now)).await;
            }
            Input::Abandon => {
                let is_unposted = stored.board.is_some() && stored.place().is_none();
                (is_unposted && !stored.status().is_over()).then_some(Event::Cancelled)
            }
            Input::Shown { version } if *version == stored.version => Some(Event::Shown),
            Input::Found { version, finding } if *version == stored.version => {
                finding.take().map(Event::Found)
            }
            Input::Look
            | Input::Resume
            | Input::BoardLost(_)
            | Input::Shown { .. }
            | Input::Found { .. } => None,
        };
        match event {
            Some(event) => Box::pin(self.step(stored, Step::Event(event), now)).await,
            None => Ok(Ruling::unchanged(stored, REDRAW)),
        }
    }

    async fn step(&self, stored: Match, step: Step, now: Timestamp) -> Result<Ruling> {
        let mut draft = Draft::new(stored);
        draft.step(step, self.context_for(&draft.stored, now))?;
        if !draft.effects.has_changed {
            return Ok(Ruling::unchanged(draft.stored, REDRAW));
        }
        if let Again::Fresh(play) = std::mem::take(&mut draft.effects.again) {
            return Box::pin(self.hand_over(draft, play, now)).await;
        }
        let revision = draft.revise(now);
        self.store.save(draft.with_children(revision, self, now)).await?;
        draft.saved(self, REDRAW).await
    }

    async fn wake(&self, stored: Match, evidence: Evidence, now: Timestamp) -> Result<Ruling> {
        let mut ruling = self.step(stored, Step::Wake(evidence), now).await?;
        let (stored, next) = (&ruling.stored, wake_at(&ruling.stored, now));
        if next != stored.wake_at {
            self.store.reschedule(stored.id, stored.version, next).await?;
            Arc::get_mut(&mut ruling.stored).expect("nobody has seen the ruling yet").wake_at =
                next;
        }
        Ok(ruling)
    }

    async fn redraw(&self, stored: Match, now: Timestamp) -> Result<Ruling> {
        let mut draft = Draft::new(stored);
        self.store.save(vec![draft.revise(now)]).await?;
        draft.saved(self, REDRAW).await
    }

    async fn lose_board(&self, mut stored: Match, now: Timestamp) -> Result<Ruling> {
        stored.is_unprompted = true;
        if let Some(board) = &mut stored.board {
            board.message = None;
        }
        let mut draft = Draft::new(stored);
        draft.step(Step::BoardLost, self.context_for(&draft.stored, now))?;
        let mut revision = draft.revise(now);
        revision.forget_board();
        draft.queue(&mut revision, Task::PostBoard(draft.stored.id), now);
        self.store.save(vec![revision]).await?;
        draft.saved(self, REDRAW).await
    }

    async fn withdraw(&self, mut stored: Match, seat: Seat, now: Timestamp) -> Result<Ruling> {
        stored.players[seat.index()].is_present = false;
        let mut draft = Draft::new(stored);
        draft.step(Step::Event(Event::GaveUp(seat)), self.context_for(&draft.stored, now))?;
        let mut revision = draft.revise(now);
        revision.vacate(seat);
        // As for a new player, the match is read again once it is saved.
        draft.effects.seated = Some(seat);
        self.store.save(draft.with_children(revision, self, now)).await?;
        draft.saved(self, REDRAW).await
    }

    /// This makes a new version, so that a solve elsewhere at the same moment cannot miss the server.
    async fn enter(&self, stored: Match, caller: &Caller, now: Timestamp) -> Result<Ruling> {
        let (id, scope, mut draft) = (stored.id, caller.scope, Draft::new(stored));
        let mut revision = draft.revise(now);
        revision.name(scope, caller.user, &caller.name);
        revision.use_scope(scope, caller.has_bot, caller.is_in_group);
        if caller.tables().is_shared() {
            revision.count_in(scope, draft.stored.status());
        }
        self.store.save(vec![revision]).await?;
        Ok(Ruling::changed(self.load(id, Some(scope)).await?, REDRAW))
    }
}
