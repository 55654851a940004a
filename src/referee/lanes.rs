//! One queue for each match, so that its events are applied in the order in which they arrived.

use std::collections::{HashMap, VecDeque};
use std::sync::Arc;

use parking_lot::Mutex;
use tokio::sync::Notify;

use crate::ids::MatchId;

const WAITING_MAX: usize = 64;

/// A lane exists only while something is in it.
#[derive(Clone, Default)]
pub struct Lanes(Arc<Mutex<HashMap<MatchId, VecDeque<Arc<Notify>>>>>);

/// A place in a lane. Dropping it lets the next one through.
pub struct Ticket {
    lanes: Lanes,
    id: MatchId,
    call: Arc<Notify>,
}

impl Lanes {
    /// Takes the last place, if there is room. It does not wait, so the order of calls is the order of turns.
    pub fn join(&self, id: MatchId) -> Option<Ticket> {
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

impl Ticket {
    /// Waits for this ticket's turn, and keeps it for as long as `work` takes.
    pub async fn run<T>(self, work: impl Future<Output = T>) -> T {
        self.call.notified().await;
        work.await
    }
}

impl Drop for Ticket {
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
            (0..WAITING_MAX).map(|number| (number, lanes.join(MatchId(1)).unwrap())).collect();
        assert!(lanes.join(MatchId(1)).is_none());
        lanes.join(MatchId(2)).unwrap().run(async {}).await;
        drop(tickets.remove(5));
        let tasks = tickets.into_iter().rev().map(|(number, ticket)| {
            let order = Arc::clone(&order);
            tokio::spawn(ticket.run(async move { order.lock().push(number) }))
        });
        futures_util::future::try_join_all(tasks).await.unwrap();
        assert_eq!(
            *order.lock(),
            (0..WAITING_MAX).filter(|&number| number != 5).collect::<Vec<_>>()
        );
        assert!(lanes.0.lock().is_empty());
    }
}
