//! What the bot does in a channel by itself, with no interaction to answer.

use std::sync::Arc;

use async_trait::async_trait;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use serenity::all::GenericId;

use super::{Outgoing, Posted, Typesetter};
use crate::discord::client::rest::{Call, Method, Rest, Turn, code};
use crate::discord::roles::Server;
use crate::ids::MessageId;
use crate::ids::{ChannelId, GuildId, Place, RoleId, UserId};
use crate::runtime::{Chat, ChatError, ChatResult, Drawn, EditToken, Editor, Message, Search};
use crate::time::Timestamp;

#[derive(Clone)]
pub struct DiscordChat {
    pub rest: Arc<Rest>,
    pub typesetter: Arc<Typesetter>,
}

struct Edit {
    chat: DiscordChat,
    call: Call,
    turn: Turn,
    may_attach: bool,
}

/// The call that edits a message, and whether it may attach files.
fn edit_call(place: Place, token: Option<EditToken>) -> (Call, bool) {
    match token {
        Some(token) => (Call::webhook(Method::PATCH, token.secret), token.may_attach),
        // With its own token the bot has not been told its permissions, so it takes no risk.
        None => {
            (Call::in_channel(Method::PATCH, place.channel, &format!("/{}", place.message)), false)
        }
    }
}

#[async_trait]
impl Chat for DiscordChat {
    async fn editor(&self, place: Place, token: Option<EditToken>) -> ChatResult<Box<dyn Editor>> {
        let (call, may_attach) = edit_call(place, token);
        let turn = self.rest.turn(&call).await?;
        Ok(Box::new(Edit { turn, call, chat: self.clone(), may_attach }))
    }

    async fn spare_editor(
        &self,
        place: Place,
        token: Option<EditToken>,
    ) -> Option<Box<dyn Editor>> {
        let (call, may_attach) = edit_call(place, token);
        let turn = self.rest.spare_turn(&call).await?;
        Some(Box::new(Edit { turn, call, chat: self.clone(), may_attach }))
    }

    async fn post(&self, channel: ChannelId, message: Message, nonce: String) -> ChatResult<Drawn> {
        #[derive(Serialize)]
        struct Once<'a> {
            #[serde(flatten)]
            message: &'a Outgoing,
            nonce: String,
            enforce_nonce: bool,
        }

        let message = &self.typesetter.set(message).await?;
        let once = Once { message, nonce, enforce_nonce: true };
        let call = Call::in_channel(Method::POST, channel, "").json(&once);
        Ok(self.rest.fetch::<Posted>(&call.files(&message.files)).await?.drawn(None))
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
        Ok(role.moderates())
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
        let message = self.chat.typesetter.set(message.with_pictures_if(self.may_attach)).await?;
        let call = message.sent_by(self.call);
        Ok(self.chat.rest.fetch_in::<Posted>(self.turn, &call).await?.drawn(None))
    }
}
