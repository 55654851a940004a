//! What every game is made of: the [`Game`] trait, seats, clocks and screens. It names no game.
//!
//! [`Play`] wraps a game in the rules that all games share, and hides its type from the rest of
//! the program. Nothing here touches Discord, SQL, the time or ambient randomness.

pub mod chart;

mod attachment;
mod clock;
mod context;
mod family;
mod game;
mod job;
mod play;
mod press;
mod quitting;
mod refusal;
mod registry;
mod score;
mod screen;
mod seat;

pub use attachment::{Attachment, Recording};
pub use clock::{Clock, Evidence, Showing};
pub use context::{ActionContext, Dice, Player, ViewContext};
pub use family::{Child, Ending, News};
pub use game::{Again, Game, Page, Reply, Stage, Summary};
pub use job::{Effort, Job, Stopped, Workspace};
pub use play::{Event, Finding, Play, Step, start};
pub use press::{Press, Tap};
pub use refusal::Refusal;
pub use registry::{Listing, Registry, Unreadable};
pub use score::{Leaderboard, Mark, Outcome, Ranking, Run, Score};
pub use screen::{Button, Form, Owner, Screen, Style, Tone};
pub use seat::{Audience, Seat};

#[cfg(test)]
pub(crate) mod testing;
