-- As in ../sqlite, where it is explained.
CREATE TABLE schedules (
    id BIGINT PRIMARY KEY,
    scope_id BIGINT NOT NULL,
    channel_id BIGINT NOT NULL,
    event TEXT NOT NULL,
    weekday BIGINT,
    minutes BIGINT NOT NULL,
    language TEXT NOT NULL,
    may_attach BIGINT NOT NULL,
    last_day BIGINT NOT NULL,
    match_id BIGINT,
    empties_in_a_row BIGINT NOT NULL,
    hindrance TEXT
);
CREATE INDEX schedules_by_scope ON schedules (scope_id);
CREATE INDEX schedules_by_match ON schedules (match_id) WHERE match_id IS NOT NULL;

CREATE TABLE reminders (
    schedule_id BIGINT NOT NULL,
    user_id BIGINT NOT NULL,
    PRIMARY KEY (schedule_id, user_id)
);
CREATE INDEX reminders_by_user ON reminders (user_id);
