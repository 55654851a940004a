//! Takes interactions in gateway order, and sees that each is answered whatever goes wrong.

use std::sync::Arc;
use std::time::Duration;

use hashlink::LruCache;
use parking_lot::Mutex;
use serenity::all::InteractionType;
use tokio_util::task::TaskTracker;

use super::button_id::ButtonId;
use super::interaction::Interaction;
use super::responder::Responder;
use super::rest::code;
use super::{Bot, Error, Result, commands, contained, permissions, presses};
use crate::clock::Timestamp;
use crate::games::Refusal;
use crate::ids::{InteractionId, MatchId};
use crate::referee::Ticket;

/// Past the first, the answer is "busy". Past the second, even that would pile up.
const IN_FLIGHT_MAX: usize = 2048;
const IN_FLIGHT_WITH_BUSY_MAX: usize = 4096;
const SEEN_MAX: usize = 8192;
/// Discord's 3 s, with room for error. An older press has already failed in front of its player.
const REPLAY_AGE_MAX: Duration = Duration::from_secs(5);

const BUSY: &str =
    "I'm very busy right now, and nothing was changed. Please try again in a moment.";
const APOLOGY: &str =
    "Sorry, something went wrong on my side. Your game is safe; please try again in a moment.";

pub struct Inbox {
    pub tasks: TaskTracker,
    seen: Mutex<LruCache<InteractionId, ()>>,
    /// How far the host's clock is ahead of Discord's, as of the last live interaction.
    skew_millis: Mutex<i64>,
}

impl Default for Inbox {
    fn default() -> Self {
        Self {
            tasks: TaskTracker::new(),
            seen: Mutex::new(LruCache::new(SEEN_MAX)),
            skew_millis: Mutex::new(0),
        }
    }
}

impl Inbox {
    /// Only a replayed interaction can be too old, so a wrong host clock never drops a live one.
    fn is_fresh(&self, interaction: &Interaction, replayed: bool) -> bool {
        if self.seen.lock().insert(interaction.id(), ()).is_some() {
            return false;
        }
        let apparent_age = Timestamp::now().0 - interaction.created_at().0;
        let mut skew = self.skew_millis.lock();
        if !replayed {
            *skew = apparent_age;
        }
        Timestamp(apparent_age).since(Timestamp(*skew)) <= REPLAY_AGE_MAX
    }
}

enum Work {
    /// The interaction's JSON, for poise to read.
    Command(String),
    Press(ButtonId, Option<Ticket>),
}

/// Called in the gateway's loop, so it never waits: a press takes its place in its match's lane here.
pub fn receive(bot: &Arc<Bot>, json: &str, replayed: bool) {
    let Ok(interaction) = serde_json::from_str::<Interaction>(json) else {
        bot.metrics.interactions.count("unreadable");
        return tracing::warn!("an interaction could not be read, and goes unanswered");
    };
    let in_flight = bot.inbox.tasks.len();
    if !bot.inbox.is_fresh(&interaction, replayed) || in_flight >= IN_FLIGHT_WITH_BUSY_MAX {
        return bot.metrics.interactions.count("dropped");
    }
    let work =
        if in_flight < IN_FLIGHT_MAX { admit(bot, &interaction, json) } else { Err(Error::Busy) };
    let match_id = match &work {
        Ok(Work::Press(button, _)) => button.match_id(),
        Ok(Work::Command(_)) => Some(MatchId(interaction.id().0)),
        Err(_) => None,
    };
    let responder = Arc::new(Responder::new(Arc::clone(bot), interaction));
    bot.inbox.tasks.spawn(async move {
        let metrics = &responder.bot.metrics;
        metrics.in_flight.inc();
        // Each wrapper would otherwise hold its own copy of a large future.
        let outcome = responder.in_time(contained(Box::pin(handle(&responder, work)))).await;
        metrics.interactions.count(Box::pin(conclude(&responder, outcome, match_id)).await);
        metrics.in_flight.dec();
    });
}

fn admit(bot: &Bot, interaction: &Interaction, json: &str) -> Result<Work> {
    match interaction.kind {
        InteractionType::Command => Ok(Work::Command(json.into())),
        InteractionType::Component | InteractionType::Modal => {
            let button: ButtonId = interaction.data.custom_id.parse()?;
            let ticket =
                button.match_id().map(|id| bot.lanes.join(id).ok_or(Error::Busy)).transpose()?;
            Ok(Work::Press(button, ticket))
        }
        _ => Err(Refusal::UnknownButton.into()),
    }
}

async fn handle(responder: &Arc<Responder>, work: Result<Work>) -> Result<()> {
    let caller = responder.interaction.caller()?;
    // The rarer kinds are boxed, so that an ordinary press is a small task.
    match work? {
        Work::Press(ButtonId::Match(id, press), Some(ticket)) => {
            presses::handle(responder, &caller, id, press, ticket).await
        }
        Work::Press(ButtonId::Match(..), None) => Err(Error::Busy),
        Work::Press(ButtonId::Menu(menu), ticket) => {
            Box::pin(commands::press(responder, &caller, menu, ticket)).await
        }
        Work::Command(json) => Box::pin(commands::run(responder, caller, &json)).await,
    }
}

/// Tells the player about a failure, and names the outcome for the metrics.
async fn conclude(
    responder: &Responder,
    outcome: Result<()>,
    match_id: Option<MatchId>,
) -> &'static str {
    let Err(error) = outcome else { return "done" };
    let match_id = match_id.map(|id| id.0);
    let (label, text) = match error {
        Error::Refused(refusal) => ("refused", refusal.to_string()),
        Error::Busy => ("busy", BUSY.into()),
        Error::Discord(fault) => {
            tracing::warn!(match_id, "an answer was not delivered: {fault}");
            match fault.code() {
                Some(code::MISSING_ACCESS | code::MISSING_PERMISSIONS) => ("undelivered", permissions::explanation(&responder.interaction)),
                _ => ("undelivered", "Discord wouldn't let me show that. Nothing is lost: `/games` lists your open games.".into()),
            }
        }
        Error::Store(_) | Error::Bug(_) => {
            tracing::error!(match_id, "an interaction failed: {error}");
            ("failed", APOLOGY.into())
        }
    };
    if let Err(fault) = responder.say(text).await {
        tracing::debug!(match_id, "the player could not be told: {fault}");
    }
    label
}
