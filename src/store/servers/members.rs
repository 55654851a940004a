//! What is kept of players apart from their games: their names, and their preference.

use crate::ids::{ScopeId, UserId};
use crate::store::Row;
use crate::store::{Result, Sql, Store, sql};
use crate::text::Name;

/// Keeps `name` as the player's last known name in `scope`.
pub(in crate::store) fn named(scope: ScopeId, user: UserId, name: &Name) -> Sql {
    let upsert = sql("INSERT INTO members (user_id, scope_id, name) VALUES ($1, $2, $3)
         ON CONFLICT (user_id, scope_id) DO UPDATE SET name = excluded.name");
    upsert.bind(user).bind(scope).bind(name.unescaped())
}

pub(in crate::store) fn read_name(row: &Row, column: &str) -> Result<Name> {
    Ok(row.get::<Option<String>>(column)?.map_or_else(Name::default, |name| Name::new(&name)))
}

impl Store {
    /// Brings a player's name up to date, if they have played in `scope`.
    pub async fn rename(&self, scope: ScopeId, user: UserId, name: &Name) -> Result<()> {
        let known = self.member(scope, user).await?;
        if known.is_some_and(|known| known != *name) {
            let update = sql("UPDATE members SET name = $3 WHERE user_id = $1 AND scope_id = $2");
            self.db.execute(update.bind(user).bind(scope).bind(name.unescaped())).await?;
        }
        Ok(())
    }

    /// A player's last known name in `scope`.
    pub async fn member(&self, scope: ScopeId, user: UserId) -> Result<Option<Name>> {
        let select = sql("SELECT name FROM members WHERE user_id = $1 AND scope_id = $2");
        let row = select.bind(user).bind(scope).optional(&mut self.db.look_up()).await?;
        row.map(|row| read_name(&row, "name")).transpose()
    }

    /// Up to ten players whose last known name is `wanted`, or failing that differs from it only in
    /// accents. They are compared here, because the databases
    /// fold the case of ASCII alone, or as their locale says.
    pub async fn members_called(
        &self,
        scope: ScopeId,
        wanted: &Name,
    ) -> Result<Vec<(UserId, Name)>> {
        let (mut found, mut after) = (Vec::new(), UserId(0));
        loop {
            let select =
                sql("SELECT user_id, name FROM members WHERE scope_id = $1 AND user_id > $2
                 ORDER BY user_id LIMIT 500");
            let rows = select.bind(scope).bind(after).all(&mut self.db.scan()).await?;
            for row in &rows {
                after = row.get("user_id")?;
                let name = read_name(row, "name")?;
                if name.resembles(wanted) {
                    found.push((after, name));
                }
            }
            if rows.is_empty() {
                if found.iter().any(|(_, name)| name.answers_to(wanted)) {
                    found.retain(|(_, name)| name.answers_to(wanted));
                }
                found.truncate(10);
                return Ok(found);
            }
        }
    }

    pub async fn set_shapes(&self, user: UserId, shapes: bool) -> Result<()> {
        let upsert = sql("INSERT INTO preferences (user_id, shapes) VALUES ($1, $2)
             ON CONFLICT (user_id) DO UPDATE SET shapes = excluded.shapes");
        self.db.execute(upsert.bind(user).bind(shapes)).await.map(drop)
    }

    pub async fn shapes(&self, user: UserId) -> Result<bool> {
        let select = sql("SELECT shapes FROM preferences WHERE user_id = $1").bind(user);
        Ok(select.column(&mut self.db.look_up(), "shapes").await?.contains(&true))
    }
}
