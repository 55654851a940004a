-- The champion's role that parlor has made for the server, so that it never makes a second.
ALTER TABLE setups ADD COLUMN made_role_id BIGINT;
