-- As in ../sqlite, where it is explained.

ALTER TABLE matches ADD COLUMN parent_id BIGINT;
ALTER TABLE matches ADD COLUMN parent_key BIGINT;

CREATE TABLE outbox (
    task_key   TEXT PRIMARY KEY,
    scope_id   BIGINT NOT NULL,
    shard_key  BIGINT NOT NULL,
    task       TEXT NOT NULL,
    due_at     BIGINT NOT NULL,
    tries      BIGINT NOT NULL,
    started_at BIGINT
);

CREATE INDEX outbox_by_due ON outbox (due_at);
CREATE INDEX outbox_by_scope ON outbox (scope_id);
