-- A group DM has leaderboards of its own, as a server does.
ALTER TABLE scopes ADD COLUMN is_group BIGINT NOT NULL DEFAULT 0;
