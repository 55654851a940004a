//! How leaderboards look.

use super::earnings::WINS_A_DAY_OVER_ONE_OPPONENT;
use super::{Period, Standing, Window};
use crate::engine::{Button, Leaderboard, Ranking, Screen, Tone};
use crate::text::{Name, Text, text};

pub const PAGE_LINES: i64 = 10;
pub const PODIUM_LINES: i64 = 3;

#[derive(Clone, Debug)]
pub struct Entry {
    pub rank: i64,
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
    fn describe(&self, entry: &Entry) -> Text {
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
            Text::Joined(vec![place, (&entry.name).into(), " · ".into(), self.describe(entry)])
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
            _ => None,
        }
    }
}

/// One page, with the asker's own place. `turn_to` makes the button for another page.
pub fn page(
    places: &LeaderboardPage,
    period: Period,
    number: i64,
    asker: (&Name, Option<&Entry>),
    turn_to: impl Fn(i64) -> Button,
) -> Screen {
    let is_streak = places.leaderboard.ranking == Ranking::Streak;
    let when = if is_streak { text!(period_current) } else { period.name() };
    let screen =
        Screen::new(text!(leaderboard_title, game = (places.leaderboard.name)(), period = when))
            .tone(Tone::Yellow);
    if places.entries.is_empty() {
        return screen.line(text!(leaderboard_empty));
    }
    let own = match asker {
        (name, Some(entry)) => {
            text!(leaderboard_own, player = name, rank = entry.rank, score = places.describe(entry))
        }
        (name, None) => text!(leaderboard_absent, player = name),
    };
    let buttons = [
        turn_to(number - 1).emoji("⬅️").disabled_if(number == 0),
        turn_to(number + 1).emoji("➡️").disabled_if(!places.has_more),
    ];
    let screen = screen.lines(places.lines()).gap().line(own).lines(places.footnote());
    if number > 0 || places.has_more { screen.row(buttons) } else { screen }
}

/// The top of every leaderboard that has anyone on it.
pub fn overview(podiums: &[LeaderboardPage], period: Period) -> Screen {
    let screen = Screen::new(text!(overview_title, period = period.name())).tone(Tone::Yellow);
    if podiums.iter().all(|podium| podium.entries.is_empty()) {
        return screen.line(text!(leaderboard_empty));
    }
    add_podiums(screen, podiums).line(text!(overview_more))
}

pub(super) fn add_podiums(screen: Screen, podiums: &[LeaderboardPage]) -> Screen {
    let played = podiums.iter().filter(|podium| !podium.entries.is_empty());
    played.fold(screen, |screen, podium| {
        screen.line((podium.leaderboard.name)().bold()).lines(podium.lines()).gap()
    })
}
