//! How Discord offers a game.

use futures_util::future::BoxFuture;
use poise::Command;
use serde::Serialize;
use serde_json::Value;

use crate::discord::invocation::Invocation;
use crate::engine::{Button, Style};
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
    /// These start what the page is about.
    pub buttons: Vec<Button>,
    /// The front page offers the buttons only in a server that has the bot.
    pub needs_bot: bool,
}

impl Topic {
    pub fn new(title: Text, text: Text, buttons: impl Into<Vec<Button>>) -> Self {
        Self { title, text, buttons: buttons.into(), needs_bot: false }
    }
}

pub fn start_button(request: &impl Serialize, emoji: &'static str, label: Text) -> Button {
    Button::launch(request).emoji(emoji).label(label).style(Style::Primary)
}
