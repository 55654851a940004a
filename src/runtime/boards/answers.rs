//! Draws a board as the answer to a command or a press, which costs one HTTP call.

use std::sync::Arc;
use std::time::Duration;

use tokio::time::timeout;

use super::draws::is_main;
use super::sync::{BoardState, Synced, Viewer};
use crate::engine::{Effort, Page, Refusal};
use crate::ids::{MatchId, Place, UserId};
use crate::referee::{Caller, Input, Ruling};
use crate::runtime::{Error, Message, Responder, Result, Runtime};
use crate::store::Match;

/// A reply that takes less than this is drawn together with the move that it answers.
const REPLY_WAIT: Duration = Duration::from_millis(250);

impl Runtime {
    /// Redraws the message that was pressed: the public board, or the presser's own at `page`.
    pub(in crate::runtime) async fn redraw_pressed(
        self: &Arc<Self>,
        responder: &dyn Responder,
        caller: &Caller,
        synced: &Arc<Synced>,
        Ruling { stored, changed, .. }: &Ruling,
        page: Option<Page>,
    ) -> Result<()> {
        let pressed = responder.pressed().ok_or(Refusal::UnknownButton)?;
        let viewer = pressed.is_private.then_some(caller.user);

        let board = synced.board(viewer);
        let mut state = board.state.lock().await;
        if viewer.is_none() {
            state.catch_up(stored);
            if let Some(newer) = state.place.filter(|place| place.message > pressed.place.message) {
                drop(state);
                return self.point_to(responder, stored, newer).await;
            }
        } else {
            self.load_viewer_preferences(caller, stored, &mut state).await?;
        }
        state.move_to(Some(pressed.place));
        // In a crowd, the draw that this one waited for has often shown its change too.
        let is_shown = *changed
            && state.page == page
            && state.shows.is_some_and(|shows| shows.version >= stored.version);
        let latest = after_quick_reply(synced).await;
        if is_shown || (is_main(&latest, viewer) && page.is_none() && latest.successor.is_some()) {
            drop(state);
            return responder.acknowledge().await;
        }
        state.page = page;
        // The press describes the message as it was before any draws that have happened since.
        state.attached.get_or_insert(pressed.attached);
        let frame = state.frame(self, latest, viewer).await?;
        self.swaps.note_drawing(
            pressed.place.message,
            &frame.screen,
            Some(caller.user),
            self.now(),
        );
        match responder.update(state.message(&frame)).await {
            Ok(drawn) => state.on_drawn(&frame, drawn),
            Err(error) => {
                state.on_failure();
                self.boards.remember(synced);
                return Err(error);
            }
        }
        self.note_shown(synced, viewer, &state, &frame);
        drop(state);
        self.after_answer(synced, viewer, pressed.place, &frame.stored).await;
        Ok(())
    }

    /// Turns an old copy of the board, which has been pressed, into a link to the live one.
    pub(in crate::runtime) async fn point_to(
        &self,
        responder: &dyn Responder,
        stored: &Match,
        place: Place,
    ) -> Result<()> {
        responder.update(super::reposts::link_to_board(stored, place)).await.map(drop)
    }

    /// Posts the board of a match that has just been stored, and voids the match if that is refused.
    pub async fn post_new(
        self: &Arc<Self>,
        responder: &dyn Responder,
        caller: &Caller,
        id: MatchId,
        ping: Option<UserId>,
    ) -> Result<Arc<Match>> {
        let synced = self.apply_for_boards(id, Input::Look).await?;
        let stored = synced.latest();
        if stored.board.is_none() {
            return self.open_private(responder, caller, &synced, None).await.map(|()| stored);
        }
        let send = async |message| {
            responder.post(Message { pings: Vec::from_iter(ping), ..message }).await
        };
        let posted = self.post(&synced, None, send).await;
        // After any other fault the board may be there after all. Its first press would find it.
        if matches!(&posted, Err(Error::Refused(_)))
            || matches!(&posted, Err(Error::Chat(error)) if error.is_final())
        {
            self.apply(id, Input::Abandon).await?;
        }
        posted.map(|()| stored)
    }

    /// Opens the caller's private board of a match in their own scope, which then counts where they are.
    pub async fn enter(
        self: &Arc<Self>,
        responder: &dyn Responder,
        caller: &Caller,
        id: MatchId,
    ) -> Result<()> {
        let synced = self.apply_for_boards(id, Input::Enter(caller.clone())).await?;
        self.open_private(responder, caller, &synced, None).await
    }

    pub(in crate::runtime) async fn open_private(
        self: &Arc<Self>,
        responder: &dyn Responder,
        caller: &Caller,
        synced: &Arc<Synced>,
        page: Option<Page>,
    ) -> Result<()> {
        // Only the newest copy follows the match, so an older one that waits for a job would wait for ever.
        let waiting_copy = {
            let (board, stored) = (synced.board(Some(caller.user)), synced.latest());
            let mut state = board.state.lock().await;
            let is_behind = state.shows.is_none_or(|shows| shows.version < stored.version);
            let is_waiting = state.page.is_some() && (is_behind || stored.play.job().is_some());
            if is_waiting { state.token() } else { None }
        };
        let send = async |message: Message| responder.post(message.private_if(true)).await;
        self.post(synced, Some((caller, page)), send).await?;
        if let Some(token) = waiting_copy {
            // The player may have dismissed it already, and if it stays a press brings it up to date.
            let _ = self.chat.dismiss(token).await;
        }
        Ok(())
    }

    /// Draws a board in a new message, which from then on is the board: a private one at a page,
    /// or else the public one.
    pub(in crate::runtime) async fn post<F: Future<Output = Result<crate::runtime::Drawn>>>(
        self: &Arc<Self>,
        synced: &Arc<Synced>,
        private: Option<(&Caller, Option<Page>)>,
        send: impl FnOnce(Message) -> F,
    ) -> Result<()> {
        let viewer = private.map(|(caller, _)| caller.user);
        let board = synced.board(viewer);
        let mut state = board.state.lock().await;
        let latest = after_quick_reply(synced).await;
        match private {
            Some((caller, page)) => {
                self.load_viewer_preferences(caller, &latest, &mut state).await?;
                state.page = page;
            }
            None => state.catch_up(&latest),
        }
        let (frame, page) = (state.frame(self, latest, viewer).await?, state.page);
        let drawn = send(Message { attached: Vec::new(), ..state.message(&frame) }).await?;
        let place = drawn.place;
        self.swaps.note_drawing(place.message, &frame.screen, None, self.now());
        state.move_to(Some(place));
        state.page = page;
        state.on_drawn(&frame, drawn);
        self.note_shown(synced, viewer, &state, &frame);
        drop(state);
        if viewer.is_none() {
            self.store.set_place(synced.id, place).await?;
        }
        self.after_answer(synced, viewer, place, &frame.stored).await;
        Ok(())
    }

    /// Sets a private board to its viewer's preferences. A player's shapes come with the match.
    async fn load_viewer_preferences(
        &self,
        caller: &Caller,
        stored: &Match,
        state: &mut BoardState,
    ) -> Result<()> {
        state.language = caller.language;
        state.shapes =
            stored.seat_of(caller.user).is_none() && self.store.shapes(caller.user).await?;
        Ok(())
    }

    /// The player has their answer, so a failure here is no reason to apologise.
    async fn after_answer(
        self: &Arc<Self>,
        synced: &Arc<Synced>,
        viewer: Viewer,
        place: Place,
        stored: &Match,
    ) {
        let board = synced.board(viewer);
        if stored.status().is_over() && board.state.lock().await.lacks_pictures {
            self.redraw(synced, board);
        }
        if let Err(error) = Box::pin(self.after_draw(synced, viewer, Some(place), stored)).await {
            tracing::warn!(match_id = stored.id.0, "what follows a draw was put off: {error}");
        }
    }
}

async fn after_quick_reply(synced: &Synced) -> Arc<Match> {
    let is_settled =
        |stored: &Match| stored.play.job().is_none_or(|job| job.effort == Effort::Background);
    let _ = timeout(REPLY_WAIT, synced.until(is_settled)).await;
    synced.latest()
}
