//! A chat service in memory, which can be slow, fail, or lose its replies.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::Duration;

use async_trait::async_trait;
use parking_lot::Mutex;
use tokio::time::{Instant, sleep};

use super::world::Time;
use crate::engine::{Attachment, Form, Recording, Screen};
use crate::ids::{ChannelId, GuildId, MatchId, MessageId, Place, RoleId, UserId};
use crate::runtime::{
    Body, Chat, ChatError, ChatResult, Drawn, EditToken, Editor, Message, Pressed, Responder,
    Result, Search,
};
use crate::time::{MINUTE, Timestamp};

pub const CHANNEL: ChannelId = ChannelId(1);
/// Discord remembers a nonce for "a few minutes".
pub const NONCE_LIFE: Duration = Duration::from_secs(180);

#[derive(Clone)]
pub struct Channel {
    time: Arc<Time>,
    pub state: Arc<Mutex<State>>,
}

#[derive(Default)]
pub struct State {
    pub weather: Weather,
    /// How long each request takes to arrive.
    pub lag: Duration,
    /// A message whose edits never come back.
    pub stuck: Option<MessageId>,
    /// The bot may post nothing by itself.
    pub is_forbidden: bool,
    pub messages: BTreeMap<MessageId, Posted>,
    pub deleted_by_bot: Vec<Posted>,
    /// How long the bot waits to hear of a post that has been made.
    pub reply_lag: Duration,
    /// The channel of each post that the bot has made by itself, and when.
    pub posts: Vec<(ChannelId, MessageId, Duration)>,
    nonces: BTreeMap<String, (MessageId, Duration)>,
    last_id: i64,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Weather {
    #[default]
    Fair,
    Failing,
    /// Requests take effect, but the bot hears that they failed.
    LosingReplies,
}

#[derive(Clone)]
pub struct Posted {
    pub id: MessageId,
    pub private_to: Option<UserId>,
    /// Every screen that it has shown, oldest first.
    pub history: Vec<Shown>,
    /// When a moderator deleted it.
    pub deleted_at: Option<Duration>,
}

#[derive(Clone)]
pub struct Shown {
    pub at: Duration,
    pub match_id: Option<MatchId>,
    pub screen: Screen,
    pub pings: Vec<UserId>,
}

impl Posted {
    pub fn shown(&self) -> &Shown {
        self.history.last().unwrap()
    }

    pub fn place(&self) -> Place {
        Place { channel: CHANNEL, message: self.id }
    }
}

impl Channel {
    pub fn new(time: &Arc<Time>) -> Self {
        Self { time: Arc::clone(time), state: Arc::default() }
    }

    /// Edits `target`, or with none posts a message.
    async fn draw(
        &self,
        target: Option<Place>,
        message: Message,
        asker: Option<UserId>,
        nonce: Option<String>,
    ) -> ChatResult<Drawn> {
        let (lag, is_stuck) = {
            let state = self.state.lock();
            (state.lag, target.is_some_and(|place| Some(place.message) == state.stuck))
        };
        sleep(if is_stuck { MINUTE * 60 } else { lag }).await;
        let mut state = self.state.lock();
        let unavailable = ChatError::Unavailable("502".into());
        if state.weather == Weather::Failing {
            return Err(unavailable);
        }
        let id = target.map_or(MessageId(state.last_id + 1), |place| place.message);
        if target.is_none() {
            state.last_id = id.0;
            state.nonces.extend(nonce.map(|nonce| (nonce, (id, self.time.elapsed()))));
            let private_to = if message.is_private { asker } else { None };
            state
                .messages
                .insert(id, Posted { id, private_to, history: Vec::new(), deleted_at: None });
        }
        let screen = match message.body {
            Body::Screen(screen) => screen,
            Body::Line(text) => Screen::new(text),
        };
        let posted = state
            .messages
            .get_mut(&id)
            .filter(|posted| posted.deleted_at.is_none())
            .ok_or(ChatError::Gone("deleted".into()))?;
        posted.history.push(Shown {
            at: self.time.elapsed(),
            match_id: message.match_id,
            screen,
            pings: message.pings,
        });
        let place = posted.place();
        if state.weather == Weather::LosingReplies {
            return Err(unavailable);
        }
        let expires = Instant::now() + MINUTE * 14;
        let token = asker.map(|_| EditToken { secret: String::new(), expires, may_attach: true });
        Ok(Drawn { place, attached: Vec::new(), token })
    }
}

#[async_trait]
impl Chat for Channel {
    async fn editor(&self, place: Place, _: Option<EditToken>) -> ChatResult<Box<dyn Editor>> {
        Ok(Box::new((self.clone(), place)))
    }

    async fn spare_editor(&self, place: Place, _: Option<EditToken>) -> Option<Box<dyn Editor>> {
        Some(Box::new((self.clone(), place)))
    }

    async fn post(&self, channel: ChannelId, message: Message, nonce: String) -> ChatResult<Drawn> {
        if self.state.lock().is_forbidden && channel == CHANNEL {
            return Err(ChatError::Forbidden("50013".into()));
        }
        let earlier = self.state.lock().nonces.get(&nonce).copied();
        let earlier =
            earlier.filter(|(_, at)| self.time.elapsed() - *at < NONCE_LIFE).map(|(id, _)| id);
        if let Some(message) = earlier.filter(|id| self.state.lock().messages.contains_key(id)) {
            let place = Place { channel: CHANNEL, message };
            return Ok(Drawn { place, attached: Vec::new(), token: None });
        }
        let drawn = self.draw(None, message, None, Some(nonce)).await?;
        let reply_lag = self.state.lock().reply_lag;
        self.state.lock().posts.push((channel, drawn.place.message, self.time.elapsed()));
        sleep(reply_lag).await;
        Ok(drawn)
    }

    async fn find_post(
        &self,
        channel: ChannelId,
        title: String,
        _: Timestamp,
    ) -> ChatResult<Search> {
        let state = self.state.lock();
        if state.weather == Weather::Failing {
            return Err(ChatError::Unavailable("502".into()));
        }
        // A post whose reply was lost is not among `posts`, and is in the history all the same.
        let channel_of =
            |id| state.posts.iter().rfind(|post| post.1 == id).map_or(CHANNEL, |post| post.0);
        let mut posts = state.messages.values().filter(|post| post.private_to.is_none());
        let post = posts.rfind(|post| {
            post.shown().screen.title.to_string() == title && channel_of(post.id) == channel
        });
        Ok(post.map_or(Search::Absent, |post| Search::Found(post.id)))
    }

    async fn open_thread(&self, _: Place, _: String) -> ChatResult<ChannelId> {
        Ok(CHANNEL)
    }

    async fn roles_of(&self, _: GuildId, _: UserId) -> ChatResult<Vec<RoleId>> {
        Err(ChatError::Gone("there are no members".into()))
    }

    async fn role_moderates(&self, _: GuildId, _: RoleId) -> ChatResult<bool> {
        Err(ChatError::Gone("there are no roles".into()))
    }

    async fn set_role(&self, _: GuildId, _: UserId, _: RoleId, _: bool) -> ChatResult<()> {
        Err(ChatError::Gone("there are no roles".into()))
    }

    async fn dismiss(&self, _: EditToken) -> ChatResult<()> {
        Ok(())
    }

    async fn delete(&self, place: Place) -> ChatResult<()> {
        let mut state = self.state.lock();
        let posted = state.messages.remove(&place.message);
        state.deleted_by_bot.extend(posted);
        Ok(())
    }
}

#[async_trait]
impl Editor for (Channel, Place) {
    async fn edit(self: Box<Self>, message: Message) -> ChatResult<Drawn> {
        self.0.draw(Some(self.1), message, None, None).await
    }
}

pub struct Interaction {
    pub channel: Channel,
    pub user: UserId,
    pub pressed: Option<Pressed>,
}

#[async_trait]
impl Responder for Interaction {
    fn pressed(&self) -> Option<Pressed> {
        self.pressed.clone()
    }

    async fn update(&self, message: Message) -> Result<Drawn> {
        Ok(self
            .channel
            .draw(Some(self.pressed.as_ref().unwrap().place), message, Some(self.user), None)
            .await?)
    }

    async fn post(&self, message: Message) -> Result<Drawn> {
        Ok(self.channel.draw(None, message, Some(self.user), None).await?)
    }

    async fn send(&self, message: Message) -> Result<()> {
        self.post(message).await.map(drop)
    }

    async fn speak(&self, _: Attachment<Recording>) -> Result<()> {
        Ok(())
    }

    async fn open(&self, _: Form, _: MatchId) -> Result<()> {
        Ok(())
    }

    async fn acknowledge(&self) -> Result<()> {
        Ok(())
    }
}
