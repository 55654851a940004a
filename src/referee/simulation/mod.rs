//! Drives the real referee and store from a seed, on a fake clock, through every kind of mishap,
//! and checks parlor's promise after each step.
//!
//! `PARLOR_TEST_STEPS` sets how long it runs, and `PARLOR_TEST_SEED` where it starts.

mod checks;
mod players;

use std::collections::BTreeMap;
use std::panic::AssertUnwindSafe;

use futures_util::FutureExt;
use rand::RngExt;
use rand::seq::{IndexedRandom, IteratorRandom};

use super::*;
use crate::clock::{HOUR, Span};
use crate::games::testing::{START, dice};
use crate::games::{Effort, Event, Press, Stage, Workspace};
use crate::ids::Shard;
use crate::store::Due;
use crate::store::testing::Scratch;

const STEPS_A_SEED: u64 = 2500;
const SHARD: Shard = Shard { index: 0, count: 1 };

#[tokio::test]
async fn the_promise_holds() {
    let setting =
        |name, default: u64| std::env::var(name).map_or(default, |text| text.parse().unwrap());
    let first = setting("PARLOR_TEST_SEED", 1);
    let mut happened = BTreeMap::new();
    for seed in first..first + setting("PARLOR_TEST_STEPS", 7500).div_ceil(STEPS_A_SEED) {
        let run = AssertUnwindSafe(async move {
            let mut world = World::new(seed).await;
            for _ in 0..STEPS_A_SEED {
                world.step().await;
            }
            world.referee.store.close().await;
            world.happened
        });
        let counts = run
            .catch_unwind()
            .await
            .unwrap_or_else(|_| panic!("replay this with PARLOR_TEST_SEED={seed}"));
        counts.into_iter().for_each(|(what, count)| *happened.entry(what).or_insert(0) += count);
    }
    println!("{happened:?}");
    let mishaps = [
        "double click",
        "replay",
        "lost race",
        "failed draw",
        "restart",
        "time credited",
        "timed out",
    ];
    for what in mishaps.into_iter().chain([
        "connect_four",
        "simon",
        "simon_replay",
        "simon_reverse",
        "tune_sleuth",
        "daily",
    ]) {
        assert!(happened.contains_key(what), "the simulation never met: {what}");
    }
}

/// What the world outside the store knows of one match.
struct Known {
    /// As the referee last returned it.
    game: Match,
    /// What players were shown, oldest first, and the look of the newest.
    screens: Vec<Screen>,
    look_shown: i64,
    /// The clock as it was set by the last move, before any credit.
    turn: Option<Span>,
    applied: Vec<(Caller, Request)>,
}

struct World {
    scratch: Scratch,
    referee: Referee,
    dice: Dice,
    now: Timestamp,
    lives: Vec<Span>,
    life_from: Timestamp,
    matches: BTreeMap<MatchId, Known>,
    interactions: i64,
    happened: BTreeMap<&'static str, u64>,
}

impl World {
    async fn new(seed: u64) -> Self {
        let scratch = Scratch::new().await;
        let referee = Referee::new(scratch.open().await, dice(seed));
        let (lives, matches, happened) = Default::default();
        Self {
            scratch,
            referee,
            dice: dice(!seed),
            now: START,
            lives,
            life_from: START,
            matches,
            interactions: 0,
            happened,
        }
    }

    fn note(&mut self, what: &'static str) {
        *self.happened.entry(what).or_default() += 1;
    }

    fn life(&self) -> Span {
        Span { from: self.life_from, until: self.now }
    }

    fn caller(&mut self, user: UserId, guild: GuildId) -> Caller {
        self.interactions += 1;
        Caller {
            interaction: InteractionId(self.interactions),
            guild,
            channel: ChannelId(1),
            user,
            name: Name::new(&user.to_string()),
        }
    }

    async fn step(&mut self) {
        self.now = self.now + Duration::from_millis(self.dice.random_range(0..800));
        let open: Vec<MatchId> = self
            .matches
            .iter()
            .filter(|(_, known)| known.game.play.stage() != Stage::Over)
            .map(|(id, _)| *id)
            .collect();
        let target = match self.dice.random_ratio(1, 12) {
            true => self.matches.keys().rev().take(20).copied().choose(&mut self.dice),
            false => open.choose(&mut self.dice).copied(),
        };
        match (self.dice.random_range(0..1000), target) {
            (0..2, _) => self.restart().await,
            (2..4, _) => {
                self.now =
                    self.now + *[MINUTE, MINUTE * 10, HOUR * 25].choose(&mut self.dice).unwrap()
            }
            (_, None) | (4..20, _) => self.start().await,
            (20..300, _) if open.len() < 8 => self.start().await,
            (300..340, Some(id)) => self.race(id).await,
            (340..400, Some(id)) => self.replay(id).await,
            (_, Some(id)) => self.press(id).await,
        }
        self.run_timers().await;
    }

    /// Returns whether the press changed its match.
    async fn send(&mut self, caller: &Caller, request: &Request) -> bool {
        let version = self.matches[&request.id].game.version;
        match self.referee.press(caller, request, self.now).await {
            Ok(Ruling { game, response }) => {
                assert!(
                    !matches!(response, Response::Refused(_)) || game.version == version,
                    "a refusal changed the match"
                );
                let changed = game.version != version;
                self.learn(game).await;
                if let Response::Started { game, .. } = response {
                    self.learn(*game).await;
                }
                changed
            }
            Err(Error::Refused(_)) => false,
            Err(fault) => panic!("{fault}"),
        }
    }

    async fn press(&mut self, id: MatchId) {
        let Some((caller, request)) = self.intention(id) else { return };
        if self.send(&caller, &request).await {
            self.matches.get_mut(&id).unwrap().applied.push((caller.clone(), request.clone()));
        }
        let is_pad = matches!(&request.press, Press::Do(action) if action.get("pad").is_some());
        if self.dice.random_ratio(1, 6) && !is_pad {
            let (twin, matches) = (self.caller(caller.user, caller.guild), self.matches.len());
            assert!(
                !self.send(&twin, &request).await && self.matches.len() == matches,
                "a double click acted twice: {request:?}"
            );
            self.note("double click");
        }
    }

    async fn replay(&mut self, id: MatchId) {
        let applied = &self.matches[&id].applied;
        let Some((caller, request)) =
            (if self.dice.random() { applied.last() } else { applied.choose(&mut self.dice) })
                .cloned()
        else {
            return;
        };
        assert!(!self.send(&caller, &request).await, "a replayed press acted again: {request:?}");
        self.note("replay");
    }

    /// A timeout loads the match, a move is saved, and then the timeout tries to save.
    async fn race(&mut self, id: MatchId) {
        let mut timeout = draft::Draft::new(self.referee.load(id, None).await.unwrap());
        let version = timeout.game.version;
        self.press(id).await;
        let Some(deadline) =
            timeout.game.play.deadline().filter(|_| self.matches[&id].game.version != version)
        else {
            return;
        };
        timeout
            .game
            .play
            .step(
                Event::Wake { uptime: Some(deadline.length()) },
                &mut self.referee.step(deadline.until),
            )
            .unwrap();
        // Whether the store refused it is judged by what it then holds.
        let _ = self.referee.store.save(vec![timeout.revise(self.now)]).await;
        self.check_stored(id).await;
        self.note("lost race");
    }

    async fn restart(&mut self) {
        self.referee.store.record_life(SHARD, self.life()).await.unwrap();
        self.lives.push(self.life());
        self.referee.store.close().await;
        self.now =
            self.now + *[Duration::from_secs(2), MINUTE, HOUR * 30].choose(&mut self.dice).unwrap();
        self.life_from = self.now;
        self.referee = Referee::new(self.scratch.open().await, dice(self.dice.random()));
        for id in self.matches.keys().copied().collect::<Vec<_>>() {
            self.check_stored(id).await;
        }
        self.note("restart");
    }

    async fn run_timers(&mut self) {
        let mut due = self.referee.store.due(Due::Wake, SHARD, self.now).await.unwrap();
        due.sort();
        let overdue = self
            .matches
            .values()
            .filter(|known| known.game.play.wake_at().is_some_and(|at| at <= self.now));
        assert!(
            overdue.into_iter().all(|known| due.iter().any(|(id, _)| *id == known.game.id)),
            "a wake-up was lost"
        );
        for (id, _) in due {
            let mut game = self.referee.wake(id, self.life(), self.now).await.unwrap();
            let Known { game: before, turn, .. } = &self.matches[&id];
            let turn = *turn;
            if before.play.stage() == Stage::Over {
                assert_eq!(game.version, before.version, "a timer fired on a finished game");
            } else if game.play.stage() == Stage::Over {
                let up = Span { from: turn.unwrap().from, until: self.now }
                    .covered_by([&self.lives[..], &[self.life()]].concat());
                assert!(up >= turn.unwrap().length(), "a player forfeited while the bot was down");
                self.note("timed out");
            } else if game.play.deadline() != before.play.deadline() {
                self.note("time credited");
            }
            let job = game.play.job().filter(|job| job.effort == Effort::Quick);
            if let Some(job) = job {
                let finding = job.run(&mut Workspace::new(dice(self.dice.random()))).unwrap();
                game = self.referee.deliver(id, game.version, finding, self.now).await.unwrap();
                self.learn(game).await;
            } else {
                self.learn(game).await;
                self.matches.get_mut(&id).unwrap().turn = turn;
            }
        }
        let mut behind = self.referee.store.due(Due::Redraw, SHARD, self.now).await.unwrap();
        behind.sort();
        for (id, _) in behind {
            self.draw(id).await;
        }
    }

    /// Takes in what the referee returned, which players may now be shown, and checks it.
    async fn learn(&mut self, game: Match) {
        let (id, scores) = (game.id, game.play.scores());
        let (screens, look_shown, turn, applied, old_scores) = match self.matches.remove(&id) {
            Some(old) => {
                assert!(game.version >= old.game.version, "a match went back in time");
                assert!(
                    old.game.play.stage() != Stage::Over || scores == old.game.play.scores(),
                    "a result changed after the end"
                );
                let turn = if game.play.deadline() == old.game.play.deadline() {
                    old.turn
                } else {
                    game.play.deadline()
                };
                (old.screens, old.look_shown, turn, old.applied, old.game.play.scores())
            }
            None => (Vec::new(), 0, game.play.deadline(), Vec::new(), Vec::new()),
        };
        self.matches.insert(id, Known { game, screens, look_shown, turn, applied });
        self.check_stored(id).await;
        if scores != old_scores {
            self.note(scores[0].leaderboard.key);
            self.check_scores(self.matches[&id].game.guild).await;
        }
        self.draw(id).await;
    }

    async fn draw(&mut self, id: MatchId) {
        if self.dice.random_ratio(1, 10) {
            return self.note("failed draw");
        }
        let known = self.matches.get_mut(&id).unwrap();
        let look = known.game.look;
        if known.look_shown != look {
            known.screens.push(known.game.screen());
            known.look_shown = look;
        }
        if known.game.play.awaits_showing() {
            known.game = self.referee.shown(id, look, self.now).await.unwrap();
        }
        if known.game.behind {
            self.referee.store.mark_drawn(vec![(id, look)]).await.unwrap();
        }
    }
}
