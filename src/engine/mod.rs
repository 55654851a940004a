//! What every game is made of: the [`Game`] trait, seats, clocks and screens. It names no game.
//!
//! [`Play`] wraps a game in the rules that all games share, and hides its type from the rest of
//! the program. Nothing here touches Discord, SQL, the time or ambient randomness.

pub mod pictures;

mod attachment;
mod clock;
mod context;
mod countdown;
mod daily;
mod figures;
mod game;
mod job;
mod levels;
mod play;
mod press;
mod quitting;
mod refusal;
mod registry;
mod reply;
mod schedule;
mod score;
mod screen;
mod seat;
mod stars;
mod status;
mod streak;
mod versioned;

pub use attachment::{Attachment, Recording};
pub use clock::{Clock, Evidence, Showing, TIME_BACK_MIN, UptimeRecord};
pub use context::{Child, ChildRequest, Context, Dice, Effects, Player, Typed, ViewContext};
pub use daily::{Daily, DailyDice, DailyPuzzle};
pub use figures::{Figures, SeatResult, Stakes};
pub use game::{Again, Event, Game, Summary};
pub use job::{Effort, Job, Stopped, Workspace};
pub use levels::{LEVEL_MAX, LevelStep, Levels, Progress, Skill};
pub use play::{AnyFinding, Play, Step, start};
pub use press::{Ask, Confirmed, Press, QuitQuestion, REACTION_TIME, Tap};
pub use refusal::Refusal;
pub use registry::{Listing, Registry, Unreadable};
pub use reply::{Page, Placement, Reply};
pub use schedule::{LATENESS_MAX, LOBBY_TIME, Opening, Schedulable};
pub use score::{Leaderboard, Mark, Outcome, Ranking, Run, Score, stopwatch};
pub use screen::{Button, Form, Owner, Screen, Style, Tone};
pub use seat::{Actor, Audience, Seat};
pub use stars::{Feat, OVERALL, Stars, WeekStanding};
pub use status::{EndReason, Ending, News, Performance, Stage, Status};
pub use streak::{DailyStreak, Outlook, STREAKS};
pub use versioned::Versioned;

#[cfg(test)]
pub(crate) mod testing;
