//! One type for each kind of id, so that they cannot be mixed up.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::time::Timestamp;

macro_rules! ids {
    ($($(#[$doc:meta])* $name:ident),* $(,)?) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
        pub struct $name(pub i64);

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                self.0.fmt(f)
            }
        }
    )*};
}

ids! {
    UserId,
    /// Discord's name for a server.
    GuildId,
    ChannelId,
    MessageId,
    RoleId,
    InteractionId,
    MatchId,
    /// An event's schedule has the id of the interaction that added it.
    ScheduleId,
    /// Where matches, scores and names are kept. A server that has added parlor has its own id.
    /// Anything else has an id negated: a person's own play, a DM, or a server visited by a member's install.
    ScopeId,
    /// The part of a server's id from which Discord works out its shard.
    ShardKey,
}

/// Discord's ids, and those of matches, hold the time since this above their lowest 22 bits.
const ID_EPOCH: Timestamp = Timestamp(1_420_070_400_000);

impl InteractionId {
    /// When the id was made, by Discord's clock, which need not agree with the host's.
    pub fn created_at(self) -> Timestamp {
        Timestamp(ID_EPOCH.0 + (self.0 >> 22))
    }
}

impl MessageId {
    pub fn created_at(self) -> Timestamp {
        InteractionId(self.0).created_at()
    }
}

impl UserId {
    /// What Discord draws as the person's name. It pings only if the message allows that.
    pub fn mention(self) -> String {
        format!("<@{self}>")
    }
}

impl ChannelId {
    pub fn mention(self) -> String {
        format!("<#{self}>")
    }
}

impl RoleId {
    pub fn mention(self) -> String {
        format!("<@&{self}>")
    }

    pub fn created_at(self) -> Timestamp {
        InteractionId(self.0).created_at()
    }
}

impl MatchId {
    pub fn created_at(self) -> Timestamp {
        InteractionId(self.0).created_at()
    }

    /// The part of the id that is not its time.
    pub fn salt(self) -> u64 {
        self.0.cast_unsigned() % (1 << 22)
    }

    /// Ids rise with time. `salt` tells apart those that two processes make in one millisecond.
    pub fn at(now: Timestamp, salt: u32) -> Self {
        Self((now.0 - ID_EPOCH.0).max(0) << 22 | i64::from(salt >> 11))
    }
}

impl ScopeId {
    pub fn server(guild: GuildId) -> Self {
        Self(guild.0)
    }

    pub fn person(user: UserId) -> Self {
        Self(-user.0)
    }

    pub fn dm(channel: ChannelId) -> Self {
        Self(-channel.0)
    }

    pub fn visited(guild: GuildId) -> Self {
        Self(-guild.0)
    }

    /// Where `user`'s own bests and streak are kept when they play here.
    pub fn for_scores_of(self, user: UserId) -> Self {
        if self.is_server() { self } else { Self::person(user) }
    }

    pub fn guild(self) -> GuildId {
        GuildId(self.0)
    }

    /// Whether `channel` is a DM in which there is only one person and the bot.
    pub fn is_bots_dm(self, channel: ChannelId, is_group: bool) -> bool {
        self == Self::dm(channel) && !is_group
    }

    pub fn is_server(self) -> bool {
        self.0 > 0
    }
}

/// Where results are recorded.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Tables {
    /// In each player's own scope, where nobody is ranked or rated.
    Personal,
    /// On the leaderboards of a server or a group DM.
    Shared(ScopeId),
}

impl Tables {
    /// The tables that people see in `scope`.
    pub fn of(scope: ScopeId, is_group: bool) -> Self {
        if scope.is_server() || is_group { Self::Shared(scope) } else { Self::Personal }
    }

    pub fn scope_of(self, user: UserId) -> ScopeId {
        match self {
            Self::Personal => ScopeId::person(user),
            Self::Shared(scope) => scope,
        }
    }

    pub fn is_shared(self) -> bool {
        self != Self::Personal
    }
}

/// Where a message is. Message ids rise with time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Place {
    pub channel: ChannelId,
    pub message: MessageId,
}

impl Place {
    pub fn link(self, scope: ScopeId) -> String {
        let is_dm = scope == ScopeId::dm(self.channel);
        let server = if is_dm { "@me".into() } else { scope.0.unsigned_abs().to_string() };
        format!("https://discord.com/channels/{server}/{}/{}", self.channel, self.message)
    }
}

/// One of the `count` parts into which Discord splits a bot's servers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shard {
    pub index: u32,
    pub count: u32,
}

/// The shards that one process runs: `first..=last` of `count`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shards {
    pub first: u32,
    pub last: u32,
    pub count: u32,
}

impl Shards {
    pub fn all(count: u32) -> Self {
        let count = count.max(1);
        Self { first: 0, last: count - 1, count }
    }

    pub fn iter(self) -> impl Iterator<Item = Shard> {
        (self.first..=self.last).map(move |index| Shard { index, count: self.count })
    }
}

impl Shard {
    pub fn serves(self, key: ShardKey) -> bool {
        key.0.checked_rem_euclid(self.count.into()) == Some(self.index.into())
    }
}

impl GuildId {
    pub fn shard_key(self) -> ShardKey {
        ShardKey(self.0 >> 22)
    }
}
