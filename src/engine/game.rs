//! The trait that every game implements.

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use super::{
    Actor, Audience, Button, Context, Daily, Ending, Feat, Job, Leaderboard, News, Refusal, Reply,
    Run, Schedulable, Screen, Seat, Skill, Status, ViewContext,
};
use crate::text::{Text, text};

/// A game's whole state, as plain data. It knows seats, never user ids or wording.
pub trait Game: Clone + PartialEq + Serialize + DeserializeOwned + Send + Sync + 'static {
    /// Names the game in the database, and so never changes.
    const KIND: &'static str;
    /// Raise this when the state changes shape, and read the old shape in [`Self::upgrade`].
    const FORMAT: i64 = 1;
    const LEADERBOARDS: &'static [Leaderboard] = &[];
    const SKILLS: &'static [Skill] = &[];
    const SCHEDULABLE: &'static [Schedulable] = &[];
    const DAILY: Option<&'static Daily> = None;
    /// People come and go in a group game, and it is outside their limit on open games.
    const IS_GROUP_GAME: bool = false;

    /// What a button asks for. Its JSON is part of the button's id. An action carries the move or
    /// level that it was drawn for, so that a stale press can be told from a fresh one.
    type Action: Serialize + DeserializeOwned;
    /// What this game's jobs produce; `()` if it has none.
    type Finding: Send + 'static;

    fn name() -> Text;

    fn status(&self) -> Status;

    /// Applies an action by a seat, or by a bystander. After a refusal, any change is undone.
    fn act(
        &mut self,
        actor: Actor,
        action: Self::Action,
        cx: &mut Context,
    ) -> Result<Reply, Refusal>;

    fn on(&mut self, event: Event<Self::Finding>, cx: &mut Context);

    /// What `audience` may see, and nothing more.
    fn view(&self, audience: Audience, cx: &ViewContext) -> Screen;

    /// How `/games` lists the match for one of its players.
    fn summary(&self, _seat: Seat, _cx: &ViewContext) -> Summary {
        Summary::new(Self::name().bold())
    }

    /// What the player of the private child with this `key` reads under its end screen. The game may not
    /// have heard of that `ending` yet.
    fn lines_for_child(&self, _key: usize, _ending: Ending, _cx: &ViewContext) -> Vec<Text> {
        Vec::new()
    }

    /// Answers 🔁 on a finished game.
    fn again(&mut self, _actor: Actor, _cx: &mut Context) -> Result<Again<Self>, Refusal> {
        Err(Refusal::Over)
    }

    /// Who may end a group game for everyone, besides a moderator.
    fn host(&self) -> Seat {
        Seat::HOST
    }

    /// Work that is too slow for an action. The game asks for it until [`Event::Found`] arrives.
    fn job(&self) -> Option<Job<Self::Finding>> {
        None
    }

    /// Whether players press `next` right after `last` on purpose. Any other quick press is taken
    /// for the second half of a double tap, and ignored.
    fn may_follow_quickly(_last: &Self::Action, _next: &Self::Action) -> bool {
        false
    }

    /// What a run on one of the game's leaderboards had achieved, if it was recorded before there were ⭐.
    fn feat_of_old_run(run: Run) -> Option<Feat> {
        (run.points > 0).then_some(Feat::Finished)
    }

    /// Turns a state that was stored in an older format into today's shape. A state that is kept
    /// anywhere but as a match of its own needs a [`super::Versioned`] round it.
    fn upgrade(_format: i64, state: Value) -> serde_json::Result<Value> {
        Ok(state)
    }
}

/// Anything but a press that happens to a game.
pub enum Event<F> {
    GaveUp(Seat),
    /// Its host, a moderator or its parent has ended the match, or the board could not be posted.
    Cancelled,
    /// The clock has run out. Nobody may lose a turn that was never `seen`.
    TimedOut {
        seen: bool,
    },

    /// The time in [`Status::alarm`] has come.
    Alarm,
    /// The view has reached the players, as [`Status::awaits_showing`] asked to be told.
    Shown,
    Found(F),
    /// News of the match that was spawned with this key.
    Child(usize, News),
}

/// A match in a list.
pub struct Summary {
    pub line: Text,
    /// What giving up would cost. None if the player has nothing to give up.
    pub cost: Option<Text>,
    /// Opens the review of a finished game.
    pub review: Option<Button>,
    /// False for a player who has left a game that goes on without them.
    pub is_listed: bool,
}

impl Summary {
    pub fn new(line: Text) -> Self {
        Self { line, cost: None, review: None, is_listed: true }
    }

    /// The summary of a run that keeps its score when it is given up.
    pub fn of_run(game: Text, level: usize) -> Self {
        Self { cost: Some(text!(cost_of_run)), ..Self::new(text!(brief_run, game, level)) }
    }
}

/// What 🔁 leads to.
#[derive(Default)]
pub enum Again<G> {
    /// Nothing new yet; redraw the board.
    #[default]
    Wait,
    /// A game for the presser alone. It takes over the message if the old game was theirs alone.
    Fresh(G),
    /// A game for the same seats, in a new message.
    Rematch(G),
    /// A game in a new message, with the presser as its host, and then these seats of the old one.
    Regroup(G, Vec<Seat>),
}
