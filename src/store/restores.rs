//! The note that a restore leaves beside the database, and what the next start writes because of it.

use std::collections::HashSet;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::Context;
use serde::{Deserialize, Serialize};

use super::db::{self, Conn, sql};
use super::erase::erasures::{self, Erasure};
use super::{Result, Store, Task};
use crate::ids::{MatchId, RoleId, ScopeId, UserId};
use crate::time::Timestamp;

/// What a restored backup must learn from the database that it has replaced.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct RestoreNote {
    pub erasures: HashSet<Erasure>,
    /// The roles that the bot has given, which it must still take back.
    role_holders: Vec<(ScopeId, UserId, RoleId)>,
    /// Each server's last daily post, as it is stored. None if the replaced database could not say.
    daily_posts: Option<Vec<(ScopeId, String)>>,
    /// When a bot last ran on the replaced database.
    pub replaced_alive_until: Option<Timestamp>,
    /// When a bot last ran on the backup. If that has moved by the next start, an older parlor has
    /// played on from the backup meanwhile.
    pub backup_alive_until: Option<Timestamp>,
}

impl RestoreNote {
    /// Reads the database that is about to be replaced, and changes nothing there.
    pub async fn from_file(path: &Path) -> anyhow::Result<Self> {
        let mut connection = db::look_at(path).await?;
        let note = Self::read(&mut Conn::Sqlite(&mut connection)).await?;
        sqlx::Connection::close(connection).await?;
        Ok(note)
    }

    /// A database from before a table was added has nothing of it to pass on.
    pub(super) async fn read(conn: &mut Conn<'_>) -> anyhow::Result<Self> {
        let tables = db::data_tables(conn).await?;
        let has = |name: &str| tables.iter().any(|table| table == name);
        let mut note =
            Self { replaced_alive_until: db::last_alive(conn).await?, ..Self::default() };
        if has("setups") {
            let rows =
                sql("SELECT scope_id, post FROM setups WHERE post IS NOT NULL").all(conn).await?;
            let posts = rows.iter().map(|row| Ok((row.get("scope_id")?, row.get("post")?)));
            note.daily_posts = Some(posts.collect::<Result<_>>()?);
        }
        if has("erasures") {
            note.erasures = erasures::read_all(conn).await?;
            for row in sql("SELECT * FROM role_holders").all(conn).await? {
                note.role_holders.push((
                    row.get("scope_id")?,
                    row.get("user_id")?,
                    row.get("role_id")?,
                ));
            }
        }
        Ok(note)
    }

    /// Adds the note of an `earlier` restore that no start has acted on.
    pub fn absorb(&mut self, earlier: Self) {
        // Unless a bot has run since then, the database that is being replaced is only that backup.
        if self.replaced_alive_until.is_none()
            || self.replaced_alive_until == earlier.backup_alive_until
        {
            self.daily_posts = earlier.daily_posts;
        }
        self.erasures.extend(earlier.erasures);
        self.role_holders.extend(earlier.role_holders);
        self.replaced_alive_until = self.replaced_alive_until.max(earlier.replaced_alive_until);
    }

    pub fn knows_daily_posts(&self) -> bool {
        self.daily_posts.is_some()
    }

    fn path(database: &Path) -> io::Result<PathBuf> {
        Ok(db::beside(&db::full_path(database)?, "-restored"))
    }

    /// The note beside a database, if a restore has left one.
    pub fn left_beside(database: &Path) -> anyhow::Result<Option<Self>> {
        let path = Self::path(database)?;
        let read = || anyhow::Ok(serde_json::from_slice(&std::fs::read(&path)?)?);
        let unreadable = || {
            format!(
                "cannot read {}, which `parlor restore` left for the next start",
                path.display()
            )
        };
        path.exists().then(read).transpose().with_context(unreadable)
    }

    pub fn leave_beside(&self, database: &Path) -> io::Result<()> {
        let path = Self::path(database)?;
        let partial = db::beside(&path, ".partial");
        let _ = std::fs::remove_file(&partial);
        let mut file = db::private_file(&partial)?;
        file.write_all(&serde_json::to_vec(self)?)?;
        file.sync_all()?;
        db::give_to_owner(&partial, database)?;
        std::fs::rename(partial, path)
    }

    pub fn remove_beside(database: &Path) -> io::Result<()> {
        std::fs::remove_file(Self::path(database)?)
    }
}

impl Store {
    /// Whether no bot has run on this database since it was restored.
    pub async fn is_as_restored(&self, note: &RestoreNote) -> Result<bool> {
        Ok(db::last_alive(&mut self.db.scan()).await? == note.backup_alive_until)
    }

    /// Keeps the note's erasures for the next restore, and has the roles that were given looked at.
    pub async fn keep_erasures_and_roles(&self, note: &RestoreNote, now: Timestamp) -> Result<()> {
        for erasure in &note.erasures {
            self.keep_erasure(erasure).await?;
        }
        for &(scope, user, role) in &note.role_holders {
            self.add_role_holder(scope, user, role).await?;
            self.db.execute(Task::Crown(scope).insert_for_server(scope, now)).await?;
        }
        Ok(())
    }

    pub async fn keep_daily_posts(&self, note: &RestoreNote) -> Result<()> {
        for (scope, post) in note.daily_posts.iter().flatten() {
            let update = sql("UPDATE setups SET post = $2 WHERE scope_id = $1");
            self.db.execute(update.bind(*scope).bind(post.as_str())).await?;
        }
        Ok(())
    }

    /// Every open match that has a slot in its channel.
    pub async fn matches_in_slots(&self) -> Result<Vec<MatchId>> {
        sql("SELECT id FROM matches WHERE slot IS NOT NULL").column(&mut self.db.scan(), "id").await
    }

    pub async fn open_children(&self, parent: MatchId) -> Result<Vec<MatchId>> {
        let select = sql("SELECT id FROM matches WHERE wake_at IS NOT NULL AND parent_id = $1");
        select.bind(parent).column(&mut self.db.scan(), "id").await
    }

    /// Stops every timer and every redraw. Each open match is dormant until it is pressed, or `until` then.
    pub async fn make_dormant(&self, until: Timestamp) -> Result<()> {
        // A board may show what came after the backup, so its next press must draw it afresh.
        let wake_ups = [
            "UPDATE boards SET drawn_version = 0, digest = NULL WHERE match_id IN
                (SELECT id FROM matches WHERE wake_at < $1 ORDER BY wake_at, id LIMIT $2)",
            "UPDATE matches SET dormant = 1, slot = NULL, wake_at = CASE WHEN ended_at IS NULL THEN $1 END WHERE id IN
                (SELECT id FROM matches WHERE wake_at < $1 ORDER BY wake_at, id LIMIT $2)",
        ];
        let redraws = ["UPDATE matches SET redraw_at = NULL WHERE id IN
            (SELECT id FROM matches WHERE redraw_at < $1 LIMIT $2)"];
        self.drain(&wake_ups, until.0).await?;
        self.drain(&redraws, i64::MAX).await.map(drop)
    }
}
