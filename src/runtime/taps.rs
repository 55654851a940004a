//! Tells a double tap from two presses. The second often lands on the redrawn message, so only its
//! timing and its place among the buttons give it away.

use std::time::Duration;

use hashlink::LruCache;
use parking_lot::Mutex;

use crate::engine::Tap;
use crate::ids::{InteractionId, MessageId, UserId};
use crate::time::Timestamp;

const QUICK: Duration = Duration::from_millis(400);
/// Far more than are pressed in that time.
const MESSAGES_MAX: usize = 4096;

/// A button's row and column.
pub type ButtonPosition = (usize, usize);

/// Whose press, when by Discord's clock, and where.
type LastPress = (UserId, Timestamp, Option<ButtonPosition>);

/// The last press on each message.
pub struct Taps(Mutex<LruCache<MessageId, LastPress>>);

impl Default for Taps {
    fn default() -> Self {
        Self(Mutex::new(LruCache::new(MESSAGES_MAX)))
    }
}

impl Taps {
    /// Call this for every press, in the order in which they arrive.
    pub fn classify(
        &self,
        message: MessageId,
        user: UserId,
        press: InteractionId,
        position: Option<ButtonPosition>,
    ) -> Tap {
        let at = press.created_at();
        match self.0.lock().insert(message, (user, at, position)) {
            Some((last_user, last_at, last_position))
                if last_user == user && at.since(last_at).max(last_at.since(at)) <= QUICK =>
            {
                let is_same_button = position.is_some() && position == last_position;
                if is_same_button { Tap::Double } else { Tap::Quick }
            }
            _ => Tap::Single,
        }
    }

    /// Something other than a press, such as a form, has come between two of them.
    pub fn interrupt(&self, message: MessageId) {
        self.0.lock().remove(&message);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_tap_is_double_only_for_one_player_on_one_message_within_400_ms() {
        let taps = Taps::default();
        for (message, user, millis, column, expected) in [
            (1, 1, 0, 0, Tap::Single),
            (1, 1, 400, 0, Tap::Double),
            (1, 1, 500, 1, Tap::Quick),
            (1, 1, 901, 1, Tap::Single),
            (2, 1, 902, 1, Tap::Single),
            (1, 2, 903, 1, Tap::Single),
            (1, 1, 904, 1, Tap::Single),
        ] {
            let press = InteractionId(millis << 22);
            let tap = taps.classify(MessageId(message), UserId(user), press, Some((0, column)));
            assert_eq!(tap, expected, "at {millis} ms");
        }
    }
}
