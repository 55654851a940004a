//! What must be true, whatever has gone wrong.

use std::collections::{BTreeSet, HashMap};
use std::time::Duration;

use serde::Deserialize;
use serde_json::Value;

use super::channel::{NONCE_LIFE, Shown};
use super::moderation::HARASSER;
use super::world::{SERVER, World};
use crate::engine::testing::as_text;
use crate::engine::{Ending, Mark, OVERALL, Owner, Ranking, Screen, Seat};
use crate::games::GAMES;
use crate::house_rules::{HouseRules, Switch};
use crate::ids::{ScopeId, UserId};
use crate::scores::{Record, Standing, Streak, Window};
use crate::store::{Ladder, Match};
use crate::time::{DAY, Day, MINUTE, Timestamp};

pub fn game_of(stored: &Match) -> Value {
    serde_json::from_str::<Value>(&stored.play.state()).unwrap()["game"].take()
}

/// The discs on a Connect Four board that is waiting for a move.
fn discs_on(shown: &Shown) -> Option<usize> {
    let request: Value = serde_json::from_str(&shown.screen.rows.first()?.first()?.request).ok()?;
    Some(request["do"]["drop"][0].as_u64()? as usize)
}

impl World {
    /// Each state in which the public has seen a match.
    fn sightings(&self, stored: &Match) -> Vec<Shown> {
        let state = self.channel.state.lock();
        let board = stored.place().and_then(|place| state.messages.get(&place.message));
        let history = board.into_iter().flat_map(|posted| &posted.history);
        let is_own =
            |shown: &&Shown| shown.match_id == Some(stored.id) && shown.at >= self.restored_at;
        history.filter(is_own).cloned().collect()
    }

    /// When the match's current board was deleted, if it has been.
    fn board_deleted_at(&self, stored: &Match) -> Option<Duration> {
        self.channel.state.lock().messages.get(&stored.place()?.message)?.deleted_at
    }

    /// `accepted` has each answer that a party has ever held: its round, its seat, and whether it was right.
    pub fn check_no_answer_is_lost(
        &self,
        stored: &Match,
        accepted: &mut BTreeSet<(usize, usize, bool)>,
    ) {
        let game = game_of(stored);
        let Some(played) = game["played"].as_u64().map(|played| played as usize) else { return };
        let held =
            game["phase"]["round"]["answers"].as_array().into_iter().flatten().map(|answer| {
                (played, Seat::deserialize(&answer["seat"]).unwrap().index(), answer["points"] != 0)
            });
        let held = BTreeSet::from_iter(held);
        for &answer @ (round, seat, is_right) in accepted.iter() {
            let is_scored =
                round < played && (game["guests"][seat]["points"][round] != 0) == is_right;
            let is_called_off = round == played && stored.status().is_over();
            assert!(
                is_scored || held.contains(&answer) || is_called_off,
                "an answer was lost: {game}"
            );
        }
        accepted.extend(held);
    }

    pub fn check_no_move_is_lost(&self, stored: &Match) {
        if stored.play.listing().kind == "connect_four" {
            let moves = game_of(stored)["moves"].as_str().unwrap().len();
            let shown: Vec<usize> = self.sightings(stored).iter().filter_map(discs_on).collect();
            // A countdown that a press overtakes shows the state before that press once more.
            let mut seen = BTreeSet::new();
            let firsts = Vec::from_iter(shown.iter().filter(|&discs| seen.insert(discs)));
            assert!(
                firsts.is_sorted() && shown.iter().all(|&discs| discs <= moves),
                "a move that was shown is lost: {shown:?} discs were shown of {}",
                game_of(stored)
            );
        }
    }

    /// No message holds a party's next question, its sequence once that has gone, or an early answer.
    /// Returns whether a round has been revealed.
    pub fn check_nothing_is_early(&self, stored: &Match) -> bool {
        if stored.play.listing().kind != "party" {
            return false;
        }
        let game = game_of(stored);
        let played = game["played"].as_u64().unwrap();
        let has_begun = game["phase"].get("round").is_some()
            || game["phase"].get("preparing").is_some()
            || stored.status().is_over();
        let state = self.channel.state.lock();
        let all_shown = state.messages.values().flat_map(|posted| &posted.history);
        let all_shown = all_shown.filter(|shown| shown.at >= self.restored_at);
        for shown in all_shown.filter(|shown| shown.match_id == Some(stored.id)) {
            let text = as_text(&shown.screen);
            let round =
                text.strip_prefix("== Round ").map(|rest| u64::from(rest.as_bytes()[0] - b'0'));
            let is_answer = round.is_some() && text.contains('✅');
            assert!(
                round <= Some(played + u64::from(has_begun && !is_answer)),
                "shown before its time: {text}"
            );
            assert!(shown.screen.large_emoji.is_none() || text.contains("Remember"), "{text}");
        }
        played > 0
    }

    /// A parent knows the end of each of its children that has ended. Each of a tournament's has a board, and gets
    /// another only once its nonce has been forgotten. Returns whether the end is known.
    pub fn check_reported(&self, child: &Match) -> bool {
        let Some(parent) = child.parent else { return false };
        if child.board.is_none() {
            let dare = self.stored(parent.id);
            let is_playing = game_of(&dare)["entrants"][parent.key] == "playing";
            assert!(
                is_playing != child.status().is_over() || dare.status().is_over(),
                "an attempt was lost"
            );
            return !is_playing;
        }
        let state = self.channel.state.lock();
        let boards = state.messages.values().filter(|posted| {
            posted.private_to.is_none() && posted.history[0].match_id == Some(child.id)
        });
        let posts = Vec::from_iter(boards.map(|posted| (posted.history[0].at, posted.deleted_at)));
        assert!(!posts.is_empty() || child.status().is_over(), "a board was never posted");
        let is_explained = |[earlier, later]: &[(Duration, Option<Duration>); 2]| {
            earlier.1.is_some() || later.0 - earlier.0 >= NONCE_LIFE
        };
        assert!(posts.array_windows().all(is_explained), "a board was posted twice");
        let tournament = self.stored(parent.id);
        let open_games = game_of(&tournament)["open_games"].take();
        let is_open = open_games.as_array().unwrap().iter().any(|game| game["key"] == parent.key);
        assert!(
            is_open != child.status().is_over() || tournament.status().is_over(),
            "a result was lost"
        );
        if let (false, Ending::Won(winner)) = (is_open, child.status().ending)
            && let Some(seat) = child.user(winner).and_then(|user| tournament.seat_of(user))
        {
            let points = game_of(&tournament)["entrants"][seat.index()]["points"].as_u64();
            assert!(points >= Some(2), "a win was not scored");
        }
        !is_open
    }

    /// Returns whether someone lost on time. `ended` is when, or a little later.
    pub fn check_fair(&self, stored: &Match, ended: Duration) -> bool {
        let game = game_of(stored);
        if game["phase"]["finished"]["end"].get("out_of_time").is_none()
            || stored.status().scores.is_empty()
        {
            return false;
        }
        let promised = match game["rival"]["person"].as_str().unwrap() {
            "thirty_seconds" => MINUTE / 2,
            "five_minutes" => MINUTE * 5,
            _ => DAY,
        };
        let discs = game["moves"].as_str().unwrap().len();
        let shown = self.sightings(stored).into_iter().find(|shown| discs_on(shown) == Some(discs));
        let ended = self.board_deleted_at(stored).map_or(ended, |deleted| deleted.min(ended));
        let usable = shown.map_or(Duration::ZERO, |shown| self.usable(shown.at, ended));
        assert!(usable >= promised, "a loss on time with {usable:?} of {promised:?}: {game}");
        true
    }

    /// Once all has been well for a while, no board is behind and no clock is overdue.
    pub fn check_caught_up(&self, stored: &Match) {
        let overdue = stored.wake_at.map_or(Duration::ZERO, |at| self.now().since(at));
        assert!(overdue < MINUTE / 4, "a wake-up was lost: {}", stored.play.state());
        let awaits_child = game_of(stored)["open_games"][0].is_object();
        let may_rest = stored.status().is_over() || awaits_child;
        assert!(stored.wake_at.is_some() || may_rest, "a clock has stopped for good");
        let is_changing = stored.redraw_at.is_some_and(|at| at > self.now())
            || self.board_deleted_at(stored).is_some();
        if let (Some(shown), None, false) =
            (self.sightings(stored).pop(), stored.successor, is_changing)
        {
            let screen = self.main_screen(stored);
            // An offer of another game depends on the player's other results and on the house rules, which can change later.
            let own = |mut screen: Screen| {
                let all_off = HouseRules { only_in: None, off: Switch::ALL.into() };
                all_off.withhold(&mut screen, stored.play.listing().kind);
                let mut rows = screen.rows;
                rows.retain(|row| row.iter().any(|button| button.owner != Owner::Nobody));
                rows
            };
            assert_eq!(own(shown.screen), own(screen), "a redraw was lost");
        }
    }

    pub fn results(&self) -> Vec<Record> {
        let mut records = Vec::new();
        loop {
            let reading = self.truth.results_after(ScopeId::server(SERVER), records.last());
            let more = self.real.block_on(reading).unwrap();
            if more.is_empty() {
                return records;
            }
            records.extend(more.into_iter().map(|result| result.record));
        }
    }

    /// Each score has exactly one result unless that was `removed`, and the standings equal a recount of the results.
    pub fn check_scores(&self, matches: impl Iterator<Item = Match>, removed: &BTreeSet<String>) {
        let mut records = self.results();
        let mut recorded: Vec<_> = records
            .iter()
            .filter(|record| *record.leaderboard != OVERALL)
            .map(|record| {
                (
                    record.match_id,
                    record.user,
                    if let Mark::Title(_) = record.mark { Mark::Title(None) } else { record.mark },
                )
            })
            .collect();
        for stored in matches {
            // The harasser may have been barred at the time.
            let is_removed = |user: UserId, key: &str| {
                user == HARASSER
                    || ["", "-"]
                        .iter()
                        .any(|sign| removed.contains(&format!("{sign}{} {user} {key}", stored.id)))
            };
            let stars = records.iter().filter(|record| {
                *record.leaderboard == OVERALL && record.match_id.0.abs() == stored.id.0
            });
            let finishers = stored.status().feats.iter().filter_map(|&(seat, _)| stored.user(seat));

            let is_kept = |&user: &UserId| !is_removed(user, OVERALL.key);
            assert_eq!(
                BTreeSet::from_iter(stars.map(|record| record.user).filter(is_kept)),
                BTreeSet::from_iter(finishers.filter(is_kept)),
                "{}",
                stored.play.state()
            );
            for score in &stored.status().scores {
                let Some(user) = stored.user(score.seat) else { continue };
                let mark =
                    if let Mark::Title(_) = score.mark { Mark::Title(None) } else { score.mark };
                let result = (stored.id, user, mark);
                // A run keeps the score that it had when its player was barred.
                let is_frozen =
                    |(id, owner, _)| (id, owner, user) == (stored.id, HARASSER, HARASSER);
                match recorded.iter().position(|&each| each == result || is_frozen(each)) {
                    Some(index) => drop(recorded.swap_remove(index)),
                    None => assert!(
                        stored.status().ended_early() || is_removed(user, score.leaderboard.key),
                        "a result is missing: {}",
                        stored.play.state()
                    ),
                }
            }
        }
        assert_eq!(recorded, [], "a result counts twice");

        records.sort_by_key(|record| (record.duel.map(|duel| duel.ordinal), record.at));
        for leaderboard in GAMES.leaderboards() {
            let mut own: HashMap<UserId, Vec<&Record>> = HashMap::new();
            for record in records.iter().filter(|record| record.leaderboard == leaderboard) {
                own.entry(record.user).or_default().push(record);
            }
            let ladder =
                Ladder { scope: ScopeId::server(SERVER), leaderboard, window: Window::AllTime };
            let stored =
                self.real.block_on(self.truth.leaderboard_page(ladder, 0, 100)).unwrap().entries;
            let mut recounted = own
                .iter()
                .map(|(&user, records)| (user, self.recount(records)))
                .collect::<HashMap<_, _>>();
            recounted.retain(|_, standing| standing.is_listed(Window::AllTime));
            let stored = stored.iter().map(|entry| (entry.user, entry.standing));
            assert_eq!(
                HashMap::from_iter(stored),
                recounted,
                "{} differs from its recount",
                leaderboard.key
            );
        }
    }

    /// One player's all-time standing, from their results on one leaderboard.
    fn recount(&self, records: &[&Record]) -> Standing {
        if records[0].leaderboard.ranking != Ranking::Streak {
            return records
                .iter()
                .fold(Standing::default(), |sum, record| sum.with(record, Window::AllTime));
        }
        // A streak counts its player's solves in every scope.
        let solves =
            format!("results WHERE leaderboard = 'daily' AND user_id = {}", records[0].user);
        let solves = self.lines("day recorded_at", &solves).into_iter().map(|line| {
            let (day, at) = line.split_once(' ').unwrap();
            (Day(day.parse().unwrap()), Timestamp(at.parse().unwrap()))
        });
        let excused =
            self.real.block_on(self.truth.calendar(ScopeId::server(SERVER))).unwrap().excused;
        Streak::of(solves, excused.into_iter().collect()).standings()[0].1
    }
}
