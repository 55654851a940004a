//! A year of scheduled events and of ⭐, in four time zones.

use std::collections::BTreeMap;
use std::time::Duration;

use jiff::tz::TimeZone;
use rand::RngExt;

use super::world::World;
use crate::calendar::{Recurrence, Zone};
use crate::engine::OVERALL;
use crate::engine::testing::{START, body, dice};
use crate::games::GAMES;
use crate::games::simon::{Mode, Simon};
use crate::ids::{ChannelId, GuildId, ScheduleId, ScopeId};
use crate::scores::Window;
use crate::store::{Addition, Ladder, Schedule, SettingChange};
use crate::text::Language;
use crate::time::{DAY, Day, MINUTE, Timestamp};

const SECOND: Duration = Duration::from_secs(1);

/// Each server's zone, weekday and minute. Berlin's is the one that daylight saving skips and repeats.
const SERVERS: [(&str, Option<u8>, u16); 4] = [
    ("Europe/Berlin", None, 150),
    ("America/Sao_Paulo", Some(4), 1200),
    ("Asia/Kathmandu", Some(0), 0),
    ("Pacific/Kiritimati", Some(6), 1200),
];

/// The server, its channel and its schedule all have the same `id`.
pub fn weekly(id: i64, weekday: Option<u8>, minutes: u16) -> Schedule {
    Schedule {
        id: ScheduleId(id),
        scope: ScopeId(id),
        channel: ChannelId(id),
        parent_channel: None,
        event: GAMES.schedulable().nth(id as usize % 3).unwrap(),
        recurrence: Recurrence { weekday, minutes },
        language: Language::ENGLISH,
        may_attach: true,
        last_day: START.day(),
        lobby: None,
        empties_in_a_row: 0,
        hindrance: None,
        reminder: None,
        card: None,
        rest_told_on: None,
    }
}

fn set_zone(world: &mut World, id: i64, zone: &'static str) {
    let saving = world.command(1, async move |runtime, _, _| {
        let zone = vec![SettingChange::Zone(Zone::Named(zone.into()))];
        Ok(runtime
            .store
            .change_settings(ScopeId(id), zone, Language::ENGLISH, runtime.now())
            .await?)
    });
    world.finish(saving).unwrap();
}

/// Nobody comes to these events, so a manager has to keep waking them. Returns whether this one was resting.
fn wake(world: &mut World, id: i64) -> bool {
    let waking = world.command(1, async move |runtime, _, _| {
        let schedule = runtime.store.schedule(ScheduleId(id)).await?.unwrap();
        if schedule.is_resting() {
            runtime.store.wake_schedule(&schedule, runtime.now()).await?;
        }
        Ok(schedule.is_resting())
    });
    world.finish(waking).unwrap()
}

fn stop_at(world: &World, at: Timestamp) {
    world.skip(at.since(world.now()));
    world.wait(SECOND * 12 / 10);
}

fn clear_a_level(world: &mut World, user: i64) {
    let starting = world.start(user, None, |_| Simon::new(Mode::Flash));
    let id = world.finish(starting).unwrap();
    let board = world.stored(id).place().unwrap().message;
    world.press_after_a_pause(user, board, "▶️").unwrap();
    let shown = body(&world.message(board).shown().screen);
    let lit = ["🔴", "🟡", "🟢", "🟣"]
        .into_iter()
        .find(|pad| shown.contains(&format!("💡 {pad}")))
        .unwrap();
    for face in [lit, "🏳️", "🏳️"] {
        world.press_after_a_pause(user, board, face).unwrap();
    }
}

#[test]
fn each_event_runs_once_or_is_skipped_by_the_rule_and_each_table_equals_a_recount() {
    let (mut world, mut dice) = (World::new(1, GAMES), dice(1));
    let (mut zones, mut last_days) = (SERVERS.map(|(zone, ..)| zone), [START.day(); 4]);
    for ((zone, weekday, minutes), id) in SERVERS.into_iter().zip(1..) {
        set_zone(&mut world, id, zone);
        let adding = world.command(1, async move |runtime, _, _| {
            Ok(runtime.store.add_schedule(&weekly(id, weekday, minutes), runtime.now()).await?)
        });
        assert_eq!(world.finish(adding).unwrap(), Addition::Added);
    }
    // The lobbies that are owed, as their channel and the earliest time; and each player's runs, by server and date.
    let (mut owed, mut runs) = (Vec::new(), BTreeMap::<(i64, i64, Day), i64>::new());
    let (mut moves, mut rests) = (vec![(250, 3, "Pacific/Pago_Pago"), (120, 1, "Asia/Tokyo")], 0);

    while world.elapsed() < DAY * 366 {
        let next_of = |server: usize| {
            let (_, weekday, minutes) = SERVERS[server];
            let days = (last_days[server].0 + 1..).map(Day).filter(|day| {
                weekday.is_none_or(|weekday| {
                    day.date().weekday().to_monday_zero_offset() == weekday as i8
                })
            });
            let start = |day: Day| {
                let local = day.date().at((minutes / 60) as i8, (minutes % 60) as i8, 0, 0);
                Timestamp(
                    TimeZone::get(zones[server])
                        .unwrap()
                        .to_timestamp(local)
                        .unwrap()
                        .as_millisecond(),
                )
            };
            days.map(|day| (start(day), server, day))
                .find(|(start, ..)| *start > world.now())
                .unwrap()
        };
        let (start, server, day) = (0..4).map(next_of).min().unwrap();
        let (id, opens) = (server as i64 + 1, start - MINUTE * 10);
        last_days[server] = day;

        stop_at(&world, opens - SECOND * 5);
        let (posted, begins) = match dice.random_range(0..12) {
            0 => (None, start + MINUTE * 11),
            1 => (Some(start + MINUTE * 5), start + MINUTE * 8),
            _ => (Some(opens), start),
        };
        if posted != Some(opens) {
            world.restart(posted.unwrap_or(begins).since(world.now()));
        }
        owed.extend(posted.map(|at| (ChannelId(id), at)));
        // Sometimes the bot is killed between posting a lobby and hearing that it has.
        let is_fatal = dice.random_ratio(1, 8);
        world.channel.state.lock().reply_lag = if is_fatal { SECOND * 5 } else { Duration::ZERO };
        stop_at(&world, posted.unwrap_or(begins));
        world.channel.state.lock().reply_lag = Duration::ZERO;
        if is_fatal {
            world.restart(SECOND);
            world.wait(SECOND);
        }
        stop_at(&world, begins);
        stop_at(&world, begins + MINUTE * 2);
        rests += u32::from(wake(&mut world, id));

        if dice.random_ratio(1, 5) {
            world.server = GuildId(id);
            let user = dice.random_range(1..=3);
            for _ in 0..dice.random_range(1..9) {
                *runs.entry((id, user, day)).or_default() += 1;
                clear_a_level(&mut world, user);
            }
        }
        if let Some((_, moved, zone)) =
            moves.pop_if(|&mut (days, ..)| server == 0 && world.elapsed() > DAY * days)
        {
            zones[moved] = zone;
            set_zone(&mut world, moved as i64 + 1, zone);
        }
    }

    let posts = world.channel.state.lock().posts.clone();
    assert!(owed.len() > 450 && rests > 100);
    for (&(channel, message, at), &(owed_channel, owed_at)) in posts.iter().zip(&owed) {
        assert!(
            channel == owed_channel && (owed_at..owed_at + SECOND * 5).contains(&(START + at)),
            "{channel:?} got a lobby at {}, and {owed_channel:?} was owed one at {}",
            (START + at).iso(),
            owed_at.iso()
        );
        assert!(
            !world.channel.state.lock().messages.contains_key(&message),
            "the empty lobby of {} was left",
            owed_at.iso()
        );
    }

    assert_eq!(posts.len(), owed.len());

    let mut recount: BTreeMap<(i64, String), (Window, BTreeMap<i64, i64>)> = BTreeMap::new();
    for (&(id, user, day), &count) in &runs {
        for window in
            [Window::Week(day.monday()), Window::Month(day.first_of_month()), Window::AllTime]
        {
            *recount
                .entry((id, window.to_string()))
                .or_insert((window, BTreeMap::new()))
                .1
                .entry(user)
                .or_default() += count.min(6);
        }
    }
    assert!(recount.len() > 60);
    for ((id, _), (window, expected)) in recount {
        let page = world
            .real
            .block_on(world.truth.leaderboard_page(
                Ladder { scope: ScopeId(id), leaderboard: &OVERALL, window },
                0,
                10,
            ))
            .unwrap();
        assert!(page.entries.is_sorted_by_key(|entry| -entry.standing.stars));
        assert_eq!(
            BTreeMap::from_iter(
                page.entries.iter().map(|entry| (entry.user.0, entry.standing.stars))
            ),
            expected
        );
    }
}
