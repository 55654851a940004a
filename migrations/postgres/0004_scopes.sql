-- As in ../sqlite, where it is explained.

ALTER TABLE guilds RENAME TO scopes;
ALTER TABLE scopes ADD COLUMN has_bot BIGINT;
ALTER TABLE results RENAME COLUMN guild_id TO scope_id;
ALTER TABLE standings RENAME COLUMN guild_id TO scope_id;
ALTER TABLE members RENAME COLUMN guild_id TO scope_id;
DROP INDEX members_by_guild;
CREATE INDEX members_by_scope ON members (scope_id, user_id);

ALTER TABLE venues RENAME TO match_scopes;
ALTER TABLE match_scopes RENAME COLUMN guild_id TO scope_id;
DROP INDEX venues_by_guild;
CREATE INDEX match_scopes_by_scope ON match_scopes (scope_id);

INSERT INTO scopes (id) SELECT DISTINCT -host_id FROM matches WHERE attempt IS NOT NULL AND host_id IS NOT NULL;
INSERT INTO members (user_id, scope_id, name)
SELECT user_id, -user_id, MAX(name) FROM members WHERE -user_id IN (SELECT id FROM scopes) GROUP BY user_id;
