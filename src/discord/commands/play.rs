//! `/simon` and `/tunesleuth`, and starting any game.

use super::choices::{Pick, listed};
use super::invocation::OfflineContext;
use std::sync::Arc;

use super::Invocation;
use crate::discord::interactions::permissions;
use crate::engine::{ActionContext, Game};
use crate::games::simon::{Mode, Simon};
use crate::games::tune_sleuth::{Classic, Melody};
use crate::ids::UserId;
use crate::referee::Caller;
use crate::runtime::Result;
use crate::text::{Name, Text, text};

#[poise::command(slash_command)]
pub async fn simon(
    ctx: OfflineContext<'_>,
    mode: Option<Pick<Mode>>,
    private: Option<bool>,
) -> Result<()> {
    start_solo(ctx.data(), private, |_| Simon::new(mode.map_or(Mode::Flash, |mode| mode.0))).await
}

#[derive(Clone, Copy)]
pub enum TuneMode {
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
    private: Option<bool>,
) -> Result<()> {
    start_tune(ctx.data(), mode.map_or(TuneMode::Classic, |mode| mode.0), level, private).await
}

pub async fn start_tune(
    invocation: &Invocation,
    mode: TuneMode,
    level: Option<u8>,
    private: Option<bool>,
) -> Result<()> {
    permissions::require_uploads(&invocation.responder.interaction)?;
    match mode {
        TuneMode::Classic => start_solo(invocation, private, |cx| Classic::new(level, cx)).await,
        TuneMode::Melody => start_solo(invocation, private, |cx| Melody::new(level, cx)).await,
    }
}

/// Starts a game for one, in private if that is `wished` or the server keeps this channel tidy.
pub async fn start_solo<G: Game>(
    invocation: &Invocation,
    wished: Option<bool>,
    set_up: impl FnOnce(&mut ActionContext) -> G,
) -> Result<()> {
    let Invocation { bot, responder, caller } = invocation;
    let caller =
        Caller { is_private: invocation.readers(wished).await?.is_private, ..caller.clone() };
    start(
        &Invocation { bot: Arc::clone(bot), responder: Arc::clone(responder), caller },
        None,
        set_up,
    )
    .await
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
    let posted = bot.runtime.post_new(&**responder, caller, id, ping).await?;
    if let (Some((_, guest)), None) = (&guest, ping) {
        responder.say(text!(challenge_not_pinged, guest)).await?;
    }
    invocation.warn_of_limits(&posted).await
}
