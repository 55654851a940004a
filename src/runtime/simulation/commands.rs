//! What the simulated people do besides playing, and what time and the operator do to them.

use std::collections::BTreeSet;
use std::time::Duration;

use rand::RngExt;
use rand::seq::{IndexedRandom, IteratorRandom};
use serde_json::json;

use super::channel::{CHANNEL, Shown};
use super::players::PLAYERS;
use super::random::{Run, SECOND};
use super::rules::Memory;
use super::world::SERVER;
use crate::calendar::{Recurrence, Zone};
use crate::engine::testing::as_text;
use crate::engine::{Confirmed, OVERALL, Press};
use crate::games::GAMES;
use crate::games::questions::DailyQuestion;
use crate::ids::{MatchId, ScopeId, UserId};
use crate::referee::{Caller, Input};
use crate::runtime::{NUDGE_NOTICE, NewSchedule};
use crate::scores::Period;
use crate::store::{SettingChange, Topic};
use crate::text::{Language, text};
use crate::time::{DAY, Day, HOUR, MINUTE};

const SCOPE: ScopeId = ScopeId(SERVER.0);

impl Run {
    pub fn command(&mut self) {
        let user = self.dice.random_range(1..=PLAYERS);
        let what = match self.dice.random_range(0..90) {
            72..84 => self.answer_the_question(user),
            84..90 => self.ask_for_the_nudge(user),
            60..63 => self.harass(),
            63..69 => self.sanction(),
            69..72 => self.change_the_rules(),
            0..16 => self.look(user),
            16..32 => self.use_open_games(user),
            32..36 => self.moderate(),
            36..42 => self.change_a_setting(user),
            42..45 => self.remove_scores(UserId(user)),
            45 => self.reset_overall(),
            46..49 => self.schedule(user),
            49..55 => self.ask_for_reminders(user),
            55..57 => {
                let dailies = format!(
                    "seats WHERE user_id = {user} AND match_id IN (SELECT id FROM matches WHERE game LIKE 'daily%')"
                );
                let ids = self.world.lines("match_id", &dailies).into_iter();
                self.world.quits.lock().extend(ids.map(|id| MatchId(id.parse().unwrap())));
                drop(self.world.command(user, async |runtime, _, caller| {
                    runtime.give_up_dailies(&caller, runtime.today(&caller).await?.previous()).await
                }));
                "answers"
            }
            _ => {
                self.settle();
                self.erase()
            }
        };
        self.note(what);
    }

    /// A command that only shows something writes no score and no setting.
    fn look(&mut self, user: i64) -> &'static str {
        let before = self.world.scores_and_settings();
        let caller = Caller { language: Language::of("ja"), ..self.world.caller(user) };
        let has_run = self.world.run_alone(caller, async |runtime, caller| {
            let today = runtime.today(&caller).await?;
            for game in GAMES.dailies() {
                runtime.daily_attempt(&caller, game, today).await?;
            }
            runtime.playable_dailies(&caller, today.previous()).await?;
            runtime.change_settings(&caller, Vec::new()).await?;
            runtime.store.expire_ratings(caller.scope, runtime.now()).await?;
            runtime.store.stats(caller.tables(), caller.user, caller.user, today).await?;
            runtime.store.podiums(caller.scope, Period::Week, today).await?;
            Ok(())
        });
        let (before, after) =
            (BTreeSet::from_iter(before), BTreeSet::from_iter(self.world.scores_and_settings()));
        let changes = Vec::from_iter(before.symmetric_difference(&after));
        assert!(changes.is_empty(), "looking changed {changes:?}");
        if has_run { "look" } else { "nothing" }
    }

    /// 📌 or 🏳️ in `/games`.
    fn use_open_games(&mut self, user: i64) -> &'static str {
        let open =
            self.world.real.block_on(self.world.truth.unfinished_matches(UserId(user))).unwrap();
        let Some(&id) = open.choose(&mut self.dice) else { return "nothing" };
        let stored = self.world.stored(id);
        if stored.board.is_none() && stored.scope == SCOPE && self.dice.random() {
            drop(self.world.command(user, async move |runtime, interaction, caller| {
                runtime.repost(&interaction, &caller, runtime.apply(id, Input::Look).await?).await
            }));
            return "repost";
        }
        self.world.quits.lock().insert(id);
        drop(self.world.command(user, async move |runtime, _, caller| {
            runtime.apply(id, Input::GiveUp(caller.user)).await.map(drop)
        }));
        "give up"
    }

    /// A moderator, who may be playing, ends a game.
    fn moderate(&mut self) -> &'static str {
        let Some((caller, message, id, ..)) = self.intention() else { return "nothing" };
        let is_dare = self.world.stored(id).play.listing().kind == "dare";
        let yes = if is_dare { Confirmed::Do(json!("end")) } else { Confirmed::Quit(None) };
        let caller = Caller { is_moderator: true, ..caller };
        self.in_flight.push(self.world.deliver(caller, &message, id, Press::Confirm(yes), ""));
        "moderator"
    }

    fn change_a_setting(&mut self, user: i64) -> &'static str {
        let change = match self.dice.random_range(0..6) {
            0 => SettingChange::Zone(Zone::Fixed(
                *[-660, -180, 0, 540, 840].choose(&mut self.dice).unwrap(),
            )),
            1 => SettingChange::Hour(self.dice.random_range(0..24)),
            _ => SettingChange::Channel(Some(CHANNEL)),
        };
        self.apply_setting(user, change);
        "setting"
    }

    pub fn apply_setting(&mut self, user: i64, change: SettingChange) {
        self.settle();
        let changing = self.world.command(user, async |runtime, _, caller| {
            runtime.change_settings(&caller, vec![change]).await
        });
        self.world.finish(changing).unwrap();
    }

    fn remove_scores(&mut self, user: UserId) -> &'static str {
        self.erase_scores(async move |runtime| {
            runtime.store.remove_scores(SCOPE, user, runtime.now()).await
        });
        self.memory.allow_erasure(|_, owner| owner == user.to_string());
        "removal"
    }

    fn reset_overall(&mut self) -> &'static str {
        self.erase_scores(async |runtime| runtime.store.reset_scores(SCOPE, &OVERALL).await);
        self.memory.allow_erasure(|leaderboard, _| leaderboard == OVERALL.key);
        "reset"
    }

    fn erase_scores(
        &mut self,
        erase: impl AsyncFnOnce(&crate::runtime::Runtime) -> crate::store::Result<()>,
    ) {
        self.settle();
        let (before, manager) =
            (BTreeSet::from_iter(self.world.result_keys()), self.world.caller(1));
        assert!(self.world.run_alone(manager, async |runtime, _| Ok(erase(&runtime).await?)));
        let after = BTreeSet::from_iter(self.world.result_keys());
        self.memory.removed.extend(before.difference(&after).cloned());
    }

    /// Adds an event that starts soon, or removes one.
    fn schedule(&mut self, user: i64) -> &'static str {
        let event = GAMES.schedulable().choose(&mut self.dice).unwrap();
        let lead = MINUTE * self.dice.random_range(2..15);
        drop(self.world.command(user, async move |runtime, _, caller| {
            if let [oldest, _, ..] = &runtime.store.schedules(SCOPE).await?[..] {
                return Ok(runtime.store.remove_schedule(oldest, runtime.now()).await?);
            }
            let (calendar, starts) = (runtime.store.calendar(SCOPE).await?, runtime.now() + lead);
            let minutes = starts.since(calendar.start(calendar.date_at(starts))).as_secs() / 60;
            let recurrence = Recurrence { weekday: None, minutes: minutes as u16 };
            runtime
                .add_schedule(&caller, NewSchedule { event, recurrence, may_attach: true })
                .await
                .map(drop)
        }));
        "schedule"
    }

    fn ask_for_reminders(&mut self, user: i64) -> &'static str {
        drop(self.world.command(user, async |runtime, _, caller| {
            for schedule in runtime.store.schedules(SCOPE).await? {
                runtime.store.toggle_reminder(schedule.topic(), caller.user).await?;
            }
            Ok(())
        }));
        "reminder"
    }

    /// Now and then it is yesterday's post that is pressed.
    fn answer_the_question(&mut self, user: i64) -> &'static str {
        self.settle();
        let (days_ago, choice) =
            (i64::from(self.dice.random_ratio(1, 6)), self.dice.random_range(0..7));
        let answering = self.world.command(user, async move |runtime, _, caller| {
            let day = Day(runtime.today(&caller).await?.0 - days_ago);
            let screen = runtime.answer_question(&caller, day, choice).await?;
            let today = runtime.today(&caller).await?;
            Ok((
                screen,
                runtime.referee.attempt_at(DailyQuestion::DAILY, today, caller.user).await?,
            ))
        });
        match self.world.finish(answering) {
            Ok((_, Some(id))) => self.memory.check_is_first_attempt(&self.world.stored(id)),
            Ok((screen, None)) if days_ago > 0 => {
                assert!(!as_text(&screen).contains('✅'), "an answer was given away")
            }
            _ => return "nothing",
        }
        "question"
    }

    fn ask_for_the_nudge(&mut self, player: i64) -> &'static str {
        // The players have nearly always played by the evening, so an onlooker asks too.
        let user = if self.dice.random() { player } else { PLAYERS + 50 };
        self.asked_for_pings.insert(UserId(user));
        // The button is on the daily post.
        self.apply_setting(player, SettingChange::Channel(Some(CHANNEL)));
        self.pass(SECOND * 3);
        drop(self.world.command(user, async |runtime, _, caller| {
            Ok(runtime.store.toggle_reminder(Topic::Day(SCOPE), caller.user).await.map(drop)?)
        }));
        let calendar = self.world.real.block_on(self.world.truth.calendar(SCOPE)).unwrap();
        let evening = calendar.start(calendar.today(self.world.now()).next()) - NUDGE_NOTICE;
        if self.dice.random() {
            self.settle();
            self.world.skip(evening.since(self.world.now()));
            self.pass(SECOND * 3);
        }
        "asked for the nudge"
    }

    /// No day has two nudges, and none pings someone who has never asked. Returns whether there was any.
    pub fn check_nudges(&self) -> bool {
        let state = self.world.channel.state.lock();
        let posts = state.messages.values().chain(&state.deleted_by_bot);
        let firsts = posts.map(|posted| &posted.history[0]);
        let is_nudge = |shown: &&Shown| {
            shown.screen.title == text!(nudge_title) && shown.at >= self.posts_count_from
        };
        let mut seen = BTreeSet::new();
        for nudge in firsts.filter(is_nudge) {
            assert!(seen.insert(as_text(&nudge.screen)), "a day was nudged twice");
            assert!(nudge.pings.iter().all(|user| self.asked_for_pings.contains(user)));
        }
        !seen.is_empty()
    }

    /// The week's goal counts whoever has earned a ⭐ on each of its days. It counts someone else only if
    /// their game was cancelled, or a manager has reset the leaderboard.
    pub fn check_goal(&self) {
        let calendar = self.world.real.block_on(self.world.truth.calendar(SCOPE)).unwrap();
        let monday = calendar.today(self.world.now()).monday().0;
        let days = |from: &str| {
            BTreeSet::from_iter(
                self.world.lines("day user_id", &format!("{from} AND day >= {monday}")),
            )
        };
        let earned =
            days("results WHERE scope_id = 1 AND leaderboard = 'overall' AND match_id > 0");
        let counted = days("days_played WHERE scope_id = 1");
        assert!(counted.is_superset(&earned), "the goal has {counted:?}, and a recount {earned:?}");
    }

    /// Goes to the last moments of a week or a month, or a little past them if it is there already.
    pub fn let_days_pass(&mut self) {
        self.settle();
        let calendar = self.world.real.block_on(self.world.truth.calendar(SCOPE)).unwrap();
        let (now, today) = (self.world.now(), calendar.today(self.world.now()));
        let next_period = Day(today.monday().0 + 7).min(today.first_of_next_month());
        let left = calendar.start(next_period).since(now);
        let margin = self.some_time(SECOND * 10, MINUTE * 3);
        if left > HOUR * 3 && self.dice.random() {
            self.world.skip(left - HOUR * 2);
            self.pass(SECOND * 3);
        }
        let left = calendar.start(next_period).since(self.world.now());
        self.world.skip(if left > HOUR { left - margin } else { left + margin });
        self.note("end of a period");
    }

    pub fn back_up_or_restore(&mut self) {
        if !std::mem::replace(&mut self.has_backup, true) || self.dice.random_ratio(2, 3) {
            self.memory.removed_at_backup = self.memory.removed.clone();
            return self.world.back_up();
        }
        self.in_flight.clear();
        self.clear_up();
        self.world.restore(*[SECOND * 5, MINUTE * 20, DAY].choose(&mut self.dice).unwrap());

        // A match that the backup lacks can no longer be pressed, and one that it has may be open again.
        for (_, message) in self.messages.extract_if(.., |&id, _| !self.world.is_stored(id)) {
            self.world.delete(message);
        }
        let matches = Vec::from_iter(self.messages.keys().map(|&id| self.world.stored(id)));
        self.open = matches
            .iter()
            .filter(|stored| !stored.status().is_over())
            .map(|stored| stored.id)
            .collect();
        // A manager who then turns the daily post on for the first time asks for today's.
        if self.world.lines("scope_id", "setups WHERE scope_id = 1").is_empty() {
            self.posts_count_from = self.world.restored_at;
        }
        self.applied.clear();
        self.answers.clear();
        self.versions.clear();
        self.memory =
            Memory::after_restore(&self.world, &matches, std::mem::take(&mut self.memory));
        self.check_nothing_happens_by_itself();
        self.note("restore");
    }

    /// After a restore no clock runs out, and no board is redrawn until it is pressed.
    fn check_nothing_happens_by_itself(&mut self) {
        let (results, since) = (self.world.result_keys(), self.world.restored_at);
        self.world.wait(SECOND * 5);
        self.world.skip(Duration::from_secs(self.dice.random_range(40..4000)));
        self.world.wait(SECOND * 20);
        assert_eq!(self.world.result_keys(), results, "a restore has led to a result");
        let state = self.world.channel.state.lock();
        let shown = state.messages.values().flat_map(|posted| &posted.history);
        let mut drawn = shown.filter(|shown| shown.at >= since).filter_map(|shown| shown.match_id);
        assert_eq!(
            drawn.find(|id| self.messages.contains_key(id)),
            None,
            "a restore has redrawn a board"
        );
    }

    /// No day's puzzles, and no month's results, are posted twice.
    pub fn check_no_post_is_repeated(&self) {
        let state = self.world.channel.state.lock();
        let firsts = state.messages.values().map(|posted| &posted.history[0]);
        let titles = firsts
            .filter(|shown| shown.at >= self.posts_count_from)
            .map(|shown| shown.screen.title.to_string());
        let mut seen = BTreeSet::new();
        for title in titles.filter(|title| title.starts_with(['☀', '👑'])) {
            assert!(seen.insert(title.clone()), "{title} was posted twice");
        }
    }
}
