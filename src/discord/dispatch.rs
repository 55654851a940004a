//! Takes interactions in gateway order, and sees that each is answered whatever goes wrong.

use std::sync::{Arc, Weak};
use std::time::Duration;

use futures_util::FutureExt;
use futures_util::future::BoxFuture;
use hashlink::LruCache;
use parking_lot::Mutex;
use serenity::all::InteractionType;
use tokio::time::Instant;
use tokio_util::task::TaskTracker;

use super::bot::Bot;
use super::client::misreading;
use super::commands::Commands;
use super::freshness::{self, Freshness, Moment};
use super::interactions::{Interaction, Responder, permissions};
use super::invocation::Invocation;
use super::messages::button_id::ButtonId;
use super::roster::Roster;
use super::skew;
use crate::engine::{Press, Refusal, Tap};
use crate::ids::{InteractionId, MatchId, Shard};
use crate::limiter::Limiter;
use crate::ops::Metrics;
use crate::referee::Request;
use crate::runtime::{ChatError, Error, Responder as _, Result, Taps, catch_panic};
use crate::text::{Text, text};
use crate::time::{HOUR, Span};

/// Past the first, the answer is "busy". Past the second, even that would pile up.
const IN_FLIGHT_MAX: usize = 6144;
const IN_FLIGHT_WITH_BUSY_MAX: usize = 8192;
const SEEN_MAX: usize = 8192;

pub struct Dispatcher {
    pub tasks: TaskTracker,
    bot: Arc<Bot>,
    commands: Arc<Commands>,
    roster: Arc<Roster>,
    metrics: Arc<Metrics>,
    taps: Taps<Option<ButtonId>>,
    seen: Mutex<LruCache<InteractionId, ()>>,
    freshness: Arc<Mutex<Freshness>>,
    skew_warnings: Limiter<()>,
}

type Work = BoxFuture<'static, Result<()>>;

impl Dispatcher {
    pub fn new(
        bot: Arc<Bot>,
        commands: Arc<Commands>,
        roster: Arc<Roster>,
        metrics: Arc<Metrics>,
    ) -> Self {
        let freshness = Arc::new(Mutex::new(Freshness::new(moment(&bot))));
        tokio::spawn(keep_ticking(Arc::downgrade(&freshness), Arc::downgrade(&bot)));
        Self {
            tasks: TaskTracker::new(),
            freshness,
            bot,
            commands,
            roster,
            metrics,
            taps: Taps::default(),
            skew_warnings: Limiter::new(1, HOUR),
            seen: Mutex::new(LruCache::new(SEEN_MAX)),
        }
    }

    /// Called in the gateway's loop, so it never waits: a press takes its place in its match's lane here.
    pub fn receive(&self, shard: Shard, json: &str, replayed: bool) {
        let interaction = match serde_json::from_str::<Interaction>(json) {
            Ok(interaction) => interaction,
            Err(error) => {
                self.metrics.interactions.count("unreadable");
                let why = misreading(&error);
                return tracing::warn!(
                    "an interaction could not be read, and goes unanswered: {why}"
                );
            }
        };
        if !self.is_fresh(interaction.id(), replayed) {
            return self.metrics.interactions.count("dropped");
        }
        let button = ButtonId::read(&interaction.data.custom_id);
        let match_id = button.as_ref().and_then(ButtonId::match_id);
        let in_flight = self.tasks.len();
        if let (Some(id), IN_FLIGHT_MAX..) = (match_id, in_flight) {
            let runtime = &self.bot.runtime;
            runtime.missed_presses.record(id, Span::starting(runtime.now(), Duration::ZERO));
        }
        if in_flight >= IN_FLIGHT_WITH_BUSY_MAX {
            return self.metrics.interactions.count("dropped");
        }
        let is_private = self.commands.answers_privately(&interaction.data.name);
        let (chat, metrics) = (self.bot.chat.clone(), Arc::clone(&self.metrics));
        let responder = Arc::new(Responder::new(interaction, is_private, chat, metrics));

        let work = if in_flight < IN_FLIGHT_MAX {
            self.admit(shard, &responder, button, json)
        } else {
            Err(Error::Busy)
        };
        let metrics = Arc::clone(&self.metrics);
        self.tasks.spawn(async move {
            metrics.in_flight.inc();
            let outcome = responder.in_time(catch_panic(async { work?.await })).await;
            metrics.interactions.count(Box::pin(conclude(&responder, outcome, match_id)).await);
            metrics.in_flight.dec();
        });
    }

    fn is_fresh(&self, id: InteractionId, replayed: bool) -> bool {
        let now = moment(&self.bot);
        if self.seen.lock().insert(id, ()).is_some()
            || !self.freshness.lock().admits(id.created_at(), replayed, now)
        {
            return false;
        }
        if let Some(complaint) = skew::complaint(now.wall, id.created_at())
            && self.skew_warnings.admit((), now.wall)
        {
            tracing::warn!("unless events are arriving late, {complaint}");
        }
        true
    }

    fn admit(
        &self,
        shard: Shard,
        responder: &Arc<Responder>,
        button: Option<ButtonId>,
        json: &str,
    ) -> Result<Work> {
        let interaction = &responder.interaction;
        let caller = interaction.caller(shard, |guild| self.roster.lists(guild))?;
        // A server that has removed the bot but kept its commands can still be played in.
        if caller.scope.is_server() && !self.roster.lists(caller.scope.guild()) {
            self.bot.runtime.absences.end(caller.scope, self.bot.runtime.now());
        }
        let invocation =
            Invocation { bot: Arc::clone(&self.bot), responder: Arc::clone(responder), caller };
        let pressed = interaction.message.as_ref();
        let tap = match (interaction.kind, pressed) {
            (InteractionType::Command, _) => {
                return Ok(Arc::clone(&self.commands).run(invocation, json.into()).boxed());
            }
            (InteractionType::Autocomplete, _) => {
                return Ok(async move { invocation.suggest().await }.boxed());
            }
            (InteractionType::Component, Some(pressed)) => {
                let (message, user) = (pressed.place().message, invocation.caller.user);
                self.taps.classify(message, user, interaction.id(), button.clone())
            }
            (InteractionType::Modal, Some(_)) => {
                self.taps.interrupt(invocation.caller.user);
                Tap::Single
            }
            _ => return Err(Refusal::UnknownButton.into()),
        };
        Ok(match button.ok_or_else(|| interaction.refuse_old_button())? {
            ButtonId::Menu(menu)
                if tap.is_ignored(|last| menu.is_paging() && turns_a_page(last)) =>
            {
                async move { invocation.responder.acknowledge().await }.boxed()
            }
            ButtonId::Menu(menu) => async move { invocation.press(menu).await }.boxed(),
            ButtonId::Match(id, press) => {
                let public_message = pressed
                    .filter(|message| {
                        !message.is_private() && !matches!(press, Press::Elsewhere(_))
                    })
                    .map(|message| message.place().message);
                let tap = tap.and_then(|last| match last? {
                    ButtonId::Match(last_id, last) if last_id == id => Some(last),
                    _ => None,
                });
                let request = Request { press, tap, typed: interaction.typed(), public_message };
                let (responder, caller) = (Arc::clone(responder), invocation.caller.clone());
                // Unboxed, this future would be kept twice over in each of the thousands of presses that may wait.
                let pressing = Box::pin(self.bot.runtime.press(responder, caller, id, request));
                async move {
                    match pressing.await {
                        Ok(None) => Ok(()),
                        Ok(Some(posted)) => Box::pin(invocation.warn_of_limits(&posted)).await,
                        // The board was behind, and has been redrawn. The reason for that is news too.
                        Err(Error::Refused(refusal))
                            if invocation.responder.has_answered().await =>
                        {
                            let both =
                                [refusal.text()].into_iter().chain(invocation.redraw_warning());
                            Err(Refusal::Rule(Text::joined(both, "\n")).into())
                        }
                        Err(error) => Err(error),
                    }
                }
                .boxed()
            }
        })
    }
}

fn moment(bot: &Bot) -> Moment {
    Moment { wall: bot.runtime.now(), steady: Instant::now() }
}

/// Ends when the dispatcher is dropped.
async fn keep_ticking(freshness: Weak<Mutex<Freshness>>, bot: Weak<Bot>) {
    loop {
        tokio::time::sleep(freshness::TICK).await;
        let Some((freshness, bot)) = freshness.upgrade().zip(bot.upgrade()) else { return };
        freshness.lock().tick(moment(&bot));
    }
}

fn turns_a_page(button: &Option<ButtonId>) -> bool {
    matches!(button, Some(ButtonId::Menu(menu)) if menu.is_paging())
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
        Error::Refused(refusal) => ("refused", refusal.text()),
        Error::Busy => ("busy", text!(busy)),
        Error::Chat(error @ ChatError::Unlocated(_)) => {
            tracing::warn!(match_id, "{error}");
            return "done";
        }
        Error::Chat(error) => {
            tracing::warn!(match_id, "an answer was not delivered: {error}");
            match error {
                ChatError::Forbidden(_) => {
                    ("undelivered", permissions::explanation(&responder.interaction))
                }
                _ => ("undelivered", text!(undelivered)),
            }
        }
        Error::Store(_) | Error::Bug(_) => {
            tracing::error!(match_id, "an interaction failed: {error}");
            ("failed", text!(apology))
        }
    };
    if let Err(error) = responder.say(text).await {
        tracing::debug!(match_id, "the player could not be told: {error}");
    }
    label
}
