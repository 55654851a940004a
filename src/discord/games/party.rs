//! `/party`.

use futures_util::FutureExt;
use serde::Deserialize;

use super::entry::{Entry, Topic, start_button};
use crate::discord::interactions::permissions;
use crate::discord::invocation::choices::{Pick, listed};
use crate::discord::invocation::starts::start_group_game;
use crate::discord::invocation::{Invocation, OfflineContext};
use crate::games::party::{self, Launch, Party, Selection};
use crate::house_rules::Switch;
use crate::runtime::Result;
use crate::text::text;

pub const ENTRY: Entry = Entry {
    command: party,
    topic: Some(|| {
        let start = start_button(&Launch::Party(Selection::Mix, party::ROUNDS), "🎉", text!(party));
        Topic {
            switch: Some(Switch::Parties),
            ..Topic::new(text!(party), text!(help_party), [start])
        }
    }),
    launch: |invocation, request| {
        let Launch::Party(selection, rounds) = Launch::deserialize(request).ok()?;
        Some(start_party(invocation, selection, rounds).boxed())
    },
};

listed!(Selection: Mix, ConnectFour, TuneSleuth, Simon);

#[poise::command(slash_command)]
async fn party(
    ctx: OfflineContext<'_>,
    game: Option<Pick<Selection>>,
    #[min = 3]
    #[max = 20]
    rounds: Option<u8>,
) -> Result<()> {
    let selection = game.map_or(Selection::Mix, |game| game.0);
    start_party(ctx.data(), selection, rounds.unwrap_or(party::ROUNDS)).await
}

async fn start_party(invocation: &Invocation, selection: Selection, rounds: u8) -> Result<()> {
    let uploads = permissions::require_uploads(&invocation.responder.interaction);
    let has_sound = uploads.is_ok();
    if selection == Selection::TuneSleuth {
        uploads?;
    }
    start_group_game(invocation, |cx| Party::new(selection, rounds, has_sound, cx)).await
}
