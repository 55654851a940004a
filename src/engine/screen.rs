//! What a player sees: text, buttons and attached files.

use serde::Serialize;

use super::{Ask, Attachment, Press};
use crate::ids::MatchId;
use crate::text::{Language, OwnEmoji, Piece, Text, text};
use crate::time::Span;

#[derive(Clone, Debug, PartialEq, Hash)]
pub struct Screen {
    /// Players' names belong in the lines, where escaping works.
    pub title: Text,
    /// Discord's markdown.
    pub lines: Vec<Text>,
    pub tone: Tone,
    pub rows: Vec<Vec<Button>>,
    pub attachments: Vec<Attachment>,
    /// Emoji that stand alone above the rest, where Discord draws up to 30 of them large.
    pub large_emoji: Option<Text>,
    /// The wait whose seconds a line shows, if any.
    pub countdown: Option<Span>,
}

impl Screen {
    pub fn new(title: Text) -> Self {
        Self {
            title,
            lines: Vec::new(),
            tone: Tone::default(),
            rows: Vec::new(),
            attachments: Vec::new(),
            large_emoji: None,
            countdown: None,
        }
    }

    pub fn body(&self, language: Language) -> String {
        self.body_with(language, &|_| None)
    }

    pub fn body_with(&self, language: Language, emoji: OwnEmoji) -> String {
        Vec::from_iter(self.lines.iter().map(|line| language.word_with(line, emoji))).join("\n")
    }

    pub fn line(mut self, line: impl Into<Text>) -> Self {
        self.lines.push(line.into());
        self
    }

    pub fn lines(self, lines: impl IntoIterator<Item = impl Into<Text>>) -> Self {
        lines.into_iter().fold(self, Self::line)
    }

    pub fn large_emoji(self, emoji: impl Into<Text>) -> Self {
        Self { large_emoji: Some(emoji.into()), ..self }
    }

    pub fn gap(self) -> Self {
        self.line(Text::BLANK)
    }

    pub fn attach(mut self, attachments: impl IntoIterator<Item = Attachment>) -> Self {
        self.attachments.extend(attachments);
        self
    }

    /// Whether the screen has a picture that is none of the `attached` files.
    pub fn has_new_picture<'a>(&self, attached: impl IntoIterator<Item = &'a str> + Clone) -> bool {
        let mut pictures = self.attachments.iter().filter(|file| file.caption.is_some());
        pictures.any(|picture| !attached.clone().into_iter().any(|name| name == picture.file_name))
    }

    /// Swaps each picture, and any line that repeats its alt text, for its stand-in. Sounds stay.
    pub fn drop_pictures(&mut self) {
        let pictures = self.attachments.extract_if(.., |file| file.caption.is_some());
        for caption in pictures.filter_map(|picture| picture.caption) {
            self.lines.retain(|line| *line != caption.alt);
            self.lines.extend(caption.stand_in);
        }
    }

    /// Asks before something that cannot be undone.
    pub fn confirmation(title: Text, question: Text, yes: Button, no: Button) -> Self {
        Self::new(title.clone()).tone(Tone::Red).line(question).row([
            yes.emoji("✅").label(title).style(Style::Danger),
            no.emoji("❌").label(text!(cancel)),
        ])
    }

    pub fn cancelled() -> Self {
        Self::new(text!(cancelled_title)).tone(Tone::Grey).line(text!(cancelled))
    }

    pub fn row(mut self, buttons: impl IntoIterator<Item = Button>) -> Self {
        let row: Vec<Button> = buttons.into_iter().collect();
        if !row.is_empty() {
            self.rows.push(row);
        }
        self
    }

    /// Adds buttons two to a row, which fits a phone, or more if a message's five rows would not hold them.
    pub fn rows_of(self, buttons: Vec<Button>) -> Self {
        self.grid(buttons.len().div_ceil(5).max(2), buttons)
    }

    /// Adds buttons `columns` to a row.
    pub fn grid(mut self, columns: usize, buttons: impl IntoIterator<Item = Button>) -> Self {
        self.rows.extend(Vec::from_iter(buttons).chunks(columns).map(<[Button]>::to_vec));
        self
    }

    pub fn tone(self, tone: Tone) -> Self {
        Self { tone, ..self }
    }
}

/// The colour of a message's edge. It only ever repeats what the text says.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Tone {
    #[default]
    Blue,
    Red,
    Yellow,
    Green,
    Grey,
}

#[derive(Clone, Debug, PartialEq, Hash)]
pub struct Button {
    /// What a press asks for, as JSON.
    pub request: String,
    pub owner: Owner,
    pub emoji: Option<&'static str>,
    /// The name of the piece that `emoji` stands in for.
    pub piece: Option<&'static str>,
    pub label: Option<Text>,
    pub style: Style,
    pub disabled: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Style {
    Plain,
    Primary,
    Success,
    Danger,
}

/// The match that hears of a press.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Owner {
    /// The one whose screen the button is on, if any.
    Screen,
    Nobody,
    Match(MatchId),
}

impl Button {
    pub fn new(request: &impl Serialize) -> Self {
        Self {
            request: json(request),
            owner: Owner::Screen,
            emoji: None,
            piece: None,
            label: None,
            style: Style::Plain,
            disabled: false,
        }
    }

    /// A button for one of a game's own actions.
    pub fn action(action: &impl Serialize) -> Self {
        Self::new(&Press::Do(action))
    }

    /// A button that starts a game from any message. `request` goes to each game's entry in turn.
    pub fn launch(request: &impl Serialize) -> Self {
        Self::launch_privately_if(false, request)
    }

    pub fn launch_privately_if(is_private: bool, request: &impl Serialize) -> Self {
        let kind = if is_private { "launch_privately" } else { "launch" };
        Self::new(&serde_json::json!({ kind: request })).owned_by(Owner::Nobody)
    }

    pub fn quit(ask: Ask) -> Self {
        Self::new(&<Press>::Quit(ask)).emoji("🏳️")
    }

    pub fn again(label: Text) -> Self {
        Self::new(&<Press>::Again).emoji("🔁").label(label).style(Style::Primary)
    }

    pub fn owned_by(self, owner: Owner) -> Self {
        Self { owner, ..self }
    }

    pub fn emoji(self, emoji: &'static str) -> Self {
        Self { emoji: Some(emoji), ..self }
    }

    pub fn piece(self, piece: Piece) -> Self {
        Self { piece: Some(piece.name), ..self.emoji(piece.standard) }
    }

    pub fn label(self, label: impl Into<Text>) -> Self {
        Self { label: Some(label.into()), ..self }
    }

    pub fn style(self, style: Style) -> Self {
        Self { style, ..self }
    }

    pub fn disabled_if(self, disabled: bool) -> Self {
        Self { disabled, ..self }
    }
}

/// A prompt for one line of text.
#[derive(Clone, Debug, PartialEq)]
pub struct Form {
    pub title: Text,
    pub label: Text,
    pub placeholder: Text,
    pub value: String,
    /// What submitting asks for, as JSON.
    pub request: String,
}

pub(super) fn json(data: &impl Serialize) -> String {
    serde_json::to_string(data).expect("states and actions are plain data")
}
