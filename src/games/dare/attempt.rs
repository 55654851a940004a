//! One person's attempt at a dare: an ordinary game whose dice are the same for everyone, and whose
//! result goes to the dare in place of a leaderboard.

use std::time::Duration;

use rand::SeedableRng;
use serde::{Deserialize, Serialize};

use super::Dare;
use crate::engine::{
    Actor, Again, Audience, Button, Clock, Context, Dice, Ending, Event, Game, Job, Mark, Outcome,
    Performance, Refusal, Reply, Score, Screen, Seat, Stage, Status, Summary, Versioned,
    ViewContext, Workspace,
};
use crate::games::connect_four::PuzzleStreak;
use crate::games::questions::Quiz;
use crate::games::simon::Simon;
use crate::games::tune_sleuth::SingleTune;
use crate::text::{Text, text};
use crate::time::{DAY, Span, Timestamp};

/// The secret from which a dare's sequence or puzzles follow.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Seed(pub [u64; 4]);

impl Seed {
    /// The dice for one step of the game. Each step has its own, so it does not matter what came between.
    pub fn dice(self, step: u64) -> Dice {
        let mut dice = Dice::from_seed(std::array::from_fn(|index| {
            self.0[index / 8].to_le_bytes()[index % 8]
        }));
        dice.set_stream(step);
        dice
    }
}

/// A game that can be played as a dare.
pub trait Contested: Game {
    /// Names an attempt at it in the database, and so never changes.
    const ATTEMPT_KIND: &'static str;

    /// How far the game has got, which decides its next dice.
    fn step(&self) -> u64;

    fn performance(&self, took: Duration) -> Performance;

    /// Whether the player has nothing left to do for their result, which stops their time.
    fn has_result(&self) -> bool {
        self.status().is_over()
    }
}

impl Contested for Simon {
    const ATTEMPT_KIND: &'static str = "simon_attempt";

    fn step(&self) -> u64 {
        self.level() as u64
    }

    /// The points are the levels cleared.
    fn performance(&self, _: Duration) -> Performance {
        Performance { points: self.level().saturating_sub(1) as u32, ..Performance::default() }
    }
}

impl Contested for SingleTune {
    const ATTEMPT_KIND: &'static str = "tune_attempt";

    fn step(&self) -> u64 {
        0
    }

    fn performance(&self, took: Duration) -> Performance {
        if !self.is_found() {
            return Performance::default();
        }
        Performance { points: 1, tries: self.checks_used() as u8, seconds: took.as_secs() as u32 }
    }
}

impl Contested for PuzzleStreak {
    const ATTEMPT_KIND: &'static str = "puzzle_attempt";

    fn step(&self) -> u64 {
        puzzle_step(self.solved(), self.has_just_skipped())
    }

    fn performance(&self, _: Duration) -> Performance {
        Performance { points: self.solved(), ..Performance::default() }
    }
}

impl Contested for Quiz {
    const ATTEMPT_KIND: &'static str = "quiz_attempt";

    fn step(&self) -> u64 {
        self.session.results.len() as u64
    }

    /// A question that was left counts as a try, and only a whole Quiz has a time.
    fn performance(&self, took: Duration) -> Performance {
        Performance {
            points: self.session.right() as u32,
            tries: Self::QUESTIONS.saturating_sub(self.session.results.len()) as u8,
            seconds: if self.session.is_whole() { took.as_secs() as u32 } else { 0 },
        }
    }

    /// Reading why the last answer was wrong costs no time.
    fn has_result(&self) -> bool {
        self.session.is_whole()
    }
}

/// Everyone who has solved as many meets the same puzzle, and the same other one if they skip it.
pub fn puzzle_step(solved: u32, has_just_skipped: bool) -> u64 {
    2 * u64::from(solved) + u64::from(has_just_skipped)
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(bound = "G: Game")]
pub struct Attempt<G> {
    game: Versioned<G>,
    seed: Seed,
    /// False for a composed tune, whose composer could tell the answer.
    earns_stars: bool,
    /// The attempt has not reached its player yet, so its time has not begun.
    #[serde(default)]
    is_unseen: bool,
    started: Timestamp,
    /// When the player's time stopped, brought forward by any outage since the start, which costs the player no time.
    ended: Option<Timestamp>,
}

impl<G: Contested> Attempt<G> {
    pub(super) fn new(game: G, seed: Seed, now: Timestamp) -> Self {
        Self {
            game: Versioned(game),
            seed,
            earns_stars: true,
            is_unseen: true,
            started: now,
            ended: None,
        }
    }

    pub(super) fn earning_stars_if(self, earns_stars: bool) -> Self {
        Self { earns_stars, ..self }
    }

    fn start_clock(&mut self, at: Timestamp) {
        if std::mem::take(&mut self.is_unseen) {
            self.started = at;
        }
    }

    /// A composed tune earns no ⭐, so this is the only record that it was played.
    fn composed_tune_score(&self, performance: Performance) -> Option<Score> {
        let outcome = if performance.points > 0 { Outcome::Win } else { Outcome::Loss };
        let score = Score::new(Seat::HOST, Dare::COMPOSED_TUNES, Mark::Outcome(outcome));
        (!self.earns_stars && self.ended.is_some()).then_some(score)
    }

    fn play<T>(&mut self, cx: &mut Context, step: impl FnOnce(&mut G, &mut Context) -> T) -> T {
        cx.dice = self.seed.dice(self.game.step());
        let outcome = step(&mut self.game, cx);
        if self.game.has_result() {
            let took =
                cx.uptime.usable_time(Span { from: self.started, until: cx.charged_until() });
            self.ended.get_or_insert(self.started + took);
        }
        outcome
    }
}

impl<G: Contested> Game for Attempt<G> {
    const KIND: &'static str = G::ATTEMPT_KIND;
    type Action = G::Action;
    type Finding = G::Finding;

    fn name() -> Text {
        text!(dare_title, game = G::name())
    }

    fn status(&self) -> Status {
        let Status { stage, alarm, awaits_showing, feats, .. } = self.game.status();
        let took = self.ended.unwrap_or(self.started).since(self.started);
        let performance = self.game.performance(took);
        Status {
            stage,
            alarm,
            awaits_showing: awaits_showing || (self.is_unseen && stage != Stage::Over),
            scores: Vec::from_iter(self.composed_tune_score(performance)),
            feats: if self.earns_stars { feats } else { Vec::new() },
            // An attempt waits for its player until the dare closes, which is sooner than this.
            clock: Some(Clock::idle(DAY * 2)),
            ending: Ending::Scored(performance),
            ..Status::default()
        }
    }

    fn act(&mut self, actor: Actor, action: G::Action, cx: &mut Context) -> Result<Reply, Refusal> {
        // A private board that can no longer be edited learns at its next press that the dare has closed.
        if self.game.status().is_over() {
            return Ok(Reply::Board);
        }
        self.start_clock(cx.pressed_at);
        self.play(cx, |game, cx| game.act(actor, action, cx))
    }

    fn may_follow_quickly(last: &G::Action, next: &G::Action) -> bool {
        G::may_follow_quickly(last, next)
    }

    fn on(&mut self, event: Event<G::Finding>, cx: &mut Context) {
        if let Event::Shown = event {
            self.start_clock(cx.now);
        }
        self.play(cx, |game, cx| game.on(event, cx));
    }

    fn view(&self, audience: Audience, cx: &ViewContext) -> Screen {
        let mut screen = self.game.view(audience, cx);
        screen.title = text!(dare_title, game = screen.title);
        if !self.game.status().is_over() {
            return screen;
        }
        screen.rows.clear();
        screen
            .gap()
            .lines(&cx.figures.parent_lines)
            .row([Button::again(text!(dare_refresh)).emoji("🔄")])
    }

    fn summary(&self, _: Seat, _: &ViewContext) -> Summary {
        Summary {
            cost: Some(text!(cost_of_attempt)),
            ..Summary::new(text!(brief_attempt, game = G::name()))
        }
    }

    /// There is no second attempt, so this only draws the standings again.
    fn again(&mut self, _: Actor, _: &mut Context) -> Result<Again<Self>, Refusal> {
        Ok(Again::Wait)
    }

    fn job(&self) -> Option<Job<G::Finding>> {
        let (job, dice) = (self.game.job()?, self.seed.dice(self.game.step()));
        Some(Job::new(job.effort, move |_| job.run(&mut Workspace::new(dice))))
    }
}
