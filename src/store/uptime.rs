//! When each shard could take presses and store them. Clocks run only within these spans.

use super::{Result, Row, Store, sql};
use crate::ids::Shard;
use crate::time::Span;

impl Store {
    /// Records spans, each in place of any that began at the same moment. Even with none, it
    /// proves that a move could be saved just now.
    pub async fn record_uptime(&self, spans: &[(Shard, Span)]) -> Result<()> {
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
