//! Who has asked to be pinged, for a scheduled event or by a server's nudge, and whether they still come.

use crate::engine::OVERALL;
use crate::ids::{ScheduleId, ScopeId, UserId};
use crate::store::{Conn, Result, Sql, Store, sql};
use crate::time::{Day, Span};

/// For one topic. So many mentions fit the 2,000 characters of one message, and no event has more places.
pub const REMINDERS_MAX: usize = 80;

/// A reminder lapses after so many pings in a row that its member ignored. Discord does not tell the bot
/// who leaves a server, so this is how they drop off.
pub const IGNORED_MAX: i64 = 3;

/// What a member can ask to be pinged for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Topic {
    Event(ScheduleId),
    /// The end of a server's day, if they have not played in it. This ping is called the nudge.
    Day(ScopeId),
}

/// What a press of 🔔 has done.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Reminder {
    On,
    Off,
    Full,
}

impl Topic {
    /// Binds `$1`. Discord gives out the ids of both kinds, so no two are the same.
    fn query(self, text: &'static str) -> Sql {
        sql(text).bind(match self {
            Self::Event(id) => id.0,
            Self::Day(scope) => scope.0,
        })
    }
}

impl Store {
    pub async fn toggle_reminder(&self, topic: Topic, user: UserId) -> Result<Reminder> {
        self.db
            .write((topic, user), |conn, &(topic, user)| Box::pin(toggle(conn, topic, user)))
            .await
    }

    pub async fn stop_reminder(&self, topic: Topic, user: UserId) -> Result<()> {
        self.db.execute(topic.query(STOP).bind(user)).await.map(drop)
    }

    /// Who has asked to be pinged. A mention would show a name, so it leaves out whoever is hidden or barred
    /// in `scope`.
    pub async fn reminded_of(&self, topic: Topic, scope: ScopeId) -> Result<Vec<UserId>> {
        let select = topic.query("SELECT user_id FROM reminders WHERE topic_id = $1
             AND NOT EXISTS (SELECT 1 FROM sanctions WHERE sanctions.user_id = reminders.user_id AND scope_id + 0 = $2) ORDER BY user_id");
        select.bind(scope).column(&mut self.db.look_up(), "user_id").await
    }

    /// Of those who have asked for a server's nudge, who has played on its `day`, which is `span` long: any
    /// game there, or a daily anywhere.
    pub async fn nudged_who_played(
        &self,
        scope: ScopeId,
        day: Day,
        span: Span,
    ) -> Result<Vec<UserId>> {
        let select = sql("SELECT user_id FROM reminders WHERE topic_id = $1
             AND (EXISTS (SELECT 1 FROM days_played WHERE scope_id = $1 AND day = $2 AND days_played.user_id = reminders.user_id)
               OR EXISTS (SELECT 1 FROM results r WHERE r.user_id = reminders.user_id AND r.scope_id = -reminders.user_id
                   AND leaderboard = $3 AND recorded_at >= $4 AND recorded_at < $5 AND tries + 0 IS NOT NULL))");
        let select =
            select.bind(scope).bind(day).bind(OVERALL.key).bind(span.from).bind(span.until);
        select.column(&mut self.db.look_up(), "user_id").await
    }

    /// Who was pinged last, until that has been counted.
    pub async fn pinged_for(&self, topic: Topic) -> Result<Vec<UserId>> {
        let select = topic.query(
            "SELECT user_id FROM reminders WHERE topic_id = $1 AND pinged = 1 ORDER BY user_id",
        );
        select.column(&mut self.db.look_up(), "user_id").await
    }

    pub async fn note_pinged(&self, topic: Topic, users: &[UserId]) -> Result<()> {
        let note = |&user| {
            topic
                .query("UPDATE reminders SET pinged = 1 WHERE topic_id = $1 AND user_id = $2")
                .bind(user)
        };
        self.db.execute_all(users.iter().map(note).collect()).await.map(drop)
    }

    /// Counts the last ping as heeded by those who `came`, and as ignored by the rest, and drops the
    /// reminders that have lapsed. It is safe to do twice.
    pub async fn count_ignored(&self, topic: Topic, came: &[UserId]) -> Result<()> {
        let heeded = |&user| {
            topic.query("UPDATE reminders SET pinged = 0, ignored_in_a_row = 0 WHERE topic_id = $1 AND user_id = $2").bind(user)
        };
        let others = [
            topic.query("UPDATE reminders SET pinged = 0, ignored_in_a_row = ignored_in_a_row + 1 WHERE topic_id = $1 AND pinged = 1"),
            topic.query("DELETE FROM reminders WHERE topic_id = $1 AND ignored_in_a_row >= $2").bind(IGNORED_MAX),
        ];
        self.db.execute_all(came.iter().map(heeded).chain(others).collect()).await.map(drop)
    }
}

const STOP: &str = "DELETE FROM reminders WHERE topic_id = $1 AND user_id = $2";

async fn toggle(conn: &mut Conn<'_>, topic: Topic, user: UserId) -> Result<Reminder> {
    // Holds the topic's row until the commit, so that two members cannot both take the last place.
    let lock = topic.query(match topic {
        Topic::Event(_) => "UPDATE schedules SET minutes = minutes WHERE id = $1",
        Topic::Day(_) => "UPDATE setups SET hour = hour WHERE scope_id = $1",
    });
    let exists = lock.execute(conn).await? > 0;
    if topic.query(STOP).bind(user).execute(conn).await? > 0 || !exists {
        return Ok(Reminder::Off);
    }
    let insert = topic.query("INSERT INTO reminders (topic_id, user_id) SELECT $1, $2 WHERE (SELECT COUNT(*) FROM reminders WHERE topic_id = $1) < $3");
    let is_added = insert.bind(user).bind(REMINDERS_MAX as i64).execute(conn).await? > 0;
    Ok(if is_added { Reminder::On } else { Reminder::Full })
}
