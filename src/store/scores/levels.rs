//! Each person's level in each skill.

use crate::engine::{LevelStep, Levels, Progress, Skill};
use crate::ids::UserId;
use crate::store::{Conn, Result, Row, Store, sql};

pub(in crate::store) async fn apply(
    conn: &mut Conn<'_>,
    user: UserId,
    skill: &Skill,
    step: LevelStep,
) -> Result<()> {
    // An upsert, so that the row is held until the commit.
    let lock = sql("INSERT INTO levels (user_id, skill, level) VALUES ($1, $2, $3)
        ON CONFLICT (user_id, skill) DO UPDATE SET level = levels.level RETURNING *");
    let row = lock.bind(user).bind(skill.key).bind(i64::from(skill.first_level)).one(conn).await?;
    let Progress { level, successes_in_a_row } = read_progress(&row)?.after(step, skill);
    let update = sql(
        "UPDATE levels SET level = $3, successes_in_a_row = $4 WHERE user_id = $1 AND skill = $2",
    );
    let update = update.bind(user).bind(skill.key).bind(i64::from(level));
    update.bind(i64::from(successes_in_a_row)).execute(conn).await.map(drop)
}

fn read_progress(row: &Row) -> Result<Progress> {
    Ok(Progress {
        level: row.get::<i64>("level")? as u8,
        successes_in_a_row: row.get::<i64>("successes_in_a_row")? as u8,
    })
}

impl Store {
    pub async fn levels(&self, user: UserId) -> Result<Levels> {
        let select = sql("SELECT * FROM levels WHERE user_id = $1").bind(user);
        let rows = select.all(&mut self.db.look_up()).await?;
        let levels = rows.iter().map(|row| Ok((row.get("skill")?, read_progress(row)?)));
        levels.collect::<Result<_>>().map(Levels)
    }
}
