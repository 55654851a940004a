//! One WebSocket connection to the gateway, from Hello to its end.

use std::collections::HashSet;
use std::time::Duration;

use futures_util::{SinkExt, StreamExt};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::value::RawValue;
use serde_json::{Value, json};
use serenity::all::{GatewayIntents, Opcode, UnavailableGuild};
use tokio::net::TcpStream;
use tokio::time::{Instant, sleep_until, timeout};
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::tungstenite::protocol::frame::coding::CloseCode;
use tokio_tungstenite::tungstenite::protocol::{CloseFrame, WebSocketConfig};
use tokio_tungstenite::{MaybeTlsStream, WebSocketStream};

use super::Gateway;
use crate::discord::dispatch;
use crate::discord::roster::Change;
use crate::ids::GuildId;

/// For a connection, its Hello, and the answer to each heartbeat.
const ANSWER_WAIT: Duration = Duration::from_secs(15);
/// The least time between heartbeats that are sent as proof of life. Discord allows 120 frames a minute.
const PROOF_GAP: Duration = Duration::from_secs(2);

/// What it takes to resume.
pub struct Session {
    pub url: String,
    id: String,
    sequence: u64,
}

pub enum End {
    Stopped,
    /// Reconnect, and resume if the session is still there.
    Lost(String),
    Fatal(String),
}

#[derive(Deserialize)]
struct Frame<'a> {
    op: Opcode,
    s: Option<u64>,
    t: Option<&'a str>,
    #[serde(borrow)]
    d: Option<&'a RawValue>,
}

impl Frame<'_> {
    fn json(&self) -> &str {
        self.d.map_or("null", RawValue::get)
    }

    fn data<T: DeserializeOwned>(&self) -> Result<T, End> {
        serde_json::from_str(self.json()).map_err(|_| {
            End::Lost(format!("could not read {:?} {}", self.op, self.t.unwrap_or("")))
        })
    }
}

pub struct Connection<'a> {
    gateway: &'a Gateway<'a>,
    socket: WebSocketStream<MaybeTlsStream<TcpStream>>,
    /// Unknown until Hello.
    interval: Option<Duration>,
    last_beat: Instant,
    next_beat: Instant,
    /// Set while an answer is owed.
    silent_at: Option<Instant>,
    /// Between Resume and Resumed, events are old ones.
    replaying: bool,
    /// The servers that Ready named, whose own events are then no news.
    expected: HashSet<GuildId>,
}

impl<'a> Connection<'a> {
    pub async fn open(gateway: &'a Gateway<'a>, url: &str) -> Result<Self, String> {
        let mut url = reqwest::Url::parse(url).map_err(|error| error.to_string())?;
        url.set_query(Some("v=10&encoding=json"));
        // tungstenite clears its whole buffer before each read, so a small one is quicker.
        let config =
            WebSocketConfig::default().read_buffer_size(16 << 10).max_frame_size(Some(64 << 20));
        let connecting = timeout(
            ANSWER_WAIT,
            tokio_tungstenite::connect_async_with_config(url.as_str(), Some(config), true),
        );
        let (socket, _) = connecting
            .await
            .map_err(|_| "it did not answer")?
            .map_err(|error| error.to_string())?;
        let now = Instant::now();
        Ok(Self {
            gateway,
            socket,
            interval: None,
            last_beat: now - PROOF_GAP,
            next_beat: now + ANSWER_WAIT * 2,
            silent_at: Some(now + ANSWER_WAIT),
            replaying: false,
            expected: HashSet::new(),
        })
    }

    pub async fn run(mut self, session: &mut Option<Session>) -> End {
        let end = loop {
            if let Err(end) = self.turn(session).await {
                break end;
            }
        };
        // A normal close ends the session, so any other code is used when it is to be resumed.
        let code =
            if matches!(end, End::Lost(_)) { CloseCode::from(4000) } else { CloseCode::Normal };
        let _ = timeout(
            Duration::from_millis(300),
            self.socket.close(Some(CloseFrame { code, reason: "".into() })),
        )
        .await;
        end
    }

    async fn turn(&mut self, session: &mut Option<Session>) -> Result<(), End> {
        let Gateway { stop, pulse, .. } = self.gateway;
        let timer =
            self.silent_at.map_or(self.next_beat, |silent_at| silent_at.min(self.next_beat));
        tokio::select! {
            () = stop.cancelled() => Err(End::Stopped),
            () = pulse.proof_wanted() => {
                self.next_beat = self.next_beat.min(self.last_beat + PROOF_GAP);
                Ok(())
            }
            () = sleep_until(timer) => match self.silent_at {
                Some(silent_at) if silent_at <= Instant::now() => Err(End::Lost("it stopped answering".into())),
                _ => self.beat(session).await,
            },
            message = self.socket.next() => match message {
                Some(Ok(Message::Text(text))) => self.receive(&text, session).await,
                Some(Ok(Message::Close(frame))) => Err(self.closed(frame.map(|frame| frame.code.into()), session)),
                Some(Ok(_)) => Ok(()),
                Some(Err(error)) => Err(End::Lost(error.to_string())),
                None => Err(End::Lost("the connection ended".into())),
            },
        }
    }

    async fn send(&mut self, op: Opcode, data: Value) -> Result<(), End> {
        let sent = timeout(
            ANSWER_WAIT,
            self.socket.send(Message::text(json!({ "op": op, "d": data }).to_string())),
        )
        .await;
        sent.map_err(|_| End::Lost("it stopped reading".into()))?
            .map_err(|error| End::Lost(error.to_string()))
    }

    async fn beat(&mut self, session: &Option<Session>) -> Result<(), End> {
        let interval = self.interval.unwrap_or(ANSWER_WAIT);
        self.last_beat = Instant::now();
        self.next_beat = self.last_beat + interval;
        self.silent_at.get_or_insert(self.last_beat + interval.min(ANSWER_WAIT));
        self.send(Opcode::Heartbeat, json!(session.as_ref().map(|session| session.sequence))).await
    }

    async fn receive(&mut self, text: &str, session: &mut Option<Session>) -> Result<(), End> {
        let Ok(frame) = serde_json::from_str::<Frame>(text) else {
            tracing::warn!("the gateway sent a frame that could not be read");
            return Ok(());
        };
        match frame.op {
            Opcode::Dispatch => self.dispatch(&frame, session)?,
            Opcode::Hello => self.greet(&frame, session).await?,
            Opcode::Heartbeat => self.beat(session).await?,
            Opcode::HeartbeatAck => self.silent_at = None,
            Opcode::Reconnect => return Err(End::Lost("Discord asked for it".into())),
            Opcode::InvalidSession => {
                session.take_if(|_| frame.json() != "true");
                return Err(End::Lost("Discord declared the session invalid".into()));
            }
            _ => {}
        }
        // After the dispatch, so that a deadline is never judged ahead of a press that beat it.
        self.gateway.pulse.beat();
        Ok(())
    }

    async fn greet(&mut self, frame: &Frame<'_>, session: &Option<Session>) -> Result<(), End> {
        #[derive(Deserialize)]
        struct Hello {
            heartbeat_interval: u32,
        }

        let interval =
            Duration::from_millis(frame.data::<Hello>()?.heartbeat_interval.max(100).into());
        (self.interval, self.silent_at) = (Some(interval), None);
        self.next_beat = Instant::now() + interval.mul_f64(rand::random());
        let (token, shard) = (self.gateway.token.secret(), self.gateway.pulse.shard);
        self.replaying = session.is_some();
        match session {
            Some(Session { id, sequence, .. }) => {
                self.send(
                    Opcode::Resume,
                    json!({ "token": token, "session_id": id, "seq": sequence }),
                )
                .await
            }
            None => {
                let identify = json!({
                    "token": token,
                    "intents": GatewayIntents::GUILDS.bits(),
                    "shard": [shard.index, shard.count],
                    "properties": { "os": std::env::consts::OS, "browser": "parlor", "device": "parlor" },
                });
                self.send(Opcode::Identify, identify).await
            }
        }
    }

    fn dispatch(&mut self, frame: &Frame, session: &mut Option<Session>) -> Result<(), End> {
        #[derive(Deserialize)]
        struct Ready {
            session_id: String,
            resume_gateway_url: String,
            guilds: Vec<UnavailableGuild>,
        }

        let Gateway { bot, pulse, .. } = self.gateway;
        match frame.t.unwrap_or_default() {
            "INTERACTION_CREATE" => dispatch::receive(bot, frame.json(), self.replaying),
            "READY" => {
                let ready: Ready = frame.data()?;
                *session = Some(Session {
                    url: ready.resume_gateway_url,
                    id: ready.session_id,
                    sequence: 0,
                });
                self.expected = ready.guilds.iter().map(|guild| GuildId(guild.id.into())).collect();
                self.report(Change::Roll(self.expected.clone()));
                pulse.start();
                tracing::info!(shard = pulse.shard.index, servers = self.expected.len(), "ready");
            }
            "RESUMED" => {
                self.replaying = false;
                pulse.start();
                tracing::info!(shard = pulse.shard.index, "resumed");
            }
            event @ ("GUILD_CREATE" | "GUILD_DELETE")
                if let Ok(guild) = frame.data::<UnavailableGuild>() =>
            {
                let id = GuildId(guild.id.into());
                let was_expected = self.expected.remove(&id);
                match event {
                    "GUILD_CREATE" if !was_expected => self.report(Change::Joined(id)),
                    // An outage is never a removal.
                    "GUILD_DELETE" if !guild.unavailable => self.report(Change::Removed(id)),
                    _ => {}
                }
            }
            _ => {}
        }
        if let (Some(session), Some(sequence)) = (session, frame.s) {
            session.sequence = session.sequence.max(sequence);
        }
        Ok(())
    }

    fn report(&self, change: Change) {
        if self.gateway.roster.try_send(change).is_err() {
            tracing::warn!(
                "a change to the list of servers was missed; the next new session will catch it"
            );
        }
    }

    fn closed(&self, code: Option<u16>, session: &mut Option<Session>) -> End {
        let Some(code) = code else { return End::Lost("Discord closed the connection".into()) };
        let reason = match code {
            4004 => self.gateway.token.rejection(),
            4010 => "The shard is invalid. Check PARLOR_SHARDS.".into(),
            4011 => "The bot needs more shards. Raise the count in PARLOR_SHARDS, or leave that setting out.".into(),
            4012 => "This version of the gateway is no longer offered. Upgrade parlor.".into(),
            4013 | 4014 => "The intents were refused, though parlor asks for no privileged one. Upgrade parlor.".into(),
            _ => {
                session.take_if(|_| matches!(code, 4007 | 4009));
                return End::Lost(format!("Discord closed the connection with code {code}"));
            }
        };
        End::Fatal(format!("the gateway closed with code {code}. {reason}"))
    }
}
