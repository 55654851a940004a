//! The commands that start games.

use serenity::all::User;

use super::choices::Pick;
use super::{Context, Invocation, member};
use crate::clock::Timestamp;
use crate::discord::{Result, drawing, permissions};
use crate::games::connect_four::{Clock, ConnectFour, Level, Puzzle};
use crate::games::simon::{Mode, Simon};
use crate::games::tune_sleuth::{DailyTune, TuneSleuth};
use crate::games::{Game, Name, Refusal, Step};
use crate::ids::UserId;

/// Play Connect Four against a friend, anyone here, or the computer
#[poise::command(slash_command)]
pub async fn connect4(
    ctx: Context<'_>,
    #[description = "Who to challenge. Leave it out to let anyone accept"] opponent: Option<User>,
    #[description = "Play the computer, at this level"] computer: Option<Pick<Level>>,
    #[description = "Time for each move between people (5 minutes unless you choose)"]
    clock: Option<Pick<Clock>>,
) -> Result<()> {
    let Invocation { responder, caller } = ctx.data();
    let guest = opponent.as_ref().map(|user| member(ctx, user));
    let level = match (guest.as_ref().map(|(id, _)| *id), computer) {
        (Some(_), Some(_)) => {
            return Err(
                Refusal::rule("Choose an `opponent` or a `computer` level, not both.").into()
            );
        }
        (Some(id), None) if id == responder.bot.user => Some(Level::Medium),
        (Some(id), None) if id == caller.user => {
            return Err(Refusal::rule(
                "You can't challenge yourself. Choose a `computer` level to play alone.",
            )
            .into());
        }
        (Some(_), None) if opponent.is_some_and(|user| user.bot) => {
            return Err(Refusal::rule(
                "Other bots can't play. Choose a `computer` level to play me.",
            )
            .into());
        }
        (_, computer) => computer.map(|level| level.value),
    };
    let (is_open, clock) = (guest.is_none(), clock.map(|clock| clock.value).unwrap_or_default());
    match level {
        Some(level) => start(ctx, None, |step| ConnectFour::against_computer(level, step)).await,
        None => start(ctx, guest, |step| ConnectFour::challenge(is_open, clock, step)).await,
    }
}

/// Repeat an ever longer sequence of colours
#[poise::command(slash_command)]
pub async fn simon(
    ctx: Context<'_>,
    #[description = "Flash lights only the new pad, Replay shows them all, Reverse wants them backwards"]
    mode: Option<Pick<Mode>>,
) -> Result<()> {
    start(ctx, None, |_| Simon::new(mode.map_or(Mode::Flash, |mode| mode.value))).await
}

/// Hear a short tune and rebuild it, note by note
#[poise::command(slash_command)]
pub async fn tunesleuth(ctx: Context<'_>) -> Result<()> {
    permissions::require_uploads(&ctx.data().responder.interaction)?;
    start(ctx, None, TuneSleuth::new).await
}

#[derive(poise::ChoiceParameter)]
enum DailyGame {
    #[name = "Tune Sleuth"]
    TuneSleuth,
    #[name = "Connect Four"]
    ConnectFour,
}

/// Solve today's puzzle in private, and keep your streak going
#[poise::command(slash_command, ephemeral)]
pub async fn daily(
    ctx: Context<'_>,
    #[description = "Which puzzle"] game: DailyGame,
) -> Result<()> {
    let Invocation { responder, caller } = ctx.data();
    let (referee, now) = (&responder.bot.referee, Timestamp::now());
    let attempt = match game {
        DailyGame::TuneSleuth => {
            permissions::require_uploads(&responder.interaction)?;
            referee.daily::<DailyTune>(caller, now).await?
        }
        DailyGame::ConnectFour => referee.daily::<Puzzle>(caller, now).await?,
    };
    drawing::post_new(responder, attempt, None).await
}

async fn start<G: Game>(
    ctx: Context<'_>,
    guest: Option<(UserId, Name)>,
    set_up: impl FnOnce(&mut Step) -> G,
) -> Result<()> {
    let Invocation { responder, caller } = ctx.data();
    let (bot, now) = (&responder.bot, Timestamp::now());
    let invited = guest.as_ref().map(|(id, _)| *id);
    let game = bot.referee.start(caller, guest, set_up, now).await?;
    let ping = invited.filter(|&invited| bot.pings.admit((caller.user, invited), now));
    drawing::post_new(responder, game, ping).await
}
