//! A year of daily posts, in four time zones.

use std::collections::BTreeSet;
use std::time::Duration;

use rand::RngExt;

use super::world::World;
use crate::calendar::{Calendar, Zone};
use crate::engine::testing::{START, dice};
use crate::games::GAMES;
use crate::ids::{ChannelId, ScopeId};
use crate::store::SettingChange;
use crate::text::Language;
use crate::time::{DAY, HOUR};

const SECOND: Duration = Duration::from_secs(1);
const STEP: Duration = HOUR.saturating_mul(2);
/// Berlin's hour is the one that daylight saving skips in spring, and repeats in autumn.
const SERVERS: [(&str, u8); 4] =
    [("são paulo", 8), ("Berlin", 2), ("Kathmandu", 0), ("Kiritimati", 20)];

/// It also counts as play, so the posts do not rest.
fn set_up(world: &mut World, calendars: &[Calendar]) {
    for ((calendar, (_, hour)), id) in calendars.iter().zip(SERVERS).zip(1..) {
        let changes = vec![
            SettingChange::Channel(Some(ChannelId(id))),
            SettingChange::Zone(calendar.zone.clone()),
            SettingChange::Hour(hour),
        ];
        let saving = world.command(1, async move |runtime, _, _| {
            let (store, now) = (&runtime.store, runtime.now());
            Ok(store.change_settings(ScopeId(id), changes, Language::ENGLISH, now).await?)
        });
        world.finish(saving).unwrap();
    }
}

#[test]
fn each_server_gets_one_post_on_each_local_day() {
    let (mut world, mut dice) = (World::new(1, GAMES), dice(1));
    let mut calendars = SERVERS.map(|(zone, _)| {
        let mut calendar = Calendar::default();
        calendar.move_to(Zone::named(zone), START);
        calendar
    });
    // The dates on which the bot was up at or after each server's hour.
    let mut owed: [BTreeSet<String>; 4] = Default::default();
    let (mut kills, mut step) = (0, 0);
    while world.elapsed() < DAY * 366 {
        match step {
            1500 => calendars[0].move_to(Zone::named("Tokyo"), world.now()),
            2500 => calendars[3].move_to(Zone::named("UTC-11"), world.now()),
            _ if step % 700 == 350 => world.restart(DAY * 3),
            _ => {}
        }
        if step % 100 == 0 {
            set_up(&mut world, &calendars);
        }
        let (posts, is_fatal) = (world.channel.state.lock().posts.len(), dice.random_ratio(1, 12));
        world.channel.state.lock().reply_lag = if is_fatal { SECOND * 5 } else { Duration::ZERO };
        world.wait(SECOND * 6 / 10);
        world.channel.state.lock().reply_lag = Duration::ZERO;
        if is_fatal && world.channel.state.lock().posts.len() > posts {
            // Between a post and its note: sometimes for too long for a nonce to help.
            world.restart(if dice.random() { SECOND } else { SECOND * 600 });
            world.wait(SECOND * 6 / 10);
            kills += 1;
        }
        for ((calendar, (_, hour)), owed) in calendars.iter().zip(SERVERS).zip(&mut owed) {
            let (now, today) =
                (world.now() - SECOND * 6 / 10, calendar.today(world.now() - SECOND * 6 / 10));
            owed.extend((calendar.at(today, hour) <= now).then(|| today.iso()));
        }
        world.skip(STEP);
        step += 1;
    }

    let state = world.channel.state.lock();
    for (owed, id) in owed.iter().zip(1..) {
        let posts = state.posts.iter().filter(|(channel, ..)| *channel == ChannelId(id));
        let titles = posts.map(|(_, id, _)| state.messages[id].shown().screen.title.to_string());
        let dates =
            Vec::from_iter(titles.map(|title| title.rsplit(' ').next().unwrap().to_owned()));
        assert_eq!(dates, Vec::from_iter(owed.iter().cloned()), "server {id}");
        assert!(dates.len() > 340);
    }
    assert!(kills > 50);
}
