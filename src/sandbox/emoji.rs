//! The application's own emoji: uploading, listing and serving them, and their use in messages.

use std::time::Duration;

use base64::prelude::{BASE64_STANDARD, Engine};
use bytes::Bytes;
use serde_json::{Value, json};

use super::World;
use super::faults::Refusal;
use super::rest::Reply;
use super::validate::items;

const BYTES_MAX: usize = 256 << 10;
/// Discord does not publish its limit, so this is the one that is reported for a server's emoji.
const UPLOADS_AN_HOUR: usize = 50;
const HOUR_MILLIS: u64 = 60 * 60 * 1000;

#[derive(Clone, Debug)]
pub struct Emoji {
    pub name: String,
    pub png: Bytes,
}

/// Replaces each custom emoji in `text` with what `replace` makes of its name and id.
pub fn replace_custom(text: &str, replace: impl Fn(&str, &str) -> String) -> String {
    let mut parts = text.split("<:");
    let start = parts.next().unwrap_or_default().to_owned();
    parts.fold(start, |done, part| {
        match part.split_once('>').and_then(|(tag, rest)| Some((tag.split_once(':')?, rest))) {
            Some(((name, id), rest)) => done + &replace(name, id) + rest,
            None => done + "<:" + part,
        }
    })
}

fn wire(id: u64, emoji: &Emoji) -> Value {
    json!({ "id": id.to_string(), "name": emoji.name, "animated": false, "available": true })
}

impl World {
    pub(super) fn list_emoji(&self) -> Reply {
        let items = Vec::from_iter(self.emoji.iter().map(|(&id, emoji)| wire(id, emoji)));
        Reply::json(json!({ "items": items }))
    }

    pub(super) fn upload_emoji(&mut self, body: &Value) -> Result<Reply, Refusal> {
        let name = body["name"].as_str().unwrap_or_default();
        let is_plain = name.chars().all(|symbol| symbol.is_ascii_alphanumeric() || symbol == '_');
        if !is_plain || !(2..=32).contains(&name.len()) {
            return Err(Refusal::invalid("an emoji's name is 2 to 32 letters, digits or _"));
        }
        let data =
            body["image"].as_str().and_then(|uri| uri.strip_prefix("data:image/png;base64,"));
        // A PNG's width and height are at this place.
        let png = data
            .and_then(|data| BASE64_STANDARD.decode(data).ok())
            .filter(|png| {
                png.len() <= BYTES_MAX && png.get(16..24) == Some(&[0, 0, 0, 128, 0, 0, 0, 128])
            })
            .ok_or_else(|| Refusal::invalid("an emoji is a PNG of 128 by 128, of up to 256 KiB"))?;
        if self.emoji.values().any(|emoji| emoji.name == name) {
            return Err(Refusal::Unforeseeable("APPLICATION_EMOJI_NAME_ALREADY_TAKEN"));
        }
        let now = self.now();
        self.emoji_uploads.retain(|&at| now < at + HOUR_MILLIS);
        if self.emoji_uploads.len() >= UPLOADS_AN_HOUR {
            let wait = Duration::from_millis(self.emoji_uploads[0] + HOUR_MILLIS - now);
            return Err(Refusal::RateLimit { wait, global: false });
        }
        self.emoji_uploads.push(now);
        // As long as an id can be, so that a board is as large as it will ever get.
        let id = self.emoji_id_last - 1;
        self.emoji_id_last = id;
        let emoji = Emoji { name: name.into(), png: png.into() };
        let reply = Reply::json(wire(id, &emoji));
        self.emoji.insert(id, emoji);
        Ok(reply)
    }

    fn has_emoji(&self, id: &str) -> bool {
        id.parse().is_ok_and(|id| self.emoji.contains_key(&id))
    }

    /// Refuses a button whose emoji is unknown. In text, such an emoji turns into its name.
    pub(super) fn admit_emoji(&self, body: &mut Value) -> Result<(), Refusal> {
        let buttons = items(&body["components"]).iter().flat_map(|row| items(&row["components"]));
        if !buttons.filter_map(|button| button["emoji"]["id"].as_str()).all(|id| self.has_emoji(id))
        {
            return Err(Refusal::Unforeseeable("BUTTON_COMPONENT_INVALID_EMOJI"));
        }
        for pointer in ["/content", "/embeds/0/description"] {
            if let Some(Value::String(text)) = body.pointer_mut(pointer) {
                *text = replace_custom(text, |name, id| {
                    if self.has_emoji(id) { format!("<:{name}:{id}>") } else { format!(":{name}:") }
                });
            }
        }
        Ok(())
    }
}
