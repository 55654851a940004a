-- Ranks are counted along the index of standings, as they are on PostgreSQL.
DROP TRIGGER standing_added;
DROP TRIGGER standing_moved;
DROP TRIGGER standing_removed;
DROP TABLE milestones;
