-- As in ../sqlite, where it is explained.
ALTER TABLE setups ADD COLUMN house_rules TEXT;

ALTER TABLE schedules ADD COLUMN parent_channel_id BIGINT;
ALTER TABLE preferences ADD COLUMN refuses_invitations BIGINT NOT NULL DEFAULT 0;

CREATE TABLE sanctions (
    scope_id     BIGINT NOT NULL,
    digest       BIGINT NOT NULL,
    user_id      BIGINT,
    name         TEXT NOT NULL,
    hidden       BIGINT NOT NULL,
    barred       BIGINT NOT NULL,
    moderator_id BIGINT,
    imposed_at   BIGINT NOT NULL,
    PRIMARY KEY (scope_id, digest)
);
CREATE INDEX sanctions_by_user ON sanctions (user_id);
CREATE INDEX sanctions_by_moderator ON sanctions (moderator_id);

CREATE TABLE blocks (
    user_id    BIGINT NOT NULL,
    digest     BIGINT NOT NULL,
    blocked_id BIGINT,
    name       TEXT NOT NULL,
    blocked_at BIGINT NOT NULL,
    PRIMARY KEY (user_id, digest)
);
CREATE INDEX blocks_by_blocked ON blocks (blocked_id);

CREATE TABLE declines (
    user_id     BIGINT NOT NULL,
    digest      BIGINT NOT NULL,
    in_a_row    BIGINT NOT NULL,
    declined_at BIGINT NOT NULL,
    PRIMARY KEY (user_id, digest)
);
