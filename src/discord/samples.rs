//! `parlor doctor --channel`: posts one of each kind of message, to learn what Discord makes of it.

use std::sync::Arc;

use serenity::all::GenericId;

use super::application::Reached;
use super::client::rest::{self, Call, Method, Rest, RestError, code};
use super::emoji;
use super::messages::{Outgoing, Posted, Typesetter};
use crate::engine::Screen;
use crate::games;
use crate::ids::{ChannelId, MessageId};
use crate::ops::{Diagnosis, Severity};
use crate::runtime::{ChatResult, Message};
use crate::text::Language;

pub struct Samples {
    rest: Arc<Rest>,
    application: GenericId,
    channel: ChannelId,
    typesetter: Typesetter,
    posted: Vec<MessageId>,
}

/// A sample's name, how bad a refusal of it is, and the permissions that it needs.
type Kind = (&'static str, Severity, &'static str);

const TO_POST: &str = "View Channel, Send Messages and Embed Links";
const BOARD: Kind = ("board", Severity::Fail, TO_POST);
const EDIT: Kind = ("edit", Severity::Fail, TO_POST);
const OWN_EMOJI: Kind = ("own emoji", Severity::Warn, TO_POST);
const WAV: Kind = ("WAV", Severity::Fail, "Attach Files");
const VOICE: Kind = ("voice", Severity::Warn, "Attach Files and Send Voice Messages");
const PICTURE: Kind = ("picture", Severity::Warn, "Attach Files");
const GIF: Kind = ("GIF", Severity::Warn, "Attach Files");

impl Samples {
    pub fn new(Reached { rest, application }: Reached, channel: ChannelId) -> Self {
        let (typesetter, posted) = Default::default();
        Self { rest, application: application.id, channel, typesetter, posted }
    }

    /// Reports on each sample as it goes, until `is_stopped`.
    pub async fn post(
        &mut self,
        has_own_emoji: bool,
        is_stopped: impl Fn() -> bool,
        report: &mut impl FnMut(Diagnosis),
    ) {
        let samples = games::Samples::new();
        report(self.show(BOARD, self.set(&samples.connect_four).await, None).await);
        let Some(&first) = self.posted.first() else {
            return report(
                Severity::Skip.on("samples", "the rest need a channel that takes a board"),
            );
        };
        report(self.show(EDIT, self.set(&samples.simon).await, Some(first)).await);

        if has_own_emoji {
            let emoji = &self.typesetter.emoji;
            if let Err(fault) = emoji::upload(&self.rest, emoji, self.application).await {
                let why =
                    format!("not all could be uploaded, so some boards use standard ones: {fault}");
                report(Severity::Warn.on(OWN_EMOJI.0, why));
            }
            if !emoji.table().is_empty() {
                report(self.show(OWN_EMOJI, self.set(&samples.connect_four).await, None).await);
            }
            // A refusal of the emoji must not be blamed on a file.
            self.typesetter.emoji.doubt();
        }
        let with_files = [
            (WAV, self.set(&samples.tune_sleuth).await),
            (VOICE, self.typesetter.voice(samples.voice).await.map(Outgoing::in_public)),
            (PICTURE, self.set(&samples.picture).await),
            (GIF, self.set(&samples.replay).await),
        ];
        for (kind, message) in with_files.into_iter().take_while(|_| !is_stopped()) {
            report(self.show(kind, message, None).await);
        }
    }

    pub fn are_on_show(&self) -> bool {
        !self.posted.is_empty()
    }

    /// Returns a line for the report, unless nothing was posted.
    pub async fn delete(self) -> Option<Diagnosis> {
        let mut outcome = Severity::Ok.on("deletion", "the samples are gone");
        for message in &self.posted {
            let call = Call::in_channel(Method::DELETE, self.channel, &format!("/{message}"));
            if let Err(fault) = self.rest.send(&call).await
                && fault.code() != Some(code::UNKNOWN_MESSAGE)
            {
                outcome =
                    Severity::Warn.on("deletion", format!("{fault}. Delete the samples by hand"));
            }
        }
        self.are_on_show().then_some(outcome)
    }

    async fn set(&self, screen: &Screen) -> ChatResult<Outgoing> {
        self.typesetter.set(Message::screen(screen.clone(), Language::ENGLISH, None)).await
    }

    /// Posts `message`, or puts it in the place of the one that it `replaces`.
    async fn show(
        &mut self,
        (name, severity, permissions): Kind,
        message: ChatResult<Outgoing>,
        replaces: Option<MessageId>,
    ) -> Diagnosis {
        let call = match replaces {
            Some(old) => Call::in_channel(Method::PATCH, self.channel, &format!("/{old}")),
            None => Call::in_channel(Method::POST, self.channel, "").unrepeatable(),
        };
        let sent = match message {
            Ok(message) => self.rest.send(&message.sent_by(call)).await,
            Err(fault) => return severity.on(name, fault),
        };
        match sent.and_then(|reply| rest::read::<Posted>(&reply)) {
            Ok(posted) => {
                self.posted.extend(replaces.is_none().then(|| posted.place().message));
                Severity::Ok.on(name, "Discord has taken it")
            }
            Err(fault) => severity.on(name, explained(&fault, permissions)),
        }
    }
}

fn explained(fault: &RestError, permissions: &str) -> String {
    match fault.code() {
        Some(code::UNKNOWN_CHANNEL) => format!("{fault}. Copy the channel's link again"),
        Some(code::MISSING_ACCESS) => {
            format!(
                "{fault}. Add the bot to the server with the link above, and give it View Channel there"
            )
        }
        Some(code::MISSING_PERMISSIONS | code::NO_VOICE_MESSAGES) => {
            format!("{fault}. The bot needs {permissions} in that channel")
        }
        _ => fault.to_string(),
    }
}
