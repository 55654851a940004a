-- 1 for a match that no interaction started, so that the outbox posts its board.
ALTER TABLE matches ADD COLUMN unprompted BIGINT NOT NULL DEFAULT 0;

UPDATE matches SET unprompted = 1 WHERE parent_id IS NOT NULL;
