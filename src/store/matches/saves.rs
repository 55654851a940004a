//! Saving a match, together with everything that follows from its change.

use super::seats;
use crate::engine::{LevelStep, Seat, Skill, Status};
use crate::ids::{MatchId, ScheduleId, ScopeId, Tables, UserId};
use crate::scores::earnings::Finish;
use crate::store::db::{Value, sql_for_rows};
use crate::store::scores::levels;
use crate::store::scores::record::record;
use crate::store::servers::{members, scopes, setups};
use crate::store::{
    Conn, Error, Invitation, Match, OPEN_MATCHES_MAX, Result, Sql, Store, Task, sql,
};
use crate::text::Name;
use crate::time::{Day, Timestamp};

/// Changes a match only if it is still the version that was read.
const NEXT_VERSION: &str = "WITH saved (match_id, version, format, state, clock_version, recent, wake_at, redraw_at) AS (VALUES {rows})
     UPDATE matches SET version = saved.version, format = saved.format, state = saved.state,
        clock_version = saved.clock_version, recent = saved.recent, wake_at = saved.wake_at, redraw_at = saved.redraw_at
     FROM saved WHERE matches.id = saved.match_id AND matches.version = saved.version - 1 RETURNING id";

/// A match's next version, ready to be written.
pub struct Revision {
    id: MatchId,
    scope: ScopeId,
    row: MatchRow,
    /// Written in order of player, since each locks a row that their other matches need too.
    names: Vec<(UserId, Sql)>,
    others: Vec<Sql>,
    finish: Finish,
    level_step: Option<(UserId, &'static Skill, LevelStep)>,
    /// A scope in which the match is opened, and counts from now on if it did not already.
    entered: Option<ScopeId>,
    newly_occupied: Vec<UserId>,
    /// The invitation that a new match makes, and its game.
    invitation: Option<(Invitation, &'static str)>,
}

enum MatchRow {
    First(Sql),
    Next(Vec<Value>),
}

/// The columns that every version writes.
fn values(stored: &Match) -> Vec<Value> {
    vec![
        stored.id.into(),
        stored.version.into(),
        stored.play.listing().format.into(),
        stored.play.state().into(),
        stored.clock_version.into(),
        stored.recent.to_string().into(),
        stored.wake_at.into(),
        stored.redraw_at.into(),
    ]
}

impl Revision {
    /// A match that is not stored yet. It conflicts with any other of the same scope and `origin`.
    pub fn first(stored: &Match, origin: &str, now: Timestamp) -> Self {
        let insert = sql("INSERT INTO matches (id, version, format, state, clock_version, recent, wake_at, redraw_at,
                scope_id, origin, shard_key, game, slot, parent_id, parent_key, unprompted)
             VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15, $16) ON CONFLICT DO NOTHING");
        let insert = values(stored).into_iter().fold(insert, Sql::bind);
        let insert = insert.bind(stored.scope).bind(origin).bind(stored.shard_key);
        let insert = insert.bind(stored.play.listing().kind).bind(stored.slot());
        let insert = insert
            .bind(stored.parent.map(|parent| parent.id))
            .bind(stored.parent.map(|parent| parent.key as i64))
            .bind(stored.is_unprompted);
        let mut revision = Self::new(stored, MatchRow::First(insert), now);
        revision.others.extend(stored.board.as_ref().map(|board| board.insert(stored.id)));
        (0..=u8::MAX)
            .map(Seat)
            .take(stored.users.len())
            .for_each(|seat| revision.seat(stored, seat));
        revision.invitation = stored.invitation().map(|made| (made, stored.play.listing().kind));
        if stored.awaits_posting() {
            revision.queue(stored, Task::PostBoard(stored.id), now);
        }
        for (seat, user) in stored.seated() {
            revision.name(stored.scope, user, &stored.players[seat.index()].name);
        }
        revision
    }

    /// Replaces the version before `stored.version`.
    pub fn next(stored: &Match, now: Timestamp) -> Self {
        Self::new(stored, MatchRow::Next(values(stored)), now)
    }

    fn new(stored: &Match, row: MatchRow, now: Timestamp) -> Self {
        Self {
            id: stored.id,
            scope: stored.scope,

            row,
            names: Vec::new(),
            others: Vec::new(),
            finish: Finish {
                match_id: stored.id,
                users: stored.users.clone(),
                scores: Vec::new(),
                earlier_scores: Vec::new(),
                feats: Vec::new(),
                earlier_feats: Vec::new(),
                is_retraction: false,
                ended_early: stored.status().ended_early(),
                puzzle_day: stored.status().puzzle_day,
                at: now,
            },
            level_step: None,
            entered: None,
            newly_occupied: Vec::new(),
            invitation: None,
        }
    }

    /// Saves a seat. The save fails if that leaves its player with too many open matches.
    pub fn seat(&mut self, stored: &Match, seat: Seat) {
        let (user, status) = (stored.user(seat), seats::status(stored, seat));
        self.others.push(seats::put(self.id, seat, user, status));
        if status == seats::PLAYING {
            self.newly_occupied.extend(user);
        }
    }

    /// Saves what follows from a new stage. An ordinary move leaves all of it be.
    pub fn restage(&mut self, stored: &Match) {
        stored.seated().for_each(|(seat, _)| self.seat(stored, seat));
        let ended_at = (stored.status().is_over()).then_some(self.finish.at);
        let update = sql("UPDATE matches SET ended_at = $2, slot = $3 WHERE id = $1");
        self.others.push(update.bind(self.id).bind(ended_at).bind(stored.slot()));
    }

    /// Takes a player's id off their seat. The scores of this revision still count.
    pub fn vacate(&mut self, seat: Seat) {
        self.others.push(seats::put(self.id, seat, None, seats::OVER));
    }

    /// Leaves the public board for the outbox to post again.
    pub fn forget_board(&mut self) {
        let updates = [
            "UPDATE matches SET unprompted = 1 WHERE id = $1",
            "UPDATE boards SET message_id = NULL WHERE match_id = $1 AND audience = -1",
        ];
        self.others.extend(updates.map(|text| sql(text).bind(self.id)));
    }

    pub fn end_dormancy(&mut self, stored: &Match) {
        let update = sql("UPDATE matches SET dormant = 0, slot = $2 WHERE id = $1");
        self.others.push(update.bind(self.id).bind(stored.slot()));
    }

    /// Gives the public board to another match.
    pub fn hand_over(&mut self, successor: MatchId) {
        self.others.push(
            sql("UPDATE matches SET successor_id = $2 WHERE id = $1").bind(self.id).bind(successor),
        );
    }

    /// Notes that the guest has taken up an invitation, or declined it.
    pub fn answer(&mut self, invitation: Invitation, is_accepted: bool) {
        self.others.push(if is_accepted {
            invitation.forget_declines()
        } else {
            invitation.note_declined(self.finish.at)
        });
    }

    /// A hidden name was read from the store, and is no news to it.
    pub fn name(&mut self, scope: ScopeId, user: UserId, name: &Name) {
        if name.is_hidden() {
            return;
        }
        self.names.push((user, members::named(scope, user, name)));
        self.names.sort_by_key(|&(user, _)| user);
    }

    pub fn step_level(&mut self, user: UserId, skill: &'static Skill, step: LevelStep) {
        self.level_step = Some((user, skill, step));
    }

    pub fn queue(&mut self, stored: &Match, task: Task, due_at: Timestamp) {
        self.others.push(task.insert(stored.scope, stored.shard_key, due_at));
    }

    /// Notes that `scope` is in use, whether the bot is a member of it, and whether it is a group DM.
    pub fn use_scope(&mut self, scope: ScopeId, has_bot: bool, is_group: bool) {
        self.others.push(scopes::used(scope, has_bot, is_group));
        if scope.is_server() {
            self.others.extend(setups::played(scope, self.finish.at));
        }
    }

    /// Makes the match's results count in `scope` too. If they did already, nothing is recorded again,
    /// so what a manager has removed there stays removed.
    pub fn count_in(&mut self, scope: ScopeId, status: &Status) {
        self.entered = Some(scope);
        self.record(status, &Status::default());
    }

    /// Records what the match has earned since its status was `earlier`, or takes that back if it is void.
    pub fn record(&mut self, status: &Status, earlier: &Status) {
        self.finish.note_change(status, earlier);
    }

    /// Notes that this match is the event that `schedule` has for `day`.
    pub fn fulfil(&mut self, schedule: ScheduleId, day: Day) {
        let update = sql(
            "UPDATE schedules SET last_day = $2, match_id = $3, hindrance = NULL, reminder_message_id = NULL WHERE id = $1",
        );
        self.others.push(update.bind(schedule).bind(day).bind(self.id));
    }

    async fn apply(&self, conn: &mut Conn<'_>) -> Result<()> {
        let changed = match &self.row {
            MatchRow::First(insert) => insert.execute(conn).await?,
            MatchRow::Next(values) => {
                sql_for_rows(NEXT_VERSION, std::slice::from_ref(values)).execute(conn).await?
            }
        };
        guard(changed == 1)?;
        for statement in self.names.iter().map(|(_, name)| name).chain(&self.others) {
            statement.execute(conn).await?;
        }
        if let Some((invitation, game)) = self.invitation {
            invitation.note_made(conn, self.scope, game).await?;
        }
        for &user in &self.newly_occupied {
            if seats::open_matches(conn, self.scope, user).await?.len() > OPEN_MATCHES_MAX {
                return Err(Error::TooManyOpen(user));
            }
        }
        if let Some((user, skill, step)) = self.level_step {
            levels::apply(conn, user, skill, step).await?;
        }
        if let Some(scope) = self.entered {
            let insert = sql(
                "INSERT INTO match_scopes (match_id, scope_id) VALUES ($1, $2) ON CONFLICT DO NOTHING",
            );
            if insert.bind(self.id).bind(scope).execute(conn).await? > 0 {
                record(conn, &self.finish, &[Tables::Shared(scope)]).await?;
            }
        } else if !self.finish.is_empty() {
            let tables = self.tables(conn).await?;
            record(conn, &self.finish, &tables).await?;
        }
        Ok(())
    }

    /// Where the results count.
    async fn tables(&self, conn: &mut Conn<'_>) -> Result<Vec<Tables>> {
        let select = sql("SELECT scope_id FROM match_scopes WHERE match_id = $1
                          UNION ALL SELECT id FROM scopes WHERE id = $2 AND is_group = 1");
        let others = select.bind(self.id).bind(self.scope).column(conn, "scope_id").await?;
        let mut tables = Vec::from_iter(others.into_iter().map(Tables::Shared));
        tables.push(Tables::of(self.scope, false));
        tables.sort();
        Ok(tables)
    }
}

fn guard(was_as_read: bool) -> Result<()> {
    if was_as_read { Ok(()) } else { Err(Error::Conflict) }
}

impl Store {
    /// Commits all of `revisions`, or none.
    pub async fn save(&self, mut revisions: Vec<Revision>) -> Result<()> {
        if let [
            Revision {
                id,
                row: MatchRow::Next(values),
                names,
                others,
                finish,
                level_step: None,
                ..
            },
        ] = &mut revisions[..]
            && names.is_empty()
            && others.is_empty()
            && finish.is_empty()
        {
            return guard(self.db.update(NEXT_VERSION, id.0, std::mem::take(values)).await?);
        }
        let saving = self.db.write(revisions, |conn, revisions| {
            Box::pin(async move {
                for revision in revisions {
                    revision.apply(conn).await?;
                }
                Ok(())
            })
        });
        saving.await
    }
}
