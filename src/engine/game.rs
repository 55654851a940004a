//! The trait that every game implements.

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::{
    ActionContext, Attachment, Audience, Button, Child, Clock, Ending, Form, Job, Leaderboard,
    News, Recording, Refusal, Score, Screen, Seat, ViewContext,
};
use crate::text::{Text, text};
use crate::time::Timestamp;

/// A game's whole state, as plain data. It knows seats, never user ids or wording.
pub trait Game: Clone + PartialEq + Serialize + DeserializeOwned + Send + Sync + 'static {
    /// Names the game in the database, and so never changes.
    const KIND: &'static str;
    /// Raise this when the state gains something that an older parlor could not read.
    /// The state's `Deserialize` must go on reading every earlier format.
    const FORMAT: i64 = 1;
    const LEADERBOARDS: &'static [Leaderboard] = &[];
    /// People come and go in an event, and it is outside their limit on open games.
    const IS_EVENT: bool = false;

    /// What a button asks for. Its JSON is part of the button's id, so it stays readable for ever.
    /// It says what it meant when it was drawn, so that a stale press can be told from a fresh one.
    type Action: Serialize + DeserializeOwned;
    /// What this game's jobs produce; `()` if it has none.
    type Finding: Send + 'static;

    fn name() -> Text;

    fn stage(&self) -> Stage;

    /// Applies an action by a seat, or by a bystander. After a refusal, any change is undone.
    fn act(
        &mut self,
        actor: Option<Seat>,
        action: Self::Action,
        cx: &mut ActionContext,
    ) -> Result<Reply, Refusal>;

    /// Whether players press this again and again on purpose, so that it is never a double tap.
    fn is_repeatable(_action: &Self::Action) -> bool {
        false
    }

    /// Whether this answers a question, and so must never be pressed unread.
    fn is_confirmation(_action: &Self::Action) -> bool {
        false
    }

    /// Ends an open game at the wish of `seat`.
    fn give_up(&mut self, seat: Seat);

    /// Ends an event at the wish of its host or a moderator.
    fn call_off(&mut self) {}

    /// How long an open game waits for its players; for ever, if there is none.
    fn clock(&self) -> Option<Clock>;

    /// Ends the game or its phase, since its clock has run out.
    fn on_timeout(&mut self);

    /// As [`Self::on_timeout`], for a turn that could never be shown. Nobody may lose by it.
    fn on_unseen_timeout(&mut self) {
        self.on_timeout();
    }

    /// An outage has cut into the clock. Returns true if the game has started its phase afresh, in
    /// place of getting the time back.
    fn on_outage(&mut self) -> bool {
        false
    }

    /// What `audience` may see, and nothing more.
    fn view(&self, audience: Audience, cx: &ViewContext) -> Screen;

    /// How it is listed in `/games`, for one of its players.
    fn summary(&self, _seat: Seat, _cx: &ViewContext) -> Summary {
        Summary::new(Self::name().bold())
    }

    /// A name by which it can be found in its channel. It may change only with the stage.
    fn slot(&self) -> Option<String> {
        None
    }

    /// The results so far. One that changes replaces the one recorded before.
    fn scores(&self) -> Vec<Score>;

    /// Whether it was stopped so soon that its result could have been farmed.
    fn ended_early(&self) -> bool {
        false
    }

    /// Whether it is over with nothing to show, so that a tidy server deletes it.
    fn is_void(&self) -> bool {
        false
    }

    /// The solve that a daily puzzle is played for, so that its streak can show beforehand.
    fn stake(&self) -> Option<Score> {
        None
    }

    /// Answers 🔁 on a finished game.
    fn again(
        &mut self,
        _actor: Option<Seat>,
        _cx: &mut ActionContext,
    ) -> Result<Again<Self>, Refusal> {
        Err(Refusal::Over)
    }

    /// When the game next moves on by itself.
    fn alarm(&self) -> Option<Timestamp> {
        None
    }

    fn on_alarm(&mut self, _now: Timestamp) {}

    /// Whether the game waits to hear that its view has reached the players.
    fn awaits_showing(&self) -> bool {
        false
    }

    fn on_shown(&mut self, _now: Timestamp) {}

    /// Work that is too slow for an action. It is asked for until its finding arrives.
    fn job(&self) -> Option<Job<Self::Finding>> {
        None
    }

    fn on_finding(&mut self, _finding: Self::Finding) {}

    /// How many matches it has asked for so far. When this rises, the new ones are started.
    fn children(&self) -> usize {
        0
    }

    fn child(&self, _number: usize, _now: Timestamp) -> Option<Child> {
        None
    }

    fn on_child(&mut self, _number: usize, _news: News, _now: Timestamp) {}

    /// What its parent is told, once it is over.
    fn ending(&self) -> Ending {
        Ending::Void
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// Only the host has agreed to play.
    Inviting,
    Playing,
    Over,
}

/// A match in a list.
pub struct Summary {
    pub line: Text,
    /// What giving up would cost.
    pub cost: Option<Text>,
    /// Opens a finished game again.
    pub review: Option<Button>,
}

impl Summary {
    pub fn new(line: Text) -> Self {
        Self { line, cost: None, review: None }
    }

    /// Of a run that keeps its score when it is given up.
    pub fn of_run(game: Text, level: usize) -> Self {
        Self { cost: Some(text!(cost_of_run)), ..Self::new(text!(brief_run, game, level)) }
    }
}

/// Tells a game's screens for one audience apart, such as the steps of a review.
pub type Page = usize;

/// How to answer an action.
#[derive(Clone, Debug, PartialEq)]
pub enum Reply {
    /// Redraw the board that was pressed. With the state unchanged, this answers a stale press.
    Board,
    /// Post the presser's private board, at a page or at its front.
    Open(Option<Page>),
    /// Redraw the private message that was pressed, at this page.
    Turn(Page),
    /// Post this page of the public view, once.
    Announce(Page),
    /// Show this privately, in place of the message that was pressed if that is private too.
    Private(Screen),
    /// Send this privately, as a voice message.
    Voice(Attachment<Recording>),
    Form(Form),
    /// Only acknowledge the press.
    Ignore,
}

/// What 🔁 leads to.
pub enum Again<G> {
    /// Nothing new yet; redraw the board.
    Wait,
    /// A game for the presser alone. It takes over the message if the old game was theirs alone.
    Fresh(G),
    /// A game for the same seats, in a new message.
    Rematch(G),
}
