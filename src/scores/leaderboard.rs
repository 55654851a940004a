//! How leaderboards look.

use super::{Period, Standing, WINS_A_DAY_OVER_ONE_OPPONENT, Window};
use crate::games::{Button, Leaderboard, Name, Ranking, Screen, Tone};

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
pub struct Places {
    pub leaderboard: &'static Leaderboard,
    pub window: Window,
    pub entries: Vec<Entry>,
    pub has_more: bool,
}

impl Places {
    fn describe(&self, entry: &Entry) -> String {
        entry.standing.describe(self.leaderboard.ranking, self.window)
    }

    fn lines(&self) -> impl Iterator<Item = String> {
        self.entries.iter().map(|entry| {
            // In code style, because Discord would renumber a markdown list.
            let medal = ["🥇 ", "🥈 ", "🥉 "].get(entry.rank as usize - 1).unwrap_or(&"");
            format!("`{}.` {medal}{} · {}", entry.rank, entry.name, self.describe(entry))
        })
    }

    fn footnote(&self) -> Option<String> {
        match (self.leaderboard.ranking, self.window) {
            (Ranking::Rating, Window::AllTime) => {
                (self.entries.iter().any(|entry| entry.standing.is_provisional())).then(|| {
                    "*A rating with ? needs more games, and ranks below the settled ones.*".into()
                })
            }
            (Ranking::Rating, _) => Some(format!(
                "*At most {WINS_A_DAY_OVER_ONE_OPPONENT} wins a day count over one opponent.*"
            )),
            _ => None,
        }
    }
}

/// One page, with the asker's own place. `turn_to` makes the button for another page.
pub fn page(
    places: &Places,
    period: Period,
    number: i64,
    asker: (&Name, Option<&Entry>),
    turn_to: impl Fn(i64) -> Button,
) -> Screen {
    let when =
        if places.leaderboard.ranking == Ranking::Streak { "Current" } else { period.name() };
    let screen = Screen::new(format!("{} · {when}", places.leaderboard.name)).tone(Tone::Yellow);
    if places.entries.is_empty() {
        return screen.line(NOBODY);
    }
    let own = match asker {
        (name, Some(entry)) => {
            format!("{name}, your rank is **#{}** · {}", entry.rank, places.describe(entry))
        }
        (name, None) => format!("{name}, you aren't on this board yet."),
    };
    let buttons = [
        turn_to(number - 1).emoji("⬅️").disabled_if(number == 0),
        turn_to(number + 1).emoji("➡️").disabled_if(!places.has_more),
    ];
    let has_pages = number > 0 || places.has_more;
    screen
        .lines(places.lines())
        .gap()
        .line(own)
        .lines(places.footnote())
        .row(buttons.into_iter().filter(|_| has_pages))
}

const NOBODY: &str = "Nobody is here yet. `/help` shows how to play.";

/// The top of every leaderboard that has anyone on it.
pub fn overview(podiums: &[Places], period: Period) -> Screen {
    let screen = Screen::new(format!("Leaderboards · {}", period.name())).tone(Tone::Yellow);
    let mut played = podiums.iter().filter(|podium| !podium.entries.is_empty()).peekable();
    if played.peek().is_none() {
        return screen.line(NOBODY);
    }
    played
        .fold(screen, |screen, podium| {
            screen.line(format!("**{}**", podium.leaderboard.name)).lines(podium.lines()).gap()
        })
        .line("Give `/leaderboard` a `game` to see everyone.")
}
