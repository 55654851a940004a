//! The events that servers have scheduled.

use serde::{Deserialize, Serialize};

use super::scopes;
use super::setups::{json, read_json};
use crate::calendar::{Calendar, Recurrence};
use crate::engine::{Registry, Schedulable};
use crate::ids::{ChannelId, MatchId, MessageId, Place, ScheduleId, ScopeId};
use crate::store::{Conn, Error, Result, Row, Sql, Store, Task, Topic, sql};
use crate::text::Language;
use crate::time::{Day, Timestamp};

/// The most schedules that one server may have.
pub const SCHEDULES_MAX: usize = 10;
/// After this many empty events in a row, a schedule rests until a manager wakes it.
pub const EMPTIES_MAX: i64 = 4;

#[derive(Clone, Debug)]
pub struct Schedule {
    pub id: ScheduleId,
    pub scope: ScopeId,
    pub channel: ChannelId,
    /// The channel that `channel` is a thread of.
    pub parent_channel: Option<ChannelId>,
    pub event: &'static Schedulable,
    pub recurrence: Recurrence,
    /// The language of the event's lobbies, unless the server has chosen one.
    pub language: Language,
    pub may_attach: bool,
    /// The last date on which the event ran or was skipped.
    pub last_day: Day,
    /// The event's latest match, until it is known whether anyone came.
    pub lobby: Option<MatchId>,
    pub empties_in_a_row: i64,
    pub hindrance: Option<Hindrance>,
    /// The message that pinged people for `lobby`.
    pub reminder: Option<MessageId>,
    pub card: Option<Card>,
    /// The date of the daily post that says that it is resting.
    pub rest_told_on: Option<Day>,
}

/// The message that announces a schedule in its channel.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Card {
    pub message: MessageId,
    /// A digest of what the card shows, if that is known.
    pub digest: Option<u32>,
}

/// Why the last event has not taken place.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Hindrance {
    /// The event of that date waits for another game of its kind to end in the channel.
    Waiting(Day),
    /// The game that the event waited for did not end in time.
    Occupied,
    /// Discord refused its lobby.
    Unpostable,
    /// The server's house rules forbid the event, so it rests until they change.
    AgainstRules,
}

/// What has come of adding a schedule.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Addition {
    Added,
    /// Its channel has a game of the same kind at the same time.
    Clash,
    NoRoom,
}

impl Schedule {
    pub fn topic(&self) -> Topic {
        Topic::Event(self.id)
    }

    pub fn is_deserted(&self) -> bool {
        self.empties_in_a_row >= EMPTIES_MAX
    }

    pub fn is_resting(&self) -> bool {
        self.is_deserted() || self.hindrance == Some(Hindrance::AgainstRules)
    }

    /// The date and the start of the next event that has yet to be posted, and is not too late for that.
    pub fn next_due(&self, calendar: &Calendar, now: Timestamp) -> (Day, Timestamp) {
        self.recurrence.next(calendar, self.last_day, now - self.event.lateness_max)
    }

    /// When the event next starts, counting one whose lobby is open.
    pub fn next_start(&self, calendar: &Calendar, now: Timestamp) -> Timestamp {
        let done = if self.lobby.is_some() { self.last_day.previous() } else { self.last_day };
        self.recurrence.next(calendar, done, now).1
    }

    fn clashes_with(&self, other: &Self) -> bool {
        let weekdays = self.recurrence.weekday.zip(other.recurrence.weekday);
        let place_and_time = |each: &Self| (each.channel, each.event.slot, each.recurrence.minutes);
        weekdays.is_none_or(|(ours, theirs)| ours == theirs)
            && place_and_time(self) == place_and_time(other)
    }

    /// Has the outbox look at the schedule now.
    pub(super) fn queue(&self, now: Timestamp) -> Sql {
        Task::Schedule(self.id).insert_for_server(self.scope, now)
    }
}

fn read(row: &Row, games: Registry) -> Result<Schedule> {
    let key: String = row.get("event")?;
    let event = games.schedulable().find(|event| event.key == key);
    let digest = row.get::<Option<i64>>("card_digest")?.map(|digest| digest as u32);
    Ok(Schedule {
        id: row.get("id")?,
        scope: row.get("scope_id")?,
        channel: row.get("channel_id")?,
        parent_channel: row.get("parent_channel_id")?,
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
        reminder: row.get("reminder_message_id")?,
        rest_told_on: row.get("rest_told_on")?,
        card: row.get::<Option<_>>("card_message_id")?.map(|message| Card { message, digest }),
    })
}

/// Oldest first.
async fn all_in(conn: &mut Conn<'_>, scope: ScopeId, games: Registry) -> Result<Vec<Schedule>> {
    let select = sql("SELECT * FROM schedules WHERE scope_id = $1 ORDER BY id").bind(scope);
    select.all(conn).await?.iter().map(|row| read(row, games)).collect()
}

pub(super) async fn ids_in(conn: &mut Conn<'_>, scope: ScopeId) -> Result<Vec<ScheduleId>> {
    sql("SELECT id FROM schedules WHERE scope_id = $1").bind(scope).column(conn, "id").await
}

async fn add(
    conn: &mut Conn<'_>,
    new: &Schedule,
    games: Registry,
    now: Timestamp,
) -> Result<Addition> {
    scopes::used(new.scope, true, false).execute(conn).await?;
    // Holds the server's row until the commit, so that two managers take turns.
    sql("UPDATE scopes SET has_bot = 1 WHERE id = $1").bind(new.scope).execute(conn).await?;
    let others = all_in(conn, new.scope, games).await?;
    if others.iter().any(|other| other.clashes_with(new)) {
        return Ok(Addition::Clash);
    }
    if others.len() >= SCHEDULES_MAX {
        return Ok(Addition::NoRoom);
    }
    let insert = sql("INSERT INTO schedules (id, scope_id, channel_id, event, weekday, minutes, language, may_attach, last_day, parent_channel_id, empties_in_a_row)
        VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, 0)");
    let Recurrence { weekday, minutes } = new.recurrence;
    let insert = insert.bind(new.id).bind(new.scope).bind(new.channel).bind(new.event.key);
    let insert = insert.bind(weekday.map(i64::from)).bind(i64::from(minutes));
    insert
        .bind(new.language.locale())
        .bind(new.may_attach)
        .bind(new.last_day)
        .bind(new.parent_channel)
        .execute(conn)
        .await?;
    new.queue(now).execute(conn).await?;
    Task::DailyPost(new.scope).hasten(now).execute(conn).await?;
    Ok(Addition::Added)
}

impl Store {
    pub async fn schedule(&self, id: ScheduleId) -> Result<Option<Schedule>> {
        let row = sql("SELECT * FROM schedules WHERE id = $1")
            .bind(id)
            .optional(&mut self.db.look_up())
            .await?;
        row.map(|row| read(&row, self.games)).transpose()
    }

    /// Oldest first.
    pub async fn schedules(&self, scope: ScopeId) -> Result<Vec<Schedule>> {
        all_in(&mut self.db.look_up(), scope, self.games).await
    }

    pub async fn add_schedule(&self, new: &Schedule, now: Timestamp) -> Result<Addition> {
        let adding = self.db.write((new.clone(), self.games, now), |conn, (new, games, now)| {
            Box::pin(add(conn, new, *games, *now))
        });
        adding.await
    }

    /// The schedule whose latest event is `lobby`.
    pub async fn schedule_of(&self, lobby: MatchId) -> Result<Option<Schedule>> {
        let select = sql("SELECT * FROM schedules WHERE match_id = $1").bind(lobby);
        let row = select.optional(&mut self.db.look_up()).await?;
        row.map(|row| read(&row, self.games)).transpose()
    }

    /// Notes where a schedule's card is, or that it has none.
    pub async fn note_card(&self, id: ScheduleId, card: Option<Card>) -> Result<()> {
        let update =
            sql("UPDATE schedules SET card_message_id = $2, card_digest = $3 WHERE id = $1");
        let digest = card.and_then(|card| card.digest).map(i64::from);
        self.db
            .execute(update.bind(id).bind(card.map(|card| card.message)).bind(digest))
            .await
            .map(drop)
    }

    /// Notes the message that has pinged people for the schedule's latest event.
    pub async fn note_reminder(&self, id: ScheduleId, message: MessageId) -> Result<()> {
        let update = sql("UPDATE schedules SET reminder_message_id = $2 WHERE id = $1");
        self.db.execute(update.bind(id).bind(message)).await.map(drop)
    }

    pub async fn note_rest_told(&self, id: ScheduleId, day: Day) -> Result<()> {
        let update = sql("UPDATE schedules SET rest_told_on = $2 WHERE id = $1");
        self.db.execute(update.bind(id).bind(day)).await.map(drop)
    }

    /// Saves how far the schedule has got.
    pub async fn note_progress(&self, schedule: &Schedule, now: Timestamp) -> Result<()> {
        let update = sql(
            "UPDATE schedules SET last_day = $2, match_id = $3, empties_in_a_row = $4, hindrance = $5 WHERE id = $1",
        );
        let update = update
            .bind(schedule.id)
            .bind(schedule.last_day)
            .bind(schedule.lobby)
            .bind(schedule.empties_in_a_row);
        let mut statements = vec![update.bind(schedule.hindrance.as_ref().map(json))];
        statements
            .extend(schedule.is_resting().then(|| Task::DailyPost(schedule.scope).hasten(now)));
        self.db.execute_all(statements).await.map(drop)
    }

    pub async fn wake_schedule(&self, schedule: &Schedule, now: Timestamp) -> Result<()> {
        let update = sql(
            "UPDATE schedules SET empties_in_a_row = 0, match_id = NULL, hindrance = NULL, rest_told_on = NULL WHERE id = $1",
        );
        let redraw = Task::DailyPost(schedule.scope).hasten(now);
        self.db
            .execute_all(vec![update.bind(schedule.id), schedule.queue(now), redraw])
            .await
            .map(drop)
    }

    /// Deletes a schedule, and queues the redrawing of whatever announces it.
    pub async fn remove_schedule(&self, schedule: &Schedule, now: Timestamp) -> Result<()> {
        let &Schedule { id, scope, channel, card, .. } = schedule;
        let mut statements = vec![
            sql("DELETE FROM schedules WHERE id = $1").bind(id),
            sql("DELETE FROM reminders WHERE topic_id = $1").bind(id),
            sql("DELETE FROM outbox WHERE task_key = $1").bind(Task::Schedule(id).key()),
            Task::DailyPost(scope).hasten(now),
        ];
        statements.extend(card.map(|Card { message, .. }| {
            let retire = Task::RetireCard(Place { channel, message }, schedule.language);
            retire.insert_for_server(scope, now)
        }));
        self.db.execute_all(statements).await.map(drop)
    }
}
