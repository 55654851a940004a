-- An event that a server holds every week or every day.
CREATE TABLE schedules (
    id BIGINT PRIMARY KEY,
    scope_id BIGINT NOT NULL,
    channel_id BIGINT NOT NULL,
    event TEXT NOT NULL,
    -- From 0 for Monday. Null is every day.
    weekday BIGINT,
    -- Since the server's midnight.
    minutes BIGINT NOT NULL,
    language TEXT NOT NULL,
    may_attach BIGINT NOT NULL,
    -- The last date on which the event ran or was skipped.
    last_day BIGINT NOT NULL,
    -- The event's latest match, until it is known whether anyone came.
    match_id BIGINT,
    empties_in_a_row BIGINT NOT NULL,
    hindrance TEXT
);
CREATE INDEX schedules_by_scope ON schedules (scope_id);
CREATE INDEX schedules_by_match ON schedules (match_id) WHERE match_id IS NOT NULL;

-- Who has asked to be pinged for an event.
CREATE TABLE reminders (
    schedule_id BIGINT NOT NULL,
    user_id BIGINT NOT NULL,
    PRIMARY KEY (schedule_id, user_id)
) WITHOUT ROWID;
CREATE INDEX reminders_by_user ON reminders (user_id);
