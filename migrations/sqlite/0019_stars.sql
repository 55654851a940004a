-- The totals of the Overall leaderboard: its ⭐, and the tries at daily puzzles that break a tie.
ALTER TABLE standings ADD COLUMN stars BIGINT NOT NULL DEFAULT 0;
ALTER TABLE standings ADD COLUMN tries BIGINT NOT NULL DEFAULT 0;

-- Results from before this migration earn their ⭐ at the next start, player by player, since that
-- needs each server's time zone. This row holds the last player done, and goes when all are.
CREATE TABLE overall_fill (
    last_user_id BIGINT NOT NULL
);
INSERT INTO overall_fill SELECT 0 WHERE EXISTS (SELECT 1 FROM results);
