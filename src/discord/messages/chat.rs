//! What the bot does in a channel by itself, with no interaction to answer.

use std::sync::Arc;

use async_trait::async_trait;
use bytes::Bytes;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use serenity::all::GenericId;

use super::{Outgoing, Posted, Typesetter};
use crate::discord::client::rest::{self, Call, Method, Rest, RestError, Turn, code};
use crate::discord::roles::Server;
use crate::ids::{ChannelId, GuildId, MessageId, Place, RoleId, UserId};
use crate::runtime::{Chat, ChatError, ChatResult, Drawn, EditToken, Editor, Message, Search};
use crate::time::Timestamp;

#[derive(Clone)]
pub struct DiscordChat {
    pub rest: Arc<Rest>,
    pub typesetter: Arc<Typesetter>,
}

struct Edit {
    chat: DiscordChat,
    place: Place,
    token: Option<EditToken>,
    turn: Turn,
}

fn edit_call(place: Place, token: Option<&EditToken>) -> Call {
    match token {
        Some(token) => Call::webhook(Method::PATCH, token.secret.clone()),
        None => Call::in_channel(Method::PATCH, place.channel, &format!("/{}", place.message)),
    }
}

/// What to send if Discord forbids `message`. With its own token the bot is not told its permissions,
/// so it learns only from a refusal that it may not attach a picture.
fn without_pictures(message: &Message) -> Option<Message> {
    message.has_new_picture().then(|| message.clone().with_pictures_if(false))
}

impl DiscordChat {
    /// False too if Discord does not say.
    pub async fn is_deleted(&self, channel: ChannelId) -> bool {
        let call = Call::as_bot(Method::GET, format!("/channels/{channel}"));
        self.rest.send(&call).await.is_err_and(|error| error.code() == Some(code::UNKNOWN_CHANNEL))
    }

    /// Sends `message` by the `call` that is made for it, and again with standard emoji if Discord refuses
    /// parlor's own. The first try takes `turn`, if the caller has waited for one.
    pub async fn deliver(
        &self,
        turn: Option<Turn>,
        message: &Outgoing,
        call: impl Fn(&Outgoing) -> Call,
    ) -> Result<Bytes, RestError> {
        let sent = match turn {
            Some(turn) => self.rest.send_in(turn, &call(message)).await,
            None => self.rest.send(&call(message)).await,
        };
        match sent.as_ref().err().and_then(|fault| self.typesetter.fall_back(message, fault)) {
            Some(standard) => Box::pin(self.rest.send(&call(&standard))).await,
            None => sent,
        }
    }
    async fn post_as_it_is(
        &self,
        channel: ChannelId,
        message: Message,
        nonce: &str,
    ) -> ChatResult<Drawn> {
        #[derive(Serialize)]
        struct Once<'a> {
            #[serde(flatten)]
            message: &'a Outgoing,
            nonce: &'a str,
            enforce_nonce: bool,
        }

        let call = |message: &Outgoing| {
            let once = Once { message, nonce, enforce_nonce: true };
            Call::in_channel(Method::POST, channel, "").json(&once).files(&message.files)
        };
        let reply = self.deliver(None, &self.typesetter.set(message).await?, call).await?;
        Ok(rest::read::<Posted>(&reply)?.drawn(None))
    }

    async fn edit_in(
        &self,
        turn: Turn,
        call: impl Fn() -> Call,
        message: Message,
    ) -> ChatResult<Drawn> {
        let message = self.typesetter.set(message).await?;
        let reply = self.deliver(Some(turn), &message, |message| message.sent_by(call())).await?;
        Ok(rest::read::<Posted>(&reply)?.drawn(None))
    }
}

#[async_trait]
impl Chat for DiscordChat {
    async fn editor(&self, place: Place, token: Option<EditToken>) -> ChatResult<Box<dyn Editor>> {
        let turn = self.rest.turn(&edit_call(place, token.as_ref())).await?;
        Ok(Box::new(Edit { turn, place, token, chat: self.clone() }))
    }

    async fn spare_editor(
        &self,
        place: Place,
        token: Option<EditToken>,
    ) -> Option<Box<dyn Editor>> {
        let turn = self.rest.spare_turn(&edit_call(place, token.as_ref())).await?;
        Some(Box::new(Edit { turn, place, token, chat: self.clone() }))
    }

    fn are_tokens_banned(&self) -> bool {
        self.rest.are_follow_ups_banned()
    }

    async fn post(&self, channel: ChannelId, message: Message, nonce: String) -> ChatResult<Drawn> {
        let plainer = without_pictures(&message);
        match (self.post_as_it_is(channel, message, &nonce).await, plainer) {
            (Err(ChatError::Forbidden(_)), Some(plainer)) => {
                self.post_as_it_is(channel, plainer, &nonce).await
            }
            (posted, _) => posted,
        }
    }

    async fn find_post(
        &self,
        channel: ChannelId,
        title: String,
        since: Timestamp,
    ) -> ChatResult<Search> {
        const PAGE: usize = 100;
        #[derive(Deserialize)]
        struct Listed {
            id: GenericId,
            author: Value,
            embeds: Value,
        }
        let call = Call::in_channel(Method::GET, channel, &format!("?limit={PAGE}"));
        let latest: Vec<Listed> = match self.rest.fetch(&call).await {
            Err(fault) if fault.is_final() => return Ok(Search::Unknown),
            listed => listed?,
        };
        let id = |message: &Listed| MessageId(message.id.into());
        let is_recent = |message: &&Listed| id(message).created_at() >= since;
        let is_post = |message: &&Listed| {
            message.author["bot"] == true && message.embeds[0]["title"] == title
        };
        Ok(match latest.iter().filter(is_recent).find(is_post) {
            Some(post) => Search::Found(id(post)),
            // Without Read Message History, Discord lists nothing.
            None if latest.is_empty() || latest.iter().filter(is_recent).count() == PAGE => {
                Search::Unknown
            }
            None => Search::Absent,
        })
    }

    async fn open_thread(
        &self,
        Place { channel, message }: Place,
        name: String,
    ) -> ChatResult<ChannelId> {
        // A week, so that it stays in view between the rounds of a long tournament.
        let thread = json!({ "name": name, "auto_archive_duration": 10_080 });
        let path = format!("/channels/{channel}/messages/{message}/threads");
        let call = Call::on_route(Method::POST, &format!("/channels/{channel}/threads"), path);
        match self.rest.send(&call.json(&thread)).await {
            Err(fault) if fault.code() != Some(code::THREAD_EXISTS) => Err(fault.into()),
            // A thread has the id of its message.
            _ => Ok(ChannelId(message.0)),
        }
    }

    async fn roles_of(&self, guild: GuildId, user: UserId) -> ChatResult<Vec<RoleId>> {
        #[derive(Deserialize)]
        struct Member {
            roles: Vec<GenericId>,
        }

        let route = format!("/guilds/{guild}/members");
        let member: Member = self
            .rest
            .fetch(&Call::on_route(Method::GET, &route, format!("{route}/{user}")))
            .await?;
        Ok(member.roles.into_iter().map(|role| RoleId(role.into())).collect())
    }

    async fn role_moderates(&self, guild: GuildId, role: RoleId) -> ChatResult<bool> {
        let server = Server::fetch(&self.rest, guild).await?;
        let role =
            server.role(role).ok_or_else(|| ChatError::Gone("the role has been deleted".into()))?;
        Ok(server.moderates(role))
    }

    async fn set_role(
        &self,
        guild: GuildId,
        user: UserId,
        role: RoleId,
        holds: bool,
    ) -> ChatResult<()> {
        let (method, route) =
            (if holds { Method::PUT } else { Method::DELETE }, format!("/guilds/{guild}/members"));
        self.rest
            .send(&Call::on_route(method, &route, format!("{route}/{user}/roles/{role}")))
            .await?;
        Ok(())
    }

    async fn dismiss(&self, token: EditToken) -> ChatResult<()> {
        self.rest.send(&Call::webhook(Method::DELETE, token.secret)).await?;
        Ok(())
    }

    async fn delete(&self, Place { channel, message }: Place) -> ChatResult<()> {
        self.rest.send(&Call::in_channel(Method::DELETE, channel, &format!("/{message}"))).await?;
        Ok(())
    }
}

#[async_trait]
impl Editor for Edit {
    async fn edit(self: Box<Self>, message: Message) -> ChatResult<Drawn> {
        let Self { chat, place, token, turn } = *self;
        let message = message.with_pictures_if(token.as_ref().is_none_or(|token| token.may_attach));
        let (call, plainer) = (|| edit_call(place, token.as_ref()), without_pictures(&message));
        match (chat.edit_in(turn, call, message).await, plainer) {
            (Err(ChatError::Forbidden(_)), Some(plainer)) => {
                chat.edit_in(chat.rest.turn(&call()).await?, call, plainer).await
            }
            (edited, _) => edited,
        }
    }
}
