//! The list of games that a parlor offers, and reading a stored match of any of them.

use super::{Daily, Feat, Game, Leaderboard, OVERALL, Play, Run, Schedulable, Skill, play};
use crate::text::Text;

#[derive(Clone, Copy)]
pub struct Registry(pub &'static [Listing]);

/// What the program knows of a game without having a match of it.
#[derive(Clone, Copy)]
pub struct Listing {
    pub kind: &'static str,
    pub name: fn() -> Text,
    pub format: i64,
    pub is_group_game: bool,
    pub leaderboards: &'static [Leaderboard],
    skills: &'static [Skill],
    schedulable: &'static [Schedulable],
    daily: Option<&'static Daily>,
    pub feat_of_old_run: fn(Run) -> Option<Feat>,
    pub(super) read: fn(i64, &str) -> serde_json::Result<Box<dyn Play>>,
}

#[derive(Debug, thiserror::Error)]
pub enum Unreadable {
    #[error("there is no game called {0:?}")]
    Kind(String),
    #[error("its state is in format {0}, which this parlor does not know")]
    Format(i64),
    #[error("its state is damaged: {0}")]
    State(#[from] serde_json::Error),
}

impl Listing {
    pub const fn of<G: Game>() -> Self {
        Self {
            kind: G::KIND,
            name: G::name,
            is_group_game: G::IS_GROUP_GAME,
            leaderboards: G::LEADERBOARDS,
            skills: G::SKILLS,
            schedulable: G::SCHEDULABLE,
            daily: G::DAILY,
            feat_of_old_run: G::feat_of_old_run,
            format: G::FORMAT,
            read: play::read::<G>,
        }
    }
}

impl Registry {
    /// Every place where a score can be kept, ranked or not.
    pub fn leaderboards(self) -> impl Iterator<Item = &'static Leaderboard> {
        self.0.iter().flat_map(|game| game.leaderboards).chain([&OVERALL])
    }

    pub fn schedulable(self) -> impl Iterator<Item = &'static Schedulable> {
        self.0.iter().flat_map(|game| game.schedulable)
    }

    pub fn dailies(self) -> impl Iterator<Item = &'static Daily> {
        self.0.iter().filter_map(|game| game.daily)
    }

    pub fn skills(self) -> impl Iterator<Item = &'static Skill> {
        self.0.iter().flat_map(|game| game.skills)
    }

    pub fn ranked(self) -> impl Iterator<Item = &'static Leaderboard> {
        self.leaderboards().filter(|leaderboard| leaderboard.ranking.is_ranked())
    }

    pub fn leaderboard(self, key: &str) -> Option<&'static Leaderboard> {
        self.leaderboards().find(|leaderboard| leaderboard.key == key)
    }

    pub fn listing(self, kind: &str) -> Option<&'static Listing> {
        self.0.iter().find(|game| game.kind == kind)
    }

    pub fn read(self, kind: &str, format: i64, state: &str) -> Result<Box<dyn Play>, Unreadable> {
        let game = self.listing(kind).ok_or_else(|| Unreadable::Kind(kind.into()))?;
        if !(1..=game.format).contains(&format) {
            return Err(Unreadable::Format(format));
        }
        Ok((game.read)(format, state)?)
    }
}
