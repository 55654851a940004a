//! What a player sees: text, buttons and sounds.

use std::fmt;
use std::sync::Arc;

use serde::Serialize;

use super::Press;
use super::play::text;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Screen {
    /// Plain text of our own. Players' names belong in the body, where escaping works.
    pub title: String,
    /// Discord's markdown.
    pub body: String,
    pub tone: Tone,
    pub rows: Vec<Vec<Button>>,
    pub sounds: Vec<Sound>,
    /// Work is under way that will change this screen.
    pub unfinished: bool,
}

impl Screen {
    pub fn new(title: impl Into<String>) -> Self {
        Self { title: title.into(), ..Self::default() }
    }

    pub fn line(mut self, line: impl AsRef<str>) -> Self {
        if !self.body.is_empty() {
            self.body.push('\n');
        }
        self.body.push_str(line.as_ref());
        self
    }

    pub fn lines(self, lines: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        lines.into_iter().fold(self, Self::line)
    }

    pub fn gap(self) -> Self {
        self.line("")
    }

    pub fn row(mut self, buttons: impl IntoIterator<Item = Button>) -> Self {
        let row: Vec<Button> = buttons.into_iter().collect();
        if !row.is_empty() {
            self.rows.push(row);
        }
        self
    }

    pub fn tone(self, tone: Tone) -> Self {
        Self { tone, ..self }
    }
}

/// The colour of a message's edge. It only ever repeats what the text says.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tone {
    #[default]
    Blue,
    Red,
    Yellow,
    Green,
    Grey,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Button {
    /// What a press asks for, as JSON.
    pub request: String,
    pub emoji: Option<&'static str>,
    pub label: Option<String>,
    pub style: Style,
    pub disabled: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    Plain,
    Primary,
    Success,
    Danger,
}

impl Button {
    pub fn new(request: &impl Serialize) -> Self {
        Self {
            request: text(request),
            emoji: None,
            label: None,
            style: Style::Plain,
            disabled: false,
        }
    }

    /// A button for one of a game's own actions.
    pub fn action(action: &impl Serialize) -> Self {
        Self::new(&Press::Do(action))
    }

    pub fn again(label: &str) -> Self {
        Self::new(&<Press>::Again).emoji("🔁").label(label).style(Style::Primary)
    }

    pub fn emoji(self, emoji: &'static str) -> Self {
        Self { emoji: Some(emoji), ..self }
    }

    pub fn label(self, label: impl Into<String>) -> Self {
        Self { label: Some(label.into()), ..self }
    }

    pub fn style(self, style: Style) -> Self {
        Self { style, ..self }
    }

    pub fn disabled_if(self, disabled: bool) -> Self {
        Self { disabled, ..self }
    }
}

/// A WAV file, made only if it has to be uploaded. Its name changes whenever its sound does.
#[derive(Clone)]
pub struct Sound {
    pub file_name: String,
    render: Arc<dyn Fn() -> Vec<u8> + Send + Sync>,
}

impl Sound {
    pub fn new(file_name: String, render: impl Fn() -> Vec<u8> + Send + Sync + 'static) -> Self {
        Self { file_name, render: Arc::new(render) }
    }

    pub fn render(&self) -> Vec<u8> {
        (self.render)()
    }
}

impl PartialEq for Sound {
    fn eq(&self, other: &Self) -> bool {
        self.file_name == other.file_name
    }
}

impl fmt::Debug for Sound {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.file_name)
    }
}

/// A prompt for one line of text.
#[derive(Clone, Debug, PartialEq)]
pub struct Form {
    pub title: String,
    pub label: String,
    pub placeholder: String,
    pub value: String,
    /// What submitting asks for, as JSON.
    pub request: String,
}
