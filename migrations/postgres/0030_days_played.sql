-- As in ../sqlite, where it is explained.
CREATE TABLE days_played (
    scope_id   BIGINT NOT NULL,
    day        BIGINT NOT NULL,
    user_id    BIGINT NOT NULL,
    games      BIGINT NOT NULL,
    daily_at   BIGINT,
    is_right   BIGINT,
    PRIMARY KEY (scope_id, day, user_id)
);
CREATE INDEX days_played_by_user ON days_played (user_id);

INSERT INTO days_played (scope_id, day, user_id, games, daily_at)
SELECT scope_id, day, user_id,
    SUM(CASE WHEN EXISTS (SELECT 1 FROM results other WHERE other.scope_id = r.scope_id AND other.leaderboard = 'overall'
        AND other.match_id = r.match_id AND other.user_id < r.user_id) THEN 0 ELSE 1 END),
    MIN(CASE WHEN tries IS NOT NULL THEN recorded_at END)
FROM results r
WHERE scope_id > 0 AND leaderboard = 'overall' AND match_id > 0 AND day >= (SELECT MAX(alive_until) / 86400000 - 35 FROM uptime)
GROUP BY scope_id, day, user_id;

ALTER TABLE reminders RENAME COLUMN schedule_id TO topic_id;

ALTER TABLE schedules ADD COLUMN rest_told_on BIGINT;

CREATE TABLE welcomes (
    begin_after BIGINT PRIMARY KEY
);
INSERT INTO welcomes SELECT alive_until FROM uptime ORDER BY alive_until DESC LIMIT 1;
