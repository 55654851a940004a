//! Months of seeded play through every kind of mishap, with parlor's promise and the rules that span
//! games checked after each step.
//!
//! `PARLOR_TEST_STEPS` sets how long it runs, and `PARLOR_TEST_SEED` where it starts.

use std::collections::{BTreeMap, BTreeSet};

use std::time::Duration;

use rand::RngExt;
use rand::seq::{IndexedRandom, IteratorRandom};

use super::cases::Duel;
use super::channel::{Posted, Weather};
use super::players;
use super::rules::Memory;
use super::world::{Pending, SERVER, World};
use crate::engine::testing::{as_text, dice};
use crate::engine::{Dice, Press};
use crate::games::GAMES;
use crate::ids::{GuildId, MatchId, MessageId, ScopeId, UserId};
use crate::referee::Caller;
use crate::time::{HOUR, MINUTE};

const STEPS_A_SEED: u64 = 1000;
/// How many seeds are played side by side.
const AT_ONCE: u64 = 2;
const EXTRA_SEEDS_MAX: u64 = 20;
pub const SECOND: Duration = Duration::from_secs(1);

type Tally = BTreeMap<&'static str, u64>;

#[test]
fn the_promise_holds() {
    let setting =
        |name, default: u64| std::env::var(name).map_or(default, |text| text.parse().unwrap());
    let (first, steps) = (setting("PARLOR_TEST_SEED", 1), setting("PARLOR_TEST_STEPS", 4000));
    let (mut seeds, mut happened) = (first..first + steps.div_ceil(STEPS_A_SEED), Tally::new());
    // Any change to parlor changes what a seed meets, so further seeds are played until nothing is left out.
    for _ in 0..EXTRA_SEEDS_MAX / AT_ONCE {
        for together in Vec::from_iter(seeds.clone()).chunks(AT_ONCE as usize) {
            let start = |&seed| {
                (seed, std::thread::spawn(move || Run::new(seed).play(STEPS_A_SEED).happened))
            };
            for (seed, run) in Vec::from_iter(together.iter().map(start)) {
                let tally = run
                    .join()
                    .unwrap_or_else(|_| panic!("replay this with PARLOR_TEST_SEED={seed}"));
                tally
                    .into_iter()
                    .for_each(|(what, count)| *happened.entry(what).or_default() += count);
            }
        }
        if never_met(&happened).is_empty() {
            return println!("up to seed {}: {happened:?}", seeds.end - 1);
        }
        seeds = seeds.end..seeds.end + AT_ONCE;
    }
    panic!("the simulation never met: {:?}", never_met(&happened));
}

fn never_met(happened: &Tally) -> Vec<&'static str> {
    let mishaps = [
        "double tap",
        "replay",
        "restart",
        "hung disk",
        "silent gateway",
        "bad draws",
        "backlog",
        "jump",
        "lost on time",
        "party",
        "tournament game",
        "deleted board",
        "flood",
        "no permission",
        "erasure",
        "another server",
        "party answer",
        "server away",
        "look",
        "give up",
        "moderator",
        "setting",
        "removal",
        "schedule",
        "restore",
        "champion",
        "level moved",
        "timed attempt",
        "harasser",
        "barred harasser",
        "sanction",
        "new rules",
        "question",
        "nudge",
        "dare with no host",
    ];
    let leaderboards = ["connect_four", "simon", "simon_reverse", "tune_sleuth", "daily"];
    mishaps.into_iter().chain(leaderboards).filter(|what| !happened.contains_key(what)).collect()
}

#[test]
fn one_seed_gives_one_trace() {
    let [first, again, other] = [1, 1, 2].map(|seed| Run::new(seed).play(400).trace());
    assert!(first.len() > 400 && first != other);
    for (first, again) in first.iter().zip(&again) {
        assert_eq!(first, again);
    }
    assert_eq!(first.len(), again.len());
}

pub struct Run {
    pub world: World,
    pub dice: Dice,
    /// Every match that has been seen, and its newest message.
    pub messages: BTreeMap<MatchId, MessageId>,
    pub open: BTreeSet<MatchId>,
    /// Those in the other server, and those that have been erased.
    ignored: BTreeSet<MatchId>,
    pub in_flight: Vec<Pending<()>>,
    /// Presses that are known to have been applied.
    pub applied: Vec<(Caller, Posted, MatchId, Press)>,
    /// The answers that each party has accepted.
    pub answers: BTreeMap<MatchId, BTreeSet<(usize, usize, bool)>>,
    /// The version of each match whose buttons were last tried.
    pub versions: BTreeMap<MatchId, i64>,
    pub memory: Memory,
    pub asked_for_pings: BTreeSet<UserId>,
    pub has_backup: bool,
    pub posts_count_from: Duration,
    pub checked_at: Duration,
    last_jump: Option<Duration>,
    happened: Tally,
}

impl Run {
    fn new(seed: u64) -> Self {
        let (messages, open, in_flight, applied, last_jump, happened) = Default::default();
        let (world, dice) = (World::new(seed, GAMES), dice(!seed));
        Self {
            world,
            dice,
            messages,
            open,
            in_flight,
            applied,
            answers: BTreeMap::new(),
            ignored: BTreeSet::new(),
            versions: BTreeMap::new(),
            memory: Memory::default(),
            asked_for_pings: BTreeSet::new(),
            has_backup: false,
            posts_count_from: Duration::ZERO,
            checked_at: Duration::ZERO,
            last_jump,
            happened,
        }
    }

    /// Every screen that was drawn and when, and then all that is stored of matches and scores.
    fn trace(&self) -> Vec<String> {
        let state = self.world.channel.state.lock();
        let shown = state.messages.values().flat_map(|posted| &posted.history);
        let screens = shown.map(|shown| format!("{:?} {}", shown.at, as_text(&shown.screen)));
        screens
            .chain(self.world.lines("id version state", "matches"))
            .chain(self.world.scores_and_settings())
            .collect()
    }

    fn play(mut self, steps: u64) -> Self {
        for _ in 0..steps {
            self.step();
            self.check();
        }
        self.clear_up();
        // The longest pause before a redraw is tried again.
        self.pass(MINUTE * 5 + SECOND * 15);
        self.messages.keys().for_each(|&id| self.world.check_caught_up(&self.world.stored(id)));
        for id in Vec::from_iter(self.messages.keys().copied()) {
            if self.world.check_reported(&self.world.stored(id)) {
                self.note("tournament game");
            }
        }
        let ids = self.world.lines("id", "matches WHERE scope_id <> 2");
        let matches = ids.iter().map(|id| self.world.stored(MatchId(id.parse().unwrap())));
        self.world.check_scores(matches, &self.memory.removed);
        self.check_no_post_is_repeated();
        if self.check_nudges() {
            self.note("nudge");
        }
        if !self.world.lines("id", "matches WHERE game = 'dare' AND origin LIKE '% %'").is_empty() {
            self.note("dare with no host");
        }
        self.world.results().into_iter().for_each(|record| self.note(record.leaderboard.key));
        if self.answers.values().any(|answers| !answers.is_empty()) {
            self.note("party answer");
        }
        self
    }

    pub fn note(&mut self, what: &'static str) {
        *self.happened.entry(what).or_default() += 1;
    }

    pub fn some_time(&mut self, least: Duration, most: Duration) -> Duration {
        Duration::from_millis(self.dice.random_range(least.as_millis()..=most.as_millis()) as u64)
    }

    /// Ends any trouble, and lets what is in flight land.
    pub fn settle(&mut self) {
        self.clear_up();
        for pending in std::mem::take(&mut self.in_flight) {
            let _ = self.world.finish(pending);
        }
        self.pass(SECOND * 3);
    }

    pub fn clear_up(&mut self) {
        let mut state = self.world.channel.state.lock();
        state.weather = Weather::Fair;
        state.is_forbidden = false;
        state.lag = Duration::from_millis(50);
        self.world.slow_disk(Duration::ZERO);
    }

    /// Waits in short stretches, so that each end of a game is seen soon after it.
    pub fn pass(&mut self, time: Duration) {
        for _ in 0..time.as_secs().div_ceil(3) {
            self.world.wait(SECOND * 3);
            self.check();
        }
    }

    fn step(&mut self) {
        match self.dice.random_range(0..1000) {
            0..45 => self.mishap(),
            45..90 => self.clear_up(),
            90..100 => self.pass(SECOND * 25),
            100..102 => self
                .world
                .skip(*[MINUTE * 4, MINUTE * 11, HOUR * 25].choose(&mut self.dice).unwrap()),
            102..120 => self.start(),
            120..300 if self.open.len() < 8 => self.start(),
            300..330 => self.replay(),
            330..380 => self.double_tap(),
            380..386 => self.delete_a_board(),
            386..394 => self.local_trouble(),
            394..406 => self.let_days_pass(),
            406..414 => self.back_up_or_restore(),
            414..495 => self.command(),
            _ => self.press(),
        }
        let pause = self.some_time(Duration::ZERO, Duration::from_millis(800));
        self.world.wait(pause);
    }

    fn mishap(&mut self) {
        // A hitch under about two seconds only delays a press, and is not an outage.
        let length = self.some_time(Duration::from_millis(2300), SECOND * 40);
        let what = match self.dice.random_range(0..8) {
            7 => {
                self.world.lose_server(length);
                "server away"
            }
            0 => {
                self.in_flight.clear();
                self.world.slow_disk(Duration::ZERO);
                self.world.restart(*[length, length, HOUR * 30].choose(&mut self.dice).unwrap());
                "restart"
            }
            1 => {
                let press = self.intention();
                self.world.with_disk_hung(|world| {
                    if let Some((caller, message, id, press, typed)) = press {
                        drop(world.deliver(caller, &message, id, press, &typed));
                    }
                    world.wait(length);
                });
                "hung disk"
            }
            2 => {
                self.world.silence_gateway(length);
                "silent gateway"
            }
            3 => {
                let latency = self.some_time(Duration::from_millis(50), Duration::from_millis(600));
                self.world.slow_disk(latency);
                (0..10).for_each(|_| self.press());
                "backlog"
            }
            4 => {
                self.world.set_clock(
                    *[60_000, 5000, -5000, -3_600_000, 3_600_000].choose(&mut self.dice).unwrap(),
                );
                self.last_jump = Some(self.world.elapsed());
                self.memory.note_jump_of_clock();
                "jump"
            }
            _ => {
                let weather = *[Weather::Fair, Weather::Failing, Weather::LosingReplies]
                    .choose(&mut self.dice)
                    .unwrap();
                let mut state = self.world.channel.state.lock();
                state.weather = weather;
                state.lag = if weather == Weather::Fair { length / 4 } else { Duration::ZERO };
                "bad draws"
            }
        };
        self.note(what);
    }

    fn delete_a_board(&mut self) {
        if let Some(id) = self.open.iter().choose(&mut self.dice) {
            self.world.delete(self.messages[id]);
            self.note("deleted board");
        }
    }

    /// Trouble in this server, during which a clock in another must run exactly as it would have.
    fn local_trouble(&mut self) {
        self.settle();
        self.pass(SECOND * 3);
        self.world.server = GuildId(2);
        let elsewhere =
            Duel::start(&mut self.world, 1000 + 2 * self.happened.values().sum::<u64>() as i64);
        self.world.server = SERVER;
        let started = self.world.elapsed();

        let what = match self.dice.random_range(0..3) {
            0 => self.flood(),
            1 => self.erase(),
            _ => {
                self.world.channel.state.lock().is_forbidden = true;
                self.delete_a_board();
                "no permission"
            }
        };
        self.note(what);
        while self.world.elapsed() < started + SECOND * 26 {
            self.press();
            self.world.wait(SECOND / 2);
            self.check();
        }
        elsewhere.runs_out(&self.world);
        assert!(
            self.world.elapsed() - started < SECOND * 33,
            "{what} stopped a clock in another server"
        );
        self.note("another server");
    }

    fn flood(&mut self) -> &'static str {
        let Some((_, message, id, press, typed)) = self.intention() else { return "nothing" };
        self.world.slow_disk(Duration::from_millis(10));
        // They are bystanders, and press a button that seats nobody.
        let press =
            if self.world.stored(id).play.listing().is_group_game { Press::Cancel } else { press };
        for user in 100..400 {
            let caller = self.world.caller(user);
            self.in_flight.push(self.world.deliver(caller, &message, id, press.clone(), &typed));
        }
        "flood"
    }

    pub fn erase(&mut self) -> &'static str {
        let user = UserId(self.dice.random_range(1..=3));
        let unfinished = self.world.real.block_on(self.world.truth.unfinished_matches(user));
        self.world.quits.lock().extend(unfinished.unwrap());
        let erasing =
            self.world.command(user.0, async |runtime, _, caller| runtime.erase(caller.user).await);
        self.world.finish(erasing).unwrap();
        self.memory.allow_erasure(|_, owner| owner == user.to_string());
        self.memory.forget_levels_of(user);
        self.memory.hidden_since.remove(&user);
        self.memory.forget_attempts_ahead_of(user, self.world.now());
        for (_, message) in self.messages.extract_if(.., |&id, _| !self.world.is_stored(id)) {
            self.world.delete(message);
        }
        self.open.retain(|id| self.messages.contains_key(id));
        self.applied.retain(|(.., id, _)| self.messages.contains_key(id));
        "erasure"
    }

    fn start(&mut self) {
        players::start(&mut self.world, &mut self.dice);
    }

    pub fn intention(&mut self) -> Option<(Caller, Posted, MatchId, Press, String)> {
        let id = if self.dice.random_ratio(1, 12) {
            *self.messages.keys().rev().take(20).choose(&mut self.dice)?
        } else {
            *self.open.iter().choose(&mut self.dice)?
        };
        let message = self.world.channel.state.lock().messages.get(&self.messages[&id]).cloned();
        let message = message.filter(|message| message.deleted_at.is_none())?;
        let (user, press, typed) =
            players::intention(&self.world.stored(id), &message, &mut self.dice)?;
        Some((self.world.caller(user), message, id, press, typed))
    }

    pub fn press(&mut self) {
        if let Some((caller, message, id, press, typed)) = self.intention() {
            self.in_flight.push(self.world.deliver(caller, &message, id, press, &typed));
        }
    }

    /// The second tap lands on whatever is at that place by then.
    fn double_tap(&mut self) {
        let Some((first, message, id, press, typed)) = self.intention() else { return };
        let rank_of = |message: &Posted, press: &Press| {
            let presses = |row: &Vec<crate::engine::Button>| {
                row.iter().position(|button| {
                    serde_json::from_str::<Press>(&button.request).is_ok_and(|own| own == *press)
                })
            };
            let mut rows = message.shown().screen.rows.iter().enumerate();
            rows.find_map(|(index, row)| Some((index, presses(row)?)))
        };
        let Some((row, column)) = rank_of(&message, &press) else { return };
        let first_pending = self.world.deliver(first.clone(), &message, id, press.clone(), &typed);
        self.world.wait(Duration::from_millis(150));
        let second = self.world.caller(first.user.0);
        let Some(redrawn) = self.world.channel.state.lock().messages.get(&message.id).cloned()
        else {
            return;
        };
        let shown = redrawn.shown();
        let button = shown.screen.rows.get(row).and_then(|row| row.get(column));
        let Some(button) = button.filter(|button| {
            !["pad", "page", "launch", "manage"]
                .iter()
                .any(|exempt| button.request.contains(exempt))
        }) else {
            return;
        };
        let target = shown.match_id.unwrap();
        let again = serde_json::from_str(&button.request).unwrap();
        let pending = self.world.deliver(second.clone(), &redrawn, target, again, &typed);
        let _ = (self.world.finish(first_pending), self.world.finish(pending));
        let took_effect = |id, caller: &Caller| {
            self.world.stored(id).recent.to_string().contains(&caller.interaction.to_string())
        };
        assert!(!took_effect(target, &second), "a double tap acted twice: {}", button.request);
        if took_effect(id, &first) {
            self.applied.push((first, message, id, press));
        }
        self.note("double tap");
    }

    fn replay(&mut self) {
        let Some((caller, message, id, press)) = self.applied.choose(&mut self.dice).cloned()
        else {
            return;
        };
        std::mem::take(&mut self.in_flight)
            .into_iter()
            .for_each(|pending| drop(self.world.finish(pending)));
        let before = self.world.stored(id).recent;
        let _ = self.world.finish(self.world.deliver(caller, &message, id, press.clone(), ""));
        assert_eq!(self.world.stored(id).recent, before, "a replayed press acted again: {press:?}");
        self.note("replay");
    }

    fn check(&mut self) {
        for pending in self.in_flight.extract_if(.., |pending| pending.is_finished()) {
            // A panic in the bot's task surfaces here.
            let _ = self.world.finish(pending);
        }
        let state = self.world.channel.state.lock();
        for posted in state.messages.values().filter(|posted| posted.deleted_at.is_none()) {
            let shown = posted.shown();
            let Some(id) = shown.match_id.filter(|_| !shown.screen.rows.is_empty()) else {
                continue;
            };
            if let Some(known) = self.messages.get_mut(&id) {
                if posted.private_to.is_none() {
                    *known = posted.id;
                }
            } else if !self.ignored.contains(&id) {
                if self.world.is_stored(id) && self.world.stored(id).scope != ScopeId(2) {
                    self.memory.check_is_first_attempt(&self.world.stored(id));
                    self.messages.insert(id, posted.id);
                    self.open.insert(id);
                } else {
                    self.ignored.insert(id);
                }
            }
        }
        drop(state);
        for id in self.open.clone() {
            let stored = self.world.stored(id);
            self.memory.note_results(&stored);
            if self.versions.insert(id, stored.version) != Some(stored.version) {
                self.world.check_buttons(&stored);
            }
            self.world.check_no_move_is_lost(&stored);
            self.world.check_no_answer_is_lost(&stored, self.answers.entry(id).or_default());
            if self.world.check_nothing_is_early(&stored) && stored.status().is_over() {
                self.note("party");
            }
            if stored.status().is_over() {
                self.open.remove(&id);
                if self.world.check_fair(&stored, self.ended(id)) {
                    self.note("lost on time");
                }
                self.world.check_reason(&stored);
                if self.world.check_time_charged(&stored) {
                    self.note("timed attempt");
                }
            }
        }
        if self.memory.check_closed_periods(&self.world) > 0 {
            self.happened.insert("champion", 1);
        }
        if self.memory.check_levels(&self.world) {
            self.note("level moved");
        }
        self.memory.check_removed_stay_removed(&self.world);
        self.check_no_hidden_name_is_drawn();
        self.check_goal();
        self.checked_at = self.world.elapsed();
    }

    /// In true time. Its result says when, unless the host's clock has been set since.
    fn ended(&self, id: MatchId) -> Duration {
        let now = self.world.elapsed();
        if self.last_jump.is_some_and(|jump| now - jump <= MINUTE) {
            return now;
        }
        let result = self.world.results().into_iter().find(|record| record.match_id == id);
        result.map_or(now, |record| now.saturating_sub(self.world.now().since(record.at)))
    }
}
