-- Whom the bot has given a champion's role. A row stays until Discord confirms that the role is gone.
CREATE TABLE role_holders (
    scope_id BIGINT NOT NULL,
    user_id BIGINT NOT NULL,
    role_id BIGINT NOT NULL,
    PRIMARY KEY (scope_id, user_id, role_id)
);
CREATE INDEX role_holders_by_user ON role_holders (user_id);

INSERT INTO role_holders
SELECT scope_id, holder_id, holder_role_id FROM setups WHERE holder_id IS NOT NULL AND holder_role_id IS NOT NULL;

-- 1 once the champion has had the role, so that it is not given again if a moderator removes it.
ALTER TABLE setups ADD COLUMN role_given BIGINT NOT NULL DEFAULT 0;
UPDATE setups SET role_given = 1 WHERE holder_id = champion_id AND holder_role_id = role_id;

DROP INDEX setups_by_holder;
ALTER TABLE setups DROP COLUMN holder_id;
ALTER TABLE setups DROP COLUMN holder_role_id;
