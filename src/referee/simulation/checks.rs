//! What must be true of the store after every step.

use std::collections::HashMap;

use super::{Known, World};
use crate::games::{self, Mark, Ranking};
use crate::ids::{GuildId, MatchId, UserId};
use crate::scores::{Record, Standing, Streak, Window};
use crate::store::Board;

impl World {
    /// Whatever a player may have seen is what the store holds, and a board that is behind is known to be.
    pub async fn check_stored(&self, id: MatchId) {
        let (Known { game, look_shown, .. }, stored) =
            (&self.matches[&id], self.referee.load(id, None).await.unwrap());
        assert_eq!(
            (stored.version, stored.play.state()),
            (game.version, game.play.state()),
            "a move was lost"
        );
        assert!(
            *look_shown == stored.look
                || stored.behind
                || stored.is_private()
                || stored.successor.is_some(),
            "a redraw was lost"
        );
    }

    /// Each score has exactly one result, and the standings equal a recount of the results.
    pub async fn check_scores(&self, guild: GuildId) {
        let store = &self.referee.store;
        let mut records: Vec<Record> = store
            .results_after(guild, None)
            .await
            .unwrap()
            .into_iter()
            .map(|(record, _)| record)
            .collect();
        let mut recorded: Vec<_> =
            records.iter().map(|record| (record.match_id, record.user, record.mark)).collect();
        for Known { game, .. } in self.matches.values().filter(|known| known.game.guild == guild) {
            for score in game.play.scores() {
                let index = recorded.iter().position(|&each| {
                    each == (game.id, game.player(score.seat).unwrap(), score.mark)
                });
                recorded.swap_remove(index.expect("a result is missing"));
            }
        }
        assert!(
            recorded.iter().all(|(.., mark)| matches!(mark, Mark::Solved(_))),
            "a result counts twice"
        );

        records.sort_by_key(|record| (record.duel.map(|duel| duel.ordinal), record.at));
        for board in games::leaderboards() {
            let own = |user: UserId| {
                records
                    .iter()
                    .filter(move |record| record.leaderboard == board && record.user == user)
            };
            let recount = |user| match board.ranking {
                Ranking::Streak => {
                    let solves = own(user).filter_map(|record| {
                        if let Mark::Solved(day) = record.mark {
                            Some((day, record.at))
                        } else {
                            None
                        }
                    });
                    Streak::of(solves).map(|streak| streak.standings()[2].1)
                }
                _ => own(user).fold(None, |sum: Option<Standing>, record| {
                    Some(sum.unwrap_or_default().with(record, Window::AllTime))
                }),
            };
            let expected: HashMap<i64, Standing> =
                (1..=5).filter_map(|user| Some((user, recount(UserId(user))?))).collect();
            let all_time = Board { guild, leaderboard: board, window: Window::AllTime };
            let stored = store.places(all_time, 0, 10).await.unwrap().entries;
            assert_eq!(stored.len(), expected.len());
            for standing in expected.values() {
                assert!(
                    stored.iter().any(|entry| entry.standing == *standing),
                    "{} differs from its recount",
                    board.name
                );
            }
        }
    }
}
