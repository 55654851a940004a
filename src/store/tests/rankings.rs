use std::collections::BTreeMap;

use rand::RngExt;

use crate::engine::Dice;
use crate::engine::testing::dice;
use crate::games::GAMES;
use crate::ids::{ScopeId, UserId};
use crate::scores::{Standing, Window};
use crate::store::scores::standings::Entrant;
use crate::store::testing::Scratch;
use crate::store::{Ladder, Store};
use crate::text::Name;
use crate::time::Timestamp;

/// Random standings in two servers, and the same in memory.
struct Model {
    dice: Dice,
    keys: BTreeMap<(ScopeId, UserId), (i64, Timestamp)>,
}

fn ladder(scope: ScopeId) -> Ladder {
    Ladder { scope, leaderboard: GAMES.leaderboard("simon").unwrap(), window: Window::AllTime }
}

impl Model {
    fn new() -> Self {
        Self { dice: dice(1), keys: BTreeMap::new() }
    }

    /// Adds, moves or removes standings. Many keys are equal.
    async fn churn(&mut self, store: &Store, changes: usize) {
        for _ in 0..changes {
            let scope = ScopeId(self.dice.random_range(1..=2));
            let user = UserId(self.dice.random_range(1..=45));
            if self.dice.random_ratio(1, 6) {
                self.keys.remove(&(scope, user));
                store.remove_scores(scope, user, crate::engine::testing::START).await.unwrap();
                continue;
            }
            let key = (self.dice.random_range(-4..0), Timestamp(self.dice.random_range(0..4)));
            self.keys.insert((scope, user), key);
            let entrant = Entrant { user, scope, leaderboard: ladder(scope).leaderboard };
            let standing = Standing {
                sort_key: key.0,
                reached_at: key.1,
                wins: user.0,
                ..Standing::default()
            };
            let put = store.db.write((entrant, standing), |conn, &(entrant, standing)| {
                Box::pin(entrant.put(conn, Window::AllTime, standing))
            });
            put.await.unwrap();
        }
    }

    async fn check(&self, store: &Store) {
        for scope in [1, 2].map(ScopeId) {
            let own = self.keys.iter().filter(|((each, _), _)| *each == scope);
            let mut sorted: Vec<_> = own.map(|(&(_, user), &key)| (key, user)).collect();
            sorted.sort();
            for (skip, &(_, user)) in (0..).zip(&sorted) {
                let place = store.rank_of(ladder(scope), user, &Name::default()).await.unwrap();
                assert_eq!(place.unwrap().rank, skip + 1);
                let page = store.leaderboard_page(ladder(scope), skip, 3).await.unwrap().entries;
                let shown = page.iter().map(|entry| UserId(entry.standing.wins));
                assert!(shown.eq(sorted.iter().skip(skip as usize).take(3).map(|&(_, user)| user)));
            }
        }
    }
}

#[tokio::test]
async fn pages_and_ranks_match_a_plain_sort_as_standings_come_move_and_go() {
    let scratch = Scratch::new().await;
    let (store, mut model) = (scratch.open().await, Model::new());
    for _ in 0..8 {
        model.churn(&store, 60).await;
        model.check(&store).await;
    }
}
