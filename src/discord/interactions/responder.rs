//! Answers one interaction, in whichever way Discord still allows at that moment.

use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use async_trait::async_trait;
use bytes::Bytes;
use serde::{Deserialize, Serialize};
use serde_json::json;
use serenity::all::{InteractionType, MessageFlags};
use tokio::sync::Mutex;
use tokio::time::{Instant, timeout_at};

use super::{Interaction, permissions};
use crate::discord::client::rest::{self, Call, Method, RestError, code};
use crate::discord::messages::{DiscordChat, Outgoing, Posted};
use crate::engine::{Attachment, Form, Recording, Refusal};
use crate::ids::MatchId;
use crate::ops::Metrics;
use crate::runtime::{self, Body, ChatError, Drawn, EditToken, Message, Pressed, Result};
use crate::text::{Text, text};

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
const SUGGESTIONS: u8 = 8;
const MODAL: u8 = 9;

type Sent<T> = std::result::Result<T, RestError>;

pub struct Responder {
    pub interaction: Interaction,
    /// For a command, whether its answer is private. A placeholder has to know before the answer does.
    pub is_private: bool,
    chat: DiscordChat,
    metrics: Arc<Metrics>,
    arrived: Instant,
    state: Mutex<State>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum State {
    Unanswered,
    /// A placeholder is showing, whose privacy can no longer change.
    Loading {
        private: bool,
    },
    Acknowledged,
    Answered,
    /// The token is dead or belongs to an earlier answer, and must not be tried again.
    Lost,
}

impl Responder {
    pub fn new(
        interaction: Interaction,
        is_private: bool,
        chat: DiscordChat,
        metrics: Arc<Metrics>,
    ) -> Self {
        let state = Mutex::new(State::Unanswered);
        Self { interaction, is_private, chat, metrics, arrived: Instant::now(), state }
    }

    /// Runs `work`, and acknowledges the interaction if `work` is slow to answer it.
    pub async fn in_time<T>(&self, work: impl Future<Output = T>) -> T {
        let mut work = pin!(work);
        match timeout_at(self.arrived + ACKNOWLEDGE_AFTER, &mut work).await {
            Ok(done) => done,
            // The acknowledgement is seen out, or whatever is said next would not know how to arrive.
            // If it fails, so does the answer, which is where that is reported.
            Err(_) => tokio::join!(work, Box::pin(runtime::Responder::acknowledge(self))).0,
        }
    }

    /// Whether something has been shown.
    pub async fn has_answered(&self) -> bool {
        *self.state.lock().await == State::Answered
    }

    /// A private sentence.
    pub async fn say(&self, text: Text) -> Result<()> {
        if self.interaction.kind == InteractionType::Autocomplete {
            return self.suggest(Vec::new()).await;
        }
        self.send_outgoing(&self.line(text).await?).await
    }

    /// A private sentence, to which files can be attached.
    pub async fn line(&self, text: Text) -> Result<Outgoing> {
        let line = Message::line(text, self.interaction.language());
        Ok(self.chat.typesetter.set(line.private_if(true)).await?)
    }

    /// Answers an option that is being typed.
    /// Each suggestion is a label, and the value that choosing it gives.
    pub async fn suggest(&self, suggestions: Vec<(String, String)>) -> Result<()> {
        let choices: Vec<_> = suggestions
            .iter()
            .map(|(name, value)| json!({ "name": name, "value": value }))
            .collect();
        let (mut state, data) = (self.state.lock().await, json!({ "choices": choices }));
        Ok(self.callback(&mut state, SUGGESTIONS, &data).await?)
    }

    pub async fn send_outgoing(&self, message: &Outgoing) -> Result<()> {
        self.require_way_for(message)?;
        self.create(message, false).await?;
        Ok(())
    }

    fn may_attach(&self) -> bool {
        permissions::require_uploads(&self.interaction).is_ok()
            && !self.chat.rest.are_follow_ups_banned()
    }

    /// Files follow a placeholder, which would stay for good if nothing could follow it.
    fn require_way_for(&self, message: &Outgoing) -> Result<()> {
        if !message.files.is_empty() && self.chat.rest.are_follow_ups_banned() {
            return Err(Refusal::Rule(text!(uploads_paused)).into());
        }
        Ok(())
    }

    async fn set_new(&self, message: Message) -> Result<Outgoing> {
        let message = message.with_pictures_if(self.may_attach());
        if matches!(&message.body, Body::Screen(screen) if !screen.attachments.is_empty()) {
            permissions::require_uploads(&self.interaction)?;
        }
        Ok(self.chat.typesetter.set(message).await?)
    }

    /// Returns the message if Discord has described it, and its path after the token.
    async fn create(&self, message: &Outgoing, read_back: bool) -> Sent<(Option<Posted>, String)> {
        let mut state = self.state.lock().await;
        // On a slow uplink the files alone would outlast the 3 s.
        if *state == State::Unanswered && !message.files.is_empty() {
            self.show_loading(&mut state, message.is_private()).await?;
        }
        match *state {
            State::Unanswered => {
                let posted =
                    self.callback_with(&mut state, NEW_MESSAGE, message, read_back).await?;
                return Ok((posted, ORIGINAL.into()));
            }
            State::Loading { private } if private == message.is_private() => {
                let filling = message.clone().private_if(false);
                let posted = self.webhook(&mut state, Method::PATCH, ORIGINAL, &filling).await?;
                return Ok((Some(posted), ORIGINAL.into()));
            }
            State::Loading { .. } => drop(
                self.chat.rest.send(&Call::webhook(Method::DELETE, self.path(ORIGINAL))).await?,
            ),
            State::Acknowledged | State::Answered | State::Lost => {}
        }
        let posted = self.webhook(&mut state, Method::POST, "", message).await?;
        let tail = format!("/messages/{}", posted.place().message);
        Ok((Some(posted), tail))
    }

    async fn show_loading(&self, state: &mut State, private: bool) -> Sent<()> {
        let flags = if private { MessageFlags::EPHEMERAL } else { MessageFlags::empty() };
        self.callback(state, LOADING, &json!({ "flags": flags })).await?;
        *state = State::Loading { private };
        Ok(())
    }

    async fn acknowledge_press(&self, state: &mut State) -> Sent<()> {
        self.callback(state, ACKNOWLEDGE, &json!({})).await?;
        *state = State::Acknowledged;
        Ok(())
    }

    fn path(&self, tail: &str) -> String {
        format!("/webhooks/{}/{}{tail}", self.interaction.application_id, self.interaction.token)
    }

    fn edit_token(&self, tail: &str) -> Option<EditToken> {
        Some(EditToken {
            secret: self.path(tail),
            expires: self.arrived + TOKEN_LIFE,
            may_attach: self.may_attach(),
        })
    }

    fn callback_call(&self, kind: u8, data: &impl Serialize, read_back: bool) -> Call {
        #[derive(Serialize)]
        struct Callback<D> {
            r#type: u8,
            data: D,
        }

        let query = if read_back { "?with_response=true" } else { "" };
        let (id, token) = (self.interaction.id(), &self.interaction.token);
        let call = Call::callback(format!("/interactions/{id}/{token}/callback{query}"));
        call.json(&Callback { r#type: kind, data })
    }

    /// A first answer that is not a message.
    async fn callback(&self, state: &mut State, kind: u8, data: &impl Serialize) -> Sent<()> {
        let sent = self.chat.rest.send(&self.callback_call(kind, data, false)).await;
        self.note_callback(state, sent).map(drop)
    }

    async fn callback_with(
        &self,
        state: &mut State,
        kind: u8,
        message: &Outgoing,
        read_back: bool,
    ) -> Sent<Option<Posted>> {
        let call =
            |message: &Outgoing| self.callback_call(kind, message, read_back).files(&message.files);
        let sent = self.chat.deliver(None, message, call).await;
        self.note_callback(state, sent)
    }

    /// Takes in what came of a first answer, and returns its message if Discord has described that.
    fn note_callback(&self, state: &mut State, sent: Sent<Bytes>) -> Sent<Option<Posted>> {
        #[derive(Deserialize)]
        struct Reply {
            resource: Resource,
        }
        #[derive(Deserialize)]
        struct Resource {
            message: Posted,
        }

        let reply = match sent {
            Ok(body) => serde_json::from_slice::<Reply>(&body).ok(),
            Err(RestError::AnswerLost) => None,
            Err(fault) => {
                let is_taken = fault.code() == Some(code::ALREADY_ACKNOWLEDGED);
                if is_taken {
                    tracing::error!(
                        "something else answered an interaction first. Is a second parlor running with the same DISCORD_TOKEN?"
                    );
                }
                // When only the content was refused, a plainer answer may still get through.
                if is_taken
                    || !matches!(fault, RestError::Refused { status, .. } if status.as_u16() != 404)
                {
                    *state = State::Lost;
                }
                return Err(fault);
            }
        };
        *state = State::Answered;
        self.metrics.answer_seconds.observe(self.arrived.elapsed().as_secs_f64());
        Ok(reply.map(|reply| reply.resource.message))
    }

    async fn webhook(
        &self,
        state: &mut State,
        method: Method,
        tail: &str,
        message: &Outgoing,
    ) -> Sent<Posted> {
        if *state == State::Lost {
            return Err(RestError::Unavailable("the interaction can no longer be answered".into()));
        }
        let call =
            |message: &Outgoing| message.sent_by(Call::webhook(method.clone(), self.path(tail)));
        let posted =
            self.chat.deliver(None, message, call).await.and_then(|reply| rest::read(&reply));
        match &posted {
            Ok(_) => *state = State::Answered,
            Err(fault) if fault.is_unauthorized() => *state = State::Lost,
            Err(_) => {}
        }
        posted
    }
}

#[async_trait]
impl runtime::Responder for Responder {
    fn pressed(&self) -> Option<Pressed> {
        let message = self.interaction.message.as_ref()?;
        Some(Pressed {
            place: message.place(),
            is_private: message.is_private(),
            attached: message.attached(),
        })
    }

    async fn update(&self, message: Message) -> Result<Drawn> {
        let message = self.chat.typesetter.set(message.with_pictures_if(self.may_attach())).await?;
        self.require_way_for(&message)?;
        let mut state = self.state.lock().await;
        if *state == State::Unanswered {
            if let (Some(pressed), []) = (&self.interaction.message, &message.files[..]) {
                self.callback_with(&mut state, UPDATE_MESSAGE, &message, false).await?;
                let token = self.edit_token(ORIGINAL);
                return Ok(Drawn { place: pressed.place(), attached: message.kept, token });
            }
            self.acknowledge_press(&mut state).await?;
        }
        let posted = self.webhook(&mut state, Method::PATCH, ORIGINAL, &message).await?;
        Ok(posted.drawn(self.edit_token(ORIGINAL)))
    }

    async fn post(&self, message: Message) -> Result<Drawn> {
        let message = self.set_new(message).await?;
        self.require_way_for(&message)?;
        let (posted, tail) = self.create(&message, true).await?;
        let posted = match posted {
            Some(posted) => posted,
            None => self
                .chat
                .rest
                .fetch(&Call::webhook(Method::GET, self.path(&tail)))
                .await
                .map_err(|fault| ChatError::Unlocated(fault.to_string()))?,
        };
        Ok(posted.drawn(self.edit_token(&tail)))
    }

    async fn send(&self, message: Message) -> Result<()> {
        self.send_outgoing(&self.set_new(message).await?).await
    }

    /// Only a first answer can be a voice message, so this alone uploads without acknowledging.
    async fn speak(&self, voice: Attachment<Recording>) -> Result<()> {
        permissions::require_uploads(&self.interaction)?;
        let voice = self.chat.typesetter.voice(voice).await?;
        let mut state = self.state.lock().await;
        if *state == State::Unanswered {
            match self.callback_with(&mut state, NEW_MESSAGE, &voice, false).await {
                Ok(_) => return Ok(()),
                Err(fault) if fault.code() == Some(code::NO_VOICE_MESSAGES) => {
                    let permissions = text!(permission_send_voice_messages);
                    return Err(Refusal::Rule(text!(permission_needed, permissions)).into());
                }
                Err(fault) => tracing::warn!("a voice message was not taken: {fault}"),
            }
        }
        drop(state);
        self.say(text!(voice_refused)).await
    }

    async fn open(&self, form: Form, id: MatchId) -> Result<()> {
        let mut state = self.state.lock().await;
        if *state == State::Unanswered {
            let modal = self.chat.typesetter.modal(&form, id, self.interaction.language());
            self.callback(&mut state, MODAL, &modal).await?;
            return Ok(());
        }
        drop(state);
        self.say(text!(form_too_late)).await
    }

    async fn acknowledge(&self) -> Result<()> {
        let mut state = self.state.lock().await;
        match (*state, self.interaction.kind) {
            (State::Unanswered, InteractionType::Command) => {
                self.show_loading(&mut state, self.is_private).await?
            }
            (_, InteractionType::Autocomplete) => {}
            (State::Unanswered, _) => self.acknowledge_press(&mut state).await?,
            _ => {}
        }
        Ok(())
    }
}
