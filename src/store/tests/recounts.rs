//! Streaks, ⭐ and ranks are kept as running totals. These must equal a plain count from what happened.

use std::collections::{BTreeMap, BTreeSet};

use rand::RngExt;

use crate::calendar::Zone;
use crate::engine::testing::{START, dice};
use crate::engine::{Feat, Mark, OVERALL, STREAKS, Score, Seat};
use crate::ids::{MatchId, ScopeId, Tables, UserId};
use crate::scores::Window;
use crate::scores::earnings::Finish;
use crate::store::scores::record::record;
use crate::store::testing::Scratch;
use crate::store::{Ladder, SettingChange, Store};
use crate::text::{Language, Name};
use crate::time::{Day, HOUR, Timestamp};

const SERVERS: [ScopeId; 3] = [ScopeId(1), ScopeId(2), ScopeId(3)];

/// What one person has done.
#[derive(Default)]
struct History {
    solved: BTreeSet<Day>,
    /// The servers that show their streak, with their ⭐ there and when they last earned one.
    servers: BTreeMap<ScopeId, (i64, Timestamp)>,
}

/// Walks the calendar a day at a time, and returns the longest streak and the one that is alive `today`.
fn count_streak(solved: &BTreeSet<Day>, excused: &BTreeSet<Day>, today: Day) -> (i64, i64) {
    let (mut days, mut longest, mut forgiven, mut is_after_miss) = (0, 0, None::<i64>, false);
    for day in solved.first().unwrap().0..=today.0 {
        if solved.contains(&Day(day)) {
            (days, is_after_miss) = (days + 1, false);
            longest = days.max(longest);
        } else if day == today.0 || excused.contains(&Day(day)) {
            continue;
        } else if days == 0 || is_after_miss || forgiven.is_some_and(|last| day - last < 7) {
            (days, forgiven) = (0, None);
        } else {
            (forgiven, is_after_miss) = (Some(day), true);
        }
    }
    (longest, days)
}

async fn solve(store: &Store, user: UserId, day: Day, at: Timestamp, servers: &[ScopeId]) {
    let finish = Finish {
        match_id: MatchId::at(at, 0),
        users: vec![Some(user)],
        scores: vec![Score::new(Seat::HOST, &STREAKS, Mark::Solved(day, 1))],
        earlier_scores: Vec::new(),
        feats: vec![(Seat::HOST, Feat::Daily { tries: 1, is_solved: true })],
        earlier_feats: Vec::new(),
        is_retraction: false,
        ended_early: false,
        puzzle_day: None,
        at,
    };
    let tables = [Tables::Personal].into_iter().chain(servers.iter().copied().map(Tables::Shared));
    let recording = store.db.write((finish, Vec::from_iter(tables)), |conn, (finish, tables)| {
        Box::pin(record(conn, finish, tables))
    });
    recording.await.unwrap();
}

async fn check(store: &Store, people: &BTreeMap<UserId, History>, user: UserId, today: Day) {
    let (own, mut excused) = (&people[&user], BTreeSet::new());
    for &scope in own.servers.keys() {
        excused.extend(store.calendar(scope).await.unwrap().excused);
    }
    let expected = count_streak(&own.solved, &excused, today);
    for (&scope, &(stars, at)) in &own.servers {
        let place = async |leaderboard, window| {
            let ladder = Ladder { scope, leaderboard, window };
            store.rank_of(ladder, user, &Name::default()).await.unwrap()
        };
        let days = async |window| {
            place(&STREAKS, window).await.map_or(0, |place| place.standing.streak_days)
        };
        assert_eq!((days(Window::AllTime).await, days(Window::Day(today)).await), expected);

        let rivals = people.values().filter_map(|other| other.servers.get(&scope));
        let ahead = rivals.filter(|&&(theirs, then)| (-theirs, then) < (-stars, at)).count();
        let place = place(&OVERALL, Window::AllTime).await.unwrap();
        assert_eq!((place.standing.stars, place.rank), (stars, ahead as i64 + 1));
    }
}

#[tokio::test]
async fn streaks_stars_and_ranks_equal_a_recount_through_late_solves_new_zones_and_removals() {
    for seed in 0..3 {
        let scratch = Scratch::new().await;
        let (store, mut dice) = (scratch.open().await, dice(seed));
        let (mut people, mut now) = (BTreeMap::<UserId, History>::new(), START);
        for _ in 0..150 {
            now = now + HOUR * dice.random_range(1..14);
            let (user, server) =
                (UserId(dice.random_range(1..=3)), SERVERS[dice.random_range(0..3)]);
            let own = people.entry(user).or_default();
            match dice.random_range(0..20) {
                0 => {
                    let zone = Zone::named(["UTC-3", "UTC+2"][dice.random_range(0..2)]);
                    let change = vec![SettingChange::Zone(zone)];
                    store.change_settings(server, change, Language::ENGLISH, now).await.unwrap();
                }
                1 => {
                    store.remove_scores(server, user, now).await.unwrap();
                    own.servers.remove(&server);
                }
                _ => {
                    let day =
                        if dice.random_ratio(1, 6) { now.day().previous() } else { now.day() };
                    let servers = if dice.random() { &[server][..] } else { &SERVERS };
                    solve(&store, user, day, now, servers).await;
                    own.solved.insert(day);
                    for &server in servers {
                        let (stars, at) = own.servers.entry(server).or_default();
                        (*stars, *at) = (*stars + 3, now);
                    }
                    check(&store, &people, user, now.day()).await;
                }
            }
        }
    }
}
