//! What the daily puzzles have in common: the day, streaks and 📣.

use rand::SeedableRng;
use serde::{Deserialize, Serialize};

use crate::engine::{
    Button, Dice, Game, Leaderboard, Mark, Page, Ranking, Refusal, Reply, Score, Screen, Seat,
    Stage, Style, Tone, ViewContext,
};
use crate::text::{Text, text};
use crate::time::Day;

pub(super) const STREAKS: Leaderboard =
    Leaderboard { key: "daily", name: || text!(daily_streaks), ranking: Ranking::Streak };
/// An attempt is private, so all that the public ever sees of one is the post that 📣 makes.
const SHARED: Page = 0;

/// A game that is the same for everyone for a day, and is played once, privately.
pub trait Daily: Game {
    /// Makes the day's puzzle.
    fn set(day: Day, dice: &mut Dice) -> Self;

    /// The dice for it. Each game and day has a stream of its own, so one puzzle says nothing about another.
    fn dice(secret: [u8; 32], day: Day) -> Dice {
        let game = Self::KIND
            .bytes()
            .fold(0u32, |hash, byte| hash.wrapping_mul(31).wrapping_add(byte.into()));
        let mut dice = Dice::from_seed(secret);
        dice.set_stream(u64::from(game) << 32 | u64::from(day.0 as u32));
        dice
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Attempt {
    day: Day,
    pub verdict: Option<Verdict>,
    shares: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Verdict {
    Solved,
    Failed,
}

impl Attempt {
    pub fn new(day: Day) -> Self {
        Self { day, verdict: None, shares: 0 }
    }

    pub fn stage(&self) -> Stage {
        if self.verdict.is_some() { Stage::Over } else { Stage::Playing }
    }

    pub fn is_solved(&self) -> bool {
        self.verdict == Some(Verdict::Solved)
    }

    pub fn scores(&self) -> Vec<Score> {
        let score = Score { seat: Seat::HOST, leaderboard: &STREAKS, mark: Mark::Solved(self.day) };
        self.is_solved().then_some(score).into_iter().collect()
    }

    pub fn screen(&self, game: Text) -> Screen {
        Screen::new(text!(daily_title, game, date = self.day.iso()))
    }

    /// Counts a press of 📣. The button carries the count, so that a double tap posts once.
    pub fn share(&mut self, shares: u32) -> Result<Reply, Refusal> {
        if self.verdict.is_none() || shares != self.shares {
            return Err(Refusal::Rule(text!(daily_shared_already)));
        }
        self.shares = shares.wrapping_add(1);
        Ok(Reply::Announce(SHARED))
    }

    /// Ends a private screen: the streak, when the next puzzle comes and, once finished, 📣.
    pub fn footer<A: Serialize>(
        &self,
        screen: Screen,
        cx: &ViewContext,
        share: fn(u32) -> A,
    ) -> Screen {
        let button = Button::action(&share(self.shares))
            .emoji("📣")
            .label(text!(daily_share))
            .style(Style::Primary);
        screen
            .lines(streak_line(cx))
            .line(text!(daily_next, countdown = Text::countdown(self.day.next().start())))
            .row(self.verdict.map(|_| button))
    }

    /// The public post. `feat` must give nothing away.
    pub fn announcement(&self, game: Text, feat: Vec<Text>, cx: &ViewContext) -> Screen {
        let tone = if self.is_solved() { Tone::Green } else { Tone::Grey };
        let screen = self.screen(game).tone(tone).lines(feat);
        screen.lines(streak_line(cx)).line(text!(daily_invitation))
    }
}

fn streak_line(cx: &ViewContext) -> Option<Text> {
    cx.player(Seat::HOST).streak.map(|days| text!(daily_streak, days))
}
