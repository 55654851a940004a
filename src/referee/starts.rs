//! Starting matches.

use rand::RngExt;

use super::draft::set_timers;
use super::{Caller, Error, Permit, Referee, Result, STARTS_A_MINUTE};
use crate::engine::{self, Context, Game, Opening, Play, Player, Refusal, Seat, Stage};
use crate::house_rules::{Act, Switch};
use crate::ids::{MatchId, ScopeId, ShardKey, Tables, UserId};
use crate::store::{self, Match, Recent, Revision, Schedule, StoredBoard};
use crate::text::{Name, text};
use crate::time::{Day, Timestamp};

impl Referee {
    /// Stores a new match with the caller as its host. A replayed call finds the one that it made.
    pub async fn start<G: Game>(
        &self,
        caller: &Caller,
        guests: Vec<(UserId, Name)>,
        set_up: impl FnOnce(&mut Context) -> G,
        now: Timestamp,
    ) -> Result<MatchId> {
        self.admit_start(caller, now)?;
        let levels = self.store.levels(caller.user).await?;
        let play = engine::start(set_up(&mut Context { levels, ..self.context(now) }), now);
        let mut new = self.new_match(caller, play, now);
        for (user, name) in guests {
            new.users.push(Some(user));
            new.players.push(Player { is_present: true, name, shapes: false });
        }
        let permit = self.admit_match(&mut new, caller, None, false, now).await?;
        let origin = caller.interaction.to_string();
        let saved =
            self.save_for(caller, vec![first_revision(&mut new, caller, &origin, now)]).await;
        self.find_started(saved.map(|()| permit.keep()), &new, &origin).await
    }

    /// Stores the event that `schedule` has for `day`. The host's seat stays empty, and the outbox posts
    /// the board. Each day starts one match, however often it is tried.
    pub async fn start_scheduled(
        &self,
        schedule: &Schedule,
        day: Day,
        starts: Timestamp,
        now: Timestamp,
    ) -> Result<MatchId> {
        let (scope, origin) = (schedule.scope, format!("schedule {} {}", schedule.id, day.iso()));
        let play = (schedule.event.open)(
            Opening { day, starts, may_attach: schedule.may_attach },
            &mut self.context(now),
        );
        let language =
            self.store.setup(scope).await?.settings.language.unwrap_or(schedule.language);
        let board = Some(StoredBoard::new(schedule.channel, language));
        let mut new = self.match_without_host(scope, scope.guild().shard_key(), play, board, now);
        set_timers(&mut new, now);
        let mut revision = Revision::first(&new, &origin, now);
        revision.fulfil(schedule.id, day);
        let saved = self.store.save(vec![revision]).await;
        self.find_started(saved.map_err(Error::from), &new, &origin).await
    }

    /// The id of `new` if it was saved, or of the match that `origin` had started already.
    pub(super) async fn find_started(
        &self,
        saved: Result<()>,
        new: &Match,
        origin: &str,
    ) -> Result<MatchId> {
        match saved {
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

    /// A match for the caller alone, with no board yet.
    pub(super) fn new_match(&self, caller: &Caller, play: Box<dyn Play>, now: Timestamp) -> Match {
        Match {
            users: vec![Some(caller.user)],
            players: vec![Player { is_present: true, name: caller.name.clone(), shapes: false }],
            has_bot: caller.has_bot,
            tables: caller.tables(),
            ..self.blank_match(caller.scope, caller.shard_key, play, now)
        }
    }

    /// Puts a new match to the house rules, and gives it a public board where the caller is if it may have one.
    /// `source` is the match whose button has started it, and it takes over that message if it is `in_place`.
    pub(super) async fn admit_match(
        &self,
        new: &mut Match,
        caller: &Caller,
        source: Option<&Match>,
        in_place: bool,
        now: Timestamp,
    ) -> Result<Permit<'_>> {
        let is_inviting = new.status().stage == Stage::Inviting;
        if is_inviting {
            caller.require_company()?;
        }
        let switch_of = |stored: &Match| Switch::of_game(stored.play.listing().kind);
        let invited = new.invitation().map(|invitation| invitation.guest);
        let switch =
            invited.map(|_| Switch::Invitations).or(switch_of(new)).or(source.and_then(switch_of));
        let is_solo = !is_inviting && !new.play.listing().is_group_game && new.users.len() == 1;
        let act = match (is_solo, in_place) {
            // A game for one that has a switch is a draft of something public.
            (true, _) if switch.is_some() => Act::Prepare(switch),
            (true, true) => Act::SoloInPlace,
            (true, false) => Act::Solo,
            (false, true) => Act::Prepare(switch),
            (false, false) => Act::Post(switch),
        };
        let permit = self.permit(caller, act, now).await?;
        if let Some(guest) = invited {
            self.admit_invitation(caller, guest, &new.players[Seat::GUEST.index()].name, now)
                .await?;
        }
        new.board = (!permit.is_private).then(|| StoredBoard::new(caller.channel, permit.language));
        Ok(permit)
    }

    /// A match that no interaction starts. The outbox posts its `board`, unless that has a message already.
    pub(super) fn match_without_host(
        &self,
        scope: ScopeId,
        shard_key: ShardKey,
        play: Box<dyn Play>,
        board: Option<StoredBoard>,
        now: Timestamp,
    ) -> Match {
        Match {
            users: vec![None],
            players: vec![Player::default()],
            is_unprompted: true,
            board,
            ..self.blank_match(scope, shard_key, play, now)
        }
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
            seen_from: scope,
            tables: Tables::of(scope, false),
            is_unprompted: false,
            is_dormant: false,
            has_bot: true,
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
    set_timers(new, now);
    let mut revision = Revision::first(new, origin, now);
    let is_here = new.scope == caller.scope;
    revision.use_scope(new.scope, is_here && caller.has_bot, is_here && caller.is_in_group);
    revision
}
