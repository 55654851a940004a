use std::collections::HashSet;
use std::time::Duration;

use super::testing::Scratch;
use super::*;
use crate::clock::{DAY, Span, Timestamp};
use crate::games::testing::START;
use crate::ids::{GuildId, Shard};

const ONLY_SHARD: Shard = Shard { index: 0, count: 1 };

#[tokio::test]
async fn uptime_follows_a_server_across_shard_counts() {
    let scratch = Scratch::new().await;
    let store = scratch.open().await;
    for (index, count, from) in [(0, 1, 100), (1, 2, 200), (0, 2, 300), (3, 4, 400), (1, 4, 500)] {
        store
            .record_life(
                Shard { index, count },
                Span::starting(Timestamp(from), Duration::from_millis(50)),
            )
            .await
            .unwrap();
    }
    let lives = store.lives_since(GuildId(7 << 22), Timestamp(120)).await.unwrap();
    assert_eq!(
        lives.iter().map(|life| life.from.0).collect::<HashSet<_>>(),
        [100, 200, 400].into()
    );
}

#[tokio::test]
async fn one_identify_a_bucket_is_let_through_in_each_gap() {
    let scratch = Scratch::new().await;
    let store = scratch.open().await;
    let mut turns = Vec::new();
    for (bucket, at) in [(0, 0), (0, 4999), (1, 4999), (0, 5000), (0, 5001), (0, -3_600_000)] {
        turns.push(
            store
                .take_identify_turn(bucket, Timestamp(START.0 + at), Duration::from_secs(5))
                .await
                .unwrap(),
        );
    }
    assert_eq!(turns, [true, false, true, true, false, true]);
}

#[tokio::test]
async fn a_server_is_erased_thirty_days_after_removal_unless_the_bot_is_back() {
    let scratch = Scratch::new().await;
    let store = scratch.open().await;
    let [stays, leaves, returns] = [1, 2, 3].map(GuildId);
    for guild in [stays, leaves, returns] {
        store.db.execute(guilds::seen(guild)).await.unwrap();
    }
    store.take_roll(ONLY_SHARD, &[stays].into(), START).await.unwrap();
    store.take_roll(ONLY_SHARD, &[stays, returns].into(), START + DAY * 29).await.unwrap();
    assert_eq!(
        store.sweep(ONLY_SHARD, START + DAY * 30 - Duration::from_millis(1)).await.unwrap(),
        0
    );
    assert_eq!(store.sweep(ONLY_SHARD, START + DAY * 30).await.unwrap(), 1);
    let left: Vec<GuildId> =
        sql("SELECT id FROM guilds ORDER BY id").column(&mut store.db.scan(), "id").await.unwrap();
    assert_eq!(left, [stays, returns]);
}
