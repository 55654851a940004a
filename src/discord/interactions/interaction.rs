//! The parts of an interaction that parlor uses.
//!
//! A press carries the whole message that was pressed. Reading only these fields is much quicker
//! than building serenity's full model, and a field that Discord changes elsewhere cannot lose a move.

use std::collections::HashMap;

use serde::Deserialize;
use serde::de::IgnoredAny;
use serenity::all::{self as model, ChannelType, InteractionType, Permissions};

use crate::discord::messages::Posted;
use crate::engine::Refusal;
use crate::ids::{ChannelId, GuildId, InteractionId, ScopeId, Shard, ShardKey, UserId};
use crate::referee::Caller;
use crate::text::{Language, Name, text};
use crate::time::Timestamp;

#[derive(Deserialize)]
pub struct Interaction {
    id: model::InteractionId,
    pub application_id: model::ApplicationId,
    #[serde(rename = "type")]
    pub kind: InteractionType,
    pub token: String,
    guild_id: Option<model::GuildId>,
    channel_id: Option<model::ChannelId>,
    channel: Option<Channel>,
    /// Whoever is acting, in a server. Anywhere else Discord sends `user` in its place.
    member: Option<Member>,
    user: Option<User>,
    guild: Option<Guild>,
    context: Option<u8>,
    authorizing_integration_owners: Option<Installers>,
    pub message: Option<Posted>,
    pub app_permissions: Option<Permissions>,
    pub attachment_size_limit: Option<usize>,
    locale: Option<String>,
    guild_locale: Option<String>,
    #[serde(default)]
    pub data: Data,
}

#[derive(Deserialize)]
struct Guild {
    #[serde(default)]
    features: Vec<String>,
}

/// The server and the person who have installed parlor, where those installs allow the interaction.
#[derive(Deserialize)]
struct Installers {
    #[serde(rename = "0")]
    server: Option<IgnoredAny>,
    #[serde(rename = "1")]
    user: Option<IgnoredAny>,
}

#[derive(Deserialize)]
struct Channel {
    #[serde(rename = "type")]
    kind: Option<ChannelType>,
    /// A thread's channel, or a channel's category.
    parent_id: Option<model::ChannelId>,
    /// The bot's permissions in the channel. Discord sends them for a channel that is named in an option.
    app_permissions: Option<Permissions>,
}

#[derive(Deserialize)]
pub struct Member {
    /// Left out for a member who is named in an option.
    user: Option<User>,
    pub nick: Option<String>,
    #[serde(default)]
    roles: Vec<model::RoleId>,
    /// The member's permissions in the interaction's channel.
    permissions: Option<Permissions>,
    /// The member has yet to agree to the server's rules.
    pending: Option<bool>,
    communication_disabled_until: Option<String>,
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
    options: Vec<serde_json::Value>,
    resolved: Resolved,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Resolved {
    members: HashMap<model::UserId, Member>,
    channels: HashMap<model::ChannelId, Channel>,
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

    pub fn language(&self) -> Language {
        self.locale.as_deref().map_or(Language::ENGLISH, Language::of)
    }

    /// `shard` is the one that it came by, and `lists_server` says whether the gateway has named a
    /// server as one of the bot's.
    pub fn caller(
        &self,
        shard: Shard,
        lists_server: impl FnOnce(GuildId) -> bool,
    ) -> Result<Caller, Refusal> {
        let user =
            self.member.as_ref().and_then(|member| member.user.as_ref()).or(self.user.as_ref());
        let (Some(user), Some(channel)) = (user, self.channel_id) else {
            return Err(Refusal::UnknownButton);
        };
        let (guild, channel) =
            (self.guild_id.map(|guild| GuildId(guild.into())), ChannelId(channel.into()));
        let is_visit = self
            .authorizing_integration_owners
            .as_ref()
            .is_some_and(|owners| owners.server.is_none() && owners.user.is_some());
        // Only a member can have View Channel.
        let has_bot = guild.is_some_and(|guild| {
            self.app_permissions.is_some_and(Permissions::view_channel) || lists_server(guild)
        });
        let scope = match guild {
            Some(guild) if is_visit && !has_bot => ScopeId::visited(guild),
            Some(guild) => ScopeId::server(guild),
            None => ScopeId::dm(channel),
        };
        let parent = self
            .channel
            .as_ref()
            .and_then(|channel| channel.parent_id)
            .filter(|_| self.is_in_thread());
        let to_speak = self.permission_to_post();
        let nick = self.member.as_ref().and_then(|member| member.nick.as_deref());
        let is_community = self
            .guild
            .as_ref()
            .is_some_and(|guild| guild.features.iter().any(|feature| feature == "COMMUNITY"));
        Ok(Caller {
            interaction: self.id(),
            scope,
            // Which shard hears of a place that has no bot is Discord's choice.
            shard_key: match guild {
                Some(guild) if has_bot => guild.shard_key(),
                _ => ShardKey(shard.index.into()),
            },
            has_bot,
            is_in_group: guild.is_none() && self.context == Some(2),
            channel,
            parent_channel: parent.map(|parent| ChannelId(parent.into())),
            user: UserId(user.id.into()),
            name: Name::first_visible(
                [nick, user.global_name.as_deref(), Some(&user.username)].into_iter().flatten(),
            ),
            is_moderator: self.member_has(Permissions::MANAGE_MESSAGES),
            language: self.language(),
            // Any other server reports English, whatever it speaks.
            server_language: if is_community {
                self.guild_locale.as_deref().map(Language::of)
            } else {
                None
            },
            is_private: guild.is_some()
                && !scope.is_server()
                && !self.member_has(to_speak | Permissions::USE_EXTERNAL_APPS),
        })
    }

    /// The refusal for a button outside any match that this release cannot read.
    pub fn refuse_old_button(&self) -> Refusal {
        let command = self.message.as_ref().and_then(Posted::command).unwrap_or("help");
        Refusal::Rule(text!(old_button, command = format!("`/{command}`")))
    }

    pub fn is_in_bots_dm(&self) -> bool {
        self.context == Some(1)
    }

    pub fn is_in_thread(&self) -> bool {
        let kind = self.channel.as_ref().and_then(|channel| channel.kind);
        matches!(
            kind,
            Some(ChannelType::PublicThread | ChannelType::PrivateThread | ChannelType::NewsThread)
        )
    }

    pub fn permission_to_post(&self) -> Permissions {
        if self.is_in_thread() {
            Permissions::SEND_MESSAGES_IN_THREADS
        } else {
            Permissions::SEND_MESSAGES
        }
    }

    /// Whether the member who acted has a permission in this channel.
    pub fn member_has(&self, wanted: Permissions) -> bool {
        let permissions = self.member.as_ref().and_then(|member| member.permissions);
        permissions.is_some_and(|held| held.contains(wanted) || held.administrator())
    }

    /// A user who is named in an option, if they are in this server.
    pub fn named_member(&self, user: model::UserId) -> Option<&Member> {
        self.data.resolved.members.get(&user)
    }

    pub fn member_roles(&self) -> &[model::RoleId] {
        self.member.as_ref().map_or(&[], |member| &member.roles)
    }

    /// The bot's permissions in this channel or one that is named in an option.
    pub fn app_permissions_in(&self, channel: ChannelId) -> Option<Permissions> {
        let is_it = |id: &model::ChannelId| ChannelId((*id).into()) == channel;
        let named = self.data.resolved.channels.iter().find(|(id, _)| is_it(id));
        let named = named.and_then(|(_, named)| named.app_permissions);
        if self.channel_id.as_ref().is_some_and(is_it) {
            named.or(self.app_permissions)
        } else {
            named
        }
    }

    /// What has been typed so far of an option that is autocompleted.
    pub fn focused(&self) -> &str {
        let focused = self.data.options.iter().find(|option| option["focused"] == true);
        focused.and_then(|option| option["value"].as_str()).unwrap_or_default()
    }

    /// What was entered in a form.
    pub fn typed(&self) -> String {
        let mut inputs =
            self.data.components.iter().flat_map(|row| row.components.iter().chain(&row.component));
        inputs.find_map(|input| input.value.clone()).unwrap_or_default()
    }
}

impl Member {
    pub fn sees_channel(&self) -> bool {
        self.permissions.is_none_or(|held| held.view_channel() || held.administrator())
    }

    /// Whether they have a time-out, or have yet to pass the server's screening.
    pub fn is_silenced(&self, now: Timestamp) -> bool {
        let until = self
            .communication_disabled_until
            .as_deref()
            .and_then(|until| model::Timestamp::parse(until).ok());
        self.pending == Some(true)
            || until.is_some_and(|until| until.unix_timestamp() > now.seconds())
    }
}
