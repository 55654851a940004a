//! A player's own choices and data: `/preferences`, their blocks, and `/forget-me`.

use super::lists::{arrows, numbered};
use crate::discord::invocation::choices::{Pick, listed};
use crate::discord::invocation::{Invocation, OfflineContext, confirmation, refusal};
use crate::discord::messages::menu::Menu;

use crate::engine::{Button, Screen};
use crate::ids::UserId;
use crate::runtime::Result;
use crate::store::{BLOCKS_MAX, Invitation};
use crate::text::{Text, text};

const BLOCKS_A_PAGE: usize = 5;

/// Whose challenges, dares and rematch offers a player takes.
#[derive(Clone, Copy, PartialEq)]
enum Inviters {
    Anyone,
    Nobody,
}

listed!(Inviters: Anyone, Nobody);

impl Inviters {
    fn name(self) -> Text {
        match self {
            Self::Anyone => text!(invitations_anyone),
            Self::Nobody => text!(invitations_nobody),
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Discs {
    Colours,
    Shapes,
}

listed!(Discs: Colours, Shapes);

impl Discs {
    fn name(self) -> Text {
        match self {
            Self::Colours => text!(discs_colours),
            Self::Shapes => text!(discs_shapes),
        }
    }
}

#[poise::command(slash_command, ephemeral)]
pub async fn preferences(
    ctx: OfflineContext<'_>,
    discs: Option<Pick<Discs>>,
    invitations: Option<Pick<Inviters>>,
) -> Result<()> {
    let (store, user) = (ctx.data().store(), ctx.data().caller.user);
    if let Some(Pick(discs)) = discs {
        store.set_shapes(user, discs == Discs::Shapes).await?;
    }
    if let Some(Pick(inviters)) = invitations {
        store.set_refuses_invitations(user, inviters == Inviters::Nobody).await?;
    }
    ctx.data().show(preferences_page(ctx.data(), 0).await?).await
}

pub async fn preferences_page(invocation: &Invocation, page: usize) -> Result<Screen> {
    let (store, user) = (invocation.store(), invocation.caller.user);
    let inviters =
        if store.refuses_invitations(user).await? { Inviters::Nobody } else { Inviters::Anyone };
    let choice = if store.shapes(user).await? { Discs::Shapes } else { Discs::Colours };
    let discs = if choice == Discs::Shapes { "❌ 🔷" } else { "🔴 🟡" };
    let line = text!(preferences_discs, choice = choice.name(), discs);
    let mut screen = Screen::new(text!(preferences_title))
        .lines([line, text!(preferences_note)])
        .gap()
        .line(text!(preferences_invitations, choice = inviters.name()));

    let (blocks, mut buttons) = (store.blocks(user).await?, Vec::new());
    let last_page = blocks.len().saturating_sub(1) / BLOCKS_A_PAGE;
    let page = page.min(last_page);
    screen = screen.lines((!blocks.is_empty()).then(|| text!(preferences_blocks)));
    for (block, number) in
        blocks.iter().zip(1usize..).skip(page * BLOCKS_A_PAGE).take(BLOCKS_A_PAGE)
    {
        screen = screen.line(numbered(number, [(&block.name.shortened()).into()]));
        buttons.push(Button::new(&Menu::Unblock(block.digest, page)).label(number));
    }
    Ok(screen.row(buttons).row(arrows(page, page < last_page, Menu::Preferences)))
}

/// Answers 🚫.
pub async fn block(invocation: &Invocation, host: UserId) -> Result<Screen> {
    let Invocation { bot, caller, .. } = invocation;
    let invitation = Invitation { host, guest: caller.user };
    if !invocation.store().block(invitation, caller.scope, bot.runtime.now()).await? {
        return Err(refusal(text!(blocks_full, people = BLOCKS_MAX)));
    }
    Ok(Screen::new(text!(blocked_title)).line(text!(blocked)))
}

pub async fn unblock(invocation: &Invocation, digest: i64, page: usize) -> Result<Screen> {
    invocation.store().unblock(invocation.caller.user, digest).await?;
    preferences_page(invocation, page).await
}

#[poise::command(slash_command, ephemeral, rename = "forget-me")]
pub async fn forget_me(ctx: OfflineContext<'_>) -> Result<()> {
    let question =
        confirmation(text!(forget), text!(forget_question), &Menu::Forget, &Menu::Cancel);
    ctx.data().show(question.line(text!(forget_sitting_out))).await
}

pub async fn erase(Invocation { bot, caller, .. }: &Invocation) -> Result<Screen> {
    bot.runtime.erase(caller.user).await?;
    Ok(Screen::new(text!(forgotten_title)).lines([text!(forgotten), text!(forgotten_bars_stay)]))
}
