use sqlx::SqlSafeStr;
use sqlx::migrate::{Migration, MigrationType, Migrator};

use super::open::{open_sqlite, read_only};
use super::schema::{POSTGRES_MIGRATIONS, SQLITE_MIGRATIONS};
use super::*;
use crate::ids::UserId;
use crate::store::testing::Scratch;

#[test]
fn both_databases_have_every_migration() {
    let versions = SQLITE_MIGRATIONS.iter().map(|each| each.version);
    assert!(versions.eq(POSTGRES_MIGRATIONS.iter().map(|each| each.version)));
}

#[tokio::test]
async fn values_are_bound_by_number() {
    let scratch = Scratch::new().await;
    let store = scratch.open().await;
    let select = sql("SELECT $2 AS second, $1 AS first, $2 AS again").bind(1i64).bind(2i64);
    for mut conn in [store.db.look_up(), store.db.scan()] {
        let row = select.one(&mut conn).await.unwrap();
        let values = ["first", "second", "again"].map(|name| row.get::<i64>(name).unwrap());
        assert_eq!(values, [1, 2, 2]);
    }
}

#[tokio::test]
async fn sqlite_compiles_a_statement_once() {
    use libsqlite3_sys::{SQLITE_STMTSTATUS_REPREPARE, sqlite3_next_stmt, sqlite3_stmt_status};

    let scratch = Scratch::sqlite();
    let store = scratch.open().await;
    let Backend::Sqlite { look_ups, .. } = &*store.db.backend else { unreachable!() };

    for value in 1..5_i64 {
        let select = sql("SELECT id FROM matches WHERE format = $1 LIMIT $1").bind(value);
        look_ups.read(&select).await.unwrap();
    }
    let mut conn = look_ups.idle.lock().pop().unwrap();
    let mut handle = conn.lock_handle().await.unwrap();
    // SAFETY: the connection is locked, and its newest statement is held in sqlx's cache.
    let recompiled = unsafe {
        let newest = sqlite3_next_stmt(handle.as_raw_handle().as_ptr(), std::ptr::null_mut());
        sqlite3_stmt_status(newest, SQLITE_STMTSTATUS_REPREPARE, 0)
    };
    assert_eq!(recompiled, 0);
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
    assert!(store.shapes(UserId(1)).await.is_err());
    assert!(scratch.open().await.shapes(UserId(1)).await.unwrap());
}

#[tokio::test]
async fn a_failing_write_is_undone_whole_and_spares_its_neighbours() {
    let scratch = Scratch::new().await;
    let store = scratch.open().await;
    let write = |user: i64| {
        store.db.write(user, |conn, &user| {
            Box::pin(async move {
                sql("INSERT INTO preferences (user_id, shapes) VALUES ($1, 1)")
                    .bind(user)
                    .execute(conn)
                    .await?;
                match user % 3 {
                    0 => Ok(()),
                    1 => sql("INSERT INTO preferences (user_id, shapes) VALUES ($1, NULL)")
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

    let text = "DELETE FROM preferences".into_sql_str();
    let next = Migration::new(9999, "next".into(), MigrationType::Simple, text, false);
    let newer =
        Migrator::with_migrations(SQLITE_MIGRATIONS.iter().cloned().chain([next]).collect());
    open_sqlite(path, &newer).await.unwrap().close().await;
    let mut copy = read_only(&path.with_extension("db.before-schema-9999")).await.unwrap();
    assert_eq!(sql("SELECT * FROM preferences").all_on_sqlite(&mut copy).await.unwrap().len(), 1);

    let before = std::fs::read(path).unwrap();
    let refusal = Db::open(&scratch.database).await.err().unwrap().to_string();
    assert!(refusal.contains("newer parlor"), "{refusal}");
    assert!(std::fs::read(path).unwrap() == before);
}
