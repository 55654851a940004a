//! A month's champion, who is whoever tops its Overall leaderboard.

use crate::ids::UserId;
use crate::time::{Day, Timestamp};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Champion {
    pub user: UserId,
    /// The first day of the month that they won.
    pub month: Day,
    /// When the month was closed.
    pub at: Timestamp,
}
