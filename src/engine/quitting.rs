//! Ending a match early with 🏳️: who may, and what they are asked.

use super::{Actor, Button, Confirmed, EndReason, Press, Refusal, Screen, Seat, Tone};
use crate::text::{Text, text};

/// What someone's 🏳️ does.
#[derive(Clone, Copy)]
pub enum Quit {
    GiveUp(Seat),
    /// A moderator ends someone else's game, with no result.
    Void,
    /// The host or a moderator ends a group game, for everyone.
    Cancel,
}

impl Quit {
    /// What 🏳️ does for `actor`. `host` is None unless the game is a group game.
    pub fn by(actor: Actor, is_moderator: bool, host: Option<Seat>) -> Result<Self, Refusal> {
        match actor {
            _ if host.is_some() && (is_moderator || actor == host) => Ok(Self::Cancel),
            _ if host.is_some() => Err(Refusal::Rule(text!(host_or_moderator_only))),
            Some(seat) => Ok(Self::GiveUp(seat)),
            None if is_moderator => Ok(Self::Void),
            None => Err(Refusal::NotYourGame),
        }
    }

    pub fn question(self, game: Text) -> Screen {
        let (title, question) = match self {
            Self::GiveUp(_) => (text!(give_up), text!(give_up_question)),
            Self::Cancel => (text!(quit_end), text!(quit_event_question)),
            Self::Void => (text!(quit_end), text!(quit_void_question, game)),
        };
        let yes = Button::new(&<Press>::Confirm(Confirmed::Quit(None)));
        Screen::confirmation(title, question, yes, Button::new(&<Press>::Cancel))
    }
}

pub fn ended(game: Text) -> Screen {
    Screen::new(game).tone(Tone::Grey).line(text!(quit_done))
}

/// What the board of a voided match shows.
pub fn voided(game: Text, reason: Option<EndReason>) -> Screen {
    let why = if reason == Some(EndReason::Restored) {
        text!(ended_by_restore)
    } else {
        text!(quit_voided)
    };
    Screen::new(game).tone(Tone::Grey).line(why)
}
