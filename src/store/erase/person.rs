//! Erasing a person, everywhere.

use crate::ids::{ScopeId, UserId};
use crate::store::{Result, Store, sql};

use crate::time::Timestamp;

impl Store {
    /// Removes every id and name of `user`, apart from a role's holder until the role is taken back.
    /// Their open matches should be given up first.
    pub async fn forget(&self, user: UserId, now: Timestamp) -> Result<()> {
        let mut erased = self.erase_scope(ScopeId::person(user)).await?;
        // A new version makes a press that is in flight start again, and find its seat gone.
        let unseat = [
            "UPDATE matches SET version = version + 1 WHERE id IN
                (SELECT match_id FROM seats WHERE user_id = $1 ORDER BY status, match_id LIMIT $2)",
            "UPDATE seats SET user_id = NULL WHERE (match_id, seat) IN
                (SELECT match_id, seat FROM seats WHERE user_id = $1 ORDER BY status, match_id LIMIT $2)",
        ];
        erased |= self.drain(&unseat, user.0).await?;

        let select = sql("SELECT scope_id FROM members WHERE user_id = $1 UNION SELECT scope_id FROM standings WHERE user_id = $1
             UNION SELECT scope_id FROM results WHERE user_id = $1 UNION SELECT scope_id FROM results WHERE opponent_id = $1
                          UNION SELECT scope_id FROM setups WHERE champion_id = $1");
        let scopes: Vec<ScopeId> =
            select.bind(user).column(&mut self.db.scan(), "scope_id").await?;
        for &scope in &scopes {
            self.remove_scores(scope, user, now).await?;
            erased = true;
        }
        let rest = [
            "DELETE FROM champions WHERE user_id = $1",
            "DELETE FROM levels WHERE user_id = $1",
            "DELETE FROM members WHERE user_id = $1",
            "DELETE FROM preferences WHERE user_id = $1",
            "DELETE FROM reminders WHERE user_id = $1",
        ];
        erased |= self.db.execute_all(rest.map(|text| sql(text).bind(user)).into()).await? > 0;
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
