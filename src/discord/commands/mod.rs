//! Slash commands, and the buttons on their answers. poise declares and parses the commands;
//! every answer goes through the [`Responder`].

mod admin;
mod choices;
mod framework;
mod help;
mod inert;
mod open_games;
mod personal;
mod play;
mod standings;

use serde::{Deserialize, Serialize};
use serenity::all::User;

pub use framework::{Commands, run};

use super::interaction::display_name;
use super::message::Outgoing;
use super::responder::Responder;
use super::{Error, Result};
use crate::games::{Button, Name, Screen, Style, Tone};
use crate::ids::{MatchId, UserId};
use crate::referee::{Caller, Ticket};
use crate::scores::Period;

fn all() -> Vec<poise::Command<Invocation, Error>> {
    vec![
        play::connect4(),
        play::simon(),
        play::tunesleuth(),
        play::daily(),
        standings::leaderboard(),
        standings::stats(),
        open_games::games(),
        help::help(),
        personal::preferences(),
        personal::forget_me(),
        admin::scores(),
    ]
}

/// What a command gets as `ctx.data()`.
struct Invocation {
    responder: std::sync::Arc<Responder>,
    caller: Caller,
}

type Context<'a> = poise::ApplicationContext<'a, Invocation, Error>;

/// The id of a user who was named in an option, and their name in this server.
fn member(ctx: Context<'_>, user: &User) -> (UserId, Name) {
    let nick = ctx
        .interaction
        .data
        .resolved
        .members
        .get(&user.id)
        .and_then(|member| member.nick.as_deref());
    (UserId(user.id.into()), display_name(nick, user.global_name.as_deref(), &user.name))
}

/// What a button outside any match asks for. Its JSON is part of the button's id.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Menu {
    /// A leaderboard's key, a period and a page from 0.
    Page(String, Period, i32),
    Games,
    Repost(MatchId),
    AskToGiveUp(MatchId),
    GiveUp(MatchId),
    Forget,
    Remove(UserId),
    Reset(String),
    Cancel,
}

impl Menu {
    /// The match that it changes, and in whose lane it therefore waits.
    pub fn match_id(&self) -> Option<MatchId> {
        match self {
            Self::GiveUp(id) => Some(*id),
            _ => None,
        }
    }
}

pub async fn press(
    responder: &Responder,
    caller: &Caller,
    menu: Menu,
    ticket: Option<Ticket>,
) -> Result<()> {
    let screen = match menu {
        Menu::Repost(id) => return open_games::repost(responder, caller, id).await,
        Menu::Page(key, period, page) => {
            standings::page(responder, caller, choices::leaderboard(&key)?, period, page).await?
        }
        Menu::Games => open_games::list(responder, caller).await?,
        Menu::AskToGiveUp(id) => open_games::ask_to_give_up(responder, caller, id).await?,
        Menu::GiveUp(id) => {
            open_games::give_up(responder, caller, id, ticket.ok_or(Error::Busy)?).await?
        }
        Menu::Forget => personal::erase(responder, caller).await?,
        Menu::Remove(user) => admin::remove_confirmed(responder, caller, user).await?,
        Menu::Reset(key) => {
            admin::reset_confirmed(responder, caller, choices::leaderboard(&key)?).await?
        }
        Menu::Cancel => Screen::new("Cancelled").tone(Tone::Grey).line("Nothing was changed."),
    };
    responder.update(&Outgoing::menu(&screen)).await?;
    Ok(())
}

/// Asks before something that cannot be undone.
fn confirmation(title: &str, question: String, yes: &Menu, no: &Menu) -> Screen {
    Screen::new(title).tone(Tone::Red).line(question).row([
        Button::new(yes).emoji("✅").label(title).style(Style::Danger),
        Button::new(no).emoji("❌").label("Cancel"),
    ])
}

/// Answers a command with a screen, privately if the command is declared `ephemeral`.
async fn show(ctx: Context<'_>, screen: &Screen) -> Result<()> {
    let responder = &ctx.data().responder;
    let private = responder.bot.commands.answers_privately(&responder.interaction.data.name);
    Ok(responder.send(&Outgoing::menu(screen).private_if(private)).await?)
}
