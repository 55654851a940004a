//! Choosing a time zone in `/setup`: suggestions while it is typed, and a question afterwards.

use crate::calendar::{Meanings, Zone};
use crate::discord::invocation::Invocation;
use crate::discord::messages::menu::Menu;
use crate::engine::Button;
use crate::runtime::Result;
use crate::text::{Text, escaped, text};
use crate::time::Timestamp;

/// Discord's limit.
const SUGGESTIONS_MAX: usize = 25;
/// The most zones that are offered. Each takes a row, and `/setup` needs two rows of its own.
const BUTTONS_MAX: usize = 3;

/// Why a zone was not taken, and a button for each that may have been meant.
pub struct Question {
    pub reason: Text,
    pub buttons: Vec<Button>,
}

impl Invocation {
    /// The time zone is the only option that is autocompleted.
    pub async fn suggest(&self) -> Result<()> {
        let now = self.bot.runtime.now();
        let zones = Meanings::of(self.responder.interaction.focused(), now).zones;
        let suggestions =
            zones.iter().take(SUGGESTIONS_MAX).map(|zone| (label(zone, now), zone.to_string()));
        self.responder.suggest(suggestions.collect()).await
    }
}

fn label(zone: &Zone, now: Timestamp) -> String {
    format!("{} · {zone}", zone.clock(now))
}

pub fn find(typed: &str, now: Timestamp) -> std::result::Result<Zone, Question> {
    let Meanings { mut zones, is_certain } = Meanings::of(typed, now);
    if is_certain && let Some(zone) = zones.pop() {
        return Ok(zone);
    }
    let typed = escaped(typed);
    let reason = if zones.is_empty() {
        text!(setup_unknown_zone, typed)
    } else {
        text!(setup_which_zone, typed)
    };
    let button =
        |zone: &Zone| Button::new(&Menu::Zone(zone.clone())).emoji("🕒").label(label(zone, now));
    Err(Question { reason, buttons: zones.iter().take(BUTTONS_MAX).map(button).collect() })
}
