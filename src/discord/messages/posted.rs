//! The little that parlor reads of a message that Discord holds.

use serde::Deserialize;
use serenity::all::{AttachmentId, MessageFlags};

use crate::ids::{ChannelId, MessageId, Place};
use crate::runtime::{Attached, Drawn, EditToken};

#[derive(Clone, Debug, Deserialize)]
pub struct Posted {
    id: serenity::all::MessageId,
    channel_id: serenity::all::ChannelId,
    #[serde(default)]
    flags: Option<MessageFlags>,
    #[serde(default)]
    attachments: Vec<Attachment>,
    /// Discord has deprecated this field, but the one that replaces it does not name the command.
    interaction: Option<CommandUsed>,
}

#[derive(Clone, Debug, Deserialize)]
struct CommandUsed {
    name: Option<String>,
}

#[derive(Clone, Debug, Deserialize)]
struct Attachment {
    id: AttachmentId,
    filename: String,
}

impl Posted {
    pub fn place(&self) -> Place {
        Place { channel: ChannelId(self.channel_id.into()), message: MessageId(self.id.into()) }
    }

    /// The command that the message answers, if Discord says so.
    pub fn command(&self) -> Option<&str> {
        self.interaction.as_ref()?.name.as_deref()
    }

    pub fn is_private(&self) -> bool {
        self.flags.is_some_and(|flags| flags.contains(MessageFlags::EPHEMERAL))
    }

    pub fn attached(&self) -> Vec<Attached> {
        self.attachments
            .iter()
            .map(|file| Attached { id: file.id.get(), file_name: file.filename.clone() })
            .collect()
    }

    pub fn drawn(&self, token: Option<EditToken>) -> Drawn {
        Drawn { place: self.place(), attached: self.attached(), token }
    }
}
