//! The body of a new message or an edit, as Discord takes it.

use std::sync::Arc;
use std::time::Duration;

use base64::prelude::{BASE64_STANDARD, Engine};
use serde::Serialize;
use serde_json::{Value, json};
use serenity::all::{CreateActionRow, CreateAllowedMentions, CreateEmbed, MessageFlags};

use crate::discord::client::rest::{Call, File};
use crate::engine::Screen;
use crate::ids::MatchId;
use crate::runtime::Attached;
use crate::text::Language;

/// What a message's words and buttons are made from.
pub(super) struct Source {
    pub screen: Screen,
    pub language: Language,
    pub match_id: Option<MatchId>,
    pub mentions: Vec<String>,
}

/// Every part is always sent, so an edit leaves nothing old behind, and nobody is pinged by default.
#[derive(Clone, Default, Serialize)]
pub struct Outgoing {
    pub(super) content: String,
    pub(super) embeds: Vec<CreateEmbed>,
    pub(super) components: Vec<CreateActionRow>,
    attachments: Vec<Value>,
    pub(super) allowed_mentions: CreateAllowedMentions,
    #[serde(skip_serializing_if = "Option::is_none")]
    flags: Option<MessageFlags>,
    #[serde(skip)]
    pub files: Vec<File>,
    /// The files that stay on the message.
    #[serde(skip)]
    pub kept: Vec<Attached>,
    /// Kept if the message has any of parlor's own emoji, which Discord may refuse.
    #[serde(skip)]
    pub(super) source: Option<Arc<Source>>,
}

impl Outgoing {
    /// A private voice message, which can hold nothing but its file.
    pub(super) fn voice(file: File, length: Duration, waveform: &[u8]) -> Self {
        let mut voice = Self {
            flags: Some(MessageFlags::EPHEMERAL | MessageFlags::IS_VOICE_MESSAGE),
            ..Self::default()
        };
        voice.attach(file);
        voice.attachments[0]["duration_secs"] = length.as_secs_f64().into();
        voice.attachments[0]["waveform"] = BASE64_STANDARD.encode(waveform).into();
        voice
    }

    /// The same message for everyone to see.
    pub fn in_public(self) -> Self {
        Self { flags: self.flags.map(|flags| flags - MessageFlags::EPHEMERAL), ..self }
    }

    pub fn attach(&mut self, file: File) {
        self.attachments.push(json!({ "id": self.files.len(), "filename": file.name }));
        self.files.push(file);
    }

    pub(super) fn describe_last(&mut self, alt: String) {
        if let Some(attachment) = self.attachments.last_mut() {
            attachment["description"] = alt.into();
        }
    }

    pub(super) fn keep(&mut self, file: Attached) {
        self.attachments.push(json!({ "id": file.id.to_string(), "filename": file.file_name }));
        self.kept.push(file);
    }

    /// Only a new message can be made private.
    pub fn private_if(self, private: bool) -> Self {
        Self { flags: private.then_some(MessageFlags::EPHEMERAL), ..self }
    }

    pub fn is_private(&self) -> bool {
        self.flags.is_some_and(|flags| flags.contains(MessageFlags::EPHEMERAL))
    }

    pub fn sent_by(&self, call: Call) -> Call {
        call.json(self).files(&self.files)
    }
}
