//! A stored match, and reading one.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::time::Duration;

use crate::engine::{
    Audience, Figures, Page, Play, Player, Screen, Seat, Showing, Stage, Status, Summary,
    ViewContext,
};
use crate::ids::{ChannelId, MatchId, Place, ScopeId, ShardKey, Tables, UserId};
use crate::store::servers::members::read_name;
use crate::store::{Error, Invitation, Parent, Recent, Result, Row, Store, StoredBoard, sql};
use crate::time::{Span, Timestamp};

/// A board drawn within this long of its clock being set shows the deadline as it was set. The
/// clock really ends a moment later, which can only help its player.
const PROMPT: Duration = Duration::from_secs(2);

pub struct Match {
    pub id: MatchId,
    pub scope: ScopeId,
    pub shard_key: ShardKey,
    /// Whether the bot may use its own token where the match is played.
    pub has_bot: bool,
    /// Where this board is shown. That is the match's own scope, unless it is a daily puzzle.
    pub seen_from: ScopeId,
    /// The leaderboards of the place where this board is shown.
    pub tables: Tables,
    /// Each seat's player. None for one who has been erased, and for the host of a match that has none.
    pub users: Vec<Option<UserId>>,
    /// What the game may know of each seat's player.
    pub players: Vec<Player>,
    pub play: Box<dyn Play>,
    pub version: i64,
    /// The version that last set the clock.
    pub clock_version: i64,
    /// When a board first showed that clock.
    pub shown_at: Option<Timestamp>,
    pub recent: Recent,
    pub wake_at: Option<Timestamp>,
    /// Set until the public board is known to be up to date, or to be out of reach.
    pub redraw_at: Option<Timestamp>,
    /// The match that has taken over the public board.
    pub successor: Option<MatchId>,
    pub parent: Option<Parent>,

    /// The outbox posts the board, since no interaction started the match or its board was deleted.
    pub is_unprompted: bool,
    /// The match was open in a restored backup, and nobody has pressed it since. Its clock does not run.
    pub is_dormant: bool,

    /// The public board. A match that is played in private has none.
    pub board: Option<StoredBoard>,
}

impl Match {
    pub fn status(&self) -> &Status {
        self.play.status()
    }

    pub fn place(&self) -> Option<Place> {
        self.board.as_ref()?.place()
    }

    /// Whether the match's board waits in the outbox.
    pub fn awaits_posting(&self) -> bool {
        self.is_unprompted && self.place().is_none() && !self.play.status().is_over()
    }

    /// Who has invited whom, if this is a challenge or a dare that waits for its named guest.
    pub fn invitation(&self) -> Option<Invitation> {
        let [Some(host), Some(guest)] = self.users[..] else { return None };
        let is_waiting = self.status().stage == Stage::Inviting && self.status().slot.is_none();
        is_waiting.then_some(Invitation { host, guest })
    }

    pub fn user(&self, seat: Seat) -> Option<UserId> {
        self.users.get(seat.index()).copied().flatten()
    }

    /// Every seat that has a player.
    pub fn seated(&self) -> impl Iterator<Item = (Seat, UserId)> {
        (0..=u8::MAX).map(Seat).zip(&self.users).filter_map(|(seat, user)| Some((seat, (*user)?)))
    }

    pub fn seat_of(&self, user: UserId) -> Option<Seat> {
        self.seated().find(|&(_, seated)| seated == user).map(|(seat, _)| seat)
    }

    /// Who `viewer` is to the game. No viewer means the public. Only a bystander's `shapes` matter.
    pub fn audience(&self, viewer: Option<UserId>, shapes: bool) -> Audience {
        viewer.map_or(Audience::Public, |user| {
            self.seat_of(user).map_or(Audience::Bystander { shapes }, Audience::Seat)
        })
    }

    pub(super) fn slot(&self) -> Option<String> {
        Some(slot_in(self.board.as_ref()?.channel, self.status().slot.as_ref()?))
    }

    pub fn summary(&self, seat: Seat, figures: &Figures) -> Summary {
        let clock = self.clock_window().or(self.play.turn().deadline).unwrap_or_default();
        let cx = ViewContext { players: &self.players, clock, figures, ..ViewContext::default() };
        self.play.summary(seat, &cx)
    }

    pub fn showing(&self) -> Showing {
        match (self.shown_at, self.redraw_at) {
            _ if self.is_dormant => Showing::NotYet,
            (Some(at), _) => Showing::Since(at),
            (None, Some(_)) => Showing::NotYet,
            (None, None) => Showing::Never,
        }
    }

    /// When the clock really runs, if that is known yet.
    pub fn clock_window(&self) -> Option<Span> {
        self.showing().window(self.play.turn().deadline?)
    }

    /// The screen to draw `now`, and a digest of it that does not depend on when it is drawn.
    pub fn screen(
        &self,
        audience: Audience,
        page: Option<Page>,
        figures: &Figures,
        now: Timestamp,
    ) -> (Screen, i64) {
        let set = self.play.turn().deadline.unwrap_or_default();

        let cx = ViewContext {
            players: &self.players,
            page,
            now: set.from,
            clock: set,
            question: None,
            end_reason: None,

            is_private: self.board.is_none(),
            is_alone: self
                .board
                .as_ref()
                .is_some_and(|board| self.scope.is_bots_dm(board.channel, self.tables.is_shared())),
            figures,
        };
        let screen = self.play.view(audience, &cx);
        let digest = BuildHasherDefault::<DefaultHasher>::new().hash_one(&screen).cast_signed();
        let is_timeless = self.status().clock.is_none() && self.status().alarm.is_none();
        if is_timeless || now.since(set.from) <= PROMPT {
            return (screen, digest);
        }
        let start = self.shown_at.unwrap_or(now);
        let clock =
            if start.since(set.from) > PROMPT { Span::starting(start, set.length()) } else { set };
        (self.play.view(audience, &ViewContext { now, clock, ..cx }), digest)
    }
}

impl Store {
    /// For work that a damaged match must not hold up. It takes that match as gone.
    pub async fn load_if_readable(&self, id: MatchId) -> Result<Option<Match>> {
        match self.load(id, None).await {
            Err(Error::Unreadable(..)) => Ok(None),
            loaded => loaded,
        }
    }

    /// Reads a match, with names as they are in `seen_from` or else in its own scope.
    pub async fn load(&self, id: MatchId, seen_from: Option<ScopeId>) -> Result<Option<Match>> {
        // One statement, with a row for each seat, so that it all comes from one moment.
        let select = sql("SELECT m.scope_id, m.shard_key, m.game, m.format, m.version, m.clock_version,
                m.wake_at, m.redraw_at, m.successor_id, m.parent_id, m.parent_key, m.unprompted, m.dormant,
                (SELECT has_bot FROM scopes WHERE s.seat = 0 AND id = m.scope_id) AS has_bot,
                    (SELECT is_group FROM scopes WHERE s.seat = 0 AND id = COALESCE($2, m.scope_id)) AS is_group,
                CASE WHEN s.seat = 0 THEN m.state END AS state, CASE WHEN s.seat = 0 THEN m.recent END AS recent,
                b.channel_id, b.message_id, b.language, b.drawn_version, b.digest, b.notice, s.user_id,
                (SELECT MIN(shown_at) FROM boards WHERE s.seat = 0 AND match_id = m.id AND shown_clock = m.clock_version) AS shown_at,
                COALESCE((SELECT name FROM members WHERE user_id = s.user_id AND scope_id = $2),
                    (SELECT name FROM members WHERE user_id = s.user_id AND scope_id = m.scope_id)) AS name,
                (SELECT shapes FROM preferences WHERE user_id = s.user_id) AS shapes
             FROM matches m JOIN seats s ON s.match_id = m.id
             LEFT JOIN boards b ON b.match_id = m.id AND b.audience = -1
             WHERE m.id = $1 ORDER BY s.seat");
        let rows = select.bind(id).bind(seen_from).all(&mut self.db.look_up()).await?;
        let Some(row) = rows.first() else { return Ok(None) };
        let (game, state): (String, String) = (row.get("game")?, row.get("state")?);
        let play = self.games.read(&game, row.get("format")?, &state);
        let seen_from = seen_from.unwrap_or(row.get("scope_id")?);
        let mut stored = Match {
            id,
            tables: Tables::of(seen_from, row.get::<Option<bool>>("is_group")? == Some(true)),
            seen_from,
            scope: row.get("scope_id")?,
            shard_key: row.get("shard_key")?,
            has_bot: row.get::<Option<bool>>("has_bot")? != Some(false),
            users: rows.iter().map(|row| row.get("user_id")).collect::<Result<_>>()?,
            players: rows.iter().map(read_player).collect::<Result<_>>()?,
            play: play.map_err(|why| Error::Unreadable(id, why))?,
            version: row.get("version")?,
            clock_version: row.get("clock_version")?,
            shown_at: row.get("shown_at")?,
            recent: Recent::parse(&row.get::<String>("recent")?),
            wake_at: row.get("wake_at")?,
            redraw_at: row.get("redraw_at")?,
            successor: row.get("successor_id")?,
            parent: row
                .get::<Option<MatchId>>("parent_id")?
                .zip(row.get::<Option<i64>>("parent_key")?)
                .map(|(id, key)| Parent { id, key: key as usize }),
            is_unprompted: row.get("unprompted")?,
            is_dormant: row.get("dormant")?,

            board: StoredBoard::read(row)?,
        };
        stored.is_dormant &= !stored.status().is_over();

        Ok(Some(stored))
    }

    /// The oldest few of the open matches that have a slot in a channel.
    pub async fn in_slot(&self, channel: ChannelId, slot: &str) -> Result<Vec<MatchId>> {
        let select = sql("SELECT id FROM matches WHERE slot = $1 ORDER BY id LIMIT 20");
        select.bind(slot_in(channel, slot)).column(&mut self.db.look_up(), "id").await
    }

    /// The match that `origin` started in `scope`.
    pub async fn started_by(&self, scope: ScopeId, origin: &str) -> Result<Option<MatchId>> {
        let select = sql("SELECT id FROM matches WHERE scope_id = $1 AND origin = $2");
        Ok(select.bind(scope).bind(origin).column(&mut self.db.look_up(), "id").await?.pop())
    }
}

fn slot_in(channel: ChannelId, slot: &str) -> String {
    format!("{channel} {slot}")
}

fn read_player(row: &Row) -> Result<Player> {
    Ok(Player {
        is_present: row.get::<Option<UserId>>("user_id")?.is_some(),
        name: read_name(row, "name")?,
        shapes: row.get::<Option<bool>>("shapes")?.unwrap_or(false),
    })
}
