//! 📌: posts a public board afresh. There is one live copy, where all its players can see it.

use std::sync::Arc;

use crate::engine::Refusal;
use crate::house_rules::Act;
use crate::ids::Place;
use crate::referee::{Caller, Input, Permit, Ruling};
use crate::runtime::{
    ChatError, ChatResult, EditToken, Error, Message, Responder, Result, Runtime,
};
use crate::store::Match;
use crate::text::{Language, text};

/// The old copies that are kept linking to the newest.
const OLD_COPIES_MAX: usize = 4;

impl Runtime {
    pub async fn repost(
        self: &Arc<Self>,
        responder: &dyn Responder,
        caller: &Caller,
        found: Ruling,
    ) -> Result<()> {
        let permit = match found.stored.board {
            Some(_) => Some(self.referee.permit(caller, Act::Post(None), self.now()).await?),
            None => None,
        };
        if !found.changed && !self.referee.admit_copy(caller, found.stored.id, self.now())? {
            return responder.acknowledge().await;
        }
        let synced = self.apply_for_boards(found.stored.id, Input::Resume).await?;
        let stored = synced.latest();
        let Some(channel) = stored.board.as_ref().map(|board| board.channel) else {
            return self.open_private(responder, caller, &synced, None).await;
        };
        permit.into_iter().for_each(Permit::keep);
        let board = synced.board(None);
        let (old_place, old_token) = {
            let mut state = board.state.lock().await;
            state.catch_up(&stored);
            (state.place, state.token())
        };

        // The other players may not be able to see the caller's channel.
        let mut stays = stored.users.len() > 1 && channel != caller.channel;
        let unposted = || Refusal::Rule(text!(board_stays_unposted, channel = channel.mention()));
        if stays && !stored.has_bot {
            return Err(unposted().into());
        }
        if stays {
            let nonce = format!("{:x}", caller.interaction.0);
            match self
                .post(&synced, None, async |message| {
                    Ok(self.chat.post(channel, message, nonce).await?)
                })
                .await
            {
                Err(Error::Chat(ChatError::Gone(_))) => stays = false,
                Err(Error::Chat(error)) if error.is_final() => {
                    return Err(unposted().into());
                }
                posted => posted?,
            }
        }
        if !stays {
            self.post(&synced, None, |message| responder.post(message)).await?;
        }

        let Some(place) = board.state.lock().await.place else { return Ok(()) };
        if stays {
            let told = text!(board_stays, link = place.link(stored.scope));
            responder.send(Message::line(told, caller.language).private_if(true)).await?;
        }
        let old_copies = {
            let mut copies = synced.old_copies.lock();
            copies.splice(..0, old_place.map(|place| (place, old_token)));
            copies.truncate(OLD_COPIES_MAX);
            copies.clone()
        };
        for (old, token) in old_copies {
            if let Err(error) =
                self.retire(old, token, stored.has_bot, link_to_board(&stored, place)).await
            {
                tracing::debug!(
                    match_id = stored.id.0,
                    "an old copy does not link to the board: {error}"
                );
            }
        }
        Ok(())
    }

    async fn retire(
        &self,
        place: Place,
        token: Option<EditToken>,
        has_bot: bool,
        link: Message,
    ) -> ChatResult<()> {
        if token.is_some() && self.chat.editor(place, token).await?.edit(link.clone()).await.is_ok()
        {
            return Ok(());
        }
        if !has_bot {
            return Err(ChatError::Forbidden("the bot is no member there".into()));
        }
        self.chat.editor(place, None).await?.edit(link).await.map(drop)
    }
}

/// What an old copy of a board becomes.
pub(super) fn link_to_board(stored: &Match, place: Place) -> Message {
    let language = stored.board.as_ref().map_or(Language::ENGLISH, |board| board.language);
    Message::line(text!(board_moved, link = place.link(stored.scope)), language)
}
