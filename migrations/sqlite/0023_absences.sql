-- When Discord reported a server as unavailable, or the bot was not in it. Its clocks stop meanwhile.
CREATE TABLE absences (
    scope_id   BIGINT NOT NULL,
    away_from  BIGINT NOT NULL,
    away_until BIGINT, -- null while it lasts
    PRIMARY KEY (scope_id, away_from)
) WITHOUT ROWID;
