-- When the player last finished a rated game, from which their rating's deviation grows.
ALTER TABLE standings ADD COLUMN played_at BIGINT NOT NULL DEFAULT 0;
-- When that growth makes a settled rating provisional again.
ALTER TABLE standings ADD COLUMN provisional_at BIGINT;

UPDATE standings SET played_at = COALESCE((
    SELECT MAX(recorded_at) FROM results r
    WHERE r.user_id = standings.user_id AND r.scope_id = standings.scope_id AND r.leaderboard = 'connect_four'
), 0)
WHERE leaderboard = 'connect_four' AND period = 'all' AND scope_id > 0;

-- The deviation's square grows by the volatility's in each 4 days, and a rating is settled up to 110.
UPDATE standings SET provisional_at = played_at + CAST(
    345600000.0 * (12100 - deviation * deviation) / (volatility * volatility * 173.7178 * 173.7178) AS BIGINT
)
WHERE played_at > 0 AND deviation <= 110;

CREATE INDEX standings_to_expire ON standings (scope_id, provisional_at) WHERE provisional_at IS NOT NULL;
