//! The events that servers have scheduled, and who has asked to be reminded of each.

use serde::{Deserialize, Serialize};

use super::scopes;
use super::setups::{json, read_json};
use crate::calendar::{Calendar, Recurrence};
use crate::engine::Schedulable;
use crate::ids::{ChannelId, MatchId, ScheduleId, ScopeId, UserId};
use crate::store::{Conn, Error, Result, Row, Sql, Store, Task, sql};
use crate::text::Language;
use crate::time::{Day, Timestamp};

/// In one server.
pub const SCHEDULES_MAX: usize = 10;
/// After this many empty events in a row, a schedule rests until a manager wakes it.
pub const EMPTIES_MAX: i64 = 4;
/// For one event. So many mentions fit the 2,000 characters of one message, and no event has more places.
pub const REMINDERS_MAX: usize = 80;

#[derive(Clone, Debug)]
pub struct Schedule {
    pub id: ScheduleId,
    pub scope: ScopeId,
    pub channel: ChannelId,
    pub event: &'static Schedulable,
    pub recurrence: Recurrence,
    /// For its lobbies, unless the server has chosen one.
    pub language: Language,
    pub may_attach: bool,
    /// The last date on which the event ran or was skipped.
    pub last_day: Day,
    /// The event's latest match, until it is known whether anyone came.
    pub lobby: Option<MatchId>,
    pub empties_in_a_row: i64,
    pub hindrance: Option<Hindrance>,
}

/// Why the last event did not take place.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Hindrance {
    /// Another game of its kind was running in the channel.
    Occupied,
    /// Discord refused its lobby.
    Unpostable,
}

/// What a press of 🔔 has done.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Reminder {
    On,
    Off,
    Full,
}

impl Schedule {
    pub fn is_resting(&self) -> bool {
        self.empties_in_a_row >= EMPTIES_MAX
    }

    /// When the event next starts, counting one whose lobby is open.
    pub fn next_start(&self, calendar: &Calendar, now: Timestamp) -> Timestamp {
        let done = if self.lobby.is_some() { self.last_day.previous() } else { self.last_day };
        self.recurrence.next(calendar, done, now).1
    }

    /// Has the outbox look at the schedule now.
    pub(super) fn queue(&self, now: Timestamp) -> Sql {
        Task::Schedule(self.id).insert(self.scope, self.scope.guild().shard_key(), now)
    }
}

impl Store {
    fn read_schedule(&self, row: &Row) -> Result<Schedule> {
        let key: String = row.get("event")?;
        let event = self.games.schedulable().find(|event| event.key == key);
        Ok(Schedule {
            id: row.get("id")?,
            scope: row.get("scope_id")?,
            channel: row.get("channel_id")?,
            event: event.ok_or_else(|| Error::Damaged(format!("no event is called {key}")))?,
            recurrence: Recurrence {
                weekday: row.get::<Option<i64>>("weekday")?.map(|weekday| weekday as u8),
                minutes: row.get::<i64>("minutes")? as u16,
            },
            language: Language::of(&row.get::<String>("language")?),
            may_attach: row.get("may_attach")?,
            last_day: row.get("last_day")?,
            lobby: row.get("match_id")?,
            empties_in_a_row: row.get("empties_in_a_row")?,
            hindrance: read_json(row, "hindrance")?,
        })
    }

    pub async fn schedule(&self, id: ScheduleId) -> Result<Option<Schedule>> {
        let row = sql("SELECT * FROM schedules WHERE id = $1")
            .bind(id)
            .optional(&mut self.db.look_up())
            .await?;
        row.map(|row| self.read_schedule(&row)).transpose()
    }

    /// Oldest first.
    pub async fn schedules(&self, scope: ScopeId) -> Result<Vec<Schedule>> {
        let rows = sql("SELECT * FROM schedules WHERE scope_id = $1 ORDER BY id")
            .bind(scope)
            .all(&mut self.db.look_up())
            .await?;
        rows.iter().map(|row| self.read_schedule(row)).collect()
    }

    /// Returns false if the server has no room for another.
    pub async fn add_schedule(&self, schedule: &Schedule, now: Timestamp) -> Result<bool> {
        let insert = sql("INSERT INTO schedules (id, scope_id, channel_id, event, weekday, minutes, language, may_attach, last_day, empties_in_a_row)
                          SELECT $1, $2, $3, $4, $5, $6, $7, $8, $9, 0 WHERE (SELECT COUNT(*) FROM schedules WHERE scope_id = $2) < $10
                          ON CONFLICT DO NOTHING");
        let Recurrence { weekday, minutes } = schedule.recurrence;
        let insert = insert
            .bind(schedule.id)
            .bind(schedule.scope)
            .bind(schedule.channel)
            .bind(schedule.event.key);
        let insert = insert
            .bind(weekday.map(i64::from))
            .bind(i64::from(minutes))
            .bind(schedule.language.locale());
        let insert =
            insert.bind(schedule.may_attach).bind(schedule.last_day).bind(SCHEDULES_MAX as i64);
        self.db
            .execute_all(vec![
                scopes::used(schedule.scope, true, false),
                insert,
                schedule.queue(now),
            ])
            .await?;
        Ok(self.schedule(schedule.id).await?.is_some())
    }

    /// Saves how far the schedule has got.
    pub async fn note_progress(&self, schedule: &Schedule) -> Result<()> {
        let update = sql(
            "UPDATE schedules SET last_day = $2, match_id = $3, empties_in_a_row = $4, hindrance = $5 WHERE id = $1",
        );
        let update = update
            .bind(schedule.id)
            .bind(schedule.last_day)
            .bind(schedule.lobby)
            .bind(schedule.empties_in_a_row);
        self.db.execute(update.bind(schedule.hindrance.as_ref().map(json))).await.map(drop)
    }

    pub async fn wake_schedule(&self, schedule: &Schedule, now: Timestamp) -> Result<()> {
        let update = sql(
            "UPDATE schedules SET empties_in_a_row = 0, match_id = NULL, hindrance = NULL WHERE id = $1",
        );
        self.db.execute_all(vec![update.bind(schedule.id), schedule.queue(now)]).await.map(drop)
    }

    pub async fn remove_schedule(&self, id: ScheduleId) -> Result<()> {
        let deletions = vec![
            sql("DELETE FROM schedules WHERE id = $1").bind(id),
            sql("DELETE FROM reminders WHERE schedule_id = $1").bind(id),
            sql("DELETE FROM outbox WHERE task_key = $1").bind(Task::Schedule(id).key()),
        ];
        self.db.execute_all(deletions).await.map(drop)
    }

    pub async fn toggle_reminder(&self, id: ScheduleId, user: UserId) -> Result<Reminder> {
        self.db.write((id, user), |conn, &(id, user)| Box::pin(toggle(conn, id, user))).await
    }

    /// Who has asked to be pinged for this lobby. Nobody has, for a match that no schedule started.
    pub async fn reminded_of(&self, lobby: MatchId) -> Result<Vec<UserId>> {
        let select = sql(
            "SELECT user_id FROM reminders WHERE schedule_id = (SELECT id FROM schedules WHERE match_id = $1) LIMIT $2",
        );
        select
            .bind(lobby)
            .bind(REMINDERS_MAX as i64)
            .column(&mut self.db.look_up(), "user_id")
            .await
    }
}

async fn toggle(conn: &mut Conn<'_>, id: ScheduleId, user: UserId) -> Result<Reminder> {
    let delete = sql("DELETE FROM reminders WHERE schedule_id = $1 AND user_id = $2");
    if delete.bind(id).bind(user).execute(conn).await? > 0 {
        return Ok(Reminder::Off);
    }
    let insert = sql("INSERT INTO reminders (schedule_id, user_id) SELECT id, $2 FROM schedules
                      WHERE id = $1 AND (SELECT COUNT(*) FROM reminders WHERE schedule_id = $1) < $3 ON CONFLICT DO NOTHING");
    let is_added = insert.bind(id).bind(user).bind(REMINDERS_MAX as i64).execute(conn).await? > 0;
    Ok(if is_added { Reminder::On } else { Reminder::Full })
}
