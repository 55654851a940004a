//! Messages: how a request creates or changes one, and how one looks on the wire.

use std::net::SocketAddr;
use std::sync::Arc;

use bytes::Bytes;
use serde::Serialize;
use serde_json::{Value, json};

use super::faults::Refusal;
use super::validate::{self, items};
use super::world::{World, bot_user};

pub(super) const EPHEMERAL: u64 = 64;
pub(super) const VOICE: u64 = 8192;

#[derive(Clone, Debug, Default)]
pub struct Message {
    pub id: u64,
    pub channel: u64,
    /// The only person who can see the message, if it is private.
    pub private_to: Option<u64>,
    pub content: String,
    pub embeds: Arc<Value>,
    pub components: Arc<Value>,
    pub attachments: Vec<Attachment>,
    /// Who was notified when it was posted: ids, or `everyone`. Edits notify nobody.
    pub pings: Vec<String>,
    /// Counts the message's edits, from 1.
    pub revision: u32,
    pub is_voice: bool,
    /// The name of the thread on the message.
    pub thread: Option<String>,
    pub(super) loading: bool,
    /// The person whose command or press the message answers.
    pub(super) asker: Option<u64>,
    /// The line that Discord puts above a command's answer, such as "Ada used /simon".
    pub(super) cause: Option<String>,
    /// The command that the message answers.
    pub(super) command: Option<String>,
    pub(super) nonce: Option<String>,
}

#[derive(Clone, Debug, Default)]
pub struct Attachment {
    pub id: u64,
    pub filename: String,
    pub media_type: String,
    /// The file's alt text.
    pub description: Option<String>,
    pub bytes: Bytes,
}

/// What the bot sent: JSON, and the parts named `files[n]`.
#[derive(Default)]
pub(super) struct Upload {
    pub json: Value,
    pub files: Vec<(String, Attachment)>,
}

/// What an edit that lists no attachments does to those that are there.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Unlisted {
    Kept,
    Dropped,
}

impl World {
    /// Fills in and stores `blank`, which says where the message is and who can see it.
    pub(super) fn create(
        &mut self,
        blank: Message,
        upload: &mut Upload,
        default_pings: &[&str],
    ) -> Result<u64, Refusal> {
        let mut message = self.revised(blank, upload, Unlisted::Dropped)?;
        message.id = self.next_id();
        message.pings = pings(&message.content, &upload.json["allowed_mentions"], default_pings);
        Ok(self.show(message))
    }

    pub(super) fn edit(
        &mut self,
        id: u64,
        upload: &mut Upload,
        unlisted: Unlisted,
    ) -> Result<u64, Refusal> {
        let old = self.messages.get(&id).ok_or_else(Refusal::unknown_message)?.clone();
        let message = self.revised(Message { loading: false, ..old }, upload, unlisted)?;
        Ok(self.show(message))
    }

    fn show(&mut self, message: Message) -> u64 {
        let id = message.id;
        if self.recording {
            self.shown.push(message.clone());
        }
        self.messages.insert(id, message);
        id
    }

    fn revised(
        &mut self,
        mut message: Message,
        upload: &mut Upload,
        unlisted: Unlisted,
    ) -> Result<Message, Refusal> {
        let body = &mut upload.json;
        let may_be_private = message.revision == 0 && message.private_to.is_some();
        let flags_allowed =
            if may_be_private { EPHEMERAL } else { 0 } | if message.is_voice { VOICE } else { 0 };
        validate::message(body, flags_allowed).map_err(Refusal::invalid)?;
        self.admit_emoji(body)?;
        if message.is_voice {
            let files: Vec<&Attachment> = upload.files.iter().map(|(_, file)| file).collect();
            validate::voice(body, &files, message.revision).map_err(Refusal::invalid)?;
        }
        if let Some(content) = body.get("content") {
            message.content = content.as_str().unwrap_or_default().into();
        }
        for (field, part) in
            [("embeds", &mut message.embeds), ("components", &mut message.components)]
        {
            match body.get_mut(field).map(Value::take) {
                None if part.is_array() => {}
                Some(list @ Value::Array(_)) => *part = Arc::new(list),
                _ => *part = Arc::new(json!([])),
            }
        }
        if body.get("attachments").is_some()
            || !upload.files.is_empty()
            || unlisted == Unlisted::Dropped
        {
            message.attachments = self.attachments(&message.attachments, upload)?;
        }
        let has_parts =
            !items(&message.embeds).is_empty() || !items(&message.components).is_empty();
        if !message.loading
            && !has_parts
            && message.content.trim().is_empty()
            && message.attachments.is_empty()
        {
            return Err(Refusal::new(400, 50006, "Cannot send an empty message"));
        }
        message.revision += 1;
        Ok(message)
    }

    fn attachments(
        &mut self,
        old: &[Attachment],
        upload: &Upload,
    ) -> Result<Vec<Attachment>, Refusal> {
        let mut unclaimed: Vec<_> = upload.files.iter().collect();
        let mut attachments = Vec::new();
        for listed in items(&upload.json["attachments"]) {
            let id = listed["id"].as_str().map_or_else(|| listed["id"].to_string(), String::from);
            if let Some(index) =
                unclaimed.iter().position(|(part, _)| *part == format!("files[{id}]"))
            {
                attachments.push(Attachment {
                    id: self.next_id(),
                    description: listed["description"].as_str().map(String::from),
                    ..unclaimed.remove(index).1.clone()
                });
            } else {
                let kept = old.iter().find(|kept| kept.id.to_string() == id);
                attachments.push(
                    kept.ok_or_else(|| Refusal::invalid(format!("there is no attachment {id}")))?
                        .clone(),
                );
            }
        }
        if let Some((part, _)) = unclaimed.first() {
            return Err(Refusal::invalid(format!("{part} is not listed in attachments")));
        }
        if attachments.iter().any(|attachment| attachment.bytes.len() > self.attachment_size_limit)
        {
            return Err(Refusal::new(413, 40005, "Request entity too large"));
        }
        Ok(attachments)
    }
}

fn pings(content: &str, allowed: &Value, by_default: &[&str]) -> Vec<String> {
    let parses = |kind: &str| {
        if allowed.is_null() {
            by_default.contains(&kind)
        } else {
            items(&allowed["parse"]).iter().any(|each| each == kind)
        }
    };
    let mentioned = content.split("<@").skip(1).filter_map(|rest| Some(rest.split_once('>')?.0));
    let users = mentioned.filter(|&id| {
        parses("users") || items(&allowed["users"]).iter().any(|listed| listed == id)
    });
    let everyone =
        parses("everyone") && (content.contains("@everyone") || content.contains("@here"));
    users.chain(everyone.then_some("everyone")).map(String::from).collect()
}

/// Borrows the large parts. Under load, copying them would take CPU from the bot being measured.
#[derive(Serialize)]
pub(super) struct Wire<'a> {
    embeds: &'a Value,
    components: &'a Value,
    #[serde(flatten)]
    rest: Value,
}

impl Message {
    pub(super) fn wire(&self, address: SocketAddr) -> Wire<'_> {
        let attachment =
            |Attachment { id, filename, media_type, description, bytes }: &Attachment| {
                let url = format!("http://{address}/attachments/{id}");
                json!({ "id": id.to_string(), "filename": filename, "content_type": media_type, "description": description, "size": bytes.len(), "url": url, "proxy_url": url })
            };
        let rest = json!({
            "id": self.id.to_string(),
            "channel_id": self.channel.to_string(),
            "author": bot_user(),
            "type": 20,
            "interaction": self.command.as_ref().map(|name| json!({ "id": self.id.to_string(), "type": 2, "name": name, "user": bot_user() })),
            "content": self.content,
            "attachments": self.attachments.iter().map(attachment).collect::<Vec<_>>(),
            "flags": self.private_to.map_or(0, |_| EPHEMERAL) | if self.is_voice { VOICE } else { 0 },
            "timestamp": "2020-01-01T00:00:00+00:00",
            "tts": false,
            "pinned": false,
            "mention_everyone": false,
            "mentions": [],
            "mention_roles": [],
        });
        Wire { embeds: &self.embeds, components: &self.components, rest }
    }
}
