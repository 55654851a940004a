-- As in ../sqlite, where it is explained.
ALTER TABLE reminders ADD COLUMN pinged BIGINT NOT NULL DEFAULT 0;
ALTER TABLE reminders ADD COLUMN ignored_in_a_row BIGINT NOT NULL DEFAULT 0;
ALTER TABLE schedules ADD COLUMN reminder_message_id BIGINT;
ALTER TABLE schedules ADD COLUMN card_message_id BIGINT;
ALTER TABLE schedules ADD COLUMN card_digest BIGINT;
