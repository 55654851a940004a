//! A match while it is being stepped, and what has to be saved when it has been.

use std::time::Duration;

use super::{Caller, Referee, Response, Result, Ruling};
use crate::engine::{
    Actor, Child, ChildRequest, Context, Effects, Event, Player, Refusal, Reply, Seat, Stage,
    Status, Step,
};

use crate::store::{Invitation, Match, Parent, Revision, StoredBoard, Task};
use crate::time::{HOUR, MINUTE, Span, Timestamp};

/// A board that is not known to be drawn after this long is drawn again.
pub(super) const REDRAW_AFTER: Duration = Duration::from_secs(3);
/// How often a match that waits for a job is woken, in case the job died with its process.
const JOB_WATCH: Duration = Duration::from_secs(3);

pub(super) struct Draft {
    pub stored: Match,
    pub effects: Effects,
    // As they were when it was loaded.
    status: Status,
    clock: (u32, Option<Span>),
    invitation: Option<Invitation>,
    /// The seat that has pressed or given up.
    actor: Actor,
    /// The tasks that the step has put in the outbox and that are due at once.
    queued: Vec<Task>,
}

impl Draft {
    pub fn new(stored: Match) -> Self {
        let (status, turn) = (stored.status(), stored.play.turn());
        Self {
            effects: Effects::default(),
            status: status.clone(),
            clock: (turn.number, turn.deadline),
            invitation: stored.invitation(),
            actor: None,
            queued: Vec::new(),
            stored,
        }
    }

    pub fn step(&mut self, step: Step, cx: Context) -> std::result::Result<Reply, Refusal> {
        self.actor = match step {
            Step::Press(actor, ..) => actor,
            Step::Event(Event::GaveUp(seat)) => Some(seat),
            _ => None,
        };
        let mut cx = Context { players: &self.stored.players, ..cx };
        let reply = self.stored.play.step(step, &mut cx)?;
        self.effects = cx.effects;
        Ok(reply)
    }

    /// The invitation that its guest has declined in this step.
    pub fn declined(&self) -> Option<Invitation> {
        self.invitation
            .filter(|_| self.actor == Some(Seat::GUEST) && self.stored.status().is_over())
    }

    /// Whether the step has taken the match from waiting for players to being played.
    pub fn has_begun(&self) -> bool {
        (self.status.stage, self.stored.status().stage) == (Stage::Inviting, Stage::Playing)
    }

    /// Advances the version.
    pub fn revise(&mut self, now: Timestamp) -> Revision {
        let answered = self.declined().or(self.invitation.filter(|_| self.has_begun()));
        let stored = &mut self.stored;
        stored.version += 1;
        let turn = stored.play.turn();
        if (turn.number, turn.deadline) != self.clock {
            stored.clock_version = stored.version;
            stored.shown_at = None;
        }
        set_timers(stored, now);

        let mut revision = Revision::next(stored, now);
        let &Status { stage, ending, is_void, is_unattended, .. } = stored.status();
        if stage != self.status.stage {
            revision.restage(stored);
            // A dormant match's message may show how it really ended.
            if is_void
                && !is_unattended
                && !stored.is_dormant
                && stored.board.is_some()
                && stored.scope.is_server()
            {
                revision.queue(stored, Task::Tidy(stored.id), now + MINUTE);
            }
        } else if let Some(seat) = self.effects.seated {
            revision.seat(stored, seat);
        }
        if let Some(invitation) = answered {
            revision.answer(invitation, stage == Stage::Playing);
        }
        revision.record(stored.status(), &self.status);
        if let Some(((skill, step), host)) = self.effects.level_step.zip(stored.user(Seat::HOST)) {
            revision.step_level(host, skill, step);
        }

        let child = |key| Parent { id: stored.id, key };
        let parent = stored
            .parent
            .filter(|_| !stored.is_dormant && stage == Stage::Over && stage != self.status.stage);
        let mut tasks = Vec::from_iter(parent.map(|parent| Task::Report(parent, ending)));
        tasks.extend(self.effects.requests.iter().map(|&(key, request)| match request {
            ChildRequest::Cancel => Task::Cancel(child(key)),
            ChildRequest::ShowParent => Task::CopyBoard(child(key)),
        }));
        tasks
            .extend((is_unattended && stage != self.status.stage).then_some(Task::Tidy(stored.id)));

        for task in tasks {
            self.queue(&mut revision, task, now);
        }
        revision
    }

    /// Puts a task in the outbox, to be started as soon as `revision` is saved.
    pub fn queue(&mut self, revision: &mut Revision, task: Task, now: Timestamp) {
        revision.queue(&self.stored, task, now);
        self.queued.push(task);
    }

    /// Advances the version for a change that `caller` made, and notes their interaction, seat and name.
    pub fn revise_by(&mut self, caller: &Caller, now: Timestamp) -> Revision {
        let stored = &mut self.stored;
        stored.recent.add(caller.interaction);
        if self.effects.seated.is_some() {
            stored.users.push(Some(caller.user));
            stored.players.push(Player { is_present: true, ..Player::default() });
        }
        let player = stored.seat_of(caller.user).map(|seat| &mut stored.players[seat.index()]);
        let mut is_renamed = false;
        if let Some(player) = player.filter(|player| !player.name.is_hidden()) {
            is_renamed = player.name != caller.name;
            player.name = caller.name.clone();
        }
        let mut revision = self.revise(now);
        if is_renamed {
            revision.name(caller.scope, caller.user, &caller.name);
        }
        revision
    }

    /// `revision`, and the first of each match that the step has asked for.
    pub fn with_children(
        &mut self,
        revision: Revision,
        referee: &Referee,
        now: Timestamp,
    ) -> Vec<Revision> {
        let (parent, mut revisions) = (&self.stored, vec![revision]);
        let Some(board) = &parent.board else { return revisions };
        for Child { key, play, seats, is_private } in self.effects.children.drain(..) {
            let mut child = Match {
                users: seats.iter().map(|&seat| parent.user(seat)).collect(),
                players: seats
                    .iter()
                    .map(|seat| parent.players.get(seat.index()).cloned().unwrap_or_default())
                    .collect(),
                parent: Some(Parent { id: parent.id, key }),
                is_unprompted: !is_private,
                board: (!is_private).then(|| StoredBoard::new(board.channel, board.language)),
                ..referee.blank_match(parent.scope, parent.shard_key, play, now)
            };
            set_timers(&mut child, now);
            revisions.push(Revision::first(&child, &Parent { id: parent.id, key }.origin(), now));
            if child.awaits_posting() {
                self.queued.push(Task::PostBoard(child.id));
            }
        }
        revisions
    }

    /// The ruling, once the revision is saved. A new player brings their preferences, so the match is then
    /// read again.
    pub async fn saved(self, referee: &Referee, response: Response) -> Result<Ruling> {
        let mut stored = self.stored;
        if self.effects.seated.is_some() {
            stored = referee.load(stored.id, Some(stored.seen_from)).await?;
        }
        stored.is_dormant &= !stored.status().is_over();
        Ok(Ruling { queued: self.queued, ..Ruling::changed(stored, response) })
    }
}

/// Sets the timers of a match that has just changed.
pub(super) fn set_timers(stored: &mut Match, now: Timestamp) {
    let has_board = stored.board.is_some()
        && stored.successor.is_none()
        && !stored.is_dormant
        && !stored.status().is_unattended;
    // While this is set, the clock waits. The outbox brings it forward once it has posted the board.
    let wait = if stored.awaits_posting() { HOUR } else { REDRAW_AFTER };
    stored.redraw_at = has_board.then(|| now + wait);
    stored.wake_at = wake_at(stored, now);
}

pub(super) fn wake_at(stored: &Match, now: Timestamp) -> Option<Timestamp> {
    let turn = stored.play.turn();
    // A clock that has yet to be shown may turn out to be one that never can be, which ends as it
    // was set. Past that time, the match is looked at again after each length of the clock.
    let unshown =
        turn.deadline.map(|set| if set.until > now { set.until } else { now + set.length() });
    let clock = stored.clock_window().map(|window| window.until).or(unshown);
    let job = stored.play.job().map(|_| now + JOB_WATCH);
    [clock, turn.notice_at, stored.status().alarm, job].into_iter().flatten().min()
}
