//! Everything that the sandbox holds.

use std::collections::{BTreeMap, HashMap};
use std::net::SocketAddr;
use std::time::{Duration, SystemTime};

use serde_json::{Value, json};
use tokio::sync::oneshot;
use tokio::time::Instant;

use super::buckets::Bucket;
use super::{
    Arrival, BOT_ID, CHANNEL_ID, Emoji, Fault, GUILD_ID, Gateway, Message, Person, Server,
};

pub(super) mod permission {
    pub const VIEW_CHANNEL: u64 = 1 << 10;
    pub const SEND_MESSAGES: u64 = 1 << 11;
    pub const EMBED_LINKS: u64 = 1 << 14;
    pub const ATTACH_FILES: u64 = 1 << 15;
    pub const READ_HISTORY: u64 = 1 << 16;
    pub const SEND_VOICE: u64 = 1 << 46;
    pub const SEND_IN_THREADS: u64 = 1 << 38;
    pub const USE_EXTERNAL_APPS: u64 = 1 << 50;
    pub const CREATE_THREADS: u64 = 1 << 35;
    pub const MANAGE_GUILD: u64 = 1 << 5;
    pub const MANAGE_ROLES: u64 = 1 << 28;
    pub const MANAGE_MESSAGES: u64 = 1 << 13;
    pub const USUAL: u64 = VIEW_CHANNEL
        | SEND_MESSAGES
        | EMBED_LINKS
        | ATTACH_FILES
        | SEND_IN_THREADS
        | CREATE_THREADS
        | READ_HISTORY
        | SEND_VOICE;
}

pub struct World {
    pub gateway: Gateway,
    pub servers: HashMap<u64, Server>,
    pub channels: HashMap<u64, Channel>,
    pub messages: BTreeMap<u64, Message>,
    pub interactions: BTreeMap<u64, Interaction>,
    pub commands: Vec<Value>,
    /// The application's emoji, by id.
    pub emoji: BTreeMap<u64, Emoji>,
    /// When each of the last hour's was uploaded.
    pub emoji_uploads: Vec<u64>,
    pub(super) emoji_id_last: u64,
    /// Requests that no correct bot would make.
    pub violations: Vec<String>,
    pub faults: Vec<Fault>,
    /// Whether to fill `exchanges` and `shown`, which grow without bound.
    pub recording: bool,
    pub exchanges: Vec<Exchange>,
    /// Every state that any message has had, in order.
    pub shown: Vec<Message>,
    pub requests: u64,
    /// How many of them were answered with 429.
    pub rate_limited: u64,
    /// Files take time to arrive, if this is set.
    pub uplink_bits_a_second: Option<f64>,
    pub interactions_endpoint_url: Option<String>,
    /// The application's `icon`, `description`, `bot_public` and `integration_types_config`.
    pub application: Value,
    /// Added to each event, request and reply.
    pub one_way_delay: Duration,
    /// How far Discord's clock is ahead of this host's.
    pub clock_ahead_millis: i64,
    pub attachment_size_limit: usize,
    /// A field that is left out of interactions and of their users, as some servers of the API do.
    pub omitted_field: Option<&'static str>,
    /// Whether the demo's pretend members play by themselves.
    pub(super) extras_play: bool,
    /// A skip of the clock that the demo's visitor has asked for.
    pub(super) wanted_skip: Option<super::Skip>,
    pub(super) address: SocketAddr,
    pub(super) waiters: HashMap<u64, oneshot::Sender<()>>,
    /// The interaction that each person last sent from each message.
    pub(super) last_presses: HashMap<(u64, u64), u64>,
    pub(super) channel_buckets: HashMap<(u64, String), Bucket>,
    last_id: u64,
}

#[derive(Clone, Copy, Debug)]
pub struct Channel {
    /// 0 for a DM or a group.
    pub guild: u64,
    pub kind: Kind,
    /// The bot's permissions in the channel.
    pub permissions: u64,
    pub archived: bool,
    /// The channel that a thread is in.
    pub parent: Option<u64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// In a server that has added the application.
    Server,
    /// In a server that has not, reached through a member's own install.
    Visited {
        allows_apps: bool,
    },
    BotDm,
    Group,
}

impl Kind {
    /// Discord's numbers for this kind of place, and for the kind of install that reaches it.
    pub(super) fn context_and_install(self) -> (u8, u8) {
        match self {
            Self::Server => (0, 0),
            Self::Visited { .. } => (0, 1),
            Self::BotDm => (1, 0),
            Self::Group => (2, 1),
        }
    }
}

#[derive(Clone, Debug)]
pub struct Interaction {
    pub id: u64,
    pub token: String,
    /// 2 for a command, 3 for a press, 4 for an option that is being typed, 5 for a form.
    pub kind: u8,
    pub person: Person,
    pub channel: u64,
    pub created: Instant,
    pub expired: bool,
    /// The type of the interaction's first answer, and when that came.
    pub callback: Option<(u8, Instant)>,
    pub pressed: Option<u64>,
    /// What `@original` means.
    pub original: Option<u64>,
    /// How often the interaction's token has edited a message.
    pub edits: u32,
    pub follow_ups: Vec<u64>,
    pub modal: Option<Value>,
    pub suggestions: Vec<String>,
    /// A command's name, with any subcommand.
    pub command: Option<String>,
    /// The id of the button or the form.
    pub custom_id: Option<String>,
    /// The first message that the interaction has shown, and when. Kept only while `recording`.
    pub first_shown: Option<(Instant, Box<Message>)>,
    pub(super) bucket: Bucket,
}

/// A request from the bot, and the status that it got.
#[derive(Clone, Debug)]
pub struct Exchange {
    pub at: Instant,
    pub method: String,
    pub path: String,
    pub body: Value,
    pub files: usize,
    pub status: u16,
}

impl World {
    pub(super) fn new(address: SocketAddr) -> Self {
        let mut world = Self {
            gateway: Gateway::new(address),
            servers: HashMap::new(),
            channels: HashMap::new(),
            messages: BTreeMap::new(),
            interactions: BTreeMap::new(),
            commands: Vec::new(),
            emoji: BTreeMap::new(),
            emoji_uploads: Vec::new(),
            emoji_id_last: u64::MAX,
            violations: Vec::new(),
            faults: Vec::new(),
            recording: false,
            exchanges: Vec::new(),
            shown: Vec::new(),
            requests: 0,
            rate_limited: 0,
            uplink_bits_a_second: None,
            interactions_endpoint_url: None,
            application: super::application::at_first(),
            one_way_delay: Duration::ZERO,
            clock_ahead_millis: 0,
            attachment_size_limit: 10 << 20,
            omitted_field: None,
            extras_play: true,
            wanted_skip: None,
            address,
            waiters: HashMap::new(),
            last_presses: HashMap::new(),
            channel_buckets: HashMap::new(),
            last_id: 0,
        };
        world.add_channel(GUILD_ID, CHANNEL_ID);
        world
    }

    /// Adds a channel, and the bot to its server if it is not there.
    pub fn add_channel(&mut self, guild: u64, channel: u64) {
        self.add_place(guild, channel, Kind::Server);
        self.gateway.join(guild);
    }

    /// Has a server add the bot at this moment, whether or not it had the bot before.
    pub fn add_bot(&mut self, guild: u64, system_channel: u64) {
        let arrival = Arrival {
            at: self.now(),
            system_channel: Some(system_channel),
            refuses_tips: false,
            locale: self.servers.get(&guild).and_then(|server| server.locale),
        };
        self.gateway.arrivals.insert(guild, arrival);
        self.gateway.guilds.remove(&guild);
        self.add_channel(guild, system_channel);
    }

    /// Adds a channel, but not the bot.
    pub fn add_place(&mut self, guild: u64, channel: u64, kind: Kind) {
        self.channels.insert(
            channel,
            Channel { guild, kind, permissions: permission::USUAL, archived: false, parent: None },
        );
    }

    /// The time by Discord's clock, in milliseconds since 1970.
    pub(super) fn now(&self) -> u64 {
        let host = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_millis() as u64;
        host.saturating_add_signed(self.clock_ahead_millis)
    }

    /// A snowflake: its time above 22 bits that keep it unique.
    pub(super) fn next_id(&mut self) -> u64 {
        const DISCORD_EPOCH: u64 = 1_420_070_400_000;
        let millis = self.now().saturating_sub(DISCORD_EPOCH);
        self.last_id = (millis << 22).max(self.last_id + 1);
        self.last_id
    }
}

pub(super) fn bot_user() -> Value {
    json!({ "id": BOT_ID.to_string(), "username": "parlor", "bot": true })
}
