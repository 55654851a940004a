//! What is remembered of each match's boards, and shared by the tasks that draw them.
//!
//! A board has one draw in flight, always of its match's newest state. Boards never wait for each
//! other.

use std::collections::{BTreeMap, HashMap};
use std::sync::atomic::AtomicBool;
use std::sync::{Arc, Weak};

use hashlink::LruCache;
use parking_lot::Mutex;
use tokio::sync::Notify;
use tokio::time::Instant;

use crate::engine::{Figures, Page, Screen};
use crate::ids::{MatchId, Place, UserId};
use crate::runtime::{Attached, Drawn, EditToken, Message, Result, Runtime};
use crate::store::{Match, Notice};
use crate::text::Language;

/// A public board that is forgotten is still drawn, with the bot's own token.
const REMEMBERED_MAX: usize = 2048;

/// Whom a board is for: one person, or with none the public.
pub type Viewer = Option<UserId>;

type Index = Arc<Mutex<HashMap<MatchId, Weak<Synced>>>>;

pub struct BoardSync {
    /// Every match that a task holds or that `remembered` keeps.
    index: Index,
    remembered: Mutex<LruCache<MatchId, Arc<Synced>>>,
}

/// One match's newest state, and its boards.
pub struct Synced {
    pub id: MatchId,
    index: Index,
    latest: Mutex<Option<Arc<Match>>>,
    /// Wakes its waiters in the order in which they came, so that a simulation can be replayed.
    published: Notify,
    boards: Mutex<BTreeMap<Viewer, Arc<Board>>>,
    /// The latest few messages that were the public board, and now link to it.
    pub old_copies: Mutex<Vec<(Place, Option<EditToken>)>>,
    /// The turn notice that is up, once that has been read from the match.
    pub notice: tokio::sync::Mutex<Option<Option<Notice>>>,
}

pub struct Board {
    pub viewer: Viewer,
    /// Locked for the length of a draw.
    pub state: tokio::sync::Mutex<BoardState>,
    /// Whether a background task is bringing the board up to date.
    pub is_redrawing: AtomicBool,
}

pub struct BoardState {
    pub place: Option<Place>,
    pub language: Language,
    pub page: Option<Page>,
    /// Whether a bystander who views the board has asked for shapes.
    pub shapes: bool,
    token: Option<EditToken>,
    /// The files on the board's message, if they are known.
    pub attached: Option<Vec<Attached>>,
    /// What the board shows, unless the last draw failed.
    pub shows: Option<Shows>,
    /// The board has shown its match to be over.
    has_verdict: bool,
    /// The verdict went out without its pictures, which another edit is to add.
    pub lacks_pictures: bool,
    pub failures: u32,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Shows {
    pub version: i64,
    pub digest: Option<i64>,
}

/// What a board should show.
pub struct Frame {
    pub stored: Arc<Match>,
    pub screen: Screen,
    pub digest: i64,
    /// The screen's pictures have been left out, so that making and uploading them delays no verdict.
    lacks_pictures: bool,
}

impl Default for BoardSync {
    fn default() -> Self {
        Self { index: Index::default(), remembered: Mutex::new(LruCache::new(REMEMBERED_MAX)) }
    }
}

impl BoardSync {
    pub fn find(&self, id: MatchId) -> Option<Arc<Synced>> {
        self.index.lock().get(&id)?.upgrade()
    }

    /// A match's boards. To draw them, take them before applying an input and keep them, so that they
    /// hear of that input and of every later one.
    pub fn of(&self, id: MatchId) -> Arc<Synced> {
        let mut index = self.index.lock();
        index.get(&id).and_then(Weak::upgrade).unwrap_or_else(|| {
            let synced = Arc::new(Synced {
                id,
                index: Arc::clone(&self.index),
                latest: Mutex::default(),
                published: Notify::new(),
                boards: Mutex::default(),
                old_copies: Mutex::default(),
                notice: tokio::sync::Mutex::default(),
            });
            index.insert(id, Arc::downgrade(&synced));
            synced
        })
    }

    /// Keeps what is known of a match's boards after the tasks at work on it have ended.
    pub fn remember(&self, synced: &Arc<Synced>) {
        self.remembered.lock().insert(synced.id, Arc::clone(synced));
    }
}

impl Synced {
    pub fn publish(&self, stored: &Arc<Match>) {
        *self.latest.lock() = Some(Arc::clone(stored));
        self.published.notify_waiters();
    }

    pub fn latest(&self) -> Arc<Match> {
        self.latest.lock().clone().expect("a match is published before anything draws it")
    }

    /// Waits for a state of the match that `is_wanted`.
    pub async fn until(&self, is_wanted: impl Fn(&Match) -> bool) {
        loop {
            let published = self.published.notified();
            if is_wanted(&self.latest()) {
                return;
            }
            published.await;
        }
    }

    pub fn board(&self, viewer: Viewer) -> Arc<Board> {
        let blank = || {
            let state = BoardState::blank().into();
            Arc::new(Board { viewer, state, is_redrawing: false.into() })
        };
        Arc::clone(self.boards.lock().entry(viewer).or_insert_with(blank))
    }

    pub fn private_boards(&self) -> Vec<Arc<Board>> {
        self.boards.lock().values().filter(|board| board.viewer.is_some()).cloned().collect()
    }

    /// Lets go of a private board that can no longer be edited, unless a press is drawing it.
    pub fn forget(&self, board: &Arc<Board>) {
        let mut boards = self.boards.lock();
        if Arc::strong_count(board) <= 2 {
            boards.remove(&board.viewer);
        }
    }
}

impl Drop for Synced {
    fn drop(&mut self) {
        let mut index = self.index.lock();
        // The match may have been taken up afresh since the last holder of this one let go.
        if index.get(&self.id).is_some_and(|synced| synced.strong_count() == 0) {
            index.remove(&self.id);
        }
    }
}

impl BoardState {
    fn blank() -> Self {
        Self {
            place: None,
            language: Language::ENGLISH,
            page: None,
            shapes: false,
            token: None,
            attached: None,
            shows: None,
            has_verdict: false,
            lacks_pictures: false,
            failures: 0,
        }
    }

    /// Takes in what the store knows of the public board, where that is news.
    pub fn catch_up(&mut self, stored: &Match) {
        let Some(board) = &stored.board else { return };
        if board.message > self.place.map(|place| place.message) {
            self.move_to(board.place());
            // A version in between may have been drawn without its being noted.
            let is_certain = stored.version - board.drawn_version <= 1;
            self.shows =
                is_certain.then_some(Shows { version: board.drawn_version, digest: board.digest });
        }
        self.language = board.language;
    }

    /// Makes another message the board.
    pub fn move_to(&mut self, place: Option<Place>) {
        if self.place != place {
            *self = Self { place, language: self.language, shapes: self.shapes, ..Self::blank() };
        }
    }

    pub async fn frame(
        &self,
        runtime: &Runtime,
        stored: Arc<Match>,
        viewer: Viewer,
    ) -> Result<Frame> {
        let audience = stored.audience(viewer, self.shapes);
        let figures = match self.page {
            None => runtime.referee.figures(&stored, audience, runtime.now()).await?,
            Some(_) => Figures::default(),
        };
        let (mut screen, digest) = stored.screen(audience, self.page, &figures, runtime.now());
        runtime.withhold_what_is_off(&mut screen, &stored).await?;
        let attached = self.attached.iter().flatten().map(|file| file.file_name.as_str());
        let lacks_pictures =
            stored.status().is_over() && !self.has_verdict && screen.has_new_picture(attached);
        if lacks_pictures {
            screen.drop_pictures();
        }
        Ok(Frame { stored, screen, digest, lacks_pictures })
    }

    pub fn already_shows(&self, frame: &Frame) -> bool {
        !self.lacks_pictures
            && self.shows.is_some_and(|shows| {
                shows.version == frame.stored.version || shows.digest == Some(frame.digest)
            })
    }

    pub fn message(&self, frame: &Frame) -> Message {
        let message = Message::screen(frame.screen.clone(), self.language, Some(frame.stored.id));
        // A timed board that the bot posted keeps its line of mentions, and so its height. An edit pings nobody.
        let stored = &frame.stored;
        let keeps_mentions = stored.is_unprompted && stored.status().forfeits();
        let pings = stored.seated().filter(|_| keeps_mentions).map(|(_, user)| user).collect();
        Message { attached: self.attached.clone().unwrap_or_default(), pings, ..message }
    }

    pub fn token(&mut self) -> Option<EditToken> {
        self.token.take_if(|token| token.expires <= Instant::now());
        self.token.clone()
    }

    pub fn drop_token(&mut self) {
        self.token = None;
    }

    pub fn on_drawn(&mut self, frame: &Frame, drawn: Drawn) {
        self.place = Some(drawn.place);
        self.attached = Some(drawn.attached);
        self.token = drawn.token.or(self.token.take());
        self.shows = Some(Shows { version: frame.stored.version, digest: Some(frame.digest) });
        self.has_verdict = frame.stored.status().is_over();
        self.lacks_pictures =
            frame.lacks_pictures && self.token.as_ref().is_none_or(|token| token.may_attach);
        self.failures = 0;
    }

    /// The draw may have arrived or not, so nothing on the message can be relied on.
    pub fn on_failure(&mut self) {
        self.attached = Some(Vec::new());
        self.shows = None;
    }
}
