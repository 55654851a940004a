//! Whether a role is fit to be the champion's.

use serde::Deserialize;
use serenity::all::{GenericId, Permissions};

use crate::discord::client::rest::{Call, Method};
use crate::discord::invocation::Invocation;
use crate::ids::{RoleId, UserId};
use crate::runtime::{Chat, Result};
use crate::text::{Text, text};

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
    .union(Permissions::VIEW_AUDIT_LOG);

#[derive(Deserialize)]
struct Server {
    id: GenericId,
    owner_id: GenericId,
    roles: Vec<Role>,
}

#[derive(Deserialize)]
struct Role {
    id: GenericId,
    position: i64,
    permissions: Permissions,
    managed: bool,
}

impl Server {
    /// Whether someone who holds these roles may give `role`. Everyone holds the one with the server's id.
    fn lets_give(&self, held: &[RoleId], role: &Role) -> bool {
        let own = || {
            self.roles
                .iter()
                .filter(|each| each.id == self.id || held.contains(&RoleId(each.id.into())))
        };
        own().any(|own| {
            own.permissions.intersects(Permissions::MANAGE_ROLES | Permissions::ADMINISTRATOR)
        }) && own().any(|own| own.position > role.position)
    }
}

/// Why the role is unfit, if it is. If it `is_new`, the caller must be able to give it too.
pub async fn objection(
    Invocation { bot, responder, caller }: &Invocation,
    id: RoleId,
    is_new: bool,
) -> Result<Option<Text>> {
    let guild = caller.scope.guild();
    let server: Server =
        bot.chat.rest.fetch(&Call::as_bot(Method::GET, format!("/guilds/{guild}"))).await?;
    let Some(role) = server.roles.iter().find(|role| RoleId(role.id.into()) == id) else {
        return Ok(Some(text!(role_gone)));
    };
    let callers: Vec<RoleId> =
        responder.interaction.member_roles().iter().map(|&role| RoleId(role.into())).collect();
    Ok(if role.managed || role.id == server.id {
        Some(text!(role_ungivable))
    } else if role.permissions.intersects(MODERATING) {
        Some(text!(role_moderates))
    } else if is_new
        && UserId(server.owner_id.into()) != caller.user
        && !server.lets_give(&callers, role)
    {
        Some(text!(role_above_caller))
    } else {
        (!server.lets_give(&bot.chat.roles_of(guild, bot.user).await?, role))
            .then(|| text!(role_above_bot))
    })
}
