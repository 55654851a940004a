//! Posting and editing the bot's own messages that are no match's board.

use std::time::Duration;

use crate::ids::{ChannelId, MessageId, Place};
use crate::runtime::{Body, ChatError, Message, Result, Runtime, Search};
use crate::store::{Obstacle, QueuedTask};
use crate::time::{MINUTE, Timestamp};

/// Discord promises to remember a nonce for "a few minutes".
const NONCE_LIFE: Duration = MINUTE.saturating_mul(2);

impl Runtime {
    /// Posts a screen that has been due `since` then. If an earlier try may have arrived, its nonce
    /// finds it, or later the channel's history. If neither can, no post is better than two.
    pub(super) async fn post_once(
        &self,
        queued: &QueuedTask,
        since: Timestamp,
        channel: ChannelId,
        message: Message,
        nonce: String,
    ) -> Result<(Option<MessageId>, Option<Obstacle>)> {
        let first_try = queued.started_at.filter(|&at| at >= since);
        match (first_try, &message.body) {
            (Some(at), Body::Screen(screen)) if self.now().since(at) > NONCE_LIFE => {
                let title = message.language.word(&screen.title);
                // A minute earlier, in case Discord's clock is behind the host's.
                match self.chat.find_post(channel, title, at - MINUTE).await? {
                    Search::Found(message) => return Ok((Some(message), None)),
                    Search::Unknown => return Ok((None, None)),
                    Search::Absent => {}
                }
            }
            (Some(_), _) => {}
            (None, _) => self.store.note_started(queued.task, Some(self.now())).await?,
        }
        match self.chat.post(channel, message, nonce).await {
            Ok(posted) => Ok((Some(posted.place.message), None)),
            Err(ChatError::Gone(_)) => Ok((None, Some(Obstacle::Gone))),
            Err(error) if error.is_final() => Ok((None, Some(Obstacle::Forbidden))),
            Err(error) => {
                if let (ChatError::Limited(_), None) = (&error, first_try) {
                    self.store.note_started(queued.task, None).await?;
                }
                Err(error.into())
            }
        }
    }

    /// Whether the channel's history shows a screen with the title of `message`, posted `since` then.
    pub(super) async fn is_posted(
        &self,
        channel: ChannelId,
        message: &Message,
        since: Timestamp,
    ) -> Result<bool> {
        let Body::Screen(screen) = &message.body else { return Ok(false) };
        let found =
            self.chat.find_post(channel, message.language.word(&screen.title), since).await?;
        Ok(matches!(found, Search::Found(_)))
    }

    /// A message that has been deleted already, or is out of the bot's reach, is no fault.
    pub(super) async fn delete_post(&self, place: Place) -> Result<()> {
        match self.chat.delete(place).await {
            Err(error) if !error.is_final() => Err(error.into()),
            _ => Ok(()),
        }
    }

    /// Returns false if the message has been deleted, or is out of the bot's reach.
    pub(super) async fn edit_post(&self, place: Place, message: Message) -> Result<bool> {
        match self.chat.editor(place, None).await?.edit(message).await {
            Ok(_) => Ok(true),
            Err(error) if error.is_final() => Ok(false),
            Err(error) => Err(error.into()),
        }
    }
}
