//! `/moderate`: hiding a member's name, or barring them.

use serenity::all::User;

use super::lists::{arrows, numbered};
use crate::discord::invocation::{Invocation, OfflineContext};
use crate::discord::messages::menu::Menu;
use crate::engine::{Button, Screen, Style, Tone};
use crate::ids::UserId;
use crate::runtime::Result;
use crate::store::{Measure, Sanction, Target};
use crate::text::{Name, Text, text};

const PAGE_LINES: usize = 5;

#[poise::command(
    slash_command,
    ephemeral,
    install_context = "Guild",
    default_member_permissions = "MANAGE_MESSAGES"
)]
pub async fn moderate(ctx: OfflineContext<'_>, player: Option<User>) -> Result<()> {
    let invocation = ctx.data();
    invocation.require_moderator()?;
    let screen = match player {
        Some(player) => {
            card(invocation, Target::Member(invocation.named(&player).await?.0)).await?
        }
        None => list(invocation, 0).await?,
    };
    invocation.show(screen).await
}

pub async fn decide(invocation: &Invocation, target: Target, measure: Measure) -> Result<Screen> {
    invocation.require_moderator()?;
    invocation.require_bot()?;
    invocation.bot.runtime.moderate(&invocation.caller, target, measure).await?;
    card(invocation, target).await
}

pub async fn card(invocation: &Invocation, target: Target) -> Result<Screen> {
    invocation.require_moderator()?;
    let sanction = invocation.store().sanction(invocation.caller.scope, target).await?;
    let (is_hidden, is_barred) =
        sanction.as_ref().map_or((false, false), |it| (it.is_hidden, it.is_barred));
    let button = |measure, emoji, label| {
        Button::new(&Menu::Sanction(target, measure)).emoji(emoji).label(label)
    };
    let hide = button(
        Measure::Hide(!is_hidden),
        "🙈",
        if is_hidden { text!(moderate_show) } else { text!(moderate_hide) },
    );
    let bar = button(
        Measure::Bar(!is_barred),
        "⛔",
        if is_barred { text!(moderate_unbar) } else { text!(moderate_bar) },
    );
    // Nobody can be barred again by a digest that has gone.
    let buttons = [
        hide.disabled_if(is_barred),
        bar.style(if is_barred { Style::Plain } else { Style::Danger }),
    ];
    let can_change = sanction.is_some() || target.user().is_some();
    Ok(Screen::new(text!(moderate_title))
        .tone(if sanction.is_some() { Tone::Red } else { Tone::Blue })
        .line(who(target.user()))
        .line(sanction.as_ref().map_or(text!(moderate_nothing), state))
        .gap()
        .line(text!(moderate_how))
        .row(buttons.into_iter().filter(|_| can_change))
        .row([Button::new(&Menu::Sanctions(0)).emoji("📋").label(text!(moderate_list))]))
}

pub async fn list(invocation: &Invocation, page: usize) -> Result<Screen> {
    invocation.require_moderator()?;
    let skipped = page.saturating_mul(PAGE_LINES);
    let (scope, offset) = (invocation.caller.scope, i64::try_from(skipped).unwrap_or(i64::MAX));
    let sanctions = invocation.store().sanctions(scope, offset, PAGE_LINES as i64 + 1).await?;
    let (mut screen, mut buttons) = (Screen::new(text!(moderate_list)), Vec::new());
    for (sanction, number) in sanctions.iter().take(PAGE_LINES).zip(skipped.saturating_add(1)..) {
        // A phone shows no name for the mention of someone whom it has not seen lately.
        let is_named = sanction.name != Name::default();
        let member = if is_named {
            Text::from(&sanction.name.shortened())
        } else {
            who(sanction.target.user())
        };
        screen = screen.line(numbered(number, [member, state(sanction)]));
        buttons.push(Button::new(&Menu::Moderate(sanction.target)).label(number));
    }

    let screen = if buttons.is_empty() {
        screen.line(text!(moderate_list_empty))
    } else {
        screen.gap().line(text!(moderate_list_how))
    };
    Ok(screen.row(buttons).row(arrows(page, sanctions.len() > PAGE_LINES, Menu::Sanctions)))
}

/// A mention, which pings nobody in an embed.
fn who(user: Option<UserId>) -> Text {
    user.map_or(text!(former_player), |user| user.mention().into())
}

fn state(sanction: &Sanction) -> Text {
    let moderator = who(sanction.moderator);
    if sanction.is_barred {
        text!(moderate_is_barred, moderator)
    } else {
        text!(moderate_is_hidden, moderator)
    }
}
