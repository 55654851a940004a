//! Pings those who have pressed a 🔔. Each ping is a message of its own, so that its mentions
//! outlast the lobby's redraws, and it carries the 🔕 that stops the next one.

use crate::engine::{Screen, Tone};
use crate::ids::{ChannelId, MessageId, Place, UserId};
use crate::runtime::{Message, Result, Runtime};
use crate::scores::bulletins::stop_reminder_button;
use crate::store::{Match, QueuedTask, Schedule, Topic};
use crate::text::{Text, text};
use crate::time::{Day, Timestamp};

impl Runtime {
    /// Posts a message that has been due `since` then, and notes whom it has pinged for `topic`.
    pub(super) async fn ping(
        &self,
        topic: Topic,
        queued: &QueuedTask,
        since: Timestamp,
        channel: ChannelId,
        message: Message,
        nonce: String,
    ) -> Result<Option<MessageId>> {
        let users = message.pings.clone();
        let (posted, _) = self.post_once(queued, since, channel, message, nonce).await?;
        if posted.is_some() {
            self.store.note_pinged(topic, &users).await?;
        }
        Ok(posted)
    }

    /// Follows the posting of `lobby`. It does nothing for a match that no schedule started.
    pub(super) async fn remind_of(&self, lobby: &Match, queued: &QueuedTask) -> Result<()> {
        let (Some(schedule), Some(place)) =
            (self.store.schedule_of(lobby.id).await?, lobby.place())
        else {
            return Ok(());
        };
        let users = self.store.reminded_of(schedule.topic(), schedule.scope).await?;
        if users.is_empty() || schedule.reminder.is_some() || lobby.status().is_over() {
            return Ok(());
        }
        let line = text!(reminder_lobby, link = place.link(lobby.scope));
        let (since, nonce) = (lobby.id.created_at(), format!("r{:x}", lobby.id.0));
        let message = self.reminder(&schedule, line, users).await?;
        if let Some(posted) =
            self.ping(schedule.topic(), queued, since, place.channel, message, nonce).await?
        {
            self.store.note_reminder(schedule.id, posted).await?;
        }
        Ok(())
    }

    /// Tells those who were to be pinged that the event of `day`, due at `start`, has been skipped.
    pub(super) async fn tell_of_skip(
        &self,
        schedule: &Schedule,
        (day, start): (Day, Timestamp),
        queued: &QueuedTask,
    ) -> Result<()> {
        let users = self.store.reminded_of(schedule.topic(), schedule.scope).await?;
        if users.is_empty() {
            return Ok(());
        }
        let line = text!(reminder_skipped, when = Text::date_and_time(start));
        let message = self.reminder(schedule, line, users).await?;
        let nonce = format!("k{:x}-{:x}", schedule.id.0, day.0);
        self.post_once(queued, start, schedule.channel, message, nonce).await.map(drop)
    }

    /// A lobby that nobody came to is deleted, so the ping that links to it has to say what happened.
    pub(super) async fn withdraw_reminder(&self, schedule: &Schedule) -> Result<()> {
        let Some(message) = schedule.reminder else { return Ok(()) };
        let users = self.store.pinged_for(schedule.topic()).await?;
        let redrawn = self.reminder(schedule, text!(reminder_unattended), users).await?;
        self.edit_post(Place { channel: schedule.channel, message }, redrawn).await.map(drop)
    }

    async fn reminder(
        &self,
        schedule: &Schedule,
        line: Text,
        pings: Vec<UserId>,
    ) -> Result<Message> {
        let screen = Screen::new(text!(reminder_title, event = (schedule.event.name)()))
            .tone(Tone::Yellow)
            .line(line)
            .row([stop_reminder_button(schedule.id)]);
        let language = self.store.setup(schedule.scope).await?.settings.language;
        Ok(Message {
            pings,
            ..Message::screen(screen, language.unwrap_or(schedule.language), None)
        })
    }
}
