//! The newest interactions that changed a match, so that a replayed one has no second effect.

use std::fmt;
use std::time::Duration;

use crate::ids::InteractionId;

const KEPT_MIN: usize = 12;
/// With a crowd on one message, many presses can overtake one that is still live. So an id is
/// dropped only when it is also too old for its player to be waiting.
const KEPT_FOR: Duration = Duration::from_secs(5);

/// Newest first.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Recent(Vec<InteractionId>);

impl Recent {
    /// Whether `id` is kept, or would have been dropped by now.
    pub fn covers(&self, id: InteractionId) -> bool {
        self.0.contains(&id) || self.has_outgrown(id)
    }

    pub fn add(&mut self, id: InteractionId) {
        self.0.insert(self.0.partition_point(|&kept| kept > id), id);
        while self.0.last().is_some_and(|&oldest| self.has_outgrown(oldest)) {
            self.0.pop();
        }
    }

    fn has_outgrown(&self, id: InteractionId) -> bool {
        self.0.get(KEPT_MIN - 1).is_some_and(|&kept| id < kept)
            && self.0[0].created_at().since(id.created_at()) > KEPT_FOR
    }

    pub(in crate::store) fn parse(text: &str) -> Self {
        Self(text.split(' ').filter_map(|id| id.parse().ok().map(InteractionId)).collect())
    }
}

impl fmt::Display for Recent {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|id| write!(f, "{id} "))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_press_that_fifty_have_overtaken_is_live_and_every_applied_one_is_a_replay() {
        let at = |millis: i64| InteractionId(millis << 22);
        let mut recent = Recent::default();
        (1..=50).for_each(|millis| recent.add(at(millis)));
        assert!(!recent.covers(at(0)));
        (10..30).for_each(|seconds| recent.add(at(seconds * 1000)));
        assert!((1..=50).chain([10_000, 29_000]).all(|millis| recent.covers(at(millis))));
        assert_eq!(recent.0.len(), KEPT_MIN);
    }
}
