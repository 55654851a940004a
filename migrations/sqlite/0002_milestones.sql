-- A rank is a count of the standings ahead. One player in 1,009 is a milestone, whose count is kept,
-- so that counting can start from the nearest one. The triggers keep every count exact.
CREATE TABLE milestones (
    guild_id    BIGINT NOT NULL,
    leaderboard TEXT NOT NULL,
    period      TEXT NOT NULL,
    sort_key    BIGINT NOT NULL,
    reached_at  BIGINT NOT NULL,
    user_id     BIGINT NOT NULL,
    ahead       BIGINT NOT NULL,
    PRIMARY KEY (guild_id, leaderboard, period, sort_key, reached_at, user_id)
) WITHOUT ROWID;

INSERT INTO milestones SELECT * FROM (
    SELECT guild_id, leaderboard, period, sort_key, reached_at, user_id,
        ROW_NUMBER() OVER (PARTITION BY guild_id, leaderboard, period ORDER BY sort_key, reached_at, user_id) - 1
    FROM standings
) WHERE user_id % 1009 = 0;

CREATE TRIGGER standing_added AFTER INSERT ON standings BEGIN
    UPDATE milestones SET ahead = ahead + 1
    WHERE (guild_id, leaderboard, period) = (NEW.guild_id, NEW.leaderboard, NEW.period)
        AND (sort_key, reached_at, user_id) > (NEW.sort_key, NEW.reached_at, NEW.user_id);
    INSERT INTO milestones
    SELECT NEW.guild_id, NEW.leaderboard, NEW.period, NEW.sort_key, NEW.reached_at, NEW.user_id, 0
    WHERE NEW.user_id % 1009 = 0;
END;

CREATE TRIGGER standing_moved AFTER UPDATE OF sort_key, reached_at ON standings
WHEN (OLD.sort_key, OLD.reached_at) <> (NEW.sort_key, NEW.reached_at) BEGIN
    DELETE FROM milestones
    WHERE (guild_id, leaderboard, period, user_id) = (OLD.guild_id, OLD.leaderboard, OLD.period, OLD.user_id);
    -- Only the milestones that it has crossed.
    UPDATE milestones SET ahead = ahead + IIF((NEW.sort_key, NEW.reached_at) < (OLD.sort_key, OLD.reached_at), 1, -1)
    WHERE (guild_id, leaderboard, period) = (NEW.guild_id, NEW.leaderboard, NEW.period)
        AND ((sort_key, reached_at, user_id) > (OLD.sort_key, OLD.reached_at, OLD.user_id))
            <> ((sort_key, reached_at, user_id) > (NEW.sort_key, NEW.reached_at, NEW.user_id));
    INSERT INTO milestones
    SELECT NEW.guild_id, NEW.leaderboard, NEW.period, NEW.sort_key, NEW.reached_at, NEW.user_id, 0
    WHERE NEW.user_id % 1009 = 0;
END;

CREATE TRIGGER standing_removed AFTER DELETE ON standings BEGIN
    DELETE FROM milestones
    WHERE (guild_id, leaderboard, period, user_id) = (OLD.guild_id, OLD.leaderboard, OLD.period, OLD.user_id);
    UPDATE milestones SET ahead = ahead - 1
    WHERE (guild_id, leaderboard, period) = (OLD.guild_id, OLD.leaderboard, OLD.period)
        AND (sort_key, reached_at, user_id) > (OLD.sort_key, OLD.reached_at, OLD.user_id);
END;

-- A new milestone counts on from the one before it, or from the top.
-- Without each `+`, SQLite would seek by the sort key alone, and walk through all of its ties.
CREATE TRIGGER milestone_added AFTER INSERT ON milestones BEGIN
    UPDATE milestones SET ahead = (
        SELECT previous.ahead + (
            SELECT COUNT(*) FROM standings
            WHERE (guild_id, leaderboard, period) = (NEW.guild_id, NEW.leaderboard, NEW.period)
                AND (sort_key, reached_at, user_id) >= (+previous.sort_key, +previous.reached_at, +previous.user_id)
                AND (sort_key, reached_at, user_id) < (NEW.sort_key, NEW.reached_at, NEW.user_id)
        ) FROM (
            SELECT sort_key, reached_at, user_id, ahead FROM milestones
            WHERE (guild_id, leaderboard, period) = (NEW.guild_id, NEW.leaderboard, NEW.period)
                AND (sort_key, reached_at, user_id) < (NEW.sort_key, NEW.reached_at, NEW.user_id)
            UNION ALL SELECT -9223372036854775807, 0, 0, 0
            ORDER BY ahead DESC LIMIT 1
        ) AS previous
    )
    WHERE (guild_id, leaderboard, period, user_id) = (NEW.guild_id, NEW.leaderboard, NEW.period, NEW.user_id);
END;
