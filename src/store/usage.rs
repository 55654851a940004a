//! How much parlor is played, for `parlor stats`. It reads whole tables, so the bot never asks.

use std::collections::BTreeMap;

use serde::Serialize;

use super::db::Onlooker;
use super::{Database, Result, Row, sql};
use crate::ids::MatchId;
use crate::time::Day;

/// Each time that someone has played. Only being invited is not playing.
macro_rules! plays {
    () => {
        "(SELECT user_id, match_id FROM seats WHERE user_id IS NOT NULL AND (seat = 0 OR status = 'playing')
          UNION ALL SELECT user_id, match_id FROM results) AS plays"
    };
}

#[derive(Serialize)]
pub struct Usage {
    pub servers: i64,
    pub database_bytes: i64,
    pub today: Play,
    pub last_7_days: Play,
    pub last_30_days: Play,
}

/// The games that were started in some days, which are UTC's.
#[derive(Default, Serialize)]
pub struct Play {
    pub players: i64,
    /// Those of the players who had also played on an earlier day than their last.
    pub came_back: i64,
    pub kinds: BTreeMap<String, Count>,
}

#[derive(Clone, Copy, Default, Serialize)]
pub struct Count {
    pub games: i64,
    pub players: i64,
}

impl Usage {
    pub async fn read(database: &Database, today: Day) -> anyhow::Result<Self> {
        let mut onlooker = Onlooker::open(database).await?;
        let conn = &mut onlooker.conn();
        let firsts = [1, 7, 30].map(|days| MatchId::at(Day(today.0 + 1 - days).start(), 0));

        let servers =
            sql("SELECT COUNT(*) AS servers FROM scopes WHERE id > 0 AND removed_at IS NULL");
        let servers = servers.one(conn).await?.get("servers")?;
        let players = sql(concat!(
            "SELECT MIN(match_id) AS earliest, MAX(match_id) AS latest FROM ",
            plays!(),
            " GROUP BY user_id HAVING MAX(match_id) >= $1"
        ));
        let players = players.bind(firsts[2]).all(conn).await?;
        let players_by_kind = sql(concat!(
            "SELECT game, MAX(id) AS latest FROM ",
            plays!(),
            " JOIN matches ON id = match_id WHERE match_id >= $1 GROUP BY game, user_id"
        ));
        let players_by_kind = players_by_kind.bind(firsts[2]).all(conn).await?;

        let mut periods: [Play; 3] = Default::default();
        for (play, first) in periods.iter_mut().zip(firsts) {
            let games =
                sql("SELECT game, COUNT(*) AS games FROM matches WHERE id >= $1 GROUP BY game");
            *play = Play::count(
                first,
                &games.bind(first).all(conn).await?,
                &players,
                &players_by_kind,
            )?;
        }
        let [today, last_7_days, last_30_days] = periods;
        let database_bytes = onlooker.measure_and_close().await?;
        Ok(Self { servers, database_bytes, today, last_7_days, last_30_days })
    }
}

impl Play {
    fn count(first: MatchId, games: &[Row], players: &[Row], by_kind: &[Row]) -> Result<Self> {
        let mut play = Self::default();
        for row in games {
            play.kinds.entry(row.get("game")?).or_default().games = row.get("games")?;
        }
        for row in by_kind {
            if row.get::<MatchId>("latest")? >= first {
                play.kinds.entry(row.get("game")?).or_default().players += 1;
            }
        }
        for row in players {
            let (earliest, latest): (MatchId, MatchId) = (row.get("earliest")?, row.get("latest")?);
            if latest >= first {
                play.players += 1;
                play.came_back +=
                    i64::from(earliest.created_at().day() < latest.created_at().day());
            }
        }
        Ok(play)
    }
}
