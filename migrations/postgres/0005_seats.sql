-- As in ../sqlite, where it is explained.

CREATE TABLE seats (
    match_id BIGINT NOT NULL,
    seat     BIGINT NOT NULL,
    user_id  BIGINT,
    status   TEXT NOT NULL,
    PRIMARY KEY (match_id, seat)
);

INSERT INTO seats
SELECT id, 0, host_id, CASE stage WHEN 'over' THEN 'over' ELSE 'playing' END FROM matches ORDER BY id;
INSERT INTO seats
SELECT id, 1, guest_id, CASE stage WHEN 'inviting' THEN 'invited' ELSE stage END FROM matches
WHERE guest_id + 0 IS NOT NULL ORDER BY id;

CREATE INDEX seats_by_user ON seats (user_id, status, match_id);
