-- As in ../sqlite, where it is explained.

CREATE TABLE boards (
    match_id      BIGINT NOT NULL,
    audience      BIGINT NOT NULL,
    channel_id    BIGINT NOT NULL,
    message_id    BIGINT,
    language      TEXT NOT NULL,
    drawn_version BIGINT NOT NULL,
    digest        BIGINT,
    shown_clock   BIGINT,
    shown_at      BIGINT,
    notice        TEXT,
    PRIMARY KEY (match_id, audience)
);

INSERT INTO boards
SELECT id, CASE WHEN attempt IS NULL THEN -1 ELSE 0 END, channel_id, message_id, 'en-US',
    CASE WHEN redraw_at IS NULL THEN version ELSE 0 END, CAST(NULL AS BIGINT),
    CASE WHEN redraw_at IS NULL THEN 0 END, 0, notice
FROM matches ORDER BY id;
