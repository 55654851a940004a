//! A server's roles and channels, and whether a role is fit to be the champion's.

use serde::{Deserialize, Deserializer};
use serde_json::json;
use serenity::all::{ChannelType, GenericId, Permissions};

use super::client::rest::{Call, Method, Rest, RestError};
use crate::ids::{ChannelId, GuildId, RoleId, UserId};
use crate::time::Timestamp;

// serenity does not know these two.
const PIN_MESSAGES: Permissions = Permissions::from_bits_retain(1 << 51);
const BYPASS_SLOWMODE: Permissions = Permissions::from_bits_retain(1 << 52);

/// Winning a month of games must not make anyone a moderator.
const MODERATING: Permissions = Permissions::ADMINISTRATOR
    .union(Permissions::KICK_MEMBERS)
    .union(Permissions::BAN_MEMBERS)
    .union(Permissions::MODERATE_MEMBERS)
    .union(Permissions::MUTE_MEMBERS)
    .union(Permissions::DEAFEN_MEMBERS)
    .union(Permissions::MOVE_MEMBERS)
    .union(Permissions::MANAGE_GUILD)
    .union(Permissions::MANAGE_CHANNELS)
    .union(Permissions::MANAGE_ROLES)
    .union(Permissions::MANAGE_MESSAGES)
    .union(Permissions::MANAGE_THREADS)
    .union(Permissions::MANAGE_NICKNAMES)
    .union(Permissions::MANAGE_WEBHOOKS)
    .union(Permissions::MANAGE_EVENTS)
    .union(Permissions::MANAGE_GUILD_EXPRESSIONS)
    .union(PIN_MESSAGES)
    .union(BYPASS_SLOWMODE)
    .union(Permissions::MENTION_EVERYONE)
    .union(Permissions::VIEW_AUDIT_LOG);

#[derive(Deserialize)]
pub struct Server {
    id: GenericId,
    owner_id: GenericId,
    roles: Vec<Role>,
    /// Discord leaves out those that the bot cannot view.
    #[serde(skip)]
    channels: Vec<Channel>,
}

#[derive(Deserialize)]
struct Channel {
    id: GenericId,
    #[serde(rename = "type")]
    kind: ChannelType,
    #[serde(default)]
    name: String,
    #[serde(default)]
    position: i64,
    #[serde(default)]
    permission_overwrites: Vec<Overwrite>,
}

#[derive(Deserialize)]
struct Overwrite {
    id: GenericId,
    #[serde(deserialize_with = "every_bit")]
    allow: Permissions,
    #[serde(deserialize_with = "every_bit")]
    deny: Permissions,
}

/// serenity's own reading drops the bits that it does not know.
fn every_bit<'de, D: Deserializer<'de>>(source: D) -> Result<Permissions, D::Error> {
    let bits = String::deserialize(source)?.parse().map_err(serde::de::Error::custom)?;
    Ok(Permissions::from_bits_retain(bits))
}

impl Channel {
    /// `held` as the channel's overwrite for `role` changes it.
    fn overwrite(&self, held: Permissions, role: GenericId) -> Permissions {
        let overwrite = self.permission_overwrites.iter().find(|overwrite| overwrite.id == role);
        overwrite.map_or(held, |overwrite| held.difference(overwrite.deny) | overwrite.allow)
    }
}

#[derive(Deserialize)]
pub struct Role {
    id: GenericId,
    #[serde(default)]
    name: String,
    position: i64,
    #[serde(deserialize_with = "every_bit")]
    permissions: Permissions,
    managed: bool,
}

impl Role {
    /// Makes a role with no permissions. Unless told so, Discord would copy those of `@everyone`.
    pub async fn create(rest: &Rest, guild: GuildId, name: &str) -> Result<Self, RestError> {
        let call = Call::as_bot(Method::POST, format!("/guilds/{guild}/roles")).unrepeatable();
        rest.fetch(&call.json(&json!({ "name": name, "permissions": "0" }))).await
    }

    pub fn id(&self) -> RoleId {
        RoleId(self.id.into())
    }

    /// Of two roles at one position, the older ranks higher.
    fn rank(&self) -> impl Ord {
        (self.position, std::cmp::Reverse(self.id))
    }
}

impl Server {
    pub async fn fetch(rest: &Rest, guild: GuildId) -> Result<Self, RestError> {
        let [server, channels] = ["", "/channels"]
            .map(|tail| Call::as_bot(Method::GET, format!("/guilds/{guild}{tail}")));
        let (server, channels) = tokio::try_join!(rest.fetch(&server), rest.fetch(&channels))?;
        Ok(Self { channels, ..server })
    }

    /// Whether the role lets its holder moderate anywhere, in a way that `@everyone` cannot.
    pub fn moderates(&self, role: &Role) -> bool {
        let gained = self.channels.iter().map(|channel| self.gained_in(channel, role));
        gained
            .chain([role.permissions.difference(self.everyones())])
            .any(|gained| gained.intersects(MODERATING))
    }

    /// The channels that the role shows to someone who could not see them.
    pub fn opened_by(&self, role: &Role) -> Vec<ChannelId> {
        let is_opened = |channel: &&Channel| {
            channel.kind != ChannelType::Category && self.gained_in(channel, role).view_channel()
        };
        self.channels.iter().filter(is_opened).map(|channel| ChannelId(channel.id.into())).collect()
    }

    /// The text channels that are not hidden from `@everyone`, with their names, in the server's order.
    pub fn public_text_channels(&self) -> Vec<(ChannelId, &str)> {
        let is_public = |channel: &&Channel| {
            matches!(channel.kind, ChannelType::Text | ChannelType::News)
                && channel.overwrite(Permissions::VIEW_CHANNEL, self.id).view_channel()
        };
        let mut channels = Vec::from_iter(self.channels.iter().filter(is_public));
        channels.sort_by_key(|channel| (channel.position, channel.id));
        channels
            .into_iter()
            .map(|channel| (ChannelId(channel.id.into()), channel.name.as_str()))
            .collect()
    }

    fn gained_in(&self, channel: &Channel, role: &Role) -> Permissions {
        let without = channel.overwrite(self.everyones(), self.id);
        let with = channel.overwrite(self.everyones() | role.permissions, self.id);
        channel.overwrite(with, role.id).difference(without)
    }

    fn everyones(&self) -> Permissions {
        self.role(RoleId(self.id.into())).map_or(Permissions::empty(), |role| role.permissions)
    }

    /// A role such as [`Role::create`] makes, that has been made `since` then.
    pub fn new_role_called(&self, name: &str, since: Timestamp) -> Option<&Role> {
        self.roles.iter().find(|role| {
            role.name == name && role.permissions.is_empty() && role.id().created_at() >= since
        })
    }

    pub fn role(&self, id: RoleId) -> Option<&Role> {
        self.roles.iter().find(|role| role.id() == id)
    }

    pub fn is_owned_by(&self, user: UserId) -> bool {
        UserId(self.owner_id.into()) == user
    }

    /// False for `@everyone`, and for a role that belongs to a bot or an integration.
    pub fn can_be_given(&self, role: &Role) -> bool {
        !role.managed && role.id != self.id
    }

    /// Whether someone who holds these roles may make others.
    pub fn lets_manage(&self, held: &[RoleId]) -> bool {
        let managing = Permissions::MANAGE_ROLES | Permissions::ADMINISTRATOR;
        self.roles_among(held).any(|own| own.permissions.intersects(managing))
    }

    /// Whether someone who holds these roles may give `role`.
    pub fn lets_give(&self, held: &[RoleId], role: &Role) -> bool {
        self.lets_manage(held)
            && self.roles_among(held).any(|own| own.id != self.id && own.rank() > role.rank())
    }

    /// Everyone holds the role with the server's id.
    fn roles_among(&self, held: &[RoleId]) -> impl Iterator<Item = &Role> {
        self.roles.iter().filter(|each| each.id == self.id || held.contains(&each.id()))
    }
}
