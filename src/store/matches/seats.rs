//! Who sits in each match, and so which matches a player has open.

use serde::{Deserialize, Serialize};

use crate::engine::{Seat, Stage};
use crate::ids::{MatchId, ScopeId, UserId};
use crate::store::{Conn, Match, Result, Sql, Store, sql};

/// The most matches that one player may have open in one scope.
pub const OPEN_MATCHES_MAX: usize = 10;

/// A place in a player's history. Its JSON is part of a button's id.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Cursor {
    Before(MatchId),
    After(MatchId),
}

impl Cursor {
    pub const NEWEST: Self = Self::Before(MatchId(i64::MAX));
}

/// The one status that counts towards a player's limit.
pub(super) const PLAYING: &str = "playing";
pub(super) const OVER: &str = "over";

pub(in crate::store) fn status(stored: &Match, seat: Seat) -> &'static str {
    match stored.status().stage {
        Stage::Over => OVER,
        _ if stored.parent.is_some() => "entered",
        // A slot limits a group game to one in a channel. Without one, it occupies its host until someone else plays.
        Stage::Playing if stored.play.listing().is_group_game => "entered",
        _ if stored.play.listing().is_group_game
            && (seat != Seat::HOST || stored.status().slot.is_some()) =>
        {
            "entered"
        }
        // An invitation occupies its host, and nobody else until they accept.
        Stage::Inviting if seat != Seat::HOST => "invited",
        Stage::Inviting | Stage::Playing => PLAYING,
    }
}

pub(in crate::store) fn put(id: MatchId, seat: Seat, user: Option<UserId>, status: &str) -> Sql {
    let upsert = sql("INSERT INTO seats (match_id, seat, user_id, status) VALUES ($1, $2, $3, $4)
         ON CONFLICT (match_id, seat) DO UPDATE SET user_id = $3, status = $4");
    upsert.bind(id).bind(i64::from(seat.0)).bind(user).bind(status)
}

pub(super) async fn open_matches(
    conn: &mut Conn<'_>,
    scope: ScopeId,
    user: UserId,
) -> Result<Vec<MatchId>> {
    let select = sql(
        "SELECT s.match_id FROM seats s JOIN matches m ON m.id = s.match_id
         WHERE s.user_id = $1 AND s.status = 'playing' AND m.scope_id + 0 = $2 ORDER BY s.match_id",
    );
    select.bind(user).bind(scope).column(conn, "match_id").await
}

impl Store {
    /// The matches that occupy a player in a scope, oldest first, and then their events.
    pub async fn open_matches(&self, scope: ScopeId, user: UserId) -> Result<Vec<MatchId>> {
        let select = sql("SELECT s.match_id FROM seats s JOIN matches m ON m.id = s.match_id
            WHERE s.user_id = $1 AND s.status IN ('playing', 'entered') AND m.scope_id + 0 = $2 ORDER BY s.status DESC, s.match_id");
        select.bind(user).bind(scope).column(&mut self.db.look_up(), "match_id").await
    }

    /// The newest few challenges that wait for a player's answer.
    pub async fn invitations(&self, scope: ScopeId, user: UserId) -> Result<Vec<MatchId>> {
        let select = sql("SELECT s.match_id FROM seats s JOIN matches m ON m.id = s.match_id
            WHERE s.user_id = $1 AND s.status = 'invited' AND m.scope_id + 0 = $2 ORDER BY s.match_id DESC LIMIT 5");
        select.bind(user).bind(scope).column(&mut self.db.look_up(), "match_id").await
    }

    /// The next few of a player's finished matches of one game, nearest to the cursor first.
    pub async fn finished_matches(
        &self,
        scope: ScopeId,
        user: UserId,
        game: &str,
        cursor: Cursor,
    ) -> Result<Vec<MatchId>> {
        let select = match cursor {
            Cursor::Before(id) => sql("SELECT s.match_id FROM seats s CROSS JOIN matches m
                WHERE s.user_id = $2 AND s.status = 'over' AND s.match_id < $1 AND m.id = s.match_id
                AND m.scope_id + 0 = $3 AND m.game = $4 ORDER BY s.match_id DESC LIMIT 10")
            .bind(id),
            Cursor::After(id) => sql("SELECT s.match_id FROM seats s CROSS JOIN matches m
                WHERE s.user_id = $2 AND s.status = 'over' AND s.match_id > $1 AND m.id = s.match_id
                AND m.scope_id + 0 = $3 AND m.game = $4 ORDER BY s.match_id LIMIT 10")
            .bind(id),
        };
        select.bind(user).bind(scope).bind(game).column(&mut self.db.scan(), "match_id").await
    }

    /// Every unfinished match anywhere that names `user`, invitations included.
    pub async fn unfinished_matches(&self, user: UserId) -> Result<Vec<MatchId>> {
        let select = sql(
            "SELECT match_id FROM seats WHERE user_id = $1 AND status IN ('invited', 'playing', 'entered') ORDER BY match_id",
        );
        select.bind(user).column(&mut self.db.scan(), "match_id").await
    }
}
