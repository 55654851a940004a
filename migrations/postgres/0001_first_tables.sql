-- The same tables as in ../sqlite, where the columns are explained.

CREATE TABLE matches (
    id           BIGINT PRIMARY KEY,
    guild_id     BIGINT NOT NULL,
    channel_id   BIGINT NOT NULL,
    message_id   BIGINT,
    host_id      BIGINT,
    guest_id     BIGINT,
    stage        TEXT NOT NULL,
    game         TEXT NOT NULL,
    format       BIGINT NOT NULL,
    state        TEXT NOT NULL,
    version      BIGINT NOT NULL,
    look         BIGINT NOT NULL,
    recent       TEXT NOT NULL,
    wake_at      BIGINT,
    redraw_at    BIGINT,
    successor_id BIGINT,
    attempt      TEXT,
    notice       TEXT
);
CREATE INDEX matches_by_guild ON matches (guild_id);
CREATE INDEX matches_by_host ON matches (host_id, stage);
CREATE INDEX matches_by_guest ON matches (guest_id, stage) WHERE guest_id IS NOT NULL;
CREATE INDEX matches_to_wake ON matches (wake_at) WHERE wake_at IS NOT NULL;
CREATE INDEX matches_to_redraw ON matches (redraw_at) WHERE redraw_at IS NOT NULL;
CREATE UNIQUE INDEX one_attempt_a_day ON matches (host_id, attempt) WHERE attempt IS NOT NULL;

CREATE TABLE venues (
    match_id BIGINT NOT NULL,
    guild_id BIGINT NOT NULL,
    PRIMARY KEY (match_id, guild_id)
);
CREATE INDEX venues_by_guild ON venues (guild_id);

CREATE TABLE results (
    guild_id           BIGINT NOT NULL,
    leaderboard        TEXT NOT NULL,
    match_id           BIGINT NOT NULL,
    user_id            BIGINT NOT NULL,
    recorded_at        BIGINT NOT NULL,
    points             BIGINT NOT NULL,
    hints              BIGINT NOT NULL,
    millis             BIGINT NOT NULL,
    ordinal            BIGINT,
    counted            BIGINT,
    rating_before      DOUBLE PRECISION,
    rating_after       DOUBLE PRECISION,
    opponent_id        BIGINT,
    opponent_rating    DOUBLE PRECISION,
    opponent_deviation DOUBLE PRECISION,
    PRIMARY KEY (guild_id, leaderboard, match_id, user_id)
);
CREATE INDEX results_by_user ON results (user_id, guild_id, leaderboard, recorded_at);
CREATE INDEX results_by_opponent ON results (opponent_id, user_id) WHERE opponent_id IS NOT NULL;

CREATE TABLE standings (
    user_id     BIGINT NOT NULL,
    guild_id    BIGINT NOT NULL,
    leaderboard TEXT NOT NULL,
    period      TEXT NOT NULL,
    sort_key    BIGINT NOT NULL,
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
);
CREATE INDEX standings_by_rank ON standings (guild_id, leaderboard, period, sort_key, reached_at, user_id);

CREATE TABLE members (
    user_id  BIGINT NOT NULL,
    guild_id BIGINT NOT NULL,
    name     TEXT NOT NULL,
    PRIMARY KEY (user_id, guild_id)
);
CREATE INDEX members_by_guild ON members (guild_id);

CREATE TABLE preferences (
    user_id BIGINT PRIMARY KEY,
    shapes  BIGINT NOT NULL
);

CREATE TABLE guilds (
    id         BIGINT PRIMARY KEY,
    removed_at BIGINT
);

CREATE TABLE secrets (
    name  TEXT PRIMARY KEY,
    value TEXT NOT NULL
);

CREATE TABLE puzzles (
    day   BIGINT NOT NULL,
    game  TEXT NOT NULL,
    state TEXT NOT NULL,
    PRIMARY KEY (day, game)
);

CREATE TABLE uptime (
    shard_count BIGINT NOT NULL,
    shard_index BIGINT NOT NULL,
    alive_from  BIGINT NOT NULL,
    alive_until BIGINT NOT NULL,
    PRIMARY KEY (shard_count, shard_index, alive_from)
);
CREATE INDEX uptime_by_end ON uptime (alive_until);

CREATE TABLE identifies (
    bucket  BIGINT PRIMARY KEY,
    turn_at BIGINT NOT NULL
);
