//! What a parent match has asked to have done to its children, or beside them.

use std::sync::Arc;

use crate::engine::{Audience, News};
use crate::referee::Input;
use crate::runtime::{Message, Result, Runtime};
use crate::store::{Match, Parent};

impl Runtime {
    pub(super) async fn cancel_child(self: &Arc<Self>, child: Parent) -> Result<()> {
        let parent = self.apply(child.id, Input::Look).await?.stored;
        let Some(id) = self.store.started_by(parent.scope, &child.origin()).await? else {
            return Ok(());
        };
        let stored = self.apply(id, Input::Look).await?.stored;
        if !stored.status().is_over() {
            return self.apply(id, Input::Cancel).await.map(drop);
        }
        // A child that ended while it was dormant has told nobody, and its parent is waiting to hear.
        self.tell_parent(&stored, News::Ended(stored.status().ending)).await
    }

    pub(super) async fn copy_board(self: &Arc<Self>, child: Parent) -> Result<()> {
        let parent = self.apply(child.id, Input::Look).await?.stored;
        let Some(id) = self.store.started_by(parent.scope, &child.origin()).await? else {
            return Ok(());
        };
        let place = self.store.load(id, None).await?.as_ref().and_then(Match::place);
        if let (Some(board), Some(place)) = (&parent.board, place)
            && place.channel != board.channel
        {
            let mut screen = self.static_view(&parent, Audience::Public, None).await?;
            screen.rows.clear();
            let copy = Message::screen(screen, board.language, None);
            self.chat.post(place.channel, copy, format!("c{:x}", parent.id.0)).await?;
        }
        Ok(())
    }
}
