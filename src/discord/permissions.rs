//! What the bot needs in a channel, and how to tell a player that it lacks it.

use serenity::all::Permissions;

use super::interaction::Interaction;
use crate::games::Refusal;

pub const INVITE: Permissions = Permissions::VIEW_CHANNEL
    .union(Permissions::SEND_MESSAGES)
    .union(Permissions::SEND_MESSAGES_IN_THREADS)
    .union(Permissions::EMBED_LINKS)
    .union(Permissions::ATTACH_FILES);

/// Answers to presses need neither of these, but the bot's own edits need both.
const TO_REDRAW: Permissions = Permissions::VIEW_CHANNEL.union(Permissions::EMBED_LINKS);

/// The names of those of `wanted` that the bot lacks where the interaction happened.
fn missing(interaction: &Interaction, wanted: Permissions) -> Option<String> {
    let held = interaction.app_permissions.filter(|held| !held.administrator())?;
    let names = [
        (Permissions::VIEW_CHANNEL, "**View Channel**"),
        (Permissions::EMBED_LINKS, "**Embed Links**"),
        (Permissions::ATTACH_FILES, "**Attach Files**"),
    ];
    let lacking: Vec<&str> = names
        .iter()
        .filter(|(each, _)| (wanted - held).contains(*each))
        .map(|(_, name)| *name)
        .collect();
    (!lacking.is_empty()).then(|| lacking.join(" and "))
}

pub fn require_uploads(interaction: &Interaction) -> Result<(), Refusal> {
    missing(interaction, Permissions::ATTACH_FILES).map_or(Ok(()), |names| {
        Err(Refusal::Rule(format!(
            "For that I need {names} in this channel. An admin can allow it."
        )))
    })
}

/// A warning that the board may fall behind, if it may.
pub fn redraw_warning(interaction: &Interaction) -> Option<String> {
    let names = missing(interaction, TO_REDRAW)?;
    Some(format!(
        "I don't have {names} in this channel, so the board may update only when it is pressed. An admin can allow it."
    ))
}

/// For when Discord has refused something for want of a permission.
pub fn explanation(interaction: &Interaction) -> String {
    let names = missing(interaction, TO_REDRAW | Permissions::ATTACH_FILES)
        .unwrap_or("a permission".into());
    format!(
        "Discord won't let me show that: I'm missing {names} in this channel. An admin can allow it."
    )
}
