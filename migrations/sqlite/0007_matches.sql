ALTER TABLE matches RENAME TO old_matches;
DROP INDEX matches_to_wake;
DROP INDEX matches_to_redraw;

-- One playing of one game. `state` is the game's own JSON.
CREATE TABLE matches (
    id            INTEGER PRIMARY KEY,
    scope_id      BIGINT NOT NULL,
    origin        TEXT NOT NULL,   -- what started it, so that starting it again finds it
    shard_key     BIGINT NOT NULL, -- decides which process runs its timers
    game          TEXT NOT NULL,
    format        BIGINT NOT NULL,
    state         TEXT NOT NULL,
    version       BIGINT NOT NULL, -- guards every save
    clock_version BIGINT NOT NULL, -- the version that last set the clock
    recent        TEXT NOT NULL,   -- the newest interaction ids that were applied
    wake_at       BIGINT,
    redraw_at     BIGINT,          -- set until the public board is up to date, or cannot be reached
    successor_id  BIGINT,          -- the match that took over the public board
    ended_at      BIGINT,
    slot          TEXT             -- its channel, and the name by which it is found there while it is open
);

-- An old match's id is that of the interaction that started it. Its end was not recorded, so the
-- time in that id stands in.
INSERT INTO matches
SELECT id, CASE WHEN attempt IS NULL THEN guild_id ELSE COALESCE(-host_id, -id) END,
    COALESCE(attempt, CAST(id AS TEXT)), guild_id >> 22, game, format, state, version, 0, recent,
    wake_at, NULLIF(redraw_at, 9223372036854775807), successor_id,
    CASE WHEN stage = 'over' THEN (id >> 22) + 1420070400000 END, NULL
FROM old_matches ORDER BY id;
DROP TABLE old_matches;

CREATE UNIQUE INDEX matches_by_origin ON matches (scope_id, origin);
CREATE INDEX matches_by_slot ON matches (slot, id) WHERE slot IS NOT NULL;
CREATE INDEX matches_to_wake ON matches (wake_at, id) WHERE wake_at IS NOT NULL;
CREATE INDEX matches_to_redraw ON matches (redraw_at, id) WHERE redraw_at IS NOT NULL;
