-- One row, written every second to learn whether the database is taking writes.
CREATE TABLE probe (
    id     INTEGER PRIMARY KEY,
    writes BIGINT NOT NULL
);
