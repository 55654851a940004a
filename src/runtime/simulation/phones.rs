//! Simon on phones with slow connections, which drop a tap while the last one is unanswered.

use std::time::Duration;

use rand::RngExt;

use crate::engine::testing::*;
use crate::engine::{Dice, Press, Reply, Screen, Step};
use crate::games::simon::{Mode, Simon};
use crate::ids::{InteractionId, MessageId, UserId};
use crate::runtime::Taps;
use crate::time::{Timestamp, millis};

const PADS: [&str; 4] = ["🔴", "🟡", "🟢", "🟣"];

struct Phone {
    game: Bench,
    taps: Taps<Press>,
    dice: Dice,
    round_trip: Duration,
    now: Timestamp,
    screen: Screen,
    /// When the answer to the last press arrives.
    pending_until: Option<Timestamp>,
    /// The pads of this level that the game has taken, which the screen shows as dots.
    entered: usize,
}

impl Phone {
    fn new(seed: u64) -> Self {
        let (game, mut dice) = (Bench::new(seed, |_| Simon::new(Mode::Flash)), dice(seed + 5000));
        let (screen, round_trip) =
            (game.screen(), Duration::from_millis(dice.random_range(100..=800)));
        Self {
            game,
            taps: Taps::default(),
            dice,
            round_trip,
            now: START,
            screen,
            pending_until: None,
            entered: 0,
        }
    }

    fn wait(&mut self, time: Duration) {
        self.now = self.now + time;
        if self.pending_until.take_if(|until| *until <= self.now).is_some() {
            self.screen = self.game.screen();
        }
    }

    fn wait_for_answer(&mut self) {
        self.wait(self.pending_until.map_or(Duration::ZERO, |until| until.since(self.now)));
    }

    fn wait_a_beat(&mut self) {
        let beat = self.dice.random_range(150..=600);
        self.wait(Duration::from_millis(beat));
    }

    fn shows(&self, text: &str) -> bool {
        body(&self.screen).contains(text)
    }

    fn tap(&mut self, emoji: &str) {
        let is_off = self
            .screen
            .rows
            .iter()
            .flatten()
            .any(|button| button.emoji == Some(emoji) && button.disabled);
        if self.pending_until.is_some() || is_off {
            return;
        }
        // All of the delay is between the phone and Discord, where the bot cannot measure it.
        self.game.now = self.now + self.round_trip / 2;
        self.pending_until = Some(self.now + self.round_trip);
        let (press, id) =
            (request(&self.screen, emoji), InteractionId(millis(self.game.now.since(START)) << 22));
        let tap = self.taps.classify(MessageId(1), UserId(1), id, press.clone());
        let reply = self.game.step(Step::Press(HOST, press, tap)).unwrap().reply;
        self.entered += usize::from(reply != Reply::Ignore);
    }

    /// Taps `sequence` in rhythm. If the level is not cleared by that, goes on from the dots.
    fn play_level(&mut self, sequence: &[&str]) -> bool {
        let (level, mut saw_turtle) = (format!("**Level {}**", sequence.len()), false);
        self.entered = 0;
        while self.shows(&level) {
            if self.shows("🐢") {
                saw_turtle = true;
                self.wait(Duration::from_secs(2));
                self.tap("▶️");
                self.entered = 0;
                self.wait_for_answer();
            }
            for pad in &sequence[self.entered..] {
                if saw_turtle {
                    self.wait_for_answer();
                    self.wait(Duration::from_millis(300));
                }
                self.wait_a_beat();
                self.tap(pad);
            }
            self.wait_for_answer();
            assert!(!self.shows("💥"), "lost at {sequence:?}, over {:?}", self.round_trip);
        }
        saw_turtle
    }

    /// Returns the sequence of `level`, and how many levels showed 🐢 on the way there.
    fn play_to(&mut self, level: usize) -> (Vec<&'static str>, usize) {
        let (mut sequence, mut turtles) = (Vec::new(), 0);
        self.tap("▶️");
        self.wait_for_answer();
        loop {
            sequence.extend(PADS.into_iter().find(|pad| self.shows(&format!("💡 {pad}"))));
            if sequence.len() == level {
                return (sequence, turtles);
            }
            turtles += usize::from(self.play_level(&sequence));
        }
    }
}

#[test]
fn a_quick_player_who_is_right_never_loses_and_a_wrong_pad_after_a_pause_always_does() {
    let mut turtles = 0;
    for seed in 0..1000 {
        let mut phone = Phone::new(seed);
        let (sequence, seen) = phone.play_to(13);
        turtles += seen;

        let right = phone.dice.random_range(0..sequence.len());
        let wrong = PADS
            .into_iter()
            .filter(|&pad| pad != sequence[right])
            .nth(phone.dice.random_range(0..3));
        for pad in sequence[..right].iter().copied().chain(wrong) {
            phone.wait(Duration::from_millis(1400));
            phone.tap(pad);
            phone.wait_for_answer();
        }
        assert!(phone.shows("💥"), "seed {seed}");
    }
    assert!(turtles > 1000, "too few taps were lost for this to show anything");
}
