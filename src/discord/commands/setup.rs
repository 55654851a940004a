//! `/setup`: a server's daily post, its time zone, its champion and where games may be played.

use serde_json::{Value, json};
use serenity::all as model;

use super::{roles, zones};
use crate::calendar::Zone;
use crate::discord::interactions::permissions;
use crate::discord::invocation::{Invocation, OfflineContext};
use crate::discord::messages::menu::{Menu, Setting};
use crate::engine::{Button, Screen};
use crate::ids::{ChannelId, RoleId};
use crate::runtime::Result;
use crate::store::{Obstacle, ServerSettings, SettingChange, Setup};
use crate::text::{Language, Text, text};
use crate::time::Timestamp;

/// Discord's limit on a message's rows of buttons.
const ROWS_MAX: usize = 5;

#[allow(clippy::too_many_arguments, reason = "poise makes an option of each")]
#[poise::command(
    slash_command,
    ephemeral,
    install_context = "Guild",
    default_member_permissions = "MANAGE_GUILD"
)]
pub async fn setup(
    ctx: OfflineContext<'_>,
    #[channel_types("Text", "News")] channel: Option<model::ChannelId>,
    #[max_length = 64] timezone: Option<String>,
    #[min = 0]
    #[max = 23]
    hour: Option<u8>,
    language: Option<String>,
    champion: Option<model::RoleId>,
    tidy: Option<bool>,
    #[channel_types("Text", "News")] only_in: Option<model::ChannelId>,
) -> Result<()> {
    let invocation = ctx.data();
    invocation.require_manager()?;
    invocation.require_bot()?;
    let (mut refusals, mut zone_buttons) = (Vec::new(), Vec::new());
    let zone = timezone.and_then(|typed| match zones::find(&typed, invocation.bot.runtime.now()) {
        Ok(zone) => Some(zone),
        Err(question) => {
            refusals.push(text!(setup_zone_refused, reason = question.reason));
            zone_buttons = question.buttons;
            None
        }
    });
    let mut role = champion.map(|role| RoleId(role.into()));
    if let Some(id) = role
        && let Some(reason) = roles::review(invocation, id, true)
            .await
            .map_or(Some(text!(role_unchecked)), |review| review.objection)
    {
        refusals.push(text!(setup_champion_refused, reason));
        role = None;
    }
    let changes = [
        channel.map(|channel| SettingChange::Channel(Some(ChannelId(channel.into())))),
        zone.map(SettingChange::Zone),
        hour.map(SettingChange::Hour),
        language.map(|locale| SettingChange::Language(Some(Language::of(&locale)))),
        role.map(|role| SettingChange::Role(Some(role))),
        tidy.map(SettingChange::Tidy),
        only_in.map(|channel| SettingChange::OnlyIn(Some(ChannelId(channel.into())))),
    ];
    let mut screen = change(invocation, changes.into_iter().flatten().collect()).await?;
    screen.lines.splice(..0, refusals.into_iter().flat_map(|refusal| [refusal, Text::BLANK]));
    screen.rows.splice(..0, zone_buttons.into_iter().map(|button| vec![button]));
    // The last row stays, since nothing else leads to the switches.
    while screen.rows.len() > ROWS_MAX {
        screen.rows.remove(screen.rows.len() - 2);
    }
    invocation.show(screen).await
}

/// Adds what poise cannot declare for us. It would send an autocomplete's answer itself, and would
/// number the languages, whose order changes when one is added.
pub fn complete_definition(mut command: Value) -> Value {
    if command["name"] != "setup" {
        return command;
    }
    for option in command["options"].as_array_mut().into_iter().flatten() {
        if option["name"] == "timezone" {
            option["autocomplete"] = true.into();
        } else if option["name"] == "language" {
            option["choices"] = Language::all().map(|each| json!({ "name": each.word(&text!(language_name)), "value": each.locale() })).collect();
        }
    }
    command
}

/// Answers 👑.
pub async fn make_champion_role(invocation: &Invocation) -> Result<Screen> {
    invocation.require_manager()?;
    invocation.require_bot()?;
    // The button may be on an old answer, and must not undo a choice that has been made since.
    if invocation.store().setup(invocation.caller.scope).await?.settings.role.is_some() {
        return change(invocation, Vec::new()).await;
    }
    change(invocation, vec![SettingChange::Role(Some(roles::own_role(invocation).await?))]).await
}

pub async fn show(invocation: &Invocation) -> Result<Screen> {
    invocation.require_manager()?;
    change(invocation, Vec::new()).await
}

pub async fn set_zone(invocation: &Invocation, zone: Zone) -> Result<Screen> {
    invocation.require_manager()?;
    change(invocation, vec![SettingChange::Zone(zone)]).await
}

pub async fn unset(invocation: &Invocation, setting: Setting) -> Result<Screen> {
    invocation.require_manager()?;
    let default = ServerSettings::default();
    let to_default = match setting {
        Setting::Channel => SettingChange::Channel(default.channel),
        Setting::Timezone => SettingChange::Zone(default.calendar.zone),
        Setting::Hour => SettingChange::Hour(default.hour),
        Setting::Language => SettingChange::Language(default.language),
        Setting::Champion => SettingChange::Role(default.role),
        Setting::Tidy => SettingChange::Tidy(default.is_tidy),
        Setting::OnlyIn => SettingChange::OnlyIn(default.house_rules.only_in),
    };
    change(invocation, vec![to_default]).await
}

/// Saves `changes`, and returns the screen of all the settings.
async fn change(invocation: &Invocation, changes: Vec<SettingChange>) -> Result<Screen> {
    let runtime = &invocation.bot.runtime;
    let setup = runtime.change_settings(&invocation.caller, changes).await?;
    let warnings = warnings(invocation, &setup).await?;
    let (last, before) = tokio::try_join!(
        runtime.activity(&invocation.caller, 0),
        runtime.activity(&invocation.caller, 1)
    )?;
    let activity = text!(
        setup_activity,
        players = last.players,
        games = last.games,
        players_before = before.players,
        games_before = before.games
    );
    Ok(view(&setup.settings, activity, runtime.now()).lines(
        warnings.into_iter().flat_map(|warning| [Text::BLANK, text!(setup_warning, warning)]),
    ))
}

async fn warnings(invocation: &Invocation, setup: &Setup) -> Result<Vec<Text>> {
    let (interaction, mut warnings) = (&invocation.responder.interaction, Vec::new());
    if let Some(channel) = setup.settings.channel {
        let is_known = interaction.app_permissions_in(channel).is_some();
        warnings.extend(
            match (permissions::missing_for_posts(interaction, channel), setup.channel_obstacle) {
                (Some(permissions), _) => Some(text!(setup_channel_lacks, permissions)),
                (None, Some(Obstacle::Gone)) => Some(text!(setup_channel_gone)),
                (None, Some(_)) if !is_known => Some(text!(setup_channel_refused)),
                _ => None,
            },
        );
    }
    if let Some(channel) = setup.settings.house_rules.only_in
        && interaction.app_permissions_in(channel).is_none()
        && invocation.bot.chat.is_deleted(channel).await
    {
        warnings.push(text!(setup_only_in_gone));
    }
    if let Some(role) = setup.settings.role {
        let noted = match setup.role_obstacle {
            Some(Obstacle::Left) => Some(text!(setup_champion_left)),
            Some(Obstacle::Forbidden) => Some(text!(setup_role_refused)),
            Some(Obstacle::Gone | Obstacle::Moderates) | None => None,
        };
        // The settings must show even if Discord cannot be asked about the role.
        let review = roles::review(invocation, role, false).await.unwrap_or_default();
        warnings.extend(review.objection.or(noted).into_iter().chain(review.caution));
    }
    Ok(warnings)
}

fn view(settings: &ServerSettings, activity: Text, now: Timestamp) -> Screen {
    let ServerSettings { channel, calendar, hour, language, role, is_tidy, house_rules } = settings;
    let only_in = house_rules.only_in.map(|id| text!(setup_only_in, channel = id.mention()));
    let off = house_rules.off.iter().map(|switch| switch.name());
    let off = (!house_rules.off.is_empty())
        .then(|| text!(setup_switched_off, features = Text::joined(off, ", ")));
    let switches = Button::new(&Menu::Switches).emoji("🎛️").label(text!(switches_title));
    let (hour_shown, has_hour) = (format!("{hour:02}:00"), *hour != ServerSettings::default().hour);
    let tomorrows = Text::date_and_time(calendar.at(calendar.today(now).next(), *hour));
    let next_post = channel.map(|_| text!(setup_next_post, when = tomorrows));
    let channel = channel.map(|id| text!(setup_channel, channel = id.mention()));
    let zone = format!("`{}`", calendar.zone);
    let language =
        language.map(|each| text!(setup_language, language = each.word(&text!(language_name))));
    let make_role = Button::new(&Menu::MakeChampionRole).emoji("👑").label(text!(setup_make_role));
    let make_role = role.is_none().then_some(make_role);
    let role = role.map(|id| text!(setup_champion, role = id.mention()));
    let tidiness = if *is_tidy { text!(setup_tidy) } else { text!(setup_not_tidy) };
    // In the order of the command's options: each one's line, its mark, and whether it is set.
    let rows = [
        (Setting::Channel, "☀️", channel.is_some(), channel.unwrap_or(text!(setup_no_channel))),
        (
            Setting::Timezone,
            "🌍",
            calendar.zone != Zone::default(),
            text!(setup_zone, zone, time = calendar.zone.clock(now)),
        ),
        (Setting::Hour, "⏰", has_hour, text!(setup_hour, hour = hour_shown)),
        (Setting::Language, "💬", language.is_some(), language.unwrap_or(text!(setup_no_language))),
        (Setting::Champion, "👑", role.is_some(), role.unwrap_or(text!(setup_no_champion))),
        (Setting::Tidy, "🧹", *is_tidy, tidiness),
    ];
    // While it is not set, the screen of switches tells of it. This one has to fit a phone.
    let rows = Vec::from_iter(
        rows.into_iter().chain(only_in.map(|line| (Setting::OnlyIn, "🚪", true, line))),
    );
    let set = rows.iter().filter(|(_, _, is_set, _)| *is_set);
    let unset = |setting| Button::new(&Menu::Unset(setting)).label(text!(setup_unset));
    let buttons: Vec<Button> = set.map(|&(setting, mark, ..)| unset(setting).emoji(mark)).collect();
    let screen = Screen::new(text!(setup_title))
        .lines(rows.into_iter().map(|(_, mark, _, line)| Text::joined([mark.into(), line], " ")))
        .lines(off)
        .lines(next_post)
        .line(activity);
    screen.line(text!(setup_how)).grid(3, buttons).row([switches].into_iter().chain(make_role))
}
