//! Starting matches.

use rand::RngExt;

use super::draft::schedule;
use super::{Caller, Error, Referee, Result, STARTS_A_MINUTE};
use crate::calendar::Calendar;
use crate::engine::{self, ActionContext, Game, Play, Player, Refusal};
use crate::ids::{MatchId, ScopeId, ShardKey, UserId};
use crate::store::{self, Match, Recent, Revision, StoredBoard};
use crate::text::{Name, text};
use crate::time::Timestamp;

impl Referee {
    /// Stores a new match with the caller as its host. A replayed call finds the one that it made.
    pub async fn start<G: Game>(
        &self,
        caller: &Caller,
        guests: Vec<(UserId, Name)>,
        set_up: impl FnOnce(&mut ActionContext) -> G,
        now: Timestamp,
    ) -> Result<MatchId> {
        self.admit_start(caller, now)?;
        let play = engine::start(set_up(&mut self.context(now)), now);
        let mut new = self.new_match(caller, play, now).await?;
        for (user, name) in guests {
            new.users.push(Some(user));
            new.players.push(Player { is_present: true, name, ..Player::default() });
        }
        self.save_first(new, caller, &caller.interaction.to_string(), now).await
    }

    /// Stores `new`, unless `origin` has started a match already. Returns the one that stands.
    pub(super) async fn save_first(
        &self,
        mut new: Match,
        caller: &Caller,
        origin: &str,
        now: Timestamp,
    ) -> Result<MatchId> {
        match self.save_for(caller, vec![first_revision(&mut new, caller, origin, now)]).await {
            Err(Error::Store(store::Error::Conflict)) => {
                Ok(self.store.started_by(new.scope, origin).await?.ok_or(store::Error::Conflict)?)
            }
            saved => saved.map(|()| new.id),
        }
    }

    /// Counts a new message made from match `id` as a start. False if the caller has just made one.
    pub fn admit_copy(&self, caller: &Caller, id: MatchId, now: Timestamp) -> Result<bool> {
        let is_first = self.copies.admit((caller.user, id), now);
        if is_first {
            self.admit_start(caller, now)?;
        }
        Ok(is_first)
    }

    pub(super) fn admit_start(&self, caller: &Caller, now: Timestamp) -> Result<()> {
        if self.starts.admit(caller.user, now) {
            return Ok(());
        }
        Err(Refusal::Rule(text!(too_many_starts, times = STARTS_A_MINUTE)).into())
    }

    /// A match for the caller alone, with a public board where they are unless they play in private.
    pub(super) async fn new_match(
        &self,
        caller: &Caller,
        play: Box<dyn Play>,
        now: Timestamp,
    ) -> Result<Match> {
        let language = self.public_language(caller).await?;
        Ok(Match {
            users: vec![Some(caller.user)],
            players: vec![Player {
                is_present: true,
                name: caller.name.clone(),
                ..Player::default()
            }],
            board: (!caller.is_private).then(|| StoredBoard::new(caller.channel, language)),
            has_bot: caller.has_bot,
            ..self.blank_match(caller.scope, caller.shard_key, play, now)
        })
    }

    /// A match with a new id, and no players or board yet.
    pub(super) fn blank_match(
        &self,
        scope: ScopeId,
        shard_key: ShardKey,
        play: Box<dyn Play>,
        now: Timestamp,
    ) -> Match {
        let mut last_id = self.last_id.lock();
        *last_id = MatchId::at(now, self.dice.lock().random()).max(MatchId(last_id.0 + 1));
        Match {
            id: *last_id,
            scope,
            shard_key,
            users: Vec::new(),
            players: Vec::new(),
            play,
            version: 1,
            clock_version: 1,
            shown_at: None,
            recent: Recent::default(),
            wake_at: None,
            redraw_at: None,
            successor: None,
            parent: None,
            has_bot: true,
            calendar: Calendar::default(),
            board: None,
        }
    }
}

pub(super) fn first_revision(
    new: &mut Match,
    caller: &Caller,
    origin: &str,
    now: Timestamp,
) -> Revision {
    schedule(new, now);
    let mut revision = Revision::first(new, origin, now);
    revision.use_scope(new.scope, caller.has_bot && new.scope == caller.scope);
    revision
}
