//! How far each person has got in each skill, such as ear training. A game reports each step, and
//! the store applies it to the level as it stands then, so two sessions cannot undo each other.

use std::collections::BTreeMap;

use crate::text::Text;

pub const LEVEL_MAX: u8 = 10;

#[derive(Debug)]
pub struct Skill {
    /// Names the skill in the database, and so never changes.
    pub key: &'static str,
    pub name: fn() -> Text,
    /// The level of someone who has never played it.
    pub first_level: u8,
    /// The level rises after so many successes in a row. It falls after one failure.
    pub successes_to_rise: u8,
}

/// How one answer or one game went.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LevelStep {
    Success,
    Failure,
}

/// Where a person stands in one skill.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Progress {
    pub level: u8,
    /// The successes in a row since the level last moved.
    pub successes_in_a_row: u8,
}

/// One person's progress, by each skill's key.
#[derive(Clone, Debug, Default)]
pub struct Levels(pub BTreeMap<String, Progress>);

impl Progress {
    fn at(level: u8) -> Self {
        Self { level: level.clamp(1, LEVEL_MAX), successes_in_a_row: 0 }
    }

    pub fn after(self, step: LevelStep, skill: &Skill) -> Self {
        let successes_in_a_row = self.successes_in_a_row.saturating_add(1);
        match step {
            LevelStep::Failure => Self::at(self.level.saturating_sub(1)),
            LevelStep::Success if successes_in_a_row >= skill.successes_to_rise => {
                Self::at(self.level.saturating_add(1))
            }
            LevelStep::Success => Self { successes_in_a_row, ..self },
        }
    }
}

impl Levels {
    pub fn progress(&self, skill: &Skill) -> Progress {
        self.0.get(skill.key).copied().unwrap_or(Progress::at(skill.first_level))
    }

    pub fn of(&self, skill: &Skill) -> u8 {
        self.progress(skill).level.clamp(1, LEVEL_MAX)
    }
}
