//! What the bot needs in a channel, and how to tell a player that it lacks it.

use serenity::all::Permissions;

use super::Interaction;
use crate::engine::Refusal;
use crate::ids::ChannelId;
use crate::text::{Text, text};

pub const INVITE: Permissions = Permissions::VIEW_CHANNEL
    .union(Permissions::SEND_MESSAGES)
    .union(Permissions::SEND_MESSAGES_IN_THREADS)
    .union(Permissions::EMBED_LINKS)
    .union(Permissions::ATTACH_FILES)
    .union(Permissions::READ_MESSAGE_HISTORY)
    .union(Permissions::SEND_VOICE_MESSAGES)
    .union(Permissions::CREATE_PUBLIC_THREADS);

/// Answers to presses need neither of these, but the bot's own edits need both.
const TO_REDRAW: Permissions = Permissions::VIEW_CHANNEL.union(Permissions::EMBED_LINKS);

/// The names of those of `wanted` that the bot lacks where the interaction happened.
fn missing(interaction: &Interaction, wanted: Permissions) -> Option<Text> {
    lacking(interaction.app_permissions, wanted)
}

/// The names of those that the bot lacks for posting by itself in `channel`, as far as is known.
pub fn missing_for_posts(interaction: &Interaction, channel: ChannelId) -> Option<Text> {
    lacking(interaction.app_permissions_in(channel), TO_REDRAW | Permissions::SEND_MESSAGES)
}

fn lacking(held: Option<Permissions>, wanted: Permissions) -> Option<Text> {
    let held = held.filter(|held| !held.administrator())?;
    let names = [
        (Permissions::VIEW_CHANNEL, text!(permission_view_channel)),
        (Permissions::SEND_MESSAGES, text!(permission_send_messages)),
        (Permissions::SEND_MESSAGES_IN_THREADS, text!(permission_send_in_threads)),
        (Permissions::CREATE_PUBLIC_THREADS, text!(permission_create_threads)),
        (Permissions::EMBED_LINKS, text!(permission_embed_links)),
        (Permissions::ATTACH_FILES, text!(permission_attach_files)),
    ];
    let lacking = names.into_iter().filter(|(each, _)| (wanted - held).contains(*each));
    let mut names = Vec::from_iter(lacking.map(|(_, name)| name));
    let last = names.pop()?;
    let others = names.into_iter().reduce(|first, second| text!(list_comma, first, second));
    Some(others.map_or(last.clone(), |first| text!(permissions_both, first, second = last)))
}

pub fn require_uploads(interaction: &Interaction) -> Result<(), Refusal> {
    missing(interaction, Permissions::ATTACH_FILES)
        .map_or(Ok(()), |permissions| Err(Refusal::Rule(text!(permission_needed, permissions))))
}

/// The warning for a channel in which the board may fall behind.
pub fn redraw_warning(interaction: &Interaction, has_bot: bool, invite_link: &str) -> Option<Text> {
    // No permission can be granted to a bot that is not a member.
    if !has_bot {
        return Some(text!(not_a_member, link = invite_link.to_owned()));
    }
    Some(text!(permission_for_redraws, permissions = missing(interaction, TO_REDRAW)?))
}

/// A warning that no turn notice can be posted, if none can.
pub fn notice_warning(interaction: &Interaction) -> Option<Text> {
    Some(text!(
        permission_for_notices,
        permissions = missing(interaction, interaction.permission_to_post())?
    ))
}

/// The names of those that the bot lacks for posting by itself where the interaction happened.
pub fn missing_for_own_posts(interaction: &Interaction) -> Option<Text> {
    missing(interaction, TO_REDRAW | interaction.permission_to_post())
}

pub fn require_own_posts(interaction: &Interaction) -> Result<(), Refusal> {
    missing_for_own_posts(interaction)
        .map_or(Ok(()), |permissions| Err(Refusal::Rule(text!(permission_needed, permissions))))
}

/// Refuses unless the bot can post boards by itself, in the channel or in a thread of it.
pub fn require_posting(interaction: &Interaction) -> Result<(), Refusal> {
    let in_thread =
        TO_REDRAW | Permissions::CREATE_PUBLIC_THREADS | Permissions::SEND_MESSAGES_IN_THREADS;
    match (missing_for_own_posts(interaction), missing(interaction, in_thread)) {
        (None, _) => Ok(()),
        (_, None) if !interaction.is_in_thread() => Ok(()),
        (Some(permissions), _) => Err(Refusal::Rule(text!(permission_needed, permissions))),
    }
}

/// What to tell a player when Discord has refused something for want of a permission.
pub fn explanation(interaction: &Interaction) -> Text {
    missing(interaction, TO_REDRAW | Permissions::ATTACH_FILES)
        .map_or(text!(permission_unknown), |permissions| text!(permission_refused, permissions))
}
