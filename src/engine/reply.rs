//! The ways in which a game can answer a press.

use super::{Attachment, Form, Recording, Screen};

/// Tells a game's screens for one audience apart, such as the steps of a review.
pub type Page = usize;

#[derive(Clone, Debug, PartialEq)]
pub enum Reply {
    /// Redraw the board that was pressed. With the state unchanged, this answers a stale press.
    Board,
    /// Post the presser's private board, at a page or at its front.
    Open(Option<Page>),
    /// Redraw the board that was pressed, and post the private board of the child with this key.
    OpenChild(usize),
    /// Redraw the private board that was pressed, at this page.
    Turn(Page),
    /// Post this page of the public view, once.
    Announce(Page),
    /// Show a private screen that stays as it is drawn, and does not follow the match.
    Static(Screen, Placement),
    /// As [`Self::Static`] in place, for a page of the presser's view. Unlike that, it can show figures.
    Show(Page),
    /// Send this privately, as a voice message.
    Voice(Attachment<Recording>),
    Form(Form),
    /// Only acknowledge the press.
    Ignore,
}

/// Where a static screen goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Placement {
    /// In a new message, which replaces the last one that the presser opened this way.
    NewMessage,
    /// In the pressed message if that is private, and otherwise below it.
    InPlace,
    /// In a new message, which leaves the pressed one and its files as they are.
    Below,
}

impl Reply {
    pub fn in_place(screen: Screen) -> Self {
        Self::Static(screen, Placement::InPlace)
    }
}
