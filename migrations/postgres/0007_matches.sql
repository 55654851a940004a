-- As in ../sqlite, where it is explained.

ALTER TABLE matches RENAME TO old_matches;
DROP INDEX matches_to_wake;
DROP INDEX matches_to_redraw;

CREATE TABLE matches (
    id            BIGINT PRIMARY KEY,
    scope_id      BIGINT NOT NULL,
    origin        TEXT NOT NULL,
    shard_key     BIGINT NOT NULL,
    game          TEXT NOT NULL,
    format        BIGINT NOT NULL,
    state         TEXT NOT NULL,
    version       BIGINT NOT NULL,
    clock_version BIGINT NOT NULL,
    recent        TEXT NOT NULL,
    wake_at       BIGINT,
    redraw_at     BIGINT,
    successor_id  BIGINT,
    ended_at      BIGINT,
    slot          TEXT
);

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
ANALYZE;
