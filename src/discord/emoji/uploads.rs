//! Gives the application whichever of parlor's emoji it lacks. It deletes none, since old messages show them.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use base64::prelude::{BASE64_STANDARD, Engine};
use serde::Deserialize;
use serde_json::json;
use serenity::all::{EmojiId, GenericId};
use sha2::{Digest, Sha256};

use super::{Emoji, EmojiTable, Uploaded};
use crate::discord::client::rest::{Call, Method, Rest, RestError, code};
use crate::engine::pictures::Drawing;
use crate::games::EMOJI_SETS;
use crate::runtime::Runtime;
use crate::time::MINUTE;

/// Discord refuses a deleted emoji only on a button. In text it shows the name, so only a list reveals that.
const LIST_EVERY: Duration = MINUTE.saturating_mul(10);
/// The pause after a failure, and the least between two lists that refusals have asked for.
const RETRY_PAUSE: Duration = MINUTE;

/// An emoji as it is uploaded.
struct Image {
    piece: &'static str,
    /// The piece's name and a digest, so that a changed drawing is a new emoji.
    name: String,
    png: Vec<u8>,
}

#[derive(Deserialize)]
struct Listed {
    id: EmojiId,
    name: String,
}

struct Uploader<'a> {
    rest: &'a Rest,
    emoji: &'a Emoji,
    path: String,
    sets: Vec<Vec<Image>>,
    /// The application's emoji, by name.
    ids: HashMap<String, EmojiId>,
}

impl From<Drawing> for Image {
    fn from(Drawing { name, canvas }: Drawing) -> Self {
        let digest = Sha256::digest(canvas.0.data());
        Self {
            piece: name,
            name: format!("{name}_{:02x}{:02x}", digest[0], digest[1]),
            png: canvas.png(),
        }
    }
}

/// Tries once.
pub async fn upload(rest: &Rest, emoji: &Emoji, application: GenericId) -> Result<(), RestError> {
    Uploader::new(rest, emoji, application).await.bring_up_to_date().await
}

/// Runs for as long as the bot does.
pub async fn keep_uploaded(runtime: &Runtime, rest: &Rest, emoji: &Emoji, application: GenericId) {
    let mut uploader = Uploader::new(rest, emoji, application).await;
    let (mut is_failing, mut next_doubt) = (false, runtime.now());
    loop {
        let start = runtime.now();
        let pause = match uploader.bring_up_to_date().await {
            Ok(()) => {
                is_failing = false;
                LIST_EVERY
            }
            Err(fault) => {
                if !std::mem::replace(&mut is_failing, true) {
                    tracing::warn!(
                        "not all of parlor's emoji could be uploaded yet, so some boards use standard ones: {fault}"
                    );
                }
                fault.pause().unwrap_or(if fault.is_final() { LIST_EVERY } else { RETRY_PAUSE })
            }
        };
        tokio::select! {
            () = runtime.wait_until(runtime.now() + pause) => {}
            () = emoji.doubted.notified() => {
                runtime.wait_until(next_doubt).await;
                next_doubt = runtime.now().max(start) + RETRY_PAUSE;
            }
        }
    }
}

impl<'a> Uploader<'a> {
    async fn new(rest: &'a Rest, emoji: &'a Emoji, application: GenericId) -> Self {
        let draw =
            || Vec::from(EMOJI_SETS.map(|draw| draw().into_iter().map(Image::from).collect()));
        let sets = tokio::task::spawn_blocking(draw).await.unwrap_or_default();
        Self {
            rest,
            emoji,
            path: format!("/applications/{application}/emojis"),
            sets,
            ids: HashMap::new(),
        }
    }
    /// A set that Discord refuses holds up no other.
    async fn bring_up_to_date(&mut self) -> Result<(), RestError> {
        self.list().await?;
        let mut outcome = Ok(());
        for set in 0..self.sets.len() {
            match self.upload_set(set).await {
                Err(fault) if fault.is_final() => outcome = Err(fault),
                uploaded => uploaded?,
            }
        }
        outcome
    }

    async fn list(&mut self) -> Result<(), RestError> {
        #[derive(Deserialize)]
        struct List {
            items: Vec<Listed>,
        }

        let list: List = self.rest.fetch(&Call::as_bot(Method::GET, self.path.clone())).await?;
        self.ids = list.items.into_iter().map(|listed| (listed.name, listed.id)).collect();
        self.publish();
        Ok(())
    }

    async fn upload_set(&mut self, set: usize) -> Result<(), RestError> {
        while let Some(image) =
            self.sets[set].iter().find(|each| !self.ids.contains_key(&each.name))
        {
            let (name, data) = (image.name.clone(), BASE64_STANDARD.encode(&image.png));
            let body = json!({ "name": name, "image": format!("data:image/png;base64,{data}") });
            let call = Call::as_bot(Method::POST, self.path.clone()).json(&body);
            match self.rest.fetch::<Listed>(&call).await {
                Ok(listed) => {
                    self.ids.insert(name, listed.id);
                    self.publish();
                }
                // The name may be taken, because another process was quicker.
                Err(fault) if fault.code() == Some(code::INVALID_FORM_BODY) => {
                    self.list().await?;
                    if !self.ids.contains_key(&name) {
                        return Err(fault);
                    }
                }
                Err(fault) => return Err(fault),
            }
        }
        Ok(())
    }

    /// Has boards use each set that is whole.
    fn publish(&self) {
        let entry = |Image { piece, name, .. }: &Image| {
            let id = *self.ids.get(name)?;
            Some((*piece, Uploaded { id, name: name.clone(), markup: format!("<:{name}:{id}>") }))
        };
        let whole =
            self.sets.iter().filter_map(|set| set.iter().map(entry).collect::<Option<Vec<_>>>());
        let table = EmojiTable::from_iter(whole.flatten());
        if table.len() > self.emoji.table().len() {
            tracing::debug!("boards now use {} of parlor's own emoji", table.len());
        }
        *self.emoji.table.write() = Arc::new(table);
    }
}
