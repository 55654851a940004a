//! Limits how often each key may do something, in bounded memory.

use std::collections::VecDeque;
use std::hash::Hash;
use std::time::Duration;

use hashlink::LruCache;
use parking_lot::Mutex;

use crate::time::Timestamp;

/// Past this many keys the one idle longest is forgotten, which errs on the player's side.
const KEYS_MAX: usize = 4096;

pub struct Limiter<K> {
    uses_max: usize,
    window: Duration,
    uses: Mutex<LruCache<K, VecDeque<Timestamp>>>,
}

impl<K: Hash + Eq> Limiter<K> {
    pub fn new(uses_max: usize, window: Duration) -> Self {
        Self { uses_max, window, uses: Mutex::new(LruCache::new(KEYS_MAX)) }
    }

    /// Counts one use, unless `key` has had all of its uses in the window that ends `now`.
    pub fn admit(&self, key: K, now: Timestamp) -> bool {
        let mut all = self.uses.lock();
        let mut uses = all.remove(&key).unwrap_or_default();
        uses.retain(|&used| used <= now && now.since(used) < self.window);
        let admitted = uses.len() < self.uses_max;
        if admitted {
            uses.push_back(now);
        }
        all.insert(key, uses);
        admitted
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_key_has_its_own_sliding_window() {
        let limiter = Limiter::new(2, Duration::from_millis(100));
        let admitted = [0, 50, 99, 100, 149].map(|at| limiter.admit("ada", Timestamp(at)));
        assert_eq!(admitted, [true, true, false, true, false]);
        assert!(limiter.admit("ben", Timestamp(149)));
    }

    #[test]
    fn memory_is_bounded() {
        let limiter = Limiter::new(1, Duration::from_secs(1));
        assert!((0..KEYS_MAX * 2).all(|key| limiter.admit(key, Timestamp(0))));
        assert_eq!(limiter.uses.lock().len(), KEYS_MAX);
    }
}
