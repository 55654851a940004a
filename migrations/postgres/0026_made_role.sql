-- As in ../sqlite, where it is explained.
ALTER TABLE setups ADD COLUMN made_role_id BIGINT;
