//! Private messages that do not follow their match: questions, voice messages and stills.

use hashlink::LruCache;
use parking_lot::Mutex;
use tokio::time::Instant;

use crate::engine::{Attachment, Recording, Refusal};
use crate::ids::{MatchId, UserId};
use crate::limiter::Limiter;
use crate::referee::Caller;
use crate::runtime::{EditToken, Message, Responder, Result, Runtime};
use crate::text::text;
use crate::time::MINUTE;

const UPLOADS_A_MINUTE: usize = 20;
const REMEMBERED_MAX: usize = 2048;

pub struct StaticScreens {
    /// Private messages with files cost far more than a press.
    uploads: Limiter<UserId>,
    /// Each player's newest still of a match, so that the next can replace it.
    newest: Mutex<LruCache<(MatchId, UserId), EditToken>>,
}

impl Default for StaticScreens {
    fn default() -> Self {
        Self {
            uploads: Limiter::new(UPLOADS_A_MINUTE, MINUTE),
            newest: Mutex::new(LruCache::new(REMEMBERED_MAX)),
        }
    }
}

impl Runtime {
    /// Posts a still, and deletes the caller's last one of that match.
    pub(super) async fn post_still(
        &self,
        responder: &dyn Responder,
        caller: &Caller,
        id: MatchId,
        still: Message,
    ) -> Result<()> {
        self.admit_upload(caller, &still)?;
        let posted = responder.post(still.private_if(true)).await?;
        let older = posted
            .token
            .and_then(|token| self.static_screens.newest.lock().insert((id, caller.user), token));
        if let Some(token) = older.filter(|token| token.expires > Instant::now()) {
            // It may have been dismissed already, and if it stays it still works.
            let _ = self.chat.dismiss(token).await;
        }
        Ok(())
    }

    /// Shows `still` in place of the pressed message if that is private, and otherwise below it.
    pub(in crate::runtime) async fn show_privately(
        &self,
        responder: &dyn Responder,
        caller: &Caller,
        still: Message,
    ) -> Result<()> {
        let Some(pressed) = responder.pressed().filter(|pressed| pressed.is_private) else {
            return responder.send(still.private_if(true)).await;
        };
        let still = Message { attached: pressed.attached, ..still };
        self.admit_upload(caller, &still)?;
        responder.update(still).await.map(drop)
    }

    pub(in crate::runtime) async fn speak(
        &self,
        responder: &dyn Responder,
        caller: &Caller,
        voice: Attachment<Recording>,
    ) -> Result<()> {
        self.count_upload(caller)?;
        responder.speak(voice).await
    }

    fn admit_upload(&self, caller: &Caller, message: &Message) -> Result<()> {
        if message.needs_upload() { self.count_upload(caller) } else { Ok(()) }
    }

    fn count_upload(&self, caller: &Caller) -> Result<()> {
        if self.static_screens.uploads.admit(caller.user, self.now()) {
            return Ok(());
        }
        Err(Refusal::Rule(text!(too_many_files, times = UPLOADS_A_MINUTE)).into())
    }
}
