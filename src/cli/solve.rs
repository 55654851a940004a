//! `parlor solve`: scores the Connect Four positions on standard input.

use std::io::{self, BufRead, BufReader, Read, Write};

use anyhow::{Result, ensure};
use encoding_rs_io::DecodeReaderBytes;

use crate::games::connect_four::solver::Solver;
use crate::games::connect_four::{Position, book};

/// Far more than 42 moves and a score need.
const LINE_BYTES_MAX: usize = 1024;
/// The score of the quickest win, which is with a player's fourth disc.
const SCORE_MAX: u8 = 18;

pub fn run(use_book: bool) -> Result<()> {
    let (mut solver, mut input) =
        (Solver::default(), BufReader::new(DecodeReaderBytes::new(io::stdin())));
    let mut bad_lines = 0;
    for number in 1.. {
        let mut line = Vec::new();
        if input.by_ref().take(LINE_BYTES_MAX as u64).read_until(b'\n', &mut line)? == 0 {
            break;
        }
        if line.len() == LINE_BYTES_MAX && !line.ends_with(b"\n") {
            eprintln!(
                "line {number}: it is over {LINE_BYTES_MAX} bytes long, but a game has at most 42 moves"
            );
            bad_lines += 1;
            input.skip_until(b'\n')?;
            continue;
        }
        let line = String::from_utf8_lossy(&line);
        let moves = moves_in(&line);
        if moves.is_empty() {
            continue;
        }
        match moves.parse::<Position>() {
            Ok(position) => {
                let booked = if use_book { book::look_up(position) } else { None };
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
    let plural = if bad_lines == 1 { "" } else { "s" };
    ensure!(bad_lines == 0, "{bad_lines} line{plural} could not be solved");
    Ok(())
}

/// A line may end in a score, so that the output and published test sets can be fed back in.
fn moves_in(line: &str) -> &str {
    let line = line.trim_start_matches('\u{feff}').trim();
    match line.split_once([' ', '\t']) {
        Some((moves, score))
            if score.trim().parse::<i8>().is_ok_and(|score| score.unsigned_abs() <= SCORE_MAX) =>
        {
            moves
        }
        _ => line,
    }
}
