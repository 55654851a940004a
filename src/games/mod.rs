//! The games: rules and views with no Discord, SQL, clock or ambient randomness in them.
//!
//! A game implements [`Game`]. [`Play`] wraps it in the rules that all games share, and hides its
//! type from the rest of the program.

pub mod connect_four;
pub mod simon;
pub mod tune_sleuth;

mod daily;
mod game;
mod job;
mod play;
mod refusal;
mod scene;
mod score;
mod screen;
mod text;

pub use daily::Daily;
pub use game::{Again, Dice, Game, Reply, Seat, Stage, Step};
pub use job::{Effort, Job, Workspace};
pub use play::{Answer, Event, Finding, Play, Press, Unreadable, start};
pub use refusal::Refusal;
pub use scene::{Scene, Summary};
pub use score::{Leaderboard, Mark, Outcome, Ranking, Run, Score};
pub use screen::{Button, Form, Screen, Sound, Style, Tone};
pub use text::{Name, countdown, counted, escaped};

/// Every game, in the order in which `/help` and `/leaderboard` list them. Discord knows a choice by
/// its position, so a new game goes last.
pub const GAMES: &[Listing] = &[
    Listing::of::<connect_four::ConnectFour>(),
    Listing::of::<simon::Simon>(),
    Listing::of::<tune_sleuth::TuneSleuth>(),
    Listing::of::<tune_sleuth::DailyTune>(),
    Listing::of::<connect_four::Puzzle>(),
];

/// What the program knows of a game without having a match of it.
pub struct Listing {
    pub kind: &'static str,
    pub name: &'static str,
    pub help: &'static str,
    leaderboards: &'static [Leaderboard],
    format: i64,
    read: fn(&str) -> serde_json::Result<Box<dyn Play>>,
}

impl Listing {
    const fn of<G: Game>() -> Self {
        Self {
            kind: G::KIND,
            name: G::NAME,
            help: G::HELP,
            leaderboards: G::LEADERBOARDS,
            format: G::FORMAT,
            read: play::read::<G>,
        }
    }
}

/// Every place where a score can be kept, ranked or not.
pub fn leaderboards() -> impl Iterator<Item = &'static Leaderboard> {
    GAMES.iter().flat_map(|game| game.leaderboards)
}

pub fn leaderboard(key: &str) -> Option<&'static Leaderboard> {
    leaderboards().find(|leaderboard| leaderboard.key == key)
}

/// Reads a stored match.
pub fn read(kind: &str, format: i64, state: &str) -> Result<Box<dyn Play>, Unreadable> {
    let game =
        GAMES.iter().find(|game| game.kind == kind).ok_or_else(|| Unreadable::Kind(kind.into()))?;
    if !(1..=game.format).contains(&format) {
        return Err(Unreadable::Format(format));
    }
    Ok((game.read)(state)?)
}

#[cfg(test)]
pub(crate) mod testing;
#[cfg(test)]
mod tests;
