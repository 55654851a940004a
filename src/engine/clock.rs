//! A game's clock, and the one rule by which it runs out.
//!
//! A clock counts only time in which its player could have moved. It is judged from records of
//! that, so it does not matter how late the timer that asks for a judgement fires.

use std::time::Duration;

use super::Seat;
use crate::time::{Span, Timestamp};

/// Whoever gets time back also needs a moment to see that play has resumed.
pub const TIME_BACK_MIN: Duration = Duration::from_secs(15);

/// How long a game waits for its players.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Clock {
    pub length: Duration,
    /// The clock restarts when this changes. With none, it restarts at every change to the game.
    pub phase: Option<usize>,
    /// A seat to ping once the clock has run this long.
    pub notice: Option<(Seat, Duration)>,
    /// Someone loses when the clock runs out, so the board is first checked to be there.
    pub forfeits: bool,
}

impl Clock {
    pub fn for_phase(phase: usize, length: Duration) -> Self {
        Self { length, phase: Some(phase), notice: None, forfeits: false }
    }

    /// Runs out only if nothing at all happens for so long.
    pub fn idle(length: Duration) -> Self {
        Self { length, phase: None, notice: None, forfeits: false }
    }
}

/// Whether players have been shown a board with the clock that is running now.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Showing {
    Since(Timestamp),
    NotYet,
    /// The board cannot be drawn, as when its message has been deleted.
    Never,
}

impl Showing {
    /// When a clock that was `set` really runs, which is once its board is shown.
    pub fn window(self, set: Span) -> Option<Span> {
        match self {
            Self::Since(shown) => Some(Span::starting(shown.max(set.from), set.length())),
            Self::NotYet => None,
            Self::Never => Some(set),
        }
    }
}

/// When a match could be played: the gateway was alive, and the database was taking writes.
#[derive(Clone, Debug, Default)]
pub struct UptimeRecord {
    pub spans: Vec<Span>,
    /// How far the record is complete. A move made later than this may still be on its way.
    pub known_until: Timestamp,
}

impl UptimeRecord {
    /// How much of `span` players could use. Time that is not known yet is taken to be usable.
    pub fn usable_time(&self, span: Span) -> Duration {
        let known = Span { until: span.until.min(self.known_until), ..span };
        span.length() - (known.length() - known.covered_by(&self.spans))
    }
}

/// The records by which a clock is judged.
#[derive(Clone, Debug)]
pub struct Evidence {
    pub showing: Showing,
    pub uptime: UptimeRecord,
    /// The board has been looked for since the clock ended, and is not known to be missing.
    pub is_board_checked: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Judgement {
    Running,
    /// The clock is set afresh to this length, and again waits to be shown.
    TimeBack(Duration),
    /// The turn was not `seen` if its board could never be drawn.
    RanOut {
        seen: bool,
    },
}

impl Evidence {
    pub(super) fn judge(&self, set: Span) -> Judgement {
        let window = match self.showing.window(set) {
            Some(window) if window.until <= self.uptime.known_until => window,
            _ => return Judgement::Running,
        };
        // Uptime after the window does not make up for any within it: the countdown had ended.
        let lost = window.length().saturating_sub(window.covered_by(&self.uptime.spans));
        if !lost.is_zero() {
            Judgement::TimeBack(lost.max(TIME_BACK_MIN))
        } else {
            Judgement::RanOut { seen: self.showing != Showing::Never }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_thirty_second_clock_runs_out_only_when_all_three_records_cover_it() {
        let at = |seconds: i64| Timestamp(seconds * 1000);
        let span = |&(from, until): &(i64, i64)| Span { from: at(from), until: at(until) };
        let back = |seconds| Judgement::TimeBack(Duration::from_secs(seconds));
        for (showing, uptime, known_until, verdict) in [
            (Showing::Since(at(0)), &[(0, 30)][..], 30, Judgement::RanOut { seen: true }),
            (Showing::Since(at(0)), &[(0, 29)], 29, Judgement::Running),
            (Showing::Since(at(21)), &[(0, 50)], 50, Judgement::Running),
            (Showing::Since(at(21)), &[(0, 51)], 51, Judgement::RanOut { seen: true }),
            (Showing::NotYet, &[(0, 999)], 999, Judgement::Running),
            (Showing::Never, &[(0, 30)], 30, Judgement::RanOut { seen: false }),
            (Showing::Since(at(0)), &[(0, 5), (40, 41)], 41, back(25)),
            (Showing::Since(at(0)), &[(0, 27), (40, 999)], 999, back(15)),
        ] {
            let uptime = UptimeRecord {
                spans: uptime.iter().map(span).collect(),
                known_until: at(known_until),
            };
            let evidence = Evidence { showing, uptime, is_board_checked: true };
            assert_eq!(evidence.judge(span(&(0, 30))), verdict, "{evidence:?}");
        }
    }
}
