//! How leaderboards look.

use super::earnings::WINS_A_DAY_OVER_ONE_OPPONENT;
use super::{Period, Standing, Window, stars};
use crate::engine::{Button, Leaderboard, Ranking, Screen, Style, Tone};
use crate::ids::UserId;
use crate::text::{Name, Text, text};

pub const PAGE_LINES: i64 = 10;
pub const PODIUM_LINES: i64 = 3;

#[derive(Clone, Debug)]
pub struct Entry {
    pub rank: i64,
    pub user: UserId,
    pub name: Name,
    pub standing: Standing,
}

/// Consecutive places on one leaderboard.
#[derive(Clone, Debug)]
pub struct LeaderboardPage {
    pub leaderboard: &'static Leaderboard,
    pub window: Window,
    pub entries: Vec<Entry>,
    pub has_more: bool,
}

impl LeaderboardPage {
    pub(super) fn describe(&self, entry: &Entry) -> Text {
        entry.standing.describe(self.leaderboard.ranking, self.window)
    }

    pub(super) fn lines(&self) -> impl Iterator<Item = Text> {
        self.entries.iter().map(|entry| {
            // In code style, because Discord would renumber a markdown list.
            let medal = match entry.rank {
                1..=3 if entry.standing.has_scored(self.window) => {
                    ["🥇 ", "🥈 ", "🥉 "][entry.rank as usize - 1]
                }
                _ => "",
            };
            let place = format!("`{}.` {medal}", entry.rank).into();
            Text::Joined(vec![
                place,
                (&entry.name.shortened()).into(),
                " · ".into(),
                self.describe(entry),
            ])
        })
    }

    fn footnote(&self) -> Option<Text> {
        match (self.leaderboard.ranking, self.window) {
            (Ranking::Rating, Window::AllTime) => {
                (self.entries.iter().any(|entry| entry.standing.is_provisional()))
                    .then(|| text!(leaderboard_provisional))
            }
            (Ranking::Rating, _) => {
                Some(text!(leaderboard_wins_counted, wins = WINS_A_DAY_OVER_ONE_OPPONENT))
            }
            (Ranking::Stars, _) => Some(text!(leaderboard_stars, limit = stars::DAY_MAX)),
            _ => None,
        }
    }
}

/// What a leaderboard's buttons lead to.
#[derive(Clone, Copy)]
pub enum Destination {
    Page(i64),
    Table(&'static Leaderboard, Period),
    ListOfTables,
    ListOfPeriods,
}

/// One page, with the asker's own place. `button` makes a blank button.
pub fn page(
    places: &LeaderboardPage,
    period: Period,
    number: i64,
    asker: (&Name, Option<&Entry>),
    button: impl Fn(Destination) -> Button,
) -> Screen {
    let is_streak = places.leaderboard.ranking == Ranking::Streak;
    let when = if is_streak { text!(period_current) } else { period.name() };
    let screen =
        Screen::new(text!(leaderboard_title, game = (places.leaderboard.name)(), period = when))
            .tone(Tone::Yellow);
    let tables =
        button(Destination::ListOfTables).emoji("🎮").label(text!(leaderboard_other_games));
    let periods = (!is_streak).then(|| {
        button(Destination::ListOfPeriods).emoji("📅").label(text!(leaderboard_other_periods))
    });
    let lists = [tables].into_iter().chain(periods);
    if places.entries.is_empty() {
        return screen.line(text!(leaderboard_empty)).row(lists);
    }
    let own = match asker {
        (name, Some(entry)) => {
            text!(leaderboard_own, player = name, rank = entry.rank, score = places.describe(entry))
        }
        (name, None) => text!(leaderboard_absent, player = name),
    };
    let buttons = [
        button(Destination::Page(number - 1)).emoji("⬅️").disabled_if(number == 0),
        button(Destination::Page(number + 1)).emoji("➡️").disabled_if(!places.has_more),
    ];
    let screen = screen.lines(places.lines()).gap().line(own).lines(places.footnote());
    if number > 0 || places.has_more { screen.row(buttons).row(lists) } else { screen.row(lists) }
}

/// A button for each of `tables`, which are leaderboards in periods. `current` stands out.
pub fn list(
    question: Text,
    tables: Vec<(Text, &'static Leaderboard, Period)>,
    current: (&Leaderboard, Period),
    button: impl Fn(Destination) -> Button,
) -> Screen {
    let buttons = Vec::from_iter(tables.into_iter().map(|(label, leaderboard, period)| {
        let style = if (leaderboard, period) == current { Style::Primary } else { Style::Plain };
        button(Destination::Table(leaderboard, period)).label(label).style(style)
    }));
    Screen::new(text!(leaderboards)).tone(Tone::Yellow).line(question).rows_of(buttons)
}
