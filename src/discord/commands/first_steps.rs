//! ☀️, which starts the daily post, and its answer: another channel, the time zone and a weekly dare, each
//! chosen with buttons.

use crate::calendar::{Recurrence, cities_at_hour};
use crate::discord::interactions::permissions;
use crate::discord::invocation::{Invocation, refusal};
use crate::discord::messages::menu::{FirstStep, Menu};
use crate::discord::roles::Server;
use crate::engine::{Button, Game, Screen, Tone};
use crate::games::dare::Dare;
use crate::ids::ChannelId;
use crate::referee::Caller;
use crate::runtime::{Error, NewSchedule, Result};
use crate::store::SettingChange;
use crate::text::{Text, text};

/// Friday at 18:00. The dare is open for a day, so it reaches into the weekend.
const WEEKLY_DARE: Recurrence = Recurrence { weekday: Some(4), minutes: 18 * 60 };

const CHANNELS_A_PAGE: usize = 8;
const CHANNEL_NAME_LENGTH_MAX: usize = 16;
const CITIES_MAX: usize = 12;

fn button(step: FirstStep) -> Button {
    Button::new(&Menu::FirstStep(step))
}

pub async fn post_dailies_here(invocation: &Invocation) -> Result<Screen> {
    invocation.require_manager()?;
    permissions::require_own_posts(&invocation.responder.interaction)?;
    take(invocation, FirstStep::Channel(invocation.caller.channel)).await
}

pub async fn take(invocation: &Invocation, step: FirstStep) -> Result<Screen> {
    invocation.require_manager()?;
    invocation.require_bot()?;
    let Invocation { bot, caller, .. } = invocation;
    match step {
        FirstStep::Front => {}
        FirstStep::Channels(page) => {
            return channels(invocation, page, text!(first_steps_which_channel)).await;
        }
        FirstStep::Channel(channel) => {
            bot.runtime
                .change_settings(caller, vec![SettingChange::Channel(Some(channel))])
                .await?;
            match bot.runtime.post_daily_now(caller.scope, channel).await {
                Err(Error::Chat(error)) if error.is_final() => {
                    let why = text!(first_steps_channel_refused, channel = channel.mention());
                    return channels(invocation, 0, why).await;
                }
                posted => posted?,
            }
        }
        FirstStep::Hours => {
            let hours = (0..24).map(|hour| button(FirstStep::Cities(hour)).label(hour));
            let buttons = hours.chain([button(FirstStep::Front).emoji("⬅️")]);
            let screen = Screen::new(text!(first_steps_zone)).line(text!(first_steps_which_hour));
            return Ok(screen.grid(5, buttons));
        }
        FirstStep::Cities(hour) => {
            let cities = cities_at_hour(hour, bot.runtime.now()).into_iter().take(CITIES_MAX);
            let buttons =
                cities.map(|zone| button(FirstStep::Zone(zone.clone())).label(zone.city()));
            let screen = Screen::new(text!(first_steps_zone)).line(text!(first_steps_which_city));
            return Ok(screen.grid(3, buttons).row([button(FirstStep::Hours).emoji("⬅️")]));
        }
        FirstStep::Zone(zone) => {
            drop(bot.runtime.change_settings(caller, vec![SettingChange::Zone(zone)]).await?)
        }
        FirstStep::WeeklyDare => add_weekly_dare(invocation).await?,
    }
    front(invocation).await
}

async fn front(invocation: &Invocation) -> Result<Screen> {
    let (store, scope) = (invocation.store(), invocation.caller.scope);
    let (settings, now) = (store.setup(scope).await?.settings, invocation.bot.runtime.now());
    let dare =
        store.schedules(scope).await?.into_iter().find(|schedule| schedule.event.key == Dare::KIND);
    let post = settings.channel.map_or(text!(setup_no_channel), |channel| {
        text!(
            first_steps_post,
            channel = channel.mention(),
            hour = format!("{:02}:00", settings.hour)
        )
    });
    let zone = &settings.calendar.zone;
    let zone_line = text!(setup_zone, zone = format!("`{zone}`"), time = zone.clock(now));
    let dare_line = dare.as_ref().map_or(text!(first_steps_no_dare), super::schedule::describe);
    let lines = [("☀️", post), ("🌍", zone_line), ("⚔️", dare_line)];
    let add_dare = button(FirstStep::WeeklyDare).emoji("⚔️").label(text!(first_steps_dare));
    Ok(Screen::new(text!(first_steps_title))
        .tone(Tone::Green)
        .lines(lines.map(|(mark, line)| Text::joined([mark.into(), line], " ")))
        .row([button(FirstStep::Channels(0)).emoji("☀️").label(text!(first_steps_channel))])
        .row([button(FirstStep::Hours).emoji("🌍").label(text!(first_steps_zone))])
        .row(dare.is_none().then_some(add_dare))
        .row([Button::new(&Menu::Setup).emoji("⚙️").label(text!(first_steps_all_settings))]))
}

async fn channels(invocation: &Invocation, page: usize, question: Text) -> Result<Screen> {
    let server = Server::fetch(&invocation.bot.chat.rest, invocation.caller.scope.guild()).await?;
    let channels = server.public_text_channels();
    let last_page = channels.len().saturating_sub(1) / CHANNELS_A_PAGE;
    let page = page.min(last_page);
    let choice = |&(id, name): &(ChannelId, &str)| {
        button(FirstStep::Channel(id))
            .label(String::from_iter("#".chars().chain(name.chars().take(CHANNEL_NAME_LENGTH_MAX))))
    };
    let choices = channels.iter().skip(page * CHANNELS_A_PAGE).take(CHANNELS_A_PAGE).map(choice);
    let back =
        button(page.checked_sub(1).map_or(FirstStep::Front, FirstStep::Channels)).emoji("⬅️");
    let next = (page < last_page).then(|| button(FirstStep::Channels(page + 1)).emoji("➡️"));
    let screen = Screen::new(text!(first_steps_channel)).line(question);
    Ok(screen.rows_of(choices.collect()).row([back].into_iter().chain(next)))
}

/// The dare goes where the daily post does.
async fn add_weekly_dare(invocation: &Invocation) -> Result<()> {
    let Invocation { bot, responder, caller } = invocation;
    let channel = invocation.store().setup(caller.scope).await?.settings.channel;
    let channel = channel.ok_or_else(|| refusal(text!(setup_no_channel)))?;
    let is_here = channel == caller.channel;
    let there = Caller {
        channel,
        parent_channel: caller.parent_channel.filter(|_| is_here),
        ..caller.clone()
    };
    // Discord says what the bot may do only for the channel of the press.
    let may_attach = is_here && permissions::require_uploads(&responder.interaction).is_ok();
    let new = NewSchedule { event: &Dare::SCHEDULABLE[0], recurrence: WEEKLY_DARE, may_attach };
    let schedule = bot.runtime.add_schedule(&there, new).await?;
    bot.runtime.post_card_unprompted(&schedule).await
}
