-- As in ../sqlite, where it is explained.

CREATE TABLE champions (
    scope_id    BIGINT NOT NULL,
    month       BIGINT NOT NULL,
    user_id     BIGINT NOT NULL,
    recorded_at BIGINT NOT NULL,
    PRIMARY KEY (scope_id, month, user_id)
);

CREATE INDEX champions_by_user ON champions (user_id, scope_id);

INSERT INTO champions SELECT scope_id, points, user_id, recorded_at FROM results WHERE leaderboard = 'champion';
DELETE FROM results WHERE leaderboard = 'champion';

ALTER TABLE results
    ADD COLUMN outcome TEXT,
    ADD COLUMN day BIGINT,
    ADD COLUMN tries BIGINT,
    ALTER COLUMN points DROP NOT NULL,
    ALTER COLUMN hints DROP NOT NULL,
    ALTER COLUMN millis DROP NOT NULL;

UPDATE results SET outcome = CASE points WHEN 2 THEN 'win' WHEN 1 THEN 'draw' ELSE 'loss' END,
    points = NULL, hints = NULL, millis = NULL
WHERE leaderboard IN ('connect_four', 'party') OR leaderboard LIKE 'computer%';

UPDATE results SET day = points, tries = NULLIF(hints, 0), points = NULL, hints = NULL, millis = NULL
WHERE leaderboard IN ('daily', 'tournament');
