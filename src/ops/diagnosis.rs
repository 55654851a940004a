//! One line of `parlor doctor`'s report.

use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Severity {
    Ok,
    /// The bot would play, but something is amiss.
    Warn,
    /// The bot could not play.
    Fail,
    /// An earlier failure stands in the way of the check.
    Skip,
}

pub struct Diagnosis {
    pub severity: Severity,
    subject: &'static str,
    text: String,
}

impl Severity {
    pub fn on(self, subject: &'static str, text: impl fmt::Display) -> Diagnosis {
        Diagnosis { severity: self, subject, text: format!("{text:#}").replace('\n', " ") }
    }
}

impl fmt::Display for Diagnosis {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let severity = match self.severity {
            Severity::Ok => "ok",
            Severity::Warn => "warn",
            Severity::Fail => "FAIL",
            Severity::Skip => "skip",
        };
        write!(f, "{severity:<4}  {:<12}  {}", self.subject, self.text)
    }
}
