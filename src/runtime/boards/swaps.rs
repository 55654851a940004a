//! A button does what it showed when the finger came down. When a timer or another player puts a
//! different button in its place, a finger that was already on its way must not set off the new one.

use std::time::Duration;

use hashlink::LruCache;
use parking_lot::Mutex;

use crate::engine::pictures::fingerprint;
use crate::engine::{Button, Press, REACTION_TIME, Screen};
use crate::ids::{MessageId, UserId};
use crate::time::Timestamp;

/// Far more boards than are in play at once. One that is forgotten takes every press.
const REMEMBERED_MAX: usize = 4096;

/// A press can be made this long before the host hears that the edit has landed.
const LAG_MAX: Duration = Duration::from_secs(3);

pub struct Swaps(Mutex<LruCache<MessageId, Layout>>);

#[derive(Default)]
struct Layout {
    /// Row by row. None for a button that cannot be pressed, at which no finger aims.
    keys: Vec<Vec<Option<Key>>>,
    swaps: Vec<Swap>,
}

/// A button is the same while either of these is.
#[derive(Clone, Copy)]
struct Key {
    face: u32,
    request: u32,
}

struct Swap {
    /// The new button's.
    request: String,
    /// Whose press the draw answers. Their next one is for [`crate::runtime::Taps`] to judge.
    by: Option<UserId>,
    at: Timestamp,
    has_landed: bool,
}

impl Key {
    fn of(button: &Button) -> Option<Self> {
        let (face, request) =
            (fingerprint((button.emoji, &button.label)), fingerprint(&button.request));
        (!button.disabled).then_some(Self { face, request })
    }
}

impl Default for Swaps {
    fn default() -> Self {
        Self(Mutex::new(LruCache::new(REMEMBERED_MAX)))
    }
}

impl Swaps {
    /// Call this before an edit is sent, since a press can arrive ahead of Discord's reply to it.
    pub fn note_drawing(
        &self,
        message: MessageId,
        screen: &Screen,
        by: Option<UserId>,
        now: Timestamp,
    ) {
        let keys =
            Vec::from_iter(screen.rows.iter().map(|row| Vec::from_iter(row.iter().map(Key::of))));
        let mut layouts = self.0.lock();
        let Layout { keys: old_keys, mut swaps } = layouts.remove(&message).unwrap_or_default();
        swaps.retain(|swap| now.since(swap.at) <= REACTION_TIME);
        for ((buttons, row), old_row) in screen.rows.iter().zip(&keys).zip(old_keys) {
            for ((button, key), old) in buttons.iter().zip(row).zip(old_row) {
                if key
                    .zip(old)
                    .is_some_and(|(key, old)| key.face != old.face && key.request != old.request)
                {
                    swaps.push(Swap {
                        request: button.request.clone(),
                        by,
                        at: now,
                        has_landed: false,
                    });
                }
            }
        }
        layouts.insert(message, Layout { keys, swaps });
    }

    pub fn note_drawn(&self, message: MessageId, now: Timestamp) {
        let mut layouts = self.0.lock();
        let swaps = layouts.peek_mut(&message).into_iter().flat_map(|layout| &mut layout.swaps);
        for swap in swaps.filter(|swap| !swap.has_landed) {
            (swap.at, swap.has_landed) = (now, true);
        }
    }

    /// For a simulated player who has taken their time, though none has passed.
    #[cfg(test)]
    pub fn forget_swaps(&self, message: MessageId) {
        self.0.lock().peek_mut(&message).into_iter().for_each(|layout| layout.swaps.clear());
    }

    /// Whether `press` came too soon after its button had taken another's place. `times` are the host's and
    /// Discord's for it. Both must say so, or a clock that is wrong would cost deliberate presses.
    pub fn is_misled(
        &self,
        message: MessageId,
        user: UserId,
        press: &Press,
        times: [Timestamp; 2],
    ) -> bool {
        let layouts = self.0.lock();
        layouts.peek(&message).into_iter().flat_map(|layout| &layout.swaps).any(|swap| {
            swap.by != Some(user)
                && times.iter().all(|at| (swap.at - LAG_MAX..=swap.at + REACTION_TIME).contains(at))
                && serde_json::from_str::<Press>(&swap.request).is_ok_and(|new| new == *press)
        })
    }
}
