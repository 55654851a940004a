//! The champion's role: whom the bot has given it, and has yet to take it from.

use super::scopes;
use super::setups::{Obstacle, json, played};
use crate::ids::{RoleId, ScopeId, UserId};
use crate::store::db::sql;
use crate::store::{Result, Store, Task};
use crate::time::Timestamp;

impl Store {
    pub async fn role_holders(&self, scope: ScopeId) -> Result<Vec<(UserId, RoleId)>> {
        let select =
            sql("SELECT user_id, role_id FROM role_holders WHERE scope_id = $1").bind(scope);
        let rows = select.all(&mut self.db.look_up()).await?;
        rows.iter().map(|row| Ok((row.get("user_id")?, row.get("role_id")?))).collect()
    }

    pub async fn add_role_holder(&self, scope: ScopeId, user: UserId, role: RoleId) -> Result<()> {
        let insert = sql(
            "INSERT INTO role_holders (scope_id, user_id, role_id) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING",
        );
        self.db.execute(insert.bind(scope).bind(user).bind(role)).await.map(drop)
    }

    pub async fn remove_role_holder(
        &self,
        scope: ScopeId,
        user: UserId,
        role: RoleId,
    ) -> Result<()> {
        let delete =
            sql("DELETE FROM role_holders WHERE scope_id = $1 AND user_id = $2 AND role_id = $3");
        self.db.execute(delete.bind(scope).bind(user).bind(role)).await?;
        // The row was the last trace of someone who has been erased.
        if self.member(scope, user).await?.is_none() {
            self.db.scrub().await?;
        }
        Ok(())
    }

    pub async fn note_made_role(&self, scope: ScopeId, role: RoleId, now: Timestamp) -> Result<()> {
        let update = sql("UPDATE setups SET made_role_id = $2 WHERE scope_id = $1");
        let mut statements = vec![scopes::used(scope, true, false)];
        statements.extend(played(scope, now).into_iter().chain([update.bind(scope).bind(role)]));
        self.db.execute_all(statements).await.map(drop)
    }

    pub async fn note_role_given(&self, scope: ScopeId, user: UserId, role: RoleId) -> Result<()> {
        let update = sql(
            "UPDATE setups SET role_given = 1 WHERE scope_id = $1 AND champion_id = $2 AND role_id = $3",
        );
        self.db.execute(update.bind(scope).bind(user).bind(role)).await.map(drop)
    }

    pub async fn note_role_obstacle(
        &self,
        scope: ScopeId,
        obstacle: Option<Obstacle>,
    ) -> Result<()> {
        let update = sql("UPDATE setups SET role_fault = $2 WHERE scope_id = $1");
        self.db.execute(update.bind(scope).bind(obstacle.as_ref().map(json))).await.map(drop)
    }

    /// If `user` is the champion of `scope`, it has none any more, and their role is to be taken back.
    pub(in crate::store) async fn depose(
        &self,
        scope: ScopeId,
        user: UserId,
        now: Timestamp,
    ) -> Result<()> {
        if self.setup(scope).await?.champion == Some(user) {
            let update = sql(
                "UPDATE setups SET champion_id = NULL WHERE scope_id = $1 AND champion_id = $2",
            );
            self.db
                .execute_all(vec![
                    update.bind(scope).bind(user),
                    Task::Crown(scope).insert_for_server(scope, now),
                ])
                .await?;
        }
        Ok(())
    }
}
