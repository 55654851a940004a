//! The commands that start games.

use super::choices::{Pick, listed};
use super::invocation::OfflineContext;
use super::{Invocation, events};
use crate::discord::interactions::permissions;
use crate::engine::{ActionContext, Game, Refusal};
use crate::games::connect_four::{ConnectFour, Puzzle};
use crate::games::simon::{Mode, Simon};
use crate::games::tune_sleuth::{Classic, DailyTune, Melody};
use crate::games::{DailyGame, Launch};
use crate::ids::UserId;
use crate::runtime::Result;
use crate::text::{Name, Text, text};

#[poise::command(slash_command)]
pub async fn simon(ctx: OfflineContext<'_>, mode: Option<Pick<Mode>>) -> Result<()> {
    start(ctx.data(), None, |_| Simon::new(mode.map_or(Mode::Flash, |mode| mode.0))).await
}

#[derive(Clone, Copy)]
enum TuneMode {
    Classic,
    Melody,
}

listed!(TuneMode: Classic, Melody);

impl TuneMode {
    fn name(self) -> Text {
        match self {
            Self::Classic => text!(tune_mode_classic),
            Self::Melody => text!(tune_mode_melody),
        }
    }
}

#[poise::command(slash_command)]
pub async fn tunesleuth(
    ctx: OfflineContext<'_>,
    mode: Option<Pick<TuneMode>>,
    #[min = 1]
    #[max = 12]
    level: Option<u8>,
) -> Result<()> {
    start_tune(ctx.data(), mode.map_or(TuneMode::Classic, |mode| mode.0), level).await
}

async fn start_tune(invocation: &Invocation, mode: TuneMode, level: Option<u8>) -> Result<()> {
    permissions::require_uploads(&invocation.responder.interaction)?;
    match mode {
        TuneMode::Classic => start(invocation, None, |cx| Classic::new(level, cx)).await,
        TuneMode::Melody => start(invocation, None, |cx| Melody::new(level, cx)).await,
    }
}

listed!(DailyGame: TuneSleuth, ConnectFour);

#[poise::command(slash_command, ephemeral)]
pub async fn daily(ctx: OfflineContext<'_>, game: Pick<DailyGame>) -> Result<()> {
    open_daily(ctx.data(), game.0).await
}

async fn open_daily(
    Invocation { bot, responder, caller }: &Invocation,
    game: DailyGame,
) -> Result<()> {
    let (referee, now) = (&bot.runtime.referee, bot.runtime.now());
    let attempt = match game {
        DailyGame::TuneSleuth => {
            permissions::require_uploads(&responder.interaction)?;
            referee.daily::<DailyTune>(caller, now).await?
        }
        DailyGame::ConnectFour => referee.daily::<Puzzle>(caller, now).await?,
    };
    bot.runtime.enter(&**responder, caller, attempt).await
}

/// Starts what a button asks for.
pub async fn launch(invocation: &Invocation, launch: Launch) -> Result<()> {
    match launch {
        Launch::Melody => start_tune(invocation, TuneMode::Melody, None).await,
        Launch::Daily(game) => open_daily(invocation, game).await,
        Launch::Party(games, rounds) => events::start_party(invocation, games, rounds).await,
        Launch::Retry(moves) => {
            let game = ConnectFour::retry(moves).ok_or(Refusal::Over)?;
            start(invocation, None, |_| game).await
        }
    }
}

pub async fn start<G: Game>(
    invocation: &Invocation,
    guest: Option<(UserId, Name)>,
    set_up: impl FnOnce(&mut ActionContext) -> G,
) -> Result<()> {
    let Invocation { bot, responder, caller } = invocation;
    let now = bot.runtime.now();
    let id = bot.runtime.referee.start(caller, Vec::from_iter(guest.clone()), set_up, now).await?;
    let ping = guest
        .as_ref()
        .map(|&(user, _)| user)
        .filter(|&user| bot.pings.admit((caller.user, user), now));
    let posted = bot.runtime.post_new(&**responder, id, ping).await?;
    if let (Some((_, guest)), None) = (&guest, ping) {
        responder.say(text!(challenge_not_pinged, guest)).await?;
    }
    invocation.warn_of_limits(&posted).await
}
