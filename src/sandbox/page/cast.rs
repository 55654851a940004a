//! The demo's people and places.

use serde_json::{Value, json};

use crate::sandbox::world::permission;
use crate::sandbox::{BOT_ID, CHANNEL_ID, GUILD_ID, Kind, Person, Role, World};

/// Whom a visitor can play as. The first manages the server, and the first and third moderate it.
pub const PLAYERS: [&str; 3] = ["Ada", "Ben", "Cleo"];
const EXTRAS: [&str; 7] = ["Dov", "Emi", "Farid", "Gus", "Hana", "Ivo", "Juno"];
pub const LOCALES: [(&str, &str); 8] = [
    ("en-US", "English"),
    ("de", "Deutsch"),
    ("es-ES", "Español"),
    ("fr", "Français"),
    ("pt-BR", "Português"),
    ("tr", "Türkçe"),
    ("ru", "Русский"),
    ("ja", "日本語"),
];
pub const CHAMPION_ROLE: u64 = 600_000_000_000_000_001;
const GAMES_CHANNEL: u64 = CHANNEL_ID + 1;
const BOT_ROLE: u64 = CHAMPION_ROLE + 1;
const FIRST_PERSON: u64 = 400_000_000_000_000_001;
/// The group DM's channel. Each player's DM with the bot takes one of the next ids.
const GROUP: u64 = 500_000_000_000_000_001;

/// The players, the extras, then the bot.
pub fn people() -> Vec<Person> {
    let member = |(name, id): (&str, u64)| Person {
        manages_server: id == FIRST_PERSON,
        manages_messages: [FIRST_PERSON, FIRST_PERSON + 2].contains(&id),
        ..Person::new(id, name)
    };
    let bot = Person { is_bot: true, ..Person::new(BOT_ID, "parlor") };
    PLAYERS.into_iter().chain(EXTRAS).zip(FIRST_PERSON..).map(member).chain([bot]).collect()
}

pub fn extras() -> impl Iterator<Item = Person> {
    people().into_iter().skip(PLAYERS.len()).take(EXTRAS.len())
}

fn dm(player: usize) -> u64 {
    GROUP + 1 + player as u64
}

pub fn furnish(world: &mut World) {
    world.add_bot(GUILD_ID, CHANNEL_ID);
    world.add_channel(GUILD_ID, GAMES_CHANNEL);
    world.add_place(0, GROUP, Kind::Group);
    for player in 0..PLAYERS.len() {
        world.add_place(0, dm(player), Kind::BotDm);
    }
    world
        .channels
        .entry(CHANNEL_ID)
        .and_modify(|channel| channel.permissions |= permission::MANAGE_ROLES);
    let server = world.servers.entry(GUILD_ID).or_default();
    server.owner = FIRST_PERSON;
    server.channel_names.insert(GAMES_CHANNEL, "games");
    server.roles.insert(CHAMPION_ROLE, Role { position: 1, ..Role::default() });
    server.roles.insert(
        BOT_ROLE,
        Role { position: 2, permissions: permission::MANAGE_ROLES, is_managed: true },
    );
    server.holders.insert((BOT_ID, BOT_ROLE));
}

/// Where `player` can go. A thread has the id of the message that it is on.
pub fn places(world: &World, player: usize) -> Vec<Value> {
    let fixed = [
        (CHANNEL_ID, "#general"),
        (GAMES_CHANNEL, "#games"),
        (dm(player), "DM with parlor"),
        (GROUP, "Group DM"),
    ]
    .map(|(id, name)| (id, name.to_owned()));
    let threads = world
        .messages
        .values()
        .filter_map(|message| Some((message.id, format!("🧵 {}", message.thread.as_ref()?))));
    let describe = |(id, name): (u64, String)| {
        let (context, _) = world.channels.get(&id)?.kind.context_and_install();
        Some(json!({ "id": id.to_string(), "name": name, "context": context }))
    };
    fixed.into_iter().chain(threads).filter_map(describe).collect()
}
