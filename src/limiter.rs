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

/// A use that has been counted. It is given back when this is dropped, unless it is kept.
pub struct Reservation<'a, K: Hash + Eq> {
    limiter: &'a Limiter<K>,
    key: K,
    at: Option<Timestamp>,
}

impl<K: Hash + Eq> Reservation<'_, K> {
    pub fn keep(mut self) {
        self.at = None;
    }
}

impl<K: Hash + Eq> Drop for Reservation<'_, K> {
    fn drop(&mut self) {
        if let Some(uses) = self.limiter.uses.lock().peek_mut(&self.key)
            && let Some(index) = uses.iter().position(|&used| Some(used) == self.at)
        {
            uses.remove(index);
        }
    }
}

impl<K: Copy + Hash + Eq> Limiter<K> {
    pub fn new(uses_max: usize, window: Duration) -> Self {
        Self { uses_max, window, uses: Mutex::new(LruCache::new(KEYS_MAX)) }
    }

    /// Counts one use, unless `key` has had all of its uses in the window that ends `now`.
    pub fn admit(&self, key: K, now: Timestamp) -> bool {
        self.reserve(key, now).map(Reservation::keep).is_ok()
    }

    /// Counts one use for now, or returns how long `key` must wait for one.
    pub fn reserve(&self, key: K, now: Timestamp) -> Result<Reservation<'_, K>, Duration> {
        let mut all = self.uses.lock();
        let mut uses = all.remove(&key).unwrap_or_default();
        uses.retain(|&used| used <= now && now.since(used) < self.window);
        let blocking = uses.front().copied().filter(|_| uses.len() >= self.uses_max);
        uses.extend(blocking.is_none().then_some(now));
        all.insert(key, uses);
        match blocking {
            Some(oldest) => Err((oldest + self.window).since(now)),
            None => Ok(Reservation { limiter: self, key, at: Some(now) }),
        }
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
    fn a_use_that_is_not_kept_is_given_back() {
        let limiter = Limiter::new(1, Duration::from_millis(100));
        let held = limiter.reserve("ada", Timestamp(0));
        assert_eq!(limiter.reserve("ada", Timestamp(30)).err(), Some(Duration::from_millis(70)));
        drop(held);
        assert!(limiter.admit("ada", Timestamp(30)));
    }

    #[test]
    fn memory_is_bounded() {
        let limiter = Limiter::new(1, Duration::from_secs(1));
        assert!((0..KEYS_MAX * 2).all(|key| limiter.admit(key, Timestamp(0))));
        assert_eq!(limiter.uses.lock().len(), KEYS_MAX);
    }
}
