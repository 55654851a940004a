//! One WebSocket connection to the gateway, from Hello to its end.

use std::collections::HashSet;
use std::sync::Arc;
use std::time::Duration;

use futures_util::{SinkExt, StreamExt};
use rustls::ClientConfig;
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::value::RawValue;
use serde_json::{Value, json};
use serenity::all::{self as model, GatewayIntents, Opcode, SystemChannelFlags, UnavailableGuild};
use tokio::net::TcpStream;
use tokio::time::{Instant, sleep_until, timeout};
use tokio_tungstenite::tungstenite::protocol::frame::coding::CloseCode;
use tokio_tungstenite::tungstenite::protocol::{CloseFrame, WebSocketConfig};
use tokio_tungstenite::tungstenite::{ClientRequestBuilder, Message};
use tokio_tungstenite::{Connector, MaybeTlsStream, WebSocketStream};

use super::{Dispatch, Gateway, Membership};
use crate::discord::client::{misreading, user_agent};
use crate::ids::{ChannelId, GuildId};
use crate::runtime::Arrival;
use crate::text::Language;
use crate::time::Timestamp;

/// For a connection, for each step until it is ready, and for any frame after a heartbeat.
const ANSWER_WAIT: Duration = Duration::from_secs(15);
/// A press held up for this long has failed in front of its player.
const PRESS_WAIT: Duration = Duration::from_secs(3);
/// The least time between heartbeats that are sent as proof of life. Discord allows 120 frames a minute.
const PROOF_GAP: Duration = Duration::from_secs(2);

/// What Discord needs in order to resume a session.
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
        serde_json::from_str(self.json()).map_err(|why| {
            End::Lost(format!(
                "could not read {:?} {}: {}",
                self.op,
                self.t.unwrap_or(""),
                misreading(&why)
            ))
        })
    }
}

/// What the welcome needs of a `GUILD_CREATE`. A server that is down has none of it.
#[derive(Deserialize)]
struct Guild {
    joined_at: model::Timestamp,
    system_channel_id: Option<model::ChannelId>,
    system_channel_flags: SystemChannelFlags,
    preferred_locale: String,
}

impl Guild {
    fn arrival(self, guild: GuildId) -> Arrival {
        let wants_tips = !self
            .system_channel_flags
            .contains(SystemChannelFlags::SUPPRESS_GUILD_REMINDER_NOTIFICATIONS);
        Arrival {
            guild,
            joined_at: Timestamp(self.joined_at.unix_timestamp() * 1000),
            channel: self.system_channel_id.filter(|_| wants_tips).map(|id| ChannelId(id.into())),
            language: Language::of(&self.preferred_locale),
        }
    }
}

type Socket = WebSocketStream<MaybeTlsStream<TcpStream>>;

pub struct Connection<'a> {
    gateway: &'a Gateway<'a>,
    socket: Socket,
    /// Unknown until Hello.
    interval: Option<Duration>,
    last_beat: Instant,
    next_beat: Instant,
    /// When parlor sent something that Discord has yet to answer.
    waiting_since: Option<Instant>,
    /// Whether that wait has been long enough to stop the clocks.
    is_silent: bool,
    /// Whether the connection's session can take presses.
    is_ready: bool,
    /// Between Resume and Resumed, events are old ones.
    replaying: bool,
    /// The servers that Ready named, whose own events are then no news.
    expected: HashSet<GuildId>,
}

pub async fn connect(url: &str, tls: Arc<ClientConfig>) -> Result<Socket, String> {
    let mut url = reqwest::Url::parse(url).map_err(|error| error.to_string())?;
    url.set_query(Some("v=10&encoding=json"));
    // tungstenite clears its whole buffer before each read, so a small one is quicker.
    let config =
        WebSocketConfig::default().read_buffer_size(16 << 10).max_frame_size(Some(64 << 20));
    let tls = Some(Connector::Rustls(tls));
    let address = url.as_str().parse().map_err(|_| "its address is not valid")?;
    let request = ClientRequestBuilder::new(address).with_header("User-Agent", user_agent());
    let connecting =
        tokio_tungstenite::connect_async_tls_with_config(request, Some(config), true, tls);
    let connected = timeout(ANSWER_WAIT, connecting).await.map_err(|_| "it did not answer")?;
    Ok(connected.map_err(|error| error.to_string())?.0)
}

impl<'a> Connection<'a> {
    pub fn new(gateway: &'a Gateway<'a>, socket: Socket) -> Self {
        let now = Instant::now();
        Self {
            gateway,
            socket,
            interval: None,
            last_beat: now - PROOF_GAP,
            next_beat: now + ANSWER_WAIT * 2,
            waiting_since: Some(now),
            is_silent: false,
            is_ready: false,
            replaying: false,
            expected: HashSet::new(),
        }
    }

    /// Also returns whether the connection got as far as taking presses.
    pub async fn run(mut self, session: &mut Option<Session>) -> (End, bool) {
        let end = loop {
            if let Err(end) = self.turn(session).await {
                break end;
            }
        };
        // A normal close ends the session, so any other code is used when it is to be resumed.
        let code =
            if matches!(end, End::Lost(_)) { CloseCode::from(4000) } else { CloseCode::Normal };
        let closing = self.socket.close(Some(CloseFrame { code, reason: "".into() }));
        let _ = timeout(Duration::from_millis(300), closing).await;
        (end, self.is_ready)
    }

    async fn turn(&mut self, session: &mut Option<Session>) -> Result<(), End> {
        let Gateway { stop, uptime, shard, .. } = self.gateway;
        let give_up_after = match self.interval {
            Some(interval) if self.is_ready => interval.min(ANSWER_WAIT),
            _ => ANSWER_WAIT,
        };
        let is_last_wait = self.is_silent || !self.is_ready || give_up_after <= PRESS_WAIT;
        let wait = if is_last_wait { give_up_after } else { PRESS_WAIT };
        // The socket comes before the wait for it, so that a process which was frozen reads first.
        tokio::select! {
            biased;
            () = stop.cancelled() => Err(End::Stopped),
            () = sleep_until(self.next_beat) => self.beat(session).await,
            () = uptime.proof_wanted(*shard) => {
                self.next_beat = self.next_beat.min(self.last_beat + PROOF_GAP);
                Ok(())
            }
            message = self.socket.next() => match message {
                Some(Ok(Message::Text(text))) => self.receive(&text, session).await,
                Some(Ok(Message::Close(frame))) => Err(self.closed(frame, session)),
                Some(Ok(_)) => Ok(()),
                Some(Err(error)) => Err(End::Lost(error.to_string())),
                None => Err(End::Lost("the connection ended".into())),
            },
            () = sleep_until(self.waiting_since.unwrap_or(self.next_beat) + wait), if self.waiting_since.is_some() => {
                if is_last_wait {
                    return Err(End::Lost("it stopped answering".into()));
                }
                self.is_silent = true;
                uptime.lost(*shard);
                tracing::warn!(shard = shard.index, "clocks are stopped until the gateway answers a heartbeat");
                Ok(())
            }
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
        self.waiting_since.get_or_insert(self.last_beat);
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
            Opcode::Reconnect => return Err(End::Lost("Discord asked for it".into())),
            Opcode::InvalidSession => {
                session.take_if(|_| frame.json() != "true");
                return Err(End::Lost("Discord declared the session invalid".into()));
            }
            _ => {}
        }
        // Any frame shows life: a heartbeat's answer may be queued behind a great many events.
        if self.is_ready {
            self.waiting_since = None;
            self.is_silent = false;
            self.gateway.uptime.heard(self.gateway.shard);
        } else if matches!(frame.op, Opcode::Hello | Opcode::Dispatch) {
            self.waiting_since = Some(Instant::now());
        }
        Ok(())
    }

    async fn greet(&mut self, frame: &Frame<'_>, session: &Option<Session>) -> Result<(), End> {
        #[derive(Deserialize)]
        struct Hello {
            heartbeat_interval: u32,
        }

        let interval =
            Duration::from_millis(frame.data::<Hello>()?.heartbeat_interval.max(100).into());
        self.interval = Some(interval);
        self.next_beat = Instant::now() + interval.mul_f64(rand::random());
        let (token, shard) = (self.gateway.token.secret(), self.gateway.shard);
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

        let Gateway { listener, shard, .. } = self.gateway;
        match frame.t.unwrap_or_default() {
            "INTERACTION_CREATE" => {
                listener(Dispatch::Interaction { json: frame.json(), replayed: self.replaying })
            }
            "READY" => {
                let ready: Ready = frame.data()?;
                *session = Some(Session {
                    url: ready.resume_gateway_url,
                    id: ready.session_id,
                    sequence: 0,
                });
                self.expected = ready.guilds.iter().map(|guild| GuildId(guild.id.into())).collect();
                self.report(Membership::Roll(self.expected.clone()));
                for &guild in &self.expected {
                    listener(Dispatch::Availability { guild, is_available: false });
                }
                self.is_ready = true;
                self.gateway.uptime.heard(*shard);
                tracing::info!(shard = shard.index, servers = self.expected.len(), "ready");
            }
            "RESUMED" => {
                self.replaying = false;
                self.is_ready = true;
                self.gateway.uptime.heard(*shard);
                tracing::info!(shard = shard.index, "resumed");
            }
            event @ ("GUILD_CREATE" | "GUILD_DELETE")
                if let Ok(guild) = frame.data::<UnavailableGuild>() =>
            {
                let id = GuildId(guild.id.into());
                let was_expected = self.expected.remove(&id);
                listener(Dispatch::Availability {
                    guild: id,
                    is_available: event == "GUILD_CREATE" && !guild.unavailable,
                });
                match event {
                    "GUILD_CREATE" if !was_expected => self.report(Membership::Joined(id)),
                    // An outage is never a removal.
                    "GUILD_DELETE" if !guild.unavailable => self.report(Membership::Removed(id)),
                    _ => {}
                }
                if let Some(arrival) = frame.data::<Guild>().ok().map(|guild| guild.arrival(id)) {
                    self.report(Membership::Described(arrival));
                }
            }
            _ => {}
        }
        if let (Some(session), Some(sequence)) = (session, frame.s) {
            session.sequence = session.sequence.max(sequence);
        }
        Ok(())
    }

    fn report(&self, change: Membership) {
        (self.gateway.listener)(Dispatch::Membership(change));
    }

    fn closed(&self, frame: Option<CloseFrame>, session: &mut Option<Session>) -> End {
        let Some(frame) = frame else { return End::Lost("Discord closed the connection".into()) };
        let code = u16::from(frame.code);
        let said = if frame.reason.is_empty() {
            String::new()
        } else {
            format!(" ({:?})", frame.reason.as_str())
        };
        let reason = match code {
            4004 => self.gateway.token.rejection(),
            4010 => "The shard is invalid. Check PARLOR_SHARDS.".into(),
            4011 => "The bot needs more shards. Raise the count in PARLOR_SHARDS, or leave that setting out.".into(),
            4012 => "This version of the gateway is no longer offered. Upgrade parlor.".into(),
            4013 | 4014 => "The intents were refused, though parlor asks for no privileged one. Upgrade parlor.".into(),
            _ => {
                session.take_if(|_| matches!(code, 4003 | 4007 | 4009));
                return End::Lost(format!("Discord closed the connection with code {code}{said}"));
            }
        };
        End::Fatal(format!("the gateway closed with code {code}{said}. {reason}"))
    }
}
