//! The welcome, and setting a server up from it with no command.

use parlor::sandbox::Arrival;

use crate::support::plays::score_in_simon;
use crate::support::*;

const WELCOME: &str = "Thanks for adding me";

/// A server with one channel, which is its system channel, adds the bot.
fn add_bot(parlor: &Parlor, number: u64) -> u64 {
    let guild = number << 22;
    parlor.sandbox.with(|world| world.add_bot(guild, guild + 1));
    guild
}

/// The servers that have had a welcome, once one that adds the bot after them all has had its own.
async fn welcomed(parlor: &Parlor, last: u64) -> Vec<u64> {
    let guild = add_bot(parlor, last);
    eventually("the last server", async || {
        parlor.database.count(&format!("scopes WHERE id = {guild}")).await == 1
    })
    .await;
    parlor.outbox_done().await;
    Vec::from_iter(parlor.posts(WELCOME).iter().map(|welcome| welcome.channel >> 22))
}

#[tokio::test]
async fn a_server_is_welcomed_once_even_if_it_added_a_bot_that_was_not_running() {
    let mut parlor = Parlor::prepare().await;
    add_bot(&parlor, 1);
    parlor.pass(HOUR * 2).await;
    let while_down = add_bot(&parlor, 2);
    parlor.pass(HOUR * 23).await;
    // The bot is killed before it hears that the welcome has arrived.
    parlor.inject("POST /channels", 1, Effect::LoseReply);
    parlor.restart().await;
    parlor.posted(WELCOME).await;
    parlor.restart().await;
    parlor.pass(MINUTE * 5).await;
    assert_eq!(welcomed(&parlor, 3).await, [2, 3]);

    parlor.sandbox.with(|world| {
        world.gateway.set_available(while_down, false);
        world.gateway.set_available(while_down, true);
    });
    add_bot(&parlor, 3);
    assert_eq!(welcomed(&parlor, 4).await, [2, 3, 4]);
    assert!(parlor.posts(WELCOME).iter().all(|welcome| welcome.pings.is_empty()));
}

#[tokio::test]
async fn no_welcome_goes_where_it_is_unwanted_or_where_people_play() {
    let parlor = Parlor::start().await;
    score_in_simon(&parlor.player("Ada").in_server(1 << 22), 1).await;
    add_bot(&parlor, 1);
    let at = parlor.now();
    parlor.sandbox.with(|world| {
        for (number, has_channel, refuses_tips) in
            [(2, false, false), (3, true, true), (4, true, false)]
        {
            let guild = number << 22;
            let system_channel = has_channel.then_some(guild + 1);
            world
                .gateway
                .arrivals
                .insert(guild, Arrival { at, system_channel, refuses_tips, locale: None });
            world.add_channel(guild, guild + 1);
        }
        world.channels.get_mut(&((4 << 22) + 1)).unwrap().permissions &= !(1 << 11);
    });
    assert_eq!(welcomed(&parlor, 5).await, [5]);
    assert_eq!(parlor.requests("POST /channels").len(), 2);
}

#[tokio::test]
async fn a_server_that_had_the_last_release_is_not_welcomed() {
    let mut parlor = Parlor::prepare().await;
    fixture::install(&parlor, "schema-20").await;
    let last_alive =
        parlor.database.query("SELECT CAST(MAX(alive_until) AS TEXT) FROM uptime").await;
    let last_alive: u64 = last_alive[0].parse().unwrap();
    parlor.set_time(last_alive - 60_000);
    add_bot(&parlor, 1);
    parlor.set_time(last_alive + 60_000);
    add_bot(&parlor, 2);
    parlor.restart().await;
    assert_eq!(welcomed(&parlor, 3).await.into_iter().min(), Some(2));
}

#[tokio::test]
async fn a_manager_gets_a_daily_post_a_zone_and_a_weekly_dare_with_no_command() {
    let parlor = Parlor::start().await;
    let [ada, ben] = parlor.players(["Ada", "Ben"]);
    let (admin, games, staff, closed) =
        (ada.as_admin(), CHANNEL_ID + 1, CHANNEL_ID + 2, CHANNEL_ID + 3);
    parlor.sandbox.with(|world| {
        world.add_bot(GUILD_ID, CHANNEL_ID);
        for (channel, name) in [(games, "games"), (staff, "staff"), (closed, "rules")] {
            world.add_channel(GUILD_ID, channel);
            world.servers.entry(GUILD_ID).or_default().channel_names.insert(channel, name);
        }
        world
            .servers
            .get_mut(&GUILD_ID)
            .unwrap()
            .overwrites
            .insert((staff, GUILD_ID), (0, 1 << 10));
        world.channels.get_mut(&closed).unwrap().permissions &= !(1 << 11);
    });
    let welcome = parlor.posted(WELCOME).await;
    ben.press(&welcome, "🤖").await.private().has("Ben");
    ben.press(&welcome, "☀️").await.says_privately("Manage Server");

    let steps = admin.press(&welcome, "☀️").await.private();
    assert_eq!(parlor.posted("❓").await.channel, CHANNEL_ID);
    let channels = admin.press(steps.has("daily post is on"), "☀️").await.redrawn();
    assert!(!channels.components.to_string().contains("staff"));
    let channels = admin.press(&channels, "#rules").await.redrawn();
    let steps = admin.press(channels.has("I can't post in"), "#games").await.redrawn();
    parlor.outbox_done().await;
    assert_eq!(Vec::from_iter(parlor.posts("❓").iter().map(|post| post.channel)), [games]);

    // It is 08:30 in UTC, and so 14:00 in India.
    let cities = admin.press(&admin.press(&steps, "🌍").await.redrawn(), "14").await.redrawn();
    let steps = admin.press(&cities, "Kolkata").await.redrawn();
    let steps = admin.press(steps.has("`Asia/Kolkata`"), "⚔️").await.redrawn();
    admin.press(steps.has("**Dare** · Friday · 18:00"), "⚙️").await.redrawn().has("Last 7 days");
    assert_eq!(parlor.posted("Repeating event: Dare").await.channel, games);
    parlor.pass(HOUR * 4).await;
    assert_eq!(parlor.posted("this server's dare").await.channel, games);
    assert_eq!(parlor.message(welcome.id).revision, welcome.revision);
}
