//! Work that is queued to Discord or to a parent match.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{Error, Result, Sql, Store, sql};
use crate::engine::Ending;
use crate::ids::{ChannelId, MatchId, Place, ScheduleId, ScopeId, Shard, ShardKey};
use crate::text::Language;
use crate::time::Timestamp;

/// A task is stored as JSON, so each shape must stay readable.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Task {
    /// Post a board that no interaction posts: a child's, or one that has been deleted.
    PostBoard(MatchId),
    /// Tell a parent how one of its children ended.
    Report(Parent, Ending),
    /// End a child match with no result.
    Cancel(Parent),
    /// Post a copy of a parent's board in its child's thread.
    CopyBoard(Parent),
    /// Delete a void game's board, if its server is tidy or nobody came to it.
    Tidy(MatchId),
    /// Post today's question or bring that post up to date, and see to the nudge. It is queued again each day.
    DailyPost(ScopeId),
    /// Close the last month. It is queued again each month.
    Season(ScopeId),
    /// Bring the champion's role to whoever should hold it.
    Crown(ScopeId),
    /// Open a scheduled event's lobby, or see whether anyone came. It is queued again until it rests.
    Schedule(ScheduleId),
    /// Have the card of a schedule that has been removed say so.
    RetireCard(Place, Language),
    /// Greet a server that the bot joined at this time, in its system channel.
    Welcome(ChannelId, Language, Timestamp),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Parent {
    pub id: MatchId,
    /// The child's number.
    pub key: usize,
}

impl Parent {
    /// What the child is found by in its scope.
    pub fn origin(self) -> String {
        format!("{} {}", self.id, self.key)
    }
}

/// A task as it stands in the outbox.
#[derive(Clone, Copy, Debug)]
pub struct QueuedTask {
    pub task: Task,
    pub due_at: Timestamp,
    pub tries: i64,
    /// When the task began a post that may have gone out.
    pub started_at: Option<Timestamp>,
}

impl Task {
    pub fn key(self) -> String {
        match self {
            Self::PostBoard(id) => format!("board {id}"),
            Self::Report(Parent { id, key }, _) => format!("report {id} {key}"),
            Self::Cancel(Parent { id, key }) => format!("cancel {id} {key}"),
            Self::CopyBoard(Parent { id, key }) => format!("copy {id} {key}"),
            Self::Tidy(id) => format!("tidy {id}"),
            Self::DailyPost(scope) => format!("daily post {scope}"),
            Self::Season(scope) => format!("season {scope}"),
            Self::Crown(scope) => format!("crown {scope}"),
            Self::Schedule(id) => format!("schedule {id}"),
            Self::RetireCard(place, _) => format!("retire card {}", place.message),
            Self::Welcome(channel, ..) => format!("welcome {channel}"),
        }
    }

    /// The tasks that follow from a server's settings.
    pub fn of_server(scope: ScopeId) -> [Self; 3] {
        [Self::DailyPost(scope), Self::Season(scope), Self::Crown(scope)]
    }

    /// Makes it due in a moment, if it is queued at all, so that one run serves a burst of changes.
    pub(super) fn hasten(self, now: Timestamp) -> Sql {
        let update = sql(
            "UPDATE outbox SET due_at = $2 WHERE task_key = $1 AND (due_at > $2 OR due_at <= $3)",
        );
        update.bind(self.key()).bind(now + Duration::from_secs(3)).bind(now)
    }

    pub(super) fn insert(self, scope: ScopeId, shard_key: ShardKey, due_at: Timestamp) -> Sql {
        let insert = sql("INSERT INTO outbox (task_key, scope_id, shard_key, task, due_at, tries) VALUES ($1, $2, $3, $4, $5, 0)
            ON CONFLICT (task_key) DO UPDATE SET task = $4, due_at = $5");
        self.bind_row(insert, scope, shard_key, due_at)
    }

    pub(super) fn insert_for_server(self, server: ScopeId, due_at: Timestamp) -> Sql {
        self.insert(server, server.guild().shard_key(), due_at)
    }

    /// As [`Self::insert_for_server`], but leaves the task as it is if it is queued already.
    pub(super) fn insert_if_absent(self, server: ScopeId, due_at: Timestamp) -> Sql {
        let insert = sql("INSERT INTO outbox (task_key, scope_id, shard_key, task, due_at, tries) VALUES ($1, $2, $3, $4, $5, 0)
            ON CONFLICT (task_key) DO NOTHING");
        self.bind_row(insert, server, server.guild().shard_key(), due_at)
    }

    fn bind_row(self, insert: Sql, scope: ScopeId, shard_key: ShardKey, due_at: Timestamp) -> Sql {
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
        let select = select.bind(now).bind(shard.count).bind(shard.index).bind(count as i64);
        select.column(&mut self.db.look_up(), "task_key").await
    }

    /// Queues a task of a server's.
    pub async fn queue(&self, task: Task, server: ScopeId, due_at: Timestamp) -> Result<()> {
        self.db.execute(task.insert_for_server(server, due_at)).await.map(drop)
    }

    pub async fn queued_task(&self, key: &str) -> Result<Option<QueuedTask>> {
        let select = sql("SELECT * FROM outbox WHERE task_key = $1").bind(key);
        let Some(row) = select.optional(&mut self.db.look_up()).await? else { return Ok(None) };
        let task = serde_json::from_str(&row.get::<String>("task")?)
            .map_err(|why| Error::Damaged(format!("the task {key}: {why}")))?;
        let (due_at, tries) = (row.get("due_at")?, row.get("tries")?);
        Ok(Some(QueuedTask { task, due_at, tries, started_at: row.get("started_at")? }))
    }

    /// Deletes a task, or reschedules it for `again`, unless it has been queued once more since it was read.
    pub async fn finish_task(&self, queued: &QueuedTask, again: Option<Timestamp>) -> Result<()> {
        let statement = match again {
            None => sql("DELETE FROM outbox WHERE task_key = $1 AND due_at = $2")
                .bind(queued.task.key())
                .bind(queued.due_at),
            Some(at) => {
                let update = sql("UPDATE outbox SET due_at = CASE WHEN due_at = $2 THEN $3 ELSE due_at END, tries = 0, started_at = NULL
                    WHERE task_key = $1");
                update.bind(queued.task.key()).bind(queued.due_at).bind(at)
            }
        };
        self.db.execute(statement).await.map(drop)
    }

    pub async fn note_started(&self, task: Task, at: Option<Timestamp>) -> Result<()> {
        let update = sql("UPDATE outbox SET started_at = $2 WHERE task_key = $1");
        self.db.execute(update.bind(task.key()).bind(at)).await.map(drop)
    }

    /// `has_failed` is false for a task that only waits its turn.
    pub async fn postpone_task(&self, key: &str, until: Timestamp, has_failed: bool) -> Result<()> {
        let update = sql("UPDATE outbox SET due_at = $2, tries = tries + $3 WHERE task_key = $1");
        self.db.execute(update.bind(key).bind(until).bind(has_failed)).await.map(drop)
    }
}
