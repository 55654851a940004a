-- As in ../sqlite, where it is explained.
ALTER TABLE puzzles ADD COLUMN made_at BIGINT NOT NULL DEFAULT 0;
UPDATE puzzles SET made_at = day * 86400000 - 50400000;

UPDATE seats SET status = 'entered' WHERE seat = 0 AND status = 'playing'
    AND match_id IN (SELECT parent_id FROM matches WHERE parent_key > 0);
