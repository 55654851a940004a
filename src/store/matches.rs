//! A stored match, and reading one.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::Row;
use super::members::read_name;
use super::{Conn, Error, Result, Store, sql};
use crate::clock::Timestamp;
use crate::games::{self, Play, Scene, Screen, Seat, Stage};
use crate::ids::{ChannelId, GuildId, InteractionId, MatchId, MessageId, UserId};

pub struct Match {
    pub id: MatchId,
    pub guild: GuildId,
    pub channel: ChannelId,
    /// None until the board has been posted, and always for a private match.
    pub message: Option<MessageId>,
    /// None for the computer, an open invitation, or a player who has been erased.
    pub players: [Option<UserId>; 2],
    pub play: Box<dyn Play>,
    pub scene: Scene,
    pub version: i64,
    /// The last version that changed what players see.
    pub look: i64,
    /// Whether `look` has yet to be recorded as drawn.
    pub behind: bool,
    /// Behind, and the bot has no way left to redraw it except in answer to a press.
    pub stranded: bool,
    pub recent: Recent,
    pub wake_at: Option<Timestamp>,
    /// The match that has taken over this one's message.
    pub successor: Option<MatchId>,
    /// Which daily puzzle this is an attempt at.
    pub attempt: Option<String>,
    pub notice: Option<Notice>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Place {
    pub channel: ChannelId,
    pub message: MessageId,
}

/// The turn notice that was last attempted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Notice {
    pub turn: u32,
    /// None where the bot may not post.
    pub place: Option<Place>,
}

impl Match {
    pub fn is_private(&self) -> bool {
        self.attempt.is_some()
    }

    pub fn place(&self) -> Option<Place> {
        self.message.map(|message| Place { channel: self.channel, message })
    }

    pub fn player(&self, seat: Seat) -> Option<UserId> {
        self.players[seat.index()]
    }

    pub fn seat_of(&self, user: UserId) -> Option<Seat> {
        Seat::BOTH.into_iter().find(|&seat| self.player(seat) == Some(user))
    }

    pub fn screen(&self) -> Screen {
        self.play.view(&self.scene)
    }
}

/// The newest interactions that changed a match, so that a replayed one has no second effect.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Recent(Vec<InteractionId>);

impl Recent {
    const KEPT: usize = 12;

    /// Ids rise with time, so one older than all that are kept can only be a replay too.
    pub fn covers(&self, id: InteractionId) -> bool {
        self.0.contains(&id) || (self.0.len() >= Self::KEPT && self.0.iter().all(|&kept| id < kept))
    }

    pub fn add(&mut self, id: InteractionId) {
        self.0.push(id);
        self.0.sort_unstable_by(|a, b| b.cmp(a));
        self.0.truncate(Self::KEPT);
    }

    fn parse(text: &str) -> Self {
        Self(text.split(' ').filter_map(|id| id.parse().ok().map(InteractionId)).collect())
    }
}

impl fmt::Display for Recent {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|id| write!(f, "{id} "))
    }
}

/// The matches that occupy a player in a server. An invitation does not occupy its guest.
pub(super) async fn open_matches(
    conn: &mut Conn<'_>,
    guild: GuildId,
    user: UserId,
) -> Result<Vec<MatchId>> {
    // `+ 0` keeps the planner off the server's index, which is far less selective than the player's.
    sql("SELECT id FROM matches
         WHERE host_id = $1 AND stage IN ('inviting', 'playing') AND guild_id + 0 = $2 AND attempt IS NULL
         UNION ALL SELECT id FROM matches WHERE guest_id = $1 AND stage = 'playing' AND guild_id + 0 = $2
         ORDER BY id")
    .bind(user)
    .bind(guild)
    .column(conn, "id")
    .await
}

impl Store {
    /// Reads a match, with names and standings as they are in `venue` or else in its own server.
    pub async fn load(&self, id: MatchId, venue: Option<GuildId>) -> Result<Option<Match>> {
        let mut conn = self.db.look_up();
        let row = sql("SELECT m.*,
                (SELECT name FROM members WHERE user_id = m.host_id AND guild_id = COALESCE($2, m.guild_id)) AS host_name,
                (SELECT name FROM members WHERE user_id = m.guest_id AND guild_id = m.guild_id) AS guest_name,
                (SELECT MAX(shapes) FROM preferences WHERE user_id IN (m.host_id, m.guest_id)) AS shapes
             FROM matches m WHERE id = $1")
        .bind(id)
        .bind(venue)
        .optional(&mut conn)
        .await?;
        let Some(row) = row else { return Ok(None) };
        let mut game = read(id, &row)?;
        if game.play.stage() == Stage::Over {
            game.scene.summary =
                super::results::summary(&mut conn, &game, venue.unwrap_or(game.guild)).await?;
        }
        Ok(Some(game))
    }

    pub async fn open_matches(&self, guild: GuildId, user: UserId) -> Result<Vec<MatchId>> {
        open_matches(&mut self.db.scan(), guild, user).await
    }

    /// Every unfinished match in any server that names `user`, invitations and dailies included.
    pub async fn unfinished_matches(&self, user: UserId) -> Result<Vec<MatchId>> {
        sql("SELECT id FROM matches WHERE host_id = $1 AND stage <> 'over'
             UNION ALL SELECT id FROM matches WHERE guest_id = $1 AND stage <> 'over'")
        .bind(user)
        .column(&mut self.db.scan(), "id")
        .await
    }

    /// Notes where a board is. Message ids rise with time, and the newest copy is the board.
    pub async fn set_place(&self, id: MatchId, place: Place) -> Result<()> {
        let update = sql(
            "UPDATE matches SET channel_id = $2, message_id = $3 WHERE id = $1 AND COALESCE(message_id, 0) < $3",
        );
        self.db.execute(update.bind(id).bind(place.channel).bind(place.message)).await.map(drop)
    }

    pub async fn set_notice(&self, id: MatchId, notice: Option<Notice>) -> Result<()> {
        let json = notice.and_then(|notice| serde_json::to_string(&notice).ok());
        self.db
            .execute(sql("UPDATE matches SET notice = $2 WHERE id = $1").bind(id).bind(json))
            .await
            .map(drop)
    }
}

fn read(id: MatchId, row: &Row) -> Result<Match> {
    let play =
        games::read(&row.get::<String>("game")?, row.get("format")?, &row.get::<String>("state")?);
    Ok(Match {
        id,
        guild: row.get("guild_id")?,
        channel: row.get("channel_id")?,
        message: row.get("message_id")?,
        players: [row.get("host_id")?, row.get("guest_id")?],
        play: play.map_err(|why| Error::Unreadable(id, why))?,
        scene: Scene {
            names: [read_name(row, "host_name")?, read_name(row, "guest_name")?],
            shapes: row.get::<Option<bool>>("shapes")?.unwrap_or(false),
            ..Scene::default()
        },
        version: row.get("version")?,
        look: row.get("look")?,
        behind: row.get::<Option<Timestamp>>("redraw_at")?.is_some(),
        stranded: row.get::<Option<Timestamp>>("redraw_at")? == Some(super::schedule::NEVER),
        recent: Recent::parse(&row.get::<String>("recent")?),
        wake_at: row.get("wake_at")?,
        successor: row.get("successor_id")?,
        attempt: row.get("attempt")?,
        notice: row
            .get::<Option<String>>("notice")?
            .and_then(|json| serde_json::from_str(&json).ok()),
    })
}
