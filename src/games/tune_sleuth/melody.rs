//! The composer of the tunes of Melody's levels.
//!
//! A tune is bars of four columns. It wanders mostly by step, and one of several bars brings its opening
//! figure back and ends on the tonic. Tunes are made until one is as hard as its plan asks.

use std::ops::RangeInclusive;

use rand::RngExt;
use rand::seq::{IndexedRandom, IteratorRandom};

use super::known::KnownTune;
use super::tune::{Notes, Row};
use super::voice::{Key, Scale};
use crate::engine::Dice;

const BAR: usize = 4;

/// A tune's notes; how many of its moves are leaps; and the fewest rows that it uses.
struct Plan(usize, RangeInclusive<usize>, usize);

const LEVELS: [Plan; 12] = [
    Plan(4, 0..=1, 2),
    Plan(4, 0..=1, 3),
    Plan(4, 1..=1, 3),
    Plan(8, 0..=0, 3),
    Plan(8, 0..=1, 4),
    Plan(8, 1..=2, 4),
    Plan(12, 0..=1, 4),
    Plan(12, 1..=2, 4),
    Plan(14, 1..=2, 4),
    Plan(14, 2..=3, 5),
    Plan(16, 2..=3, 5),
    Plan(16, 3..=4, 5),
];

/// How far the next note lies, in rows, and how likely that is.
const MOVES: [(isize, u32); 7] = [(0, 4), (1, 10), (-1, 10), (2, 2), (-2, 2), (3, 1), (-3, 1)];

pub fn level(level: u8, dice: &mut Dice) -> (Notes, Key) {
    compose(&LEVELS[usize::from(level).clamp(1, LEVELS.len()) - 1], dice)
}

/// Now and then in the first levels, the opening of a known tune whose notes fit the five rows.
pub fn known(level: u8, dice: &mut Dice) -> Option<(Notes, Key, KnownTune)> {
    let Plan(count, ..) = LEVELS[usize::from(level).clamp(1, LEVELS.len()) - 1];
    if count > 2 * BAR || !dice.random_ratio(1, 5) {
        return None;
    }
    let fitted = |(tune, scale, first): (KnownTune, Scale, Row)| {
        let (degrees, mut rows) = (scale.degrees(), vec![first]);
        for step in tune.steps(count) {
            let degree = degrees[rows.last()?.index()].checked_add_signed(step.into())?;
            rows.push(Row::ALL.into_iter().find(|row| degrees[row.index()] == degree)?);
        }
        let is_easy = rows.windows(2).all(|pair| pair[0].index().abs_diff(pair[1].index()) <= 2);
        (is_easy && rows.len() == count && rows.iter().any(|&row| row != first))
            .then_some((rows, scale, tune))
    };
    let placings = KnownTune::all()
        .flat_map(|tune| Scale::ALL.map(|scale| Row::ALL.map(|first| (tune, scale, first))));
    let (rows, scale, tune) = placings.flatten().filter_map(fitted).choose(dice)?;
    let key = Key::random(scale, dice);
    Some((Notes(rows.into_iter().map(Some).collect()), key, tune))
}

fn compose(Plan(count, leaps, rows_min): &Plan, dice: &mut Dice) -> (Notes, Key) {
    loop {
        // Not every plan can be met in every scale, so that is drawn afresh too.
        let scale = Scale::ALL[dice.random_range(0..Scale::ALL.len())];
        let key = Key::random(scale, dice);
        let Some(bars) = sketch(*count, scale.tonic(), dice) else { continue };
        let line = bars.concat();
        let gaps = || line.windows(2).map(|pair| pair[0].index().abs_diff(pair[1].index()));
        let drones = line.windows(3).any(|notes| notes[0] == notes[1] && notes[1] == notes[2]);
        // A longer tune steps home, as a cadence does.
        let steps_home = *count == BAR || gaps().next_back() == Some(1);
        if steps_home
            && !drones
            && gaps().all(|gap| gap <= if *count == BAR { 2 } else { 3 })
            && leaps.contains(&gaps().filter(|&gap| gap > 1).count())
            && Row::ALL.iter().filter(|row| line.contains(row)).count() >= *rows_min
        {
            return (with_rests(bars, dice), key);
        }
    }
}

/// The notes of each bar; none if the figure's echo would leave the board.
fn sketch(count: usize, tonic: Row, dice: &mut Dice) -> Option<Vec<Vec<Row>>> {
    let home = |length: usize, dice: &mut Dice| {
        Vec::from_iter(walk(tonic, length, dice).into_iter().rev())
    };
    if count == BAR {
        // Too few tunes of one bar end on the tonic, so these end anywhere.
        return Some(vec![(0..BAR).map(|_| Row::ALL[dice.random_range(0..5)]).collect()]);
    }
    let (long, short) = match count {
        12 => (3, 3),
        14 => (BAR, 3),
        _ => (BAR, BAR),
    };
    let figure = walk(*Row::ALL.choose(dice)?, long, dice);
    // The figure comes back as it was, or a step higher or lower.
    let shift = *[0, 0, 1, -1].choose(dice)?;
    let echo: Vec<Row> = figure.iter().map(|&row| moved(row, shift)).collect::<Option<_>>()?;
    if count == 2 * BAR {
        return Some(vec![figure, [&echo[..2], &home(2, dice)].concat()]);
    }
    let answer = walk(*figure.last()?, short + 1, dice).split_off(1);
    Some(vec![figure, answer, echo, home(short, dice)])
}

fn walk(from: Row, length: usize, dice: &mut Dice) -> Vec<Row> {
    let mut rows = vec![from];
    while rows.len() < length {
        let by = MOVES.choose_weighted(dice, |&(_, weight)| weight).map_or(0, |&(by, _)| by);
        rows.extend(moved(rows[rows.len() - 1], by));
    }
    rows
}

fn moved(row: Row, by: isize) -> Option<Row> {
    Row::ALL.get(row.index().checked_add_signed(by)?).copied()
}

/// Fills short bars with a rest. The figure and its echo share a rhythm, and the others end on a long note.
fn with_rests(bars: Vec<Vec<Row>>, dice: &mut Dice) -> Notes {
    let rests = [dice.random_range(1..BAR), BAR - 1];
    let filled = bars.into_iter().zip(rests.into_iter().cycle()).flat_map(|(bar, rest)| {
        let mut columns: Vec<Option<Row>> = bar.into_iter().map(Some).collect();
        if columns.len() < BAR {
            columns.insert(rest, None);
        }
        columns
    });
    Notes(filled.collect())
}

#[cfg(test)]
mod tests {
    use std::collections::HashMap;

    use super::super::voice::Voice;
    use super::*;
    use crate::engine::testing::dice;

    /// In semitones above the last note, which is the tonic.
    const KEYS: [[i32; 7]; 2] = [[0, 2, 4, 5, 7, 9, 11], [0, 2, 3, 5, 7, 8, 10]];

    fn rows(notes: &Notes) -> Vec<i32> {
        notes.0.iter().flatten().map(|row| row.number().into()).collect()
    }

    fn moves(rows: &[i32]) -> Vec<i32> {
        rows.windows(2).map(|pair| pair[1] - pair[0]).collect()
    }

    #[test]
    fn a_thousand_tunes_a_level_are_in_key_move_by_step_repeat_a_figure_and_seldom_recur() {
        let (mut dice, mut longest) = (dice(1), 0);
        for number in 1..=12 {
            let tunes: Vec<_> = (0..1000).map(|_| level(number, &mut dice)).collect();
            let mut seen: HashMap<String, usize> = HashMap::new();
            for (notes, key) in &tunes {
                let hertz: Vec<f64> =
                    notes.0.iter().flatten().map(|&row| Voice::Melody(*key).hertz(row)).collect();
                let degree = |each: &f64| {
                    ((12.0 * (each / hertz.last().unwrap()).log2()).round() as i32).rem_euclid(12)
                };
                assert!(
                    number <= 3
                        || KEYS
                            .iter()
                            .any(|key| hertz.iter().all(|each| key.contains(&degree(each))))
                );
                assert!(hertz.iter().all(|&each| each >= 260.0) && notes.count() >= longest);
                let line = rows(notes);
                let (first, second) = line.split_at(line.len() / 2);
                assert!(number <= 3 || moves(&first[..2]) == moves(&second[..2]), "{notes:?}");
                *seen.entry(format!("{notes:?} {key:?}")).or_default() += 1;
            }
            longest = tunes.iter().map(|(notes, _)| notes.count()).max().unwrap();
            let all: Vec<i32> = tunes.iter().flat_map(|(notes, _)| moves(&rows(notes))).collect();
            let steps = all.iter().filter(|by| by.abs() <= 1).count() as f64 / all.len() as f64;
            let twins =
                seen.values().map(|count| count * (count - 1)).sum::<usize>() as f64 / 999_000.0;
            println!(
                "level {number}: {longest} notes, {steps:.2} by step, two runs alike {twins:.5}"
            );
            assert!(steps >= if number <= 3 { 0.66 } else { 0.7 } && twins < 0.005);
        }
        assert_eq!(longest, 16);
    }

    #[test]
    fn a_hundred_starts_give_seventy_different_tunes_and_some_known_ones() {
        let (mut dice, mut different, mut known) = (dice(1), 0, 0);
        for _ in 0..20 {
            let starts = Vec::from_iter(
                (0..100).map(|_| super::super::Sequencer::for_level(true, 1, &mut dice)),
            );
            different += starts
                .iter()
                .map(|start| rows(&start.tune))
                .collect::<std::collections::HashSet<_>>()
                .len();
            for (start, tune) in starts.iter().filter_map(|start| Some((start, start.known?))) {
                let semitones = start
                    .tune
                    .0
                    .iter()
                    .flatten()
                    .map(|&row| (12.0 * (start.voice.hertz(row) / 55.0).log2()).round() as i32);
                assert!(
                    moves(&Vec::from_iter(semitones))
                        .into_iter()
                        .eq(tune.steps(4).into_iter().map(i32::from))
                );
                known += 1;
            }
        }
        println!("{} different and {} known, of 100", different / 20, known / 20);
        assert!(different / 20 >= 70 && known / 20 >= 10);
    }
}
