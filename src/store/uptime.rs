//! When each shard could take presses and store them. Clocks run only within these spans.

use super::{Result, Row, Store, sql};
use crate::ids::{ScopeId, Shard};
use crate::time::{Span, Timestamp};

/// A time in which nobody in a server could reach the bot.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Absence {
    pub scope: ScopeId,
    pub from: Timestamp,
    /// When the absence ended. None while it lasts.
    pub until: Option<Timestamp>,
}

impl Store {
    pub async fn record_absences(&self, absences: &[Absence]) -> Result<()> {
        let upserts = absences.iter().map(|absence| {
            let upsert = sql("INSERT INTO absences (scope_id, away_from, away_until)
                SELECT id, $2, $3 FROM scopes WHERE id = $1
                ON CONFLICT (scope_id, away_from) DO UPDATE SET away_until = $3");
            upsert.bind(absence.scope).bind(absence.from).bind(absence.until)
        });
        self.db.execute_all(upserts.collect()).await.map(drop)
    }

    /// Oldest first.
    pub async fn absences(&self) -> Result<Vec<Absence>> {
        let rows =
            sql("SELECT * FROM absences ORDER BY away_from").all(&mut self.db.scan()).await?;
        let read = |row: &Row| {
            Ok(Absence {
                scope: row.get("scope_id")?,
                from: row.get("away_from")?,
                until: row.get("away_until")?,
            })
        };
        rows.iter().map(read).collect()
    }

    /// Records spans, each in place of any that began at the same moment. Even with none, it
    /// proves that a move could be saved just now.
    pub async fn record_uptime(&self, spans: &[(Shard, Span)]) -> Result<()> {
        self.db.look_for_files();
        let upserts = spans.iter().map(|(shard, span)| {
            let upsert = sql("INSERT INTO uptime (shard_count, shard_index, alive_from, alive_until) VALUES ($1, $2, $3, $4)
                 ON CONFLICT (shard_count, shard_index, alive_from) DO UPDATE SET alive_until = $4");
            upsert.bind(shard.count).bind(shard.index).bind(span.from).bind(span.until)
        });
        let probes = [
            // This changes nothing, but waits for any lock that a move would wait for.
            sql("UPDATE matches SET version = version WHERE id = 0"),
            // This changes a row, so there is something to flush to the disk.
            sql(
                "INSERT INTO probe (id, writes) VALUES (0, 1) ON CONFLICT (id) DO UPDATE SET writes = probe.writes + 1",
            ),
        ];
        self.db.execute_all(upserts.chain(probes).collect()).await.map(drop)
    }

    /// Every recorded span, of every shard.
    pub async fn uptime(&self) -> Result<Vec<(Shard, Span)>> {
        let rows =
            sql("SELECT * FROM uptime ORDER BY alive_until").all(&mut self.db.scan()).await?;
        let read = |row: &Row| {
            let (index, count) =
                (row.get::<i64>("shard_index")? as u32, row.get::<i64>("shard_count")? as u32);
            Ok((
                Shard { index, count },
                Span { from: row.get("alive_from")?, until: row.get("alive_until")? },
            ))
        };
        rows.iter().map(read).collect()
    }
}
