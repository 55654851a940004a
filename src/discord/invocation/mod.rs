//! One use of a command or of a button on its answer, and what the commands have in common.

pub mod choices;
pub mod starts;

use std::sync::Arc;

use serenity::all::{Permissions, User};

use crate::discord::bot::Bot;
use crate::discord::interactions::{Responder, permissions};
use crate::discord::messages::menu::Menu;
use crate::engine::{Button, Refusal, Screen, Stage};
use crate::house_rules::Act;
use crate::ids::UserId;
use crate::referee::{Caller, Permit};
use crate::runtime::{Error, Message, Responder as _, Result};
use crate::store::{Match, Store, Target};
use crate::text::{Name, Text, text};

/// What poise hands a command. It is offline, so only its `data()` is of any use.
pub type OfflineContext<'a> = poise::ApplicationContext<'a, Invocation, Error>;

pub struct Invocation {
    pub bot: Arc<Bot>,
    pub responder: Arc<Responder>,
    pub caller: Caller,
}

impl Invocation {
    pub fn store(&self) -> &Store {
        &self.bot.runtime.store
    }

    /// The same invocation, for starting a game that is private or is not.
    pub fn private_if(&self, is_private: bool) -> Self {
        let caller = Caller { is_private, ..self.caller.clone() };
        Self { bot: Arc::clone(&self.bot), responder: Arc::clone(&self.responder), caller }
    }

    /// Answers a command with a screen, privately if the command is declared `ephemeral`.
    pub async fn show(&self, screen: Screen) -> Result<()> {
        let message = Message::screen(screen, self.caller.language, None);
        self.responder.send(message.private_if(self.responder.is_private)).await
    }

    /// Leave to show scores: in private if that is `wished`, or the house rules will have it so.
    pub async fn permit_scores(&self, wished: Option<bool>) -> Result<Permit<'_>> {
        let (runtime, is_private) =
            (&self.bot.runtime, self.caller.is_private || wished == Some(true));
        let caller = Caller { is_private, ..self.caller.clone() };
        Ok(runtime.referee.permit(&caller, Act::Scores, runtime.now()).await?)
    }

    pub async fn show_with(&self, permit: Permit<'_>, screen: Screen) -> Result<()> {
        let message = Message::screen(screen, permit.language, None).private_if(permit.is_private);
        permit.keep();
        self.responder.send(message).await
    }

    pub fn require_server(&self) -> Result<()> {
        if self.caller.scope.is_server() {
            return Ok(());
        }
        Err(refusal(text!(servers_only, link = self.bot.invite_link.clone())))
    }

    /// Refuses where there are no leaderboards.
    pub fn require_tables(&self) -> Result<()> {
        if self.caller.is_in_group { Ok(()) } else { self.require_server() }
    }

    /// Refuses a game for several where nobody else would see it.
    pub fn require_public(&self) -> Result<()> {
        (!self.caller.is_private).then_some(()).ok_or_else(|| refusal(text!(replies_are_private)))
    }

    /// Refuses where the bot cannot post by itself.
    pub fn require_bot(&self) -> Result<()> {
        self.require_server()?;
        self.caller
            .has_bot
            .then_some(())
            .ok_or_else(|| refusal(text!(needs_the_bot, link = self.bot.invite_link.clone())))
    }

    /// The id of a user who was named in an option, and the name to show for them in this server.
    pub async fn named(&self, user: &User) -> Result<(UserId, Name)> {
        let member = self.responder.interaction.named_member(user.id);
        let nick = member.and_then(|member| member.nick.as_deref());
        let name = Name::first_visible(
            [nick, user.global_name.as_deref(), Some(&user.name)].into_iter().flatten(),
        );
        let id = UserId(user.id.into());
        // Someone who has left has no nickname any more, and keeps the name that they played under.
        if member.is_none()
            && self.store().sanction(self.caller.scope, Target::Member(id)).await?.is_none()
        {
            return Ok((id, name));
        }
        Ok((id, self.store().rename(self.caller.scope, id, &name).await?))
    }

    /// Keeps the caller's stored name current, and returns the name to show for them here.
    pub async fn own_name(&self) -> Result<Name> {
        Ok(self.store().rename(self.caller.scope, self.caller.user, &self.caller.name).await?)
    }

    /// As [`Self::own_name`], where nothing that was asked for depends on it.
    pub async fn note_name(&self) {
        if let Err(error) = self.own_name().await {
            tracing::debug!("a name was not brought up to date: {error}");
        }
    }

    pub fn require_moderator(&self) -> Result<()> {
        self.require_server()?;
        self.caller.is_moderator.then_some(()).ok_or_else(|| refusal(text!(moderators_only)))
    }

    /// A server can override who sees a command, and a button has no permissions at all.
    pub fn require_manager(&self) -> Result<()> {
        self.require_server()?;
        if self.responder.interaction.member_has(Permissions::MANAGE_GUILD) {
            Ok(())
        } else {
            Err(refusal(text!(managers_only)))
        }
    }

    pub fn redraw_warning(&self) -> Option<Text> {
        if !self.caller.scope.is_server() {
            return None;
        }
        let Self { bot, responder, caller } = self;
        permissions::redraw_warning(&responder.interaction, caller.has_bot, &bot.invite_link)
    }

    /// Says what the bot will not be able to do for a match that it has just posted.
    pub async fn warn_of_limits(&self, posted: &Match) -> Result<()> {
        if posted.board.is_none() {
            return Ok(());
        }
        let has_turns = !posted.play.listing().is_group_game
            && (posted.users.len() > 1 || posted.status().stage == Stage::Inviting);
        let mut warnings = Vec::from_iter(self.redraw_warning());
        if has_turns && self.caller.has_bot {
            warnings.extend(permissions::notice_warning(&self.responder.interaction));
        }
        if warnings.is_empty() {
            return Ok(());
        }
        self.responder.say(Text::joined(warnings, "\n")).await
    }
}

pub fn refusal(reason: Text) -> Error {
    Refusal::Rule(reason).into()
}

/// Asks before something that cannot be undone.
pub fn confirmation(title: Text, question: Text, yes: &Menu, no: &Menu) -> Screen {
    Screen::confirmation(title, question, Button::new(yes), Button::new(no))
}
