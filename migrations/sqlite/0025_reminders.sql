-- The member has been pinged for the event's latest lobby, and it is not yet known whether they came.
ALTER TABLE reminders ADD COLUMN pinged BIGINT NOT NULL DEFAULT 0;
ALTER TABLE reminders ADD COLUMN ignored_in_a_row BIGINT NOT NULL DEFAULT 0;

-- The message that pinged them.
ALTER TABLE schedules ADD COLUMN reminder_message_id BIGINT;
-- The card that announces the event, and a digest of what it shows.
ALTER TABLE schedules ADD COLUMN card_message_id BIGINT;
ALTER TABLE schedules ADD COLUMN card_digest BIGINT;
