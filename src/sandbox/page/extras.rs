//! Pretend members who join parties and tournaments, and play whoever challenges them.

use std::collections::{HashSet, VecDeque};
use std::time::Duration;

use rand::RngExt;
use rand::rngs::StdRng;

use super::cast;
use super::senses::{Grid, body, button, likeliest_shape, pads, title};
use crate::sandbox::{Message, Person, Shared, World};

/// Longer than a double tap.
const TICK: Duration = Duration::from_millis(450);
/// How likely an extra is to act in a tick.
const ALERTNESS: f64 = 0.3;
/// How often an extra answers with care, and not at random.
const CARE: f64 = 0.7;
const LOOKS_TO_ANSWER: u32 = 4;
const MESSAGES_WATCHED: usize = 200;

struct Extra {
    person: Person,
    /// The messages and questions that they have dealt with.
    done: HashSet<(u64, String)>,
    /// What is left to enter of the sequence that they last saw.
    pads: VecDeque<char>,
    /// How often they have looked at a question. They answer at every few looks, to give a visitor a chance.
    looks: u32,
}

pub async fn play(shared: &Shared) -> ! {
    let mut dice: StdRng = rand::make_rng();
    let mut extras: Vec<Extra> = cast::extras()
        .map(|person| Extra { person, done: HashSet::new(), pads: VecDeque::new(), looks: 0 })
        .collect();
    loop {
        tokio::time::sleep(TICK).await;
        shared.change(|world| {
            if world.extras_play {
                extras.iter_mut().for_each(|extra| extra.act(world, &mut dice));
            }
        });
    }
}

impl Extra {
    fn act(&mut self, world: &mut World, dice: &mut StdRng) {
        let (id, is_alert) = (self.person.id, dice.random_bool(ALERTNESS));
        let mut watched = world.messages.values().rev().take(MESSAGES_WATCHED);
        let press = watched.find_map(|message| {
            let face = match message.private_to {
                Some(addressee) if addressee == id && button(message, "🟢").is_some() => {
                    self.pads.pop_front()?.into()
                }
                Some(_) => return None,
                None => self.choose(message, is_alert, dice)?,
            };
            Some((message.clone(), button(message, &face)?.to_owned()))
        });
        if let Some((message, custom_id)) = press {
            // The channel may have closed, as it may for anyone.
            let _ = world.press(&self.person, &message, &custom_id);
        }
    }

    /// The face of the button to press on a public message, if any.
    fn choose(&mut self, message: &Message, is_alert: bool, dice: &mut StdRng) -> Option<String> {
        let (has, grid) = (|face| button(message, face).is_some(), Grid::on(message));
        if has("🔄") && !has("📊") && !pads(message).is_empty() {
            self.pads = pads(message).into();
        }
        if !is_alert {
            return None;
        }
        let name = self.person.name.clone();
        let mut is_new = |what: &str| self.done.insert((message.id, what.into()));
        // A party's questions are titled like "Round 2 of 8 · Simon", and say how long is left.
        let is_question = title(message).contains('·')
            && body(message).contains('⏳')
            && has("🏳")
            && !["🎮", "🔊", "🔄"].into_iter().any(has);
        if has("✋") {
            is_new("lobby").then(|| "✋".into())
        } else if has("❌") && has("✅") {
            (message.content.contains(&format!("<@{}>", self.person.id)) && is_new("challenge"))
                .then(|| "✅".into())
        } else if is_question {
            self.looks += 1;
            (self.looks.is_multiple_of(LOOKS_TO_ANSWER) && is_new(title(message)))
                .then(|| self.answer(message, grid, dice))
        } else if has("🏳") {
            // A line under the board starts with a disc, and says whose turn it is.
            let mut below_grid = body(message).lines().skip_while(|line| !line.starts_with("1️⃣"));
            let status = below_grid.find(|line| line.starts_with(['🔴', '🟡', '❌', '🔷']))?;
            if !status.contains(&name) {
                return None;
            }
            let column =
                grid?.choice(|column| dice.random_range(0..9 - 2 * column.abs_diff(3) as u32))?;
            Some((column + 1).to_string())
        } else {
            None
        }
    }

    fn answer(&mut self, message: &Message, grid: Option<Grid>, dice: &mut StdRng) -> String {
        let takes_care = dice.random_bool(CARE);
        if button(message, "🎛").is_some() {
            self.pads.rotate_left(usize::from(!takes_care).min(self.pads.len()));
            return "🎛".into();
        }
        match grid {
            Some(grid) => {
                let column = if takes_care { grid.choice(|_| dice.random()) } else { None };
                (column.unwrap_or_else(|| dice.random_range(0..7)) + 1).to_string()
            }
            None => {
                let likeliest = if takes_care { likeliest_shape(message) } else { None };
                let shape = likeliest.unwrap_or_else(|| dice.random_range(0..4));
                ["A", "B", "C", "D"][shape % 4].into()
            }
        }
    }
}
