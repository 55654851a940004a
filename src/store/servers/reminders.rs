//! Who has asked to be pinged for a scheduled event, and whether they still come to it.

use crate::ids::{MatchId, MessageId, ScheduleId, UserId};
use crate::store::{Conn, Result, Store, sql};

/// For one event. So many mentions fit the 2,000 characters of one message, and no event has more places.
pub const REMINDERS_MAX: usize = 80;
/// A reminder lapses after so many pings in a row that its member ignored. Discord does not tell the bot
/// who leaves a server, so this is how they drop off.
pub const IGNORED_MAX: i64 = 3;

/// What a press of 🔔 has done.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Reminder {
    On,
    Off,
    Full,
}

impl Store {
    pub async fn toggle_reminder(&self, id: ScheduleId, user: UserId) -> Result<Reminder> {
        self.db.write((id, user), |conn, &(id, user)| Box::pin(toggle(conn, id, user))).await
    }

    pub async fn stop_reminder(&self, id: ScheduleId, user: UserId) -> Result<()> {
        self.db.execute(sql(STOP).bind(id).bind(user)).await.map(drop)
    }

    /// Who has asked to be pinged.
    pub async fn reminded_of(&self, id: ScheduleId) -> Result<Vec<UserId>> {
        let select =
            sql("SELECT user_id FROM reminders WHERE schedule_id = $1 ORDER BY user_id LIMIT $2");
        select.bind(id).bind(REMINDERS_MAX as i64).column(&mut self.db.look_up(), "user_id").await
    }

    /// Who was pinged for the latest lobby.
    pub async fn pinged_for(&self, id: ScheduleId) -> Result<Vec<UserId>> {
        let select = sql(
            "SELECT user_id FROM reminders WHERE schedule_id = $1 AND pinged = 1 ORDER BY user_id",
        );
        select.bind(id).column(&mut self.db.look_up(), "user_id").await
    }

    pub async fn note_pinged(
        &self,
        id: ScheduleId,
        message: MessageId,
        users: &[UserId],
    ) -> Result<()> {
        let pinged = users.iter().map(|&user| {
            sql("UPDATE reminders SET pinged = 1 WHERE schedule_id = $1 AND user_id = $2")
                .bind(id)
                .bind(user)
        });
        let noted = sql("UPDATE schedules SET reminder_message_id = $2 WHERE id = $1");
        let statements = [noted.bind(id).bind(message)].into_iter().chain(pinged);
        self.db.execute_all(statements.collect()).await.map(drop)
    }

    /// Counts the pings for `lobby` as heeded or ignored, and drops the reminders that have lapsed.
    /// It is safe to do twice.
    pub async fn count_ignored(&self, id: ScheduleId, lobby: MatchId) -> Result<()> {
        let came = sql("UPDATE reminders SET pinged = 0, ignored_in_a_row = 0
            WHERE schedule_id = $1 AND user_id IN (SELECT user_id FROM seats WHERE match_id = $2)");
        let stayed_away =
            sql("UPDATE reminders SET pinged = 0, ignored_in_a_row = ignored_in_a_row + 1
            WHERE schedule_id = $1 AND pinged = 1");
        let lapsed = sql("DELETE FROM reminders WHERE schedule_id = $1 AND ignored_in_a_row >= $2");
        let statements = vec![
            came.bind(id).bind(lobby),
            stayed_away.bind(id),
            lapsed.bind(id).bind(IGNORED_MAX),
        ];
        self.db.execute_all(statements).await.map(drop)
    }
}

const STOP: &str = "DELETE FROM reminders WHERE schedule_id = $1 AND user_id = $2";

async fn toggle(conn: &mut Conn<'_>, id: ScheduleId, user: UserId) -> Result<Reminder> {
    // Holds the schedule's row until the commit, so that two members cannot both take the last place.
    sql("UPDATE schedules SET minutes = minutes WHERE id = $1").bind(id).execute(conn).await?;
    if sql(STOP).bind(id).bind(user).execute(conn).await? > 0 {
        return Ok(Reminder::Off);
    }
    let insert = sql("INSERT INTO reminders (schedule_id, user_id) SELECT id, $2 FROM schedules
                      WHERE id = $1 AND (SELECT COUNT(*) FROM reminders WHERE schedule_id = $1) < $3");
    let is_added = insert.bind(id).bind(user).bind(REMINDERS_MAX as i64).execute(conn).await? > 0;
    Ok(if is_added { Reminder::On } else { Reminder::Full })
}
