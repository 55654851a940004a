//! The routes that the bot's own token opens: posting, editing and deleting in a channel.

use std::time::Duration;

use serde_json::{Value, json};

use super::Message;
use super::buckets::Bucket;
use super::faults::Refusal;
use super::messages::{Unlisted, Upload, VOICE};
use super::rest::Reply;
use super::validate::{self, items};
use super::world::{Channel, Kind, World, permission};

/// "A few minutes".
const NONCE_MILLIS: u64 = 3 * 60 * 1000;
const OLD_MILLIS: u64 = 60 * 60 * 1000;
const CHANNEL_WINDOW: Duration = Duration::from_secs(5);

impl World {
    pub(super) fn open_channel(&self, id: u64) -> Result<Channel, Refusal> {
        match self.channels.get(&id) {
            None => Err(Refusal::new(404, 10003, "Unknown Channel")),
            Some(channel) if channel.archived => {
                Err(Refusal::new(400, 50083, "Thread is archived"))
            }
            Some(channel) => Ok(*channel),
        }
    }

    /// A new message reopens an archived thread, and so does the app before it sends a press.
    pub(super) fn reopen(&mut self, id: u64) {
        self.channels.entry(id).and_modify(|channel| channel.archived = false);
    }

    pub(super) fn describe_channel(&self, channel: &str) -> Result<Reply, Refusal> {
        let guild = self.reach(channel.parse().map_err(Refusal::invalid)?)?.guild;
        Ok(Reply::json(json!({ "id": channel, "type": 0, "guild_id": guild.to_string() })))
    }

    /// The latest hundred messages, newest first.
    pub(super) fn history(&mut self, channel: &str) -> Result<Reply, Refusal> {
        let channel = channel.parse().map_err(Refusal::invalid)?;
        let may_read = self.reach(channel)?.permissions & permission::READ_HISTORY != 0;
        let latest = self
            .messages
            .values()
            .rev()
            .filter(|each| may_read && each.channel == channel && each.private_to.is_none());
        Ok(Reply::json(latest.take(100).map(|message| json!(message.wire(self.address))).collect()))
    }

    /// A channel that the bot's own token can open.
    fn reach(&self, id: u64) -> Result<Channel, Refusal> {
        let channel = self.open_channel(id)?;
        if channel.kind != Kind::Server {
            return Err(Refusal::invalid("the bot's token opens nothing where it is no member"));
        }
        self.require_member(channel.guild)?;
        if channel.permissions & permission::VIEW_CHANNEL == 0 {
            return Err(Refusal::new(403, 50001, "Missing Access"));
        }
        Ok(channel)
    }

    /// Starts a thread on a message. It gets the message's id.
    pub(super) fn start_thread(
        &mut self,
        channel: &str,
        message: &str,
        body: &Value,
    ) -> Result<Reply, Refusal> {
        validate::thread(body).map_err(Refusal::invalid)?;
        let [channel, id] = [channel, message].map(|id| id.parse().unwrap_or(0));
        let parent = self.reach(channel)?;
        if parent.permissions & permission::CREATE_THREADS == 0 {
            return Err(Refusal::new(403, 50013, "Missing Permissions"));
        }
        if parent.parent.is_some() {
            return Err(Refusal::new(400, 50024, "Cannot execute action on this channel type"));
        }
        let message = self.messages.get_mut(&id).filter(|message| message.channel == channel);
        let message = message.ok_or_else(Refusal::unknown_message)?;
        if message.thread.is_some() {
            let why = "A thread has already been created for this message";
            return Err(Refusal::new(400, 160_004, why));
        }
        message.thread = body["name"].as_str().map(String::from);
        self.channels.insert(id, Channel { parent: Some(channel), ..parent });
        Ok(Reply::json(json!({ "id": id.to_string(), "type": 11, "name": body["name"] })))
    }

    pub(super) fn in_channel(
        &mut self,
        method: &str,
        channel: &str,
        message: Option<&str>,
        upload: &mut Upload,
    ) -> Result<Reply, Refusal> {
        let channel = channel.parse().map_err(Refusal::invalid)?;
        if message.is_none() {
            self.reopen(channel);
        }
        let Channel { permissions, parent, .. } = self.reach(channel)?;
        let is_voice = upload.json["flags"].as_u64().is_some_and(|flags| flags & VOICE != 0);
        let needs = [
            (
                message.is_none(),
                parent.map_or(permission::SEND_MESSAGES, |_| permission::SEND_IN_THREADS),
            ),
            (!items(&upload.json["embeds"]).is_empty(), permission::EMBED_LINKS),
            (!upload.files.is_empty(), permission::ATTACH_FILES),
            (is_voice, permission::SEND_VOICE),
        ];
        if needs.iter().any(|&(needed, bit)| needed && permissions & bit == 0) {
            return Err(Refusal::new(403, 50013, "Missing Permissions"));
        }
        let bucket = self.channel_buckets.entry((channel, method.into()));
        let bucket = bucket.or_insert_with(|| Bucket::new(method, CHANNEL_WINDOW)).take()?;

        let Some(message) = message else {
            let is_enforced = upload.json["enforce_nonce"] == true;
            let nonce =
                if is_enforced { upload.json["nonce"].as_str().map(String::from) } else { None };
            let oldest = self.next_id().saturating_sub(NONCE_MILLIS << 22);
            let mut recent =
                self.messages.range(oldest..).rev().take(1000).map(|(_, earlier)| earlier);
            let id = match recent.find(|earlier| nonce.is_some() && earlier.nonce == nonce) {
                Some(earlier) => earlier.id,
                None => self.create(
                    Message { channel, nonce, is_voice, ..Message::default() },
                    upload,
                    &["users", "everyone"],
                )?,
            };
            return Ok(self.message_reply(Some(id), bucket));
        };
        let found = message.parse().ok().and_then(|id| self.messages.get(&id));
        let id = found
            .filter(|found| found.channel == channel && found.private_to.is_none())
            .ok_or_else(Refusal::unknown_message)?
            .id;
        if method == "PATCH" && id + (OLD_MILLIS << 22) < self.next_id() {
            let old = self.channel_buckets.entry((channel, "old".into()));
            if let Err(Refusal::RateLimit { wait, .. }) =
                old.or_insert_with(Bucket::for_old_messages).take()
            {
                return Err(Refusal::CodedLimit(30046, wait));
            }
        }
        let shown = if method == "PATCH" {
            Some(self.edit(id, upload, Unlisted::Kept)?)
        } else {
            self.messages.remove(&id).and(None)
        };
        Ok(self.message_reply(shown, bucket))
    }

    pub(super) fn message_reply(&self, id: Option<u64>, bucket: Bucket) -> Reply {
        Reply {
            body: id
                .and_then(|id| self.messages.get(&id))
                .map(|message| json!(message.wire(self.address))),
            bucket: Some(bucket),
        }
    }
}
