-- Ids are Discord's. Times are milliseconds since 1970, in UTC.

-- One game in one message. `state` is the game's own JSON; the rest says where it is and who plays.
CREATE TABLE matches (
    id           INTEGER PRIMARY KEY,
    guild_id     BIGINT NOT NULL,
    channel_id   BIGINT NOT NULL,
    message_id   BIGINT,
    host_id      BIGINT,
    guest_id     BIGINT,
    stage        TEXT NOT NULL,   -- inviting, playing or over
    game         TEXT NOT NULL,
    format       BIGINT NOT NULL,
    state        TEXT NOT NULL,
    version      BIGINT NOT NULL, -- guards every save
    look         BIGINT NOT NULL, -- the last version that changed what players see
    recent       TEXT NOT NULL,   -- the newest interaction ids that were applied
    wake_at      BIGINT,
    redraw_at    BIGINT,          -- set until `look` is known to be drawn
    successor_id BIGINT,          -- the match that took over the message
    attempt      TEXT,            -- names the daily puzzle, if this is a private attempt at one
    notice       TEXT             -- the turn notice that was posted, as JSON
);
CREATE INDEX matches_by_guild ON matches (guild_id);
CREATE INDEX matches_by_host ON matches (host_id, stage);
CREATE INDEX matches_by_guest ON matches (guest_id, stage) WHERE guest_id IS NOT NULL;
CREATE INDEX matches_to_wake ON matches (wake_at) WHERE wake_at IS NOT NULL;
CREATE INDEX matches_to_redraw ON matches (redraw_at) WHERE redraw_at IS NOT NULL;
CREATE UNIQUE INDEX one_attempt_a_day ON matches (host_id, attempt) WHERE attempt IS NOT NULL;

-- The servers in which a daily attempt was opened, and so counts.
CREATE TABLE venues (
    match_id BIGINT NOT NULL,
    guild_id BIGINT NOT NULL,
    PRIMARY KEY (match_id, guild_id)
) WITHOUT ROWID;
CREATE INDEX venues_by_guild ON venues (guild_id);

-- The record: one row a seat. Each holds what it needs of the opponent, so it outlives them.
CREATE TABLE results (
    guild_id           BIGINT NOT NULL,
    leaderboard        TEXT NOT NULL,
    match_id           BIGINT NOT NULL,
    user_id            BIGINT NOT NULL,
    recorded_at        BIGINT NOT NULL,
    points             BIGINT NOT NULL, -- a run's score; 2, 1 or 0 for a win, draw or loss; or a puzzle's day
    hints              BIGINT NOT NULL,
    millis             BIGINT NOT NULL,
    ordinal            BIGINT,          -- this is the player's nth rated game
    counted            BIGINT,          -- 1 if it is a win that counts for its week and month
    rating_before      DOUBLE PRECISION,
    rating_after       DOUBLE PRECISION,
    opponent_id        BIGINT,
    opponent_rating    DOUBLE PRECISION,
    opponent_deviation DOUBLE PRECISION,
    PRIMARY KEY (guild_id, leaderboard, match_id, user_id)
) WITHOUT ROWID;
CREATE INDEX results_by_user ON results (user_id, guild_id, leaderboard, recorded_at);
CREATE INDEX results_by_opponent ON results (opponent_id, user_id) WHERE opponent_id IS NOT NULL;

-- Totals of the results, kept for quick ranking.
CREATE TABLE standings (
    user_id     BIGINT NOT NULL,
    guild_id    BIGINT NOT NULL,
    leaderboard TEXT NOT NULL,
    period      TEXT NOT NULL,
    sort_key    BIGINT NOT NULL, -- lower is better
    reached_at  BIGINT NOT NULL,
    points      BIGINT NOT NULL,
    hints       BIGINT NOT NULL,
    millis      BIGINT NOT NULL,
    wins        BIGINT NOT NULL,
    draws       BIGINT NOT NULL,
    losses      BIGINT NOT NULL,
    rating      DOUBLE PRECISION NOT NULL,
    deviation   DOUBLE PRECISION NOT NULL,
    volatility  DOUBLE PRECISION NOT NULL,
    PRIMARY KEY (user_id, guild_id, leaderboard, period)
) WITHOUT ROWID;
CREATE INDEX standings_by_rank ON standings (guild_id, leaderboard, period, sort_key, reached_at, user_id);

CREATE TABLE members (
    user_id  BIGINT NOT NULL,
    guild_id BIGINT NOT NULL,
    name     TEXT NOT NULL,
    PRIMARY KEY (user_id, guild_id)
) WITHOUT ROWID;
CREATE INDEX members_by_guild ON members (guild_id);

CREATE TABLE preferences (
    user_id INTEGER PRIMARY KEY,
    shapes  BIGINT NOT NULL
);

-- Every server that has data here.
CREATE TABLE guilds (
    id         INTEGER PRIMARY KEY,
    removed_at BIGINT
);

CREATE TABLE secrets (
    name  TEXT PRIMARY KEY,
    value TEXT NOT NULL
);

-- A puzzle is kept once set, so that an upgrade during the day cannot change it.
CREATE TABLE puzzles (
    day   BIGINT NOT NULL,
    game  TEXT NOT NULL,
    state TEXT NOT NULL,
    PRIMARY KEY (day, game)
);

-- When each shard could take presses. Clocks run only within these spans.
CREATE TABLE uptime (
    shard_count BIGINT NOT NULL,
    shard_index BIGINT NOT NULL,
    alive_from  BIGINT NOT NULL,
    alive_until BIGINT NOT NULL,
    PRIMARY KEY (shard_count, shard_index, alive_from)
);
CREATE INDEX uptime_by_end ON uptime (alive_until);

-- The latest turn to identify that was given out in each of Discord's concurrency buckets.
CREATE TABLE identifies (
    bucket  INTEGER PRIMARY KEY,
    turn_at BIGINT NOT NULL
);
