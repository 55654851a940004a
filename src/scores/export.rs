//! Results as CSV files that a spreadsheet opens without changing them.

use super::Record;
use crate::engine::{Mark, Outcome};
use crate::text::{Name, Text};

/// The byte-order mark is what makes Excel read the file as UTF-8.
const HEADER: &str = "\u{feff}time_utc,game,match_id,player_id,player,result,score,hints,seconds,puzzle_day,rating,opponent_id\r\n";

/// Fills files of at most a given size, each with its own header.
pub struct Export {
    bytes_max: usize,
    file: Vec<u8>,
}

impl Export {
    pub fn new(bytes_max: usize) -> Self {
        Self { bytes_max, file: HEADER.into() }
    }

    /// Adds a line. If it does not fit, returns the full file and starts the next with it.
    pub fn add(&mut self, record: &Record, name: &Name) -> csv::Result<Option<Vec<u8>>> {
        let mut line = Vec::new();
        let mut writer = csv::WriterBuilder::new()
            .buffer_capacity(512)
            .terminator(csv::Terminator::CRLF)
            .quote_style(csv::QuoteStyle::NonNumeric)
            .from_writer(&mut line);
        writer.write_record(cells(record, name))?;
        writer.flush()?;
        drop(writer);
        let is_full = self.file.len() + line.len() > self.bytes_max;
        let full = is_full.then(|| std::mem::replace(&mut self.file, HEADER.into()));
        self.file.extend(line);
        Ok(full)
    }

    pub fn finish(self) -> Vec<u8> {
        self.file
    }
}

fn cells(record: &Record, name: &Name) -> [String; 12] {
    let (result, run, day) = match record.mark {
        Mark::Outcome(Outcome::Win) => ("win", None, None),
        Mark::Outcome(Outcome::Draw) => ("draw", None, None),
        Mark::Outcome(Outcome::Loss) => ("loss", None, None),
        Mark::Run(run) => ("run", Some(run), None),
        Mark::Solved(day, _) => ("solved", None, Some(day.iso())),
        Mark::Title(day) => ("title", None, Some(day.iso())),
    };
    let timed = run.filter(|run| run.millis > 0);
    let optional = Option::unwrap_or_default;
    [
        record.at.iso().replace('T', " ").replace('Z', ""),
        (record.leaderboard.name)().to_string(),
        text(&record.match_id.to_string()),
        text(&record.user.to_string()),
        if *name == Name::default() {
            Text::from(name).to_string()
        } else {
            text(name.unescaped())
        },
        result.into(),
        optional(run.map(|run| run.points.to_string())),
        optional(timed.map(|run| run.hints.to_string())),
        optional(timed.map(|run| (run.millis / 1000).to_string())),
        optional(day),
        optional(record.duel.map(|duel| duel.rating_after.round().to_string())),
        optional(record.opponent.map(|id| text(&id.to_string()))),
    ]
}

/// Puts an apostrophe before anything that a spreadsheet would take for a formula, a number
/// (which it rounds to 15 digits), a date or a truth value.
pub(super) fn text(cell: &str) -> String {
    const MONTHS: [&str; 12] =
        ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"];
    let lower = cell.to_lowercase();
    let is_date = MONTHS.iter().any(|month| lower.starts_with(month))
        && lower.ends_with(|last: char| last.is_ascii_digit());
    let is_value = cell.starts_with(|first: char| {
        first.is_numeric() || first.is_ascii_punctuation() || "＝＋－＠€£¥".contains(first)
    });
    if is_value || is_date || lower == "true" || lower == "false" {
        format!("'{cell}")
    } else {
        cell.into()
    }
}
