//! How one player's record looks.

use super::{Record, Standing, Window};
use crate::games::{Leaderboard, Mark, Name, Outcome, Ranking, Screen, counted};

/// How many rated games the chart covers.
pub const RECENT_GAMES: i64 = 16;
const FORM_GAMES: usize = 5;

pub struct Stats {
    /// Every leaderboard on which the player has a result.
    pub standings: Vec<(&'static Leaderboard, Standing)>,
    /// The latest rated games, oldest first.
    pub recent: Vec<Record>,
    pub streak: i64,
    /// The player's wins, losses and draws against the asker.
    pub head_to_head: [i64; 3],
}

pub fn screen(player: &Name, asker: &Name, stats: &Stats) -> Screen {
    let screen = Screen::new("Stats").line(format!("**{player}**")).gap();
    if stats.standings.is_empty() {
        return screen.line("No results in this server yet.");
    }
    let screen = stats.standings.iter().fold(screen, |screen, &(leaderboard, standing)| {
        let (name, totals) =
            (leaderboard.name, standing.describe(leaderboard.ranking, Window::AllTime));
        let recent: Vec<&Record> =
            stats.recent.iter().filter(|record| record.leaderboard == leaderboard).collect();
        match leaderboard.ranking {
            Ranking::Rating => {
                screen.line(format!("{name}: {totals}")).lines(form(&recent)).lines(chart(&recent))
            }
            Ranking::Points | Ranking::Levels => screen.line(format!("{name}: best {totals}")),
            Ranking::Streak => screen.line(format!(
                "Daily streak: **{}** · longest {totals}",
                counted(stats.streak, "day")
            )),
            Ranking::Unranked => screen.line(format!("{name}: {totals}")),
        }
    });
    match stats.head_to_head {
        [0, 0, 0] => screen,
        [wins, losses, draws] => {
            screen.gap().line(format!("Against {asker}: {wins}W {losses}L {draws}D"))
        }
    }
}

fn form(recent: &[&Record]) -> Option<String> {
    let letter = |record: &&Record| match record.mark {
        Mark::Outcome(Outcome::Win) => "W",
        Mark::Outcome(Outcome::Loss) => "L",
        _ => "D",
    };
    let letters: Vec<&str> =
        recent[recent.len().saturating_sub(FORM_GAMES)..].iter().map(letter).collect();
    (!letters.is_empty()).then(|| format!("Recent form, newest last: {}", letters.join(" ")))
}

fn chart(recent: &[&Record]) -> Option<String> {
    const BARS: [char; 8] = ['▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];
    let first = recent.first()?.duel?.rating_before;
    let after = recent.iter().filter_map(|record| Some(record.duel?.rating_after));
    let ratings: Vec<f64> = [first].into_iter().chain(after).collect();
    let (low, high) = ratings
        .iter()
        .fold((first, first), |(low, high), &rating| (low.min(rating), high.max(rating)));
    let bar = |rating: &f64| BARS[((rating - low) / (high - low).max(1.0) * 7.0).round() as usize];
    Some(format!(
        "`{}` {:.0} → {:.0}",
        ratings.iter().map(bar).collect::<String>(),
        first.round(),
        ratings.last()?.round()
    ))
}
