//! `/schedule`.

use super::lists::numbered;
use crate::calendar::{Recurrence, Zone, time_of_day};
use crate::discord::interactions::permissions;
use crate::discord::invocation::choices::{Listed, Pick};
use crate::discord::invocation::{Invocation, OfflineContext, confirmation, refusal};
use crate::discord::messages::menu::Menu;
use crate::engine::{Button, Refusal, Schedulable, Screen};
use crate::games::GAMES;
use crate::ids::ScheduleId;
use crate::runtime::{NewSchedule, Result};
use crate::store::{EMPTIES_MAX, Hindrance, Schedule};
use crate::text::{Text, escaped, text};

/// A server with fewer players in a week seldom has two of them there at once.
const QUIET_BELOW: i64 = 10;

/// A day of the week, with 0 for Monday. None means every day.
#[derive(Clone, Copy)]
struct Weekday(Option<u8>);

impl Listed for Weekday {
    fn listed() -> Vec<(Text, Self)> {
        let name = |weekday| Recurrence { weekday, minutes: 0 }.day_name();
        (0..7).map(Some).chain([None]).map(|day| (name(day), Self(day))).collect()
    }
}

impl Listed for &'static Schedulable {
    fn listed() -> Vec<(Text, Self)> {
        GAMES.schedulable().map(|event| ((event.name)(), event)).collect()
    }
}

#[poise::command(
    slash_command,
    ephemeral,
    install_context = "Guild",
    default_member_permissions = "MANAGE_GUILD"
)]
pub async fn schedule(
    ctx: OfflineContext<'_>,
    event: Option<Pick<&'static Schedulable>>,
    day: Option<Pick<Weekday>>,
    #[max_length = 32] time: Option<String>,
) -> Result<()> {
    let invocation = ctx.data();
    invocation.require_manager()?;
    invocation.require_bot()?;
    let (weekday, typed) = match (&event, day, time) {
        (None, None, None) => return invocation.show(list(invocation).await?).await,
        (_, Some(Pick(Weekday(weekday))), Some(typed)) => (weekday, typed),
        _ => return Err(refusal(text!(schedule_needs_day_and_time))),
    };
    let time = time_of_day::read(&typed)
        .ok_or_else(|| refusal(text!(schedule_unknown_time, typed = escaped(&typed))))?;
    let event =
        event.map(|event| event.0).or(GAMES.schedulable().next()).ok_or(Refusal::UnknownButton)?;
    let weekday = weekday.map(|weekday| (weekday + u8::from(time.is_next_day)) % 7);
    let recurrence = Recurrence { weekday, minutes: time.minutes };
    add(invocation, event, recurrence).await?;
    let calendar = invocation.store().calendar(invocation.caller.scope).await?;

    let morning = (time.may_be_twelve_hour && time.minutes < 12 * 60)
        .then(|| text!(schedule_read_as_morning, time = recurrence.time_of_day()));
    let zone = (calendar.zone == Zone::default()).then(|| text!(schedule_uses_utc));
    let advice = advice_if_quiet(invocation).await?.filter(|_| event.has_lobby());
    let notes = Vec::from_iter([morning, zone, advice].into_iter().flatten());
    if notes.is_empty() {
        return Ok(());
    }
    invocation.responder.say(Text::joined(notes, "\n")).await
}

/// Suggests a dare, which needs nobody to be there, to a quiet server that has none.
async fn advice_if_quiet(invocation: &Invocation) -> Result<Option<Text>> {
    let schedules = invocation.store().schedules(invocation.caller.scope).await?;
    let is_quiet = schedules.iter().all(|schedule| schedule.event.has_lobby())
        && invocation.bot.runtime.activity(&invocation.caller, 0).await?.players < QUIET_BELOW;
    Ok(is_quiet.then(|| text!(schedule_try_a_dare)))
}

/// Saves a schedule and posts its card.
async fn add(
    invocation: &Invocation,
    event: &'static Schedulable,
    recurrence: Recurrence,
) -> Result<()> {
    let Invocation { bot, responder, caller } = invocation;
    permissions::require_own_posts(&responder.interaction)?;
    let may_attach = permissions::require_uploads(&responder.interaction).is_ok();
    let schedule =
        bot.runtime.add_schedule(caller, NewSchedule { event, recurrence, may_attach }).await?;
    bot.runtime.post_card(&**responder, &schedule).await
}

pub fn describe(schedule: &Schedule) -> Text {
    let (day, time) = (schedule.recurrence.day_name(), schedule.recurrence.time_of_day());
    text!(
        schedule_line,
        event = (schedule.event.name)(),
        day,
        time,
        channel = schedule.channel.mention()
    )
}

pub async fn list(invocation: &Invocation) -> Result<Screen> {
    invocation.require_manager()?;
    let (store, scope) = (invocation.store(), invocation.caller.scope);
    let (mut screen, mut buttons) = (Screen::new(text!(schedule_title)), Vec::new());
    for (mut schedule, number) in store.schedules(scope).await?.into_iter().zip(1usize..) {
        invocation.bot.runtime.count_turnout(&mut schedule).await?;
        let lacking = permissions::missing_for_own_posts(&invocation.responder.interaction)
            .filter(|_| schedule.channel == invocation.caller.channel);
        screen = screen.line(numbered(number, [describe(&schedule)])).lines(
            match (lacking, schedule.hindrance) {
                (_, Some(Hindrance::AgainstRules)) => Some(text!(schedule_against_rules)),
                (Some(permissions), _) => Some(text!(schedule_lacks, permissions)),
                (None, Some(Hindrance::Unpostable)) => Some(text!(schedule_unpostable)),
                (None, Some(Hindrance::Occupied)) => Some(text!(schedule_occupied)),
                (None, Some(Hindrance::Waiting(_))) => Some(text!(schedule_waiting)),
                (None, None) => None,
            },
        );
        buttons.push(Button::new(&Menu::AskToUnschedule(schedule.id)).emoji("🗑️").label(number));
        if schedule.is_deserted() {
            screen = screen.line(text!(schedule_resting, times = EMPTIES_MAX));
            buttons.push(Button::new(&Menu::Wake(schedule.id)).emoji("⏰").label(number));
        }
    }
    let zone = format!("`{}`", store.calendar(scope).await?.zone);
    let screen = if buttons.is_empty() {
        screen.line(text!(schedule_none))
    } else {
        screen.gap().line(text!(schedule_zone, zone))
    };
    let screen = screen.line(text!(schedule_how)).lines(advice_if_quiet(invocation).await?);
    Ok(screen.grid(5, buttons))
}

/// A schedule of the caller's server.
pub async fn find(invocation: &Invocation, id: ScheduleId) -> Result<Schedule> {
    let found = invocation.store().schedule(id).await?;
    found
        .filter(|schedule| schedule.scope == invocation.caller.scope)
        .ok_or_else(|| refusal(text!(schedule_is_gone)))
}

pub async fn ask_to_remove(invocation: &Invocation, id: ScheduleId) -> Result<Screen> {
    invocation.require_manager()?;
    let event = describe(&find(invocation, id).await?);
    Ok(confirmation(
        text!(schedule_remove),
        text!(schedule_remove_question),
        &Menu::Unschedule(id),
        &Menu::Schedules,
    )
    .line(event))
}

pub async fn remove(invocation: &Invocation, id: ScheduleId) -> Result<Screen> {
    invocation.require_manager()?;
    let schedule = find(invocation, id).await?;
    invocation.store().remove_schedule(&schedule, invocation.bot.runtime.now()).await?;
    list(invocation).await
}

pub async fn wake(invocation: &Invocation, id: ScheduleId) -> Result<Screen> {
    invocation.require_manager()?;
    let mut schedule = find(invocation, id).await?;
    invocation.bot.runtime.count_turnout(&mut schedule).await?;
    if schedule.is_resting() {
        invocation.store().wake_schedule(&schedule, invocation.bot.runtime.now()).await?;
    }
    list(invocation).await
}
