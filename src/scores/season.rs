//! Who is a month's champion: the first on its leaderboard who has beaten enough different people.

use std::collections::HashSet;

use super::{Record, Standing};
use crate::engine::Leaderboard;
use crate::games::connect_four::ConnectFour;
use crate::ids::UserId;
use crate::time::{Day, Timestamp};

pub const LEADERBOARD: &Leaderboard = ConnectFour::RATED;
pub const OPPONENTS_MIN: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Champion {
    pub user: UserId,
    /// The first day of the month that they won.
    pub month: Day,
    /// When the month was closed.
    pub at: Timestamp,
}

/// False once the leaderboard is down to players with too few wins to qualify.
pub fn may_qualify(month: &Standing) -> bool {
    month.counted_wins >= OPPONENTS_MIN as i64
}

/// `month` is all of one player's results in the month. Each win over someone who has been erased
/// since counts as a different person, so that nobody's erasure costs another their title.
pub fn qualifies(month: &[Record]) -> bool {
    let wins = month.iter().filter(|record| record.is_counted_win());
    let opponents = wins.map(|record| record.opponent.ok_or(record.match_id));
    opponents.collect::<HashSet<_>>().len() >= OPPONENTS_MIN
}
