CREATE TABLE seats (
    match_id BIGINT NOT NULL,
    seat     BIGINT NOT NULL, -- from 0, which is the host's
    user_id  BIGINT,          -- null once the player has been erased
    status   TEXT NOT NULL,   -- invited, playing, entered (an event, or one of its games) or over
    PRIMARY KEY (match_id, seat)
) WITHOUT ROWID;

INSERT INTO seats
SELECT id, 0, host_id, CASE stage WHEN 'over' THEN 'over' ELSE 'playing' END FROM matches ORDER BY id;
INSERT INTO seats
SELECT id, 1, guest_id, CASE stage WHEN 'inviting' THEN 'invited' ELSE stage END FROM matches
WHERE guest_id + 0 IS NOT NULL ORDER BY id;

CREATE INDEX seats_by_user ON seats (user_id, status, match_id);
