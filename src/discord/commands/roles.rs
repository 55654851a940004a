//! What `/setup` says of a role that cannot be the champion's.

use crate::discord::invocation::Invocation;
use crate::discord::roles::Server;
use crate::ids::RoleId;
use crate::runtime::{Chat, Result};
use crate::text::{Text, text};

/// Why the role is unfit, if it is. If it `is_new`, the caller must be able to give it too.
pub async fn objection(
    Invocation { bot, responder, caller }: &Invocation,
    id: RoleId,
    is_new: bool,
) -> Result<Option<Text>> {
    let guild = caller.scope.guild();
    let server = Server::fetch(&bot.chat.rest, guild).await?;
    let Some(role) = server.role(id) else { return Ok(Some(text!(role_gone))) };
    let callers: Vec<RoleId> =
        responder.interaction.member_roles().iter().map(|&role| RoleId(role.into())).collect();
    Ok(if !server.can_be_given(role) {
        Some(text!(role_ungivable))
    } else if role.moderates() {
        Some(text!(role_moderates))
    } else if is_new && !server.is_owned_by(caller.user) && !server.lets_give(&callers, role) {
        Some(text!(role_above_caller))
    } else {
        (!server.lets_give(&bot.chat.roles_of(guild, bot.user).await?, role))
            .then(|| text!(role_above_bot))
    })
}
