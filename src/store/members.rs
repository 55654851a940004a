//! What is kept of players apart from their games: their names, and their preference.

use super::Row;
use super::{Result, Sql, Store, sql};
use crate::games::Name;
use crate::ids::{GuildId, UserId};

/// Keeps `name` as the player's last known name in `guild`.
pub(super) fn named(guild: GuildId, user: UserId, name: &Name) -> Sql {
    let upsert = sql("INSERT INTO members (user_id, guild_id, name) VALUES ($1, $2, $3)
         ON CONFLICT (user_id, guild_id) DO UPDATE SET name = excluded.name");
    upsert.bind(user).bind(guild).bind(name.unescaped())
}

pub(super) fn read_name(row: &Row, column: &str) -> Result<Name> {
    Ok(row.get::<Option<String>>(column)?.map_or_else(Name::default, |name| Name::new(&name)))
}

impl Store {
    /// The players whose last known name, or whose id, is `wanted`. At most ten.
    pub async fn members_called(
        &self,
        guild: GuildId,
        wanted: &str,
    ) -> Result<Vec<(UserId, Name)>> {
        let rows = sql("SELECT user_id, name FROM members
             WHERE guild_id = $1 AND (LOWER(name) = LOWER($2) OR user_id = $3) ORDER BY user_id LIMIT 10")
        .bind(guild)
        .bind(Name::new(wanted).unescaped())
        .bind(wanted.trim_matches(|symbol| "<@!>'".contains(symbol)).parse::<i64>().ok())
        .all(&mut self.db.scan())
        .await?;
        rows.iter().map(|row| Ok((row.get("user_id")?, read_name(row, "name")?))).collect()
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
