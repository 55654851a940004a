//! The commands that start games.

use serenity::all::User;

use super::Invocation;
use super::choices::{Pick, listed};
use super::invocation::{OfflineContext, refusal};
use crate::discord::interactions::{Member, permissions};
use crate::engine::{ActionContext, Game};
use crate::games::connect_four::{ConnectFour, Level, Puzzle, TimeControl};
use crate::games::simon::{Mode, Simon};
use crate::games::tune_sleuth::{Classic, DailyTune, Melody};
use crate::games::{DailyGame, Launch};
use crate::ids::UserId;
use crate::runtime::Result;
use crate::text::{Name, Text, text};

#[poise::command(slash_command)]
pub async fn connect4(
    ctx: OfflineContext<'_>,
    opponent: Option<User>,
    computer: Option<Pick<Level>>,
    clock: Option<Pick<TimeControl>>,
) -> Result<()> {
    let invocation = ctx.data();
    let control = clock.map(|clock| clock.0).unwrap_or_default();
    let level = match (opponent, computer) {
        (Some(_), Some(_)) => return Err(refusal(text!(challenge_both))),
        (None, Some(Pick(level))) => level,
        (Some(user), None) if UserId(user.id.into()) == invocation.bot.user => Level::Medium,
        (Some(user), None) => {
            let guest = guest(invocation, &user).await?;
            return start(invocation, Some(guest), |cx| ConnectFour::challenge(false, control, cx))
                .await;
        }
        (None, None) => {
            return start(invocation, None, |cx| ConnectFour::challenge(true, control, cx)).await;
        }
    };
    start(invocation, None, |cx| ConnectFour::against_computer(level, cx)).await
}

/// Someone who is challenged, if they could accept.
async fn guest(invocation: &Invocation, user: &User) -> Result<(UserId, Name)> {
    let (id, name) = invocation.named(user).await;
    let member: Option<&Member> = invocation.responder.interaction.named_member(user.id);
    Err(refusal(match member {
        _ if id == invocation.caller.user => text!(challenge_self),
        _ if user.bot => text!(challenge_bot),
        None => text!(challenge_stranger, guest = &name),
        Some(member) if !member.sees_channel() => text!(challenge_cannot_see, guest = &name),
        Some(member) if member.is_silenced(invocation.caller.interaction.created_at()) => {
            text!(challenge_cannot_act, guest = &name)
        }
        Some(_) => return Ok((id, name)),
    }))
}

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
    }
}

async fn start<G: Game>(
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
