-- Always empty, so every rank is counted from the top. Keeping counts as ../sqlite does would make
-- all of a server's results wait for one lock.
CREATE TABLE milestones (
    guild_id    BIGINT NOT NULL,
    leaderboard TEXT NOT NULL,
    period      TEXT NOT NULL,
    sort_key    BIGINT NOT NULL,
    reached_at  BIGINT NOT NULL,
    user_id     BIGINT NOT NULL,
    ahead       BIGINT NOT NULL
);
