-- As in ../sqlite, where it is explained.
ALTER TABLE matches ADD COLUMN dormant BIGINT NOT NULL DEFAULT 0;
