//! Posts the board of a match that another has started: in a thread on the parent's board, or
//! failing that in its channel.

use std::sync::Arc;

use hashlink::LruCache;
use parking_lot::Mutex;

use crate::engine::News;
use crate::ids::{ChannelId, MatchId};
use crate::referee::Input;
use crate::runtime::lanes::Lanes;
use crate::runtime::{Applied, Error, Message, Result, Runtime};
use crate::store::Match;

const REMEMBERED_MAX: usize = 1024;

pub struct Children {
    /// A parent's boards go out in order, so only the first has to find out where they go.
    turns: Lanes<MatchId>,
    channels: Mutex<LruCache<MatchId, ChannelId>>,
}

impl Default for Children {
    fn default() -> Self {
        Self { turns: Lanes::default(), channels: Mutex::new(LruCache::new(REMEMBERED_MAX)) }
    }
}

impl Runtime {
    pub(super) async fn post_child(self: &Arc<Self>, id: MatchId) -> Result<()> {
        let Some(parent) = self.apply(id, Input::Look).await?.stored.parent else { return Ok(()) };
        let turn = self.children.turns.join(parent.id).ok_or(Error::Busy)?.turn().await;
        let (host, child) =
            (self.apply(parent.id, Input::Look).await?.stored, self.apply(id, Input::Look).await?);
        if child.stored.awaits_posting()
            && (host.status().is_over() || !self.post_near(&host, &child).await?)
        {
            self.apply(parent.id, Input::Child(parent.key, News::Unpostable)).await?;
            return self.apply(id, Input::Abandon).await.map(drop);
        }
        drop(turn);

        let stored = self.apply(id, Input::Look).await?.stored;
        let Some(place) = stored.place() else { return Ok(()) };
        // If the note of this draw is lost, a redraw starts the clock.
        self.store.postpone_redraw(id, stored.version, self.now()).await?;
        self.apply(parent.id, Input::Child(parent.key, News::Posted(place.link(stored.scope))))
            .await
            .map(drop)
    }

    /// Returns false if the bot may post neither in the thread nor in the channel.
    async fn post_near(self: &Arc<Self>, parent: &Match, child: &Applied) -> Result<bool> {
        let Some(board) = &parent.board else { return Ok(false) };
        let remembered = self.children.channels.lock().get(&parent.id).copied();
        let first = match (remembered, board.place()) {
            (Some(channel), _) => channel,
            (None, None) => board.channel,
            (None, Some(place)) => {
                match self
                    .chat
                    .open_thread(place, board.language.word(&(parent.play.listing().name)()))
                    .await
                {
                    Err(error) if error.is_final() => board.channel,
                    opened => opened?,
                }
            }
        };
        let pings: Vec<_> = child.stored.seated().map(|(_, user)| user).collect();
        for channel in [first].into_iter().chain((first != board.channel).then_some(board.channel))
        {
            self.children.channels.lock().insert(parent.id, channel);
            let send = async |message| {
                let message = Message { pings: pings.clone(), ..message };
                Ok(self.chat.post(channel, message, format!("{:x}", child.stored.id.0)).await?)
            };
            match self.post(&child.synced, None, send).await {
                Err(Error::Chat(error)) if error.is_final() => {}
                posted => return posted.map(|()| true),
            }
        }
        Ok(false)
    }
}
