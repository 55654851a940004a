//! A party's questions, which come from the three games and get harder as it goes on.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::engine::Dice;
use crate::games::connect_four::{Column, Problem};
use crate::games::simon::Pad;
use crate::games::tune_sleuth::Lineup;
use crate::text::{Text, text};

/// The games that a party's rounds come from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Selection {
    Mix,
    ConnectFour,
    TuneSleuth,
    Simon,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Question {
    /// With the one column that wins soonest.
    ConnectFour(Problem, Column),
    TuneSleuth(Lineup),
    Simon(Vec<Pad>),
}

impl Selection {
    pub fn name(self) -> Text {
        match self {
            Self::Mix => text!(party_mix),
            Self::ConnectFour => text!(connect_four),
            Self::TuneSleuth => text!(tune_sleuth),
            Self::Simon => text!(simon),
        }
    }
}

impl Question {
    /// The question for `round` of `rounds`, counted from 0.
    pub fn new(
        selection: Selection,
        has_sound: bool,
        round: u8,
        rounds: u8,
        dice: &mut Dice,
    ) -> Self {
        let mix = [Selection::ConnectFour, Selection::Simon, Selection::TuneSleuth];
        // How far the party has gone, from 0 to one less than `steps`.
        let stage = |steps: u32| (u32::from(round) * steps / u32::from(rounds.max(1))) as u8;
        match if selection == Selection::Mix {
            mix[usize::from(round) % (2 + usize::from(has_sound))]
        } else {
            selection
        } {
            Selection::TuneSleuth => Self::TuneSleuth(Lineup::new(2 + stage(5), dice)),
            Selection::Simon => Self::Simon((0..4 + stage(6)).map(|_| Pad::random(dice)).collect()),
            Selection::ConnectFour | Selection::Mix => loop {
                let problem = Problem::new(1 + stage(3), dice);
                if let Some(key) = problem.key() {
                    break Self::ConnectFour(problem, key);
                }
            },
        }
    }

    pub fn game(&self) -> Selection {
        match self {
            Self::ConnectFour(..) => Selection::ConnectFour,
            Self::TuneSleuth(_) => Selection::TuneSleuth,
            Self::Simon(_) => Selection::Simon,
        }
    }

    pub fn time(&self) -> Duration {
        Duration::from_secs(match self {
            Self::ConnectFour(..) => 20,
            Self::TuneSleuth(_) => 30,
            Self::Simon(_) => 25,
        })
    }

    /// How long the question is shown before it can be answered, if at all.
    pub fn time_to_learn(&self) -> Option<Duration> {
        let Self::Simon(sequence) = self else { return None };
        Some(Duration::from_millis(3000 + 500 * sequence.len() as u64))
    }
}
