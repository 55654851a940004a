//! The one list of where a person's id and a scope's data are kept, and how each is erased.

/// Columns that lead to a person or to a scope, and the statements that clear them.
pub(super) struct Trace {
    pub owner: Owner,
    /// Each is written as `table.column`.
    pub columns: &'static [&'static str],
    /// Each takes the owner's id in `$1` and the most rows to change in `$2`. They are repeated together
    /// until they change nothing.
    pub statements: &'static [&'static str],
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Owner {
    /// A person, before their scores go, so that no game can end and add to those.
    Player,
    /// A person, among the scores of a scope. `Store::remove_scores` erases these under that scope's lock.
    Scorer,
    /// A person, after their scores have gone.
    Person,
    /// A person, until Discord confirms that their role is gone. The outbox's `Crown` erases this.
    RoleHolder,
    Scope,
}

/// In the order in which they are erased.
pub(super) const TRACES: &[Trace] = &[
    Trace {
        owner: Owner::Player,
        columns: &["seats.user_id"],
        // A new version makes a press that is in flight start again, and find its seat gone.
        statements: &[
            "UPDATE matches SET version = version + 1 WHERE id IN
                (SELECT match_id FROM seats WHERE user_id = $1 ORDER BY status, match_id LIMIT $2)",
            "UPDATE seats SET user_id = NULL WHERE (match_id, seat) IN
                (SELECT match_id, seat FROM seats WHERE user_id = $1 ORDER BY status, match_id LIMIT $2)",
        ],
    },
    Trace {
        owner: Owner::Scorer,
        columns: &["results.user_id", "results.opponent_id", "standings.user_id", "champions.user_id", "setups.champion_id", "days_played.user_id"],
        statements: &[],
    },
    Trace {
        owner: Owner::Person,
        columns: &["levels.user_id", "members.user_id", "preferences.user_id", "reminders.user_id", "streaks.user_id"],
        statements: &[
            "DELETE FROM levels WHERE user_id = $1 AND skill IN (SELECT skill FROM levels WHERE user_id = $1 LIMIT $2)",
            "DELETE FROM members WHERE user_id = $1 AND scope_id + 0 IN (SELECT scope_id FROM members WHERE user_id = $1 LIMIT $2)",
            "DELETE FROM preferences WHERE user_id IN (SELECT user_id FROM preferences WHERE user_id = $1 LIMIT $2)",
            "DELETE FROM reminders WHERE user_id = $1 AND topic_id IN (SELECT topic_id FROM reminders WHERE user_id = $1 LIMIT $2)",
            "DELETE FROM streaks WHERE user_id IN (SELECT user_id FROM streaks WHERE user_id = $1 LIMIT $2)",
        ],
    },
        // A bar, a block and a decline outlast their subject's erasure, as a digest.
    Trace {
        owner: Owner::Person,
        columns: &["sanctions.user_id", "sanctions.moderator_id", "blocks.user_id", "blocks.blocked_id", "declines.user_id"],
        statements: &[
            "DELETE FROM sanctions WHERE user_id = $1 AND barred = 0 AND digest IN (SELECT digest FROM sanctions WHERE user_id = $1 LIMIT $2)",
            "UPDATE sanctions SET user_id = NULL, name = '', hidden = 0
                WHERE user_id = $1 AND barred = 1 AND digest IN (SELECT digest FROM sanctions WHERE user_id = $1 LIMIT $2)",
            "UPDATE sanctions SET moderator_id = NULL WHERE moderator_id = $1 AND digest IN (SELECT digest FROM sanctions WHERE moderator_id = $1 LIMIT $2)",
            "DELETE FROM blocks WHERE user_id = $1 AND digest IN (SELECT digest FROM blocks WHERE user_id = $1 LIMIT $2)",
            "UPDATE blocks SET blocked_id = NULL, name = '' WHERE blocked_id = $1 AND digest IN (SELECT digest FROM blocks WHERE blocked_id = $1 LIMIT $2)",
            "DELETE FROM declines WHERE user_id = $1 AND digest IN (SELECT digest FROM declines WHERE user_id = $1 LIMIT $2)",
        ],
    },
    Trace { owner: Owner::RoleHolder, columns: &["role_holders.user_id"], statements: &[] },
    // First, so that a month that is being closed meanwhile adds nothing.
    Trace {
        owner: Owner::Scope,
        columns: &["setups.scope_id", "champions.scope_id", "role_holders.scope_id", "absences.scope_id", "sanctions.scope_id"],
        statements: &[
            "DELETE FROM setups WHERE scope_id IN (SELECT scope_id FROM setups WHERE scope_id = $1 LIMIT $2)",
            "DELETE FROM champions WHERE scope_id = $1 AND month IN (SELECT month FROM champions WHERE scope_id = $1 LIMIT $2)",
            "DELETE FROM role_holders WHERE scope_id = $1 AND user_id IN (SELECT user_id FROM role_holders WHERE scope_id = $1 LIMIT $2)",
            "DELETE FROM absences WHERE scope_id = $1 AND away_from IN (SELECT away_from FROM absences WHERE scope_id = $1 LIMIT $2)",
            "DELETE FROM sanctions WHERE scope_id = $1 AND digest IN (SELECT digest FROM sanctions WHERE scope_id = $1 LIMIT $2)",
        ],
    },
    Trace {
        owner: Owner::Scope,
        columns: &["schedules.scope_id", "schedules.match_id", "reminders.topic_id"],
        statements: &[
            "DELETE FROM reminders WHERE topic_id = $1 AND user_id IN (SELECT user_id FROM reminders WHERE topic_id = $1 LIMIT $2)",
            "DELETE FROM reminders WHERE topic_id IN (SELECT id FROM schedules WHERE scope_id = $1 ORDER BY id LIMIT $2)",
            "DELETE FROM schedules WHERE id IN (SELECT id FROM schedules WHERE scope_id = $1 ORDER BY id LIMIT $2)",
        ],
    },
    Trace {
        owner: Owner::Scope,
        columns: &["matches.scope_id", "seats.match_id", "boards.match_id", "match_scopes.match_id"],
        statements: &[
            "DELETE FROM seats WHERE match_id IN (SELECT id FROM matches WHERE scope_id = $1 ORDER BY origin LIMIT $2)",
            "DELETE FROM boards WHERE match_id IN (SELECT id FROM matches WHERE scope_id = $1 ORDER BY origin LIMIT $2)",
            "DELETE FROM match_scopes WHERE match_id IN (SELECT id FROM matches WHERE scope_id = $1 ORDER BY origin LIMIT $2)",
            "DELETE FROM matches WHERE id IN (SELECT id FROM matches WHERE scope_id = $1 ORDER BY origin LIMIT $2)",
        ],
    },
    // Until the matches have gone, one that ends can add to the outbox.
    Trace {
        owner: Owner::Scope,
        columns: &["outbox.scope_id"],
        statements: &["DELETE FROM outbox WHERE task_key IN (SELECT task_key FROM outbox WHERE scope_id = $1 LIMIT $2)"],
    },
    Trace {
        owner: Owner::Scope,
        columns: &["match_scopes.scope_id"],
        statements: &["DELETE FROM match_scopes WHERE (match_id, scope_id) IN
            (SELECT match_id, scope_id FROM match_scopes WHERE scope_id = $1 LIMIT $2)"],
    },
    Trace {
        owner: Owner::Scope,
        columns: &["standings.scope_id"],
        statements: &["DELETE FROM standings WHERE (user_id, scope_id, leaderboard, period) IN
            (SELECT user_id, scope_id, leaderboard, period FROM standings WHERE scope_id = $1 LIMIT $2)"],
    },
    Trace {
        owner: Owner::Scope,
        columns: &["results.scope_id", "results.match_id"],
        statements: &["DELETE FROM results WHERE (scope_id, leaderboard, match_id, user_id) IN
            (SELECT scope_id, leaderboard, match_id, user_id FROM results WHERE scope_id = $1 LIMIT $2)"],
    },
        Trace {
        owner: Owner::Scope,
        columns: &["days_played.scope_id"],
        statements: &["DELETE FROM days_played WHERE scope_id = $1 AND (day, user_id) IN (SELECT day, user_id FROM days_played WHERE scope_id = $1 LIMIT $2)"],
    },
    Trace {
        owner: Owner::Scope,
        columns: &["members.scope_id"],
        statements: &["DELETE FROM members WHERE (user_id, scope_id) IN
            (SELECT user_id, scope_id FROM members WHERE scope_id = $1 LIMIT $2)"],
    },
    // Last, so that a sweep that is cut short is finished by the next.
    Trace {
        owner: Owner::Scope,
        columns: &["scopes.id"],
        statements: &["DELETE FROM scopes WHERE id IN (SELECT id FROM scopes WHERE id = $1 LIMIT $2)"],
    },
];

/// The table and the name of each column that `is_owner` picks.
pub(super) fn columns(
    is_owner: impl Fn(Owner) -> bool,
) -> impl Iterator<Item = (&'static str, &'static str)> {
    let traces = TRACES.iter().filter(move |trace| is_owner(trace.owner));
    traces.flat_map(|trace| trace.columns).filter_map(|column| column.split_once('.'))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::store::sql;
    use crate::store::testing::Scratch;

    /// Ids that lead to no person and no scope, beyond the row that holds them.
    const OTHER_IDS: [&str; 6] =
        ["channel_id", "message_id", "role_id", "successor_id", "parent_id", "probe.id"];

    async fn uncovered(store: &crate::store::Store) -> Vec<String> {
        let columns = "sqlite_schema t, pragma_table_info(t.name) c WHERE t.type = 'table'
            AND (c.name = 'id' OR c.name LIKE '%\\_id' ESCAPE '\\')";
        let mut ids = store.lines("t.name||'.'||c.name", columns).await;
        ids.retain(|id| {
            let is_own_key = ["matches.id", "schedules.id"].contains(&id.as_str());
            // It holds a place in a walk that ends before the bot connects.
            let is_passing = id == "overall_fill.last_user_id";
            let is_listed = TRACES.iter().any(|trace| trace.columns.contains(&id.as_str()));
            !(is_listed
                || is_own_key
                || is_passing
                || OTHER_IDS.iter().any(|other| id.ends_with(other)))
        });
        ids
    }

    #[tokio::test]
    async fn every_id_of_a_person_or_a_scope_in_the_schema_is_erased() {
        let scratch = Scratch::sqlite();
        let store = scratch.open().await;
        assert_eq!(uncovered(&store).await, [""; 0]);
        store
            .db
            .execute(sql("CREATE TABLE gifts (scope_id BIGINT, giver_id BIGINT)"))
            .await
            .unwrap();
        assert_eq!(uncovered(&store).await, ["gifts.giver_id", "gifts.scope_id"]);
    }
}
