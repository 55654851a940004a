//! The least that lets an erasure outlast a restore: a keyed digest of the id, for 30 days. It can
//! confirm an id that a backup holds, and names nobody by itself.

use std::collections::{BTreeSet, HashMap, HashSet};
use std::time::Duration;

use base64::prelude::{BASE64_STANDARD, Engine};

use serde::{Deserialize, Serialize};

use sqlx::AssertSqlSafe;

use super::traces::{self, Owner};

use crate::ids::UserId;
use crate::store::db::{Conn, sql};
use crate::store::{Result, Store};
use crate::time::{DAY, Timestamp};

pub const KEPT_FOR: Duration = DAY.saturating_mul(30);

#[derive(Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Erasure {
    digest: String,
    key: String,
    at: Timestamp,
}

fn digest(key: &str, user: UserId) -> String {
    BASE64_STANDARD.encode(crate::store::digest::keyed(key, user))
}

pub(in crate::store) async fn read_all(conn: &mut Conn<'_>) -> Result<HashSet<Erasure>> {
    let rows = sql("SELECT * FROM erasures").all(conn).await?;
    rows.iter()
        .map(|row| {
            Ok(Erasure {
                digest: row.get("digest")?,
                key: row.get("digest_key")?,
                at: row.get("erased_at")?,
            })
        })
        .collect()
}

impl Store {
    /// Erasures share a key, so that a restore digests each id once. `new_key` is for the first.
    pub async fn note_erasure(&self, user: UserId, new_key: [u8; 32], at: Timestamp) -> Result<()> {
        let latest = sql("SELECT digest_key FROM erasures ORDER BY erased_at DESC LIMIT 1");
        let key = latest.column(&mut self.db.scan(), "digest_key").await?.pop();
        let key = key.unwrap_or_else(|| BASE64_STANDARD.encode(new_key));
        self.keep_erasure(&Erasure { digest: digest(&key, user), key, at }).await
    }

    /// Whether `user` has erased themself at `moment` or later.
    pub async fn has_erased_since(&self, user: UserId, moment: Timestamp) -> Result<bool> {
        let select =
            sql("SELECT digest, digest_key FROM erasures WHERE erased_at >= $1").bind(moment);
        for row in select.all(&mut self.db.look_up()).await? {
            if row.get::<String>("digest")? == digest(&row.get::<String>("digest_key")?, user) {
                return Ok(true);
            }
        }
        Ok(false)
    }

    pub(in crate::store) async fn keep_erasure(&self, erasure: &Erasure) -> Result<()> {
        let upsert = sql("INSERT INTO erasures (digest, digest_key, erased_at) VALUES ($1, $2, $3)
                          ON CONFLICT (digest) DO UPDATE SET erased_at = $3");
        self.db
            .execute(upsert.bind(&*erasure.digest).bind(&*erasure.key).bind(erasure.at))
            .await
            .map(drop)
    }

    /// The people here whom `erasures` name. One that this database has too came before it was
    /// copied, so whatever is here of that person is from after their return.
    pub async fn erased_since(&self, erasures: &HashSet<Erasure>) -> Result<BTreeSet<UserId>> {
        let mut digests_by_key: HashMap<&str, HashSet<&str>> = HashMap::new();
        let known = read_all(&mut self.db.scan()).await?;
        for erasure in erasures.iter().filter(|erasure| !known.contains(erasure)) {
            digests_by_key.entry(&erasure.key).or_default().insert(&erasure.digest);
        }
        let is_erased = |&user: &UserId| {
            digests_by_key.iter().any(|(key, digests)| digests.contains(&*digest(key, user)))
        };

        let mut erased = BTreeSet::new();
        if digests_by_key.is_empty() {
            return Ok(erased);
        }
        // Whoever has a seat or a score has a name too.
        for (table, column) in traces::columns(|owner| owner == Owner::Person) {
            let select = format!(
                "SELECT {column} FROM {table} WHERE {column} > $1 ORDER BY {column} LIMIT 1000"
            );
            let mut after = Some(UserId(0));
            while let Some(last) = after {
                let users: Vec<UserId> = sql(AssertSqlSafe(select.as_str()))
                    .bind(last)
                    .column(&mut self.db.scan(), column)
                    .await?;
                after = users.last().copied();
                erased.extend(users.into_iter().filter(is_erased));
            }
        }
        Ok(erased)
    }
}
