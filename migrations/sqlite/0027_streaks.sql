-- Each person's streak as it stood after their last solve, so that the next solve need not read their history.
-- It follows from `results`, and is counted again from there whenever the row is missing or has no state.
CREATE TABLE streaks (
    user_id BIGINT PRIMARY KEY,
    state   TEXT
);

-- Finds a person's streak in every scope, without reading their other standings.
CREATE INDEX standings_of_streaks ON standings (user_id, leaderboard) WHERE streak_days > 0;
