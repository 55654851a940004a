-- A season's champion. The title comes from no match, so it is no result.
CREATE TABLE champions (
    scope_id    BIGINT NOT NULL,
    month       BIGINT NOT NULL, -- its first day
    user_id     BIGINT NOT NULL,
    recorded_at BIGINT NOT NULL,
    PRIMARY KEY (scope_id, month, user_id)
) WITHOUT ROWID;

CREATE INDEX champions_by_user ON champions (user_id, scope_id);

INSERT INTO champions SELECT scope_id, points, user_id, recorded_at FROM results WHERE leaderboard = 'champion';

ALTER TABLE results RENAME TO old_results;
DROP INDEX results_by_user;
DROP INDEX results_by_opponent;

-- The record: one row for each seat and leaderboard. A row has the columns of its own kind of
-- result, and the rest are null. It holds what it needs of the opponent, so it outlives them.
CREATE TABLE results (
    scope_id           BIGINT NOT NULL,
    leaderboard        TEXT NOT NULL,
    match_id           BIGINT NOT NULL,
    user_id            BIGINT NOT NULL,
    recorded_at        BIGINT NOT NULL,
    outcome            TEXT,   -- win, draw or loss
    points             BIGINT, -- of a run, as are the next two
    hints              BIGINT,
    millis             BIGINT,
    day                BIGINT, -- the date of a daily puzzle or of a title
    tries              BIGINT, -- at a daily puzzle, if they were recorded
    ordinal            BIGINT, -- this is the player's nth rated game
    counted            BIGINT, -- 1 if it is a win that counts for its week and month
    rating_before      DOUBLE PRECISION,
    rating_after       DOUBLE PRECISION,
    opponent_id        BIGINT,
    opponent_rating    DOUBLE PRECISION,
    opponent_deviation DOUBLE PRECISION,
    early              BIGINT, -- 1 for a game that was stopped so soon that it counts for no week or month
    PRIMARY KEY (scope_id, leaderboard, match_id, user_id)
) WITHOUT ROWID;

INSERT INTO results
SELECT scope_id, leaderboard, match_id, user_id, recorded_at,
       CASE WHEN kind = 'outcome' THEN CASE points WHEN 2 THEN 'win' WHEN 1 THEN 'draw' ELSE 'loss' END END,
       CASE WHEN kind = 'run' THEN points END, CASE WHEN kind = 'run' THEN hints END, CASE WHEN kind = 'run' THEN millis END,
       CASE WHEN kind = 'dated' THEN points END, CASE WHEN kind = 'dated' THEN NULLIF(hints, 0) END,
       ordinal, counted, rating_before, rating_after, opponent_id, opponent_rating, opponent_deviation, early
FROM (
    SELECT *, CASE WHEN leaderboard IN ('connect_four', 'party') OR leaderboard LIKE 'computer%' THEN 'outcome'
                   WHEN leaderboard IN ('daily', 'tournament') THEN 'dated'
                   ELSE 'run' END AS kind
    FROM old_results WHERE leaderboard <> 'champion'
);

DROP TABLE old_results;

CREATE INDEX results_by_user ON results (user_id, scope_id, leaderboard, recorded_at);
CREATE INDEX results_by_opponent ON results (opponent_id, user_id) WHERE opponent_id IS NOT NULL;
