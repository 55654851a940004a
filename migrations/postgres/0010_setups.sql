-- As in ../sqlite, where it is explained.

ALTER TABLE results ADD COLUMN early BIGINT;


CREATE TABLE setups (
    scope_id       BIGINT PRIMARY KEY,
    channel_id     BIGINT,
    calendar       TEXT NOT NULL,
    hour           BIGINT NOT NULL,
    language       TEXT,
    usual_language TEXT NOT NULL,
    role_id        BIGINT,
    tidy           BIGINT NOT NULL,
    played_at      BIGINT NOT NULL,
    season         BIGINT NOT NULL,
    post           TEXT,
    champion_id    BIGINT,
    holder_id      BIGINT,
    holder_role_id BIGINT,
    channel_fault  TEXT,
    role_fault     TEXT
);

CREATE INDEX setups_by_champion ON setups (champion_id) WHERE champion_id IS NOT NULL;
CREATE INDEX setups_by_holder ON setups (holder_id) WHERE holder_id IS NOT NULL;
