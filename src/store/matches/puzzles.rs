//! The daily puzzles, and the secret behind them.

use crate::store::{Error, Result, Store, sql};
use crate::time::{Day, Timestamp};

impl Store {
    /// The secret from which puzzles are made. The first `candidate` ever offered becomes it.
    pub async fn daily_secret(&self, candidate: [u8; 32]) -> Result<[u8; 32]> {
        let upsert = sql("INSERT INTO secrets (name, value) VALUES ('daily', $1)
             ON CONFLICT (name) DO UPDATE SET value = secrets.value RETURNING value");
        let row = self
            .db
            .write(upsert.bind(format!("{candidate:?}")), |conn, upsert| Box::pin(upsert.one(conn)))
            .await?;
        serde_json::from_str(&row.get::<String>("value")?)
            .map_err(|_| Error::Damaged("the daily secret".into()))
    }

    pub async fn puzzle(&self, day: Day, game: &str) -> Result<Option<String>> {
        let select =
            sql("SELECT state FROM puzzles WHERE day = $1 AND game = $2").bind(day).bind(game);
        Ok(select.column(&mut self.db.look_up(), "state").await?.pop())
    }

    pub async fn puzzle_made_at(&self, day: Day, game: &str) -> Result<Option<Timestamp>> {
        let select =
            sql("SELECT made_at FROM puzzles WHERE day = $1 AND game = $2").bind(day).bind(game);
        Ok(select.column(&mut self.db.look_up(), "made_at").await?.pop())
    }

    /// Keeps `state` as the day's puzzle unless there is one, and returns the one that stands.
    pub async fn set_puzzle(
        &self,
        day: Day,
        game: &str,
        state: String,
        now: Timestamp,
    ) -> Result<String> {
        let upsert = sql("INSERT INTO puzzles (day, game, state, made_at) VALUES ($1, $2, $3, $4)
             ON CONFLICT (day, game) DO UPDATE SET state = puzzles.state RETURNING state");
        let upsert = upsert.bind(day).bind(game).bind(state).bind(now);
        self.db.write(upsert, |conn, upsert| Box::pin(upsert.one(conn))).await?.get("state")
    }
}
