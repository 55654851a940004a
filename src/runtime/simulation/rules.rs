//! The rules that span every game. They know only the database, the screens and what people did.

use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

use super::checks::game_of;
use super::world::{SERVER, World};
use crate::engine::testing::{as_text, dice};
use crate::engine::{
    Actor, Again, Audience, Button, Context, Ending, Event, Mark, Outcome, Owner, Press, Refusal,
    Reply, Seat, Step, Tap,
};
use crate::games::GAMES;
use crate::ids::{ChannelId, MatchId, ScopeId, UserId};
use crate::scores::Window;
use crate::store::Match;
use crate::time::{DAY, Timestamp};

/// A result that is recorded just before midnight may be committed this long after.
const COMMIT_TIME: Duration = Duration::from_secs(10);

/// What the rules remember from one step to the next.
#[derive(Default)]
pub struct Memory {
    /// The standings of the server's closed weeks and months, each as `period leaderboard user figures`.
    closed_standings: BTreeSet<String>,
    /// The week and the month before which `closed_standings` is complete.
    closed_before: Option<[String; 2]>,
    /// By `user skill`.
    levels: BTreeMap<String, i64>,
    /// The results of each match that have been held against a level.
    results_seen: BTreeMap<MatchId, usize>,
    /// How far each level may move down and up, by the results since it was last read.
    room: BTreeMap<String, (i64, i64)>,
    /// Each person's attempt at each dare and daily puzzle.
    attempts: BTreeMap<(UserId, String), MatchId>,
    /// The results that a manager has removed, each as `match user leaderboard`.
    pub removed: BTreeSet<String>,
    pub removed_at_backup: BTreeSet<String>,
    /// Whose name a moderator has hidden, and when.
    pub hidden_since: BTreeMap<UserId, Duration>,
}

impl Memory {
    /// Call this after an erasure: the rows that `is_erased` may go from closed periods, and no others.
    pub fn allow_erasure(&mut self, is_erased: impl Fn(&str, &str) -> bool) {
        self.closed_standings.retain(|row| {
            let cells = Vec::from_iter(row.split(' '));
            !is_erased(cells[1], cells[2])
        });
    }

    /// An erasure is dated by the host's clock, so after a jump it may seem to have come before a dare.
    pub fn note_jump_of_clock(&mut self) {
        self.attempts.clear();
    }

    /// While the host's clock is behind the time at which a dare was made, an erasure seems to precede it.
    pub fn forget_attempts_ahead_of(&mut self, user: UserId, now: Timestamp) {
        self.attempts.retain(|(owner, _), attempt| *owner != user || attempt.created_at() <= now);
    }

    pub fn forget_levels_of(&mut self, user: UserId) {
        self.levels.retain(|key, _| !key.starts_with(&format!("{user} ")));
    }

    /// What a restore leaves of the rules' memory.
    pub fn after_restore(world: &World, matches: &[Match], earlier: Self) -> Self {
        let mut memory = Self { levels: world.levels(), ..Self::default() };
        memory.removed = earlier.removed_at_backup.clone();
        memory.removed_at_backup = earlier.removed_at_backup;
        matches.iter().for_each(|stored| memory.note_results(stored));
        memory.room.clear();
        memory
    }

    /// A closed week or month does not change, and its champion tops its table.
    pub fn check_closed_periods(&mut self, world: &World) -> usize {
        let calendar = world.real.block_on(world.truth.calendar(ScopeId::server(SERVER))).unwrap();
        let today = calendar.today(world.now() - COMMIT_TIME);
        let open = [Window::Week(today.monday()), Window::Month(today.first_of_month())];
        let open = open.map(|window| window.to_string());
        let is_before = |row: &String, limits: &[String; 2]| {
            limits.iter().any(|limit| row[..1] == limit[..1] && row < limit)
        };
        let rows = world.lines(
            "period leaderboard user_id sort_key reached_at stars points wins losses",
            "standings WHERE scope_id = 1 AND period > 'm'",
        );
        let closed = BTreeSet::from_iter(rows.into_iter().filter(|row| is_before(row, &open)));
        if let Some(before) = &self.closed_before {
            // If the host's clock has been put back, a period may be open again.
            let changes = closed.symmetric_difference(&self.closed_standings);
            let changes = Vec::from_iter(
                changes.filter(|row| is_before(row, before) && is_before(row, &open)),
            );
            assert!(changes.is_empty(), "a closed period changed: {changes:?}");
        }
        (self.closed_standings, self.closed_before) = (closed, Some(open));

        let champions =
            world.real.block_on(world.truth.champions(ScopeId::server(SERVER))).unwrap();
        for (champion, _) in &champions {
            let table = format!(
                "standings WHERE scope_id = 1 AND leaderboard = 'overall' AND period = '{}'
                ORDER BY sort_key, reached_at, user_id LIMIT 1",
                Window::Month(champion.month)
            );
            let leader = world.lines("user_id", &table).pop();
            assert!(
                leader.as_ref().is_none_or(|leader| *leader == champion.user.to_string()),
                "{leader:?} is above {champion:?}"
            );
        }
        champions.len()
    }

    pub fn check_removed_stay_removed(&self, world: &World) {
        if !self.removed.is_empty() {
            let back = world.result_keys().into_iter().find(|key| self.removed.contains(key));
            assert_eq!(back, None, "a result that a manager removed is back");
        }
    }

    /// Notes the answers and games that may move a level.
    pub fn note_results(&mut self, stored: &Match) {
        let game = game_of(stored);
        let (skill, results) = match stored.status().scores.first() {
            Some(score) if score.leaderboard.key == "computer_adaptive" => {
                ("adaptive".into(), vec![score.mark == Mark::Outcome(Outcome::Win)])
            }
            // A loss with help is in no record.
            _ if game["rival"]["computer"] == "adaptive" && stored.status().is_over() => {
                ("adaptive".into(), vec![false])
            }
            _ if stored.play.listing().kind == "training" => (
                format!("train_{}", game["subject"].as_str().unwrap()),
                serde_json::from_value(game["results"].clone()).unwrap(),
            ),
            _ => return,
        };
        let seen = self.results_seen.insert(stored.id, results.len()).unwrap_or(0);
        let Some(user) = stored.user(Seat::HOST) else { return };
        let (down, up) = self.room.entry(format!("{user} {skill}")).or_default();
        for &is_good in &results[seen..] {
            *(if is_good { &mut *up } else { &mut *down }) += 1;
        }
    }

    /// A level moves one step at most for each result, in its direction. Returns whether any moved.
    pub fn check_levels(&mut self, world: &World) -> bool {
        let (levels, room) = (world.levels(), std::mem::take(&mut self.room));
        for (key, &level) in &levels {
            let first = GAMES
                .skills()
                .find(|skill| key.ends_with(&format!(" {}", skill.key)))
                .unwrap()
                .first_level;
            let before = self.levels.get(key).copied().unwrap_or(first.into());
            let (down, up) = room.get(key).copied().unwrap_or_default();
            assert!(
                (before - down..=before + up).contains(&level),
                "{key} went from level {before} to {level}, after {up} good results and {down} bad"
            );
        }
        std::mem::replace(&mut self.levels, levels) != self.levels
    }

    /// Nobody has two attempts at a dare or at a day's puzzle.
    pub fn check_is_first_attempt(&mut self, stored: &Match) {
        let what = match (stored.parent, &stored.board, stored.status().puzzle_day) {
            (Some(dare), None, _) => format!("the dare {}", dare.id),
            (.., Some(day)) => format!("{} {day:?}", stored.play.listing().kind),
            _ => return,
        };
        let Some(user) = stored.user(Seat::HOST) else { return };
        let first = *self.attempts.entry((user, what.clone())).or_insert(stored.id);
        assert_eq!(first, stored.id, "{user} has had two attempts at {what}");
    }
}

impl World {
    /// Each of the server's results, as `match user leaderboard`.
    pub fn result_keys(&self) -> Vec<String> {
        self.lines("match_id user_id leaderboard", "results WHERE scope_id = 1")
    }

    fn levels(&self) -> BTreeMap<String, i64> {
        let split = |line: String| {
            let (key, level) = line.rsplit_once(' ').unwrap();
            (key.to_owned(), level.parse().unwrap())
        };
        self.lines("user_id skill level", "levels").into_iter().map(split).collect()
    }

    /// All that a command which only shows something must leave alone.
    pub fn scores_and_settings(&self) -> Vec<String> {
        [
            self.lines("scope_id match_id user_id leaderboard points", "results"),
            self.lines("scope_id user_id leaderboard period reached_at stars", "standings"),
            self.lines("user_id skill level", "levels"),
            self.lines("scope_id channel_id calendar hour language usual_language tidy", "setups"),
        ]
        .concat()
    }

    /// No attempt is charged time that its player could not use. Returns whether it was timed.
    pub fn check_time_charged(&self, stored: &Match) -> bool {
        let Ending::Scored(performance) = stored.status().ending else { return false };
        let state = self.channel.state.lock();
        let shown = state.messages.values().flat_map(|posted| &posted.history);
        let first =
            shown.filter(|shown| shown.match_id == Some(stored.id)).map(|shown| shown.at).min();
        // A hitch of about two seconds is no outage.
        let usable = self.usable(first.unwrap(), self.elapsed()).as_secs() + 3;
        assert!(
            u64::from(performance.seconds) <= usable,
            "an attempt was charged {} s of the {usable} s that it was on show: {}",
            performance.seconds,
            stored.play.state()
        );
        performance.seconds > 0
    }

    /// An end screen's reason is the true one.
    pub fn check_reason(&self, stored: &Match) {
        let (text, game) = (as_text(&self.main_screen(stored)), game_of(stored));
        let says = |claims: &[&str]| claims.iter().any(|claim| text.contains(claim));
        let is_true = |claims: &[&str], holds: &dyn Fn() -> bool| {
            assert!(!says(claims) || holds(), "an end screen gives a false reason: {text}{game}");
        };
        is_true(&["gave up.", "** stopped", "You ended", "A moderator canceled"], &|| {
            self.quits.lock().contains(&stored.id)
        });
        is_true(&["Out of tries"], &|| game["slips"] == 3);
        is_true(&["stopped answering"], &|| game["played"] != 0);
        is_true(&["because the dare closed"], &|| {
            game_of(&self.stored(stored.parent.unwrap().id))["phase"] != "open"
        });
    }

    pub fn main_screen(&self, stored: &Match) -> crate::engine::Screen {
        let audience =
            if stored.board.is_some() { Audience::Public } else { Audience::Seat(Seat::HOST) };
        let figures = self.real.block_on(self.truth.figures(stored, None, self.now())).unwrap();
        stored.screen(audience, None, &figures, self.now()).0
    }

    /// Each button that a screen offers does something for someone who can see it.
    pub fn check_buttons(&self, stored: &Match) {
        let now = self.now();
        let seats = || stored.seated().map(|(seat, _)| seat);
        for seat in seats().filter(|_| !stored.status().is_over()) {
            let summary = stored.summary(seat, Default::default());
            let ends_attempt = |cx: &Context| !cx.effects.requests.is_empty();
            let giving_up = || Step::Event(Event::GaveUp(seat));
            assert!(
                !summary.is_listed
                    || summary.cost.is_none()
                    || try_out(stored, giving_up(), false, now, |_, cx| cx.effects.has_changed
                        || ends_attempt(cx)),
                "🏳️ in /games does nothing for {seat:?}: {}",
                game_of(stored)
            );
        }

        // While a job runs, the buttons only keep their places. An erased player presses nothing.
        if stored.play.job().is_some() || stored.users.contains(&None) {
            return;
        }
        let bystander = stored.board.as_ref().map(|_| None);
        let viewers: Vec<Actor> = seats().map(Some).chain(bystander).collect();
        let screen = self.main_screen(stored);
        // 🔄 draws its board again, for where the bot cannot.
        let is_offered = |button: &&Button| {
            button.owner == Owner::Screen && !button.disabled && button.emoji != Some("🔄")
        };
        for button in screen.rows.iter().flatten().filter(is_offered) {
            let press: Press = serde_json::from_str(&button.request).unwrap();
            // These say what has to be done first.
            let may_advise = matches!(button.emoji, Some("✔️" | "▶️" | "📣" | "🔊" | "🚪" | "✋"));
            let is_chosen_already = button.style == crate::engine::Style::Primary
                && stored.play.listing().kind == "composition";
            let has_effect = |reply: &Result<Reply, Refusal>, cx: &Context| match reply {
                Ok(Reply::Board) => {
                    cx.effects.has_changed || !matches!(cx.effects.again, Again::Wait)
                }
                Ok(_) => true,
                Err(refusal) => may_advise && matches!(refusal, Refusal::Rule(_)),
            };
            let works_for = |&actor: &Actor| {
                let step = Step::Press(actor, press.clone(), Tap::Single);
                try_out(stored, step, actor.is_none(), now, has_effect)
            };
            assert!(
                is_chosen_already || viewers.iter().any(works_for),
                "{} does nothing for anyone on {}",
                button.request,
                as_text(&screen)
            );
        }
    }
}

/// Steps a copy of a match, and judges what came of it.
fn try_out(
    stored: &Match,
    step: Step,
    is_moderator: bool,
    now: Timestamp,
    judge: impl Fn(&Result<Reply, Refusal>, &Context) -> bool,
) -> bool {
    let listing = stored.play.listing();
    let mut copy = GAMES.read(listing.kind, listing.format, &stored.play.state()).unwrap();
    let mut cx = Context {
        players: &stored.players,
        channel: Some(ChannelId(2)),
        is_moderator,
        // So late that it is no double tap.
        pressed_at: now + DAY,
        ..Context::new(now, dice(0))
    };
    judge(&copy.step(step, &mut cx), &cx)
}
