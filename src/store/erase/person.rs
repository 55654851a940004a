//! Erasing a person, everywhere.

use sqlx::AssertSqlSafe;

use super::traces::{self, Owner};
use crate::ids::{ScopeId, UserId};
use crate::store::{Result, Store, sql};

use crate::time::Timestamp;

impl Store {
    /// Removes every id and name of `user`, apart from a role's holder until the role is taken back.
    /// Their open matches should be given up first.
    pub async fn forget(&self, user: UserId, now: Timestamp) -> Result<()> {
        let mut erased = self.erase_scope(ScopeId::person(user)).await?;
        erased |= self.erase_traces(Owner::Player, user.0).await?;
        let places =
            traces::columns(|owner| owner == Owner::Scorer).chain([("members", "user_id")]);
        let selects = places
            .map(|(table, column)| format!("SELECT scope_id FROM {table} WHERE {column} = $1"));
        let select = sql(AssertSqlSafe(Vec::from_iter(selects).join(" UNION ")));
        let scopes: Vec<ScopeId> =
            select.bind(user).column(&mut self.db.scan(), "scope_id").await?;
        for &scope in &scopes {
            self.remove_scores(scope, user, now).await?;
            erased = true;
        }
        erased |= self.erase_traces(Owner::Person, user.0).await?;
        // A DM's id is a trace of those who were in it, so it goes with the last of them.
        for scope in scopes.into_iter().filter(|scope| !scope.is_server()) {
            let anyone = sql("SELECT user_id FROM members WHERE scope_id = $1 LIMIT 1").bind(scope);
            if anyone.optional(&mut self.db.look_up()).await?.is_none() {
                self.erase_scope(scope).await?;
            }
        }
        if erased {
            self.db.scrub().await?;
        }
        Ok(())
    }
}
