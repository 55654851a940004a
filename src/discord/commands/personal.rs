//! A player's own data: `/preferences` and `/forget-me`.

use crate::discord::invocation::choices::{Pick, listed};
use crate::discord::invocation::{Invocation, OfflineContext, confirmation};
use crate::discord::messages::menu::Menu;

use crate::engine::Screen;
use crate::runtime::Result;
use crate::text::{Text, text};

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
pub async fn preferences(ctx: OfflineContext<'_>, discs: Option<Pick<Discs>>) -> Result<()> {
    let (store, user) = (ctx.data().store(), ctx.data().caller.user);
    if let Some(Pick(discs)) = discs {
        store.set_shapes(user, discs == Discs::Shapes).await?;
    }
    let choice = if store.shapes(user).await? { Discs::Shapes } else { Discs::Colours };
    let discs = if choice == Discs::Shapes { "❌ 🔷" } else { "🔴 🟡" };
    let line = text!(preferences_discs, choice = choice.name(), discs);
    let screen = Screen::new(text!(preferences_title)).line(line);
    ctx.data().show(screen.line(text!(preferences_note))).await
}

#[poise::command(slash_command, ephemeral, rename = "forget-me")]
pub async fn forget_me(ctx: OfflineContext<'_>) -> Result<()> {
    let question =
        confirmation(text!(forget), text!(forget_question), &Menu::Forget, &Menu::Cancel);
    ctx.data().show(question.line(text!(forget_sitting_out))).await
}

pub async fn erase(Invocation { bot, caller, .. }: &Invocation) -> Result<Screen> {
    bot.runtime.erase(caller.user).await?;
    Ok(Screen::new(text!(forgotten_title)).line(text!(forgotten)))
}
