//! The champion's role in `/setup`: making one, and what to say of one that a manager has chosen.

use std::time::Duration;

use serenity::all::Permissions;

use crate::discord::application::invite_link;
use crate::discord::client::rest::code;
use crate::discord::invocation::{Invocation, refusal};
use crate::discord::roles::{Role, Server};
use crate::ids::RoleId;
use crate::runtime::{Chat, Error, Result};
use crate::text::{Text, text};
use crate::time::MINUTE;

/// A role of parlor's own name that is newer than this is taken as one whose making went unconfirmed.
const UNCONFIRMED_MAX: Duration = MINUTE.saturating_mul(10);
/// The most channel names that fit a line of `/setup`.
const CHANNELS_NAMED_MAX: usize = 10;

/// What a manager should know of a role.
#[derive(Default)]
pub struct Review {
    /// Why it cannot be the champion's.
    pub objection: Option<Text>,
    /// The private channels that it opens.
    pub caution: Option<Text>,
}

/// If the role `is_new`, the caller must be able to give it too. None if Discord could not be asked.
pub async fn review(invocation: &Invocation, id: RoleId, is_new: bool) -> Option<Review> {
    let reviewing = ask_about(invocation, id, is_new).await;
    reviewing
        .inspect_err(|error| tracing::warn!("a champion's role could not be checked: {error}"))
        .ok()
}

async fn ask_about(
    Invocation { bot, responder, caller }: &Invocation,
    id: RoleId,
    is_new: bool,
) -> Result<Review> {
    let guild = caller.scope.guild();
    let server = Server::fetch(&bot.chat.rest, guild).await?;
    let Some(role) = server.role(id) else {
        return Ok(Review { objection: Some(text!(role_gone)), caution: None });
    };
    let callers: Vec<RoleId> =
        responder.interaction.member_roles().iter().map(|&role| RoleId(role.into())).collect();
    let objection = if !server.can_be_given(role) {
        Some(text!(role_ungivable))
    } else if server.moderates(role) {
        Some(text!(role_moderates))
    } else if is_new && !server.is_owned_by(caller.user) && !server.lets_give(&callers, role) {
        Some(text!(role_above_caller))
    } else {
        (!server.lets_give(&bot.chat.roles_of(guild, bot.user).await?, role))
            .then(|| text!(role_above_bot))
    };
    let opened = server.opened_by(role);
    let named = opened.iter().take(CHANNELS_NAMED_MAX).map(|channel| channel.mention());
    let more = (opened.len() > CHANNELS_NAMED_MAX).then(|| "…".to_owned());
    let channels = Vec::from_iter(named.chain(more)).join(" ");
    Ok(Review { objection, caution: (!opened.is_empty()).then(|| text!(role_opens, channels)) })
}

/// The role that parlor has made for the caller's server. It makes one only if there is none.
pub async fn own_role(invocation: &Invocation) -> Result<RoleId> {
    let Invocation { bot, responder, caller } = invocation;
    let (guild, rest) = (caller.scope.guild(), &bot.chat.rest);
    let _turn = bot.role_making.join(guild).ok_or(Error::Busy)?.turn().await;
    let (setup, server) =
        (invocation.store().setup(caller.scope).await?, Server::fetch(rest, guild).await?);
    if let Some(made) = setup.made_role.and_then(|id| server.role(id)) {
        return Ok(made.id());
    }
    let needs_permission = || {
        let link =
            invite_link(responder.interaction.application_id.get(), Permissions::MANAGE_ROLES);
        refusal(text!(role_needs_permission, link = format!("{link}&guild_id={guild}")))
    };
    if !server.lets_manage(&bot.chat.roles_of(guild, bot.user).await?) {
        return Err(needs_permission());
    }
    let name = bot.runtime.referee.public_language(caller).await?.word(&text!(champion_title));
    let id = match server.new_role_called(&name, caller.interaction.created_at() - UNCONFIRMED_MAX)
    {
        Some(unconfirmed) => unconfirmed.id(),
        None => match Role::create(rest, guild, &name).await {
            Ok(made) => made.id(),
            Err(fault) => {
                return Err(match fault.code() {
                    Some(code::MISSING_PERMISSIONS) => needs_permission(),
                    Some(code::TOO_MANY_ROLES) => refusal(text!(role_no_room)),
                    Some(code::TWO_FACTOR_REQUIRED) => refusal(text!(role_needs_two_factor)),
                    _ => fault.into(),
                });
            }
        },
    };
    invocation.store().note_made_role(caller.scope, id, bot.runtime.now()).await?;
    Ok(id)
}
