//! The kinds of question, and the order in which they are dealt.

use rand::seq::SliceRandom;
use serde::{Deserialize, Serialize};

use crate::engine::Dice;
use crate::text::{Text, text};

/// The game that a question comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Subject {
    ConnectFour,
    TuneSleuth,
    Simon,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Kind {
    Win,
    Block,
    Escape,
    HigherOrLower,
    Shape,
    ChangedNote,
    NameTheTune,
    Sequence,
    ColourAt,
    Backwards,
}

/// No kind comes again until the others have, and of several subjects none comes three times running.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Deck {
    subjects: Vec<Subject>,
    /// The rest of this time through the deck, the next kind last.
    left: Vec<Kind>,
    /// The last two kinds that were dealt.
    latest: Vec<Kind>,
}

impl Subject {
    pub const ALL: [Self; 3] = [Self::ConnectFour, Self::TuneSleuth, Self::Simon];

    /// The subjects of a Mix.
    pub fn mix(has_sound: bool) -> Vec<Self> {
        Self::ALL.into_iter().filter(|subject| has_sound || !subject.needs_files()).collect()
    }

    pub fn name(self) -> Text {
        match self {
            Self::ConnectFour => text!(connect_four),
            Self::TuneSleuth => text!(tune_sleuth),
            Self::Simon => text!(simon),
        }
    }

    pub fn emoji(self) -> &'static str {
        ["🔴", "🎵", "🟢"][self as usize]
    }

    pub fn needs_files(self) -> bool {
        self == Self::TuneSleuth
    }
}

impl Kind {
    pub const ALL: [Self; 10] = [
        Self::Win,
        Self::Block,
        Self::Escape,
        Self::HigherOrLower,
        Self::Shape,
        Self::ChangedNote,
        Self::NameTheTune,
        Self::Sequence,
        Self::ColourAt,
        Self::Backwards,
    ];

    pub fn subject(self) -> Subject {
        match self {
            Self::Win | Self::Block | Self::Escape => Subject::ConnectFour,
            Self::HigherOrLower | Self::Shape | Self::ChangedNote | Self::NameTheTune => {
                Subject::TuneSleuth
            }
            Self::Sequence | Self::ColourAt | Self::Backwards => Subject::Simon,
        }
    }
}

impl Deck {
    pub fn new(subjects: Vec<Subject>, dice: &mut Dice) -> Self {
        let mut deck = Self { subjects, left: Vec::new(), latest: Vec::new() };
        deck.shuffle(dice);
        deck
    }

    pub fn top(&self) -> Kind {
        self.left.last().copied().unwrap_or(Kind::Win)
    }

    /// Takes the top kind off.
    pub fn advance(&mut self, dice: &mut Dice) {
        self.latest.extend(self.left.pop());
        self.latest.drain(..self.latest.len().saturating_sub(2));
        if self.left.is_empty() {
            self.shuffle(dice);
        }
    }

    /// Puts a kind back on top, ahead of its turn.
    pub fn bring_back(&mut self, kind: Kind) {
        self.left.retain(|&other| other != kind);
        self.left.push(kind);
    }

    fn shuffle(&mut self, dice: &mut Dice) {
        self.left =
            Kind::ALL.into_iter().filter(|kind| self.subjects.contains(&kind.subject())).collect();
        let is_mix = self.left.windows(2).any(|pair| pair[0].subject() != pair[1].subject());
        while !self.left.is_empty() {
            self.left.shuffle(dice);
            let coming =
                self.latest.iter().chain(self.left.iter().rev()).map(|kind| kind.subject());
            let has_run = Vec::from_iter(coming)
                .windows(3)
                .any(|three| three[0] == three[1] && three[1] == three[2]);
            if self.left.last() != self.latest.last() && !(is_mix && has_run) {
                break;
            }
        }
    }
}
