//! The routes that an interaction's token opens: its callback, its original, and follow-ups.

use std::time::Duration;

use serde_json::{Value, json};
use tokio::time::Instant;

use super::faults::Refusal;
use super::messages::{EPHEMERAL, Unlisted, Upload, VOICE};
use super::rest::Reply;
use super::world::{Interaction, Kind, World};
use super::{Message, validate};

pub(super) const CALLBACK_TIME: Duration = Duration::from_secs(3);
const TOKEN_LIFE: Duration = Duration::from_secs(15 * 60);
pub(super) const TOKEN_WINDOW: Duration = Duration::from_secs(2);

pub(super) fn token_for(id: u64) -> String {
    format!("interaction-token-{id}")
}

impl Interaction {
    /// Whether Discord still waits for its first answer.
    pub(super) fn is_pending(&self) -> bool {
        self.callback.is_none() && self.created.elapsed() < CALLBACK_TIME
    }
}

impl World {
    fn by_token(&mut self, token: &str) -> Option<&mut Interaction> {
        let id = token.rsplit('-').next()?.parse().ok()?;
        self.interactions.get_mut(&id).filter(|interaction| interaction.token == token)
    }

    pub(super) fn callback(
        &mut self,
        id: &str,
        token: &str,
        mut upload: Upload,
        with_response: bool,
    ) -> Result<Reply, Refusal> {
        let unknown = || Refusal::new(404, 10062, "Unknown interaction");
        let found = self.by_token(token).filter(|found| found.id.to_string() == id);
        let mut interaction = found.ok_or_else(unknown)?.clone();
        if interaction.callback.is_some() {
            return Err(Refusal::new(400, 40060, "Interaction has already been acknowledged."));
        }
        if interaction.created.elapsed() > CALLBACK_TIME {
            return Err(unknown());
        }
        let kind = upload.json["type"].as_u64().unwrap_or(0) as u8;
        upload.json = upload
            .json
            .get_mut("data")
            .map(Value::take)
            .filter(|data| !data.is_null())
            .unwrap_or(json!({}));
        match (kind, interaction.kind, interaction.pressed) {
            (8, 4, _) => {
                interaction.suggestions =
                    validate::suggestions(&upload.json).map_err(Refusal::invalid)?
            }
            (4 | 5, 2 | 3 | 5, _) => {
                interaction.original = Some(self.reply(&interaction, &mut upload, kind == 5)?)
            }
            (6, _, Some(pressed)) => interaction.original = Some(pressed),
            (7, _, Some(pressed)) => {
                interaction.original = Some(self.edit(pressed, &mut upload, Unlisted::Dropped)?)
            }
            (9, 2 | 3, _) => {
                validate::modal(&upload.json).map_err(Refusal::invalid)?;
                interaction.modal = Some(upload.json);
            }
            _ => {
                return Err(Refusal::invalid(format!(
                    "callback {kind} cannot answer an interaction of type {}",
                    interaction.kind
                )));
            }
        }
        interaction.callback = Some((kind, Instant::now()));
        let drawn = interaction.original.filter(|_| matches!(kind, 4 | 7));
        interaction.first_shown = self.record_shown(drawn);
        let shown = drawn.filter(|_| with_response).and_then(|id| self.messages.get(&id));
        let resource =
            json!({ "type": kind, "message": shown.map(|message| message.wire(self.address)) });
        let reply = with_response.then(|| json!({ "interaction": { "id": id, "type": interaction.kind }, "resource": resource }));
        // Dropping the waiter wakes it.
        self.waiters.remove(&interaction.id);
        self.interactions.insert(interaction.id, interaction);
        Ok(Reply { body: reply, bucket: None })
    }

    fn record_shown(&self, message: Option<u64>) -> Option<(Instant, Box<Message>)> {
        let message = self.messages.get(&message?).filter(|_| self.recording)?;
        Some((Instant::now(), Box::new(message.clone())))
    }

    fn reply(
        &mut self,
        interaction: &Interaction,
        upload: &mut Upload,
        loading: bool,
    ) -> Result<u64, Refusal> {
        let flags = upload.json["flags"].as_u64().unwrap_or(0);
        if flags & VOICE != 0
            && self.open_channel(interaction.channel)?.permissions
                & super::world::permission::SEND_VOICE
                == 0
        {
            return Err(Refusal::new(
                403,
                50173,
                "You cannot send voice messages in this channel.",
            ));
        }
        let is_private = flags & EPHEMERAL != 0
            || self.open_channel(interaction.channel)?.kind == Kind::Visited { allows_apps: false };
        let blank = Message {
            channel: interaction.channel,
            private_to: is_private.then_some(interaction.person.id),
            asker: Some(interaction.person.id),
            command: interaction.command.clone(),
            cause: interaction
                .command
                .as_ref()
                .map(|command| format!("{} used /{command}", interaction.person.name)),
            // Only a callback is documented to take one.
            is_voice: flags & VOICE != 0 && !loading && interaction.callback.is_none(),
            loading,
            ..Message::default()
        };
        self.create(blank, upload, &["users"])
    }

    /// `target` is `@original` or a follow-up's id; none makes a follow-up.
    pub(super) fn webhook(
        &mut self,
        method: &str,
        token: &str,
        target: Option<&str>,
        upload: &mut Upload,
    ) -> Result<Reply, Refusal> {
        let live = self.by_token(token).filter(|found| found.callback.is_some());
        let live = live.ok_or_else(|| Refusal::new(404, 10015, "Unknown Webhook"))?;
        if live.expired || live.created.elapsed() > TOKEN_LIFE {
            return Err(Refusal::new(401, 50027, "Invalid Webhook Token"));
        }
        let bucket = live.bucket.take()?;
        let interaction = live.clone();
        self.open_channel(interaction.channel)?;
        let target = match target {
            Some("@original") => Some(interaction.original),
            Some(id) => {
                Some(interaction.follow_ups.iter().copied().find(|each| each.to_string() == id))
            }
            None => None,
        };
        let existing = |id: Option<u64>| id.filter(|id| self.messages.contains_key(id));
        let target =
            target.map(|id| existing(id).ok_or_else(Refusal::unknown_message)).transpose()?;
        let shown = match (method, target) {
            ("GET", Some(id)) => Some(id),
            ("PATCH", Some(id)) => {
                self.edit(id, upload, Unlisted::Kept)?;
                self.interactions.entry(interaction.id).and_modify(|live| live.edits += 1);
                Some(id)
            }
            ("DELETE", Some(id)) => self.messages.remove(&id).and(None),
            ("POST", None)
                if interaction
                    .original
                    .and_then(|id| self.messages.get(&id))
                    .is_some_and(|first| first.loading) =>
            {
                return Err(Refusal::invalid(
                    "filling a placeholder with a follow-up is deprecated",
                ));
            }
            ("POST", None)
                if interaction.follow_ups.len() >= 5
                    && self.open_channel(interaction.channel)?.kind.context_and_install().1
                        == 1 =>
            {
                let why = "This interaction has hit the maximum number of follow up messages";
                return Err(Refusal::new(400, 40094, why));
            }
            ("POST", None) => {
                let id = self.reply(&interaction, upload, false)?;
                self.interactions.entry(interaction.id).and_modify(|live| live.follow_ups.push(id));
                Some(id)
            }
            _ => return Err(Refusal::new(405, 0, "Method Not Allowed")),
        };
        if interaction.first_shown.is_none() {
            let first_shown = self.record_shown(shown);
            self.interactions
                .entry(interaction.id)
                .and_modify(|live| live.first_shown = first_shown);
        }
        Ok(self.message_reply(shown, bucket))
    }
}
