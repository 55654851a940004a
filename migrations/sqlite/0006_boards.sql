-- A match's messages, one for each audience.
CREATE TABLE boards (
    match_id      BIGINT NOT NULL,
    audience      BIGINT NOT NULL, -- a seat, or -1 for the public
    channel_id    BIGINT NOT NULL,
    message_id    BIGINT,          -- null until it has been posted
    language      TEXT NOT NULL,
    drawn_version BIGINT NOT NULL, -- the version of the match that it is known to show
    digest        BIGINT,          -- of that screen, which tells whether a later version looks different
    shown_clock   BIGINT,          -- the `clock_version` of the newest clock that it has shown
    shown_at      BIGINT,          -- when it first showed that clock, which runs from then
    notice        TEXT,            -- the turn notice that was posted, as JSON
    PRIMARY KEY (match_id, audience)
) WITHOUT ROWID;

INSERT INTO boards
SELECT id, CASE WHEN attempt IS NULL THEN -1 ELSE 0 END, channel_id, message_id, 'en-US',
    CASE WHEN redraw_at IS NULL THEN version ELSE 0 END, NULL,
    CASE WHEN redraw_at IS NULL THEN 0 END, 0, notice
FROM matches ORDER BY id;
