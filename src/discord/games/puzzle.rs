//! `/puzzle`.

use futures_util::FutureExt;

use super::entry::{Entry, Topic, start_button};
use crate::discord::invocation::OfflineContext;
use crate::discord::invocation::starts::start_solo;
use crate::games::connect_four::PuzzleStreak;
use crate::runtime::Result;
use crate::text::text;

pub const ENTRY: Entry = Entry {
    command: puzzle,
    topic: Some(|| {
        let start = start_button(&"puzzle", "🧩", text!(puzzle_streak));
        Topic::new(text!(puzzle_streak), text!(help_puzzle), [start])
    }),
    launch: |invocation, request| {
        (request == "puzzle")
            .then(|| start_solo(invocation, None, |_| PuzzleStreak::default()).boxed())
    },
};

#[poise::command(slash_command)]
async fn puzzle(ctx: OfflineContext<'_>, private: Option<bool>) -> Result<()> {
    start_solo(ctx.data(), private, |_| PuzzleStreak::default()).await
}
