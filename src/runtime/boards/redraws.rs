//! Edits a board that has changed with no press to answer: a timeout, a late reply, a review's
//! progress, another player's move, or a draw that failed.

use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::time::Duration;

use futures_util::future::BoxFuture;

use super::draws::is_main;
use super::sync::{Board, Frame, Synced, Viewer};
use crate::ids::Place;
use crate::runtime::{ChatError, Editor, Error, Result, Runtime, back_off, catch_panic};
use crate::time::MINUTE;

/// The pause between a board's edits, which keeps them within Discord's limit of about five in two seconds.
const PACE: Duration = Duration::from_millis(500);

impl Runtime {
    /// Brings a match's boards up to date in the background, all but the one that a press is drawing.
    pub(in crate::runtime) fn redraw_all(
        self: &Arc<Self>,
        synced: &Arc<Synced>,
        except: Option<Viewer>,
    ) {
        let public = synced.latest().redraw_at.map(|_| synced.board(None));
        for board in public.into_iter().chain(synced.private_boards()) {
            if Some(board.viewer) != except {
                self.redraw(synced, board);
            }
        }
    }

    /// If there is no room for this now, a public board stays due, and the timers offer it again.
    pub(in crate::runtime) fn redraw(self: &Arc<Self>, synced: &Arc<Synced>, board: Arc<Board>) {
        let Some(room) = self.timers.room_to_redraw() else { return };
        // A task that is at it already will see the change.
        if !board.is_redrawing.swap(true, Ordering::SeqCst) {
            let work = keep_up_to_date(Arc::clone(self), Arc::clone(synced), board);
            tokio::spawn(async move {
                work.await;
                drop(room);
            });
        }
    }

    /// Returns whether the board's message was edited.
    pub(super) async fn bring_up_to_date(
        self: &Arc<Self>,
        synced: &Arc<Synced>,
        board: &Arc<Board>,
    ) -> Result<bool> {
        let mut editor: Option<(Place, bool, Box<dyn Editor>)> = None;
        loop {
            let mut state = board.state.lock().await;
            let stored = synced.latest();
            if board.viewer.is_none() {
                state.catch_up(&stored);
            }
            let frame = state.frame(self, stored, board.viewer).await?;
            let (place, token) = (state.place, state.token());
            if is_main(&frame.stored, board.viewer)
                && state.page.is_none()
                && frame.stored.successor.is_some()
            {
                return Ok(false);
            }
            if board.viewer.is_none() && frame.stored.awaits_posting() {
                return Err(ChatError::Limited(MINUTE).into());
            }
            if state.already_shows(&frame) {
                self.note_shown(synced, board.viewer, &state, &frame);
                drop((state, editor));
                return self
                    .after_draw(synced, board.viewer, place, &frame.stored)
                    .await
                    .map(|()| false);
            }
            let can_edit = token.is_some() || (board.viewer.is_none() && frame.stored.has_bot);
            let Some(place) = place.filter(|_| can_edit) else {
                drop(state);
                return self.stop_redrawing(synced, board, &frame).await.map(|()| false);
            };
            let prefers_own_token =
                || board.viewer.is_none() && frame.stored.has_bot && self.chat.are_tokens_banned();
            let token = token.filter(|_| !prefers_own_token());
            // The wait for a turn leaves the board free for presses, which may change anything.
            let Some((_, by_token, ready)) =
                editor.take().filter(|(for_place, ..)| *for_place == place)
            else {
                drop(state);
                editor = Some((place, token.is_some(), self.chat.editor(place, token).await?));
                continue;
            };
            self.swaps.note_drawing(place.message, &frame.screen, None, self.now());
            match ready.edit(state.message(&frame)).await {
                Ok(drawn) => {
                    state.on_drawn(&frame, drawn);
                    self.note_shown(synced, board.viewer, &state, &frame);
                    drop(state);
                    return self
                        .after_draw(synced, board.viewer, Some(place), &frame.stored)
                        .await
                        .map(|()| true);
                }
                Err(ChatError::Gone(_))
                    if board.viewer.is_none() && frame.stored.status().forfeits() =>
                {
                    drop(state);
                    return self.replace_board(synced, place).await.map(|()| false);
                }
                Err(ChatError::Limited(_)) if by_token && prefers_own_token() => {}
                Err(error) if error.is_final() && by_token => state.drop_token(),
                Err(error) if error.is_final() => {
                    drop(state);
                    tracing::warn!(
                        match_id = synced.id.0,
                        "a board was not redrawn, so it waits for its next press: {error}"
                    );
                    return self.stop_redrawing(synced, board, &frame).await.map(|()| false);
                }
                Err(error) => {
                    state.on_failure();
                    return Err(error.into());
                }
            }
        }
    }

    /// Gives up on a board that only a press can now draw. Its turn notice still has to come or go.
    async fn stop_redrawing(
        &self,
        synced: &Synced,
        board: &Arc<Board>,
        frame: &Frame,
    ) -> Result<()> {
        if board.viewer.is_some() {
            synced.forget(board);
            return Ok(());
        }
        self.settle(synced, frame.stored.place(), &frame.stored).await
    }

    async fn postpone(self: &Arc<Self>, synced: &Arc<Synced>, board: &Board, error: Error) {
        let id = synced.id;
        if board.viewer.is_some() {
            return tracing::debug!(match_id = id.0, "a private board was not redrawn: {error}");
        }
        let pause = if let Error::Chat(ChatError::Limited(pause)) = error {
            pause
        } else {
            self.boards.remember(synced);
            let mut state = board.state.lock().await;
            state.failures += 1;
            back_off(state.failures)
        };
        if matches!(error, Error::Chat(ChatError::Limited(_))) {
            tracing::debug!(
                match_id = id.0,
                "a board waits its turn, so the next try is in {pause:.0?}"
            );
        } else {
            tracing::warn!(
                match_id = id.0,
                "a board was not redrawn, so the next try is in {pause:?}: {error}"
            );
        }
        // If the store is what failed, the match simply stays due.
        let _ = self.store.postpone_redraw(id, synced.latest().version, self.now() + pause).await;
    }
}

/// Boxed, because a draw can apply an event that starts another.
fn keep_up_to_date(
    runtime: Arc<Runtime>,
    synced: Arc<Synced>,
    board: Arc<Board>,
) -> BoxFuture<'static, ()> {
    Box::pin(async move {
        loop {
            let version = synced.latest().version;
            match catch_panic(runtime.bring_up_to_date(&synced, &board)).await {
                Ok(true) => {
                    runtime.pause(PACE).await;
                    if board.state.lock().await.lacks_pictures {
                        continue;
                    }
                }
                Ok(false) => {}
                Err(error) => runtime.postpone(&synced, &board, error).await,
            }
            board.is_redrawing.store(false, Ordering::SeqCst);
            if synced.latest().version == version || board.is_redrawing.swap(true, Ordering::SeqCst)
            {
                return;
            }
        }
    })
}
