-- The right answers or wins in a row since the level last moved. They carry over between sessions.
ALTER TABLE levels ADD COLUMN successes_in_a_row BIGINT NOT NULL DEFAULT 0;
