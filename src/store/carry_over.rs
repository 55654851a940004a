//! What a restored backup must learn from the database that it replaces.

use std::collections::HashSet;
use std::path::Path;

use super::Store;
use super::db::{self, Conn, sql};
use super::erase::erasures::{self, Erasure};
use super::servers::roles;
use crate::ids::{RoleId, ScopeId, UserId};
use crate::time::Timestamp;

#[derive(Default)]
pub struct CarryOver {
    pub erasures: HashSet<Erasure>,
    /// The roles that the bot has given, which it must still take back.
    role_holders: Vec<(ScopeId, UserId, RoleId)>,
}

impl CarryOver {
    /// Changes nothing at `path`. A database from before these tables has nothing to carry over.
    pub async fn read(path: &Path) -> anyhow::Result<Self> {
        let mut connection = db::look_at(path).await?;
        let (mut conn, mut found) = (Conn::Sqlite(&mut connection), Self::default());
        let tables = db::data_tables(&mut conn).await?;
        if tables.iter().any(|table| table == "erasures") {
            found.erasures = erasures::read_all(&mut conn).await?;
            for row in sql("SELECT * FROM role_holders").all(&mut conn).await? {
                found.role_holders.push((
                    row.get("scope_id")?,
                    row.get("user_id")?,
                    row.get("role_id")?,
                ));
            }
        }
        sqlx::Connection::close(connection).await?;
        Ok(found)
    }

    pub async fn write_to(&self, store: &Store, now: Timestamp) -> super::Result<()> {
        for erasure in &self.erasures {
            store.keep_erasure(erasure).await?;
        }
        for &(scope, user, role) in &self.role_holders {
            store.add_role_holder(scope, user, role).await?;
            store.db.execute(roles::crown(scope, now)).await?;
        }
        Ok(())
    }
}
