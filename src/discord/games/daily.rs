//! `/daily`, and the 📊 of the daily post.

use futures_util::FutureExt;
use serde::Deserialize;

use super::entry::Entry;
use crate::discord::interactions::permissions;
use crate::discord::invocation::choices::{Pick, listed};
use crate::discord::invocation::{Invocation, OfflineContext};
use crate::discord::messages::menu::Menu;
use crate::engine::{Button, Refusal, Screen, Seat, Stage};
use crate::games::connect_four::Puzzle;
use crate::games::tune_sleuth::DailyTune;
use crate::games::{Daily, DailyGame, Launch, describe_streak};
use crate::ids::MatchId;
use crate::referee::Input;
use crate::runtime::{Error, Message, Responder, Result};
use crate::scores::bulletins;
use crate::text::{Text, text};
use crate::time::{Day, HOUR};

/// The command and the buttons serve both puzzles.
pub const ENTRY: Entry = Entry {
    topic: None,
    command: daily,
    launch: |invocation, request| {
        let Launch::Daily(game) = Launch::deserialize(request).ok()?;
        Some(open(invocation, game).boxed())
    },
};

listed!(DailyGame: TuneSleuth, ConnectFour);

#[poise::command(slash_command, ephemeral)]
async fn daily(ctx: OfflineContext<'_>, game: Option<Pick<DailyGame>>) -> Result<()> {
    match game {
        Some(Pick(game)) => open(ctx.data(), game).await,
        None => ctx.data().show(overview(ctx.data()).await?).await,
    }
}

async fn open(invocation: &Invocation, game: DailyGame) -> Result<()> {
    let Invocation { bot, responder, caller } = invocation;
    if game == DailyGame::TuneSleuth {
        permissions::require_uploads(&responder.interaction)?;
    }
    bot.runtime
        .enter(&**responder, caller, begin(invocation, game, invocation.today().await?).await?)
        .await
}

async fn begin(
    Invocation { bot, caller, .. }: &Invocation,
    game: DailyGame,
    day: Day,
) -> Result<MatchId> {
    let (referee, now) = (&bot.runtime.referee, bot.runtime.now());
    Ok(match game {
        DailyGame::TuneSleuth => referee.daily::<DailyTune>(caller, day, now).await?,
        DailyGame::ConnectFour => referee.daily::<Puzzle>(caller, day, now).await?,
    })
}

pub async fn overview(invocation: &Invocation) -> Result<Screen> {
    let Invocation { bot, caller, .. } = invocation;
    let calendar = invocation.store().calendar(caller.scope).await?;
    let today = calendar.today(bot.runtime.now());
    let mut screen = Screen::new(text!(bulletin_title, date = today.iso()));
    let mut can_solve = false;
    for game in DailyGame::ALL {
        // What it says is solved must count here too, so this opens the attempt here.
        let attempt = match bot.runtime.referee.attempt_at(game, today, caller.user).await? {
            Some(id) => Some(bot.runtime.apply(id, Input::Enter(caller.clone())).await?.stored),
            None => None,
        };
        can_solve |= attempt.as_ref().is_none_or(|attempt| !attempt.status().is_over());
        screen = screen.line(match attempt {
            Some(attempt) => attempt.summary(Seat::HOST).line,
            None => game.status_line(text!(daily_unplayed)),
        });
    }
    let streak = invocation.store().streak(caller.user, today).await?;
    Ok(screen
        .gap()
        .line(streak.map_or(
            if can_solve { text!(daily_no_streak) } else { text!(daily_try_tomorrow) },
            |streak| describe_streak(streak.streak_days, streak.is_forgiven),
        ))
        .line(text!(daily_next, when = Text::date_and_time(calendar.start(today.next()))))
        .row(
            DailyGame::ALL
                .map(DailyGame::button)
                .into_iter()
                .chain(caller.tables().is_shared().then(bulletins::table_button)),
        ))
}

/// Today's solvers, and yesterday's answers or the question that comes before them.
pub async fn table(invocation: &Invocation) -> Result<()> {
    let (caller, today) = (&invocation.caller, invocation.today().await?);
    let screen =
        bulletins::todays_table(today, invocation.store().solvers(caller.scope, today).await?)
            .gap();
    let screen = if playable(invocation, today.previous()).await?.is_empty() {
        add_answers(invocation, screen, today.previous()).await?
    } else {
        let confirm =
            Button::new(&Menu::Answers(today.previous())).emoji("✅").label(text!(answers_show));
        screen.line(text!(answers_question)).row([confirm])
    };
    invocation.responder.send(Message::screen(screen, caller.language, None).private_if(true)).await
}

/// The puzzles of `day` that the caller could still play, here or in a server further west.
async fn playable(invocation: &Invocation, day: Day) -> Result<Vec<DailyGame>> {
    let (runtime, mut games) = (&invocation.bot.runtime, Vec::new());
    for game in DailyGame::ALL {
        let is_open = match runtime.referee.attempt_at(game, day, invocation.caller.user).await? {
            Some(id) => runtime.apply(id, Input::Look).await?.stored.status().stage != Stage::Over,
            None => runtime.now() < day.next().start() + HOUR * 12,
        };
        games.extend(is_open.then_some(game));
    }
    Ok(games)
}

pub async fn give_up_for_answers(invocation: &Invocation, day: Day) -> Result<Screen> {
    if day >= invocation.today().await? {
        return Err(Refusal::UnknownButton.into());
    }
    for game in playable(invocation, day).await? {
        match invocation
            .bot
            .runtime
            .apply(begin(invocation, game, day).await?, Input::GiveUp(invocation.caller.user))
            .await
        {
            Ok(_) | Err(Error::Refused(Refusal::Over)) => {}
            Err(fault) => return Err(fault),
        }
    }
    add_answers(invocation, Screen::new(text!(bulletin_title, date = day.iso())), day).await
}

async fn add_answers(invocation: &Invocation, screen: Screen, day: Day) -> Result<Screen> {
    let (referee, shapes) =
        (&invocation.bot.runtime.referee, invocation.store().shapes(invocation.caller.user).await?);
    let screen = referee
        .puzzle::<DailyTune>(day)
        .await?
        .add_answer(screen.line(text!(answers_heading, date = day.iso())), shapes);
    Ok(referee.puzzle::<Puzzle>(day).await?.add_answer(screen.gap(), shapes))
}
