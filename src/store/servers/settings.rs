//! What a server's managers choose with `/setup`, and saving a change to it.

use super::setups::{self, json};
use super::{schedules, scopes};
use crate::calendar::{Calendar, Zone};
use crate::house_rules::{HouseRules, Switch};
use crate::ids::{ChannelId, RoleId, ScopeId};
use crate::store::{Conn, Result, Store, Task, sql};
use crate::text::Language;
use crate::time::Timestamp;

#[derive(Clone, Debug, PartialEq)]
pub struct ServerSettings {
    pub channel: Option<ChannelId>,
    pub calendar: Calendar,
    pub hour: u8,
    pub language: Option<Language>,
    pub role: Option<RoleId>,
    pub is_tidy: bool,
    pub house_rules: HouseRules,
}

/// A new value for one setting. It leaves the others alone, so two managers cannot undo each other.
#[derive(Clone, Debug)]
pub enum SettingChange {
    Channel(Option<ChannelId>),
    Zone(Zone),
    Hour(u8),
    Language(Option<Language>),
    Role(Option<RoleId>),
    Tidy(bool),
    OnlyIn(Option<ChannelId>),
    Switch(Switch, bool),
}

impl Default for ServerSettings {
    fn default() -> Self {
        Self {
            channel: None,
            calendar: Calendar::default(),
            hour: 8,
            language: None,
            role: None,
            is_tidy: false,
            house_rules: HouseRules::default(),
        }
    }
}

impl ServerSettings {
    fn apply(&mut self, change: SettingChange, now: Timestamp) {
        match change {
            SettingChange::Channel(channel) => self.channel = channel,
            SettingChange::Zone(zone) => self.calendar.move_to(zone, now),
            SettingChange::Hour(hour) => self.hour = hour.min(23),
            SettingChange::Language(language) => self.language = language,
            SettingChange::Role(role) => self.role = role,
            SettingChange::Tidy(is_tidy) => self.is_tidy = is_tidy,
            SettingChange::OnlyIn(channel) => self.house_rules.only_in = channel,
            SettingChange::Switch(switch, true) => drop(self.house_rules.off.remove(&switch)),
            SettingChange::Switch(switch, false) => drop(self.house_rules.off.insert(switch)),
        }
    }
}

impl Store {
    /// Saves `changes`, and has each of the server's tasks look at them. Returns the settings as they
    /// were before. `language` is the manager's, or a Community server's own.
    pub async fn change_settings(
        &self,
        scope: ScopeId,
        changes: Vec<SettingChange>,
        language: Language,
        now: Timestamp,
    ) -> Result<ServerSettings> {
        let changing = self.db.write(
            (scope, changes, language, now),
            |conn, (scope, changes, language, now)| {
                Box::pin(change(conn, *scope, changes, *language, *now))
            },
        );
        changing.await
    }
}

async fn change(
    conn: &mut Conn<'_>,
    scope: ScopeId,
    changes: &[SettingChange],
    managers_language: Language,
    now: Timestamp,
) -> Result<ServerSettings> {
    for statement in
        [scopes::used(scope, true, false)].into_iter().chain(setups::played(scope, now))
    {
        statement.execute(conn).await?;
    }
    // An update, so that the row is held until the commit.
    let lock = sql("UPDATE setups SET played_at = $2 WHERE scope_id = $1 RETURNING *");
    let before = setups::read(&lock.bind(scope).bind(now).one(conn).await?)?;
    let mut settings = before.settings.clone();
    changes.iter().for_each(|change| settings.apply(change.clone(), now));
    // Posts keep the language of whoever turned them on.
    let has_posts = before.settings.channel.is_some();
    let usual_language = before.usual_language.filter(|_| has_posts).unwrap_or(managers_language);

    // An obstacle is forgotten when what it was about has changed.
    let update = sql("UPDATE setups SET channel_id = $2, calendar = $3, hour = $4, language = $5, role_id = $6, tidy = $7,
        usual_language = $8, house_rules = $9,
        channel_fault = CASE WHEN channel_id = $2 THEN channel_fault END,
        role_given = CASE WHEN role_id = $6 THEN role_given ELSE 0 END,
        role_fault = CASE WHEN role_id = $6 THEN role_fault END
        WHERE scope_id = $1");
    let ServerSettings { channel, calendar, hour, language, role, is_tidy, house_rules } = settings;
    let update = update.bind(scope).bind(channel).bind(json(&calendar)).bind(i64::from(hour));
    let update = update.bind(language.map(|language| language.locale().to_owned()));
    update
        .bind(role)
        .bind(is_tidy)
        .bind(usual_language.locale())
        .bind(json(&house_rules))
        .execute(conn)
        .await?;

    let schedules = schedules::ids_in(conn, scope).await?.into_iter().map(Task::Schedule);
    for task in Task::of_server(scope).into_iter().chain(schedules) {
        task.insert_for_server(scope, now).execute(conn).await?;
    }
    Ok(before.settings)
}
