//! Turn notices: an edit notifies nobody, so a short message pings the player who is to move.

use super::sync::Synced;
use crate::engine::Seat;
use crate::ids::Place;
use crate::runtime::{ChatResult, Message, Result, Runtime};
use crate::store::{Match, Notice};
use crate::text::text;

impl Runtime {
    /// Makes the channel agree with the match: deletes a notice for an earlier turn, and posts
    /// one that is due, with a link to `board`.
    pub(super) async fn reconcile_notice(
        &self,
        synced: &Synced,
        board: Option<Place>,
    ) -> Result<()> {
        let mut known = synced.notice.lock().await;
        let stored = synced.latest();
        let posted = *known.get_or_insert(stored.board.as_ref().and_then(|board| board.notice));
        let turn = stored.play.turn();
        let wanted = match turn.notified {
            Some(seat) if stored.has_bot => Some((seat, turn.number)),
            _ => None,
        };
        if posted.map(|notice| notice.turn) == wanted.map(|(_, turn)| turn) {
            return Ok(());
        }
        if let Some(place) = posted.and_then(|notice| notice.place) {
            unless_refused(self.chat.delete(place).await)?;
        }
        let notice = match wanted {
            Some((seat, turn)) => {
                Some(Notice { turn, place: self.post_notice(&stored, board, seat, turn).await? })
            }
            None => None,
        };
        self.store.set_notice(stored.id, notice).await?;
        *known = Some(notice);
        Ok(())
    }

    async fn post_notice(
        &self,
        stored: &Match,
        board: Option<Place>,
        seat: Seat,
        turn: u32,
    ) -> Result<Option<Place>> {
        let (Some(user), Some(place), Some(board)) = (stored.user(seat), board, &stored.board)
        else {
            return Ok(None);
        };
        let (game, link) = ((stored.play.listing().name)(), place.link(stored.scope));
        let notice = text!(turn_notice, player = user.mention(), game, link);
        let message = Message { pings: vec![user], ..Message::line(notice, board.language) };
        let posted =
            self.chat.post(place.channel, message, format!("{:x}-{turn:x}", stored.id.0)).await;
        Ok(unless_refused(posted)?.map(|posted| posted.place))
    }
}

/// Where the bot may not post or the notice is gone, the game goes on without it.
fn unless_refused<T>(outcome: ChatResult<T>) -> Result<Option<T>> {
    match outcome {
        Err(error) if error.is_final() => Ok(None),
        other => Ok(Some(other?)),
    }
}
