//! The card that announces a scheduled event. It is redrawn whenever what it says would change.

use std::sync::Arc;

use crate::engine::pictures::fingerprint;
use crate::engine::{Screen, Tone};
use crate::ids::{MessageId, Place};
use crate::runtime::{Message, Responder, Result, Runtime};
use crate::scores::bulletins::reminder_button;
use crate::store::{Card, Schedule, Task};
use crate::text::{Language, Text, text};

impl Runtime {
    /// Posts the card of a schedule that has just been added.
    pub async fn post_card(
        self: &Arc<Self>,
        responder: &dyn Responder,
        schedule: &Schedule,
    ) -> Result<()> {
        let (message, digest) = self.card(schedule).await?;
        let message = responder.post(message).await?.place.message;
        self.adopt_card(schedule, Card { message, digest: Some(digest) }).await
    }

    /// As [`Self::post_card`], for a schedule that was added from a private message or another channel.
    pub async fn post_card_unprompted(self: &Arc<Self>, schedule: &Schedule) -> Result<()> {
        let (message, digest) = self.card(schedule).await?;
        let posted =
            self.chat.post(schedule.channel, message, format!("e{:x}", schedule.id.0)).await?;
        self.adopt_card(schedule, Card { message: posted.place.message, digest: Some(digest) })
            .await
    }

    /// The schedule's task then looks at the card, in case it is out of date already.
    async fn adopt_card(self: &Arc<Self>, schedule: &Schedule, card: Card) -> Result<()> {
        let task = Task::Schedule(schedule.id);
        self.store.note_card(schedule.id, Some(card)).await?;
        self.store.queue(task, schedule.scope, self.now()).await?;
        self.start_task(task.key());
        Ok(())
    }

    /// Takes a pressed card as the schedule's, if none is known, as with one that an older release posted.
    pub async fn learn_card(
        self: &Arc<Self>,
        schedule: &Schedule,
        message: MessageId,
    ) -> Result<()> {
        if schedule.card.is_none() {
            self.adopt_card(schedule, Card { message, digest: None }).await?;
        }
        Ok(())
    }

    pub(super) async fn redraw_card(&self, schedule: &Schedule) -> Result<()> {
        let Some(card) = schedule.card else { return Ok(()) };
        let (message, digest) = self.card(schedule).await?;
        if card.digest == Some(digest) {
            return Ok(());
        }
        let place = Place { channel: schedule.channel, message: card.message };
        let is_there = self.edit_post(place, message).await?;
        let drawn = is_there.then_some(Card { digest: Some(digest), ..card });
        Ok(self.store.note_card(schedule.id, drawn).await?)
    }

    pub(super) async fn retire_card(&self, place: Place, language: Language) -> Result<()> {
        let screen =
            Screen::new(text!(schedule_title)).tone(Tone::Grey).line(text!(schedule_card_removed));
        self.edit_post(place, Message::screen(screen, language, None)).await.map(drop)
    }

    /// The card as it should be now, and its digest.
    async fn card(&self, schedule: &Schedule) -> Result<(Message, u32)> {
        let (calendar, recurrence) =
            (self.store.calendar(schedule.scope).await?, schedule.recurrence);
        let next_start = Text::date_and_time(schedule.next_start(&calendar, self.now()));
        let (time, zone) = (recurrence.time_of_day(), format!("`{}`", calendar.zone));
        let screen = Screen::new(text!(schedule_card_title, event = (schedule.event.name)()))
            .line(match recurrence.weekday {
                Some(_) => text!(schedule_card_weekly, day = recurrence.day_name(), time, zone),
                None => text!(schedule_card_daily, time, zone),
            })
            .row([reminder_button(schedule.id)]);
        let screen = if schedule.is_resting() {
            screen.tone(Tone::Grey).line(text!(schedule_card_resting))
        } else {
            let next = text!(schedule_card_next, when = next_start);
            screen.tone(Tone::Green).line(next).line(if schedule.event.has_lobby() {
                text!(schedule_card_reminder)
            } else {
                text!(schedule_card_reminder_at_start)
            })
        };
        let digest = fingerprint(screen.body(schedule.language));
        Ok((Message::screen(screen, schedule.language, None), digest))
    }
}
