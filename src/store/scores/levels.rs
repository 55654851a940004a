//! Each person's level in each skill.

use crate::engine::{Levels, Skill};
use crate::ids::UserId;
use crate::store::db::{Sql, sql};
use crate::store::{Result, Store};

pub(in crate::store) fn put(user: UserId, skill: &Skill, level: u8) -> Sql {
    let upsert = sql("INSERT INTO levels (user_id, skill, level) VALUES ($1, $2, $3)
                      ON CONFLICT (user_id, skill) DO UPDATE SET level = $3");
    upsert.bind(user).bind(skill.key).bind(i64::from(level))
}

impl Store {
    pub async fn levels(&self, user: UserId) -> Result<Levels> {
        let rows = sql("SELECT skill, level FROM levels WHERE user_id = $1")
            .bind(user)
            .all(&mut self.db.look_up())
            .await?;
        let levels = rows.iter().map(|row| Ok((row.get("skill")?, row.get::<i64>("level")? as u8)));
        levels.collect::<Result<_>>().map(Levels)
    }
}
