//! Private messages that do not follow their match: static screens and voice messages.

use hashlink::LruCache;
use parking_lot::Mutex;
use tokio::time::Instant;

use crate::engine::{Attachment, Audience, Page, Placement, Recording, Refusal, Screen};
use crate::ids::{MatchId, UserId};
use crate::limiter::Limiter;
use crate::referee::Caller;
use crate::runtime::{EditToken, Message, Pressed, Responder, Result, Runtime};
use crate::store::Match;
use crate::text::text;
use crate::time::MINUTE;

const UPLOADS_A_MINUTE: usize = 20;
const REMEMBERED_MAX: usize = 2048;

pub struct StaticScreens {
    /// Private messages with files cost far more than a press.
    uploads: Limiter<UserId>,
    /// The last static screen that each player opened in a match, so that the next can replace it.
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
    /// A match's view with its figures, for a message that does not follow the match.
    pub(in crate::runtime) async fn static_view(
        &self,
        stored: &Match,
        audience: Audience,
        page: Option<Page>,
    ) -> Result<Screen> {
        let figures = self.referee.figures(stored, audience, self.now()).await?;
        Ok(stored.screen(audience, page, &figures, self.now()).0)
    }
    pub(in crate::runtime) async fn show_static(
        &self,
        responder: &dyn Responder,
        caller: &Caller,
        stored: &Match,
        mut screen: Screen,
        placement: Placement,
    ) -> Result<()> {
        self.withhold_what_is_off(&mut screen, stored).await?;
        let id = stored.id;
        let mut message = Message::screen(screen, caller.language, Some(id));
        if placement != Placement::NewMessage {
            let is_replaced =
                |pressed: &Pressed| pressed.is_private && placement == Placement::InPlace;
            let Some(pressed) = responder.pressed().filter(is_replaced) else {
                return responder.send(message.private_if(true)).await;
            };
            message.attached = pressed.attached;
            self.admit_upload(caller, &message)?;
            return responder.update(message).await.map(drop);
        }
        self.admit_upload(caller, &message)?;
        let Some(token) = responder.post(message.private_if(true)).await?.token else {
            return Ok(());
        };
        let older = self.static_screens.newest.lock().insert((id, caller.user), token);
        if let Some(token) = older.filter(|token| token.expires > Instant::now()) {
            // The player may have dismissed the older message already, and if it stays it still works.
            let _ = self.chat.dismiss(token).await;
        }
        Ok(())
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
