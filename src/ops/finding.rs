//! One line of `parlor doctor`'s report.

use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Ok,
    /// The bot would play, but something is amiss.
    Warn,
    /// The bot could not play.
    Fail,
    /// An earlier failure stands in the way of the check.
    Skip,
}

pub struct Finding {
    pub verdict: Verdict,
    subject: &'static str,
    text: String,
}

impl Verdict {
    pub fn on(self, subject: &'static str, text: impl fmt::Display) -> Finding {
        Finding { verdict: self, subject, text: format!("{text:#}").replace('\n', " ") }
    }
}

impl fmt::Display for Finding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let verdict = match self.verdict {
            Verdict::Ok => "ok",
            Verdict::Warn => "warn",
            Verdict::Fail => "FAIL",
            Verdict::Skip => "skip",
        };
        write!(f, "{verdict:<4}  {:<12}  {}", self.subject, self.text)
    }
}
