-- As in ../sqlite, where it is explained.

ALTER TABLE matches ADD COLUMN unprompted BIGINT NOT NULL DEFAULT 0;

UPDATE matches SET unprompted = 1 WHERE parent_id IS NOT NULL;
