//! 🔔 and 🔕: asking to be pinged for an event, or by the nudge.

use super::schedule::{describe, find};
use crate::discord::invocation::{Invocation, refusal};
use crate::house_rules::Switch;
use crate::ids::ScheduleId;
use crate::runtime::Result;
use crate::store::{IGNORED_MAX, REMINDERS_MAX, Reminder, Topic};
use crate::text::{Text, text};

pub async fn toggle_for_event(invocation: &Invocation, id: ScheduleId) -> Result<()> {
    let schedule = find(invocation, id).await?;
    let pressed = invocation.responder.interaction.message.as_ref();
    if let Some(card) = pressed.filter(|message| message.command() == Some("schedule")) {
        invocation.bot.runtime.learn_card(&schedule, card.place().message).await?;
    }
    let answer =
        match invocation.store().toggle_reminder(schedule.topic(), invocation.caller.user).await? {
            Reminder::On if schedule.is_resting() => text!(reminder_on_while_resting),
            Reminder::On if schedule.event.has_lobby() => text!(reminder_on, times = IGNORED_MAX),
            Reminder::On => text!(reminder_on_at_start, times = IGNORED_MAX),
            Reminder::Off => text!(reminder_off),
            Reminder::Full => text!(reminder_full, people = REMINDERS_MAX),
        };
    invocation.responder.say(Text::joined([answer, describe(&schedule)], "\n")).await
}

pub async fn stop_for_event(invocation: &Invocation, id: ScheduleId) -> Result<()> {
    let schedule = find(invocation, id).await?;
    invocation.store().stop_reminder(schedule.topic(), invocation.caller.user).await?;
    invocation.responder.say(Text::joined([text!(reminder_off), describe(&schedule)], "\n")).await
}

pub async fn toggle_nudge(invocation: &Invocation) -> Result<()> {
    let (store, caller) = (invocation.store(), &invocation.caller);
    let settings = store.setup(caller.scope).await?.settings;
    if settings.channel.is_none() || !settings.house_rules.is_on(Switch::Nudges) {
        return Err(refusal(text!(rules_switched_off, feature = Switch::Nudges.name())));
    }
    let answer = match store.toggle_reminder(Topic::Day(caller.scope), caller.user).await? {
        Reminder::On => text!(nudge_on, times = IGNORED_MAX),
        Reminder::Off => text!(nudge_off),
        Reminder::Full => text!(nudge_full, people = REMINDERS_MAX),
    };
    invocation.responder.say(answer).await
}

pub async fn stop_nudge(invocation: &Invocation) -> Result<()> {
    invocation
        .store()
        .stop_reminder(Topic::Day(invocation.caller.scope), invocation.caller.user)
        .await?;
    invocation.responder.say(text!(nudge_off)).await
}
