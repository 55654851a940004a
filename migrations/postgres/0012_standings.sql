-- As in ../sqlite, where it is explained.

ALTER TABLE standings ADD COLUMN counted_wins BIGINT NOT NULL DEFAULT 0;
ALTER TABLE standings ADD COLUMN streak_days BIGINT NOT NULL DEFAULT 0;
ALTER TABLE standings ADD COLUMN forgiven BIGINT NOT NULL DEFAULT 0;

UPDATE standings SET counted_wins = points, points = 0 WHERE leaderboard IN ('connect_four', 'party');
UPDATE standings SET streak_days = points, forgiven = hints, points = 0, hints = 0 WHERE leaderboard = 'daily';
DELETE FROM standings WHERE leaderboard = 'champion';
