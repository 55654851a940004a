//! parlor's own emoji: which of them Discord has, and under what ids.
//!
//! Nothing waits for them. A piece that has no entry here is shown as its standard emoji.

mod uploads;

use std::collections::HashMap;
use std::sync::Arc;

use parking_lot::RwLock;
use serenity::all::EmojiId;
use tokio::sync::Notify;

pub use uploads::{keep_uploaded, upload};

/// One of the application's emoji.
pub struct Uploaded {
    pub id: EmojiId,
    pub name: String,
    /// How text shows it.
    pub markup: String,
}

/// By the name of the piece. It has all of a game's emoji, or none.
pub type EmojiTable = HashMap<&'static str, Uploaded>;

#[derive(Default)]
pub struct Emoji {
    table: RwLock<Arc<EmojiTable>>,
    doubted: Notify,
}

impl Emoji {
    pub fn table(&self) -> Arc<EmojiTable> {
        Arc::clone(&self.table.read())
    }

    /// Goes back to standard emoji, until Discord has listed the application's again.
    pub fn doubt(&self) {
        *self.table.write() = Arc::default();
        self.doubted.notify_one();
    }
}
