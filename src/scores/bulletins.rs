//! What the bot posts by itself: the day's puzzles, and a month's results.

use serde::Serialize;

use super::leaderboard::{LeaderboardPage, add_podiums};
use super::season;
use crate::engine::{Button, Screen, Tone};
use crate::games::DailyGame;
use crate::text::{Name, Text, text};
use crate::time::Day;

const POST_LINES: usize = 10;
const TABLE_LINES: usize = 25;

/// Someone who solved either of a day's puzzles.
#[derive(Clone, Debug)]
pub struct DailySolver {
    pub name: Name,
    /// Each game by its name in the database, and the tries that it took; 0 if those were not recorded.
    pub solves: Vec<(String, u8)>,
}

/// The button that opens a day's table.
#[derive(Serialize)]
#[serde(rename_all = "snake_case")]
enum Request {
    Today,
}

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
            let emoji = DailyGame::ALL.into_iter().find(|game| game.kind() == kind)?.emoji();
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

/// `streak` is the days in a row, up to yesterday, on which anyone here solved a puzzle.
pub fn daily_post(today: Day, yesterday: Vec<DailySolver>, so_far: usize, streak: i64) -> Screen {
    let has_yesterday = !yesterday.is_empty();
    let days = streak + i64::from(so_far > 0);
    Screen::new(text!(bulletin_title, date = today.iso()))
        .tone(Tone::Yellow)
        .lines(has_yesterday.then(|| text!(bulletin_yesterday)))
        .lines(table(yesterday, POST_LINES))
        .lines(has_yesterday.then_some(Text::BLANK))
        .lines((days > 0).then(|| text!(bulletin_streak, days)))
        .line(if so_far == 0 {
            text!(bulletin_nobody_today)
        } else {
            text!(bulletin_today, count = so_far)
        })
        .row(DailyGame::ALL.map(DailyGame::button).into_iter().chain([table_button()]))
}

pub fn todays_table(today: Day, solvers: Vec<DailySolver>) -> Screen {
    Screen::new(text!(bulletin_title, date = today.iso()))
        .line(if solvers.is_empty() { text!(bulletin_nobody_today) } else { text!(bulletin_table) })
        .lines(table(solvers, TABLE_LINES))
}

pub fn season_post(month: Day, podiums: &[LeaderboardPage], champion: Option<&Name>) -> Screen {
    let headline = champion
        .map_or(text!(season_no_champion, count = season::OPPONENTS_MIN), |player| {
            text!(season_champion, player)
        });
    let screen = Screen::new(text!(season_title, month = month.iso_month()))
        .tone(Tone::Yellow)
        .line(headline)
        .gap();
    add_podiums(screen, podiums).line(text!(season_new))
}
