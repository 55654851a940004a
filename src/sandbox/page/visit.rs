//! One open page: what its visitor asks for, and the news that it is sent.

use std::collections::{BTreeMap, HashMap};

use axum::extract::ws::{self, WebSocket};
use futures_util::stream::FuturesUnordered;
use futures_util::{FutureExt, StreamExt};
use serde::Deserialize;
use serde_json::{Value, json};

use super::cast::{self, CHAMPION_ROLE, LOCALES, PLAYERS};
use super::senses::button;
use super::skips::Skip;
use crate::sandbox::world::permission;
use crate::sandbox::{Interaction, Message, Person, Shared, World};

/// Ids travel as text, since JavaScript's numbers cannot hold them.
#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum Wish {
    Become { player: usize, locale: String },
    Command { channel: String, path: String, options: BTreeMap<String, String> },
    Type { channel: String, path: String, option: String, text: String },
    Press { message: String, custom_id: String },
    Submit { interaction: String, values: Vec<String> },
    Dismiss(String),
    ExtrasPlay(bool),
    Skip(Skip),
}

#[derive(Default)]
struct Visit {
    /// Whom the visitor is playing as. None until the page has said.
    me: Option<(usize, Person)>,
    /// The revision of each message that the page has, and whether it had a thread.
    sent: HashMap<u64, (u32, bool)>,
    setting: Value,
}

pub async fn converse(shared: Shared, mut socket: WebSocket) {
    let (mut changes, mut visit, mut unanswered) =
        (shared.changed.subscribe(), Visit::default(), FuturesUnordered::new());
    loop {
        let news = tokio::select! {
            _ = changes.changed() => visit.news(&shared.world.lock()),
            Some((pressed, answer)) = unanswered.next() => {
                // The page must have the answer's message before it takes another tap there.
                let mut news = visit.news(&shared.world.lock()).unwrap_or(json!({}));
                news["answered"] = json!(pressed);
                match answer {
                    Some(Interaction { kind: 4, suggestions, .. }) => news["suggestions"] = json!(suggestions),
                    Some(Interaction { id, modal, .. }) => {
                        news["modal"] = json!(modal);
                        news["interaction"] = id.to_string().into();
                    }
                    None => news["problem"] = "The bot did not respond.".into(),
                }
                Some(news)
            }
            heard = socket.recv() => {
                let Some(Ok(heard)) = heard else { return };
                let Ok(wish) = serde_json::from_slice(&heard.into_data()) else { continue };
                let pressed = if let Wish::Press { message, .. } = &wish { Some(message.clone()) } else { None };
                match shared.change(|world| visit.grant(world, wish)) {
                    Ok(Some(id)) => {
                        unanswered.push(shared.first_answer(id).map(|answer| (pressed, answer)));
                        None
                    }
                    Ok(None) => None,
                    Err(problem) => Some(json!({ "problem": problem, "answered": pressed })),
                }
            }
        };
        if let Some(news) = news
            && socket.send(ws::Message::text(news.to_string())).await.is_err()
        {
            return;
        }
    }
}

impl Visit {
    /// Returns the interaction that it sent, if any.
    fn grant(&mut self, world: &mut World, wish: Wish) -> Result<Option<u64>, String> {
        let people = cast::people();
        let me = self.me.as_ref().map_or(&people[0], |(_, me)| me);
        let number = |id: &str| id.parse::<u64>().unwrap_or(0);
        let find = |world: &World, id: &str| {
            world.messages.get(&number(id)).cloned().ok_or("That message is gone.")
        };
        match wish {
            Wish::Become { player, locale } => {
                let player = player.min(PLAYERS.len() - 1);
                let locale = LOCALES.into_iter().map(|(code, _)| code).find(|&code| code == locale);
                self.me = Some((player, Person { locale, ..people[player].clone() }));
            }
            Wish::ExtrasPlay(play) => world.extras_play = play,
            Wish::Skip(Skip::Event)
                if !world.messages.values().any(|message| button(message, "🔔").is_some()) =>
            {
                return Err(
                    "Nothing is scheduled. As Ada, try /schedule day:Friday time:8pm".into()
                );
            }
            Wish::Skip(skip) => world.wanted_skip = Some(skip),
            Wish::Dismiss(id) => {
                if find(world, &id)?.private_to == Some(me.id) {
                    world.messages.remove(&number(&id));
                }
            }
            Wish::Command { channel, path, options } => {
                let options: Vec<(&str, &str)> =
                    options.iter().map(|(name, value)| (name.as_str(), value.as_str())).collect();
                return world.command(me, number(&channel), &path, &options, &people).map(Some);
            }
            Wish::Type { channel, path, option, text } => {
                return world.type_option(me, number(&channel), &path, (&option, &text)).map(Some);
            }
            Wish::Press { message, custom_id } => {
                return world.press(me, &find(world, &message)?, &custom_id).map(Some);
            }
            Wish::Submit { interaction, values } => {
                let values: Vec<&str> = values.iter().map(String::as_str).collect();
                return world.submit(number(&interaction), &values).map(Some);
            }
        }
        Ok(None)
    }

    /// What has changed since the page last heard, of all that its player can see.
    fn news(&mut self, world: &World) -> Option<Value> {
        let (player, me) = self.me.as_ref()?;
        let state = |message: &Message| (message.revision, message.thread.is_some());
        let is_visible = |private_to: Option<u64>| private_to.is_none_or(|person| person == me.id);
        let visible = || world.messages.values().filter(|message| is_visible(message.private_to));
        let changed: Vec<Value> = visible()
            .filter(|message| self.sent.get(&message.id) != Some(&state(message)))
            .map(|message| wire(world, message, me))
            .collect();
        let before = std::mem::replace(
            &mut self.sent,
            visible().map(|message| (message.id, state(message))).collect(),
        );
        let gone: Vec<String> =
            before.keys().filter(|id| !self.sent.contains_key(id)).map(u64::to_string).collect();

        let setting = setting(world, *player, me);
        let new_setting = (setting != self.setting).then(|| setting.clone());
        self.setting = setting;
        (new_setting.is_some() || !changed.is_empty() || !gone.is_empty())
            .then(|| json!({ "setting": new_setting, "changed": changed, "gone": gone }))
    }
}

fn wire(world: &World, message: &Message, me: &Person) -> Value {
    let mut wire = json!(message.wire(world.address));
    wire["revision"] = message.revision.into();
    wire["loading"] = message.loading.into();
    wire["is_my_answer"] = (message.asker == Some(me.id)).into();
    wire["cause"] = message.cause.clone().into();
    wire["thread"] = message.thread.clone().into();
    wire["pings"] = message.pings.clone().into();
    wire
}

/// Everything on the page but its messages.
fn setting(world: &World, player: usize, me: &Person) -> Value {
    let may_use = |command: &&Value| match command["default_member_permissions"]
        .as_str()
        .and_then(|bits| bits.parse().ok())
    {
        Some(permission::MANAGE_MESSAGES) => me.manages_messages,
        Some(_) => me.manages_server,
        None => true,
    };
    let commands: Vec<&Value> = world.commands.iter().filter(may_use).collect();
    let people: Vec<Value> = cast::people()
        .iter()
        .map(|person| json!({ "id": person.id.to_string(), "name": person.name }))
        .collect();
    json!({
        "player": player, "players": PLAYERS, "people": people, "locale": me.locale, "locales": LOCALES,
        "places": cast::places(world, player), "roles": [{ "id": CHAMPION_ROLE.to_string(), "name": "Champion" }],
        "commands": commands, "extras_play": world.extras_play, "ahead": world.clock_ahead_millis,
    })
}
