//! Turns screens into Discord's messages, and reads the little that we need of the ones it returns.

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use serenity::all::{
    AttachmentId, ButtonStyle, CreateActionRow, CreateAllowedMentions, CreateButton, CreateEmbed,
    CreateInputText, CreateModal, InputTextStyle, MessageFlags, ReactionType,
};

use super::button_id;
use super::rest::{Call, File};
use crate::games::{Button, Form, Screen, Style, Tone};
use crate::ids::{ChannelId, GuildId, MatchId, MessageId, UserId};
use crate::store::Place;

/// Room for 16 columns however they are spaced out.
const FORM_CHARS_MAX: u16 = 100;

/// The body of a new message or an edit. Every part is always sent, so an edit leaves nothing old
/// behind, and nobody is pinged unless [`Self::pinging`] names them.
#[derive(Clone, Serialize)]
pub struct Outgoing {
    content: String,
    embeds: Vec<CreateEmbed>,
    components: Vec<CreateActionRow>,
    attachments: Vec<Value>,
    allowed_mentions: CreateAllowedMentions,
    #[serde(skip_serializing_if = "Option::is_none")]
    flags: Option<MessageFlags>,
    #[serde(skip)]
    pub files: Vec<File>,
}

impl Outgoing {
    pub fn text(content: impl Into<String>) -> Self {
        Self {
            content: content.into(),
            embeds: Vec::new(),
            components: Vec::new(),
            attachments: Vec::new(),
            allowed_mentions: CreateAllowedMentions::new(),
            flags: None,
            files: Vec::new(),
        }
    }

    /// A screen whose buttons belong to no match.
    pub fn menu(screen: &Screen) -> Self {
        Self::screen(screen, None, &[])
    }

    /// Keeps each of the `attached` files that the screen still names, and uploads the rest.
    pub fn screen(screen: &Screen, game: Option<MatchId>, attached: &[Attachment]) -> Self {
        let row = |row: &Vec<Button>| {
            CreateActionRow::Buttons(row.iter().map(|each| button(each, game)).collect())
        };
        let message = Self {
            embeds: vec![
                CreateEmbed::new()
                    .title(&screen.title)
                    .description(screen.body.trim_end())
                    .colour(colour(screen.tone)),
            ],
            components: screen.rows.iter().map(row).collect(),
            ..Self::text("")
        };
        screen.sounds.iter().fold(message, |mut message, sound| {
            match attached.iter().find(|attachment| attachment.filename == sound.file_name) {
                Some(kept) => {
                    message.attachments.push(json!({ "id": kept.id, "filename": kept.filename }))
                }
                None => message.attach(File {
                    name: sound.file_name.clone(),
                    mime: "audio/wav",
                    bytes: sound.render().into(),
                }),
            }
            message
        })
    }

    pub fn attach(&mut self, file: File) {
        self.attachments.push(json!({ "id": self.files.len(), "filename": file.name }));
        self.files.push(file);
    }

    /// Starts the text with a mention that notifies `user`, and only them.
    pub fn pinging(self, user: UserId) -> Self {
        let allowed =
            std::num::NonZero::new(user.0.cast_unsigned()).map(serenity::all::UserId::from);
        let content = format!("<@{user}>{}", self.content);
        Self { content, allowed_mentions: self.allowed_mentions.users(allowed), ..self }
    }

    /// Only a new message can be made private.
    pub fn private_if(self, private: bool) -> Self {
        Self { flags: private.then_some(MessageFlags::EPHEMERAL), ..self }
    }

    pub fn is_private(&self) -> bool {
        self.flags.is_some()
    }

    pub fn sent_by(&self, call: Call) -> Call {
        call.json(self).files(&self.files)
    }
}

fn button(button: &Button, game: Option<MatchId>) -> CreateButton {
    let style = match button.style {
        Style::Plain => ButtonStyle::Secondary,
        Style::Primary => ButtonStyle::Primary,
        Style::Success => ButtonStyle::Success,
        Style::Danger => ButtonStyle::Danger,
    };
    let mut built = CreateButton::new(button_id::write(game, &button.request))
        .style(style)
        .disabled(button.disabled);
    if let Some(emoji) = button.emoji {
        built = built.emoji(ReactionType::Unicode(emoji.into()));
    }
    if let Some(label) = &button.label {
        built = built.label(label);
    }
    built
}

fn colour(tone: Tone) -> u32 {
    match tone {
        Tone::Blue => 0x3b82f6,
        Tone::Red => 0xdd2e44,
        Tone::Yellow => 0xfdcb58,
        Tone::Green => 0x2ea043,
        Tone::Grey => 0x8b949e,
    }
}

pub fn modal(form: &Form, game: MatchId) -> CreateModal {
    let input = CreateInputText::new(InputTextStyle::Short, &form.label, "text")
        .placeholder(&form.placeholder)
        .value(&form.value)
        .max_length(FORM_CHARS_MAX)
        .required(false);
    CreateModal::new(button_id::write(Some(game), &form.request), &form.title)
        .components(vec![CreateActionRow::InputText(input)])
}

pub fn link(guild: GuildId, Place { channel, message }: Place) -> String {
    format!("https://discord.com/channels/{guild}/{channel}/{message}")
}

/// A message that Discord holds.
#[derive(Clone, Debug, Deserialize)]
pub struct Posted {
    id: serenity::all::MessageId,
    channel_id: serenity::all::ChannelId,
    #[serde(default)]
    flags: Option<MessageFlags>,
    #[serde(default)]
    pub attachments: Vec<Attachment>,
}

#[derive(Clone, Debug, Deserialize)]
pub struct Attachment {
    id: AttachmentId,
    filename: String,
}

impl Posted {
    pub fn place(&self) -> Place {
        Place { channel: ChannelId(self.channel_id.into()), message: MessageId(self.id.into()) }
    }

    pub fn is_private(&self) -> bool {
        self.flags.is_some_and(|flags| flags.contains(MessageFlags::EPHEMERAL))
    }
}
