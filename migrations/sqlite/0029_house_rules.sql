-- A server's `only_in` and switches, as JSON. Null means the defaults.
ALTER TABLE setups ADD COLUMN house_rules TEXT;
-- Set if the event's channel is a thread.
ALTER TABLE schedules ADD COLUMN parent_channel_id BIGINT;
ALTER TABLE preferences ADD COLUMN refuses_invitations BIGINT NOT NULL DEFAULT 0;

-- In these three tables a person is found by a digest of their id, so that erasing themself lifts nothing.

-- Whom a server's moderators have hidden or barred. Meanwhile `members` has a mark in place of their name.
CREATE TABLE sanctions (
    scope_id     BIGINT NOT NULL,
    digest       BIGINT NOT NULL,
    user_id      BIGINT, -- null once they have erased themself
    name         TEXT NOT NULL,
    hidden       BIGINT NOT NULL,
    barred       BIGINT NOT NULL,
    moderator_id BIGINT,
    imposed_at   BIGINT NOT NULL,
    PRIMARY KEY (scope_id, digest)
);
CREATE INDEX sanctions_by_user ON sanctions (user_id);
CREATE INDEX sanctions_by_moderator ON sanctions (moderator_id);

-- Whose invitations `user_id` has blocked.
CREATE TABLE blocks (
    user_id    BIGINT NOT NULL,
    digest     BIGINT NOT NULL,
    blocked_id BIGINT, -- null once they have erased themself
    name       TEXT NOT NULL,
    blocked_at BIGINT NOT NULL,
    PRIMARY KEY (user_id, digest)
);
CREATE INDEX blocks_by_blocked ON blocks (blocked_id);

-- How many of one person's invitations in a row `user_id` has declined.
CREATE TABLE declines (
    user_id     BIGINT NOT NULL,
    digest      BIGINT NOT NULL,
    in_a_row    BIGINT NOT NULL,
    declined_at BIGINT NOT NULL,
    PRIMARY KEY (user_id, digest)
);
