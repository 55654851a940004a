//! What the bot posts by itself: the day's puzzles, and a month's results.

use serde::Serialize;

use super::leaderboard::{Entry, LeaderboardPage};
use crate::engine::{Button, Daily, OVERALL, Screen, Tone, pictures};
use crate::games::GAMES;
use crate::games::connect_four::Puzzle;
use crate::ids::{ChannelId, ScheduleId};
use crate::text::{Name, Text, text};
use crate::time::Day;
use crate::time::Timestamp;

const POST_LINES: usize = 7;
const POST_LINES_UNDER_A_RECAP: usize = 3;
const TABLE_LINES: usize = 25;

/// Someone who solved either of a day's puzzles.
#[derive(Clone, Debug)]
pub struct DailySolver {
    pub name: Name,
    /// Each game by its name in the database, and the tries that it took; 0 if those were not recorded.
    pub solves: Vec<(String, u8)>,
}

/// What the buttons of a post ask for.
#[derive(Serialize)]
#[serde(rename_all = "snake_case")]
enum Request {
    Today,
    Remind(ScheduleId),
    StopReminder(ScheduleId),
}

/// 🔔, which turns a member's reminder for an event on or off.
pub fn reminder_button(id: ScheduleId) -> Button {
    Button::new(&Request::Remind(id)).emoji("🔔").label(text!(reminder_button))
}

/// 🔕, which only ever turns it off.
pub fn stop_reminder_button(id: ScheduleId) -> Button {
    Button::new(&Request::StopReminder(id)).emoji("🔕").label(text!(reminder_stop_button))
}

/// All that a daily post tells.
pub struct DailyNews {
    pub today: Day,
    pub yesterdays_solvers: Vec<DailySolver>,
    pub solvers_so_far: usize,
    /// The days in a row, up to yesterday, on which anyone here solved a puzzle.
    pub streak: i64,
    /// Last week's results, which only the week's first post has.
    pub last_week: Option<Recap>,
    pub next_event: Option<NextEvent>,
    pub puzzle: Puzzle,
}

pub struct Recap {
    pub leaders: LeaderboardPage,
    /// The best of those who earned their first ⭐ here in that week, and are not among the leaders.
    pub newcomer: Option<Entry>,
}

pub struct NextEvent {
    pub id: ScheduleId,
    pub name: Text,
    pub channel: ChannelId,
    pub starts: Timestamp,
}

impl Recap {
    fn lines(&self) -> Vec<Text> {
        if self.leaders.entries.is_empty() {
            return Vec::new();
        }
        let newcomer = self.newcomer.as_ref().map(|entry| {
            text!(
                recap_newcomer,
                player = &entry.name.shortened(),
                score = self.leaders.describe(entry)
            )
        });
        [text!(recap_heading)]
            .into_iter()
            .chain(self.leaders.lines())
            .chain(newcomer)
            .chain([Text::BLANK])
            .collect()
    }
}

/// The puzzle of which the daily post has a picture.
pub const PREVIEWED: &Daily = &Daily::of::<Puzzle>();

pub fn table_button() -> Button {
    Button::new(&Request::Today).emoji("📊")
}

/// Both puzzles beat one, and then the fewest tries lead. `solvers` are in the order in which they solved.
fn table(mut solvers: Vec<DailySolver>, lines: usize) -> impl Iterator<Item = Text> {
    let or_most = |&(_, tries): &(String, u8)| if tries == 0 { 4 } else { u32::from(tries) };
    let tries = |solver: &DailySolver| solver.solves.iter().map(or_most).sum::<u32>();
    solvers.sort_by_key(|solver| (std::cmp::Reverse(solver.solves.len()), tries(solver)));
    let count = solvers.len().saturating_sub(lines);
    let more = (count > 0).then(|| text!(bulletin_more, count));
    let line = |(solver, rank): (DailySolver, usize)| {
        let solves = solver.solves.iter().filter_map(|(kind, tries)| {
            let emoji = GAMES.dailies().find(|game| game.kind == kind)?.emoji;
            Some(if *tries == 0 { emoji.into() } else { format!("{emoji} {tries}").into() })
        });
        Text::Joined(vec![
            format!("`{rank}.` ").into(),
            (&solver.name.shortened()).into(),
            " · ".into(),
            Text::joined(solves, " "),
        ])
    };
    solvers.into_iter().take(lines).zip(1..).map(line).chain(more)
}

pub fn daily_post(news: DailyNews) -> Screen {
    let DailyNews {
        today,
        yesterdays_solvers: yesterday,
        solvers_so_far: so_far,
        streak,
        last_week,
        next_event,
        puzzle,
    } = news;
    let has_yesterday = !yesterday.is_empty();
    let days = streak + i64::from(so_far > 0);
    let recap = last_week.map_or(Vec::new(), |recap| recap.lines());
    let solver_lines = if recap.is_empty() { POST_LINES } else { POST_LINES_UNDER_A_RECAP };
    let event = next_event.as_ref().map(|NextEvent { name, channel, starts, .. }| {
        text!(
            bulletin_next_event,
            event = name,
            when = Text::date_and_time(*starts),
            channel = format!("<#{channel}>")
        )
    });
    let screen = Screen::new(text!(bulletin_title, date = today.iso()))
        .tone(Tone::Yellow)
        .lines(recap)
        .lines(has_yesterday.then(|| text!(bulletin_yesterday)))
        .lines(table(yesterday, solver_lines))
        .lines(has_yesterday.then_some(Text::BLANK))
        .lines((days > 0).then(|| text!(bulletin_streak, days)))
        .line(if so_far == 0 {
            text!(bulletin_nobody_today)
        } else {
            text!(bulletin_today, count = so_far)
        });
    puzzle
        .add_preview(screen)
        .lines(event)
        .row(GAMES.dailies().map(Daily::button).chain([table_button()]))
        .row(next_event.map(|event| reminder_button(event.id)))
}

pub fn todays_table(today: Day, solvers: Vec<DailySolver>) -> Screen {
    Screen::new(text!(bulletin_title, date = today.iso()))
        .line(if solvers.is_empty() { text!(bulletin_nobody_today) } else { text!(bulletin_table) })
        .lines(table(solvers, TABLE_LINES))
}

/// `podiums` has the top of each leaderboard. There is no post for a month in which nobody earned a ⭐.
pub fn season_post(month: Day, podiums: &[LeaderboardPage]) -> Option<Screen> {
    let overall = podiums.iter().find(|podium| *podium.leaderboard == OVERALL)?;
    let champion = overall.entries.first()?;
    let winners =
        podiums.iter().filter(|podium| *podium.leaderboard != OVERALL).filter_map(|podium| {
            let first = podium.entries.first()?;
            Some(text!(
                season_best,
                game = (podium.leaderboard.name)(),
                player = &first.name.shortened()
            ))
        });
    let screen = Screen::new(text!(season_title, month = month.iso_month()))
        .tone(Tone::Yellow)
        .line(text!(season_champion, player = &champion.name))
        .lines(overall.lines())
        .gap()
        .lines(winners)
        .line(text!(season_new))
        .attach(pictures::podium(
            overall
                .entries
                .iter()
                .map(|entry| (entry.rank as usize, entry.standing.stars.to_string())),
        ));
    Some(screen)
}
