//! Discord's gateway: sessions, shards, heartbeats and resuming.

use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::net::SocketAddr;
use std::time::Duration;

use axum::extract::ws::{CloseFrame, Message, WebSocket};
use axum::extract::{State, WebSocketUpgrade};
use axum::http::{HeaderMap, StatusCode};
use axum::response::{IntoResponse, Response};
use serde::Serialize;
use serde_json::{Value, json};
use tokio::sync::mpsc::{UnboundedSender, unbounded_channel};
use tokio::time::{Instant, sleep_until};

use super::rest::names_its_client;
use super::world::bot_user;
use super::{BOT_ID, Shared, TOKEN};

const BACKLOG_MAX: usize = 1000;
const IDENTIFY_GAP: Duration = Duration::from_secs(5);
const IDENTIFIES_RENEW_AFTER: Duration = Duration::from_secs(24 * 60 * 60);
const PRIVILEGED_INTENTS: u64 = 1 << 1 | 1 << 8 | 1 << 15;

pub struct Gateway {
    pub guilds: BTreeSet<u64>,
    /// A server that is not here added the bot long ago, and has no system channel.
    pub arrivals: BTreeMap<u64, Arrival>,
    pub recommended_shards: u32,
    pub max_concurrency: u32,
    pub identifies_left: u32,
    pub heartbeat_interval: Duration,
    /// Discord is not known to refuse a socket that has no User-Agent, and serenity's has none.
    pub requires_user_agent: bool,
    /// Refuse new connections.
    pub down: bool,
    /// Keep connections open, but answer no heartbeat and hold every event back.
    pub silent: bool,
    /// Send events, but answer no heartbeat.
    pub skips_acks: bool,
    /// Give new sessions an address for resuming that accepts a connection and says nothing.
    pub resumes_into_silence: bool,
    /// Each accepted identify: its shard, and when.
    pub identifies: Vec<(u32, Instant)>,
    pub refused_identifies: u32,
    pub resumes: u32,
    pub(super) url: String,
    sessions: Vec<Session>,
}

/// When a server added the bot, and where it has Discord announce such things.
#[derive(Clone, Copy, Debug, Default)]
pub struct Arrival {
    /// In milliseconds since 1970.
    pub at: u64,
    pub system_channel: Option<u64>,
    pub refuses_tips: bool,
    pub locale: Option<&'static str>,
}

struct Session {
    id: String,
    shard: [u32; 2],
    sequence: u64,
    backlog: VecDeque<(u64, String)>,
    line: Option<Line>,
}

type Line = UnboundedSender<(Instant, Outbound)>;

enum Outbound {
    Frame(String),
    Close(Option<u16>),
    Cut,
}

/// Something that Discord can do to a connection.
#[derive(Clone, Copy, Debug)]
pub enum Disturbance {
    Close(Option<u16>),
    /// The connection ends without a close frame.
    Cut,
    Reconnect,
    InvalidSession {
        resumable: bool,
    },
}

fn say(line: &Line, outbound: Outbound) {
    // The connection may have ended, as a real one may.
    let _ = line.send((Instant::now(), outbound));
}

fn op(code: u8, data: Value) -> Outbound {
    Outbound::Frame(json!({ "op": code, "d": data, "s": null, "t": null }).to_string())
}

impl Session {
    fn serves(&self, guild: u64) -> bool {
        (guild >> 22) % u64::from(self.shard[1]) == u64::from(self.shard[0])
    }

    fn dispatch(&mut self, name: &str, data: &impl Serialize, silent: bool) {
        self.sequence += 1;
        let data = serde_json::to_string(data).unwrap_or_default();
        let frame = format!(r#"{{"op":0,"s":{},"t":"{name}","d":{data}}}"#, self.sequence);
        if !silent && let Some(line) = &self.line {
            say(line, Outbound::Frame(frame.clone()));
        }
        if self.backlog.len() == BACKLOG_MAX {
            self.backlog.pop_front();
        }
        self.backlog.push_back((self.sequence, frame));
    }
}

impl Gateway {
    pub(super) fn new(address: SocketAddr) -> Self {
        Self {
            guilds: BTreeSet::new(),
            arrivals: BTreeMap::new(),
            recommended_shards: 1,
            max_concurrency: 1,
            identifies_left: 1000,
            heartbeat_interval: Duration::from_millis(41_250),
            requires_user_agent: true,
            down: false,
            silent: false,
            skips_acks: false,
            resumes_into_silence: false,
            identifies: Vec::new(),
            refused_identifies: 0,
            resumes: 0,
            url: format!("ws://{address}/gateway"),
            sessions: Vec::new(),
        }
    }

    pub fn connected(&self) -> usize {
        self.sessions.iter().filter(|session| session.line.is_some()).count()
    }

    pub fn join(&mut self, guild: u64) {
        if self.guilds.insert(guild) {
            self.dispatch(guild, "GUILD_CREATE", &guild_create(guild, &self.arrivals));
        }
    }

    pub fn leave(&mut self, guild: u64) {
        self.guilds.remove(&guild);
        self.dispatch(guild, "GUILD_DELETE", &json!({ "id": guild.to_string() }));
    }

    /// Sends an event to the shard that serves `guild`, or keeps it for when that resumes.
    pub fn dispatch(&mut self, guild: u64, name: &str, data: &impl Serialize) {
        if let Some(session) = self.sessions.iter_mut().find(|session| session.serves(guild)) {
            session.dispatch(name, data, self.silent);
        }
    }

    /// Answers a heartbeat that each session would have sent, had the time that was skipped really passed.
    pub fn acknowledge_heartbeats(&self) {
        let lines = self.sessions.iter().filter_map(|session| session.line.as_ref());
        lines
            .filter(|_| !self.silent && !self.skips_acks)
            .for_each(|line| say(line, op(11, Value::Null)));
    }

    /// Sends every session's interactions again, as Discord may.
    pub fn repeat_interactions(&self) {
        for Session { backlog, line, .. } in &self.sessions {
            let frames =
                backlog.iter().filter(|(_, frame)| frame.contains(r#""t":"INTERACTION_CREATE""#));
            frames
                .zip(line.iter().cycle())
                .for_each(|((_, frame), line)| say(line, Outbound::Frame(frame.clone())));
        }
    }

    /// Begins or ends an outage of one server, which stays the bot's.
    pub fn set_available(&mut self, guild: u64, is_available: bool) {
        if is_available {
            self.dispatch(guild, "GUILD_CREATE", &guild_create(guild, &self.arrivals));
        } else {
            self.dispatch(
                guild,
                "GUILD_DELETE",
                &json!({ "id": guild.to_string(), "unavailable": true }),
            );
        }
    }

    pub fn disturb(&mut self, disturbance: Disturbance) {
        for line in self.sessions.iter_mut().filter_map(|session| session.line.take()) {
            let outbound = match disturbance {
                Disturbance::Close(code) => Outbound::Close(code),
                Disturbance::Cut => Outbound::Cut,
                Disturbance::Reconnect => op(7, Value::Null),
                Disturbance::InvalidSession { resumable } => op(9, resumable.into()),
            };
            say(&line, outbound);
        }
        if matches!(
            disturbance,
            Disturbance::InvalidSession { resumable: false }
                | Disturbance::Close(Some(4003 | 4007 | 4009))
        ) {
            self.sessions.clear();
        }
    }

    pub(super) fn gateway_info(&self) -> Value {
        let limit = json!({
            "total": 1000,
            "remaining": self.identifies_left,
            "reset_after": IDENTIFIES_RENEW_AFTER.as_millis() as u64,
            "max_concurrency": self.max_concurrency,
        });
        json!({ "url": self.url, "shards": self.recommended_shards, "session_start_limit": limit })
    }

    /// An error is a close code.
    fn hear(&mut self, text: &str, line: &Line) -> Result<(), u16> {
        if text.len() > 4096 {
            return Err(4002);
        }
        let frame: Value = serde_json::from_str(text).map_err(|_| 4002u16)?;
        let has_session = self
            .sessions
            .iter()
            .any(|session| session.line.as_ref().is_some_and(|own| own.same_channel(line)));
        match frame["op"].as_u64() {
            Some(1) if self.silent || self.skips_acks => {}
            Some(1) => say(line, op(11, Value::Null)),
            Some(2 | 6) if has_session => return Err(4005),
            Some(2 | 6)
                if frame["d"]["token"].as_str().map(|token| token.trim_start_matches("Bot "))
                    != Some(TOKEN) =>
            {
                return Err(4004);
            }
            Some(2) => self.identify(&frame["d"], line)?,
            Some(6) => self.resume(&frame["d"], line)?,
            _ => return Err(4001),
        }
        Ok(())
    }

    fn identify(&mut self, data: &Value, line: &Line) -> Result<(), u16> {
        let shard: [u32; 2] =
            serde_json::from_value(data.get("shard").cloned().unwrap_or(json!([0, 1])))
                .map_err(|_| 4010u16)?;
        match data["intents"].as_u64() {
            _ if shard[0] >= shard[1] => return Err(4010),
            _ if !data["properties"].is_object() => return Err(4002),
            None => return Err(4013),
            Some(intents) if intents & PRIVILEGED_INTENTS != 0 => return Err(4014),
            Some(_) => {}
        }
        // A shard may follow itself at once, which Discord might not allow, so that tests can restart quickly.
        let crowds = |&(other, at): &(u32, Instant)| {
            other != shard[0]
                && other % self.max_concurrency == shard[0] % self.max_concurrency
                && at.elapsed() < IDENTIFY_GAP
        };
        if self.identifies.iter().any(crowds) {
            self.refused_identifies += 1;
            say(line, op(9, false.into()));
            return Ok(());
        }
        self.identifies_left = self.identifies_left.saturating_sub(1);
        self.identifies.push((shard[0], Instant::now()));
        self.sessions.retain(|old| old.shard != shard && old.shard[1] == shard[1]);

        let id = format!("session-{}", self.identifies.len());
        let mut session =
            Session { id, shard, sequence: 0, backlog: VecDeque::new(), line: Some(line.clone()) };
        let guilds: Vec<u64> =
            self.guilds.iter().copied().filter(|&guild| session.serves(guild)).collect();
        let ready = json!({
            "v": 10,
            "user": bot_user(),
            "guilds": guilds.iter().map(|id| json!({ "id": id.to_string(), "unavailable": true })).collect::<Vec<_>>(),
            "session_id": session.id,
            "resume_gateway_url": if self.resumes_into_silence { self.url.replace("/gateway", "/silent") } else { self.url.clone() },
            "shard": shard,
            "application": { "id": BOT_ID.to_string(), "flags": 0 },
        });
        session.dispatch("READY", &ready, false);
        guilds.into_iter().for_each(|guild| {
            session.dispatch("GUILD_CREATE", &guild_create(guild, &self.arrivals), false)
        });
        self.sessions.push(session);
        Ok(())
    }

    fn resume(&mut self, data: &Value, line: &Line) -> Result<(), u16> {
        let Some(session) =
            self.sessions.iter_mut().find(|session| data["session_id"] == session.id)
        else {
            say(line, op(9, false.into()));
            return Ok(());
        };
        let seen = data["seq"].as_u64().filter(|&seen| seen <= session.sequence).ok_or(4007u16)?;
        for (_, frame) in session.backlog.iter().filter(|(sequence, _)| *sequence > seen) {
            say(line, Outbound::Frame(frame.clone()));
        }
        session.line = Some(line.clone());
        session.dispatch("RESUMED", &Value::Null, false);
        self.resumes += 1;
        Ok(())
    }

    /// A client that closes with 1000 or 1001 ends its session.
    fn hang_up(&mut self, line: &Line, code: Option<u16>) {
        self.sessions.retain_mut(|session| {
            session.line.take_if(|own| own.same_channel(line)).is_none()
                || !matches!(code, Some(1000 | 1001))
        });
    }
}

fn guild_create(guild: u64, arrivals: &BTreeMap<u64, Arrival>) -> Value {
    let arrival = arrivals.get(&guild).copied().unwrap_or_default();
    json!({
        "id": guild.to_string(),
        "name": "Sandbox",
        "joined_at": jiff::Timestamp::from_millisecond(arrival.at.cast_signed()).unwrap_or_default().to_string(),
        "system_channel_id": arrival.system_channel.map(|id| id.to_string()),
        "system_channel_flags": u8::from(arrival.refuses_tips) << 2,
        "preferred_locale": arrival.locale.unwrap_or("en-US"),
    })
}

pub(super) async fn upgrade(
    State(shared): State<Shared>,
    headers: HeaderMap,
    upgrade: WebSocketUpgrade,
) -> Response {
    if shared.world.lock().gateway.requires_user_agent && !names_its_client(&headers) {
        return StatusCode::BAD_REQUEST.into_response();
    }
    if shared.world.lock().gateway.down {
        return StatusCode::BAD_GATEWAY.into_response();
    }
    upgrade.on_upgrade(|socket| converse(shared, socket))
}

pub(super) async fn say_nothing(upgrade: WebSocketUpgrade) -> Response {
    upgrade.on_upgrade(async |mut socket| while let Some(Ok(_)) = socket.recv().await {})
}

async fn converse(shared: Shared, mut socket: WebSocket) {
    let (line, mut outbox) = unbounded_channel();
    let interval = shared.world.lock().gateway.heartbeat_interval;
    say(&line, op(10, json!({ "heartbeat_interval": interval.as_millis() as u64 })));
    let client_code = loop {
        tokio::select! {
            Some((sent, outbound)) = outbox.recv() => {
                let delay = shared.world.lock().one_way_delay;
                if !delay.is_zero() {
                    sleep_until(sent + delay).await;
                }
                let message = match outbound {
                    Outbound::Frame(frame) => Message::text(frame),
                    Outbound::Close(code) => Message::Close(code.map(|code| CloseFrame { code, reason: "Closed by the sandbox".into() })),
                    Outbound::Cut => break None,
                };
                if socket.send(message).await.is_err() {
                    break None;
                }
            }
            heard = socket.recv() => match heard {
                Some(Ok(Message::Text(text))) => {
                    if let Err(code) = shared.change(|world| world.gateway.hear(&text, &line)) {
                        say(&line, Outbound::Close(Some(code)));
                    }
                }
                Some(Ok(Message::Close(frame))) => break frame.map(|frame| frame.code),
                Some(Ok(_)) => {}
                Some(Err(_)) | None => break None,
            },
        }
    };
    shared.change(|world| world.gateway.hang_up(&line, client_code));
}
