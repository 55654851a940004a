//! The parts of an interaction that parlor uses.
//!
//! A press carries the whole message that was pressed. Reading only these fields is much quicker
//! than building serenity's full model, and a field that Discord changes elsewhere cannot lose a move.

use std::time::Duration;

use serde::Deserialize;
use serenity::all::{self as model, InteractionType, Permissions};

use super::message::Posted;
use crate::clock::Timestamp;
use crate::games::{Name, Refusal};
use crate::ids::{ChannelId, GuildId, InteractionId, UserId};
use crate::referee::Caller;

#[derive(Deserialize)]
pub struct Interaction {
    id: model::InteractionId,
    #[serde(rename = "type")]
    pub kind: InteractionType,
    pub token: String,
    guild_id: Option<model::GuildId>,
    channel_id: Option<model::ChannelId>,
    member: Option<Member>,
    pub message: Option<Posted>,
    pub app_permissions: Option<Permissions>,
    pub attachment_size_limit: Option<usize>,
    #[serde(default)]
    pub data: Data,
}

#[derive(Deserialize)]
struct Member {
    user: User,
    nick: Option<String>,
    permissions: Option<Permissions>,
}

#[derive(Deserialize)]
struct User {
    id: model::UserId,
    username: String,
    global_name: Option<String>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Data {
    /// A command's.
    pub name: String,
    pub custom_id: String,
    components: Vec<FormRow>,
}

/// Discord nests an input either in an action row or in a label.
#[derive(Default, Deserialize)]
#[serde(default)]
struct FormRow {
    components: Vec<Input>,
    component: Option<Input>,
}

#[derive(Deserialize)]
struct Input {
    value: Option<String>,
}

impl Interaction {
    pub fn id(&self) -> InteractionId {
        InteractionId(self.id.into())
    }

    /// By Discord's clock, which need not agree with the host's.
    pub fn created_at(&self) -> Timestamp {
        const DISCORD_EPOCH: Timestamp = Timestamp(1_420_070_400_000);
        DISCORD_EPOCH + Duration::from_millis(self.id.get() >> 22)
    }

    pub fn caller(&self) -> Result<Caller, Refusal> {
        let (Some(guild), Some(channel), Some(member)) =
            (self.guild_id, self.channel_id, &self.member)
        else {
            return Err(Refusal::rule("I only play in servers."));
        };
        Ok(Caller {
            interaction: self.id(),
            guild: GuildId(guild.into()),
            channel: ChannelId(channel.into()),
            user: UserId(member.user.id.into()),
            name: display_name(
                member.nick.as_deref(),
                member.user.global_name.as_deref(),
                &member.user.username,
            ),
        })
    }

    pub fn manages_server(&self) -> bool {
        let permissions = self.member.as_ref().and_then(|member| member.permissions);
        permissions.is_some_and(|held| {
            held.intersects(Permissions::MANAGE_GUILD | Permissions::ADMINISTRATOR)
        })
    }

    /// What was entered in a form.
    pub fn typed(&self) -> String {
        let mut inputs =
            self.data.components.iter().flat_map(|row| row.components.iter().chain(&row.component));
        inputs.find_map(|input| input.value.clone()).unwrap_or_default()
    }
}

pub fn display_name(nick: Option<&str>, global_name: Option<&str>, username: &str) -> Name {
    Name::new(nick.or(global_name).unwrap_or(username))
}
