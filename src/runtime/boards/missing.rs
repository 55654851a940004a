//! Nobody loses on time on a board that has been deleted. Discord tells the bot of no deletion, so
//! the board is edited once more before a clock forfeits, and one that has gone is posted again.

use std::sync::Arc;

use super::sync::Synced;
use crate::ids::Place;
use crate::referee::Input;
use crate::runtime::{Result, Runtime};

impl Runtime {
    /// Redraws the public board even if it seems up to date. It fails while Discord cannot say
    /// whether the board is there.
    pub(in crate::runtime) async fn check_board(
        self: &Arc<Self>,
        synced: &Arc<Synced>,
    ) -> Result<()> {
        let board = synced.board(None);
        {
            let mut state = board.state.lock().await;
            state.catch_up(&synced.latest());
            state.shows = None;
        }
        self.bring_up_to_date(synced, &board).await.map(drop)
    }

    pub(super) async fn replace_board(
        self: &Arc<Self>,
        synced: &Synced,
        lost: Place,
    ) -> Result<()> {
        // A note of an earlier draw must not bring the old place back.
        self.note_draws().await?;
        self.apply(synced.id, Input::BoardLost(lost)).await?;
        let board = synced.board(None);
        let mut state = board.state.lock().await;
        if state.place == Some(lost) {
            state.move_to(None);
        }
        Ok(())
    }
}
