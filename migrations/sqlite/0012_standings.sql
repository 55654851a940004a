-- From here on, points, hints and millis are those of the best run, and nothing else.
ALTER TABLE standings ADD COLUMN counted_wins BIGINT NOT NULL DEFAULT 0;
ALTER TABLE standings ADD COLUMN streak_days BIGINT NOT NULL DEFAULT 0;
-- 1 if the streak has had a missed day forgiven in the last seven.
ALTER TABLE standings ADD COLUMN forgiven BIGINT NOT NULL DEFAULT 0;

UPDATE standings SET counted_wins = points, points = 0 WHERE leaderboard IN ('connect_four', 'party');
UPDATE standings SET streak_days = points, forgiven = hints, points = 0, hints = 0 WHERE leaderboard = 'daily';
DELETE FROM standings WHERE leaderboard = 'champion';
