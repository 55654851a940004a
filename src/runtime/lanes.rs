//! One queue for each key, such as a match, so that its work is done in the order in which it arrived.

use std::collections::{HashMap, VecDeque};
use std::hash::Hash;
use std::sync::Arc;

use parking_lot::Mutex;
use tokio::sync::Notify;

/// Room for a crowd of fifty who all press twice.
const WAITING_MAX: usize = 128;

/// A lane exists only while something is in it.
#[derive(Clone)]
pub struct Lanes<K>(Arc<Mutex<HashMap<K, Lane>>>);

type Lane = VecDeque<Arc<Notify>>;

impl<K> Default for Lanes<K> {
    fn default() -> Self {
        Self(Arc::default())
    }
}

/// A place in a lane. Dropping it lets the next one through.
pub struct Ticket<K: Eq + Hash> {
    lanes: Lanes<K>,
    id: K,
    call: Arc<Notify>,
}

impl<K: Copy + Eq + Hash> Lanes<K> {
    /// How many are in a lane.
    pub fn length(&self, id: K) -> usize {
        self.0.lock().get(&id).map_or(0, Lane::len)
    }

    /// Takes the last place, if there is room. It does not wait, so the order of calls is the order of turns.
    pub fn join(&self, id: K) -> Option<Ticket<K>> {
        let mut lanes = self.0.lock();
        let lane = lanes.entry(id).or_default();
        if lane.len() >= WAITING_MAX {
            return None;
        }
        let call = Arc::new(Notify::new());
        if lane.is_empty() {
            call.notify_one();
        }
        lane.push_back(Arc::clone(&call));
        Some(Ticket { lanes: self.clone(), id, call })
    }
}

impl<K: Eq + Hash> Ticket<K> {
    /// Waits for this ticket's turn, which lasts until it is dropped.
    pub async fn turn(self) -> Self {
        self.call.notified().await;
        self
    }
}

impl<K: Eq + Hash> Drop for Ticket<K> {
    fn drop(&mut self) {
        let mut lanes = self.lanes.0.lock();
        let Some(lane) = lanes.get_mut(&self.id) else { return };
        lane.retain(|call| !Arc::ptr_eq(call, &self.call));
        match lane.front() {
            Some(next) => next.notify_one(),
            None => drop(lanes.remove(&self.id)),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test]
    async fn turns_follow_the_order_of_joining_however_tasks_are_scheduled() {
        let (lanes, order) = (Lanes::default(), Arc::new(Mutex::new(Vec::new())));
        let mut tickets: Vec<_> =
            (0..WAITING_MAX).map(|number| (number, lanes.join(1).unwrap())).collect();
        assert!(lanes.join(1).is_none());
        lanes.join(2).unwrap().turn().await;
        drop(tickets.remove(5));
        let tasks = tickets.into_iter().rev().map(|(number, ticket)| {
            let order = Arc::clone(&order);
            tokio::spawn(async move {
                let _turn = ticket.turn().await;
                order.lock().push(number);
            })
        });
        futures_util::future::try_join_all(tasks).await.unwrap();
        assert_eq!(
            *order.lock(),
            (0..WAITING_MAX).filter(|&number| number != 5).collect::<Vec<_>>()
        );
        assert!(lanes.0.lock().is_empty());
    }
}
