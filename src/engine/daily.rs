//! How a game declares itself a daily puzzle: the same for everyone for a day, and played once, privately.

use rand::SeedableRng;

use super::{Dice, Game, Play, Screen, Versioned};
use crate::text::Text;
use crate::time::{Day, Timestamp};

/// A game that implements this sets [`Game::DAILY`] to `Some(&Daily::of::<Self>())`.
pub trait DailyPuzzle: Game {
    /// Names the puzzle in buttons, and so never changes.
    const KEY: &'static str;
    const EMOJI: &'static str;
    const NEEDS_FILES: bool = false;

    /// The name of the game that the puzzle is taken from.
    fn short_name() -> Text;

    /// Makes the day's puzzle.
    fn set(day: Day, dice: DailyDice) -> Self;

    /// Adds the solution of a puzzle that has not been played.
    fn add_answer(&self, screen: Screen, shapes: bool) -> Screen;
}

/// A [`DailyPuzzle`] with its type hidden. Its functions make and take a day's puzzle as it is stored.
pub struct Daily {
    pub key: &'static str,
    pub kind: &'static str,
    pub emoji: &'static str,
    pub needs_files: bool,
    pub name: fn() -> Text,
    pub short_name: fn() -> Text,
    pub set: fn(Day, DailyDice) -> serde_json::Result<String>,
    pub start: fn(&str, Timestamp) -> serde_json::Result<Box<dyn Play>>,
    pub add_answer: fn(&str, Screen, bool) -> serde_json::Result<Screen>,
}

impl Daily {
    pub const fn of<G: DailyPuzzle>() -> Self {
        Self {
            key: G::KEY,
            kind: G::KIND,
            emoji: G::EMOJI,
            needs_files: G::NEEDS_FILES,
            name: G::name,
            short_name: G::short_name,
            set: |day, dice| serde_json::to_string(&Versioned(G::set(day, dice))),
            start: |stored, now| Ok(super::start(Self::read::<G>(stored)?, now)),
            add_answer: |stored, screen, shapes| {
                Ok(Self::read::<G>(stored)?.add_answer(screen, shapes))
            },
        }
    }

    pub fn read<G: DailyPuzzle>(stored: &str) -> serde_json::Result<G> {
        Ok(serde_json::from_str::<Versioned<G>>(stored)?.0)
    }
}

/// One game's dice, which follow from the installation's secret.
#[derive(Clone, Copy)]
pub struct DailyDice {
    secret: [u8; 32],
    game: u32,
}

impl DailyDice {
    pub fn new(secret: [u8; 32], kind: &str) -> Self {
        let game =
            kind.bytes().fold(0u32, |hash, byte| hash.wrapping_mul(31).wrapping_add(byte.into()));
        Self { secret, game }
    }

    /// Each day has a stream of its own, so one puzzle says nothing about another.
    pub fn of_day(self, day: Day) -> Dice {
        self.stream(day.0 as u32)
    }

    /// For a draw that many days share, such as the order of a year's tunes. Each `draw` has its own stream.
    pub fn of_many_days(self, draw: u32) -> Dice {
        self.stream(1 << 31 | draw)
    }

    fn stream(self, number: u32) -> Dice {
        let mut dice = Dice::from_seed(self.secret);
        dice.set_stream(u64::from(self.game) << 32 | u64::from(number));
        dice
    }
}
