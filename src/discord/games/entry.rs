//! How Discord offers a game.

use futures_util::future::BoxFuture;
use poise::Command;
use serde::Serialize;
use serde_json::Value;

use crate::discord::invocation::Invocation;
use crate::engine::{Button, Style};
use crate::house_rules::{HouseRules, Switch};
use crate::referee::Caller;
use crate::runtime::{Error, Result};
use crate::text::Text;

pub struct Entry {
    pub command: fn() -> Command<Invocation, Error>,
    pub topic: Option<fn() -> Topic>,
    /// Answers a [`Button::launch`], or returns None if the request is another game's.
    pub launch: for<'a> fn(&'a Invocation, &Value) -> Option<BoxFuture<'a, Result<()>>>,
}

/// A page of `/help`.
pub struct Topic {
    pub title: Text,
    pub text: Text,
    /// The buttons that start the game which the page describes.
    pub buttons: Vec<Button>,
    pub needs: Needs,
    /// The switch that turns the game off.
    pub switch: Option<Switch>,
}

/// What a topic's buttons need of the place where they are offered.
#[derive(Clone, Copy)]
pub enum Needs {
    Nothing,
    /// Other people, of whom the bot's own DM has none.
    Company,
    /// A server that has the bot.
    Bot,
}

impl Topic {
    pub fn new(title: Text, text: Text, buttons: impl IntoIterator<Item = Button>) -> Self {
        Self { title, text, buttons: Vec::from_iter(buttons), needs: Needs::Nothing, switch: None }
    }

    /// The buttons, if they work where the caller is.
    pub fn buttons_for(&self, caller: &Caller, rules: &HouseRules) -> Vec<Button> {
        let works = match self.needs {
            Needs::Nothing => true,
            Needs::Company => caller.require_company().is_ok(),
            Needs::Bot => caller.has_bot,
        };
        if works && self.switch.is_none_or(|switch| rules.is_on(switch)) {
            self.buttons.clone()
        } else {
            Vec::new()
        }
    }
}

pub fn start_button(request: &impl Serialize, emoji: &'static str, label: Text) -> Button {
    Button::launch(request).emoji(emoji).label(label).style(Style::Primary)
}
