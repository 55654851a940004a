//! `/train`.

use futures_util::FutureExt;
use serde::Deserialize;

use super::entry::{Entry, Topic, start_button};
use crate::discord::interactions::permissions;
use crate::discord::invocation::choices::{Pick, listed};
use crate::discord::invocation::starts::start_solo;
use crate::discord::invocation::{Invocation, OfflineContext};
use crate::games::questions::Subject;
use crate::games::training::{Launch, Training, overview};
use crate::runtime::Result;
use crate::text::text;

pub const ENTRY: Entry = Entry {
    command: train,
    topic: Some(|| {
        Topic::new(
            text!(training),
            text!(help_training),
            [start_button(&Launch::Train(None), "🎓", text!(training))],
        )
    }),
    launch: |invocation, request| {
        let Launch::Train(subject) = Launch::deserialize(request).ok()?;
        Some(start_training(invocation, subject).boxed())
    },
};

listed!(Subject: ConnectFour, TuneSleuth, Simon);

#[poise::command(slash_command, ephemeral)]
async fn train(ctx: OfflineContext<'_>, game: Option<Pick<Subject>>) -> Result<()> {
    start_training(ctx.data(), game.map(|game| game.0)).await
}

async fn start_training(invocation: &Invocation, subject: Option<Subject>) -> Result<()> {
    let Some(subject) = subject else {
        let levels = invocation.store().levels(invocation.caller.user).await?;
        return invocation
            .show_with(invocation.permit_scores(Some(true)).await?, overview(&levels))
            .await;
    };
    if subject.needs_files() {
        permissions::require_uploads(&invocation.responder.interaction)?;
    }
    start_solo(invocation, Some(true), |cx| Training::new(subject, cx)).await
}
