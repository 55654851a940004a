-- As in ../sqlite, where it is explained.
CREATE TABLE levels (
    user_id BIGINT NOT NULL,
    skill TEXT NOT NULL,
    level BIGINT NOT NULL,
    PRIMARY KEY (user_id, skill)
);
