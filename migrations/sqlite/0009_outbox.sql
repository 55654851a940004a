-- The match that started this one, and its number among that one's children.
ALTER TABLE matches ADD COLUMN parent_id BIGINT;
ALTER TABLE matches ADD COLUMN parent_key BIGINT;

-- Work that is owed to Discord or to a parent match, written with whatever caused it.
CREATE TABLE outbox (
    task_key   TEXT PRIMARY KEY, -- owing the same twice owes it once
    scope_id   BIGINT NOT NULL,
    shard_key  BIGINT NOT NULL,
    task       TEXT NOT NULL,    -- as JSON, with no player's id in it
    due_at     BIGINT NOT NULL,
    tries      BIGINT NOT NULL,
    started_at BIGINT            -- set while a post may have gone out without being noted
) WITHOUT ROWID;

CREATE INDEX outbox_by_due ON outbox (due_at);
CREATE INDEX outbox_by_scope ON outbox (scope_id);
