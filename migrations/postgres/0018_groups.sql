-- As in ../sqlite, where it is explained.
ALTER TABLE scopes ADD COLUMN is_group BIGINT NOT NULL DEFAULT 0;
