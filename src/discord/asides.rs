//! A match's private screens, such as a review, which go on changing after they are posted.

use std::sync::Arc;
use std::time::Duration;

use serde_json::Value;
use tokio::time::{Instant, sleep, timeout_at};

use super::easel::Easel;
use super::message::Outgoing;
use super::responder::{Drawn, Responder};
use super::{Bot, Result, permissions};
use crate::games::Screen;
use crate::ids::InteractionId;

/// Between edits of an unfinished private screen.
const FOLLOW_PACE: Duration = Duration::from_millis(700);

/// Posts `screen` privately or, if it `replaces` the pressed message, draws it there.
pub async fn show(
    responder: &Responder,
    easel: Arc<Easel>,
    screen: Screen,
    subject: Value,
    replaces: bool,
) -> Result<()> {
    let (bot, interaction) = (&responder.bot, &responder.interaction);
    if !screen.sounds.is_empty() {
        permissions::require_uploads(interaction)?;
    }
    let drawn = match interaction.message.as_ref().filter(|_| replaces) {
        Some(pressed) => {
            let mut followers = easel.followers.lock().await;
            followers.remove(&pressed.place().message);
            responder
                .update(&Outgoing::screen(&screen, Some(easel.id), &pressed.attachments))
                .await?
        }
        None => {
            responder.post(&Outgoing::screen(&screen, Some(easel.id), &[]).private_if(true)).await?
        }
    };
    if screen.unfinished {
        easel.followers.lock().await.insert(drawn.message.place().message, interaction.id());
        let following = Following { by: interaction.id(), subject, screen, drawn };
        bot.background.follow(following.run(Arc::clone(bot), easel));
    }
    Ok(())
}

/// A private screen that is kept up to date until it is finished, or pressed again.
struct Following {
    by: InteractionId,
    subject: Value,
    screen: Screen,
    drawn: Drawn,
}

impl Following {
    async fn run(mut self, bot: Arc<Bot>, easel: Arc<Easel>) {
        let Drawn { message, brush } = &self.drawn;
        let mut changes = easel.changes();
        changes.mark_changed();
        while self.screen.unfinished
            && Instant::now() < brush.expires
            && timeout_at(brush.expires, changes.changed()).await.is_ok()
        {
            sleep(FOLLOW_PACE).await;
            let latest = changes.borrow_and_update().clone();
            let screen = latest.and_then(|game| game.play.aside(&self.subject, &game.scene));
            let Some(screen) = screen.filter(|screen| *screen != self.screen) else { continue };
            let followers = easel.followers.lock().await;
            if followers.get(&message.place().message) != Some(&self.by) {
                return;
            }
            if let Err(fault) = brush
                .edit(&bot.rest, &Outgoing::screen(&screen, Some(easel.id), &message.attachments))
                .await
            {
                return tracing::debug!(
                    match_id = easel.id.0,
                    "a private screen is no longer updated: {fault}"
                );
            }
            self.screen = screen;
        }
    }
}
