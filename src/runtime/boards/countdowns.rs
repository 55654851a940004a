//! Redraws the seconds of a short clock.
//!
//! These edits are a courtesy, so nothing waits for one, and one that is not sent at once is skipped.
//! For the same reason they are kept only in memory.

use std::collections::BTreeMap;
use std::sync::Arc;

use parking_lot::Mutex;

use crate::ids::MatchId;
use crate::referee::Input;
use crate::runtime::{Result, Runtime, catch_panic};
use crate::time::Timestamp;

/// When each public board that shows seconds is next due.
#[derive(Default)]
pub struct Countdowns(Mutex<BTreeMap<MatchId, Timestamp>>);

impl Countdowns {
    pub fn set(&self, id: MatchId, due: Option<Timestamp>) {
        match due {
            Some(due) => self.0.lock().insert(id, due),
            None => self.0.lock().remove(&id),
        };
    }
}

impl Runtime {
    pub(in crate::runtime) fn start_due_countdowns(self: &Arc<Self>) {
        let now = self.now();
        for (id, _) in self.countdowns.0.lock().extract_if(.., |_, due| *due <= now) {
            let runtime = Arc::clone(self);
            tokio::spawn(async move {
                if let Err(error) = catch_panic(runtime.redraw_countdown(id)).await {
                    tracing::debug!(match_id = id.0, "a countdown was not redrawn: {error}");
                }
            });
        }
    }

    async fn redraw_countdown(self: &Arc<Self>, id: MatchId) -> Result<()> {
        let synced = self.boards.of(id);
        self.apply_in_turn(id, Input::Look).await?;
        let board = synced.board(None);
        let mut state = board.state.lock().await;
        let (place, token, now) = (state.place, state.token(), self.now());
        let frame = state.frame(self, synced.latest(), None).await?;
        let (message, shown) = (state.message(&frame), state.shows);
        let is_running = frame.screen.countdown.is_some_and(|wait| now < wait.until);
        // A board that is behind is about to be drawn anyway.
        let Some(place) = place.filter(|_| is_running && state.already_shows(&frame)) else {
            return Ok(());
        };
        self.countdowns.set(id, frame.screen.next_countdown_redraw(now));
        drop(state);
        if message.needs_upload() || (token.is_none() && !frame.stored.has_bot) {
            return Ok(());
        }
        let Some(editor) = self.chat.spare_editor(place, token).await else { return Ok(()) };
        if synced.latest().version != frame.stored.version {
            return Ok(());
        }
        let kept = message.attached.clone();
        let edited = editor.edit(message).await;

        // The board was left free for presses, so this edit may have landed on top of a newer one.
        let mut state = board.state.lock().await;
        if state.shows != shown || state.place != Some(place) {
            // Files that both edits have kept are still there, and someone may be listening to one.
            let shared = state.attached.take().filter(|attached| *attached == kept);
            state.on_failure();
            state.attached = shared.or(state.attached.take());
            drop(state);
            self.redraw(&synced, board);
        }
        Ok(edited.map(drop)?)
    }
}
