//! Tells a double tap from two presses. The second tap lands on whatever the first has put under the
//! finger, which may be another button or another message, so only its timing gives it away.

use hashlink::LruCache;
use parking_lot::Mutex;

use crate::engine::{REACTION_TIME, Tap};
use crate::ids::{InteractionId, MessageId, UserId};

/// Far more players and messages than press or are pressed within [`REACTION_TIME`].
const REMEMBERED_MAX: usize = 4096;

/// The latest presses. `B` says which button one was.
pub struct Taps<B>(Mutex<Latest<B>>);

struct Latest<B> {
    /// Numbers the presses in the order of their arrival.
    count: u64,
    by_player: LruCache<UserId, LastPress<B>>,
    /// The number of the last press on each message.
    by_message: LruCache<MessageId, u64>,
}

struct LastPress<B> {
    number: u64,
    id: InteractionId,
    message: MessageId,
    button: B,
}

impl<B> Default for Taps<B> {
    fn default() -> Self {
        let (by_player, by_message) =
            (LruCache::new(REMEMBERED_MAX), LruCache::new(REMEMBERED_MAX));
        Self(Mutex::new(Latest { count: 0, by_player, by_message }))
    }
}

impl<B> Taps<B> {
    /// Call this for every press, in the order in which they arrive.
    pub fn classify(
        &self,
        message: MessageId,
        user: UserId,
        id: InteractionId,
        button: B,
    ) -> Tap<B> {
        let mut latest = self.0.lock();
        latest.count += 1;
        let number = latest.count;
        let last_here = latest.by_message.insert(message, number);
        let Some(last) = latest.by_player.insert(user, LastPress { number, id, message, button })
        else {
            return Tap::Single;
        };
        let (at, last_at) = (id.created_at(), last.id.created_at());
        let is_quick = at.distance_from(last_at) <= REACTION_TIME;
        let other_has_pressed = last_here.is_some_and(|here| here > last.number);
        if !is_quick || other_has_pressed {
            return Tap::Single;
        }
        Tap::Quick { after: (last.message == message).then_some(last.button) }
    }

    /// The player has done something else since their last press, such as filling in a form.
    pub fn interrupt(&self, user: UserId) {
        self.0.lock().by_player.remove(&user);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_press_is_quick_within_400_ms_on_any_message_unless_another_player_came_between() {
        let taps = Taps::default();
        let after = |button| Tap::Quick { after: button };
        for (message, user, millis, expected) in [
            (1, 1, 0, Tap::Single),
            (1, 1, 400, after(Some(0))),
            (1, 1, 801, Tap::Single),
            (2, 1, 802, after(None)),
            (2, 2, 803, Tap::Single),
            (2, 1, 804, Tap::Single),
            (1, 2, 805, after(None)),
            (2, 1, 806, after(Some(804))),
        ] {
            let tap = taps.classify(
                MessageId(message),
                UserId(user),
                InteractionId(millis << 22),
                millis,
            );
            assert_eq!(tap, expected, "at {millis} ms");
        }
    }
}
