//! What a dare keeps: its secret assignment, and how far each entrant has got.

use std::cmp::Reverse;

use rand::RngExt;
use serde::{Deserialize, Serialize};

use super::attempt::Seed;
use crate::engine::{Context, Game, Opening, Outcome, Performance, Seat, Versioned};
use crate::games::connect_four::{Problem, PuzzleStreak};
use crate::games::podium::{self, Ranked, seated};
use crate::games::questions::Quiz;
use crate::games::simon::{Mode, Simon};
use crate::games::tune_sleuth::{Classic, Melody, SingleTune};
use crate::text::Text;
use crate::time::{DAY, Timestamp};

pub(super) const ENTRANTS_MAX: usize = 200;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Dare {
    /// Secret until the dare is over.
    #[serde(rename = "task")]
    pub(super) assignment: Assignment,
    /// How far each seat has got.
    pub(super) entrants: Vec<Entrant>,
    /// Only the first two seats may play.
    pub(super) is_duel: bool,
    /// 🔁 has started this duel, so the guest is told of it by a turn notice.
    pub(super) is_rematch: bool,
    pub(super) closes: Timestamp,
    pub(super) phase: Phase,
    pub(super) is_called_off: bool,
    /// 🔁 has started the next dare.
    pub(super) has_sequel: bool,
    /// Since when each attempt that is under way has needed the bot to be up. A duel keeps these to its end.
    #[serde(default)]
    pub(super) begun: Vec<(Seat, Timestamp)>,
    #[serde(default)]
    pub(super) forfeit: Option<Forfeit>,
    /// The guest has called the duel off before they began it.
    #[serde(default)]
    pub(super) is_declined: bool,
    #[serde(default)]
    pub(super) origin: Origin,
}

/// What has started a dare. The host's seat is empty unless a member has.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Origin {
    #[default]
    Member,
    Schedule,
    /// It has taken the place of an event that only one player came to.
    LoneEvent,
}

/// A seat has lost a duel, whatever the scores.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Forfeit {
    GaveUp(Seat),
    /// The guest played, and the host let the dare close.
    HostNeverPlayed,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    Play,
    Standings,
    /// A later page of the standings, from 0.
    Page(usize),
    /// The guest's ❌. For anyone else it is [`Self::AskToEnd`].
    Decline,
    AskToEnd,
    End,
    /// Loses a duel.
    GiveUp,
    Listen,
    Voice,
}

impl Forfeit {
    pub fn loser(self) -> Seat {
        match self {
            Self::GaveUp(seat) => seat,
            Self::HostNeverPlayed => Seat::HOST,
        }
    }
}

/// What a dare is played at.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Contest {
    Simon(Mode),
    Melody,
    Classic,
    Puzzles,
    Quiz { has_sound: bool },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Assignment {
    Simon(Mode, Seed),
    Tune {
        tune: Versioned<SingleTune>,
        is_melody: bool,
    },
    /// The host wrote this tune.
    Composed(Versioned<SingleTune>),
    /// Once the dare is over, it has the puzzle that nobody got past.
    Puzzles(Seed, Option<Problem>),
    Quiz {
        seed: Seed,
        has_sound: bool,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Entrant {
    /// The host or the opponent, who has not begun.
    Waiting,
    Playing,
    Finished(Performance),
    /// The composer, someone who has been erased, or the seat of a host that the dare does not have.
    Out,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Phase {
    Open,
    /// The attempts that were under way are being ended. The dare waits for them until this time.
    Closing(Timestamp),
    Over,
}

/// Greater is better.
pub(super) type Merit = (u32, Reverse<u8>, Reverse<u32>);

impl Contest {
    const ALL: [Self; 6] = [
        Self::Simon(Mode::Flash),
        Self::Simon(Mode::Replay),
        Self::Simon(Mode::Reverse),
        Self::Melody,
        Self::Classic,
        Self::Puzzles,
    ];

    /// The contest that is like the solo runs of a leaderboard.
    pub fn like(leaderboard_key: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|contest| {
            let leaderboard = match *contest {
                Self::Simon(mode) => &Simon::LEADERBOARDS[mode as usize],
                Self::Melody => &Melody::LEADERBOARDS[0],
                Self::Classic => &Classic::LEADERBOARDS[0],
                Self::Puzzles => &PuzzleStreak::LEADERBOARDS[0],
                Self::Quiz { .. } => return false,
            };
            leaderboard.key == leaderboard_key
        })
    }

    pub fn needs_files(self) -> bool {
        matches!(self, Self::Melody | Self::Classic)
    }
}

impl Assignment {
    /// None for a composed tune.
    pub fn contest(&self) -> Option<Contest> {
        match self {
            Self::Simon(mode, _) => Some(Contest::Simon(*mode)),
            Self::Tune { is_melody: true, .. } => Some(Contest::Melody),
            Self::Tune { is_melody: false, .. } => Some(Contest::Classic),
            Self::Puzzles(..) => Some(Contest::Puzzles),
            &Self::Quiz { has_sound, .. } => Some(Contest::Quiz { has_sound }),
            Self::Composed(_) => None,
        }
    }

    pub fn tune(&self) -> Option<&SingleTune> {
        match self {
            Self::Tune { tune, .. } | Self::Composed(tune) => Some(tune),
            Self::Simon(..) | Self::Puzzles(..) | Self::Quiz { .. } => None,
        }
    }

    pub fn name(&self) -> Text {
        match self {
            Self::Simon(mode, _) => (Simon::LEADERBOARDS[*mode as usize].name)(),
            Self::Tune { .. } | Self::Composed(_) => SingleTune::name(),
            Self::Puzzles(..) => PuzzleStreak::name(),
            Self::Quiz { .. } => Quiz::name(),
        }
    }
}

impl Dare {
    /// A duel's opponent is in the guest's seat.
    pub fn new(contest: Contest, is_duel: bool, cx: &mut Context) -> Self {
        let seed = Seed(cx.dice.random());
        let assignment = match contest {
            Contest::Simon(mode) => Assignment::Simon(mode, seed),
            Contest::Melody | Contest::Classic => {
                let is_melody = contest == Contest::Melody;
                Assignment::Tune {
                    tune: Versioned(SingleTune::random(is_melody, &mut cx.dice)),
                    is_melody,
                }
            }
            Contest::Puzzles => Assignment::Puzzles(seed, None),
            Contest::Quiz { has_sound } => Assignment::Quiz { seed, has_sound },
        };
        let entrants = vec![Entrant::Waiting; 1 + usize::from(is_duel)];
        Self { is_duel, ..Self::open(assignment, entrants, cx.now) }
    }

    /// The games take turns, for a weekly dare as for a daily one: 7 shares no factor with their number.
    pub fn scheduled(Opening { day, may_attach, .. }: Opening, cx: &mut Context) -> Self {
        let all = [
            Contest::Quiz { has_sound: may_attach },
            Contest::Simon(Mode::Flash),
            Contest::Puzzles,
            Contest::Melody,
        ];
        let playable =
            Vec::from_iter(all.into_iter().filter(|contest| may_attach || !contest.needs_files()));
        let turn = day.0.rem_euclid(playable.len() as i64) as usize;
        Self::without_host(playable[turn], Origin::Schedule, cx)
    }

    /// The dare that an event becomes when only one player has come to it.
    pub fn in_place_of_event(contest: Contest, cx: &mut Context) -> Self {
        Self::without_host(contest, Origin::LoneEvent, cx)
    }

    fn without_host(contest: Contest, origin: Origin, cx: &mut Context) -> Self {
        Self { origin, entrants: vec![Entrant::Out], ..Self::new(contest, false, cx) }
    }

    pub fn composed(tune: SingleTune, now: Timestamp) -> Self {
        Self::open(Assignment::Composed(Versioned(tune)), vec![Entrant::Out], now)
    }

    fn open(assignment: Assignment, entrants: Vec<Entrant>, now: Timestamp) -> Self {
        Self {
            assignment,
            entrants,
            is_duel: false,
            is_rematch: false,
            closes: now + DAY,
            phase: Phase::Open,
            is_called_off: false,
            has_sequel: false,
            begun: Vec::new(),
            forfeit: None,
            is_declined: false,
            origin: Origin::Member,
        }
    }

    pub(super) fn is_composed(&self) -> bool {
        matches!(self.assignment, Assignment::Composed(_))
    }

    pub(super) fn entrant(&self, seat: Seat) -> Entrant {
        self.entrants.get(seat.index()).copied().unwrap_or(Entrant::Out)
    }

    pub(super) fn playing(&self) -> Vec<Seat> {
        seated(&self.entrants)
            .filter(|(_, entrant)| **entrant == Entrant::Playing)
            .map(|(seat, _)| seat)
            .collect()
    }

    /// Whether anyone but the host has begun, and so has something to lose if the dare is called off.
    pub(super) fn has_others(&self) -> bool {
        self.entrants.iter().skip(1).any(|&entrant| entrant != Entrant::Waiting)
    }

    pub(super) fn can_be_declined(&self) -> bool {
        self.is_duel && self.phase == Phase::Open && !self.has_others()
    }

    /// Whether this is a duel that its guest has begun, which neither player can void any more.
    pub(super) fn is_binding(&self) -> bool {
        self.is_duel && self.has_others() && !self.is_called_off
    }

    /// Whether the host will lose if the dare closes now.
    pub(super) fn awaits_host(&self) -> bool {
        self.is_binding() && self.forfeit.is_none() && self.entrant(Seat::HOST) == Entrant::Waiting
    }

    /// The entrants who have finished, best first.
    pub(super) fn standings(&self) -> Vec<Ranked<Merit>> {
        podium::rank(seated(&self.entrants).filter_map(|(seat, entrant)| match entrant {
            Entrant::Finished(done) => {
                Some((seat, (done.points, Reverse(done.tries), Reverse(done.seconds))))
            }
            _ => None,
        }))
    }

    /// Whether the dare has ended with someone to beat: another player, or the composer.
    pub(super) fn is_decided(&self) -> bool {
        self.phase == Phase::Over
            && !self.is_called_off
            && (self.standings().len() >= 2 || self.forfeit.is_some() || self.is_composed())
    }

    /// How a duel went for its host, if it has a result.
    pub(super) fn outcome(&self) -> Option<Outcome> {
        match self.standings()[..] {
            _ if !self.is_duel || !self.is_decided() => None,
            _ if let Some(forfeit) = self.forfeit => {
                Some(if forfeit.loser() == Seat::HOST { Outcome::Loss } else { Outcome::Win })
            }
            [_, second] if second.rank == 1 => Some(Outcome::Draw),
            [first, _] if first.seat == Seat::HOST => Some(Outcome::Win),
            _ => Some(Outcome::Loss),
        }
    }

    /// Equal leaders share an open dare, and draw a duel.
    pub(super) fn has_medals(&self) -> bool {
        self.is_decided() && self.forfeit.is_none() && self.outcome() != Some(Outcome::Draw)
    }

    /// The most points that anyone has scored.
    pub(super) fn best_points(&self) -> u32 {
        self.standings().first().map_or(0, |place| place.score.0)
    }
}
