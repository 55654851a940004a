//! The files that go with a screen.

use std::fmt;
use std::hash::{Hash, Hasher};
use std::sync::Arc;
use std::time::Duration;

use crate::text::Text;

/// A file, made only if it has to be uploaded. Its name changes whenever its contents do.
#[derive(Clone)]
pub struct Attachment<T = Vec<u8>> {
    pub file_name: String,
    pub media_type: &'static str,
    /// A picture's alt text, and what to show if it cannot be attached.
    pub caption: Option<Caption>,
    render: Arc<dyn Fn() -> T + Send + Sync>,
}

/// What a picture says, in words.
#[derive(Clone)]
pub struct Caption {
    /// The picture's description, for screen readers.
    pub alt: Text,
    /// Shown in the picture's place where the bot may not attach files.
    pub stand_in: Vec<Text>,
}

/// A voice message.
#[derive(Clone)]
pub struct Recording {
    pub ogg: Vec<u8>,
    pub length: Duration,
    /// The recording's loudness, at up to 256 even moments.
    pub waveform: Vec<u8>,
}

impl<T> Attachment<T> {
    pub fn new(
        file_name: String,
        media_type: &'static str,
        render: impl Fn() -> T + Send + Sync + 'static,
    ) -> Self {
        Self { file_name, media_type, caption: None, render: Arc::new(render) }
    }

    pub fn captioned(self, alt: Text, stand_in: Vec<Text>) -> Self {
        Self { caption: Some(Caption { alt, stand_in }), ..self }
    }

    /// This may take milliseconds, so it does not belong on the threads that answer presses.
    pub fn render(&self) -> T {
        (self.render)()
    }
}

impl<T> PartialEq for Attachment<T> {
    fn eq(&self, other: &Self) -> bool {
        self.file_name == other.file_name
    }
}

impl<T> Hash for Attachment<T> {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.file_name.hash(hasher);
    }
}

impl<T> fmt::Debug for Attachment<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.file_name)
    }
}
