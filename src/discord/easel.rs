//! What the tasks that draw one match share, and what is remembered between its draws.

use std::collections::HashMap;
use std::sync::atomic::AtomicBool;
use std::sync::{Arc, Weak};

use hashlink::LruCache;
use parking_lot::Mutex;
use tokio::sync::watch;

use super::message::Attachment;
use super::responder::Brush;
use crate::ids::{InteractionId, MatchId, MessageId};
use crate::store::{Match, Place};

/// A match that is forgotten is still drawn, with the bot's own token.
const MEMORIES_MAX: usize = 4096;
/// A note that is dropped costs one needless redraw.
const UNNOTED_MAX: usize = 16_384;

type Held = Arc<Mutex<HashMap<MatchId, Weak<Easel>>>>;

pub struct Easels {
    held: Held,
    memories: Mutex<LruCache<MatchId, Memory>>,
    /// Looks that were drawn, and that the store has yet to hear of.
    unnoted: Mutex<HashMap<MatchId, i64>>,
}

/// Exists while any task is working on its match. Hold it before loading the match, so that an
/// older state can never be drawn over a newer one.
pub struct Easel {
    pub id: MatchId,
    held: Held,
    latest: watch::Sender<Option<Arc<Match>>>,
    /// Locked for the length of a draw.
    pub drawing: tokio::sync::Mutex<()>,
    pub noticing: tokio::sync::Mutex<()>,
    /// A notice may have been posted since the latest state was loaded.
    pub noticed: AtomicBool,
    /// For each unfinished private screen, the interaction that may go on editing it.
    pub followers: tokio::sync::Mutex<HashMap<MessageId, InteractionId>>,
}

/// What is known of a board's message.
#[derive(Clone)]
pub struct Memory {
    pub place: Place,
    /// The look that it shows, unless the last draw failed.
    pub look: Option<i64>,
    pub attachments: Vec<Attachment>,
    pub brush: Option<Brush>,
    pub failures: u32,
}

impl Memory {
    pub fn blank(place: Place) -> Self {
        Self { place, look: None, attachments: Vec::new(), brush: None, failures: 0 }
    }
}

impl Default for Easels {
    fn default() -> Self {
        Self {
            held: Held::default(),
            memories: Mutex::new(LruCache::new(MEMORIES_MAX)),
            unnoted: Mutex::default(),
        }
    }
}

impl Easels {
    pub fn hold(&self, id: MatchId) -> Arc<Easel> {
        let mut held = self.held.lock();
        held.get(&id).and_then(Weak::upgrade).unwrap_or_else(|| {
            let easel = Arc::new(Easel {
                id,
                held: Arc::clone(&self.held),
                latest: watch::Sender::new(None),
                drawing: Default::default(),
                noticing: Default::default(),
                noticed: Default::default(),
                followers: Default::default(),
            });
            held.insert(id, Arc::downgrade(&easel));
            easel
        })
    }

    /// What is known of `place`, or of a newer copy of the board.
    pub fn recall(&self, id: MatchId, place: Option<Place>) -> Option<Memory> {
        let oldest = place.map(|place| place.message);
        self.memories.lock().get(&id).filter(|memory| Some(memory.place.message) >= oldest).cloned()
    }

    /// Returns false, and keeps nothing, if a newer copy of the board is known.
    pub fn remember(&self, id: MatchId, memory: Memory) -> bool {
        let mut memories = self.memories.lock();
        let is_newest =
            memories.peek(&id).is_none_or(|known| known.place.message <= memory.place.message);
        if is_newest {
            memories.insert(id, memory);
        }
        is_newest
    }

    pub fn note_drawn(&self, id: MatchId, look: i64) {
        let mut unnoted = self.unnoted.lock();
        if unnoted.len() < UNNOTED_MAX {
            unnoted.entry(id).and_modify(|noted| *noted = look.max(*noted)).or_insert(look);
        }
    }

    pub fn take_drawn(&self) -> Vec<(MatchId, i64)> {
        self.unnoted.lock().drain().collect()
    }
}

impl Easel {
    /// Makes `game` the state to draw, unless a newer one is here.
    pub fn offer(&self, game: &Arc<Match>) {
        self.latest.send_if_modified(|latest| {
            let is_newest = latest.as_ref().is_none_or(|latest| latest.version <= game.version);
            if is_newest {
                *latest = Some(Arc::clone(game));
            }
            is_newest
        });
    }

    pub fn latest(&self) -> super::Result<Arc<Match>> {
        self.latest
            .borrow()
            .clone()
            .ok_or_else(|| super::Error::Bug("a match was drawn before it was loaded".into()))
    }

    pub fn changes(&self) -> watch::Receiver<Option<Arc<Match>>> {
        self.latest.subscribe()
    }
}

impl Drop for Easel {
    fn drop(&mut self) {
        let mut held = self.held.lock();
        // Another task may have set up a new easel since this one's last holder let go.
        if held.get(&self.id).is_some_and(|easel| easel.strong_count() == 0) {
            held.remove(&self.id);
        }
    }
}
