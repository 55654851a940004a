//! The choices that commands offer. Discord sends a choice's position, so new ones go last.

use std::borrow::Cow;

use poise::{ChoiceParameter, CommandParameterChoice};

use crate::games::connect_four::{Clock, Level};
use crate::games::simon::Mode;
use crate::games::{self, Leaderboard, Ranking, Refusal};
use crate::scores::Period;

/// A type whose values a player picks from a list. It keeps poise out of the games.
pub trait Listed: Copy {
    fn listed() -> Vec<(&'static str, Self)>;
}

/// An option that takes one of `T`'s values.
pub struct Pick<T> {
    name: &'static str,
    pub value: T,
}

impl<T: Listed> ChoiceParameter for Pick<T> {
    fn list() -> Cow<'static, [CommandParameterChoice]> {
        let choice = |(name, _): (&'static str, T)| CommandParameterChoice {
            name: name.into(),
            localizations: Cow::default(),
            __non_exhaustive: (),
        };
        T::listed().into_iter().map(choice).collect()
    }

    fn from_index(index: usize) -> Option<Self> {
        T::listed().get(index).map(|&(name, value)| Self { name, value })
    }

    fn from_name(name: &str) -> Option<Self> {
        Self::from_index(T::listed().iter().position(|(each, _)| *each == name)?)
    }

    fn name(&self) -> &'static str {
        self.name
    }

    fn localized_name(&self, _: &str) -> Option<&'static str> {
        None
    }
}

impl Listed for Level {
    fn listed() -> Vec<(&'static str, Self)> {
        vec![
            ("Easy", Self::Easy),
            ("Medium", Self::Medium),
            ("Hard", Self::Hard),
            ("Perfect", Self::Perfect),
        ]
    }
}

impl Listed for Clock {
    fn listed() -> Vec<(&'static str, Self)> {
        [Self::ThirtySeconds, Self::FiveMinutes, Self::Hour, Self::Day]
            .map(|clock| (clock.name(), clock))
            .into()
    }
}

impl Listed for Mode {
    fn listed() -> Vec<(&'static str, Self)> {
        vec![("Flash", Self::Flash), ("Replay", Self::Replay), ("Reverse", Self::Reverse)]
    }
}

impl Listed for Period {
    fn listed() -> Vec<(&'static str, Self)> {
        [Self::AllTime, Self::Month, Self::Week].map(|period| (period.name(), period)).into()
    }
}

impl Listed for &'static Leaderboard {
    fn listed() -> Vec<(&'static str, Self)> {
        ranked().map(|leaderboard| (leaderboard.name, leaderboard)).collect()
    }
}

pub fn ranked() -> impl Iterator<Item = &'static Leaderboard> {
    games::leaderboards().filter(|leaderboard| leaderboard.ranking != Ranking::Unranked)
}

/// The leaderboard that a button names.
pub fn leaderboard(key: &str) -> Result<&'static Leaderboard, Refusal> {
    ranked().find(|leaderboard| leaderboard.key == key).ok_or(Refusal::UnknownButton)
}
