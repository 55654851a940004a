//! 🎛️ in `/setup`: what a manager can turn off.

use crate::discord::invocation::Invocation;
use crate::discord::messages::menu::Menu;
use crate::engine::{Button, Screen, Style};
use crate::house_rules::Switch;
use crate::runtime::Result;
use crate::store::SettingChange;
use crate::text::{Text, text};

/// Saves `changes`, and returns the screen of all the switches.
pub async fn change(invocation: &Invocation, changes: Vec<SettingChange>) -> Result<Screen> {
    invocation.require_manager()?;
    let rules = invocation
        .bot
        .runtime
        .change_settings(&invocation.caller, changes)
        .await?
        .settings
        .house_rules;
    let (mut screen, mut buttons) = (Screen::new(text!(switches_title)), Vec::new());
    for switch in Switch::ALL {
        let is_on = rules.is_on(switch);
        let (state, style) = if is_on {
            (text!(switch_on), Style::Success)
        } else {
            (text!(switch_off), Style::Plain)
        };
        screen = screen.line(Text::joined(
            [mark(switch).into(), text!(switch_state, feature = switch.name(), state = &state)],
            " ",
        ));
        buttons.push(
            Button::new(&Menu::Switch(switch, !is_on))
                .emoji(mark(switch))
                .label(state)
                .style(style),
        );
    }
    let only_in = Text::joined(["🚪".into(), text!(setup_no_only_in)], " ");
    let screen = screen
        .gap()
        .line(text!(switches_how))
        .lines(rules.only_in.is_none().then_some(only_in))
        .line(text!(help_moderator));
    let back = Button::new(&Menu::Setup).emoji("⬅️").label(text!(setup_title));
    Ok(screen.grid(3, buttons).row([back]))
}

fn mark(switch: Switch) -> &'static str {
    match switch {
        Switch::Invitations => "📨",
        Switch::Parties => "🎉",
        Switch::Tournaments => "🏟️",
        Switch::ComposedTunes => "🎹",
        Switch::Shares => "📣",
        Switch::NamesOnPost => "🏷️",
        Switch::Nudges => "🔔",
    }
}
