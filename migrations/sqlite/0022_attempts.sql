-- Nobody can have played a puzzle before it was made. An older one counts from the first moment at
-- which its date began anywhere, 14 hours before it did in UTC.
ALTER TABLE puzzles ADD COLUMN made_at BIGINT NOT NULL DEFAULT 0;
UPDATE puzzles SET made_at = day * 86400000 - 50400000;

-- A dare that someone else has begun no longer counts among its host's open games.
UPDATE seats SET status = 'entered' WHERE seat = 0 AND status = 'playing'
    AND match_id IN (SELECT parent_id FROM matches WHERE parent_key > 0);
