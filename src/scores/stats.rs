//! How one player's record looks.

use super::stars::FOR_A_SOLVED_DAILY;
use super::{Record, Standing, Window};
use crate::engine::pictures::CALENDAR_WEEKS;
use crate::engine::{
    Attachment, LEVEL_MAX, Leaderboard, Mark, Outcome, Ranking, Screen, Skill, pictures,
};
use crate::text::{Name, Text, text};
use crate::time::Day;

/// How many rated games the chart covers.
pub const RECENT_GAMES: i64 = 200;
/// The most bars of text that fit a phone's line.
const BARS_MAX: usize = 17;
/// How many weeks the curve of ⭐ covers.
pub const RECENT_WEEKS: i64 = 12;
const FORM_GAMES: usize = 5;
const TITLES_LISTED: usize = 6;

#[derive(Default)]
pub struct Stats {
    /// False outside a server.
    pub is_rated: bool,
    /// Every leaderboard on which the player has a result.
    pub standings: Vec<(&'static Leaderboard, Standing)>,
    /// The latest rated games and titles, oldest first.
    pub recent: Vec<Record>,
    pub streak: i64,
    pub stars_this_week: i64,
    /// None where nobody is ranked.
    pub rank_this_week: Option<i64>,
    /// For each daily puzzle that they have finished, the ⭐ that it earned and how often.
    pub dailies: Vec<(u8, i64)>,
    pub today: Day,
    /// The recent days on which they solved a puzzle, if they have a streak here.
    pub solved_days: Vec<Day>,
    /// The player's ⭐ in each of the last weeks, oldest first.
    pub weekly_stars: Vec<i64>,
    pub levels: Vec<(&'static Skill, u8)>,
    /// The months of which they were the champion, oldest first.
    pub championships: Vec<Day>,
    /// For each game in which they have met the asker: their wins, losses and draws.
    pub head_to_head: Vec<(&'static Leaderboard, [i64; 3])>,
}

pub fn screen(player: &Name, asker: &Name, stats: &Stats) -> Screen {
    let screen = Screen::new(text!(stats_title)).line(Text::from(player).bold()).gap();
    if stats.standings.is_empty()
        && stats.championships.is_empty()
        && stats.head_to_head.is_empty()
        && stats.levels.is_empty()
    {
        return screen.line(text!(stats_empty));
    }
    let screen = stats.standings.iter().fold(
        screen.lines(headlines(stats)).gap(),
        |screen, &(leaderboard, standing)| {
            let (game, totals) =
                ((leaderboard.name)(), standing.describe(leaderboard.ranking, Window::AllTime));
            let recent: Vec<&Record> =
                stats.recent.iter().filter(|record| record.leaderboard == leaderboard).collect();
            match leaderboard.ranking {
                Ranking::Rating if !stats.is_rated => {
                    let totals = standing.describe(Ranking::Unranked, Window::AllTime);
                    screen.line(text!(stats_totals, game, totals)).lines(form(&recent))
                }
                Ranking::Rating => add_curve(
                    screen.line(text!(stats_totals, game, totals)).lines(form(&recent)),
                    &recent,
                ),
                Ranking::Points | Ranking::Levels => screen.line(text!(stats_best, game, totals)),
                Ranking::Streak | Ranking::Stars => screen,
                Ranking::Titles => {
                    let dates = recent.iter().filter_map(|record| match record.mark {
                        Mark::Title(day) => day.map(Day::iso),
                        _ => None,
                    });
                    screen.lines(titles(game, standing.wins, dates.collect()))
                }
                Ranking::Wins | Ranking::Unranked => screen.line(text!(stats_totals, game, totals)),
            }
        },
    );
    let screen = screen.lines(stats.levels.iter().map(|&(skill, level)| {
        text!(stats_level, skill = (skill.name)(), level, levels = LEVEL_MAX)
    }));
    let months: Vec<String> = stats.championships.iter().map(|month| month.iso_month()).collect();
    let mut screen = screen.lines(titles(text!(champion_title), months.len() as i64, months));
    for &(leaderboard, [wins, losses, draws]) in &stats.head_to_head {
        let game = (stats.head_to_head.len() > 1).then(|| (leaderboard.name)().bold());
        let tally = text!(tally, wins, losses, draws);
        screen = screen.line(Text::joined(
            game.into_iter().chain([text!(stats_against, player = asker, tally)]),
            " · ",
        ));
    }
    // A phone has room for one curve.
    if screen.attachments.is_empty() {
        screen = screen.attach(stars_curve(&stats.weekly_stars));
    }
    screen.attach(calendar(stats))
}

fn calendar(stats: &Stats) -> Option<Attachment> {
    let alt = text!(stats_calendar_alt, weeks = CALENDAR_WEEKS, solved = stats.solved_days.len());
    (!stats.solved_days.is_empty()).then(|| {
        pictures::calendar(stats.solved_days.clone(), stats.today).captioned(alt, Vec::new())
    })
}

fn stars_curve(weekly_stars: &[i64]) -> Option<Attachment> {
    let weeks = &weekly_stars[weekly_stars.iter().position(|&stars| stars > 0)?..];
    let &[first, .., last] = weeks else { return None };
    Some(
        pictures::curve("stars", weeks.into())
            .captioned(text!(stats_stars_alt, first, last), vec![bars(weeks).into()]),
    )
}

/// The week's ⭐, the streak and the daily puzzles.
fn headlines(stats: &Stats) -> Vec<Text> {
    if stats.standings.is_empty() {
        return Vec::new();
    }
    let all_time = |ranking| {
        stats
            .standings
            .iter()
            .find(|(leaderboard, _)| leaderboard.ranking == ranking)
            .map(|&(_, standing)| standing)
            .unwrap_or_default()
    };
    let (stars, total) = (stats.stars_this_week, all_time(Ranking::Stars).stars);
    let week = match stats.rank_this_week {
        Some(rank) => text!(stats_week_ranked, stars, rank, total),
        None => text!(stats_week, stars, total),
    };
    let [current, longest] =
        [stats.streak, all_time(Ranking::Streak).streak_days].map(|days| text!(days, days));
    let played: i64 = stats.dailies.iter().map(|(_, count)| count).sum();
    let solved = stats
        .dailies
        .iter()
        .find(|(stars, _)| *stars == FOR_A_SOLVED_DAILY)
        .map_or(0, |&(_, count)| count);
    [week, text!(stats_streak, current, longest)]
        .into_iter()
        .chain((played > 0).then(|| text!(stats_dailies, solved, played)))
        .collect()
}

/// `dates` are those of the latest titles, oldest first.
fn titles(title: Text, count: i64, dates: Vec<String>) -> Option<Text> {
    let more = (dates.len() > TITLES_LISTED).then(|| "…".into());
    let newest = dates.into_iter().rev().take(TITLES_LISTED).map(Text::from);
    (count > 0)
        .then(|| text!(stats_titles, title, count, dates = Text::joined(newest.chain(more), ", ")))
}

fn form(recent: &[&Record]) -> Option<Text> {
    let letter = |record: &&Record| match record.mark {
        Mark::Outcome(Outcome::Win) => text!(form_win),
        Mark::Outcome(Outcome::Loss) => text!(form_loss),
        _ => text!(form_draw),
    };
    let letters: Vec<Text> =
        recent[recent.len().saturating_sub(FORM_GAMES)..].iter().map(letter).collect();
    (!letters.is_empty()).then(|| text!(stats_form, form = Text::joined(letters, " ")))
}

fn add_curve(screen: Screen, recent: &[&Record]) -> Screen {
    let duels = || recent.iter().filter_map(|record| record.duel);
    let ratings =
        duels().take(1).map(|duel| duel.rating_before).chain(duels().map(|duel| duel.rating_after));
    let ratings: Vec<i64> = ratings.map(|rating| rating.round() as i64).collect();
    let [first, .., last] = ratings[..] else { return screen };
    let stand_in = vec![bars(&ratings[ratings.len().saturating_sub(BARS_MAX)..]).into()];
    screen
        .attach([pictures::curve("rating", ratings)
            .captioned(text!(stats_chart_alt, first, last), stand_in)])
}

fn bars(ratings: &[i64]) -> String {
    const BARS: [char; 8] = ['▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];

    let (low, high) = ratings
        .iter()
        .fold((i64::MAX, i64::MIN), |(low, high), &rating| (low.min(rating), high.max(rating)));
    let bar = |rating: &i64| BARS[((rating - low) * 7 / (high - low).max(1)) as usize];
    let bars: String = ratings.iter().map(bar).collect();
    format!("`{bars}` {} → {}", ratings[0], ratings[ratings.len() - 1])
}
