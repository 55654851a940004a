//! `parlor solve`: scores the Connect Four positions on standard input.

use std::io::{self, BufRead, Write};

use anyhow::{Result, ensure};

use crate::games::connect_four::solver::Solver;
use crate::games::connect_four::{Position, book};

pub fn run(use_book: bool) -> Result<()> {
    let mut solver = Solver::default();
    let mut bad_lines = 0;
    for (line, number) in io::stdin().lock().split(b'\n').zip(1..) {
        let line = String::from_utf8_lossy(&line?).into_owned();
        let moves = moves_in(&line);
        if moves.is_empty() {
            continue;
        }
        match moves.parse::<Position>() {
            Ok(position) => {
                let booked = book::look_up(position).filter(|_| use_book);
                let score = booked.map_or_else(|| solver.solve(position), |(_, score)| score);
                match writeln!(io::stdout(), "{moves} {score}") {
                    Err(error) if error.kind() == io::ErrorKind::BrokenPipe => break,
                    written => written?,
                }
            }
            Err(why) => {
                eprintln!("line {number}: {why}");
                bad_lines += 1;
            }
        }
    }
    ensure!(bad_lines == 0, "{} could not be solved", crate::games::counted(bad_lines, "line"));
    Ok(())
}

/// A line may end in a score, so that the output and published test sets can be fed back in.
fn moves_in(line: &str) -> &str {
    let line = line.trim_start_matches('\u{feff}').trim();
    match line.split_once([' ', '\t']) {
        Some((moves, score)) if score.trim().parse::<i8>().is_ok() => moves,
        _ => line,
    }
}
