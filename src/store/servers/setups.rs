//! A server's setup: its settings, and how far the bot has got with its posts, months and role.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::settings::ServerSettings;
use crate::calendar::Calendar;
use crate::ids::{ChannelId, MessageId, Place, RoleId, ScopeId, UserId};
use crate::store::{Conn, Error, Result, Row, Sql, Store, Task, sql};
use crate::text::Language;
use crate::time::{Day, HOUR, Timestamp};

#[derive(Clone, Debug, Default)]
pub struct Setup {
    pub settings: ServerSettings,
    /// The language of the server's posts if none is set: the server's own, or its manager's.
    pub usual_language: Option<Language>,
    pub played_at: Timestamp,
    /// The first day of the last month that has been closed.
    pub season: Day,
    pub post: Option<DailyPost>,
    pub champion: Option<UserId>,
    /// The role that parlor has made for the champion, whether or not it is the one in use.
    pub made_role: Option<RoleId>,
    /// The champion has had the role, so it is not given again if a moderator removes it.
    pub is_role_given: bool,
    pub channel_obstacle: Option<Obstacle>,
    pub role_obstacle: Option<Obstacle>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct DailyPost {
    pub day: Day,
    pub channel: ChannelId,
    /// None if the post was refused, or if it is not known where it went.
    pub message: Option<MessageId>,
    /// The target of the week's goal. None for a post of an earlier release.
    pub target: Option<i64>,
    /// It is the week's first post, and so has last week's results. So has any post of a Monday.
    #[serde(default)]
    pub has_recap: bool,

    /// A digest of what it shows, if that is known.
    pub digest: Option<u32>,
    /// The last nudge. It is passed on from post to post, since a day's post may come after its nudge.
    pub nudge: Option<Nudge>,
}

/// How far the nudge of one day has got, once its time has come.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Nudge {
    pub day: Day,
    /// None if nobody had to be pinged, or if it is not known where the message went.
    pub place: Option<Place>,
    /// Its message has been deleted, and its pings have been counted.
    pub is_over: bool,
}

/// Why Discord refused a post or a role.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Obstacle {
    Gone,
    Forbidden,
    /// The champion is no longer in the server.
    Left,
    /// The role has gained a moderator's permission.
    Moderates,
}

impl Setup {
    /// The language of what the bot posts unprompted.
    pub fn language(&self) -> Language {
        self.settings.language.or(self.usual_language).unwrap_or(Language::ENGLISH)
    }
}

pub(in crate::store) fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("a setting is plain data")
}

pub(in crate::store) fn read_json<T: DeserializeOwned>(
    row: &Row,
    column: &str,
) -> Result<Option<T>> {
    let read = |text: String| {
        serde_json::from_str(&text)
            .map_err(|why| Error::Damaged(format!("a stored {column}: {why}")))
    };
    row.get::<Option<String>>(column)?.map(read).transpose()
}

pub(super) fn read(row: &Row) -> Result<Setup> {
    let language =
        |column| Result::Ok(row.get::<Option<String>>(column)?.as_deref().map(Language::of));
    Ok(Setup {
        settings: ServerSettings {
            channel: row.get("channel_id")?,
            calendar: read_json(row, "calendar")?.unwrap_or_default(),
            hour: row.get::<i64>("hour")? as u8,
            language: language("language")?,
            role: row.get("role_id")?,
            is_tidy: row.get("tidy")?,
            house_rules: read_json(row, "house_rules")?.unwrap_or_default(),
        },
        usual_language: language("usual_language")?,
        played_at: row.get("played_at")?,
        season: row.get("season")?,
        post: read_json(row, "post")?,
        champion: row.get("champion_id")?,
        made_role: row.get("made_role_id")?,
        is_role_given: row.get("role_given")?,
        channel_obstacle: read_json(row, "channel_fault")?,
        role_obstacle: read_json(row, "role_fault")?,
    })
}

pub(in crate::store) async fn calendar(conn: &mut Conn<'_>, scope: ScopeId) -> Result<Calendar> {
    let row =
        sql("SELECT calendar FROM setups WHERE scope_id = $1").bind(scope).optional(conn).await?;
    Ok(row.map(|row| read_json(&row, "calendar")).transpose()?.flatten().unwrap_or_default())
}

/// The calendar by which a result that is recorded `at` is dated. If its month has just been closed, as
/// while the result waited for the database, it counts for the next.
pub(in crate::store) async fn calendar_for_results(
    conn: &mut Conn<'_>,
    scope: ScopeId,
    at: Timestamp,
) -> Result<Calendar> {
    let select = sql("SELECT calendar, season FROM setups WHERE scope_id = $1").bind(scope);
    let Some(row) = select.optional(conn).await? else { return Ok(Calendar::default()) };
    let mut calendar: Calendar = read_json(&row, "calendar")?.unwrap_or_default();
    let first_open_day = row.get::<Day>("season")?.first_of_next_month();
    if calendar.today(at).next() == first_open_day {
        calendar.end_days_before(first_open_day);
    }
    Ok(calendar)
}

/// Keeps a server's daily post from resting. A server that has never run `/setup` gets the default
/// settings, and the task that closes its months, so that it has champions too.
pub(in crate::store) fn played(server: ScopeId, now: Timestamp) -> [Sql; 2] {
    let ServerSettings { calendar, hour, is_tidy, .. } = ServerSettings::default();
    let today = calendar.today(now);
    let upsert = sql(
        "INSERT INTO setups (scope_id, calendar, hour, tidy, usual_language, played_at, season)
        VALUES ($1, $2, $3, $4, $5, $6, $7)
        ON CONFLICT (scope_id) DO UPDATE SET played_at = $6 WHERE setups.played_at < $8",
    );
    let upsert = upsert.bind(server).bind(json(&calendar)).bind(i64::from(hour)).bind(is_tidy);
    let upsert = upsert.bind(Language::ENGLISH.locale()).bind(now);
    let month_end = calendar.start(today.first_of_next_month());
    [
        upsert.bind(today.first_of_last_month()).bind(now - HOUR),
        Task::Season(server).insert_if_absent(server, month_end),
    ]
}

impl Store {
    pub async fn calendar(&self, scope: ScopeId) -> Result<Calendar> {
        calendar(&mut self.db.look_up(), scope).await
    }

    /// The defaults, for a server that has never run `/setup`.
    pub async fn setup(&self, scope: ScopeId) -> Result<Setup> {
        let select = sql("SELECT * FROM setups WHERE scope_id = $1").bind(scope);
        select.optional(&mut self.db.look_up()).await?.as_ref().map_or(Ok(Setup::default()), read)
    }

    /// Notes the day's post, or why it was refused.
    pub async fn note_daily_post(
        &self,
        scope: ScopeId,
        post: DailyPost,
        obstacle: Option<Obstacle>,
    ) -> Result<()> {
        let update = sql("UPDATE setups SET post = $2, channel_fault = $3 WHERE scope_id = $1");
        self.db
            .execute(update.bind(scope).bind(json(&post)).bind(obstacle.as_ref().map(json)))
            .await
            .map(drop)
    }

    /// Notes that the day's post was refused, and may be tried again.
    pub async fn note_post_forbidden(&self, scope: ScopeId) -> Result<()> {
        let update = sql("UPDATE setups SET channel_fault = $2 WHERE scope_id = $1");
        self.db.execute(update.bind(scope).bind(json(&Obstacle::Forbidden))).await.map(drop)
    }
}
