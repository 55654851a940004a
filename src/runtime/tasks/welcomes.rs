//! The one card with which the bot greets a server that it has just joined.

use std::time::Duration;

use crate::ids::{ChannelId, GuildId};
use crate::runtime::{Message, Result, Runtime};
use crate::scores::bulletins;
use crate::store::{self, QueuedTask, Task};
use crate::text::Language;
use crate::time::{DAY, MINUTE, Timestamp};

/// A server that the bot joined longer ago gets no welcome.
const LATENESS_MAX: Duration = DAY;

/// What Discord says of a server that has the bot, each time that the server becomes available.
#[derive(Clone, Copy, Debug)]
pub struct Arrival {
    pub guild: GuildId,
    pub joined_at: Timestamp,
    /// The server's system channel, unless it has turned setup tips off.
    pub channel: Option<ChannelId>,
    pub language: Language,
}

impl Arrival {
    pub fn is_recent(&self, now: Timestamp) -> bool {
        now.since(self.joined_at) < LATENESS_MAX
    }
}

impl Runtime {
    /// Queues the welcome for a recent `arrival`, unless anything is known of its server already.
    pub async fn note_arrival(&self, arrival: &Arrival) -> store::Result<()> {
        let &Arrival { guild, joined_at, channel, language } = arrival;
        let welcome = channel.map(|channel| Task::Welcome(channel, language, joined_at));
        self.store.note_arrival(guild, joined_at, welcome).await
    }

    pub(super) async fn welcome(
        &self,
        channel: ChannelId,
        language: Language,
        joined_at: Timestamp,
        queued: &QueuedTask,
    ) -> Result<()> {
        let (message, since) =
            (Message::screen(bulletins::welcome(), language, None), joined_at - MINUTE);
        // A restored database, or a new one, does not know that the server has had its welcome.
        if self.now().since(joined_at) < LATENESS_MAX
            && !self.is_posted(channel, &message, since).await?
        {
            self.post_once(queued, Timestamp(0), channel, message, format!("w{:x}", channel.0))
                .await?;
        }
        Ok(())
    }
}
