//! `/daily`, and the 📊 of the daily post.

use futures_util::FutureExt;
use serde::Deserialize;

use super::entry::Entry;
use crate::discord::interactions::permissions;
use crate::discord::invocation::choices::{Listed, Pick};
use crate::discord::invocation::{Invocation, OfflineContext};
use crate::discord::messages::menu::Menu;
use crate::engine::{Button, Daily, DailyStreak, Figures, Screen, Seat};
use crate::games::questions::DailyQuestion;
use crate::games::{GAMES, Launch};
use crate::runtime::{Message, Responder, Result};
use crate::scores::bulletins;
use crate::text::{Text, text};
use crate::time::Day;

/// The command and the buttons serve every daily puzzle.
pub const ENTRY: Entry = Entry {
    topic: None,
    command: daily,
    launch: |invocation, request| {
        let Launch::Daily(key) = Launch::deserialize(request).ok()?;
        Some(open(invocation, GAMES.dailies().find(|game| game.key == key)?).boxed())
    },
};

impl Listed for &'static Daily {
    fn listed() -> Vec<(Text, Self)> {
        GAMES.dailies().map(|game| ((game.short_name)(), game)).collect()
    }
}

#[poise::command(slash_command, ephemeral)]
async fn daily(ctx: OfflineContext<'_>, game: Option<Pick<&'static Daily>>) -> Result<()> {
    match game {
        Some(Pick(game)) => open(ctx.data(), game).await,
        None => ctx.data().show(overview(ctx.data()).await?).await,
    }
}

async fn open(invocation: &Invocation, game: &'static Daily) -> Result<()> {
    let Invocation { bot, responder, caller } = invocation;
    if game.needs_files {
        permissions::require_uploads(&responder.interaction)?;
    }
    bot.runtime.open_daily(&**responder, caller, game).await
}

pub async fn overview(invocation: &Invocation) -> Result<Screen> {
    let Invocation { bot, caller, .. } = invocation;
    let calendar = invocation.store().calendar(caller.scope).await?;
    let today = calendar.today(bot.runtime.now());
    let mut screen = Screen::new(text!(bulletin_title, date = today.iso()));
    let mut can_solve = false;
    for game in [DailyQuestion::DAILY].into_iter().chain(GAMES.dailies()) {
        let keeps_streak = game.kind != DailyQuestion::DAILY.kind;
        let attempt = bot.runtime.daily_attempt(caller, game, today).await?;
        screen = screen.line(match attempt {
            Some(attempt) => {
                can_solve |= !attempt.status().is_over();
                attempt.summary(Seat::HOST, &Figures::default()).line
            }
            None if bot.runtime.referee.sits_out(caller, game, today).await? => {
                game.status_line(text!(daily_closed_to_you))
            }
            None => {
                can_solve |= keeps_streak;
                game.status_line(text!(daily_unplayed))
            }
        });
    }
    let streak = match invocation.store().streak(caller.user, today).await? {
        Some(streak) => Some(bot.runtime.referee.with_outlook(streak, caller.user, today).await?),
        None => None,
    };
    Ok(screen
        .gap()
        .line(streak.map_or(
            if can_solve { text!(daily_no_streak) } else { text!(daily_try_tomorrow) },
            DailyStreak::line,
        ))
        .lines(streak.and_then(DailyStreak::warning))
        .line(text!(daily_next, when = Text::date_and_time(calendar.start(today.next()))))
        .row([DailyQuestion::button()])
        .row(
            GAMES
                .dailies()
                .map(Daily::button)
                .chain(caller.tables().is_shared().then(bulletins::table_button)),
        ))
}

/// Today's solvers, and yesterday's answers or the question that comes before them.
pub async fn table(invocation: &Invocation) -> Result<()> {
    let Invocation { bot, caller, .. } = invocation;
    let today = bot.runtime.today(caller).await?;
    let screen =
        bulletins::todays_table(today, invocation.store().solvers(caller.scope, today).await?)
            .gap();
    let screen = if bot.runtime.playable_dailies(caller, today.previous()).await?.is_empty() {
        add_answers(invocation, screen, today.previous()).await?
    } else {
        let confirm =
            Button::new(&Menu::Answers(today.previous())).emoji("✅").label(text!(answers_show));
        screen.line(text!(answers_question)).row([confirm])
    };
    invocation.responder.send(Message::screen(screen, caller.language, None).private_if(true)).await
}

pub async fn give_up_for_answers(invocation: &Invocation, day: Day) -> Result<Screen> {
    invocation.bot.runtime.give_up_dailies(&invocation.caller, day).await?;
    add_answers(invocation, Screen::new(text!(bulletin_title, date = day.iso())), day).await
}

async fn add_answers(invocation: &Invocation, screen: Screen, day: Day) -> Result<Screen> {
    let shapes = invocation.store().shapes(invocation.caller.user).await?;
    let mut screen = screen.line(text!(answers_heading, date = day.iso()));
    for (index, game) in GAMES.dailies().enumerate() {
        let above = screen.lines((index > 0).then_some(Text::BLANK));
        let add_answer = |puzzle: &str| (game.add_answer)(puzzle, above, shapes);
        screen = invocation.bot.runtime.read_puzzle(game, day, add_answer).await?;
    }
    Ok(screen)
}
