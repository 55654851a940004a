//! All that an action or a view may know of the world outside its game.

use super::{
    Again, Ask, Audience, Button, Confirmed, EndReason, Figures, Game, LevelStep, Levels, Page,
    Play, Press, QuitQuestion, Seat, Skill, Style, UptimeRecord,
};
use crate::ids::ChannelId;
use crate::text::{Language, Name, Text, text};
use crate::time::{Span, Timestamp};

pub type Dice = rand::rngs::ChaCha8Rng;

/// Whoever holds a seat. The default is an empty one.
#[derive(Clone, Debug, Default)]
pub struct Player {
    /// False once the player has been erased.
    pub is_present: bool,
    pub name: Name,
    /// The player has asked for shapes in place of colours.
    pub shapes: bool,
}

pub struct Context<'a> {
    pub now: Timestamp,
    /// When the button was pressed, which is a little before it arrives.
    pub pressed_at: Timestamp,
    pub channel: Option<ChannelId>,
    /// The actor may end other people's games.
    pub is_moderator: bool,
    pub dice: Dice,
    pub typed: Typed<'a>,
    pub players: &'a [Player],
    /// The levels of whoever starts the game, or presses while it [`super::Status::needs_levels`].
    pub levels: Levels,
    /// When the match could be played. It is filled in only for a press, an alarm or a timeout.
    pub uptime: UptimeRecord,
    pub effects: Effects,
}

/// What a player has typed in a [`super::Form`]. It is empty for any other step.
#[derive(Clone, Copy, Default)]
pub struct Typed<'a> {
    pub text: &'a str,
    /// The player's own language, in which the form was worded.
    pub language: Language,
    /// The language of the board that the player was reading.
    pub board_language: Language,
}

/// What a step has done besides answering. The referee stores all of it with the new state.
#[derive(Default)]
pub struct Effects {
    pub has_changed: bool,
    /// The seat that the step has given to its actor.
    pub seated: Option<Seat>,
    pub children: Vec<Child>,
    /// What the step has done for the host's level in a skill.
    pub level_step: Option<(&'static Skill, LevelStep)>,
    /// What the outbox is to do to children, each by its key.
    pub requests: Vec<(usize, ChildRequest)>,
    /// The match that the step has started: for its actor, as 🔁 does, or in its own place.
    pub again: Again<Box<dyn Play>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ChildRequest {
    /// End the child with no result, unless it is over already.
    Cancel,
    /// Post a copy of the parent's board, with no buttons, in the child's thread if it has one.
    ShowParent,
}

/// A match that another has started, as a tournament starts its games.
pub struct Child {
    /// Names the child in the news that its parent hears of it.
    pub key: usize,
    pub play: Box<dyn Play>,
    /// The parent's seat for each of the child's.
    pub seats: Vec<Seat>,
    /// The child has no public board.
    pub is_private: bool,
}

impl Context<'_> {
    pub fn new(now: Timestamp, dice: Dice) -> Self {
        Self {
            now,
            pressed_at: now,
            channel: None,
            is_moderator: false,
            dice,
            typed: Typed::default(),
            players: &[],
            levels: Levels::default(),
            uptime: UptimeRecord::default(),
            effects: Effects::default(),
        }
    }

    /// When a press stops its player's time. A queue delays `now`, and a host whose clock is slow makes
    /// `pressed_at` seem late, and neither is the player's doing.
    pub fn charged_until(&self) -> Timestamp {
        self.pressed_at.min(self.now)
    }

    /// Gives the bystander who is acting the next seat.
    pub fn seat_actor(&mut self) -> Seat {
        *self.effects.seated.insert(Seat(self.players.len().try_into().unwrap_or(u8::MAX)))
    }

    /// Starts a child match between some of this one's seats. Each child needs a key of its own.
    pub fn spawn(&mut self, key: usize, game: impl Game, seats: Vec<Seat>) {
        self.effects.children.push(Child {
            key,
            play: super::start(game, self.now),
            seats,
            is_private: false,
        });
    }

    /// Starts a child match that only one seat plays and sees. [`super::Reply::OpenChild`] shows it.
    pub fn spawn_private(&mut self, key: usize, game: impl Game, seat: Seat) {
        self.effects.children.push(Child {
            key,
            play: super::start(game, self.now),
            seats: vec![seat],
            is_private: true,
        });
    }

    /// Starts a match in a new public message, with the actor as its host.
    pub fn start_in_public(&mut self, game: impl Game) {
        self.effects.again = Again::Regroup(super::start(game, self.now), Vec::new());
    }

    /// Gives the board of a match that its alarm has just ended to a game with no host.
    pub fn hand_over(&mut self, game: impl Game) {
        self.effects.again = Again::Fresh(super::start(game, self.now));
    }

    /// Moves the host's stored level in a skill, from wherever it is now.
    pub fn step_level(&mut self, skill: &'static Skill, step: LevelStep) {
        self.effects.level_step = Some((skill, step));
    }

    pub fn request(&mut self, key: usize, request: ChildRequest) {
        self.effects.requests.push((key, request));
    }

    /// The context for drawing a static screen, which needs only the players.
    pub fn for_view(&self) -> ViewContext<'_> {
        ViewContext { players: self.players, ..ViewContext::default() }
    }

    pub fn is_present(&self, seat: Seat) -> bool {
        self.players.get(seat.index()).is_some_and(|player| player.is_present)
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub struct ViewContext<'a> {
    pub players: &'a [Player],
    /// The page of a private board that is being drawn. None is the board's front.
    pub page: Option<Page>,
    pub now: Timestamp,
    /// When the game's clock runs. It is empty for a game that has no clock.
    pub clock: Span,
    pub question: Option<QuitQuestion>,
    /// None while the match is open, and for one that ended before reasons were kept.
    pub end_reason: Option<EndReason>,
    /// The match has no public board, so nothing that starts from it may have one.
    pub is_private: bool,
    /// The match is in the bot's own DM, where there is nobody to invite.
    pub is_alone: bool,
    pub figures: &'a Figures,
}

impl ViewContext<'_> {
    pub fn player(&self, seat: Seat) -> Player {
        self.players.get(seat.index()).cloned().unwrap_or_default()
    }

    pub fn name(&self, seat: Seat) -> Text {
        Text::from(&self.player(seat).name)
    }

    /// A player's name, cut short for a list or for a line that must not wrap on a phone.
    pub fn short_name(&self, seat: Seat) -> Text {
        Text::from(&self.player(seat).name.shortened())
    }

    /// Whether any player has asked for shapes in place of colours.
    pub fn shapes(&self) -> bool {
        self.players.iter().any(|player| player.shapes)
    }

    /// As [`Self::shapes`], but a private screen follows its viewer alone.
    pub fn shapes_for(&self, audience: Audience) -> bool {
        match audience {
            Audience::Public => self.shapes(),
            Audience::Seat(seat) => self.player(seat).shapes,
            Audience::Bystander { shapes } => shapes,
        }
    }

    /// How the first two seats stand against each other, if they have met.
    pub fn head_to_head_line(&self) -> Option<Text> {
        let [wins, losses, draws] = self.figures.head_to_head;
        let [host, guest] = [Seat::HOST, Seat::GUEST].map(|seat| self.short_name(seat));
        match (wins + losses, draws) {
            (0, 0) => None,
            (_, 0) => Some(text!(head_to_head, host, guest, wins, losses)),
            _ => Some(text!(head_to_head_with_draws, host, guest, wins, losses, draws)),
        }
    }

    /// The ⭐ that a seat has earned, its place this week and the gap to the next.
    pub fn stars_line(&self, seat: Seat) -> Option<Text> {
        Some(self.figures.result(seat).week?.line(self.figures.today))
    }

    /// Says that the host's run has taken the record, if it has.
    pub fn record_line(&self) -> Option<Text> {
        let holder = self.figures.took_record_from.as_ref()?;
        Some(text!(record_taken, player = &holder.shortened()))
    }

    /// The wait from now until `at`.
    pub fn wait_until(&self, at: Timestamp) -> Span {
        Span { from: self.now, until: at }
    }

    /// 🏳️, for a board that also shows [`Self::flag_line`]. It gains a label, so it goes last in its row.
    pub fn flag_button(&self) -> Button {
        match self.question {
            None => Button::quit(Ask::OnBoard),
            question => Button::new(&<Press>::Confirm(Confirmed::Quit(question)))
                .emoji("🏳️")
                .label(text!(flag_sure))
                .style(Style::Danger),
        }
    }

    /// The question that 🏳️ has put on the board. Show it in place of a line, so that no button moves.
    pub fn flag_line(&self) -> Option<Text> {
        self.question
            .map(|QuitQuestion(seat, _)| text!(flag_question, player = self.short_name(seat)))
    }
}
