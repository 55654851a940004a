//! What follows from a board being seen. The store hears of draws in batches, so that a press
//! costs one write. A note that is lost costs a needless redraw, and restarts a clock.

use std::collections::BTreeMap;
use std::sync::Arc;

use parking_lot::Mutex;

use super::sync::{BoardState, Frame, Synced, Viewer};
use crate::engine::Seat;
use crate::ids::{MatchId, Place};
use crate::referee::Input;
use crate::runtime::{Result, Runtime};
use crate::store::{DrawnBoard, Match};

const UNNOTED_MAX: usize = 16_384;

#[derive(Default)]
pub struct Draws(Mutex<Unnoted>);

#[derive(Default)]
struct Unnoted {
    drawn: BTreeMap<(MatchId, Option<Seat>), DrawnBoard>,
    /// The version of each match that needs no more redrawing.
    settled: BTreeMap<MatchId, i64>,
}

impl Runtime {
    /// Notes that a board shows `frame`, which starts any clock that was waiting for that.
    pub(super) fn note_shown(
        &self,
        synced: &Arc<Synced>,
        viewer: Viewer,
        state: &BoardState,
        frame: &Frame,
    ) {
        self.boards.remember(synced);
        if let Some(place) = state.place {
            self.swaps.note_drawn(place.message, self.now());
        }
        let stored = &frame.stored;
        if viewer.is_none() {
            self.countdowns.set(stored.id, frame.screen.next_countdown_redraw(self.now()));
        }
        let seat = viewer.and_then(|user| stored.seat_of(user));
        let Some(place) = state.place.filter(|_| is_main(stored, viewer)) else { return };
        let mut unnoted = self.draws.0.lock();
        let earlier = unnoted
            .drawn
            .get(&(stored.id, seat))
            .filter(|earlier| earlier.clock_version == stored.clock_version);
        let drawn = DrawnBoard {
            id: stored.id,
            seat,
            place,
            language: state.language,
            version: stored.version,
            digest: frame.digest,
            clock_version: stored.clock_version,
            shown_at: earlier.map_or_else(|| self.now(), |earlier| earlier.shown_at),
        };
        if unnoted.drawn.len() < UNNOTED_MAX {
            unnoted.drawn.insert((stored.id, seat), drawn);
        }
    }

    /// Tells the game that it has been seen, and settles the public board.
    pub(super) async fn after_draw(
        self: &Arc<Self>,
        synced: &Arc<Synced>,
        viewer: Viewer,
        place: Option<Place>,
        stored: &Match,
    ) -> Result<()> {
        if stored.status().awaits_showing && is_main(stored, viewer) {
            self.apply(stored.id, Input::Shown { version: stored.version }).await?;
        }
        if viewer.is_none() {
            self.settle(synced, place, stored).await?;
        }
        Ok(())
    }

    /// Brings the turn notice up to date, and notes that this version needs no more redrawing.
    pub(super) async fn settle(
        &self,
        synced: &Synced,
        place: Option<Place>,
        stored: &Match,
    ) -> Result<()> {
        self.reconcile_notice(synced, place).await?;
        let mut unnoted = self.draws.0.lock();
        if stored.redraw_at.is_some() && unnoted.settled.len() < UNNOTED_MAX {
            let settled = unnoted.settled.entry(stored.id).or_default();
            *settled = stored.version.max(*settled);
        }
        Ok(())
    }

    /// Writes the notes that are waiting.
    pub async fn note_draws(&self) -> Result<()> {
        let Unnoted { drawn, settled } = std::mem::take(&mut *self.draws.0.lock());
        if drawn.is_empty() && settled.is_empty() {
            return Ok(());
        }
        let noted = self
            .store
            .note_draws(&Vec::from_iter(drawn.values().copied()), &Vec::from_iter(settled))
            .await;
        if noted.is_err() {
            // Without these, a later note could settle a match whose clock then seemed never to have been shown.
            let mut unnoted = self.draws.0.lock();
            for (key, board) in drawn {
                unnoted.drawn.entry(key).or_insert(board);
            }
        }
        Ok(noted?)
    }
}

/// Whether a board is the one on which the match is played, and so starts its clock.
pub fn is_main(stored: &Match, viewer: Viewer) -> bool {
    viewer.is_none_or(|user| stored.board.is_none() && stored.seat_of(user).is_some())
}
