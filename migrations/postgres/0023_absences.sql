-- As in ../sqlite, where it is explained.
CREATE TABLE absences (
    scope_id   BIGINT NOT NULL,
    away_from  BIGINT NOT NULL,
    away_until BIGINT,
    PRIMARY KEY (scope_id, away_from)
);
