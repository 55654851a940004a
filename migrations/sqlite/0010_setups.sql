-- 1 for a game that was stopped so soon that it counts for no week or month.
ALTER TABLE results ADD COLUMN early BIGINT;

-- What a server's managers have chosen with /setup, and how far the bot has got with it.
CREATE TABLE setups (
    scope_id       BIGINT PRIMARY KEY,
    channel_id     BIGINT,
    calendar       TEXT NOT NULL,   -- the time zone, as JSON
    hour           BIGINT NOT NULL,
    language       TEXT,
    usual_language TEXT NOT NULL,   -- for its posts, if no language is set
    role_id        BIGINT,
    tidy           BIGINT NOT NULL,
    played_at      BIGINT NOT NULL, -- to within an hour
    season         BIGINT NOT NULL, -- the first day of the last month that has been closed
    post           TEXT,            -- the last daily post, as JSON
    champion_id    BIGINT,
    holder_id      BIGINT,          -- to whom the bot has given a role,
    holder_role_id BIGINT,          -- and which
    channel_fault  TEXT,            -- why the last post, or the last change of role, was refused
    role_fault     TEXT
);

CREATE INDEX setups_by_champion ON setups (champion_id) WHERE champion_id IS NOT NULL;
CREATE INDEX setups_by_holder ON setups (holder_id) WHERE holder_id IS NOT NULL;
