//! `/simon`.

use futures_util::FutureExt;

use super::entry::{Entry, Topic, start_button};
use crate::discord::invocation::OfflineContext;
use crate::discord::invocation::choices::{Pick, listed};
use crate::discord::invocation::starts::start_solo;
use crate::games::simon::{Mode, Simon};
use crate::runtime::Result;
use crate::text::text;

pub const ENTRY: Entry = Entry {
    command: simon,
    topic: Some(|| {
        Topic::new(text!(simon), text!(help_simon), [start_button(&"simon", "🟢", text!(simon))])
    }),
    launch: |invocation, request| {
        (request == "simon")
            .then(|| start_solo(invocation, None, |_| Simon::new(Mode::Flash)).boxed())
    },
};

listed!(Mode: Flash, Replay, Reverse);

#[poise::command(slash_command)]
async fn simon(
    ctx: OfflineContext<'_>,
    mode: Option<Pick<Mode>>,
    private: Option<bool>,
) -> Result<()> {
    start_solo(ctx.data(), private, |_| Simon::new(mode.map_or(Mode::Flash, |mode| mode.0))).await
}
