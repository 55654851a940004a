//! A match while it is being stepped, and what has to be saved when it has been.

use std::time::Duration;

use super::{Caller, Referee, Result};
use crate::clock::Timestamp;
use crate::games::{Play, Score, Screen, Seat, Stage};
use crate::ids::GuildId;
use crate::store::{Match, Revision};

/// A board that is not known to be drawn after this long is drawn again.
const REDRAW_AFTER: Duration = Duration::from_secs(3);
/// How often a match that waits for a job is woken, in case the job died with its process.
const JOB_WATCH: Duration = Duration::from_secs(3);

pub(super) struct Draft {
    pub game: Match,
    state: String,
    stage: Stage,
    screen: Screen,
    notice: Option<(Seat, u32)>,
    scores: Vec<Score>,
}

impl Draft {
    pub fn new(game: Match) -> Self {
        let play = &game.play;
        Self {
            state: play.state(),
            stage: play.stage(),
            screen: game.screen(),
            notice: play.notice(),
            scores: play.scores(),
            game,
        }
    }

    pub fn is_changed(&self) -> bool {
        self.game.play.state() != self.state
    }

    pub fn has_started_play(&self) -> bool {
        (self.stage, self.game.play.stage()) == (Stage::Inviting, Stage::Playing)
    }

    /// Advances the version. A game need not say whether a change shows: its two views are compared.
    pub fn revise(&mut self, now: Timestamp) -> Revision {
        let game = &mut self.game;
        game.version += 1;
        game.wake_at = wake_at(&*game.play, now);
        let shows = game.screen() != self.screen || game.play.notice() != self.notice;
        if shows {
            game.look = game.version;
        }
        let redraw_at = redraw_at(game, now).filter(|_| shows);
        if redraw_at.is_some() {
            (game.behind, game.stranded) = (true, false);
        }

        let mut revision = Revision::next(game, redraw_at, now);
        if game.play.stage() != self.stage {
            revision.restage(game);
        }
        revision.record(
            game.play.scores().into_iter().filter(|score| !self.scores.contains(score)).collect(),
        );
        revision
    }

    /// As [`Self::revise`], for a change that `caller` made.
    pub fn revise_by(&mut self, caller: &Caller, now: Timestamp) -> Revision {
        self.game.recent.add(caller.interaction);
        let seat = self.game.seat_of(caller.user);
        let renamed = seat
            .filter(|&seat| self.has_started_play() || *self.game.scene.name(seat) != caller.name);
        if let Some(seat) = renamed {
            self.game.scene.names[seat.index()] = caller.name.clone();
        }
        let mut revision = self.revise(now);
        if renamed.is_some() {
            revision.name(caller.guild, caller.user, &caller.name);
        }
        if let Some(guest) = self.game.player(Seat::Guest).filter(|_| self.has_started_play()) {
            revision.occupy(guest);
        }
        revision
    }

    /// The match, once saved. A new stage brings ratings, bests or a new player's preferences into view.
    pub async fn saved(self, referee: &Referee, venue: Option<GuildId>) -> Result<Match> {
        if self.game.play.stage() == self.stage {
            Ok(self.game)
        } else {
            referee.load(self.game.id, venue).await
        }
    }
}

pub(super) fn wake_at(play: &dyn Play, now: Timestamp) -> Option<Timestamp> {
    play.wake_at().into_iter().chain(play.job().map(|_| now + JOB_WATCH)).min()
}

/// Only an answer to its own player can draw a private board.
pub(super) fn redraw_at(game: &Match, now: Timestamp) -> Option<Timestamp> {
    (!game.is_private() && game.successor.is_none()).then(|| now + REDRAW_AFTER)
}
