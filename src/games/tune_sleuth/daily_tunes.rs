//! Which tune falls on which date. None comes twice within a year, and nothing need be remembered for that.
//!
//! Each weekday has its own kind of tune, and goes through the five endings in every five weeks. All the tunes
//! of one kind and ending are dealt in a secret order, so twelve of each would be enough.

use rand::seq::SliceRandom;

use super::tune::{Notes, Row};
use super::voice::Scale;
use crate::engine::DailyDice;
use crate::time::Day;

const NOTES: usize = 8;

/// Rows, counted from 0.
type Line = [usize; NOTES];

/// How a tune comes home.
struct Ending {
    /// The last two rows. The second is the tonic.
    rows: [usize; 2],
    /// The rows of the tonic's chord, on which the tune may start.
    chord: &'static [usize],
    scale: Scale,
}

const ENDINGS: [Ending; 5] = [
    // re do
    Ending { rows: [1, 0], chord: &[0, 2, 4], scale: Scale::Major },
    // ti do
    Ending { rows: [2, 3], chord: &[0, 3], scale: Scale::MajorFromSol },
    // la do
    Ending { rows: [1, 2], chord: &[0, 2, 4], scale: Scale::PentatonicFromSol },
    // ti la, in a minor key
    Ending { rows: [2, 1], chord: &[1, 3], scale: Scale::MajorFromSol },
    // sol la, in a minor key
    Ending { rows: [0, 1], chord: &[1, 3], scale: Scale::MajorFromSol },
];

/// Each weekday's leaps, and the fewest and most rows that it uses. Monday's tune is the easiest, and
/// Saturday's the hardest. No tune fits two days.
const WEEK: [(usize, [usize; 2]); 7] =
    [(0, [3, 3]), (0, [4, 5]), (1, [4, 4]), (1, [5, 5]), (2, [4, 4]), (2, [5, 5]), (1, [3, 3])];

pub fn of_day(day: Day, dice: DailyDice) -> (Notes, Scale) {
    let (week, weekday) = (day.monday().0.div_euclid(7).unsigned_abs() as usize, day.weekday());
    let (round, place) = (week / ENDINGS.len(), week % ENDINGS.len());
    // The last digit of a draw's number is an ending, or 9 for their order.
    let draw = |round: usize, last| dice.of_many_days((round * 100 + weekday * 10 + last) as u32);

    let mut order = [0, 1, 2, 3, 4];
    order.shuffle(&mut draw(round, 9));
    let ending = &ENDINGS[order[place]];
    let mut tunes = all_tunes(weekday, ending);
    tunes.shuffle(&mut draw(0, order[place]));
    let rows = tunes[round % tunes.len()].map(|row| Some(Row::ALL[row]));
    (Notes(rows.into()), ending.scale)
}

fn all_tunes(weekday: usize, ending: &Ending) -> Vec<Line> {
    let (leaps, [rows_min, rows_max]) = WEEK[weekday];
    let line = |number: usize| -> Line {
        std::array::from_fn(|at| match at.checked_sub(NOTES - 2) {
            Some(last) => ending.rows[last],
            None => number / 5usize.pow(at as u32) % 5,
        })
    };
    let fits = |line: &Line| {
        let moves: [isize; NOTES - 1] =
            std::array::from_fn(|at| line[at + 1].cast_signed() - line[at].cast_signed());
        ending.chord.contains(&line[0])
            && moves.iter().filter(|by| by.abs() > 1).count() == leaps
            && (rows_min..=rows_max).contains(&(0..5).filter(|row| line.contains(row)).count())
            && is_singable(&moves)
    };
    (0..5usize.pow(NOTES as u32 - 2)).map(line).filter(fits).collect()
}

/// `moves` are the rows by which each note lies above the last.
fn is_singable(moves: &[isize]) -> bool {
    let steps = moves.iter().filter(|by| by.abs() == 1).count();
    let drones = moves.windows(2).any(|pair| pair == [0, 0]);
    let leaps_twice = moves.windows(2).any(|pair| pair[0].abs() > 1 && pair[1].abs() > 1);
    let ways = Vec::from_iter(moves.iter().map(|by| by.signum()).filter(|&way| way != 0));
    let turns = ways.windows(2).filter(|pair| pair[0] != pair[1]).count();
    // The second bar starts as the first did, or the first three notes' figure comes back anywhere.
    let has_echo = moves[0] == moves[4] || moves[2..].windows(2).any(|pair| pair == &moves[..2]);
    let has_shape = turns <= 2 || has_echo;
    steps >= 4 && moves.iter().all(|by| by.abs() <= 3) && !drones && !leaps_twice && has_shape
}

#[cfg(test)]
mod tests {
    use std::collections::{HashMap, HashSet};

    use super::super::DailyTune;
    use super::*;
    use crate::engine::DailyPuzzle;
    use crate::engine::testing::{START, daily_dice};

    #[test]
    fn every_kind_has_enough_tunes_for_a_year_whatever_the_secret() {
        let (mut all, mut sizes) = (HashSet::new(), Vec::new());
        for (weekday, ending) in
            (0..7).flat_map(|weekday| ENDINGS.iter().map(move |each| (weekday, each)))
        {
            let tunes = all_tunes(weekday, ending);
            sizes.push(tunes.len());
            assert!(tunes.into_iter().all(|tune| all.insert(tune)));
        }
        // A tune comes back in as many rounds as its kind has tunes, and may then be four weeks earlier in it.
        assert!(sizes.iter().all(|size| (size * 5 - 4) * 7 > 365), "{sizes:?}");
        println!("{} tunes: {sizes:?}", all.len());
    }

    #[test]
    fn three_years_have_no_repeat_within_one_and_no_common_ending_tempo_or_instrument() {
        let sequencer = |day| {
            serde_json::to_value(DailyTune::set(day, daily_dice(3))).unwrap()["sequencer"].clone()
        };
        let days =
            Vec::from_iter((0..3 * 366).map(|offset| sequencer(Day(START.day().0 + offset))));
        let mut seen = HashMap::new();
        for (number, day) in days.iter().enumerate() {
            assert!(
                seen.insert(day["tune"].to_string(), number).is_none_or(|last| number - last > 365)
            );
        }
        let commonest = |days: &[serde_json::Value], part: fn(&serde_json::Value) -> String| {
            let mut counts: HashMap<String, usize> = HashMap::new();
            days.iter().for_each(|day| *counts.entry(part(day)).or_default() += 1);
            *counts.values().max().unwrap() as f64 / days.len() as f64
        };
        for half_year in days.chunks(183) {
            assert!(commonest(half_year, |day| day["tune"].as_str().unwrap()[6..].into()) <= 0.25);
            assert!(commonest(half_year, |day| day["voice"]["tempo"].to_string()) < 0.5);
            assert!(commonest(half_year, |day| day["voice"]["instrument"].to_string()) < 0.4);
        }
    }

    #[test]
    fn mondays_tune_never_leaps_saturdays_does_twice_and_the_secret_matters() {
        let tune =
            |weekday, seed| of_day(Day(START.day().monday().0 + weekday), daily_dice(seed)).0;
        let leaps = |weekday, seed| {
            let rows = Vec::from_iter(tune(weekday, seed).0.into_iter().flatten().map(Row::index));
            rows.windows(2).filter(|pair| pair[0].abs_diff(pair[1]) > 1).count()
        };
        assert!((0..30).all(|seed| leaps(0, seed) == 0 && leaps(5, seed) == 2));
        assert!(tune(3, 1) == tune(3, 1) && tune(3, 1) != tune(3, 2));
    }
}
