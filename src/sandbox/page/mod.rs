//! The demo page: a chat channel in a browser. It knows Discord's messages, and nothing of any game.

use std::collections::BTreeMap;

use axum::Router;
use axum::extract::ws::{self, WebSocket};
use axum::extract::{Path, State, WebSocketUpgrade};
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use futures_util::StreamExt;
use futures_util::stream::FuturesUnordered;
use serde::Deserialize;
use serde_json::{Value, json};

use super::{BOT_ID, CHANNEL_ID, Message, Person, Shared, World};

const MESSAGES_SHOWN: usize = 60;
const POLICY: &str = "default-src 'self'; img-src 'self' data:; frame-ancestors 'none'";

const FILES: [(&str, &str, &str); 6] = [
    ("/", "text/html; charset=utf-8", include_str!("index.html")),
    ("/style.css", "text/css", include_str!("style.css")),
    ("/app.js", "text/javascript", include_str!("app.js")),
    ("/composer.js", "text/javascript", include_str!("composer.js")),
    ("/messages.js", "text/javascript", include_str!("messages.js")),
    ("/markup.js", "text/javascript", include_str!("markup.js")),
];

/// The three players, then the bot.
fn people() -> [Person; 4] {
    [
        Person { manages_server: true, ..Person::new(400_000_000_000_000_001, "Ada") },
        Person::new(400_000_000_000_000_002, "Ben"),
        Person::new(400_000_000_000_000_003, "Cleo"),
        Person { is_bot: true, ..Person::new(BOT_ID, "parlor") },
    ]
}

pub(super) fn routes() -> Router<Shared> {
    let file = |routes: Router<Shared>, (path, kind, text): (&str, &'static str, &'static str)| {
        routes.route(
            path,
            get(([(header::CONTENT_TYPE, kind), (header::CONTENT_SECURITY_POLICY, POLICY)], text)),
        )
    };
    let live = async |State(shared), upgrade: WebSocketUpgrade| {
        upgrade.on_upgrade(|socket| converse(shared, socket))
    };
    FILES
        .into_iter()
        .fold(Router::new(), file)
        .route("/live", get(live))
        .route("/attachments/{id}", get(attachment))
}

/// Safari plays audio only from a server that can send part of a file.
async fn attachment(
    State(shared): State<Shared>,
    Path(id): Path<u64>,
    headers: HeaderMap,
) -> Response {
    let found = shared
        .world
        .lock()
        .messages
        .values()
        .flat_map(|message| &message.attachments)
        .find(|file| file.id == id)
        .cloned();
    let Some(file) = found else { return StatusCode::NOT_FOUND.into_response() };
    let kind = file.media_type.as_str();
    let common = [(header::CONTENT_TYPE, kind), (header::ACCEPT_RANGES, "bytes")];
    let range = || {
        let (first, last) =
            headers.get(header::RANGE)?.to_str().ok()?.strip_prefix("bytes=")?.split_once('-')?;
        let (first, last) = (
            first.parse().ok()?,
            last.parse().unwrap_or(usize::MAX).min(file.bytes.len().checked_sub(1)?),
        );
        (first <= last).then_some((first, last))
    };
    match range() {
        Some((first, last)) => {
            let part =
                [(header::CONTENT_RANGE, format!("bytes {first}-{last}/{}", file.bytes.len()))];
            (StatusCode::PARTIAL_CONTENT, common, part, file.bytes.slice(first..=last))
                .into_response()
        }
        None => (common, file.bytes).into_response(),
    }
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum Wish {
    Become(usize),
    Command { path: String, options: BTreeMap<String, String> },
    Press { message: String, custom_id: String },
    Submit { interaction: String, values: Vec<String> },
    Dismiss(String),
}

async fn converse(shared: Shared, mut socket: WebSocket) {
    let mut changes = shared.changed.subscribe();
    changes.mark_changed();
    let mut player = 0;
    let mut unanswered = FuturesUnordered::new();
    loop {
        let news = tokio::select! {
            _ = changes.changed() => json!({ "channel": channel(&shared.world.lock(), player) }),
            Some(answer) = unanswered.next() => match answer {
                Some(super::Interaction { id, modal, .. }) => json!({ "modal": modal, "interaction": id.to_string() }),
                None => json!({ "problem": "The bot did not respond." }),
            },
            heard = socket.recv() => {
                let Some(Ok(heard)) = heard else { return };
                let Ok(wish) = serde_json::from_slice(&heard.into_data()) else { continue };
                match shared.change(|world| grant(world, &mut player, wish)) {
                    Ok(sent) => {
                        unanswered.extend(sent.map(|id| shared.first_answer(id)));
                        continue;
                    }
                    Err(problem) => json!({ "problem": problem }),
                }
            }
        };
        if socket.send(ws::Message::text(news.to_string())).await.is_err() {
            return;
        }
    }
}

/// Returns the interaction that it sent, if any.
fn grant(world: &mut World, player: &mut usize, wish: Wish) -> Result<Option<u64>, String> {
    let people = people();
    let me = &people[*player];
    let find = |world: &World, id: &str| {
        id.parse()
            .ok()
            .and_then(|id| world.messages.get(&id).cloned())
            .ok_or("That message is gone.")
    };
    match wish {
        Wish::Become(index) => *player = index.min(2),
        Wish::Dismiss(id) => {
            let message = find(world, &id)?;
            world.messages.retain(|&id, _| id != message.id || message.private_to != Some(me.id));
        }
        Wish::Command { path, options } => {
            let options: Vec<(&str, &str)> =
                options.iter().map(|(name, value)| (name.as_str(), value.as_str())).collect();
            return world.command(me, CHANNEL_ID, &path, &options, &people).map(Some);
        }
        Wish::Press { message, custom_id } => {
            return world.press(me, &find(world, &message)?, &custom_id).map(Some);
        }
        Wish::Submit { interaction, values } => {
            let values: Vec<&str> = values.iter().map(String::as_str).collect();
            return world.submit(interaction.parse().unwrap_or(0), &values).map(Some);
        }
    }
    Ok(None)
}

/// The channel as one player sees it.
fn channel(world: &World, player: usize) -> Value {
    let people = people();
    let me = &people[player];
    let wire = |message: &Message| {
        let mut wire = json!(message.wire(world.address));
        wire["revision"] = message.revision.into();
        wire["loading"] = message.loading.into();
        wire["cause"] = message.cause.clone().into();
        wire["pings_me"] = message.pings.contains(&me.id.to_string()).into();
        wire
    };
    let visible = world
        .messages
        .values()
        .rev()
        .filter(|message| message.private_to.is_none_or(|addressee| addressee == me.id));
    let mut messages: Vec<Value> = visible.take(MESSAGES_SHOWN).map(wire).collect();
    messages.reverse();
    let commands: Vec<&Value> = world
        .commands
        .iter()
        .filter(|command| me.manages_server || command["default_member_permissions"].is_null())
        .collect();
    let people = people.each_ref().map(|person| {
        json!({ "id": person.id.to_string(), "name": person.name, "admin": person.manages_server, "bot": person.is_bot })
    });
    json!({ "player": player, "people": people, "commands": commands, "messages": messages })
}
