//! The week's goal of a server. Each member adds one to it on each day that they play.

use crate::text::{Text, text};

/// The target follows from so many weeks before its own.
pub const WEEKS_COMPARED: i64 = 4;

/// One member can reach this alone, by playing every day.
const TARGET_MIN: i64 = 7;

const BAR_CELLS: i64 = 7;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Goal {
    pub played: i64,
    pub target: i64,
}

impl Goal {
    /// A tenth above the mean of the weeks before, in which so much was `played` in all.
    pub fn target_after(played: i64) -> i64 {
        let above_the_mean = (played * 11).cast_unsigned().div_ceil(10 * WEEKS_COMPARED as u64);
        TARGET_MIN.max(above_the_mean.cast_signed())
    }

    /// The bar is empty only at nothing, and full only at the target.
    pub fn line(self) -> Text {
        let Self { played, target } = self;
        if played >= target {
            return text!(goal_reached, played, target);
        }
        let full = (played * BAR_CELLS / target).max(played.min(1));
        let bar = "▰".repeat(full as usize) + &"▱".repeat((BAR_CELLS - full) as usize);
        text!(goal, bar, played, target)
    }
}
