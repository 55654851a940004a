//! A server's roles, and whether one is fit to be the champion's.

use serde::Deserialize;
use serenity::all::{GenericId, Permissions};

use super::client::rest::{Call, Method, Rest, RestError};
use crate::ids::{GuildId, RoleId, UserId};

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
    .union(Permissions::MENTION_EVERYONE)
    .union(Permissions::VIEW_AUDIT_LOG);

#[derive(Deserialize)]
pub struct Server {
    id: GenericId,
    owner_id: GenericId,
    roles: Vec<Role>,
}

#[derive(Deserialize)]
pub struct Role {
    id: GenericId,
    position: i64,
    permissions: Permissions,
    managed: bool,
}

impl Role {
    pub fn moderates(&self) -> bool {
        self.permissions.intersects(MODERATING)
    }

    /// Of two roles at one position, the older ranks higher.
    fn rank(&self) -> impl Ord {
        (self.position, std::cmp::Reverse(self.id))
    }
}

impl Server {
    pub async fn fetch(rest: &Rest, guild: GuildId) -> Result<Self, RestError> {
        rest.fetch(&Call::as_bot(Method::GET, format!("/guilds/{guild}"))).await
    }

    pub fn role(&self, id: RoleId) -> Option<&Role> {
        self.roles.iter().find(|role| RoleId(role.id.into()) == id)
    }

    pub fn is_owned_by(&self, user: UserId) -> bool {
        UserId(self.owner_id.into()) == user
    }

    /// False for `@everyone`, and for a role that belongs to a bot or an integration.
    pub fn can_be_given(&self, role: &Role) -> bool {
        !role.managed && role.id != self.id
    }

    /// Whether someone who holds these roles may give `role`. Everyone holds the one with the server's id.
    pub fn lets_give(&self, held: &[RoleId], role: &Role) -> bool {
        let own = || {
            self.roles
                .iter()
                .filter(|each| each.id == self.id || held.contains(&RoleId(each.id.into())))
        };
        own().any(|own| {
            own.permissions.intersects(Permissions::MANAGE_ROLES | Permissions::ADMINISTRATOR)
        }) && own().any(|own| own.id != self.id && own.rank() > role.rank())
    }
}
