//! Times parlor's solver beside the `connect-four-ai` crate, on one thread and without books.
//!
//! `cargo bench --bench solver -- FOLDER [COUNT]`, where FOLDER holds Pascal Pons's test sets as
//! `middle-medium.txt` and `begin-medium.txt`. Each position starts from an empty table, and
//! emptying it is not timed.

use std::error::Error;
use std::path::Path;
use std::time::{Duration, Instant};

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> =
        std::env::args().skip(1).filter(|argument| argument != "--bench").collect();
    let folder = arguments
        .first()
        .ok_or("name the folder that holds the test sets; see docs/performance.md")?;
    let count: usize = arguments.get(1).map_or(Ok(usize::MAX), |count| count.parse())?;
    let (mut ours, mut theirs) =
        (parlor::bench::Solver::default(), connect_four_ai::Solver::empty());

    for set in ["middle-medium", "begin-medium"] {
        let path = Path::new(folder).join(set).with_extension("txt");
        let text = std::fs::read_to_string(&path)
            .map_err(|error| format!("{}: {error}", path.display()))?;
        let (mut our_time, mut their_time, mut positions) = (Duration::ZERO, Duration::ZERO, 0);
        for line in text.lines().take(count) {
            let (moves, score) = line.split_once(' ').ok_or("a line should be MOVES SCORE")?;
            let score: i8 = score.trim().parse()?;
            let (position, twin) = (moves.parse()?, connect_four_ai::Position::from_moves(moves)?);
            ours.clear();
            assert_eq!(timed(&mut our_time, || ours.solve(position)), i32::from(score), "{moves}");
            theirs.reset();
            assert_eq!(timed(&mut their_time, || theirs.solve(&twin)), score, "{moves}");
            positions += 1;
        }
        println!(
            "{set}, {positions} positions: parlor {:.2?} each, connect-four-ai {:.2?} each: {:.1} times as fast",
            our_time / positions,
            their_time / positions,
            their_time.div_duration_f64(our_time)
        );
    }
    Ok(())
}

fn timed<T>(total: &mut Duration, work: impl FnOnce() -> T) -> T {
    let start = Instant::now();
    let outcome = work();
    *total += start.elapsed();
    outcome
}
