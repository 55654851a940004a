//! Starting matches.

use super::draft::{redraw_at, wake_at};
use super::{Caller, Error, Referee, Result, STARTS_A_MINUTE};
use crate::clock::Timestamp;
use crate::games::{self, Game, Name, Play, Refusal, Scene, Seat, Stage, Step};
use crate::ids::{MatchId, UserId};
use crate::store::{self, Match, Recent, Revision};

impl Referee {
    /// Stores a new match with the caller as its host. A replayed call finds the one that it made.
    pub async fn start<G: Game>(
        &self,
        caller: &Caller,
        guest: Option<(UserId, Name)>,
        set_up: impl FnOnce(&mut Step) -> G,
        now: Timestamp,
    ) -> Result<Match> {
        self.admit_start(caller, now)?;
        let mut game = new_match(caller, games::start(set_up(&mut self.step(now)), now), now);
        if let Some((user, name)) = guest {
            (game.players[Seat::Guest.index()], game.scene.names[Seat::Guest.index()]) =
                (Some(user), name);
        }
        match self.save_for(caller, vec![first_revision(&game, now)]).await {
            Ok(()) | Err(Error::Store(store::Error::Conflict)) => self.load(game.id, None).await,
            Err(error) => Err(error),
        }
    }

    /// Counts a new message made from match `id` as a start. False for the second half of a double tap.
    pub fn admit_copy(&self, caller: &Caller, id: MatchId, now: Timestamp) -> Result<bool> {
        let is_first = self.copies.admit((caller.user, id), now);
        if is_first {
            self.admit_start(caller, now)?;
        }
        Ok(is_first)
    }

    pub(super) fn admit_start(
        &self,
        caller: &Caller,
        now: Timestamp,
    ) -> std::result::Result<(), Refusal> {
        self.starts
            .admit(caller.user, now)
            .then_some(())
            .ok_or(Refusal::TooOften("start a game", STARTS_A_MINUTE))
    }
}

pub(super) fn new_match(caller: &Caller, play: Box<dyn Play>, now: Timestamp) -> Match {
    Match {
        id: MatchId(caller.interaction.0),
        guild: caller.guild,
        channel: caller.channel,
        message: None,
        players: [Some(caller.user), None],
        wake_at: wake_at(&*play, now),
        play,
        scene: Scene { names: [caller.name.clone(), Name::default()], ..Scene::default() },
        version: 1,
        look: 1,
        behind: true,
        stranded: false,
        recent: Recent::default(),
        successor: None,
        attempt: None,
        notice: None,
    }
}

pub(super) fn first_revision(game: &Match, now: Timestamp) -> Revision {
    let mut revision = Revision::first(game, redraw_at(game, now), now);
    let mut seated: Vec<(UserId, Seat)> =
        Seat::BOTH.into_iter().filter_map(|seat| Some((game.player(seat)?, seat))).collect();
    // Naming locks a player's row, so every transaction does it in the same order.
    seated.sort_by_key(|&(user, _)| user);
    for (user, seat) in seated {
        revision.name(game.guild, user, game.scene.name(seat));
        if !game.is_private() && (seat == Seat::Host || game.play.stage() == Stage::Playing) {
            revision.occupy(user);
        }
    }
    revision
}
