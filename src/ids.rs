//! One type for each kind of id, so that they cannot be mixed up.

use std::fmt;

use serde::{Deserialize, Serialize};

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
    InteractionId,
    /// The id of the interaction that started the match, so that a replay cannot start another.
    MatchId,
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

impl GuildId {
    pub fn shard_index(self, shard_count: u32) -> u32 {
        (self.0 >> 22).rem_euclid(shard_count.into()) as u32
    }
}
