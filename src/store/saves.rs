//! Saving a match, together with everything that follows from its change.

use super::{Conn, Error, Match, Result, Sql, Store, guilds, matches, members, results, sql};
use crate::clock::Timestamp;
use crate::games::{Name, Score, Seat, Stage};
use crate::ids::{GuildId, MatchId, UserId};

/// For one player, in one server.
pub const OPEN_MATCHES_MAX: usize = 10;

/// A match's next version, ready to be written.
pub struct Revision {
    /// Changes one row if the match is as it was read, and none otherwise.
    guarded: Sql,
    others: Vec<Sql>,
    id: MatchId,
    guild: GuildId,
    is_private: bool,
    players: [Option<UserId>; 2],
    now: Timestamp,
    scores: Vec<Score>,
    /// The one server in which the scores count, if not all of the match's.
    venue: Option<GuildId>,
    newly_occupied: Vec<UserId>,
}

fn stage_text(game: &Match) -> &'static str {
    match game.play.stage() {
        Stage::Inviting => "inviting",
        Stage::Playing => "playing",
        Stage::Over => "over",
    }
}

impl Revision {
    /// A match that is not stored yet.
    pub fn first(game: &Match, redraw_at: Option<Timestamp>, now: Timestamp) -> Self {
        let insert = sql("INSERT INTO matches (id, version, look, format, state, recent, wake_at, redraw_at,
                guild_id, channel_id, message_id, host_id, guest_id, stage, game, attempt)
             VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15, $16) ON CONFLICT DO NOTHING");
        let mut revision = Self::new(insert, game, redraw_at, now);
        revision.guarded =
            (revision.guarded.bind(game.guild).bind(game.channel).bind(game.message))
                .bind(game.player(Seat::Host))
                .bind(game.player(Seat::Guest))
                .bind(stage_text(game))
                .bind(game.play.kind())
                .bind(game.attempt.clone());
        revision.others.push(guilds::seen(game.guild));
        revision
    }

    /// Replaces the version before `game.version`. `redraw_at` is given if players will see the change.
    pub fn next(game: &Match, redraw_at: Option<Timestamp>, now: Timestamp) -> Self {
        let update = sql("UPDATE matches SET version = $2, look = $3, format = $4, state = $5, recent = $6, wake_at = $7,
                redraw_at = COALESCE($8, redraw_at)
             WHERE id = $1 AND version = $2 - 1");
        Self::new(update, game, redraw_at, now)
    }

    fn new(statement: Sql, game: &Match, redraw_at: Option<Timestamp>, now: Timestamp) -> Self {
        let guarded = (statement.bind(game.id).bind(game.version).bind(game.look))
            .bind(game.play.format())
            .bind(game.play.state())
            .bind(game.recent.to_string())
            .bind(game.wake_at)
            .bind(redraw_at);
        Self {
            guarded,
            others: Vec::new(),
            id: game.id,
            guild: game.guild,
            is_private: game.is_private(),
            players: game.players,
            now,
            scores: Vec::new(),
            venue: None,
            newly_occupied: Vec::new(),
        }
    }

    /// Also saves the stage and the guest. They are indexed, so an ordinary move leaves them be.
    pub fn restage(&mut self, game: &Match) {
        let update = sql("UPDATE matches SET stage = $2, guest_id = $3 WHERE id = $1");
        self.others
            .push(update.bind(self.id).bind(stage_text(game)).bind(game.player(Seat::Guest)));
    }

    /// Gives the message to another match.
    pub fn hand_over(&mut self, successor: MatchId) {
        let update = sql("UPDATE matches SET successor_id = $2, redraw_at = NULL WHERE id = $1");
        self.others.push(update.bind(self.id).bind(successor));
    }

    /// Fails the save if it would leave `user` with too many open matches.
    pub fn occupy(&mut self, user: UserId) {
        self.newly_occupied.push(user);
    }

    pub fn name(&mut self, guild: GuildId, user: UserId, name: &Name) {
        self.others.push(members::named(guild, user, name));
    }

    pub fn record(&mut self, scores: Vec<Score>) {
        self.scores = scores;
    }

    /// Makes a private match count in `guild` from now on, starting with the scores that it has.
    pub fn open_in(&mut self, guild: GuildId, scores: Vec<Score>) {
        let insert =
            sql("INSERT INTO venues (match_id, guild_id) VALUES ($1, $2) ON CONFLICT DO NOTHING");
        self.others.extend([insert.bind(self.id).bind(guild), guilds::seen(guild)]);
        (self.venue, self.scores) = (Some(guild), scores);
    }

    /// As an ordinary move is.
    fn is_one_statement(&self) -> bool {
        self.others.is_empty() && self.scores.is_empty() && self.newly_occupied.is_empty()
    }

    async fn apply(&self, conn: &mut Conn<'_>) -> Result<()> {
        guard(self.guarded.execute(conn).await?)?;
        for statement in &self.others {
            statement.execute(conn).await?;
        }
        for &user in &self.newly_occupied {
            if matches::open_matches(conn, self.guild, user).await?.len() > OPEN_MATCHES_MAX {
                return Err(Error::TooManyOpen(user));
            }
        }
        if !self.scores.is_empty() {
            for guild in self.venues(conn).await? {
                results::record(conn, guild, self.id, self.players, &self.scores, self.now).await?;
            }
        }
        Ok(())
    }

    async fn venues(&self, conn: &mut Conn<'_>) -> Result<Vec<GuildId>> {
        if self.is_private && self.venue.is_none() {
            let select = sql("SELECT guild_id FROM venues WHERE match_id = $1 ORDER BY guild_id");
            return select.bind(self.id).column(conn, "guild_id").await;
        }
        Ok(vec![self.venue.unwrap_or(self.guild)])
    }
}

fn guard(rows_changed: u64) -> Result<()> {
    if rows_changed == 0 { Err(Error::Conflict) } else { Ok(()) }
}

impl Store {
    /// Commits all of `revisions`, or none.
    pub async fn save(&self, mut revisions: Vec<Revision>) -> Result<()> {
        if let [only] = &revisions[..]
            && only.is_one_statement()
        {
            return guard(self.db.execute(revisions.remove(0).guarded).await?);
        }
        self.db
            .write(revisions, |conn, revisions| {
                Box::pin(async move {
                    for revision in revisions {
                        revision.apply(conn).await?;
                    }
                    Ok(())
                })
            })
            .await
    }
}
