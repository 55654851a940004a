//! The members whom a server's moderators have hidden or barred.
//!
//! `members` has [`Name::hidden`] in place of such a person's name, so whatever reads a name is safe
//! without knowing of this table.

use serde::{Deserialize, Serialize};

use super::members::read_name;
use super::scopes;
use crate::ids::{ScopeId, UserId};
use crate::store::digest::in_list_of;
use crate::store::{Conn, Result, Row, Sql, Store, Task, sql};
use crate::text::Name;
use crate::time::Timestamp;

/// The most members whom one server may hide or bar.
pub const SANCTIONS_MAX: i64 = 5000;

#[derive(Clone, Debug)]
pub struct Sanction {
    pub target: Target,
    /// The member's real name, as it was last seen.
    pub name: Name,
    pub is_hidden: bool,
    /// A member who is barred is shown under a neutral name too.
    pub is_barred: bool,
    /// Who last changed it. None once they have erased themself.
    pub moderator: Option<UserId>,
    pub imposed_at: Timestamp,
}

/// Whom a sanction is about. Its JSON is part of a button's id.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Target {
    Member(UserId),
    /// Someone who has erased themself, and is known only by this digest.
    Erased(i64),
}

/// A change to a sanction. Its JSON is part of a button's id.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Measure {
    Hide(bool),
    Bar(bool),
}

impl Target {
    /// Binds `$1` and `$2`, which find the sanction.
    pub(super) fn query(self, scope: ScopeId, text: &'static str) -> Sql {
        sql(text).bind(scope).bind(match self {
            Self::Member(user) => in_list_of(scope.0, user),
            Self::Erased(digest) => digest,
        })
    }

    pub fn user(self) -> Option<UserId> {
        if let Self::Member(user) = self { Some(user) } else { None }
    }
}

fn read(row: &Row) -> Result<Sanction> {
    Ok(Sanction {
        target: row
            .get::<Option<UserId>>("user_id")?
            .map_or(Target::Erased(row.get("digest")?), Target::Member),
        name: read_name(row, "name")?,
        is_hidden: row.get("hidden")?,
        is_barred: row.get("barred")?,
        moderator: row.get("moderator_id")?,
        imposed_at: row.get("imposed_at")?,
    })
}

async fn find(conn: &mut Conn<'_>, scope: ScopeId, target: Target) -> Result<Option<Sanction>> {
    if !scope.is_server() {
        return Ok(None);
    }
    let select = target.query(scope, "SELECT * FROM sanctions WHERE scope_id = $1 AND digest = $2");
    select.optional(conn).await?.as_ref().map(read).transpose()
}

pub(in crate::store) async fn is_barred(
    conn: &mut Conn<'_>,
    scope: ScopeId,
    user: UserId,
) -> Result<bool> {
    Ok(find(conn, scope, Target::Member(user)).await?.is_some_and(|sanction| sanction.is_barred))
}

/// A moderator's decision about one member.
#[derive(Clone, Copy)]
pub struct Decision {
    pub scope: ScopeId,
    pub target: Target,
    pub measure: Measure,
    pub moderator: UserId,
    pub at: Timestamp,
}

impl Decision {
    async fn apply(self, conn: &mut Conn<'_>) -> Result<bool> {
        let Self { scope, target, measure, moderator, at } = self;
        // On PostgreSQL this holds the scope's row, so that two moderators take turns.
        scopes::used(scope, true, false).execute(conn).await?;
        sql("UPDATE scopes SET is_group = is_group WHERE id = $1")
            .bind(scope)
            .execute(conn)
            .await?;
        let before = find(conn, scope, target).await?;
        let (is_hidden, is_barred) = match measure {
            Measure::Hide(is_on) => (is_on, before.as_ref().is_some_and(|before| before.is_barred)),
            Measure::Bar(is_on) => (before.as_ref().is_some_and(|before| before.is_hidden), is_on),
        };
        let user = target.user().or(before.as_ref().and_then(|before| before.target.user()));
        let shown_name = match before {
            None if !is_hidden && !is_barred => return Ok(true),
            Some(before) if !is_hidden && !is_barred => {
                target
                    .query(scope, "DELETE FROM sanctions WHERE scope_id = $1 AND digest = $2")
                    .execute(conn)
                    .await?;
                before.name
            }
            _ => {
                let upsert = target.query(scope,
                    "INSERT INTO sanctions (scope_id, digest, user_id, name, hidden, barred, moderator_id, imposed_at)
                     SELECT $1, $2, $3, COALESCE((SELECT name FROM members WHERE user_id = $3 AND scope_id = $1), ''), $4, $5, $6, $7
                     WHERE (SELECT COUNT(*) FROM sanctions WHERE scope_id = $1 AND digest <> $2) < $8
                     ON CONFLICT (scope_id, digest) DO UPDATE SET hidden = $4, barred = $5, moderator_id = $6, imposed_at = $7",
                );
                let upsert = upsert.bind(user).bind(is_hidden).bind(is_barred).bind(moderator);
                if upsert.bind(at).bind(SANCTIONS_MAX).execute(conn).await? == 0 {
                    return Ok(false);
                }
                Name::hidden()
            }
        };
        let rename = sql("UPDATE members SET name = $3 WHERE user_id = $1 AND scope_id = $2");
        rename.bind(user).bind(scope).bind(shown_name.unescaped()).execute(conn).await?;
        Task::DailyPost(scope).hasten(at).execute(conn).await?;
        Ok(true)
    }
}

impl Store {
    pub async fn sanction(&self, scope: ScopeId, target: Target) -> Result<Option<Sanction>> {
        find(&mut self.db.look_up(), scope, target).await
    }

    pub async fn is_barred(&self, scope: ScopeId, user: UserId) -> Result<bool> {
        is_barred(&mut self.db.look_up(), scope, user).await
    }

    /// Up to `count` of a server's sanctions after skipping `skip`, newest first.
    pub async fn sanctions(&self, scope: ScopeId, skip: i64, count: i64) -> Result<Vec<Sanction>> {
        let select = sql(
            "SELECT * FROM sanctions WHERE scope_id = $1 ORDER BY imposed_at DESC, digest LIMIT $2 OFFSET $3",
        );
        select
            .bind(scope)
            .bind(count)
            .bind(skip)
            .all(&mut self.db.scan())
            .await?
            .iter()
            .map(read)
            .collect()
    }

    /// False if the server's list is full.
    pub async fn decide(&self, decision: Decision) -> Result<bool> {
        self.db.write(decision, |conn, decision| Box::pin(decision.apply(conn))).await
    }
}
