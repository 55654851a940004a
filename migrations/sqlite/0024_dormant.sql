-- 1 for a match that was open in a restored backup, until somebody presses it. Its clock does not run,
-- and its `wake_at` is when it is cancelled.
ALTER TABLE matches ADD COLUMN dormant BIGINT NOT NULL DEFAULT 0;
