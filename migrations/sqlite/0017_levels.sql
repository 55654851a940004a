-- How far a person has got in a skill, such as ear training. It is theirs in every scope.
CREATE TABLE levels (
    user_id BIGINT NOT NULL,
    skill TEXT NOT NULL,
    level BIGINT NOT NULL,
    PRIMARY KEY (user_id, skill)
) WITHOUT ROWID;
