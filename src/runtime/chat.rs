//! What the runtime needs of a chat service: messages to post, edit and delete.

use std::time::Duration;

use async_trait::async_trait;
use tokio::time::Instant;

use super::Result;
use crate::engine::{Attachment, Form, Recording, Screen};
use crate::ids::{ChannelId, GuildId, MatchId, MessageId, Place, RoleId, UserId};
use crate::text::{Language, Text};
use crate::time::Timestamp;

pub type ChatResult<T> = std::result::Result<T, ChatError>;

/// What the bot does by itself.
#[async_trait]
pub trait Chat: Send + Sync {
    /// Waits for a turn to edit a message, through `token` if there is one. The caller decides
    /// what to draw only then, so it is never stale from the wait.
    async fn editor(&self, place: Place, token: Option<EditToken>) -> ChatResult<Box<dyn Editor>>;

    /// An editor that makes one try. There is none if it would have to wait, or a rate limit is near.
    async fn spare_editor(&self, place: Place, token: Option<EditToken>)
    -> Option<Box<dyn Editor>>;

    /// Whether a ban covers every interaction's token. It may leave the bot's own alone.
    fn are_tokens_banned(&self) -> bool {
        false
    }

    /// Posting again with the same `nonce` soon after gives the first message.
    async fn post(&self, channel: ChannelId, message: Message, nonce: String) -> ChatResult<Drawn>;

    /// Looks in a channel's latest messages for a screen with this title that the bot has posted `since` then.
    async fn find_post(
        &self,
        channel: ChannelId,
        title: String,
        since: Timestamp,
    ) -> ChatResult<Search>;

    async fn delete(&self, place: Place) -> ChatResult<()>;

    /// Opens a thread on a message, or finds the one that is there.
    async fn open_thread(&self, place: Place, name: String) -> ChatResult<ChannelId>;

    async fn roles_of(&self, guild: GuildId, user: UserId) -> ChatResult<Vec<RoleId>>;

    /// Whether the role has, right now, a permission that must not be won in a game.
    async fn role_moderates(&self, guild: GuildId, role: RoleId) -> ChatResult<bool>;

    /// Gives a role or takes it. Doing either twice is harmless.
    async fn set_role(
        &self,
        guild: GuildId,
        user: UserId,
        role: RoleId,
        holds: bool,
    ) -> ChatResult<()>;

    /// Deletes a private message.
    async fn dismiss(&self, token: EditToken) -> ChatResult<()>;
}

#[async_trait]
pub trait Editor: Send {
    async fn edit(self: Box<Self>, message: Message) -> ChatResult<Drawn>;
}

/// The ways to answer one command or press.
#[async_trait]
pub trait Responder: Send + Sync {
    fn pressed(&self) -> Option<Pressed>;

    /// Redraws the message that was pressed.
    async fn update(&self, message: Message) -> Result<Drawn>;

    /// A new message that may be edited later.
    async fn post(&self, message: Message) -> Result<Drawn>;

    /// A new message that is never edited.
    async fn send(&self, message: Message) -> Result<()>;

    /// A private voice message.
    async fn speak(&self, voice: Attachment<Recording>) -> Result<()>;
    async fn open(&self, form: Form, id: MatchId) -> Result<()>;

    /// Shows nothing. It does nothing either, if there has been an answer.
    async fn acknowledge(&self) -> Result<()>;
}

/// A new message, or all that an edited one will hold.
#[derive(Clone, Debug)]
pub struct Message {
    pub body: Body,
    pub language: Language,
    /// The match that the message's buttons belong to.
    pub match_id: Option<MatchId>,
    /// The files that are there already, which need no upload.
    pub attached: Vec<Attached>,
    /// The only people whom the message may notify.
    pub pings: Vec<UserId>,
    pub is_private: bool,
}

#[derive(Clone, Debug)]
pub enum Body {
    Screen(Screen),
    Line(Text),
}

impl Message {
    pub fn screen(screen: Screen, language: Language, match_id: Option<MatchId>) -> Self {
        Self { body: Body::Screen(screen), match_id, ..Self::line(Text::BLANK, language) }
    }

    pub fn line(text: Text, language: Language) -> Self {
        Self {
            body: Body::Line(text),
            language,
            match_id: None,
            attached: Vec::new(),
            pings: Vec::new(),
            is_private: false,
        }
    }

    pub fn needs_upload(&self) -> bool {
        let is_there =
            |file: &Attachment| self.attached.iter().any(|there| there.file_name == file.file_name);
        matches!(&self.body, Body::Screen(screen) if !screen.attachments.iter().all(is_there))
    }

    pub fn has_new_picture(&self) -> bool {
        let names = self.attached.iter().map(|file| file.file_name.as_str());
        matches!(&self.body, Body::Screen(screen) if screen.has_new_picture(names))
    }

    pub fn with_pictures_if(mut self, may_attach: bool) -> Self {
        if let (Body::Screen(screen), false) = (&mut self.body, may_attach) {
            screen.drop_pictures();
        }
        self
    }

    pub fn private_if(self, is_private: bool) -> Self {
        Self { is_private, ..self }
    }
}

/// What a look at a channel's history says of a post.
pub enum Search {
    Found(MessageId),
    Absent,
    /// The history cannot be read, or does not reach back far enough.
    Unknown,
}

/// A file on a message.
#[derive(Clone, Debug, PartialEq)]
pub struct Attached {
    pub id: u64,
    pub file_name: String,
}

/// A message as a press describes it.
#[derive(Clone, Debug)]
pub struct Pressed {
    pub place: Place,
    pub is_private: bool,
    pub attached: Vec<Attached>,
}

/// A message as it stands after a draw.
pub struct Drawn {
    pub place: Place,
    pub attached: Vec<Attached>,
    pub token: Option<EditToken>,
}

/// A way to edit a message again through the interaction that drew it. It needs no permission and
/// has a rate limit of its own. It is a secret, and is held in memory only.
#[derive(Clone)]
pub struct EditToken {
    pub secret: String,
    pub expires: Instant,
    /// Whether the bot may attach files there.
    pub may_attach: bool,
}

#[derive(Clone, Debug, thiserror::Error)]
pub enum ChatError {
    /// The message, channel or role has been deleted, the thread is locked, or the member has left.
    #[error("{0}")]
    Gone(String),
    #[error("{0}")]
    Forbidden(String),
    /// Discord refused the request for any other reason that will not pass.
    #[error("{0}")]
    Refused(String),
    #[error("Discord asked for a pause of {0:?}")]
    Limited(Duration),
    /// The request may or may not have been carried out.
    #[error("{0}")]
    Unavailable(String),
    /// A new message is showing, and its first press will say where.
    #[error("Discord took a message, but would not say where it is: {0}")]
    Unlocated(String),
}

impl ChatError {
    /// Whether trying again cannot help.
    pub fn is_final(&self) -> bool {
        !matches!(self, Self::Limited(_) | Self::Unavailable(_) | Self::Unlocated(_))
    }
}
