//! Plays a game with no referee: by its buttons, as a player would.

use std::time::Duration;

use proptest::test_runner::{Config, RngSeed};
use rand::SeedableRng;
use serde_json::Value;

use super::*;
use crate::clock::Timestamp;

pub const HOST: Option<Seat> = Some(Seat::Host);
pub const GUEST: Option<Seat> = Some(Seat::Guest);
/// A Friday morning.
pub const START: Timestamp = Timestamp(1_798_187_400_000);

pub fn seeded() -> Config {
    Config {
        cases: 512,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    }
}

pub fn dice(seed: u64) -> Dice {
    Dice::seed_from_u64(seed)
}

pub struct Bench {
    pub play: Box<dyn Play>,
    pub step: Step,
    pub scene: Scene,
}

impl Bench {
    pub fn new<G: Game>(seed: u64, set_up: impl FnOnce(&mut Step) -> G) -> Self {
        let mut step = Step { now: START, dice: dice(seed), typed: String::new() };
        let scene = Scene { names: [Name::new("Ada"), Name::new("Ben")], ..Scene::default() };
        Self { play: start(set_up(&mut step), START), step, scene }
    }

    pub fn screen(&self) -> Screen {
        self.play.view(&self.scene)
    }

    pub fn body(&self) -> String {
        self.screen().body
    }

    /// The game's state, secrets and all.
    pub fn peek(&self) -> Value {
        serde_json::from_str::<Value>(&self.play.state()).unwrap()["game"].take()
    }

    pub fn button(&self, emoji: &str) -> Press {
        request(&self.screen(), emoji)
    }

    pub fn press(&mut self, actor: Option<Seat>, emoji: &str) -> Result<Answer, Refusal> {
        self.event(Event::Press(actor, self.button(emoji)))
    }

    /// Stores and reads the state after each event, as the referee does.
    pub fn event(&mut self, event: Event) -> Result<Answer, Refusal> {
        let before = self.play.state();
        let answer = self.play.step(event, &mut self.step);
        assert!(answer.is_ok() || self.play.state() == before, "a refusal changed the game");
        self.play = read(self.play.kind(), self.play.format(), &self.play.state()).unwrap();
        answer
    }

    /// Lets time pass with the bot up throughout.
    pub fn wait(&mut self, time: Duration) {
        self.step.now = self.step.now + time;
        let uptime = self.play.deadline().map(|deadline| self.step.now.since(deadline.from));
        self.event(Event::Wake { uptime }).unwrap();
    }

    pub fn snapshot(&self) -> String {
        as_text(&self.screen())
    }
}

pub fn request(screen: &Screen, emoji: &str) -> Press {
    let button = screen.rows.iter().flatten().find(|button| button.emoji == Some(emoji));
    serde_json::from_str(&button.unwrap_or_else(|| panic!("no {emoji} in {screen:?}")).request)
        .unwrap()
}

/// A screen as reviewable text. Disabled buttons are in round brackets.
pub fn as_text(screen: &Screen) -> String {
    let button = |button: &Button| {
        let face = [button.emoji, button.label.as_deref()]
            .into_iter()
            .flatten()
            .collect::<Vec<_>>()
            .join(" ");
        if button.disabled { format!("({face})") } else { format!("[{face}]") }
    };
    let rows: Vec<String> =
        screen.rows.iter().map(|row| row.iter().map(button).collect()).collect();
    format!(
        "== {} ({:?}) {:?}\n{}\n{}\n",
        screen.title,
        screen.tone,
        screen.sounds,
        screen.body,
        rows.join("\n")
    )
}

impl std::fmt::Debug for Answer {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        std::mem::discriminant(self).fmt(f)
    }
}
