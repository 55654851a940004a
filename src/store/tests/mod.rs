mod plans;
mod rankings;
mod recounts;
mod seasons;

use std::time::Duration;

use super::servers::scopes;
use super::testing::Scratch;
use super::*;
use crate::engine::testing::START;
use crate::ids::{GuildId, ScopeId, Shard};
use crate::time::{DAY, Timestamp};

const ONLY_SHARD: Shard = Shard { index: 0, count: 1 };

#[tokio::test]
async fn one_identify_a_bucket_is_let_through_in_each_gap() {
    let scratch = Scratch::new().await;
    let store = scratch.open().await;
    let mut turns = Vec::new();
    for (bucket, at) in [(0, 0), (0, 4999), (1, 4999), (0, 5000), (0, 5001), (0, -3_600_000)] {
        let now = Timestamp(START.0 + at);
        turns.push(store.take_identify_turn(bucket, now, Duration::from_secs(5)).await.unwrap());
    }
    assert_eq!(turns, [true, false, true, true, false, true]);
}

#[tokio::test]
async fn a_server_is_erased_thirty_days_after_removal_unless_the_bot_is_back_or_was_never_there() {
    let scratch = Scratch::new().await;
    let store = scratch.open().await;
    let [stays, leaves, returns, commands_only] = [1, 2, 3, 4].map(GuildId);
    for guild in [stays, leaves, returns, commands_only] {
        let used = scopes::used(ScopeId::server(guild), guild != commands_only, false);
        store.db.execute(used).await.unwrap();
    }
    store.reconcile_servers(ONLY_SHARD, &[stays].into(), START).await.unwrap();
    store.reconcile_servers(ONLY_SHARD, &[stays, returns].into(), START + DAY * 29).await.unwrap();
    assert_eq!(
        store.sweep(ONLY_SHARD, START + DAY * 30 - Duration::from_millis(1)).await.unwrap(),
        0
    );
    assert_eq!(store.sweep(ONLY_SHARD, START + DAY * 30).await.unwrap(), 1);
    let left: Vec<ScopeId> =
        sql("SELECT id FROM scopes ORDER BY id").column(&mut store.db.scan(), "id").await.unwrap();
    assert_eq!(left, [stays, returns, commands_only].map(ScopeId::server));
}
