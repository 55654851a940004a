use std::collections::HashSet;
use std::time::Duration;

use sqlx::SqlSafeStr;
use sqlx::migrate::{Migration, MigrationType, Migrator};

use super::open::{open_sqlite, read_only};
use super::schema::{POSTGRES_MIGRATIONS, SQLITE_MIGRATIONS};
use super::testing::Scratch;
use super::*;
use crate::clock::{DAY, Span, Timestamp};
use crate::games::testing::START;
use crate::ids::{GuildId, Shard};

const ONLY_SHARD: Shard = Shard { index: 0, count: 1 };

#[test]
fn every_migration_is_built_in_for_both_databases() {
    for (folder, migrator) in [("sqlite", &SQLITE_MIGRATIONS), ("postgres", &POSTGRES_MIGRATIONS)] {
        let files =
            std::fs::read_dir(format!("{}/migrations/{folder}", env!("CARGO_MANIFEST_DIR")))
                .unwrap();
        assert_eq!(
            files.count(),
            migrator.iter().count(),
            "touch src/store/schema.rs to pick up a new migration"
        );
    }
    assert!(
        SQLITE_MIGRATIONS
            .iter()
            .map(|each| each.version)
            .eq(POSTGRES_MIGRATIONS.iter().map(|each| each.version))
    );
}

#[tokio::test]
async fn values_are_bound_by_number_and_a_missing_one_is_an_error() {
    let scratch = Scratch::new().await;
    let store = scratch.open().await;
    let select = sql("SELECT $2 AS second, $1 AS first, $2 AS again").bind(1i64);
    for reach in [Reach::Keys, Reach::Scan] {
        let mut conn = store.connection(reach).await.unwrap();
        let row = select.clone().bind(2i64).one(&mut conn).await.unwrap();
        let values = ["first", "second", "again"].map(|name| row.get::<i64>(name).unwrap());
        assert_eq!(values, [1, 2, 2]);
        assert!(select.one(&mut conn).await.is_err());
    }
}

#[tokio::test]
async fn closing_leaves_everything_in_one_file() {
    let scratch = Scratch::sqlite();
    let Database::Sqlite(path) = &scratch.database else { unreachable!() };
    let store = scratch.open().await;
    store.set_shapes(UserId(1), true).await.unwrap();
    assert!(store.shapes(UserId(1)).await.unwrap());
    assert!(path.with_extension("db-wal").exists());
    store.close().await;
    assert!(!path.with_extension("db-wal").exists());
    assert!(matches!(store.ping().await, Err(Error::Closed)));
    assert!(scratch.open().await.shapes(UserId(1)).await.unwrap());
}

#[tokio::test]
async fn a_failing_write_is_undone_whole_and_spares_its_neighbours() {
    let scratch = Scratch::new().await;
    let store = scratch.open().await;
    let write = |user: i64| {
        store.write(user, |conn, &user| {
            Box::pin(async move {
                sql("INSERT INTO preferences VALUES ($1, 1)").bind(user).execute(conn).await?;
                match user % 3 {
                    0 => Ok(()),
                    1 => sql("INSERT INTO preferences VALUES ($1, NULL)")
                        .bind(-user)
                        .execute(conn)
                        .await
                        .map(drop),
                    _ => panic!("on purpose"),
                }
            })
        })
    };
    let outcomes = futures_util::future::join_all((0..9).map(write)).await;
    for (user, outcome) in (0..).zip(outcomes) {
        assert_eq!(
            (outcome.is_ok(), store.shapes(UserId(user)).await.unwrap()),
            (user % 3 == 0, user % 3 == 0)
        );
    }
}

#[tokio::test]
async fn a_migration_is_preceded_by_a_copy_and_an_older_parlor_then_leaves_the_file_alone() {
    let scratch = Scratch::sqlite();
    let Database::Sqlite(path) = &scratch.database else { unreachable!() };
    let store = scratch.open().await;
    store.set_shapes(UserId(1), true).await.unwrap();
    store.close().await;

    let next = Migration::new(
        9999,
        "next".into(),
        MigrationType::Simple,
        "DELETE FROM preferences".into_sql_str(),
        false,
    );
    let newer =
        Migrator::with_migrations(SQLITE_MIGRATIONS.iter().cloned().chain([next]).collect());
    open_sqlite(path, &newer).await.unwrap().close().await;
    let copy = read_only(&path.with_extension("db.before-schema-9999")).unwrap();
    assert_eq!(sql("SELECT * FROM preferences").run_on(&copy).unwrap().rows.len(), 1);

    let before = std::fs::read(path).unwrap();
    let refusal = Store::open(&scratch.database).await.err().unwrap().to_string();
    assert!(refusal.contains("newer parlor"), "{refusal}");
    assert!(std::fs::read(path).unwrap() == before);
}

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
        store.execute(guilds::seen(guild)).await.unwrap();
    }
    store.take_roll(ONLY_SHARD, &[stays].into(), START).await.unwrap();
    store.take_roll(ONLY_SHARD, &[stays, returns].into(), START + DAY * 29).await.unwrap();
    assert_eq!(
        store.sweep(ONLY_SHARD, START + DAY * 30 - Duration::from_millis(1)).await.unwrap(),
        0
    );
    assert_eq!(store.sweep(ONLY_SHARD, START + DAY * 30).await.unwrap(), 1);
    let left: Vec<GuildId> = sql("SELECT id FROM guilds ORDER BY id")
        .column(&mut store.read().await.unwrap(), "id")
        .await
        .unwrap();
    assert_eq!(left, [stays, returns]);
}
