-- As in ../sqlite, where it is explained.
ALTER TABLE levels ADD COLUMN successes_in_a_row BIGINT NOT NULL DEFAULT 0;
