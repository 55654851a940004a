//! What is kept of players apart from their games: their names, and their preference.

use super::sanctions::Target;
use crate::ids::{ScopeId, UserId};
use crate::store::{Result, Row, Sql, Store, sql};
use crate::text::Name;

/// Keeps `name` as the player's last known name in `scope`, unless a moderator has hidden them there.
pub(in crate::store) fn named(scope: ScopeId, user: UserId, name: &Name) -> Sql {
    let upsert = "INSERT INTO members (user_id, scope_id, name)
         VALUES ($3, $1, CASE WHEN EXISTS (SELECT 1 FROM sanctions WHERE scope_id = $1 AND digest = $2) THEN $5 ELSE $4 END)
         ON CONFLICT (user_id, scope_id) DO UPDATE SET name = excluded.name";
    Target::Member(user)
        .query(scope, upsert)
        .bind(user)
        .bind(name.unescaped())
        .bind(Name::hidden().unescaped())
}

pub(in crate::store) fn read_name(row: &Row, column: &str) -> Result<Name> {
    Ok(row
        .get::<Option<String>>(column)?
        .map_or_else(Name::default, |name| Name::from_stored(&name)))
}

impl Store {
    /// Brings a player's name up to date, if they have played in `scope`. Returns the name to show there.
    pub async fn rename(&self, scope: ScopeId, user: UserId, name: &Name) -> Result<Name> {
        let target = Target::Member(user);
        let select =
            "SELECT (SELECT name FROM members WHERE user_id = $3 AND scope_id = $1) AS known,
            (SELECT name FROM sanctions WHERE scope_id = $1 AND digest = $2) AS hidden";
        let row = target.query(scope, select).bind(user).one(&mut self.db.look_up()).await?;
        let hidden: Option<String> = row.get("hidden")?;
        let shown = if hidden.is_some() { Name::hidden() } else { name.clone() };
        let Some(known) = row.get::<Option<String>>("known")? else { return Ok(shown) };
        let mut updates =
            Vec::from_iter((known != shown.unescaped()).then(|| named(scope, user, name)));
        if hidden.is_some_and(|hidden| hidden != name.unescaped()) {
            let update =
                "UPDATE sanctions SET user_id = $3, name = $4 WHERE scope_id = $1 AND digest = $2";
            updates.push(target.query(scope, update).bind(user).bind(name.unescaped()));
        }
        // Nothing that was asked for depends on the stored name.
        if !updates.is_empty()
            && let Err(error) = self.db.execute_all(updates).await
        {
            tracing::debug!("a name was not brought up to date: {error}");
        }
        Ok(shown)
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
