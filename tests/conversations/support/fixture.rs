//! Installs what a released parlor left behind.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use serde_json::Value;

use super::{CHANNEL_ID, Database, Message, Parlor, Person, Player};

const DISCORD_EPOCH: u64 = 1_420_070_400_000;

pub fn folder(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures").join(name)
}

pub fn read(name: &str, file: &str) -> String {
    std::fs::read_to_string(folder(name).join(file)).unwrap()
}

pub fn players(parlor: &Parlor) -> [Player; 3] {
    [(1, "Ada"), (2, "Ben"), (3, "Cleo")].map(|(id, name)| {
        Player::new(&parlor.sandbox, Person::new(400_000_000_000_000_000 + id, name))
    })
}

/// Returns its messages, by name. The clock is set to a minute after the newest of them.
pub async fn install(parlor: &Parlor, name: &str) -> BTreeMap<String, Message> {
    match &parlor.database {
        Database::Sqlite(path) => {
            std::fs::write(path, std::fs::read(folder(name).join("parlor.sqlite")).unwrap())
                .unwrap()
        }
        postgres => drop(postgres.query(&read(name, "postgres.sql")).await),
    }
    let mut messages = BTreeMap::new();
    for line in read(name, "messages.jsonl").lines() {
        let (name, (id, private_to, embeds, components)): (
            String,
            (u64, Option<u64>, Value, Value),
        ) = serde_json::from_str(line).unwrap();
        let mut message = Message::default();
        message.id = id;
        message.channel = CHANNEL_ID;
        message.private_to = private_to;
        message.revision = 1;
        message.embeds = embeds.into();
        message.components = components.into();
        parlor.sandbox.with(|world| world.messages.insert(id, message.clone()));
        messages.insert(name, message);
    }
    parlor.set_time(
        (messages.values().map(|message| message.id).max().unwrap() >> 22) + DISCORD_EPOCH + 60_000,
    );
    messages
}
