//! Words a screen for its reader, and lays it out as one of Discord's messages.

use std::cell::Cell;
use std::collections::HashMap;
use std::num::NonZero;
use std::sync::Arc;

use parking_lot::RwLock;
use serenity::all::{
    ButtonStyle, CreateActionRow, CreateButton, CreateEmbed, CreateInputText, CreateModal,
    InputTextStyle, ReactionType,
};

use super::outgoing::Source;
use super::{Outgoing, button_id};
use crate::discord::client::rest::{File, RestError, code};
use crate::discord::emoji::{Emoji, EmojiTable, Uploaded};
use crate::engine::{Attachment, Button, Form, Owner, Recording, Style, Tone};
use crate::ids::MatchId;
use crate::runtime::{Body, ChatError, ChatResult, Message};
use crate::text::Language;

/// Room for 50 names of pads or notes. A refusal that quotes them all, escaped, still fits a message.
const FORM_CHARS_MAX: u16 = 400;

#[derive(Default)]
pub struct Typesetter {
    /// The id of each command that can be run, by a path such as `scores export`.
    commands: RwLock<HashMap<String, String>>,
    pub emoji: Emoji,
}

impl Typesetter {
    pub fn learn_commands(&self, ids: HashMap<String, String>) {
        *self.commands.write() = ids;
    }

    /// Keeps each attached file that the screen still names, and renders the rest.
    pub async fn set(&self, message: Message) -> ChatResult<Outgoing> {
        let Message { body, language, match_id, attached, pings, is_private } = message;
        let mut outgoing = Outgoing::default().private_if(is_private);
        let pinged = pings
            .iter()
            .filter_map(|user| NonZero::new(user.0.cast_unsigned()))
            .map(serenity::all::UserId::from);
        outgoing.allowed_mentions = outgoing.allowed_mentions.users(pinged);
        let mut screen = match body {
            Body::Screen(screen) => screen,
            Body::Line(text) => {
                outgoing.content = self.with_mentions(language.word(&text));
                return Ok(outgoing);
            }
        };
        let attachments = std::mem::take(&mut screen.attachments);
        let mentions = pings.iter().map(|user| user.mention()).collect();
        let source = Source { screen, language, match_id, mentions };
        if self.lay_out(&source, &self.emoji.table(), &mut outgoing) {
            outgoing.source = Some(Arc::new(source));
        }
        for attachment in attachments {
            match attached.iter().find(|file| file.file_name == attachment.file_name) {
                Some(file) => outgoing.keep(file.clone()),
                None => {
                    let (name, media_type) = (attachment.file_name.clone(), attachment.media_type);
                    let alt =
                        attachment.caption.as_ref().map(|caption| language.word(&caption.alt));
                    let bytes = render(attachment).await?.into();
                    outgoing.attach(File { name, media_type, bytes });
                    if let Some(alt) = alt {
                        outgoing.describe_last(alt);
                    }
                }
            }
        }
        Ok(outgoing)
    }

    /// The same message with standard emoji, if Discord's `fault` may be a refusal of one of parlor's own.
    pub fn fall_back(&self, refused: &Outgoing, fault: &RestError) -> Option<Outgoing> {
        let source =
            refused.source.as_ref().filter(|_| fault.code() == Some(code::INVALID_FORM_BODY))?;
        tracing::warn!("a message with parlor's own emoji goes again with standard ones: {fault}");
        self.emoji.doubt();
        let mut standard = refused.clone();
        standard.source = None;
        self.lay_out(source, &EmojiTable::new(), &mut standard);
        Some(standard)
    }

    /// Fills in the text and the buttons, and returns whether they have any of parlor's own emoji.
    /// Discord draws none of those in a title or a label.
    fn lay_out(&self, source: &Source, table: &EmojiTable, outgoing: &mut Outgoing) -> bool {
        let Source { screen, language, match_id, mentions } = source;
        let has_own = Cell::new(false);
        let own = |piece: &str| table.get(piece).inspect(|_| has_own.set(true));
        let markup = |piece: &str| own(piece).map(|emoji| emoji.markup.as_str());

        // A mention in an embed notifies nobody.
        let large = screen.large_emoji.iter().map(|emoji| language.word_with(emoji, &markup));
        outgoing.content = Vec::from_iter(mentions.iter().cloned().chain(large)).join(" ");
        let description = self.with_mentions(screen.body_with(*language, &markup));
        let embed = CreateEmbed::new()
            .title(language.word(&screen.title))
            .description(description.trim_end());
        outgoing.embeds = vec![embed.colour(colour(screen.tone))];
        let row = |row: &Vec<Button>| {
            let built =
                |each: &Button| button(each, each.piece.and_then(own), *match_id, *language);
            CreateActionRow::Buttons(row.iter().map(built).collect())
        };
        outgoing.components = screen.rows.iter().map(row).collect();
        has_own.get()
    }

    pub async fn voice(&self, voice: Attachment<Recording>) -> ChatResult<Outgoing> {
        let (name, media_type) = (voice.file_name.clone(), voice.media_type);
        let Recording { ogg, length, waveform } = render(voice).await?;
        Ok(Outgoing::voice(File { name, media_type, bytes: ogg.into() }, length, &waveform))
    }

    pub fn modal(&self, form: &Form, id: MatchId, language: Language) -> CreateModal {
        let input = CreateInputText::new(InputTextStyle::Short, language.word(&form.label), "text")
            .placeholder(language.word(&form.placeholder))
            .value(&form.value)
            .max_length(FORM_CHARS_MAX)
            .required(false);
        CreateModal::new(button_id::write(Some(id), &form.request), language.word(&form.title))
            .components(vec![CreateActionRow::InputText(input)])
    }

    /// Turns each command that the catalogue names, as `` `/help` ``, into a mention that can be
    /// tapped. Players' text cannot do the same, since its backticks and slashes are escaped.
    fn with_mentions(&self, mut words: String) -> String {
        if words.contains("`/") {
            for (path, id) in self.commands.read().iter() {
                words = words.replace(&format!("`/{path}`"), &format!("</{path}:{id}>"));
            }
        }
        words
    }
}

/// Makes a file on a thread of its own, so that no press waits for it.
async fn render<T: Send + 'static>(attachment: Attachment<T>) -> ChatResult<T> {
    let name = attachment.file_name.clone();
    let made = tokio::task::spawn_blocking(move || attachment.render()).await;
    made.map_err(|error| ChatError::Unavailable(format!("{name} could not be made: {error}")))
}

fn button(
    button: &Button,
    own_emoji: Option<&Uploaded>,
    id: Option<MatchId>,
    language: Language,
) -> CreateButton {
    let style = match button.style {
        Style::Plain => ButtonStyle::Secondary,
        Style::Primary => ButtonStyle::Primary,
        Style::Success => ButtonStyle::Success,
        Style::Danger => ButtonStyle::Danger,
    };
    let id = match button.owner {
        Owner::Screen => id,
        Owner::Nobody => None,
        Owner::Match(other) => Some(other),
    };
    let mut built = CreateButton::new(button_id::write(id, &button.request))
        .style(style)
        .disabled(button.disabled);
    if let Some(Uploaded { id, name, .. }) = own_emoji {
        built = built.emoji(ReactionType::Custom {
            animated: false,
            id: *id,
            name: Some(name.clone()),
        });
    } else if let Some(emoji) = button.emoji {
        built = built.emoji(ReactionType::Unicode(emoji.into()));
    }
    if let Some(label) = &button.label {
        built = built.label(language.word(label));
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
