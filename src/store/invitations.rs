//! Who may invite whom: blocks, declines, and the one open invitation of each kind.

use super::digest::in_list_of;
use super::servers::members::read_name;
use super::{Conn, Error, Result, Row, Sql, Store, sql};
use crate::ids::{ScopeId, UserId};
use crate::text::Name;
use crate::time::Timestamp;

/// The most people whom one person may block.
pub const BLOCKS_MAX: i64 = 500;

/// A challenge or a dare to a named person, who has not answered it yet.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Invitation {
    pub host: UserId,
    pub guest: UserId,
}

/// How a guest stands towards one host's invitations.
pub struct Reception {
    /// The guest has blocked the host, or takes no invitations at all.
    pub is_closed: bool,
    /// How many the guest has declined in a row, and when they declined the last.
    pub declined: Option<(i64, Timestamp)>,
}

pub struct Block {
    pub digest: i64,
    pub name: Name,
}

impl Invitation {
    /// Binds `$1` and `$2`, which find the host in the guest's lists.
    fn query(self, text: &'static str) -> Sql {
        sql(text).bind(self.guest).bind(in_list_of(self.guest.0, self.host))
    }

    pub(super) fn note_declined(self, now: Timestamp) -> Sql {
        let upsert = "INSERT INTO declines (user_id, digest, in_a_row, declined_at) VALUES ($1, $2, 1, $3)
                      ON CONFLICT (user_id, digest) DO UPDATE SET in_a_row = declines.in_a_row + 1, declined_at = $3";
        self.query(upsert).bind(now)
    }

    pub(super) fn forget_declines(self) -> Sql {
        self.query("DELETE FROM declines WHERE user_id = $1 AND digest = $2")
    }

    /// Call this once the invitation has been saved. It fails if another of that `game` was open already.
    pub(super) async fn note_made(
        self,
        conn: &mut Conn<'_>,
        scope: ScopeId,
        game: &str,
    ) -> Result<()> {
        // An invitation occupies its host, and its guest only once they have taken it up.
        let open = sql("SELECT m.id FROM seats s CROSS JOIN matches m CROSS JOIN seats guest
             WHERE s.user_id = $1 AND s.status = 'playing' AND s.seat = 0 AND m.id = s.match_id AND m.scope_id + 0 = $3 AND m.game = $4
             AND guest.match_id = m.id AND guest.seat = 1 AND guest.user_id + 0 = $2 AND guest.status <> 'playing'");
        if open.bind(self.host).bind(self.guest).bind(scope).bind(game).all(conn).await?.len() > 1 {
            return Err(Error::AlreadyInvited);
        }
        Self { host: self.guest, guest: self.host }.forget_declines().execute(conn).await.map(drop)
    }
}

impl Store {
    pub async fn reception(&self, invitation: Invitation) -> Result<Reception> {
        let select = invitation.query(
            "SELECT (SELECT refuses_invitations FROM preferences WHERE user_id = $1) AS refuses,
                (SELECT blocked_at FROM blocks WHERE user_id = $1 AND digest = $2) AS blocked_at,
                (SELECT in_a_row FROM declines WHERE user_id = $1 AND digest = $2) AS in_a_row,
                (SELECT declined_at FROM declines WHERE user_id = $1 AND digest = $2) AS declined_at",
        );
        let row = select.one(&mut self.db.look_up()).await?;
        let is_blocked = row.get::<Option<Timestamp>>("blocked_at")?.is_some();
        Ok(Reception {
            is_closed: is_blocked || row.get::<Option<bool>>("refuses")? == Some(true),
            declined: row.get::<Option<i64>>("in_a_row")?.zip(row.get("declined_at")?),
        })
    }

    /// Has the guest block the host, who goes by their name in `scope`. False if the guest's list is full.
    pub async fn block(
        &self,
        invitation: Invitation,
        scope: ScopeId,
        now: Timestamp,
    ) -> Result<bool> {
        // A host who has erased themself meanwhile is no member, and so leaves only the digest.
        let upsert = invitation.query(
            "INSERT INTO blocks (user_id, digest, blocked_id, name, blocked_at)
             SELECT $1, $2, (SELECT user_id FROM members WHERE user_id = $3 AND scope_id = $4),
                COALESCE((SELECT name FROM members WHERE user_id = $3 AND scope_id = $4), ''), $5
             WHERE (SELECT COUNT(*) FROM blocks WHERE user_id = $1 AND digest <> $2) < $6
             ON CONFLICT (user_id, digest) DO UPDATE SET blocked_at = $5",
        );
        Ok(self
            .db
            .execute(upsert.bind(invitation.host).bind(scope).bind(now).bind(BLOCKS_MAX))
            .await?
            > 0)
    }

    pub async fn unblock(&self, user: UserId, digest: i64) -> Result<()> {
        let delete = sql("DELETE FROM blocks WHERE user_id = $1 AND digest = $2");
        self.db.execute(delete.bind(user).bind(digest)).await.map(drop)
    }

    /// Newest first.
    pub async fn blocks(&self, user: UserId) -> Result<Vec<Block>> {
        let select = sql(
            "SELECT digest, name FROM blocks WHERE user_id = $1 ORDER BY blocked_at DESC, digest",
        );
        let read =
            |row: &Row| Ok(Block { digest: row.get("digest")?, name: read_name(row, "name")? });
        select.bind(user).all(&mut self.db.scan()).await?.iter().map(read).collect()
    }

    pub async fn set_refuses_invitations(&self, user: UserId, refuses: bool) -> Result<()> {
        let upsert =
            sql("INSERT INTO preferences (user_id, shapes, refuses_invitations) VALUES ($1, 0, $2)
             ON CONFLICT (user_id) DO UPDATE SET refuses_invitations = $2");
        self.db.execute(upsert.bind(user).bind(refuses)).await.map(drop)
    }

    pub async fn refuses_invitations(&self, user: UserId) -> Result<bool> {
        let select =
            sql("SELECT refuses_invitations FROM preferences WHERE user_id = $1").bind(user);
        Ok(select.column(&mut self.db.look_up(), "refuses_invitations").await?.contains(&true))
    }
}
