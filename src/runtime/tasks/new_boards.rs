//! Posts the board of a match that no interaction started, or whose board was deleted. A child's goes
//! in a thread on its parent's board, or failing that in the parent's channel.

use std::sync::Arc;
use std::time::Duration;

use hashlink::LruCache;
use parking_lot::Mutex;

use crate::engine::News;
use crate::ids::{ChannelId, MatchId};
use crate::referee::Input;
use crate::runtime::boards::sync::Synced;
use crate::runtime::lanes::Lanes;
use crate::runtime::{ChatError, Error, Message, Result, Runtime};
use crate::store::{Match, QueuedTask};
use crate::time::Timestamp;

const REMEMBERED_MAX: usize = 1024;
/// After a refusal, none of a parent's boards is tried for this long. Discord bans a host that is
/// refused too often.
const PAUSE_AFTER_REFUSAL: Duration = Duration::from_secs(4);

pub struct Children {
    /// A parent's boards go out in order, so only the first has to find out where they go.
    turns: Lanes<MatchId>,
    destinations: Mutex<LruCache<MatchId, Destination>>,
}

/// What has been learnt of where a parent's boards go.
#[derive(Clone, Copy)]
enum Destination {
    Channel(ChannelId),
    RefusedAt(Timestamp),
}

impl Default for Children {
    fn default() -> Self {
        Self { turns: Lanes::default(), destinations: Mutex::new(LruCache::new(REMEMBERED_MAX)) }
    }
}

impl Runtime {
    pub(super) async fn post_board(
        self: &Arc<Self>,
        id: MatchId,
        queued: &QueuedTask,
    ) -> Result<()> {
        let synced = self.apply_for_boards(id, Input::Look).await?;
        let new = synced.latest();
        let is_posted = match (new.parent, &new.board) {
            _ if !new.awaits_posting() => true,
            (Some(parent), _) => self.post_near(parent.id, &synced).await?,
            (None, Some(board)) => new.has_bot && self.post_in(board.channel, &synced).await?,
            (None, None) => false,
        };
        if !is_posted {
            return self.apply(id, Input::Abandon).await.map(drop);
        }
        let stored = self.apply(id, Input::Look).await?.stored;
        let Some(place) = stored.place() else { return Ok(()) };
        // If the note of this draw is lost, a redraw starts the clock.
        self.store.postpone_redraw(id, stored.version, self.now()).await?;
        self.tell_parent(&stored, News::Posted(place.link(stored.scope))).await?;
        self.remind_of(&stored, queued).await
    }

    pub(super) async fn tell_parent(self: &Arc<Self>, child: &Match, news: News) -> Result<()> {
        let Some(parent) = child.parent else { return Ok(()) };
        self.apply(parent.id, Input::Child(parent.key, news)).await.map(drop)
    }

    /// Returns false if the parent is over. If the bot may post neither in the thread nor in the
    /// channel, the parent is told, and the board is tried again later.
    async fn post_near(self: &Arc<Self>, parent: MatchId, child: &Arc<Synced>) -> Result<bool> {
        let _turn = self.children.turns.join(parent).ok_or(Error::Busy)?.turn().await;
        let parent = self.apply(parent, Input::Look).await?.stored;
        if parent.status().is_over() {
            return Ok(false);
        }
        let Some(board) = &parent.board else { return Ok(false) };
        let known = self.children.destinations.lock().get(&parent.id).copied();
        let is_refused = matches!(known, Some(Destination::RefusedAt(at))
            if (at..at + PAUSE_AFTER_REFUSAL).contains(&self.now()));
        if !is_refused {
            let first = match (known, board.place()) {
                (Some(Destination::Channel(channel)), _) => channel,
                (_, None) => board.channel,
                (_, Some(place)) => {
                    let name = board.language.word(&(parent.play.listing().name)());
                    match self.chat.open_thread(place, name).await {
                        Err(error) if error.is_final() => board.channel,
                        opened => opened?,
                    }
                }
            };
            let fallback = (first != board.channel).then_some(board.channel);
            for channel in [first].into_iter().chain(fallback) {
                self.children.destinations.lock().insert(parent.id, Destination::Channel(channel));
                if self.post_in(channel, child).await? {
                    return Ok(true);
                }
            }
            self.children.destinations.lock().insert(parent.id, Destination::RefusedAt(self.now()));
        }
        self.tell_parent(&child.latest(), News::Unpostable).await?;
        Err(ChatError::Limited(PAUSE_AFTER_REFUSAL).into())
    }

    /// Posts the board, and pings its players. Returns false if the bot may not post there.
    async fn post_in(self: &Arc<Self>, channel: ChannelId, synced: &Arc<Synced>) -> Result<bool> {
        let new = synced.latest();
        // A press has found the board that an earlier try had posted.
        if !new.awaits_posting() {
            return Ok(true);
        }
        let pings = Vec::from_iter(new.seated().map(|(_, user)| user));
        // Only a board whose clock forfeits is ever replaced. It then has a new clock, and so a new nonce.
        let copy = if new.status().forfeits() { new.clock_version } else { 0 };
        let nonce = format!("b{:x}-{copy:x}", new.id.0);
        let send = async |message| {
            Ok(self.chat.post(channel, Message { pings, ..message }, nonce).await?)
        };
        match self.post(synced, None, send).await {
            Err(Error::Chat(error)) if error.is_final() => Ok(false),
            posted => posted.map(|()| true),
        }
    }
}
