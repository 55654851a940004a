//! Making the champion's role with 👑, and checking a chosen one against each channel.

use parlor::sandbox::Server;

use crate::support::plays::{beat, set_up};
use crate::support::*;

const VIEW_CHANNEL: u64 = 1 << 10;
const MANAGE_MESSAGES: u64 = 1 << 13;
const MENTION_EVERYONE: u64 = 1 << 17;
const PIN_MESSAGES: u64 = 1 << 51;
const BYPASS_SLOWMODE: u64 = 1 << 52;

fn server<T>(parlor: &Parlor, change: impl FnOnce(&mut Server) -> T) -> T {
    parlor.sandbox.with(|world| change(world.servers.entry(GUILD_ID).or_default()))
}

async fn choose(owner: &Player) -> Message {
    set_up(owner, &[("champion", &PRIZE.to_string())]).await
}

#[tokio::test]
async fn parlor_makes_one_role_with_no_permissions_and_gives_it() {
    let parlor = Parlor::start().await;
    let [ada, ben] = parlor.players(["Ada", "Ben"]);
    server(&parlor, |server| server.owner = ada.person.id);
    let (manager, settings) = (ada.as_admin(), set_up(&ada, &[]).await);
    ada.press(&settings, "👑").await.says_privately("Manage Server");
    let refusal = manager.press(&settings, "👑").await.private().text();
    let asked: u64 =
        refusal.split("permissions=").nth(1).unwrap().split('&').next().unwrap().parse().unwrap();
    assert!(asked & 1 << 28 != 0 && asked & VIEW_CHANNEL != 0, "{refusal}");

    parlor.add_roles(&ada);
    server(&parlor, |server| server.everyones_permissions = VIEW_CHANNEL | MENTION_EVERYONE);
    for (code, cause) in [(30005, "as many roles"), (60003, "two-factor")] {
        parlor.inject("POST /roles", 1, Effect::Fail(400, code));
        manager.press(&settings, "👑").await.says_privately(cause);
    }
    parlor.inject("POST /roles", 1, Effect::FailAfterwards(502, 0));
    manager.press(&settings, "👑").await.private();
    let set = manager.press(&settings, "👑").await.redrawn();
    parlor.pass(HOUR).await;
    let unset = manager.press(set.lacks("⚠️"), "👑").await.redrawn();
    let set = manager.press(unset.has("gets no role"), "👑").await.redrawn();
    let made = server(&parlor, |server| {
        Vec::from_iter(server.made_roles.keys().map(|id| (*id, server.roles[id].permissions)))
    });
    let [(role, 0)] = made[..] else { panic!("{made:?}") };
    set.has(&format!("<@&{role}>"));

    beat(&ben, &ada).await;
    parlor.pass(DAY * 7).await;
    parlor
        .until("the role", |world| {
            world.servers[&GUILD_ID].holders.contains(&(ben.person.id, role)).then_some(())
        })
        .await;
}

#[tokio::test]
async fn a_role_is_refused_for_what_it_adds_in_any_channel() {
    let parlor = Parlor::start().await;
    let ada = parlor.player("Ada");
    parlor.add_roles(&ada);
    // The permissions of @everyone and of the role, the role's overwrite, and what @everyone's denies.
    for (everyones, own, allowed, denied, is_refused) in [
        (0, 0, MANAGE_MESSAGES, 0, true),
        (0, PIN_MESSAGES, 0, 0, true),
        (0, 0, BYPASS_SLOWMODE, 0, true),
        (MENTION_EVERYONE, 0, MENTION_EVERYONE, MENTION_EVERYONE, true),
        (MENTION_EVERYONE, MENTION_EVERYONE, MENTION_EVERYONE, 0, false),
        (PIN_MESSAGES, PIN_MESSAGES, 0, PIN_MESSAGES, false),
    ] {
        server(&parlor, |server| {
            server.everyones_permissions = everyones;
            server.roles.get_mut(&PRIZE).unwrap().permissions = own;
            server.overwrites =
                [((CHANNEL_ID, PRIZE), (allowed, 0)), ((CHANNEL_ID, GUILD_ID), (0, denied))].into();
        });
        let answer = choose(&ada).await.text();
        assert_eq!(answer.contains("can moderate"), is_refused, "{answer}");
    }
}

#[tokio::test]
async fn a_private_channel_is_named_and_a_later_overwrite_stops_the_prize() {
    let parlor = Parlor::start().await;
    let [ada, ben] = parlor.players(["Ada", "Ben"]);
    let lounge = ada.in_channel(CHANNEL_ID + 1).channel;
    parlor.add_roles(&ada);
    server(&parlor, |server| {
        server.everyones_permissions = VIEW_CHANNEL;
        server.overwrites =
            [((lounge, PRIZE), (VIEW_CHANNEL, 0)), ((lounge, GUILD_ID), (0, VIEW_CHANNEL))].into();
    });
    parlor.inject("GET /guilds /channels", 1, Effect::Fail(403, 50001));
    choose(&ada).await.has("didn't let me check");
    parlor.bot().logged("a champion's role could not be checked").await;
    choose(&ada)
        .await
        .has(&format!("private channels: <#{lounge}>"))
        .lacks("❌")
        .lacks(&format!("<#{CHANNEL_ID}>"));

    beat(&ben, &ada).await;
    server(&parlor, |server| server.overwrites.insert((lounge, PRIZE), (MANAGE_MESSAGES, 0)));
    parlor.pass(DAY * 7).await;
    eventually("the refusal", async || {
        parlor.database.count("setups WHERE role_fault IS NOT NULL").await == 1
    })
    .await;
    assert!(parlor.requests("PUT /roles").is_empty());
    set_up(&ada, &[]).await.has("can moderate");
}
