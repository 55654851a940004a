//! Work that is owed to Discord or to a parent match.

use serde::{Deserialize, Serialize};

use super::{Error, Result, Sql, Store, sql};
use crate::engine::Ending;
use crate::ids::{MatchId, ScopeId, Shard, ShardKey};
use crate::time::Timestamp;

/// Stored as JSON, so it must stay readable.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Task {
    /// Post the board of a match that another has started.
    PostBoard(MatchId),
    /// Tell a parent how one of its children ended.
    Report(Parent, Ending),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Parent {
    pub id: MatchId,
    /// The child's number.
    pub key: usize,
}

/// A task as it stands in the outbox.
#[derive(Clone, Copy, Debug)]
pub struct Owed {
    pub scope: ScopeId,
    pub task: Task,
    pub due_at: Timestamp,
    pub tries: i64,
}

impl Task {
    pub fn key(self) -> String {
        match self {
            Self::PostBoard(id) => format!("board {id}"),
            Self::Report(Parent { id, key }, _) => format!("report {id} {key}"),
        }
    }

    pub(super) fn insert(self, scope: ScopeId, shard_key: ShardKey, due_at: Timestamp) -> Sql {
        let insert = sql("INSERT INTO outbox (task_key, scope_id, shard_key, task, due_at, tries) VALUES ($1, $2, $3, $4, $5, 0)
            ON CONFLICT (task_key) DO UPDATE SET task = $4, due_at = $5");
        let json = serde_json::to_string(&self).expect("a task is plain data");
        insert.bind(self.key()).bind(scope).bind(shard_key).bind(json).bind(due_at)
    }
}

impl Store {
    /// The keys of up to `count` of a shard's tasks that are due, the longest overdue first.
    pub async fn due_tasks(
        &self,
        shard: Shard,
        now: Timestamp,
        count: usize,
    ) -> Result<Vec<String>> {
        let select = sql(
            "SELECT task_key FROM outbox WHERE due_at <= $1 AND shard_key % $2 = $3 ORDER BY due_at LIMIT $4",
        );
        select
            .bind(now)
            .bind(shard.count)
            .bind(shard.index)
            .bind(count as i64)
            .column(&mut self.db.look_up(), "task_key")
            .await
    }

    pub async fn owed(&self, key: &str) -> Result<Option<Owed>> {
        let select = sql("SELECT * FROM outbox WHERE task_key = $1").bind(key);
        let Some(row) = select.optional(&mut self.db.look_up()).await? else { return Ok(None) };
        let task = serde_json::from_str(&row.get::<String>("task")?)
            .map_err(|why| Error::Damaged(format!("the task {key}: {why}")))?;
        Ok(Some(Owed {
            scope: row.get("scope_id")?,
            task,
            due_at: row.get("due_at")?,
            tries: row.get("tries")?,
        }))
    }

    /// Strikes a task off, unless it has been owed afresh since it was read.
    pub async fn finish_task(&self, owed: &Owed) -> Result<()> {
        let delete = sql("DELETE FROM outbox WHERE task_key = $1 AND due_at = $2");
        self.db.execute(delete.bind(owed.task.key()).bind(owed.due_at)).await.map(drop)
    }

    /// `has_failed` is false for a task that only waits its turn.
    pub async fn postpone_task(&self, key: &str, until: Timestamp, has_failed: bool) -> Result<()> {
        let update = sql("UPDATE outbox SET due_at = $2, tries = tries + $3 WHERE task_key = $1");
        self.db.execute(update.bind(key).bind(until).bind(has_failed)).await.map(drop)
    }
}
