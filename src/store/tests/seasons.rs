//! A month is closed some time after its champion was found, with a post to Discord in between.

use crate::engine::testing::START;
use crate::ids::{ScopeId, UserId};
use crate::scores::{Standing, Window};
use crate::store::scores::standings::Entrant;
use crate::store::testing::Scratch;
use crate::store::{Store, sql};
use crate::text::Language;
use crate::time::DAY;

const SERVER: ScopeId = ScopeId(1);
const CHAMPION: UserId = UserId(7);

async fn server_with_a_champion(scratch: &Scratch) -> Store {
    let store = scratch.open().await;
    store
        .change_settings(SERVER, Vec::new(), Language::of("en-US"), START - DAY * 70)
        .await
        .unwrap();
    let entrant = Entrant { user: CHAMPION, scope: SERVER, leaderboard: &crate::engine::OVERALL };
    for window in [Window::AllTime, Window::Month(START.day().first_of_last_month())] {
        let put = store.db.write((entrant, window), |conn, &(entrant, window)| {
            Box::pin(entrant.put(
                conn,
                window,
                Standing { stars: 3, sort_key: -3, ..Standing::default() },
            ))
        });
        put.await.unwrap();
    }
    store
}

async fn close(store: &Store) {
    let month = START.day().first_of_last_month();
    store.close_seasons(SERVER, month, START).await.unwrap();
}

async fn rows(store: &Store, select: &'static str) -> usize {
    sql(select).all(&mut store.db.scan()).await.unwrap().len()
}

#[tokio::test]
async fn a_champion_gets_the_title() {
    let scratch = Scratch::new().await;
    let store = server_with_a_champion(&scratch).await;
    close(&store).await;
    assert_eq!(store.setup(SERVER).await.unwrap().champion, Some(CHAMPION));
    assert_eq!(rows(&store, "SELECT * FROM champions").await, 1);
}

#[tokio::test]
async fn a_month_whose_end_the_bot_slept_through_still_has_its_champion() {
    let scratch = Scratch::new().await;
    let store = server_with_a_champion(&scratch).await;
    store.close_seasons(SERVER, START.day().first_of_month(), START + DAY * 10).await.unwrap();
    assert_eq!(store.setup(SERVER).await.unwrap().champion, None);
    assert_eq!(
        store.champions(SERVER).await.unwrap()[0].0.month,
        START.day().first_of_last_month()
    );
}

#[tokio::test]
async fn a_champion_who_was_erased_meanwhile_stays_erased() {
    let scratch = Scratch::new().await;
    let store = server_with_a_champion(&scratch).await;
    store.forget(CHAMPION, START).await.unwrap();
    close(&store).await;
    assert_eq!(store.setup(SERVER).await.unwrap().champion, None);
    assert_eq!(rows(&store, "SELECT * FROM champions").await, 0);
    assert_eq!(rows(&store, "SELECT * FROM standings").await, 0);
}

#[tokio::test]
async fn a_server_that_was_erased_meanwhile_stays_erased() {
    let scratch = Scratch::new().await;
    let store = server_with_a_champion(&scratch).await;
    store.erase_scope(SERVER).await.unwrap();
    close(&store).await;
    assert_eq!(rows(&store, "SELECT * FROM champions").await, 0);
    assert_eq!(rows(&store, "SELECT * FROM outbox").await, 0);
}
