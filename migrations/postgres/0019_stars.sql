-- As in ../sqlite, where it is explained.
ALTER TABLE standings ADD COLUMN stars BIGINT NOT NULL DEFAULT 0;
ALTER TABLE standings ADD COLUMN tries BIGINT NOT NULL DEFAULT 0;

CREATE TABLE overall_fill (
    last_user_id BIGINT NOT NULL
);
INSERT INTO overall_fill SELECT 0 WHERE EXISTS (SELECT 1 FROM results);
