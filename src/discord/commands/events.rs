//! `/party` and `/tournament`, of which a channel has one each at a time.

use super::Invocation;
use super::choices::{Pick, listed};
use super::invocation::{OfflineContext, refusal};
use super::play::start;
use crate::discord::interactions::permissions;
use crate::engine::{ActionContext, Ask, Button, Game, Owner, Screen, Tone};
use crate::games::connect_four::TimeControl;
use crate::games::party::{self, Party, Selection};
use crate::games::tournament::{Format, Plan, Start, Tournament};
use crate::referee::Input;
use crate::runtime::{Message, Responder, Result};
use crate::text::text;

listed!(Selection: Mix, ConnectFour, TuneSleuth, Simon);
listed!(Format: Arena, Swiss);
listed!(Start: TenMinutes, Hour, Day);

#[poise::command(slash_command)]
pub async fn party(
    ctx: OfflineContext<'_>,
    game: Option<Pick<Selection>>,
    #[min = 3]
    #[max = 20]
    rounds: Option<u8>,
) -> Result<()> {
    start_party(
        ctx.data(),
        game.map_or(Selection::Mix, |game| game.0),
        rounds.unwrap_or(party::ROUNDS),
    )
    .await
}

pub async fn start_party(invocation: &Invocation, menu: Selection, rounds: u8) -> Result<()> {
    let uploads = permissions::require_uploads(&invocation.responder.interaction);
    let has_sound = uploads.is_ok();
    if menu == Selection::TuneSleuth {
        uploads?;
    }
    start_event(invocation, |cx| Party::new(menu, rounds, has_sound, cx)).await
}

#[poise::command(slash_command)]
pub async fn tournament(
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

pub async fn start_tournament(
    invocation: &Invocation,
    plan: Plan,
    clock: Option<TimeControl>,
    starts: Option<Start>,
) -> Result<()> {
    invocation.require_bot()?;
    permissions::require_posting(&invocation.responder.interaction)?;
    start_event(invocation, |cx| {
        Tournament::new(plan, clock.unwrap_or(TimeControl::ThirtySeconds), starts, cx)
    })
    .await
}

async fn start_event<G: Game>(
    invocation: &Invocation,
    set_up: impl FnOnce(&mut ActionContext) -> G,
) -> Result<()> {
    let Invocation { bot, responder, caller } = invocation;
    invocation.require_public()?;
    let (running, _turn) = bot.runtime.look_in_slot(caller, G::KIND).await?;
    for id in running {
        let stored = bot.runtime.apply(id, Input::Look).await?.stored;
        if !stored.status().is_over() {
            // Its message may have been deleted, so there has to be a way to end it from here.
            let end =
                Button::quit(Ask::Privately).owned_by(Owner::Match(id)).label(text!(quit_end));
            let link = stored.place().map(|place| place.link(stored.scope));
            let busy = Screen::new(G::name())
                .tone(Tone::Grey)
                .line(text!(event_is_running))
                .lines(link)
                .row([end]);
            return responder
                .send(Message::screen(busy, caller.language, None).private_if(true))
                .await;
        }
    }
    start(invocation, None, set_up).await
}
