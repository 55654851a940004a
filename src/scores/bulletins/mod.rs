//! What the bot posts by itself: its welcome, the daily post, the nudge and a month's results.

mod daily_post;

use serde::Serialize;

pub use daily_post::{DailyNews, EventNews, Mention, NAMED_MAX, Players, Recap, daily_post};

use super::leaderboard::LeaderboardPage;
use crate::engine::{Button, Daily, OVERALL, Screen, Style, Tone, pictures};
use crate::games::GAMES;
use crate::games::connect_four::Launch;
use crate::games::questions::DailyQuestion;
use crate::ids::ScheduleId;
use crate::text::{Name, Text, text};
use crate::time::{Day, Timestamp};

const TABLE_LINES: usize = 25;

/// Someone who solved either of a day's puzzles.
#[derive(Clone, Debug)]
pub struct DailySolver {
    pub name: Name,
    /// Each game by its name in the database, and the tries that it took; 0 if those were not recorded.
    pub solves: Vec<(String, u8)>,
}

/// How a server has answered a day's question.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Answers {
    pub right: i64,
    pub total: i64,
}

/// How much was played in a server in some days.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Activity {
    pub players: i64,
    pub games: i64,
}

/// What the buttons of a post ask for.
#[derive(Serialize)]
#[serde(rename_all = "snake_case")]
enum Request {
    Today,
    Remind(ScheduleId),
    StopReminder(ScheduleId),
    Nudge,
    StopNudge,
    PostDailiesHere,
}

/// 🔔, which turns a member's reminder for an event on or off.
pub fn reminder_button(id: ScheduleId) -> Button {
    Button::new(&Request::Remind(id)).emoji("🔔").label(text!(reminder_button))
}

/// 🔕, which only ever turns it off.
pub fn stop_reminder_button(id: ScheduleId) -> Button {
    Button::new(&Request::StopReminder(id)).emoji("🔕").label(text!(reminder_stop_button))
}

/// The one post that no manager has asked for.
pub fn welcome() -> Screen {
    let first_game = Button::launch_privately_if(true, &Launch::Computer).emoji("🤖");
    let daily_post = Button::new(&Request::PostDailiesHere).emoji("☀️");
    Screen::new(text!(welcome_title))
        .tone(Tone::Green)
        .lines([text!(welcome), Text::BLANK, text!(welcome_manager)])
        .row([first_game.label(text!(welcome_play)).style(Style::Success)])
        .row([daily_post.label(text!(help_daily_post_button))])
}

/// The message that pings those who have not played, in a day that `ends` soon.
pub fn nudge(ends: Timestamp) -> Screen {
    let stop = Button::new(&Request::StopNudge).emoji("🔕").label(text!(reminder_stop_button));
    Screen::new(text!(nudge_title))
        .tone(Tone::Yellow)
        .line(text!(nudge, when = Text::date_and_time(ends)))
        .row([DailyQuestion::button().style(Style::Primary)])
        .row(GAMES.dailies().map(Daily::button))
        .row([stop])
}

pub fn table_button() -> Button {
    Button::new(&Request::Today).emoji("📊")
}

/// Both puzzles beat one, and then the fewest tries lead. `solvers` are in the order in which they solved.
fn table(mut solvers: Vec<DailySolver>) -> impl Iterator<Item = Text> {
    let or_most = |&(_, tries): &(String, u8)| if tries == 0 { 4 } else { u32::from(tries) };
    let tries = |solver: &DailySolver| solver.solves.iter().map(or_most).sum::<u32>();
    solvers.sort_by_key(|solver| (std::cmp::Reverse(solver.solves.len()), tries(solver)));
    let count = solvers.len().saturating_sub(TABLE_LINES);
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
    solvers.into_iter().take(TABLE_LINES).zip(1..).map(line).chain(more)
}

pub fn todays_table(today: Day, solvers: Vec<DailySolver>) -> Screen {
    Screen::new(text!(bulletin_title, date = today.iso()))
        .line(if solvers.is_empty() { text!(bulletin_nobody_today) } else { text!(bulletin_table) })
        .lines(table(solvers))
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
