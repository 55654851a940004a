//! How far each person has got in each skill, such as ear training. A game reads a person's levels
//! when it starts, and moves them by its own rule.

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
}

/// One person's levels, by each skill's key.
#[derive(Clone, Debug, Default)]
pub struct Levels(pub BTreeMap<String, u8>);

impl Levels {
    pub fn of(&self, skill: &Skill) -> u8 {
        self.0.get(skill.key).map_or(skill.first_level, |&level| level.clamp(1, LEVEL_MAX))
    }
}
