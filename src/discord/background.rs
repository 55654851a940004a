//! Work that no interaction waits for. It is bounded, and each chore runs once at a time.

use std::collections::HashSet;
use std::sync::Arc;
use std::time::Duration;

use futures_util::future::BoxFuture;
use parking_lot::Mutex;
use tokio::sync::Semaphore;

use super::{Bot, Error, Result, contained};
use crate::clock::{HOUR, Timestamp};
use crate::games::Refusal;
use crate::ids::MatchId;
use crate::store;

/// Of each kind, so that redraws held up by Discord cannot crowd out wake-ups. A chore that finds
/// no room is still due in the store, and is offered again.
const CHORES_MAX: usize = 1024;
const FOLLOWERS_MAX: usize = 256;
const PAUSE_AFTER_FAULT: Duration = Duration::from_secs(10);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Chore {
    Redraw,
    Wake(Timestamp),
}

pub struct Background {
    running: [Mutex<HashSet<(MatchId, Chore)>>; 2],
    followers: Arc<Semaphore>,
}

impl Default for Background {
    fn default() -> Self {
        Self { running: Default::default(), followers: Arc::new(Semaphore::new(FOLLOWERS_MAX)) }
    }
}

impl Background {
    fn running(&self, chore: Chore) -> &Mutex<HashSet<(MatchId, Chore)>> {
        &self.running[usize::from(chore == Chore::Redraw)]
    }

    /// A match whose chore fails is set aside for a while, so that it cannot hold up the others.
    pub fn run(
        &self,
        bot: &Arc<Bot>,
        id: MatchId,
        chore: Chore,
        work: BoxFuture<'static, Result<()>>,
    ) {
        let mut running = self.running(chore).lock();
        if running.len() >= CHORES_MAX || !running.insert((id, chore)) {
            return;
        }
        let bot = Arc::clone(bot);
        tokio::spawn(async move {
            match contained(work).await {
                Ok(()) | Err(Error::Refused(Refusal::Gone)) => {}
                Err(error) => {
                    let is_lasting =
                        matches!(error, Error::Store(store::Error::Unreadable(..)) | Error::Bug(_));
                    let pause = if is_lasting { HOUR } else { PAUSE_AFTER_FAULT };
                    tracing::error!(match_id = id.0, "a match is set aside for {pause:?}: {error}");
                    // If the store is what failed, the match simply stays due.
                    let _ = bot.store.set_aside(id, Timestamp::now(), pause).await;
                }
            }
            bot.background.running(chore).lock().remove(&(id, chore));
        });
    }

    /// Keeps a private screen up to date, if there is room. Otherwise its next press does.
    pub fn follow(&self, work: impl Future<Output = ()> + Send + 'static) {
        if let Ok(permit) = Arc::clone(&self.followers).try_acquire_owned() {
            tokio::spawn(async move {
                work.await;
                drop(permit);
            });
        }
    }
}
