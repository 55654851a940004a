//! Results as CSV files that a spreadsheet opens without changing them.

use super::Record;
use super::season::Champion;
use crate::engine::{Mark, Stars};
use crate::ids::UserId;
use crate::text::{Name, Text, text};
use crate::time::Timestamp;

/// The byte-order mark is what makes Excel read the file as UTF-8.
const HEADER: &str = "\u{feff}time_utc,game,match_id,player_id,player,result,score,hints,seconds,puzzle_day,rating,opponent_id,played,tries\r\n";

/// A line's cells, in the order of the header.
pub type Cells = [String; 14];

/// A result, and the names that go with it.
pub struct NamedRecord {
    pub record: Record,
    pub player: Name,
    /// The game of its match, unless that has been erased.
    pub game: Option<Text>,
}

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
    pub fn add(&mut self, cells: Cells) -> csv::Result<Option<Vec<u8>>> {
        let mut line = Vec::new();
        let mut writer = csv::WriterBuilder::new()
            .buffer_capacity(512)
            .terminator(csv::Terminator::CRLF)
            .quote_style(csv::QuoteStyle::NonNumeric)
            .from_writer(&mut line);
        writer.write_record(cells)?;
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

pub fn result_cells(NamedRecord { record, player: name, game }: &NamedRecord) -> Cells {
    let mut cells = common_cells(record.at, (record.leaderboard.name)(), record.user, name);
    let [_, _, match_id, _, _, result, score, hints, seconds, day, rating, opponent, played, tries] =
        &mut cells;
    // See `stars::result_id`.
    *match_id = as_text(&record.match_id.0.unsigned_abs().to_string());
    *played = game.as_ref().map(Text::to_string).unwrap_or_default();
    if let Mark::Solved(_, used @ 1..) | Mark::Stars(Stars { tries: Some(used @ 1..), .. }) =
        record.mark
    {
        *tries = used.to_string();
    }
    *rating = record.duel.map(|duel| duel.rating_after.round().to_string()).unwrap_or_default();
    *opponent = record.opponent.map(|id| as_text(&id.to_string())).unwrap_or_default();
    result.push_str(match record.mark {
        Mark::Outcome(outcome) => outcome.key(),
        Mark::Run(_) => "run",
        Mark::Solved(..) => "solved",
        Mark::Title(_) => "title",
        Mark::Stars(_) => "stars",
    });
    match record.mark {
        Mark::Outcome(_) => {}
        Mark::Solved(date, _) | Mark::Title(Some(date)) => *day = date.iso(),
        Mark::Title(None) => {}
        Mark::Stars(stars) => {
            *score = stars.count.to_string();
            *day = stars.day.iso();
        }
        Mark::Run(run) => {
            *score = run.points.to_string();
            if run.millis > 0 {
                *hints = run.hints.to_string();
                *seconds = (run.millis / 1000).to_string();
            }
        }
    }
    cells
}

pub fn champion_cells(champion: &Champion, name: &Name) -> Cells {
    let mut cells = common_cells(champion.at, text!(champion_title), champion.user, name);
    let [_, _, _, _, _, result, _, _, _, day, ..] = &mut cells;
    *result = "title".into();
    *day = champion.month.iso();
    cells
}

fn common_cells(at: Timestamp, title: Text, user: UserId, name: &Name) -> Cells {
    let mut cells = Cells::default();
    let [time, game, _, player_id, player, ..] = &mut cells;
    *time = at.iso().replace('T', " ").replace('Z', "");
    *game = title.to_string();
    *player_id = as_text(&user.to_string());
    *player = if *name == Name::default() {
        Text::from(name).to_string()
    } else {
        as_text(if name.is_hidden() { "" } else { name.unescaped() })
    };
    cells
}

/// Puts an apostrophe before anything that a spreadsheet would take for a formula, a number
/// (which it rounds to 15 digits), a date or a truth value.
pub(super) fn as_text(cell: &str) -> String {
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
