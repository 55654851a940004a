-- Each day on which a member has played in a server. The daily post's names and goal, the nudge and
-- /setup read it. A row is deleted once it is too old for any of them.
CREATE TABLE days_played (
    scope_id   BIGINT NOT NULL,
    day        BIGINT NOT NULL,
    user_id    BIGINT NOT NULL,
    games      BIGINT NOT NULL, -- a game for several counts for one of its players
    daily_at   BIGINT,          -- when they first finished that day's question or one of its puzzles
    is_right   BIGINT,          -- null unless they have answered that day's question
    PRIMARY KEY (scope_id, day, user_id)
) WITHOUT ROWID;
CREATE INDEX days_played_by_user ON days_played (user_id);

-- The last five weeks, so that the first goal follows from what was really played.
INSERT INTO days_played (scope_id, day, user_id, games, daily_at)
SELECT scope_id, day, user_id,
    SUM(CASE WHEN EXISTS (SELECT 1 FROM results other WHERE other.scope_id = r.scope_id AND other.leaderboard = 'overall'
        AND other.match_id = r.match_id AND other.user_id < r.user_id) THEN 0 ELSE 1 END),
    MIN(CASE WHEN tries IS NOT NULL THEN recorded_at END)
FROM results r
WHERE scope_id > 0 AND leaderboard = 'overall' AND match_id > 0 AND day >= (SELECT MAX(alive_until) / 86400000 - 35 FROM uptime)
GROUP BY scope_id, day, user_id;

-- A reminder is for a schedule or, as the nudge, for a server's day. `topic_id` is the id of either.
ALTER TABLE reminders RENAME COLUMN schedule_id TO topic_id;

-- The date of the daily post that says that the schedule is resting.
ALTER TABLE schedules ADD COLUMN rest_told_on BIGINT;

-- When a release that welcomed nobody last ran. A server that it was in gets no welcome.
CREATE TABLE welcomes (
    begin_after BIGINT PRIMARY KEY
);
INSERT INTO welcomes SELECT alive_until FROM uptime ORDER BY alive_until DESC LIMIT 1;
