//! What the daily puzzles have in common: the day, streaks and 📣.

use rand::SeedableRng;
use serde::{Deserialize, Serialize};

use super::{
    Button, Dice, Game, Leaderboard, Mark, Ranking, Refusal, Scene, Score, Screen, Seat, Style,
    countdown, counted,
};
use crate::clock::Day;

pub(super) const STREAKS: Leaderboard =
    Leaderboard { key: "daily", name: "Daily streaks", ranking: Ranking::Streak };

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

#[derive(Clone, Debug, Serialize, Deserialize)]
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

    pub fn stage(&self) -> super::Stage {
        if self.verdict.is_some() { super::Stage::Over } else { super::Stage::Playing }
    }

    pub fn is_solved(&self) -> bool {
        self.verdict == Some(Verdict::Solved)
    }

    pub fn scores(&self) -> Vec<Score> {
        let score = Score { seat: Seat::Host, leaderboard: &STREAKS, mark: Mark::Solved(self.day) };
        self.is_solved().then_some(score).into_iter().collect()
    }

    pub fn screen(&self, name: &str) -> Screen {
        Screen::new(format!("{name} · {}", self.day.iso()))
    }

    /// Counts a press of 📣. The button carries the count, so that a double tap posts once.
    pub fn share(&mut self, shares: u32) -> Result<(), Refusal> {
        if self.verdict.is_none() || shares != self.shares {
            return Err(Refusal::rule(
                "That result has been posted. `/daily` lets you post it somewhere else.",
            ));
        }
        self.shares = shares.wrapping_add(1);
        Ok(())
    }

    /// Ends a private screen: the streak, when the next puzzle comes and, once finished, 📣.
    pub fn footer<A: Serialize>(
        &self,
        screen: Screen,
        scene: &Scene,
        share: fn(u32) -> A,
    ) -> Screen {
        let button = Button::action(&share(self.shares))
            .emoji("📣")
            .label("Post my result")
            .style(Style::Primary);
        screen
            .lines(streak_line(scene))
            .line(format!("Next puzzle {}.", countdown(self.day.next().start())))
            .row(self.verdict.map(|_| button))
    }

    /// The public post. `feat` must give nothing away.
    pub fn announcement(&self, name: &str, scene: &Scene, feat: &str) -> Screen {
        let player = scene.name(Seat::Host);
        let screen = self.screen(name);
        if self.is_solved() {
            screen
                .tone(super::Tone::Green)
                .line(format!("🏆 **{player}** solved it {feat}"))
                .lines(streak_line(scene))
        } else {
            screen.tone(super::Tone::Grey).line(format!("**{player}** was stumped {feat}"))
        }
        .line("Try it yourself with `/daily`.")
    }
}

fn streak_line(scene: &Scene) -> Option<String> {
    scene.summary.streak.map(|days| format!("🔥 Streak: {}", counted(days, "day")))
}
