//! A match's messages: where each is, and what it is known to show.

use serde::{Deserialize, Serialize};

use crate::engine::Seat;
use crate::ids::{ChannelId, MatchId, MessageId, Place};
use crate::store::db::{ROWS_MAX, Value, sql_for_rows};
use crate::store::{Result, Row, Sql, Store, sql};
use crate::text::Language;
use crate::time::Timestamp;

/// The public board. A private one is edited only through a token that is never stored, so all
/// that is read back of those is when they showed the clock.
#[derive(Clone, Debug)]
pub struct StoredBoard {
    pub channel: ChannelId,
    /// None until the board has been posted.
    pub message: Option<MessageId>,
    pub language: Language,
    pub drawn_version: i64,
    pub digest: Option<i64>,
    pub notice: Option<Notice>,
}

/// The turn notice that was last attempted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Notice {
    pub turn: u32,
    /// None where the bot may not post.
    pub place: Option<Place>,
}

/// A board that has reached its audience.
#[derive(Clone, Copy, Debug)]
pub struct DrawnBoard {
    pub id: MatchId,
    /// The seat whose private board it is. None for the public board.
    pub seat: Option<Seat>,
    pub place: Place,
    pub language: Language,
    pub version: i64,
    pub digest: i64,
    pub clock_version: i64,
    /// When the board first showed the clock of `clock_version`.
    pub shown_at: Timestamp,
}

impl StoredBoard {
    pub fn new(channel: ChannelId, language: Language) -> Self {
        Self { channel, message: None, language, drawn_version: 0, digest: None, notice: None }
    }

    pub fn place(&self) -> Option<Place> {
        self.message.map(|message| Place { channel: self.channel, message })
    }

    pub(in crate::store) fn insert(&self, id: MatchId) -> Sql {
        let insert = sql("INSERT INTO boards (match_id, audience, channel_id, message_id, language, drawn_version)
             VALUES ($1, -1, $2, $3, $4, 0)");
        insert.bind(id).bind(self.channel).bind(self.message).bind(self.language.locale())
    }

    pub(in crate::store) fn read(row: &Row) -> Result<Option<Self>> {
        let Some(channel) = row.get("channel_id")? else { return Ok(None) };
        Ok(Some(Self {
            channel,
            message: row.get("message_id")?,
            language: Language::of(&row.get::<String>("language")?),
            drawn_version: row.get("drawn_version")?,
            digest: row.get("digest")?,
            notice: row
                .get::<Option<String>>("notice")?
                .and_then(|json| serde_json::from_str(&json).ok()),
        }))
    }
}

impl DrawnBoard {
    fn values(&self) -> Vec<Value> {
        vec![
            self.id.into(),
            self.seat.map_or(-1, |seat| i64::from(seat.0)).into(),
            self.place.channel.into(),
            self.place.message.into(),
            self.language.locale().into(),
            self.version.into(),
            self.digest.into(),
            self.clock_version.into(),
            self.shown_at.into(),
        ]
    }
}

impl Store {
    /// Notes where the public board is. Its newest copy is the board.
    pub async fn set_place(&self, id: MatchId, place: Place) -> Result<()> {
        let update = sql("UPDATE boards SET channel_id = $2, message_id = $3
             WHERE match_id = $1 AND audience = -1 AND COALESCE(message_id, 0) < $3");
        self.db.execute(update.bind(id).bind(place.channel).bind(place.message)).await.map(drop)
    }

    pub async fn set_notice(&self, id: MatchId, notice: Option<Notice>) -> Result<()> {
        let json = notice.and_then(|notice| serde_json::to_string(&notice).ok());
        let update = sql("UPDATE boards SET notice = $2 WHERE match_id = $1 AND audience = -1");
        self.db.execute(update.bind(id).bind(json)).await.map(drop)
    }

    /// Records draws, at most one for each board, and the versions that need no more redrawing.
    pub async fn note_draws(&self, drawn: &[DrawnBoard], settled: &[(MatchId, i64)]) -> Result<()> {
        const DRAWN: &str = "WITH drawn (id, audience, channel, message, language, version, digest, clock, at) AS (VALUES {rows})
             INSERT INTO boards (match_id, audience, channel_id, message_id, language, drawn_version, digest, shown_clock, shown_at)
             SELECT * FROM drawn WHERE EXISTS (SELECT 1 FROM matches WHERE matches.id = drawn.id)
             ON CONFLICT (match_id, audience) DO UPDATE SET channel_id = excluded.channel_id, message_id = excluded.message_id,
                drawn_version = excluded.drawn_version, digest = excluded.digest, shown_clock = excluded.shown_clock,
                shown_at = CASE WHEN boards.shown_clock = excluded.shown_clock THEN boards.shown_at ELSE excluded.shown_at END
             WHERE boards.audience >= 0 OR COALESCE(boards.message_id, 0) <= excluded.message_id";
        const SETTLED: &str =
            "WITH settled (id, version) AS (VALUES {rows}) UPDATE matches SET redraw_at = NULL
             FROM settled WHERE matches.id = settled.id AND matches.version = settled.version";
        let drawn: Vec<Vec<Value>> = drawn.iter().map(DrawnBoard::values).collect();
        let settled: Vec<Vec<Value>> =
            settled.iter().map(|&(id, version)| vec![id.into(), version.into()]).collect();
        let drawn = drawn.chunks(ROWS_MAX).map(|rows| sql_for_rows(DRAWN, rows));
        let settled = settled.chunks(ROWS_MAX).map(|rows| sql_for_rows(SETTLED, rows));
        self.db.execute_all(drawn.chain(settled).collect()).await.map(drop)
    }
}
