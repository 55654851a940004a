-- With these, a head-to-head and a count of solved puzzles read an index alone, and none of its results.
DROP INDEX results_by_opponent;
CREATE INDEX results_by_opponent ON results (opponent_id, user_id, scope_id, leaderboard, outcome) WHERE opponent_id IS NOT NULL;
CREATE INDEX results_of_dailies ON results (user_id, scope_id, points, tries) WHERE tries IS NOT NULL AND points IS NOT NULL;
