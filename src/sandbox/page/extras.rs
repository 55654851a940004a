//! Pretend members who answer the day's question, join parties and tournaments, take up dares, and play
//! whoever challenges them.

use std::collections::{HashMap, HashSet};
use std::time::Duration;

use rand::RngExt;
use rand::rngs::StdRng;

use super::cast;

use super::attempts::Recall;
use super::quiz;
use super::senses::{Grid, body, button, pads, title};
use crate::sandbox::{Message, Person, Shared, World};

/// Longer than a double tap.
const TICK: Duration = Duration::from_millis(450);
/// How likely an extra is to act in a tick.
const ALERTNESS: f64 = 0.3;

const LOOKS_TO_ANSWER: u32 = 4;
const MESSAGES_WATCHED: usize = 200;

struct Extra {
    person: Person,
    /// The messages and questions that they have dealt with.
    done: HashSet<(u64, String)>,
    /// The sequence that they last saw.
    pads: Vec<char>,
    /// How often they have looked at a question. They answer at every few looks, to give a visitor a chance.
    looks: u32,
    /// What is remembered of each attempt, by the id of its private message.
    attempts: HashMap<u64, Recall>,
}

pub async fn play(shared: &Shared, tunes: &[quiz::Memory], mut dice: StdRng) -> ! {
    let mut extras: Vec<Extra> = cast::extras()
        .map(|person| Extra {
            person,
            done: HashSet::new(),
            pads: Vec::new(),
            looks: 0,
            attempts: HashMap::new(),
        })
        .collect();
    loop {
        tokio::time::sleep(TICK).await;
        shared.change(|world| {
            if world.extras_play {
                extras.iter_mut().for_each(|extra| extra.act(world, tunes, &mut dice));
            }
        });
    }
}

impl Extra {
    fn act(&mut self, world: &mut World, tunes: &[quiz::Memory], dice: &mut StdRng) {
        let is_open_attempt = |message: &&Message| {
            message.private_to == Some(self.person.id)
                && title(message).starts_with('⚔')
                && button(message, "🔄").is_none()
        };
        if let Some(board) =
            world.messages.values().rev().take(MESSAGES_WATCHED).find(is_open_attempt).cloned()
            && self
                .attempts
                .entry(board.id)
                .or_default()
                .play(world, &self.person, &board, tunes, dice)
                .is_some()
        {
            return;
        }
        let is_alert = dice.random_bool(ALERTNESS);
        let mut watched = world.messages.values().rev().take(MESSAGES_WATCHED);
        let press = watched.find_map(|message| {
            let face = message
                .private_to
                .is_none()
                .then(|| self.choose(message, is_alert, tunes, dice))??;
            Some((message.clone(), button(message, &face)?.to_owned()))
        });
        if let Some((message, custom_id)) = press {
            // The channel may have closed, as it may for anyone.
            let _ = world.press(&self.person, &message, &custom_id);
        }
    }

    /// The face of the button to press on a public message, if any.
    fn choose(
        &mut self,
        message: &Message,
        is_alert: bool,
        tunes: &[quiz::Memory],
        dice: &mut StdRng,
    ) -> Option<String> {
        let has = |face| button(message, face).is_some();
        if has("🔄") && !pads(&message.content).is_empty() {
            self.pads = pads(&message.content);
        }
        if !is_alert {
            return None;
        }
        let name = self.person.name.clone();
        let mut is_new = |what: &str| self.done.insert((message.id, what.into()));
        let body = body(message);
        let is_question = body.lines().any(|line| line.starts_with('❓'));
        if has("✋") {
            is_new("lobby").then(|| "✋".into())
        } else if has("▶") && title(message).starts_with('⚔') {
            // The bot refuses those whom a dare between two leaves out.
            is_new("dare").then(|| "▶".into())
        } else if has("❌") && has("✅") {
            (message.content.contains(&format!("<@{}>", self.person.id)) && is_new("challenge"))
                .then(|| "✅".into())
        } else if is_question {
            let question = (message.id, title(message).to_owned());
            self.looks += u32::from(!self.done.contains(&question));
            (self.looks.is_multiple_of(LOOKS_TO_ANSWER) && self.done.insert(question))
                .then(|| quiz::attempt(message, &self.pads, tunes, dice))?
        } else if has("🏳") {
            // A line under the board starts with a disc, and says whose turn it is.
            let mut below_grid = body.lines().skip_while(|line| !line.starts_with("1️⃣"));
            let status = below_grid.find(|line| line.starts_with(['🔴', '🟡', '❌', '🔷']))?;
            if !status.contains(&name) {
                return None;
            }
            let column = Grid::on(message)?
                .choice(3, |column| dice.random_range(0..9 - 2 * column.abs_diff(3) as u32))?;
            Some((column + 1).to_string())
        } else {
            None
        }
    }
}
