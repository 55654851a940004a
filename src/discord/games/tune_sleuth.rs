//! `/tunesleuth`, which starts either mode.

use futures_util::FutureExt;
use serde::Deserialize;

use super::entry::{Entry, Topic, start_button};
use crate::discord::interactions::permissions;
use crate::discord::invocation::choices::{Pick, listed};
use crate::discord::invocation::starts::start_solo;
use crate::discord::invocation::{Invocation, OfflineContext};
use crate::games::tune_sleuth::{Classic, Launch, Melody, choice_of_mode};
use crate::runtime::{Message, Responder, Result};
use crate::text::{Text, text};

pub const ENTRY: Entry = Entry {
    command: tunesleuth,
    topic: Some(|| {
        let start = start_button(&Launch::TuneSleuth, "🎵", text!(tune_sleuth));
        Topic::new(text!(tune_sleuth), text!(help_tune_sleuth), [start])
    }),
    launch: |invocation, request| {
        Some(match Launch::deserialize(request).ok()? {
            Launch::TuneSleuth => offer_modes(invocation, false).boxed(),
            Launch::Melody => start_tune(invocation, TuneMode::Melody, None, None).boxed(),
            Launch::Classic => start_tune(invocation, TuneMode::Classic, None, None).boxed(),
        })
    },
};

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
async fn tunesleuth(
    ctx: OfflineContext<'_>,
    mode: Option<Pick<TuneMode>>,
    #[min = 1]
    #[max = 12]
    level: Option<u8>,
    private: Option<bool>,
) -> Result<()> {
    if mode.is_none() && level.is_none() {
        return offer_modes(ctx.data(), private == Some(true)).await;
    }
    start_tune(ctx.data(), mode.map_or(TuneMode::Classic, |mode| mode.0), level, private).await
}

async fn offer_modes(invocation: &Invocation, plays_privately: bool) -> Result<()> {
    permissions::require_uploads(&invocation.responder.interaction)?;
    let choice = Message::screen(choice_of_mode(plays_privately), invocation.caller.language, None);
    invocation.responder.send(choice.private_if(true)).await
}

async fn start_tune(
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
