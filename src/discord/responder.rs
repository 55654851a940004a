//! Answers one interaction, in whichever way Discord still allows at that moment.

use std::sync::Arc;
use std::time::Duration;

use serde::{Deserialize, Serialize};
use serde_json::json;
use serenity::all::{CreateModal, InteractionType, MessageFlags};
use tokio::sync::Mutex;
use tokio::time::Instant;

use super::Bot;
use super::interaction::Interaction;
use super::message::{Outgoing, Posted};
use super::rest::{Call, Fault, File, Method, Rest, code};

/// Discord allows 3 s. After this long, an acknowledgement goes out and the answer follows it.
const ACKNOWLEDGE_AFTER: Duration = Duration::from_secs(2);
/// Discord allows 15 minutes.
const TOKEN_LIFE: Duration = Duration::from_secs(14 * 60);
const ORIGINAL: &str = "/messages/@original";

// Discord's callback types.
const NEW_MESSAGE: u8 = 4;
const LOADING: u8 = 5;
const ACKNOWLEDGE: u8 = 6;
const UPDATE_MESSAGE: u8 = 7;
const MODAL: u8 = 9;

pub struct Responder {
    pub bot: Arc<Bot>,
    pub interaction: Interaction,
    arrived: Instant,
    state: Mutex<State>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum State {
    Unanswered,
    /// A command shows a placeholder, whose privacy can no longer change.
    Loading {
        private: bool,
    },
    Answered,
    /// The token is dead or belongs to an earlier answer, and must not be tried again.
    Lost,
}

/// A way to edit one message again through the token that drew it. Held in memory only.
#[derive(Clone)]
pub struct Brush {
    token: String,
    tail: String,
    pub expires: Instant,
}

impl Brush {
    pub async fn edit(&self, rest: &Rest, message: &Outgoing) -> Result<Posted, Fault> {
        rest.fetch(&message.sent_by(rest.webhook(Method::PATCH, &self.token, &self.tail))).await
    }
}

/// A message as it stands after an answer.
pub struct Drawn {
    pub message: Posted,
    pub brush: Brush,
}

impl Responder {
    pub fn new(bot: Arc<Bot>, interaction: Interaction) -> Self {
        Self { bot, interaction, arrived: Instant::now(), state: Mutex::new(State::Unanswered) }
    }

    /// Runs `work`, and acknowledges the interaction if `work` is slow to answer it.
    pub async fn in_time<T>(&self, work: impl Future<Output = T>) -> T {
        let watchdog = async {
            tokio::time::sleep_until(self.arrived + ACKNOWLEDGE_AFTER).await;
            // If this fails, so does the answer, which is where it is reported.
            let _ = Box::pin(self.acknowledge()).await;
            std::future::pending().await
        };
        tokio::select! {
            biased;
            done = work => done,
            never = watchdog => never,
        }
    }

    /// Does nothing if the interaction has been answered.
    pub async fn acknowledge(&self) -> Result<(), Fault> {
        let mut state = self.state.lock().await;
        if *state != State::Unanswered {
            return Ok(());
        }
        if self.interaction.kind != InteractionType::Command {
            return self.callback(&mut state, ACKNOWLEDGE, &json!({}), &[], false).await.map(drop);
        }
        let private = self.bot.commands.answers_privately(&self.interaction.data.name);
        let flags = if private { MessageFlags::EPHEMERAL } else { MessageFlags::empty() };
        self.callback(&mut state, LOADING, &json!({ "flags": flags }), &[], false).await?;
        *state = State::Loading { private };
        Ok(())
    }

    /// A private sentence.
    pub async fn say(&self, text: impl Into<String>) -> Result<(), Fault> {
        self.send(&Outgoing::text(text).private_if(true)).await
    }

    /// A new message that is never edited.
    pub async fn send(&self, message: &Outgoing) -> Result<(), Fault> {
        self.create(message, false).await.map(drop)
    }

    /// A new message that may be edited later.
    pub async fn post(&self, message: &Outgoing) -> Result<Drawn, Fault> {
        let (posted, tail) = self.create(message, true).await?;
        self.drawn(posted, tail).await
    }

    async fn create(
        &self,
        message: &Outgoing,
        read_back: bool,
    ) -> Result<(Option<Posted>, String), Fault> {
        let mut state = self.state.lock().await;
        match *state {
            State::Unanswered => {
                return Ok((
                    self.callback(&mut state, NEW_MESSAGE, message, &message.files, read_back)
                        .await?,
                    ORIGINAL.into(),
                ));
            }
            State::Loading { private } if private == message.is_private() => {
                let posted = self
                    .webhook(
                        &mut state,
                        Method::PATCH,
                        ORIGINAL,
                        &message.clone().private_if(false),
                    )
                    .await?;
                return Ok((Some(posted), ORIGINAL.into()));
            }
            State::Loading { .. } => {
                self.bot
                    .rest
                    .send(&self.bot.rest.webhook(Method::DELETE, &self.interaction.token, ORIGINAL))
                    .await?;
            }
            State::Answered | State::Lost => {}
        }
        let posted = self.webhook(&mut state, Method::POST, "", message).await?;
        let tail = format!("/messages/{}", posted.place().message);
        Ok((Some(posted), tail))
    }

    /// Redraws the message that was pressed.
    pub async fn update(&self, message: &Outgoing) -> Result<Drawn, Fault> {
        let mut state = self.state.lock().await;
        let uploads = !message.files.is_empty();
        let posted = match *state {
            State::Unanswered => {
                self.callback(&mut state, UPDATE_MESSAGE, message, &message.files, uploads).await?
            }
            _ => Some(self.webhook(&mut state, Method::PATCH, ORIGINAL, message).await?),
        };
        // With nothing uploaded, the press has already told us all about the message.
        self.drawn(
            posted.or_else(|| self.interaction.message.clone().filter(|_| !uploads)),
            ORIGINAL.into(),
        )
        .await
    }

    pub async fn open(&self, modal: &CreateModal) -> Result<(), Fault> {
        let mut state = self.state.lock().await;
        if *state == State::Unanswered {
            return self.callback(&mut state, MODAL, modal, &[], false).await.map(drop);
        }
        drop(state);
        self.say("That took too long to open. Please press it again.").await
    }

    async fn drawn(&self, posted: Option<Posted>, tail: String) -> Result<Drawn, Fault> {
        let (rest, token) = (&self.bot.rest, self.interaction.token.clone());
        let message = match posted {
            Some(posted) => posted,
            None => rest.fetch(&rest.webhook(Method::GET, &token, &tail)).await?,
        };
        Ok(Drawn { message, brush: Brush { token, tail, expires: self.arrived + TOKEN_LIFE } })
    }

    async fn callback(
        &self,
        state: &mut State,
        kind: u8,
        data: &impl Serialize,
        files: &[File],
        read_back: bool,
    ) -> Result<Option<Posted>, Fault> {
        #[derive(Serialize)]
        struct Callback<D> {
            r#type: u8,
            data: D,
        }
        #[derive(Deserialize)]
        struct Reply {
            resource: Resource,
        }
        #[derive(Deserialize)]
        struct Resource {
            message: Posted,
        }

        let query = if read_back { "?with_response=true" } else { "" };
        let call = Call::callback(format!(
            "/interactions/{}/{}/callback{query}",
            self.interaction.id(),
            self.interaction.token
        ));
        let reply = match self
            .bot
            .rest
            .send(&call.json(&Callback { r#type: kind, data }).files(files))
            .await
        {
            Ok(body) => serde_json::from_slice::<Reply>(&body).ok(),
            Err(Fault::AnswerLost) => None,
            Err(fault) => {
                // When only the content was refused, a plainer answer may still get through.
                if !matches!(fault, Fault::Refused { status, code, .. } if status.as_u16() != 404 && code != code::ALREADY_ACKNOWLEDGED)
                {
                    *state = State::Lost;
                }
                return Err(fault);
            }
        };
        *state = State::Answered;
        self.bot.metrics.answer_seconds.observe(self.arrived.elapsed().as_secs_f64());
        Ok(reply.map(|reply| reply.resource.message))
    }

    async fn webhook(
        &self,
        state: &mut State,
        method: Method,
        tail: &str,
        message: &Outgoing,
    ) -> Result<Posted, Fault> {
        if *state == State::Lost {
            return Err(Fault::Unavailable("the interaction can no longer be answered".into()));
        }
        let rest = &self.bot.rest;
        let posted =
            rest.fetch(&message.sent_by(rest.webhook(method, &self.interaction.token, tail))).await;
        match &posted {
            Ok(_) => *state = State::Answered,
            Err(fault) if fault.is_unauthorized() => *state = State::Lost,
            Err(_) => {}
        }
        posted
    }
}
