//! `/help`: buttons that start each game, and a page about each.

use serenity::all::Permissions;

use crate::discord::games::{ENTRIES, Topic, first_games};
use crate::discord::invocation::{Invocation, OfflineContext};
use crate::discord::messages::menu::Menu;
use crate::engine::{Button, Daily, Screen, Style};
use crate::games::GAMES;
use crate::runtime::Result;
use crate::text::{Text, text};

#[poise::command(slash_command, ephemeral)]
pub async fn help(ctx: OfflineContext<'_>) -> Result<()> {
    ctx.data().show(page(ctx.data(), 0).await?).await
}

fn game_topics() -> impl Iterator<Item = Topic> {
    ENTRIES.iter().filter_map(|game| game.topic).map(|topic| topic())
}

fn turn_to(page: usize) -> Button {
    Button::new(&Menu::Help(page))
}

/// Page 0 is the front, and each topic follows.
pub async fn page(invocation: &Invocation, number: usize) -> Result<Screen> {
    let general = [
        Topic::new(text!(help_daily_title), text!(help_daily), GAMES.dailies().map(Daily::button)),
        Topic::new(text!(help_stars_title), text!(help_stars), []),
        Topic::new(text!(help_every_game_title), text!(help_every_game), []),
        Topic::new(text!(help_data_title), text!(help_data), []),
    ];
    let topics: Vec<Topic> = game_topics().chain(general).collect();
    let Some(topic) = number.checked_sub(1).and_then(|index| topics.get(index)) else {
        return Ok(front(invocation));
    };
    let rules = invocation.store().setup(invocation.caller.scope).await?.settings.house_rules;
    let screen = Screen::new(topic.title.clone())
        .line(&topic.text)
        .row(topic.buttons_for(&invocation.caller, &rules));
    let back = turn_to(number - 1).emoji("⬅️");
    Ok(match topics.get(number) {
        Some(next) => screen.row([back, turn_to(number + 1).emoji("➡️").label(&next.title)]),
        None => screen.lines(policy(invocation)).row([back]),
    })
}

pub async fn all_games(invocation: &Invocation) -> Result<Screen> {
    let rules = invocation.store().setup(invocation.caller.scope).await?.settings.house_rules;
    let games = game_topics().flat_map(|topic| topic.buttons_for(&invocation.caller, &rules));
    let screen = Screen::new(text!(help_all_games)).line(text!(help_front));
    Ok(screen.rows_of(games.chain([turn_to(0).emoji("⬅️")]).collect()))
}

/// It has at most six buttons.
fn front(invocation: &Invocation) -> Screen {
    let has_bot = invocation.caller.has_bot;
    let is_manager =
        has_bot && invocation.responder.interaction.member_has(Permissions::MANAGE_GUILD);
    let screen = Screen::new(text!(help_title))
        .line(text!(help_front))
        .line(if invocation.caller.tables().is_shared() {
            text!(help_scores)
        } else {
            text!(help_scores_own)
        })
        .lines(is_manager.then(|| text!(help_manager)))
        .lines((has_bot && invocation.caller.is_moderator).then(|| text!(help_moderator)))
        .lines(policy(invocation));
    let more = Button::new(&Menu::AllGames).emoji("🎮").label(text!(help_all_games));
    let dailies = Button::new(&Menu::Dailies)
        .emoji("🔥")
        .label(text!(help_dailies_button))
        .style(Style::Primary);
    let pages = Button::new(&Menu::HowToPlay).emoji("📖").label(text!(help_pages));
    let daily_post = is_manager.then(|| {
        Button::new(&Menu::PostDailiesHere).emoji("☀️").label(text!(help_daily_post_button))
    });
    screen.row([dailies]).row(first_games(&invocation.caller)).row([more, pages]).row(daily_post)
}

fn policy(invocation: &Invocation) -> Option<Text> {
    Some(text!(help_policy, link = invocation.bot.privacy_url.as_ref()?.to_string()))
}
