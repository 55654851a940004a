//! `/tournament`.

use futures_util::FutureExt;

use super::entry::{Entry, Needs, Topic, start_button};
use crate::discord::interactions::permissions;
use crate::discord::invocation::choices::{Pick, listed};
use crate::discord::invocation::starts::start_group_game;
use crate::discord::invocation::{Invocation, OfflineContext, refusal};
use crate::games::connect_four::TimeControl;
use crate::games::tournament::{Format, Plan, Start, Tournament};
use crate::house_rules::Switch;
use crate::runtime::Result;
use crate::text::text;

pub const ENTRY: Entry = Entry {
    command: tournament,
    topic: Some(|| {
        let start = start_button(&"tournament", "🏆", text!(help_tournament_button));
        Topic {
            needs: Needs::Bot,
            switch: Some(Switch::Tournaments),
            ..Topic::new(text!(tournament), text!(help_tournament), [start])
        }
    }),
    launch: |invocation, request| {
        (request == "tournament")
            .then(|| start_tournament(invocation, Plan::default(), None, None).boxed())
    },
};

listed!(Format: Arena, Swiss);
listed!(Start: TenMinutes, Hour, Day);

#[poise::command(slash_command, install_context = "Guild")]
async fn tournament(
    ctx: OfflineContext<'_>,
    format: Option<Pick<Format>>,
    #[min = 2]
    #[max = 9]
    rounds: Option<u8>,
    #[min = 10]
    #[max = 120]
    minutes: Option<u8>,
    clock: Option<Pick<TimeControl>>,
    starts: Option<Pick<Start>>,
) -> Result<()> {
    let invocation = ctx.data();

    let format = format.map_or(
        if rounds.is_some() && minutes.is_none() { Format::Swiss } else { Format::Arena },
        |format| format.0,
    );
    let plan = match (format, rounds, minutes) {
        (Format::Arena, Some(_), _) => return Err(refusal(text!(tournament_rounds_are_for_swiss))),
        (Format::Swiss, _, Some(_)) => {
            return Err(refusal(text!(tournament_minutes_are_for_arena)));
        }
        (Format::Arena, None, _) => {
            minutes.map(|minutes| Plan::Arena { minutes }).unwrap_or_default()
        }
        (Format::Swiss, _, None) => Plan::Swiss { rounds },
    };
    start_tournament(invocation, plan, clock.map(|clock| clock.0), starts.map(|starts| starts.0))
        .await
}

async fn start_tournament(
    invocation: &Invocation,
    plan: Plan,
    clock: Option<TimeControl>,
    starts: Option<Start>,
) -> Result<()> {
    invocation.require_bot()?;
    permissions::require_posting(&invocation.responder.interaction)?;
    start_group_game(invocation, |cx| {
        Tournament::new(plan, clock.unwrap_or(TimeControl::ThirtySeconds), starts, cx)
    })
    .await
}
