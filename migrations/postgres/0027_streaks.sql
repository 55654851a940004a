-- As in ../sqlite, where it is explained.
CREATE TABLE streaks (
    user_id BIGINT PRIMARY KEY,
    state   TEXT
);

CREATE INDEX standings_of_streaks ON standings (user_id, leaderboard) WHERE streak_days > 0;
